//! The files, units and quirks of the engine, as `description/` gives them.

#[rustfmt::skip]
mod generated;

pub use self::generated::{CORRECTIONS, EXTRAS_NEED, FILES, FILES_OF_2X, OPTIONAL_FILES, QUIRKS, UNITS, UNITS_OF_2X};

/// Quirks that an engine must have, or lack.
pub type Conditions = &'static [(&'static str, bool)];

pub struct Unit {
    pub name: &'static str,
    pub file: &'static str,
    /// Every function moves, so that the fields no longer hold what the engine put there.
    pub moves_whole: bool,
    /// Only the functions that move are watched, and games change the rest of the class freely.
    pub is_partial: bool,
    pub classes: &'static [&'static str],
    /// Classes and functions that stay, but must be unchanged.
    pub reads: &'static [&'static str],
    /// Units that its Rust code would bypass.
    pub needs: &'static [&'static str],
    /// Macros whose calls define functions that the adapter defines.
    pub expands: &'static [&'static str],
    /// The full name of each function that the adapter defines, in every overload.
    pub moves: &'static [(&'static str, Conditions)],
}

/// A way in which releases differ.
pub struct Quirk {
    pub name: &'static str,
    /// Each is `FUNCTION has TOKENS`, `FUNCTION lacks TOKENS`, `FUNCTION is patched`, `NAME is missing` or `FILE is deleted`.
    pub shown_by: &'static [&'static str],
    /// The signs are in the words of 3.x, and all releases of 2.2 have the same units.
    pub is_in_2x: bool,
    /// An engine that has it declares other fields or functions.
    pub changes_members: bool,
    /// The corrections that cannot work with it.
    pub turns_off: &'static [&'static str],
}
