//! The z-order of children. As in the engine, a list is sorted when its node is next drawn, and not before.

use std::cell::{Cell, RefCell};
use std::iter::successors;

use super::StageHost;
use crate::core::plan::Property;
use crate::core::tree;
use crate::core::tree::SortKey;
use crate::model::{NodeId, Nodes};

/// A z-order and then an order of arrival. A node's own place among its children is all zeros.
pub type Rank = (i32, u64);

#[derive(Default)]
pub struct Order {
    arrivals: Cell<u64>,
    unsorted: RefCell<Vec<NodeId>>,
    keys: RefCell<Vec<SortKey<Rank, NodeId>>>,
}

impl StageHost<'_> {
    pub(super) fn rank(self, node: NodeId) -> Rank {
        let row = self.node_row(node);
        (row.pose.z_order.get(), row.arrival.get())
    }

    fn arrive(self, node: NodeId) {
        self.order.arrivals.set(self.order.arrivals.get() + 1);
        self.node_row(node).arrival.set(self.order.arrivals.get());
    }

    fn mark_unsorted(self, parent: NodeId) {
        if !self.node_row(parent).is_unsorted.replace(true) {
            self.order.unsorted.borrow_mut().push(parent);
        }
    }

    /// `child` is about to follow `last` in its parent's list.
    pub(super) fn note_arrival(self, parent: NodeId, child: NodeId, last: Option<NodeId>) {
        self.arrive(child);
        if last.is_some_and(|last| self.rank(last) > self.rank(child)) {
            self.mark_unsorted(parent);
        }
    }

    /// A node's z-order is about to change.
    #[inline(never)]
    pub(super) fn reorder(self, node: NodeId) {
        self.arrive(node);
        self.parent(node).inspect(|&parent| self.mark_unsorted(parent));
    }

    pub(super) fn sort_children(self, parent: NodeId) {
        self.node_row(parent).is_unsorted.set(false);
        let mut keys = self.order.keys.borrow_mut();
        keys.extend(self.children(parent).map(|child| SortKey { order: self.rank(child), child }));
        if !tree::sort(&mut keys) {
            keys.sort_unstable_by_key(|key| key.order);
        }
        for SortKey { child, .. } in keys.drain(..) {
            self.unlink(child);
            self.link(parent, child);
        }
    }

    /// What the engine's drawing does to the lists, at the end of a frame.
    pub(super) fn sort_drawn(self) {
        let is_visible = |node| self.stored(node, Property::Visible(true)) == Property::Visible(true);
        self.order.unsorted.borrow_mut().retain(|&node| {
            let is_unsorted = self.is_alive(node) && self.node_row(node).is_unsorted.get();
            let is_drawn =
                is_unsorted && self.is_running(node) && successors(Some(node), |&it| self.parent(it)).all(is_visible);
            if is_drawn {
                self.sort_children(node);
            }
            is_unsorted && !is_drawn
        });
    }
}
