//! The tree of nodes: adding and removing children, and passing the five lifecycle calls down to them.
//!
//! A callback may edit any list of children, also one that is being walked. No reference is taken to guard against
//! that, since games read the counts: see `busy`.

mod adding;
mod busy;
mod fast;
mod host;
mod lifecycle;
mod order;
mod removing;
mod search;
mod steps;
mod walk;

use std::cell::{Cell, RefCell};

pub use self::adding::{add, is_given};
use self::busy::Uses;
pub use self::busy::is_in;
pub use self::fast::QuietCalls;
pub use self::host::{ChildList, Children, TreeHost};
pub use self::lifecycle::{LifecyclePass, pass_down, pass_to_protected};
pub use self::order::{SortKey, sort};
pub use self::removing::{remove, remove_all};
use self::search::Cursor;
pub use self::search::{Search, search_children, search_tree};
pub use self::steps::{NodeHook, TreeEdit, insertion};

/// The calls that one thread has in progress on one host's nodes. Each list is a stack.
pub struct TreeCalls<N> {
    /// The children that each walk found when it began.
    walked: RefCell<Vec<N>>,
    uses: RefCell<Uses<N>>,
    /// A bit, by its hash, for each node that children are being removed from.
    removing: Cell<u64>,
    searches: RefCell<Vec<Cursor<N>>>,
}

impl<N> TreeCalls<N> {
    pub const fn new() -> Self {
        Self {
            walked: RefCell::new(Vec::new()),
            uses: RefCell::new(Uses::new()),
            removing: Cell::new(0),
            searches: RefCell::new(Vec::new()),
        }
    }

    /// Gives back its memory, unless a call is in progress.
    #[cold]
    pub fn free_if_idle(&self) {
        if self.uses.borrow().is_empty() {
            drop((self.walked.take(), self.uses.replace(Uses::new()), self.searches.take()));
        }
    }
}
