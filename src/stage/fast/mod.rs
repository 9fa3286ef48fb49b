//! The stage's shortcuts: the batch of moves, the user's own actions, stray children, and where its rows lie in memory.

mod admission;
mod batch;
mod block;
mod lines;
mod own;
mod strays;
mod sweep;

pub(super) use self::batch::{Batch, Slot};
use super::StageHost;
use crate::core::manager::fast::{Batches, NodePart, Occupancy, Prefetches};
use crate::model::{ActionId, NodeId};
use crate::sys::{address_of, prefetch, prefetch_all};

/// How many rows ahead of the node being drawn a position is asked for.
const DRAWING_LEAD: u32 = 16;

impl StageHost<'_> {
    /// Nodes are mostly drawn in the order in which they were made, and the batch has their positions in another.
    #[inline(always)]
    pub(super) fn prefetch_for_drawing(self, node: NodeId) {
        self.nodes.get(node.index() + 2 * DRAWING_LEAD).inspect(|row| prefetch_all(*row));
        self.nodes.get(node.index() + DRAWING_LEAD).inspect(|row| self.batch.prefetch_position(row.slot.get()));
    }
}

impl Prefetches for StageHost<'_> {
    // What a step needs of a node lies in one line.
    #[inline(always)]
    fn prefetch_node(self, node: NodeId, part: NodePart) {
        if matches!(part, NodePart::Count) {
            prefetch(address_of(self.node_row(node)));
        }
    }

    #[inline(always)]
    fn action_address(self, action: ActionId) -> usize {
        address_of(self.action_row(action))
    }
}

impl Batches for StageHost<'_> {
    #[inline(always)]
    fn step_batch(self, place: usize, dt: f32) -> usize {
        if self.batch.has(place) { self.sweep(place, dt) } else { place }
    }

    #[inline(always)]
    fn offer_to_batch(self, place: usize, occupancy: impl FnOnce() -> Occupancy<NodeId, ActionId>) -> bool {
        self.admit(place, occupancy())
    }

    #[inline(always)]
    fn own_action_at(self, place: usize, dt: f32) -> Option<(NodeId, ActionId)> {
        self.own_run_at(place, dt)
    }

    #[inline(always)]
    fn step_own_action(self, place: usize, dt: f32) -> bool {
        self.step_own_run(place, dt).is_some()
    }

    fn holes_close(self, kept: impl Iterator<Item = bool>) {
        self.close_holes(kept);
    }

    fn leave_batch(self, action: ActionId) {
        self.current_row(action);
    }

    fn time_changed(self, node: NodeId) {
        if self.children(node).next().is_none() { self.unbatch_node(node) } else { self.unbatch_all() }
    }
}
