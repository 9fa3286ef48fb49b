//! Decides what the batch may step, and copies its numbers to a slot and back.

use glam::Vec3;

use super::Slot;
use super::batch::Occupant;
use super::block::{CUSTOM, IDLE, Move, WIDTH};
use crate::core::action::{Clock, move_position};
use crate::core::manager::fast::Occupancy;
use crate::core::manager::{Run, hooks};
use crate::model::{ActionId, Curve, Kind, NodeId, Nodes};
use crate::stage::StageHost;
use crate::stage::action_rows::ActionRow;

/// A move, and the eased time that it has reached.
type MoveAndTime = (Move, f32);

/// A batched start or delta is smaller than this. So a position is finite, and its difference from itself is zero.
const MAX_DISTANCE: f32 = 1e30;
/// No frame takes this time, so a run in unscaled time is not given it.
const PROBE: f32 = -1.0;

impl ActionRow {
    /// Its clock, if it has had its first step on `node` and not its last.
    pub(super) fn running_clock(&self, node: NodeId) -> Option<Clock> {
        let is_running = self.base.target.get() == Some(node) && !self.clock.first_tick.get() && !self.clock.done.get();
        is_running.then(|| Clock { elapsed: self.clock.elapsed.get(), duration: self.duration.get() })
    }
}

