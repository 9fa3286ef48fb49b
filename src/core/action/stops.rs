//! Tells the code deep inside a step that its action has been stopped meanwhile, for `immediate-stop`.
//!
//! Steps nest: a callback may finish another action, or update another manager. Each level of them has one bit.

use std::cell::Cell;

use crate::model::Scoped;

/// The bit of one level of stepping.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StepLevel(u32);

impl StepLevel {
    pub const NONE: Self = Self(0);
}

pub struct Stops {
    innermost: Cell<u32>,
    stopped: Cell<u32>,
    /// Those whose game code has failed, which do no more with or without the correction.
    failed: Cell<u32>,
}

impl Stops {
    pub const fn new() -> Self {
        Self { innermost: Cell::new(1), stopped: Cell::new(0), failed: Cell::new(0) }
    }

    /// Begins a level, which lasts until the guard is dropped.
    pub fn enter(&self) -> (StepLevel, Scoped<'_, u32>) {
        let level = self.innermost.get().rotate_left(1);
        (StepLevel(level), Scoped::new(&self.innermost, level))
    }

    /// The level that the caller runs in. What game code steps by hand after a stop belongs to none, and so goes on.
    #[inline]
    pub fn current(&self) -> StepLevel {
        StepLevel(self.innermost.get() & !self.stopped.get())
    }

    #[inline]
    pub fn is_stopped(&self, level: StepLevel) -> bool {
        self.stopped.get() & level.0 != 0
    }

    pub fn stop(&self, level: StepLevel) {
        self.stopped.set(self.stopped.get() | level.0);
    }

    pub fn clear(&self, level: StepLevel) {
        self.stopped.set(self.stopped.get() & !level.0);
        self.failed.set(self.failed.get() & !level.0);
    }

    pub fn innermost(&self) -> StepLevel {
        StepLevel(self.innermost.get())
    }

    pub fn fail(&self, level: StepLevel) {
        self.stop(level);
        self.failed.set(self.failed.get() | level.0);
    }

    #[inline]
    pub fn has_failed(&self, level: StepLevel) -> bool {
        self.failed.get() & level.0 != 0
    }
}
