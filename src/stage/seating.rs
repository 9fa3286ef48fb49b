//! Decides which moves the batch may step, and copies their numbers to their seats and back.

use glam::Vec3;

use super::StageHost;
use super::batch::{Seat, Sitter};
use super::block::{VACANT, WIDTH, lane_of, set_lane};
use crate::action::{Curve, Kind};
use crate::api::{ActionId, NodeId};
use crate::control;
use crate::host::{Nodes, Standing};

/// A seated start or delta is smaller than this. So a position is finite, and its difference from itself is zero.
const MOST_DISTANCE: f32 = 1e30;

impl StageHost<'_> {
    pub fn set_batching(self, enabled: bool) {
        self.unseat_all();
        self.batch.is_enabled.set(enabled);
    }

    /// How many moves are seated.
    #[cfg(test)]
    pub fn batched_moves(self) -> usize {
        self.batch.seats.borrow().sitters.iter().filter(|sitter| sitter.actions.is_some()).count()
    }

    /// Seats what the manager has just stepped at `place`, if the batch can step it from now on.
    #[inline(always)]
    pub(super) fn seat(self, place: usize, standing: Standing<NodeId, ActionId>) {
        match standing {
            Standing::Alone(node, action) => {
                if matches!(self.action_row(action).class.get().kind, Kind::MoveBy | Kind::MoveTo | Kind::Ease) {
                    self.seat_move(place, node, action);
                }
            }
            Standing::Hole => self.seat_idle(place, None),
            Standing::Paused(node) => self.seat_idle(place, Some(node)),
            Standing::Busy => {}
        }
    }

    /// Whether no control changes an action's time. A new control unseats what it may reach, and a running node cannot
    /// change parents without leaving the scene, which unseats it too.
    fn has_plain_time(self, node: NodeId, action: ActionId) -> bool {
        !self.runtime.controls.in_use()
            || self.is_running(node) && control::time_for(self, node, action, 1.0) == Some(1.0)
    }

    #[inline(never)]
    fn seat_idle(self, place: usize, node: Option<NodeId>) {
        if self.batch.is_enabled.get() {
            self.unseat(Seat::at(place));
            self.batch.take(place, Sitter { node, actions: None });
            node.into_iter().for_each(|node| self.node_row(node).seat.set(Seat::at(place)));
        }
    }

    #[inline(never)]
    fn seat_move(self, place: usize, node: NodeId, action: ActionId) {
        let (outer, node_row) = (self.current_row(action), self.node_row(node));
        let class = outer.class.get();
        let is_eased = class.kind == Kind::Ease;
        let Some(mover) = (if is_eased { outer.group.parts[0].get() } else { Some(action) }) else { return };
        let inner = self.current_row(mover);
        let is_plain = matches!(inner.class.get().kind, Kind::MoveBy | Kind::MoveTo)
            && class.curve != Curve::Bezier
            && inner.base.target.get() == Some(node)
            && !outer.clock.first_tick.get()
            && !outer.clock.done.get()
            && outer.duration.get().is_finite()
            && !node_row.is_custom.get();
        if !is_plain || !self.batch.is_enabled.get() || !self.has_plain_time(node, action) {
            return;
        }
        let state = &self.actions.moves.at(inner.family_row.get()).by;
        let (start, delta, position) = (state.start.get(), state.delta.get(), node_row.pose.position.get());
        // With no negative zero to start from none comes about, so adding a drift of zero changes no bit, and nor does
        // the setter's test for an equal value.
        let is_ordinary = |vector: Vec3| vector.abs().cmplt(Vec3::splat(MOST_DISTANCE)).all();
        let has_negative_zero = |vector: Vec3| vector.to_array().map(f32::to_bits).contains(&(-0f32).to_bits());
        let has_drifted = self.runtime.profile.get().stackable && state.previous.get() != position;
        let is_unusual = ![start, delta, position].into_iter().all(is_ordinary)
            || [start, position].into_iter().any(has_negative_zero);
        if has_drifted || is_unusual {
            return;
        }

        let mut seats = self.batch.take(place, Sitter { node: Some(node), actions: Some([action, mover]) });
        let (index, lane) = (place / WIDTH, place % WIDTH);
        let block = &mut seats.blocks[index];
        (block.duration[lane], block.elapsed[lane]) = (outer.duration.get(), outer.clock.elapsed.get());
        set_lane(&mut block.start, lane, start);
        set_lane(&mut block.delta, lane, delta);
        set_lane(&mut block.position, lane, position);
        (seats.curves[index][lane], seats.tunings[index][lane]) = (class.curve, outer.tuning.get());
        [&outer.seat, &inner.seat, &node_row.seat].into_iter().for_each(|seat| seat.set(Seat::at(place)));
    }

    #[inline(always)]
    pub(super) fn unbatch_node(self, node: NodeId) {
        self.unseat(self.node_row(node).seat.get());
    }

    #[inline(always)]
    pub(super) fn unseat(self, seat: Seat) {
        if let Some(place) = seat.place() {
            self.write_back(place);
        }
    }

    #[cold]
    #[inline(never)]
    fn write_back(self, place: usize) {
        let mut seats = self.batch.seats.borrow_mut();
        let Some(Sitter { node, actions }) = seats.sitters.get_mut(place).map(std::mem::take) else { return };
        let (index, lane) = (place / WIDTH, place % WIDTH);
        seats.curves[index][lane] = Curve::Linear;
        let block = &mut seats.blocks[index];
        block.duration[lane] = VACANT;
        let Some(node) = node.map(|node| self.node_row(node)) else { return };
        node.seat.take();
        let Some([outer, inner]) = actions.map(|actions| actions.map(|action| self.action_row(action))) else { return };
        outer.seat.take();
        inner.seat.take();
        outer.clock.elapsed.set(block.elapsed[lane]);
        node.pose.position.set(lane_of(&block.position, lane));
        if self.runtime.profile.get().stackable {
            self.actions.moves.at(inner.family_row.get()).by.previous.set(lane_of(&block.position, lane));
        }
    }

    pub fn unseat_all(self) {
        let places = self.batch.seats.borrow().sitters.len();
        (0..places).for_each(|place| self.write_back(place));
        // The seats keep their memory, and are taken again from the front.
        self.batch.seats.borrow_mut().resize(0);
    }
}
