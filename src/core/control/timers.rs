//! How time passes for the timers and updates of nodes in a controlled tree.
//!
//! In the engine a Scheduler's target is only an address. It is known to be a node by being found below a controlled
//! one, which takes one walk in a frame, or by entering a scene after that walk.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::trees::{Trees, for_each_below};
use crate::core::manager::hooks::HostView;
use crate::model::shrink_if_sparse;

pub(super) struct TimedNodes<N> {
    known: RefCell<FxHashSet<N>>,
    has_walked: Cell<bool>,
}

impl<N> Default for TimedNodes<N> {
    fn default() -> Self {
        Self { known: RefCell::default(), has_walked: Cell::new(false) }
    }
}

impl<N: Copy + Eq + Hash> TimedNodes<N> {
    pub fn forget(&self) {
        self.has_walked.set(false);
        shrink_if_sparse!(*self.known.borrow_mut());
        self.known.borrow_mut().clear();
    }

    pub fn note_node(&self, node: N) {
        if self.has_walked.get() {
            self.known.borrow_mut().insert(node);
        }
    }

    /// The controls of `root` have begun to reach timers.
    pub fn note_tree<A>(&self, host: &dyn HostView<A, N>, root: N) {
        if self.has_walked.get() {
            self.walk(host, vec![root]);
        }
    }

    /// The address will no longer be a node's.
    pub fn note_death(&self, node: N) {
        self.known.borrow_mut().remove(&node);
    }

    fn walk<A>(&self, host: &dyn HostView<A, N>, roots: Vec<N>) {
        for_each_below(host, roots, |node, _| _ = self.known.borrow_mut().insert(node));
    }

    pub fn time_for<A>(&self, host: &dyn HostView<A, N>, trees: &Trees<N>, target: N, dt: f32) -> Option<f32> {
        if trees.is_empty() {
            return Some(dt);
        } else if !host.schedules_only_nodes() {
            if !self.has_walked.replace(true) {
                self.walk(host, trees.that_reach_timers());
            }
            if !self.known.borrow().contains(&target) {
                return Some(dt);
            }
        }
        let time = trees.time_on(host, target);
        (!time.is_paused).then_some(dt * time.timer_scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::action::Stops;
    use crate::model::Kind;

    /// Node 0 has the children 1 to 9. It counts how often they are listed.
    #[derive(Default)]
    struct Family(Cell<u32>);

    impl HostView<(), u32> for Family {
        fn parent_of(&self, node: u32) -> Option<u32> {
            (node > 0).then_some(0)
        }
        fn is_possible_stencil(&self, _: u32) -> bool {
            false
        }
        fn schedules_only_nodes(&self) -> bool {
            false
        }
        fn children_of(&self, node: u32, children: &mut Vec<u32>) -> Option<u32> {
            if node == 0 {
                self.0.set(self.0.get() + 1);
                children.extend(1..10);
            }
            None
        }
        fn label_of(&self, _: u32) -> String {
            unreachable!()
        }
        fn describe(&self, (): ()) -> (Option<String>, Kind, i32) {
            unreachable!()
        }
        fn is_at_end(&self, (): ()) -> bool {
            unreachable!()
        }
        fn try_retain(&self, _: u32) -> bool {
            unreachable!()
        }
        fn stops(&self) -> &Stops {
            unreachable!()
        }
    }

    #[test]
    fn a_frame_takes_one_walk_whatever_joins_the_tree() {
        let (family, trees, timed) = (Family::default(), Trees::default(), TimedNodes::default());
        trees.edit(0, |control| control.tree_paused = true);
        let time_for = |target| timed.time_for(&family, &trees, target, 1.0);
        for newcomer in 10..20 {
            assert_eq!([time_for(1), time_for(newcomer)], [None, Some(1.0)]);
            timed.note_node(newcomer);
            assert_eq!(time_for(newcomer), None);
            timed.note_death(newcomer);
            assert_eq!(time_for(newcomer), Some(1.0));
        }
        assert_eq!(family.0.get(), 1);
    }
}
