//! Whether one unit moves to Rust, and why not.

use crate::catalog::Unit;
use crate::difference::Difference;
use crate::item::Item;

pub enum Verdict {
    Moves,
    /// The user asked for it to stay.
    Kept,
    Changed(Vec<Difference>),
    /// Its Rust code would bypass this unit, which stays.
    Needs(&'static str),
    /// It is from another release than this unit, and the library has one setting for both.
    Disagrees(&'static str),
}

pub struct Decision<'a> {
    pub unit: &'a Unit,
    pub verdict: Verdict,
    /// The items that are as a release has them.
    pub known: Vec<Item<'a>>,
    /// The functions that stay in C++ even if the unit moves.
    pub patched: Vec<Item<'a>>,
}

impl Decision<'_> {
    pub fn moves(&self) -> bool {
        matches!(self.verdict, Verdict::Moves)
    }
}
