//! The stage's shortcuts: the batch of moves, the courses of other trees, stray children, and where its rows lie in memory.

mod admission;
mod batch;
mod block;
mod course;
mod strays;

pub(super) use self::batch::{Batch, Slot};
use super::StageHost;
use crate::core::manager::fast::{Batches, NodePart, Occupancy, Prefetches};
use crate::model::{ActionId, NodeId};
use crate::sys::{address_of, prefetch, prefetch_all};

/// How many rows ahead of the node being drawn a position is asked for.
const DRAWING_LEAD: u32 = 16;

impl StageHost<'_> {
    /// Steps the moves and the courses from `place` on, and gives the first place that needs the manager.
    #[inline(never)]
    fn step_slots(self, mut place: usize, dt: f32) -> usize {
        let mut courses = self.batch.courses.borrow_mut();
        loop {
            let from = place;
            place = self.batch.step(place, dt);
            place = self.follow_courses(&mut courses, place, dt);
            if place == from {
                return place;
            }
        }
    }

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
        // A wait knows only when it ends.
        if self.batch.slots.borrow().filled.contains(&place) && dt >= 0.0 { self.step_slots(place, dt) } else { place }
    }

    #[inline(always)]
    fn offer_to_batch(self, place: usize, occupancy: impl FnOnce() -> Occupancy<NodeId, ActionId>) {
        self.admit(place, occupancy());
    }

    fn places_moved(self) {
        self.unbatch_all();
        self.batch.truncate(self.manager.node_count());
    }

    fn leave_batch(self, action: ActionId) {
        self.current_row(action);
    }

    fn time_changed(self, node: NodeId) {
        if self.children(node).next().is_none() { self.unbatch_node(node) } else { self.unbatch_all() }
    }
}
