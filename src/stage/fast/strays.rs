//! A child whose z-order has changed mostly belongs near where it is. Such a *stray* is moved there by itself, and its
//! parent's list is not sorted. In a list that is not marked as unsorted, all but the strays are in order.

use crate::model::NodeId;
use crate::stage::StageHost;

/// How many siblings a stray is moved past, before sorting is the better way.
const MAX_STEPS: usize = 24;

impl StageHost<'_> {
    pub(in crate::stage) fn note_stray(self, node: NodeId) {
        if !self.node_row(node).is_stray.replace(true) {
            self.order.strays.borrow_mut().push(node);
        }
    }

    /// Moves each stray whose parent `is_due` to its place, or else marks that parent's list as unsorted.
    pub(in crate::stage) fn settle_strays(self, is_due: impl Fn(NodeId) -> bool) {
        for stray in self.order.strays.borrow_mut().drain(..).filter(|&stray| self.is_alive(stray)) {
            self.node_row(stray).is_stray.set(false);
            let Some(parent) = self.parent(stray).filter(|&it| !self.node_row(it).is_unsorted.get()) else { continue };
            if !is_due(parent) || self.settle(parent, stray).is_none() {
                self.mark_unsorted(parent);
            }
        }
    }

    fn settle(self, parent: NodeId, stray: NodeId) -> Option<()> {
        let (rank, mut steps) = (self.rank(stray), 0..MAX_STEPS);
        let is_stray = |node| self.node_row(node).is_stray.get();
        let mut previous = self.previous_sibling(stray);
        self.lift_out(stray);
        let mut search = || {
            while let Some(node) = previous.filter(|&node| is_stray(node) || self.rank(node) > rank) {
                steps.next()?;
                previous = self.previous_sibling(node);
            }
            let after = |node: Option<NodeId>| node.map_or(self.first_child(parent), |node| self.next_sibling(node));
            while let Some(node) = after(previous).filter(|&node| is_stray(node) || self.rank(node) < rank) {
                steps.next()?;
                previous = Some(node);
            }
            Some(())
        };
        let found = search();
        self.link_after(parent, previous, stray);
        found
    }
}
