// Generated from description/ by scripts/generate. Do not edit.

/// What one engine build does where builds disagree.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// A move adds to whatever else moves its node.
    pub stackable: bool,
    /// A rotation that is equal on both axes is set with one call.
    pub physics: bool,
    /// The compiler evaluates a call's last argument first, which orders the copies of a group's parts.
    pub last_argument_first: bool,
    /// A cast of a negative float to a byte gives 0, as in some builds for ARM, and does not wrap.
    pub negatives_cast_to_zero: bool,
    /// Sequence or Spawn has stayed in C++, so a list goes in and out of Rust at each of its links.
    pub has_foreign_lists: bool,
    /// Ending the Director releases the scene stack from the top.
    pub stack_drops_top_first: bool,
    /// A zero duration is stored as 1e-6, and the first tick starts at 1e-6.
    pub epsilon_timing: bool,
}

/// cbindgen:ignore
#[allow(dead_code, reason = "a stage does not offer every release")]
impl Profile {
    pub const V4_0: Self = Self {
        stackable: true,
        physics: true,
        last_argument_first: true,
        negatives_cast_to_zero: false,
        has_foreign_lists: false,
        stack_drops_top_first: true,
        epsilon_timing: false,
    };
    pub const V3_16: Self = Self {
        stackable: true,
        physics: true,
        last_argument_first: true,
        negatives_cast_to_zero: false,
        has_foreign_lists: false,
        stack_drops_top_first: false,
        epsilon_timing: false,
    };
    pub const V3_17_2: Self = Self {
        stackable: true,
        physics: true,
        last_argument_first: true,
        negatives_cast_to_zero: false,
        has_foreign_lists: false,
        stack_drops_top_first: false,
        epsilon_timing: true,
    };
}
