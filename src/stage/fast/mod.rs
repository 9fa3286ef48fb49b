//! The stage's shortcuts: a batch of moves and of custom actions, and reordering a child without a sort.

mod batch;
mod block;
mod custom;
mod reorder;
mod slots;

pub(super) use self::batch::{Batch, Slot};
use super::StageHost;
use crate::core::manager::fast::{Batches, NodePart, Occupancy, Prefetches};
use crate::model::{ActionId, NodeId};
use crate::sys::{address_of, prefetch};

impl Prefetches for StageHost<'_> {
    // What a step needs of a node lies in one cache line.
    #[inline]
    fn prefetch_node(self, node: NodeId, part: NodePart) {
        if matches!(part, NodePart::Count) {
            prefetch(address_of(self.node_row(node)));
        }
    }

    #[inline]
    fn action_address(self, action: ActionId) -> usize {
        address_of(self.action_row(action))
    }
}

impl Batches for StageHost<'_> {
    #[inline]
    fn step_batch(self, place: usize, dt: f32) -> usize {
        // The durations that mark a slot without a move count on time going forwards.
        if self.batch.has(place) && dt >= 0.0 { self.batch.step_from(place, dt) } else { place }
    }

    #[inline]
    fn offer_to_batch(self, place: usize, occupancy: impl FnOnce() -> Occupancy<NodeId, ActionId>) -> bool {
        self.batch_place(place, occupancy())
    }

    #[inline]
    fn custom_action_at(self, place: usize, dt: f32) -> Option<(NodeId, ActionId)> {
        self.custom_run_at(place, dt)
    }

    #[inline]
    fn step_custom_action(self, place: usize, dt: f32) -> bool {
        self.step_custom_run(place, dt)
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
