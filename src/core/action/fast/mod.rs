//! Shortcuts through an action's step. Each reads the same fields as the plain version, and remembers none of them.

mod groups;
mod quiet;

use std::cell::Cell;

pub(super) use self::groups::{update_sequence, update_spawn};
pub use self::quiet::PlainNodes;
use super::foreign::Foreign;
use super::timing::Interval;
use super::{ActionClass, Host, This};

impl<H: Host> This<H> {
    /// The step of an interval whose `update` alone is the game's own.
    #[inline]
    pub fn step_foreign_update(self, dt: f32) {
        Interval::step_with(self, dt, Foreign::update);
    }

    /// What is left of that step once `update` has returned.
    pub fn end_foreign_step(self) {
        Interval::set_done(self, self.clock().has_run_out());
    }
}

pub struct Hints {
    /// How many groups are being updated on the machine's stack.
    group_depth: Cell<u8>,
    has_part_changed: Cell<bool>,
}

impl Hints {
    pub const fn new() -> Self {
        Self { group_depth: Cell::new(0), has_part_changed: Cell::new(false) }
    }

    /// A step has started or ended a part of its tree, so the next will touch other memory.
    #[inline]
    pub fn note_part_change(&self) {
        self.has_part_changed.set(true);
    }

    /// Whether that has happened since this was last asked.
    #[inline]
    pub fn take_part_change(&self) -> bool {
        self.has_part_changed.get() && self.has_part_changed.take()
    }
}
