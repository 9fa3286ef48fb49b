//! Prefetches what the last visit came to a little later. A large scene's visit spends most of its time waiting for
//! memory, and the tree cannot say what comes next without being read. A wrong guess costs only time.

use std::cell::Cell;

use crate::model::SHORTCUTS;
use crate::sys::{CACHE_LINE, CAN_PREFETCH, prefetch};

/// A scene with more nodes has only its first ones prefetched.
const CAPACITY: usize = 1 << 15;
/// So many nodes stay in the cache from frame to frame, and are not prefetched.
const MIN_NODES: usize = 512;
/// Far enough that a node is still fetched in time after sorting has moved it.
const DISTANCE: usize = 32;
/// The cache lines in which a Node has the fields that a visit reads.
const NODE_LINES: usize = 10;

/// The addresses of a node, and of three other bytes that its visit reads.
#[derive(Clone, Copy)]
struct Stop {
    node: usize,
    others: [usize; 3],
}

/// A new one is all zeros, so a static takes no room in the game's file, and no memory until it is used.
pub struct VisitTrail {
    /// How many nodes this visit has come to.
    count: Cell<usize>,
    stops: [Cell<Stop>; CAPACITY],
}

impl VisitTrail {
    pub const fn new() -> Self {
        Self { count: Cell::new(0), stops: [const { Cell::new(Stop { node: 0, others: [0; 3] }) }; CAPACITY] }
    }

    /// An outermost visit begins.
    pub fn rewind(&self) {
        self.count.set(0);
    }

    /// The visit has come to the node at this address.
    #[inline(always)]
    pub fn pass(&self, node: usize, others: impl FnOnce() -> [usize; 3]) {
        let place = self.count.replace(self.count.get().wrapping_add(1));
        if !(SHORTCUTS && CAN_PREFETCH && (MIN_NODES..CAPACITY - DISTANCE).contains(&place)) {
            return;
        }
        let ahead = self.stops[place + DISTANCE].get();
        (0..NODE_LINES).for_each(|line| prefetch(ahead.node.wrapping_add(line * CACHE_LINE)));
        ahead.others.into_iter().for_each(prefetch);
        if self.stops[place].get().node != node {
            self.stops[place].set(Stop { node, others: others() });
        }
    }
}
