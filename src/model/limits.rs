//! The limits on nesting and on the work of one frame, and the giving back of memory.

use std::cell::Cell;

use smallvec::SmallVec;

/// How deep actions may wrap one another, and scene calls come back in. The length of a list does not count.
pub const MAX_NESTING: u32 = 500;
/// How many actions started during one update get their first step in it, and how many laps one update finishes.
pub const MAX_PER_FRAME: u32 = 250_000;

/// Counts nested calls. Past the limit all are refused until the outermost returns, so that a cycle with branches
/// also ends quickly.
pub struct NestingDepth {
    depth: Cell<u32>,
}

const OVERFLOWED: u32 = 1 << 31;

impl NestingDepth {
    pub const fn new() -> Self {
        Self { depth: Cell::new(0) }
    }

    #[inline]
    pub fn enter(&self) -> Option<Level<'_>> {
        let depth = self.depth.get();
        self.depth.set(if depth < MAX_NESTING { depth + 1 } else { depth | OVERFLOWED });
        (depth < MAX_NESTING).then(|| Level(self))
    }

    pub fn is_outermost(&self) -> bool {
        self.depth.get() == 0
    }

    pub fn has_overflowed(&self) -> bool {
        self.depth.get() >= OVERFLOWED
    }
}

pub struct Level<'a>(&'a NestingDepth);

impl Drop for Level<'_> {
    #[inline]
    fn drop(&mut self) {
        let depth = self.0.depth.get() - 1;
        self.0.depth.set(if depth == OVERFLOWED { 0 } else { depth });
    }
}

/// Gives back the memory of a collection that has shrunk to an eighth. A small one keeps all of its own, so that a
/// steady game allocates nothing.
macro_rules! shrink_if_sparse {
    ($collection:expr) => {{
        let collection = &mut $collection;
        let needed = collection.len().max(128);
        if collection.capacity() > 8 * needed {
            collection.shrink_to(2 * needed);
        }
    }};
}
pub(crate) use shrink_if_sparse;

/// Adds to a list in which items die unannounced. The dead ones are dropped whenever the list is full.
pub fn push_live<T>(list: &mut SmallVec<[T; 1]>, item: T, mut is_live: impl FnMut(&T) -> bool) {
    if list.len() == list.capacity() {
        list.retain(|item| is_live(item));
        list.reserve_exact(list.len() + 1);
    }
    list.push(item);
}
