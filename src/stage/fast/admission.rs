//! Decides which moves the batch may step, and copies their numbers to their slots and back.

use glam::Vec3;

use super::Slot;
use super::batch::Occupant;
use super::block::{IDLE, OWN, VACANT, WIDTH, time_of};
use super::lines::Line;
use crate::core::manager::fast::Occupancy;
use crate::core::manager::{Run, hooks};
use crate::model::{ActionId, Curve, Kind, NodeId, Nodes};
use crate::stage::StageHost;
use crate::stage::action_rows::ActionRow;

/// A batched start or delta is smaller than this. So a position is finite, and its difference from itself is zero.
const MAX_DISTANCE: f32 = 1e30;
/// No frame takes this time, so a run in unscaled time is not given it.
const PROBE: f32 = -1.0;

impl StageHost<'_> {
    #[cfg(test)]
    pub fn set_batching(self, enabled: bool) {
        self.unbatch_all();
        self.batch.is_enabled.set(enabled);
    }

    #[cfg(test)]
    pub fn batched_runs(self) -> usize {
        self.batch.slots.borrow().occupants.iter().filter(|occupant| occupant.actions.is_some()).count()
    }

    /// Batches what the manager has just stepped at `place`, if the batch can step it from now on.
    #[inline(always)]
    pub fn admit(self, place: usize, occupancy: Occupancy<NodeId, ActionId>) -> bool {
        self.batch.is_enabled.get()
            && match occupancy {
                Occupancy::Alone(node, run) => match self.action_row(run.action).class.get().kind {
                    Kind::ForeignUpdate => {
                        self.has_plain_time(node, run) && self.admit_own(place, node, run.action).is_some()
                    }
                    kind => !kind.is_foreign() && self.admit_run(place, node, run),
                },
                Occupancy::Hole => self.admit_idle(place, None),
                Occupancy::Paused(node) => self.admit_idle(place, Some(node)),
                Occupancy::Several => false,
            }
    }

    /// Whether no control changes an action's time. A new control unbatches what it may reach, and a running node cannot
    /// change parents without leaving the scene, which unbatches it too.
    fn has_plain_time(self, node: NodeId, run: Run<ActionId>) -> bool {
        !self.managers.hooks.changes_time()
            || self.is_running(node) && hooks::time_for(self, node, run, PROBE) == Some(PROBE)
    }

    #[inline(never)]
    fn admit_idle(self, place: usize, node: Option<NodeId>) -> bool {
        if self.batch.has(place) {
            self.write_back(place);
        }
        self.batch.take(place, Occupant { node, actions: None }, (IDLE, 0.0));
        node.into_iter().for_each(|node| self.node_row(node).slot.set(Slot::at(place)));
        true
    }

    #[inline(never)]
    fn admit_run(self, place: usize, node: NodeId, run: Run<ActionId>) -> bool {
        !self.node_row(node).is_custom.get()
            && self.has_plain_time(node, run)
            && self.admit_move(place, node, run.action)
    }

    fn admit_move(self, place: usize, node: NodeId, action: ActionId) -> bool {
        let (outer, node_row) = (self.current_row(action), self.node_row(node));
        let class = outer.class.get();
        let is_eased = class.kind == Kind::Ease;
        let Some(mover) = (if is_eased { outer.group.parts[0].get() } else { Some(action) }) else { return false };
        let inner = self.current_row(mover);
        let is_plain = matches!(inner.class.get().kind, Kind::MoveBy | Kind::MoveTo)
            && class.curve != Curve::Bezier
            && !(is_eased && outer.tuning.get() < 0.0)
            && [outer, inner].iter().all(|row| row.base.target.get() == Some(node))
            && !outer.clock.first_tick.get()
            && !outer.clock.done.get()
            && outer.duration.get().is_finite();
        if !is_plain {
            return false;
        }
        let state = &self.actions.moves.at(inner.family_row.get()).move_by;
        let (start, delta, position) = (state.start.get(), state.delta.get(), node_row.pose.position.get());
        // With no negative zero to start from none comes about, so adding a drift of zero changes no bit, and nor does
        // the setter's test for an equal value.
        let is_ordinary = |vector: Vec3| vector.abs().cmplt(Vec3::splat(MAX_DISTANCE)).all();
        let has_negative_zero = |vector: Vec3| vector.to_array().map(f32::to_bits).contains(&(-0f32).to_bits());
        let has_drifted = self.runtime.profile.get().stackable && state.previous.get() != position;
        let is_unusual =
            ![start, delta].into_iter().all(is_ordinary) || [start, position].into_iter().any(has_negative_zero);
        if has_drifted || is_unusual {
            return false;
        }
        let (line, duration, elapsed) = (Line { start, delta }, outer.duration.get(), outer.clock.elapsed.get());
        let time = time_of(elapsed, duration, class.curve, &outer.tuning.get());
        // From here on the position is worked out from the line.
        let Some(time) = time.filter(|&time| line.at(time) == position) else { return false };

        let occupant = Occupant { node: Some(node), actions: Some([action, mover]) };
        let mut slots = self.batch.take(place, occupant, (duration, elapsed));
        node_row.slot.set(slots.put_move(place, line, time, class.curve, outer.tuning.get()));
        [outer, inner].into_iter().for_each(|row| row.is_batched.set(true));
        true
    }

    /// Gives a slot to a run that is no move. `clock` is its lane's.
    pub(super) fn take_for_tree(self, place: usize, node: NodeId, actions: [ActionId; 2], clock: (f32, f32)) {
        self.batch.take(place, Occupant { node: Some(node), actions: Some(actions) }, clock);
        self.action_row(actions[0]).is_batched.set(true);
        self.node_row(node).slot.set(Slot::at(place));
    }

    #[inline(never)]
    pub fn unbatch_action(self, row: &ActionRow) {
        row.base.target.get().inspect(|&node| self.unbatch_node(node));
    }

    #[inline(always)]
    pub fn unbatch_node(self, node: NodeId) {
        self.unbatch(self.node_row(node).slot.get());
    }

    #[inline(always)]
    pub fn unbatch(self, slot: Slot) {
        if let Some(place) = slot.place() {
            self.write_back(place);
        }
    }

    #[inline(never)]
    fn write_back(self, place: usize) {
        let mut slots = self.batch.slots.borrow_mut();
        let Some(Occupant { node, actions }) = slots.occupants.get_mut(place).map(std::mem::take) else { return };
        let (index, lane) = (place / WIDTH, place % WIDTH);
        let is_move = slots.take_move(place);
        if is_move {
            slots.curves[index][lane] = Curve::Linear;
        }
        let block = &mut slots.blocks[index];
        block.duration[lane] = VACANT;
        let Some(node) = node.map(|node| self.node_row(node)) else { return };
        node.slot.take();
        let Some([outer, inner]) = actions.map(|actions| actions.map(|action| self.action_row(action))) else { return };
        outer.is_batched.set(false);
        if !is_move {
            inner.clock.elapsed.set(self.batch.own_runs.borrow_mut()[place].take().map_or(0.0, |run| run.elapsed));
            return;
        }
        inner.is_batched.set(false);
        outer.clock.elapsed.set(block.elapsed[lane]);
        node.pose.position.set(slots.position(place));
        if self.runtime.profile.get().stackable {
            self.actions.moves.at(inner.family_row.get()).move_by.previous.set(node.pose.position.get());
        }
    }

    /// Takes the batch along as the manager closes up its order. `kept` says of each place whether it stays.
    pub(super) fn close_holes(self, kept: impl Iterator<Item = bool>) {
        let mut count = 0;
        for (place, is_kept) in kept.enumerate() {
            if self.batch.has(place) && (!is_kept || count < place) {
                if is_kept { self.shift(place, count) } else { self.write_back(place) }
            }
            count += usize::from(is_kept);
        }
        self.batch.truncate(count);
    }

    fn shift(self, from: usize, to: usize) {
        let mut slots = self.batch.slots.borrow_mut();
        if slots.blocks[from / WIDTH].duration[from % WIDTH] == OWN {
            self.batch.own_runs.borrow_mut().swap(from, to);
        }
        let slot = slots.shift(from, to);
        slots.occupants[to].node.inspect(|&node| self.node_row(node).slot.set(slot));
    }

    /// Takes time only for the slots that were filled since the last call.
    pub fn unbatch_all(self) {
        let filled = std::mem::take(&mut self.batch.slots.borrow_mut().filled);
        filled.for_each(|place| self.write_back(place));
    }
}
