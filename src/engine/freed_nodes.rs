//! Keeps an action from using a freed node that the inline `setTarget` gave it, which no call tells of.
//!
//! Freeing a node only notes its address. An action that finds its target changed looks among the notes. When they are
//! as many as there are running actions, all of those are made to look and the notes are dropped, so each freed node
//! pays for about one action.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{ActionPtr, Cpp, NodePtr};
use crate::core::action::{This, lifetime};
use crate::core::manager::ManagerHost;
use crate::model::shrink_if_sparse;

/// So few actions are looked at as soon as a node is freed.
const MAX_SEARCHED_AT_ONCE: usize = 8;

pub struct FreedNodes {
    /// Each address, with the serial of the first run that began after its node was freed.
    notes: RefCell<FxHashMap<NodePtr, u64>>,
    /// How many actions the last search went through.
    searched: Cell<usize>,
}

impl FreedNodes {
    pub const fn new() -> Self {
        Self { notes: RefCell::new(FxHashMap::with_hasher(FxBuildHasher)), searched: Cell::new(0) }
    }

    #[inline(always)]
    pub fn note_freed(&self, node: NodePtr, places: usize) {
        // Otherwise no action runs that could point at it.
        if places > 0 || !self.notes.borrow().is_empty() || Cpp.state().all_managers.borrow().len() != 1 {
            self.add_note(node, places);
        }
    }

    #[inline(never)]
    fn add_note(&self, node: NodePtr, places: usize) {
        self.notes.borrow_mut().insert(node, Cpp.managers().next_serial());
        if self.notes.borrow().len() + MAX_SEARCHED_AT_ONCE > places.max(self.searched.get()) {
            self.search();
        }
    }

    /// A new node may have a freed one's address.
    #[inline]
    pub fn note_alive(&self, node: NodePtr) {
        let mut notes = self.notes.borrow_mut();
        if !notes.is_empty() {
            notes.remove(&node);
        }
    }

    pub fn is_freed(&self, action: ActionPtr, target: NodePtr) -> bool {
        let Some(serial) = self.notes.borrow().get(&target).copied() else { return false };
        // Starting an action resets its target, and a node that has just been made is in the autorelease pool.
        Cpp.find_run(action).is_none_or(|(_, run)| run.serial < serial) && !(Cpp.calls().node.is_pooled)(target)
    }

    #[cold]
    fn search(&self) {
        let mut searched = 0;
        for state in Cpp.state().all_managers.borrow().iter() {
            state.manager.for_each_running(|running| {
                lifetime::for_each_in_tree(This::new(Cpp, running.run.action), |part| {
                    part.check_target();
                    searched += 1;
                });
            });
        }
        self.searched.set(searched);
        self.notes.borrow_mut().clear();
        shrink_if_sparse!(*self.notes.borrow_mut());
    }
}
