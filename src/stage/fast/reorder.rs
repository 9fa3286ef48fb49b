//! A child whose z-order has changed mostly belongs near where it is. So it is moved there as in an insertion sort, and its
//! parent's list is not sorted. In a list that is not marked as unsorted, all but the misplaced children are in order.

use crate::model::NodeId;
use crate::stage::StageHost;

/// How many siblings a child is moved past, before sorting is quicker.
const MAX_STEPS: usize = 24;

impl StageHost<'_> {
    pub(in crate::stage) fn queue_misplaced(self, node: NodeId) {
        if !self.node_row(node).is_misplaced.replace(true) {
            self.order.misplaced.borrow_mut().push(node);
        }
    }

    /// Moves each misplaced child whose parent `is_due` to its place, or else marks that parent's list as unsorted.
    pub(in crate::stage) fn reinsert_misplaced(self, is_due: impl Fn(NodeId) -> bool) {
        for child in self.order.misplaced.borrow_mut().drain(..).filter(|&child| self.is_alive(child)) {
            self.node_row(child).is_misplaced.set(false);
            let Some(parent) = self.parent(child).filter(|&it| !self.node_row(it).is_unsorted.get()) else { continue };
            if !is_due(parent) || !self.reinsert(parent, child) {
                self.mark_unsorted(parent);
            }
        }
    }

    /// False if its place is too far away.
    fn reinsert(self, parent: NodeId, child: NodeId) -> bool {
        let (rank, mut previous, mut steps) = (self.rank(child), self.previous_sibling(child), 0);
        let is_misplaced = |node| self.node_row(node).is_misplaced.get();
        let after = |node: Option<NodeId>| node.map_or(self.first_child(parent), |node| self.next_sibling(node));
        self.lift_out(child);
        while let Some(node) = previous.filter(|&it| steps < MAX_STEPS && (is_misplaced(it) || self.rank(it) > rank)) {
            (previous, steps) = (self.previous_sibling(node), steps + 1);
        }
        while let Some(node) =
            after(previous).filter(|&it| steps < MAX_STEPS && (is_misplaced(it) || self.rank(it) < rank))
        {
            (previous, steps) = (Some(node), steps + 1);
        }
        self.link_after(parent, previous, child);
        steps < MAX_STEPS
    }
}
