//! How time passes for the timers and updates of nodes in a controlled tree.
//!
//! A Scheduler's target is only an address. It is known to be a node by being found below a controlled one.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::trees::{Trees, for_each_below};
use crate::core::manager::hooks::HostView;
use crate::model::shrink_if_sparse;

pub(super) struct TimedNodes<N> {
    below: RefCell<FxHashSet<N>>,
    is_current: Cell<bool>,
    /// The targets that have been scheduled or resumed since the search, and so may have joined a tree.
    recent: RefCell<FxHashSet<N>>,
}

impl<N> Default for TimedNodes<N> {
    fn default() -> Self {
        Self { below: RefCell::default(), is_current: Cell::new(false), recent: RefCell::default() }
    }
}

impl<N: Copy + Eq + Hash> TimedNodes<N> {
    pub fn forget(&self) {
        self.is_current.set(false);
        for set in [&self.below, &self.recent] {
            shrink_if_sparse!(*set.borrow_mut());
            set.borrow_mut().clear();
        }
    }

    pub fn note_start(&self, target: N) {
        if self.is_current.get() {
            self.recent.borrow_mut().insert(target);
        }
    }

    /// The address may no longer be a node's.
    pub fn note_end(&self, target: N) {
        self.below.borrow_mut().remove(&target);
    }

    pub fn time_for<A>(&self, host: &dyn HostView<A, N>, trees: &Trees<N>, target: N, dt: f32) -> Option<f32> {
        if !self.is_current.get() || self.recent.borrow().contains(&target) {
            self.forget();
            for_each_below(host, trees.that_reach_timers(), |node, _| _ = self.below.borrow_mut().insert(node));
            self.is_current.set(true);
        }
        if !self.below.borrow().contains(&target) {
            return Some(dt);
        }
        let time = trees.time_on(host, target);
        (!time.is_paused).then_some(dt * time.timer_scale)
    }
}
