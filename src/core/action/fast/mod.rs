//! Shortcuts through an action's step. Each reads the same fields as the plain version, and remembers none of them.

mod groups;
mod quiet;

use std::cell::Cell;

pub(super) use self::groups::{update_sequence, update_spawn};
pub use self::quiet::PlainNodes;
use super::foreign::Foreign;
use super::forever::RepeatForever;
use super::timing::Interval;
use super::{ActionClass, Host, This};
use crate::model::Kind;

impl<H: Host> This<H> {
    /// `step`, and then `is_done` unless `is_removed` says that the step has removed it. The commonest classes of a running
    /// action are called with no dispatch.
    #[inline(always)]
    pub fn step_directly(self, dt: f32, is_removed: impl Fn() -> bool) -> bool {
        match self.kind() {
            // Its `update` alone is the game's own.
            Kind::ForeignUpdate => {
                Interval::step_with(Self::of_kind(self.host, self.id, Kind::ForeignUpdate), dt, Foreign::update);
                !is_removed() && Interval::is_done(self)
            }
            Kind::Foreign | Kind::ForeignInterval => {
                Foreign::step(self, dt);
                !is_removed() && Foreign::is_done(self)
            }
            Kind::RepeatForever => {
                RepeatForever::step(self, dt);
                RepeatForever::is_done(self)
            }
            _ => {
                self.step(dt);
                !is_removed() && self.is_done()
            }
        }
    }

    /// What is left of an interval's step once the game's `update` has returned.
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
