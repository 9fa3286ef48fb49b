//! The z-order of children. As in the engine, a list is sorted when its node is next drawn, and not before.

use std::cell::{Cell, RefCell};
use std::iter::successors;

use super::StageHost;
use crate::core::director::TransitionScene;
use crate::core::plan::{Property, PropertyName};
use crate::core::tree;
use crate::core::tree::SortKey;
use crate::model::{NodeId, Nodes, SHORTCUTS, shrink_if_sparse};

/// A z-order and then an order of arrival. A node's own place among its children is all zeros.
pub type Rank = (i32, u64);

#[derive(Default)]
pub struct Order {
    arrivals: Cell<u64>,
    pub(super) misplaced: RefCell<Vec<NodeId>>,
    unsorted: RefCell<Vec<NodeId>>,
    keys: RefCell<Vec<SortKey<Rank, NodeId>>>,
}

impl Order {
    pub fn shrink(&mut self) {
        shrink_if_sparse!(*self.misplaced.get_mut());
        shrink_if_sparse!(*self.unsorted.get_mut());
        shrink_if_sparse!(*self.keys.get_mut());
    }
}

impl StageHost<'_> {
    pub(super) fn rank(self, node: NodeId) -> Rank {
        let row = self.node_row(node);
        (row.pose.z_order.get(), row.arrival.get())
    }

    fn arrive(self, node: NodeId) {
        self.order.arrivals.set(self.order.arrivals.get() + 1);
        self.node_row(node).arrival.set(self.order.arrivals.get());
        self.dispatcher().mark_moved(self.parent(node).unwrap_or(node));
    }

    pub(super) fn mark_unsorted(self, parent: NodeId) {
        if !self.node_row(parent).is_unsorted.replace(true) {
            self.order.unsorted.borrow_mut().push(parent);
        }
    }

    fn mark_misplaced(self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            if SHORTCUTS { self.queue_misplaced(node) } else { self.mark_unsorted(parent) }
        }
    }

    /// `child` has just been put at the end of its parent's list.
    pub(super) fn note_arrival(self, child: NodeId) {
        self.arrive(child);
        let may_follow =
            |previous| self.node_row(previous).is_misplaced.get() || self.rank(previous) > self.rank(child);
        if self.previous_sibling(child).is_some_and(may_follow) {
            self.mark_misplaced(child);
        }
    }

    /// A node's z-order is about to change.
    #[inline(never)]
    pub(super) fn reorder(self, node: NodeId) {
        self.arrive(node);
        self.mark_misplaced(node);
    }

    /// What drawing a node does to its list.
    #[inline]
    pub(super) fn sort_if_needed(self, parent: NodeId) {
        if !self.order.misplaced.borrow().is_empty() {
            self.reinsert_misplaced(|it| it == parent);
        }
        if self.node_row(parent).is_unsorted.get() {
            self.sort_children(parent);
        }
    }

    fn sort_children(self, parent: NodeId) {
        self.node_row(parent).is_unsorted.set(false);
        let mut keys = self.order.keys.borrow_mut();
        keys.extend(self.children(parent).map(|child| SortKey { order: self.rank(child), child }));
        // No two children have the same order of arrival.
        tree::sort(&mut keys);
        let mut previous = None;
        for SortKey { child, .. } in keys.drain(..) {
            if self.previous_sibling(child) != previous {
                self.lift_out(child);
                self.link_after(parent, previous, child);
            }
            previous = Some(child);
        }
    }

    /// What the engine's drawing does to the lists, at the end of a frame.
    pub(super) fn sort_drawn(self) {
        let is_visible = |node| self.stored(node, PropertyName::Visible) == Property::Visible(true);
        let scene = self.switcher().running().filter(|&scene| self.is_running(scene));
        self.sort_where(|node| {
            self.shows(scene, self.root(node)) && successors(Some(node), |&it| self.parent(it)).all(is_visible)
        });
    }

    /// Whether drawing `scene` draws `root`.
    fn shows(self, scene: Option<NodeId>, root: NodeId) -> bool {
        let transition = scene.and_then(|scene| TransitionScene::of(self, scene));
        scene == Some(root)
            || transition.is_some_and(|it| self.shows(it.incoming(), root) || self.shows(it.outgoing(), root))
    }

    pub(super) fn running_unsorted(self) -> Vec<NodeId> {
        self.reinsert_misplaced(|_| false);
        let is_due =
            |&node: &NodeId| self.is_alive(node) && self.node_row(node).is_unsorted.get() && self.is_running(node);
        self.order.unsorted.borrow().iter().copied().filter(is_due).collect()
    }

    fn sort_where(self, is_due: impl Fn(NodeId) -> bool) {
        self.reinsert_misplaced(&is_due);
        self.order.unsorted.borrow_mut().retain(|&node| {
            let is_unsorted = self.is_alive(node) && self.node_row(node).is_unsorted.get();
            let is_due = is_unsorted && is_due(node);
            if is_due {
                self.sort_children(node);
            }
            is_unsorted && !is_due
        });
    }
}
