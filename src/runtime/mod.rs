//! What one host's actions and scenes share: its profile, its limits and its weak links.

mod links;
mod misuse;
mod stack;

use std::cell::{Cell, RefCell};

pub use self::links::Links;
pub use self::misuse::{Misuse, Reports};
pub use self::stack::SharedStack;
use crate::action::group::{Frame, Routes};
use crate::control::Controls;
use crate::director::Switching;
use crate::profile::{Corrections, Profile};

/// How deep actions may wrap one another, and scene calls come back in. The length of a list does not count.
pub const MOST_NESTING: u32 = 500;
/// How many actions started during one update get their first step in it, and how many laps one update finishes.
pub const MOST_PER_FRAME: u32 = 250_000;

pub struct Runtime<A, N> {
    pub profile: Cell<Profile>,
    pub corrections: Cell<Corrections>,
    pub nesting: Nesting,
    /// Goes up when the action that a manager is stepping is removed, and back when that step ends.
    pub halts: Cell<u32>,
    /// The laps finished in the update of the outermost Repeat, while there is one.
    pub laps: Cell<Option<u32>>,
    /// A step has started or ended a part of its tree, so the next will touch other memory.
    pub has_turned: Cell<bool>,
    pub reports: Reports,
    pub links: Links<A, N>,
    /// How many groups are being updated on the machine's stack.
    pub group_depth: Cell<u8>,
    pub routes: Routes<A>,
    pub frames: SharedStack<Frame<A>>,
    /// The actions that a walk over a tree has yet to visit or release.
    pub pending: SharedStack<A>,
    /// How many containers are being destroyed on the machine's stack, and the parts of those that lay too deep.
    pub freeing_depth: Cell<u32>,
    pub postponed_releases: RefCell<Vec<A>>,
    pub switching: Switching<A, N>,
    pub controls: Controls<A, N>,
}

impl<A, N> Runtime<A, N> {
    pub const fn new(profile: Profile) -> Self {
        Self {
            profile: Cell::new(profile),
            corrections: Cell::new(Corrections::NONE),
            nesting: Nesting::new(),
            halts: Cell::new(0),
            laps: Cell::new(None),
            has_turned: Cell::new(false),
            reports: Reports::new(),
            links: Links::new(),
            group_depth: Cell::new(0),
            routes: Routes::new(),
            frames: SharedStack::new(),
            pending: SharedStack::new(),
            freeing_depth: Cell::new(0),
            postponed_releases: RefCell::new(Vec::new()),
            switching: Switching::new(),
            controls: Controls::new(),
        }
    }
}

/// Counts nested calls. Past the limit all are refused until the outermost returns, so that a cycle with branches
/// also ends quickly.
pub struct Nesting {
    depth: Cell<u32>,
}

const OVERFLOWED: u32 = 1 << 31;

impl Nesting {
    pub const fn new() -> Self {
        Self { depth: Cell::new(0) }
    }

    #[inline(always)]
    pub fn enter(&self) -> Option<Level<'_>> {
        let depth = self.depth.get();
        self.depth.set(if depth < MOST_NESTING { depth + 1 } else { depth | OVERFLOWED });
        (depth < MOST_NESTING).then(|| Level(self))
    }

    pub fn has_overflowed(&self) -> bool {
        self.depth.get() >= OVERFLOWED
    }
}

pub struct Level<'a>(&'a Nesting);

impl Drop for Level<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        let depth = self.0.depth.get() - 1;
        self.0.depth.set(if depth == OVERFLOWED { 0 } else { depth });
    }
}

/// Gives a cell a value until this is dropped, which an exception also does.
pub struct Scoped<'a, T: Copy>(&'a Cell<T>, T);

impl<'a, T: Copy> Scoped<'a, T> {
    #[inline(always)]
    pub fn new(cell: &'a Cell<T>, value: T) -> Self {
        Self(cell, cell.replace(value))
    }
}

impl<T: Copy> Drop for Scoped<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.set(self.1);
    }
}