impl StageHost<'_> {
    #[cfg(test)]
    pub fn set_batching(self, enabled: bool) {
        self.unbatch_all();
        self.batch.is_off.set(!enabled);
    }

    #[cfg(test)]
    pub fn batched_runs(self) -> usize {
        self.batch.slots.borrow().occupants.iter().filter(|occupant| occupant.actions.is_some()).count()
    }

    /// Batches what the manager has just stepped at `place`, if the batch can step it from now on.
    #[inline(always)]
    pub(super) fn batch_place(self, place: usize, occupancy: Occupancy<NodeId, ActionId>) -> bool {
        match occupancy {
            _ if cfg!(test) && self.batch.is_off.get() => false,
            Occupancy::Alone(node, run) => match self.action_row(run.action).class.get().kind {
                Kind::ForeignUpdate => self.has_plain_time(node, run) && self.batch_custom(place, node, run.action),
                Kind::MoveBy | Kind::MoveTo | Kind::Ease => {
                    self.has_plain_time(node, run) && self.batch_move(place, node, run.action)
                }
                _ => false,
            },
            Occupancy::Hole => self.batch_idle(place, None),
            Occupancy::Paused(node) => self.batch_idle(place, Some(node)),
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
    fn batch_idle(self, place: usize, node: Option<NodeId>) -> bool {
        if self.batch.has(place) {
            self.write_back(place);
        }
        self.fill_slot(place, Occupant { node, actions: None }, Clock { elapsed: 0.0, duration: IDLE }, None);
        true
    }

    #[inline(never)]
    fn batch_move(self, place: usize, node: NodeId, action: ActionId) -> bool {
        let (outer, node_row) = (self.current_row(action), self.node_row(node));
        let (class, tuning) = (outer.class.get(), outer.tuning.get());
        let is_eased = class.kind == Kind::Ease;
        let mover = if is_eased { outer.group.parts[0].get() } else { Some(action) };
        let (Some(mover), Some(clock)) = (mover, outer.running_clock(node)) else { return false };
        let inner = self.current_row(mover);
        let is_plain = matches!(inner.class.get().kind, Kind::MoveBy | Kind::MoveTo)
            && class.curve != Curve::Bezier
            && !(is_eased && tuning < 0.0)
            // The batch has only the unfused curves.
            && !(is_eased && self.runtime.profile.get().fuses_multiply_add)
            && inner.base.target.get() == Some(node)
            && clock.duration.is_finite()
            && !node_row.is_custom.get();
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
        let numbers = Move { start, delta, curve: class.curve, tuning };
        // From here on the position is computed from these numbers, so they must give the present one.
        let Some(time) = numbers.time(clock).filter(|&time| move_position(start, delta, time) == position) else {
            return false;
        };
        self.fill_slot(
            place,
            Occupant { node: Some(node), actions: Some([action, mover]) },
            clock,
            Some((numbers, time)),
        );
        true
    }

    /// A move comes with its eased time.
    #[inline]
    pub(super) fn fill_slot(self, place: usize, occupant: Occupant, clock: Clock, moving: Option<MoveAndTime>) {
        let mut block = self.batch.fill(place, occupant, clock);
        if let Some((numbers, time)) = moving {
            block.put_move(place % WIDTH, numbers, time);
        }
        if let Some(node) = occupant.node {
            self.node_row(node).slot.set(Slot::new(place, moving.is_some()));
        }
        for &action in occupant.actions.iter().flatten() {
            self.action_row(action).is_batched.set(true);
        }
    }

    /// Empties a slot, and gives what `fill_slot` takes.
    #[inline]
    fn vacate_slot(self, place: usize) -> Option<(Occupant, Clock, Option<MoveAndTime>)> {
        let mut slots = self.batch.slots.borrow_mut();
        let occupant = std::mem::take(slots.occupants.get_mut(place)?);
        let (block, index) = (&mut slots.blocks[place / WIDTH], place % WIDTH);
        Some((occupant, block.clock(index), block.vacate(index).map(|numbers| (numbers, block.time[index]))))
    }

    #[inline(never)]
    pub fn unbatch_action(self, row: &ActionRow) {
        if let Some(node) = row.base.target.get() {
            self.unbatch_node(node);
        }
    }

    #[inline]
    pub fn unbatch_node(self, node: NodeId) {
        self.unbatch(self.node_row(node).slot.get());
    }

    #[inline]
    pub fn unbatch(self, slot: Slot) {
        if let Some(place) = slot.place() {
            self.write_back(place);
        }
    }

    /// Takes time only for the slots that were filled since the last call.
    pub fn unbatch_all(self) {
        let filled = std::mem::take(&mut self.batch.slots.borrow_mut().filled);
        filled.for_each(|place| self.write_back(place));
    }

    #[inline(never)]
    fn write_back(self, place: usize) {
        let Some((Occupant { node: Some(node), actions }, clock, moving)) = self.vacate_slot(place) else { return };
        let node = self.node_row(node);
        node.slot.take();
        let Some([outer, inner]) = actions.map(|actions| actions.map(|action| self.action_row(action))) else { return };
        outer.is_batched.set(false);
        inner.is_batched.set(false);
        if let Some((Move { start, delta, .. }, time)) = moving {
            outer.clock.elapsed.set(clock.elapsed);
            node.pose.position.set(move_position(start, delta, time));
            if self.runtime.profile.get().stackable {
                self.actions.moves.at(inner.family_row.get()).move_by.previous.set(node.pose.position.get());
            }
        } else if let Some(run) = self.batch.custom_runs.borrow_mut()[place].take() {
            outer.clock.elapsed.set(run.clock.elapsed);
        }
    }

    /// Moves the slots as the manager closes the holes in its order. `kept` says of each place whether it stays.
    pub(super) fn close_holes(self, kept: impl Iterator<Item = bool>) {
        let mut count = 0;
        for (place, is_kept) in kept.enumerate() {
            if self.batch.has(place) && (!is_kept || count < place) {
                if is_kept { self.move_slot(place, count) } else { self.write_back(place) }
            }
            count += usize::from(is_kept);
        }
        self.batch.truncate(count);
    }

    fn move_slot(self, from: usize, to: usize) {
        let Some((occupant, clock, moving)) = self.vacate_slot(from) else { return };
        if clock.duration == CUSTOM {
            self.batch.custom_runs.borrow_mut().swap(from, to);
        }
        self.fill_slot(to, occupant, clock, moving);
    }
}
