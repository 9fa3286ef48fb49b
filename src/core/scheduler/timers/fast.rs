//! A batch of timers, with a slot for each in the order of their turns. While a timer waits, its clock lies in its slot,
//! beside its neighbours', where vector instructions advance it. A timer that repeats without end has its call there too,
//! since a call changes nothing but its clock. Whatever changes a target's timers first takes the target out of the batch.

use std::cell::{Cell, RefCell};
use std::hash::Hash;
use std::ops::Range;

use super::{NOWHERE, Named, TimerEntry, TimerTable, TimerTurn, Timers};
use crate::core::scheduler::timer::{REPEAT_FOREVER, Timer, still_waits};
use crate::core::scheduler::{Callback, Pause, Rules, SchedulerHost};
use crate::model::shrink_if_sparse;

const WIDTH: usize = 16;
/// As the time at which a slot is due: one that no step stays below, and one that every step does.
const VACANT: f32 = f32::NEG_INFINITY;
const IDLE: f32 = f32::INFINITY;

/// As the entry that has its turn: that of the slot which is being called, while that entry is in the batch.
const IN_BATCH: usize = NOWHERE - 1;

struct TimerSlot<C: Callback> {
    call: Option<C::Call>,
    is_each_frame: bool,
    place: u32,
}

pub struct TimerBatch<C: Callback> {
    elapsed: Vec<f32>,
    due_at: Vec<f32>,
    slots: Vec<TimerSlot<C>>,
    /// The first slot of each place. A place has at least one.
    firsts: Vec<u32>,
    /// The turns that were taken outside the batch because a target has more timers than slots.
    misfits: usize,
}

/// The call from the batch that is in progress.
pub struct BatchedCall<C: Callback> {
    rules: Cell<Option<Rules>>,
    slot: Cell<usize>,
    /// Its timer's clock during the call. The slot already has the clock that follows.
    elapsed: Cell<f32>,
    /// Its timer, once that has left the batch.
    left: RefCell<Option<Named<C>>>,
}

impl<C: Callback> BatchedCall<C> {
    pub fn new() -> Self {
        Self { rules: Cell::new(None), slot: Cell::new(0), elapsed: Cell::new(0.0), left: RefCell::new(None) }
    }
}

/// Ends a run of calls from the batch, also when game code throws out of one.
struct Calling<'a, T: Copy + Eq + Hash, C: Callback>(&'a Timers<T, C>);

impl<T: Copy + Eq + Hash, C: Callback> Drop for Calling<'_, T, C> {
    fn drop(&mut self) {
        if self.0.turn.get() == IN_BATCH {
            let table = &mut *self.0.table.borrow_mut();
            self.0.unbatch(table, table.batch.place_of(self.0.batched_call.slot.get()));
        }
        let _turn = self.0.is_running().then(|| TimerTurn(self.0));
        drop(self.0.batched_call.left.take());
    }
}

impl<C: Callback> TimerBatch<C> {
    pub fn new() -> Self {
        Self { elapsed: Vec::new(), due_at: Vec::new(), slots: Vec::new(), firsts: Vec::new(), misfits: 0 }
    }

    #[inline]
    fn first_of(&self, place: usize) -> usize {
        self.firsts.get(place).map_or(self.slots.len(), |&first| first as usize)
    }

    #[inline]
    fn place_of(&self, slot: usize) -> usize {
        self.slots.get(slot).map_or(self.firsts.len(), |slot| slot.place as usize)
    }

    #[inline]
    fn slots_of(&self, place: usize) -> Range<usize> {
        self.first_of(place)..self.first_of(place + 1)
    }

    /// Keeps the places that `keeps` accepts, which move up.
    pub fn retain(&mut self, keeps: &dyn Fn(usize) -> bool) {
        let (mut places, mut count) = (0, 0);
        for place in (0..self.firsts.len()).filter(|&place| keeps(place)) {
            let slots = self.slots_of(place);
            self.firsts[places] = count as u32;
            for slot in slots {
                (self.elapsed[count], self.due_at[count]) = (self.elapsed[slot], self.due_at[slot]);
                self.slots.swap(count, slot);
                self.slots[count].place = places as u32;
                count += 1;
            }
            places += 1;
        }
        fn truncate<T>(column: &mut Vec<T>, len: usize) {
            column.truncate(len);
            shrink_if_sparse!(*column);
        }
        truncate(&mut self.elapsed, count);
        truncate(&mut self.due_at, count);
        truncate(&mut self.slots, count);
        truncate(&mut self.firsts, places);
    }

    /// Advances the slots from `slot` on, and gives the first that is not waiting.
    #[inline]
    fn advance(&mut self, mut slot: usize, dt: f32) -> usize {
        let (elapsed, due_at) = (self.elapsed.as_mut_slice(), self.due_at.as_slice());
        while slot < elapsed.len() && still_waits(elapsed[slot], dt, due_at[slot]) {
            elapsed[slot] += dt;
            slot += 1;
            if slot % WIDTH == 0 {
                slot += advance_blocks(&mut elapsed[slot..], &due_at[slot..], dt);
            }
        }
        slot
    }

    /// Advances `slot` to the next that is not waiting. If that is due exactly once in this frame, this gives its call, the
    /// seconds to call it with, and its clock during the call.
    #[inline(always)]
    fn next_call(&mut self, slot: &mut usize, dt: f32) -> Option<(C::Call, f32, f32)> {
        if let TimerSlot { call: Some(call), is_each_frame: true, .. } = self.slots.get(*slot)? {
            return Some((call.clone(), dt, dt));
        }
        *slot = self.advance(*slot, dt);
        let TimerSlot { call: Some(call), is_each_frame, .. } = self.slots.get(*slot)? else { return None };
        if *is_each_frame {
            return Some((call.clone(), dt, dt));
        }
        let (interval, elapsed) = (self.due_at[*slot], self.elapsed[*slot] + dt);
        (elapsed >= interval && elapsed - interval < interval).then(|| {
            self.elapsed[*slot] = elapsed - interval;
            (call.clone(), interval, elapsed)
        })
    }

    /// A timer that can neither wait nor be called here leaves its slot vacant.
    #[inline]
    fn fill(&mut self, slot: usize, timer: &Timer<C>) {
        if timer.elapsed.get().is_sign_positive() {
            let due_at = timer.due_at().unwrap_or(VACANT);
            (self.elapsed[slot], self.due_at[slot]) = (timer.elapsed.get(), due_at);
            let is_steady = !timer.is_delayed.get() && (due_at != VACANT || timer.elapsed.get() == 0.0);
            if is_steady && timer.timing.get().repeat == REPEAT_FOREVER {
                (self.slots[slot].call, self.slots[slot].is_each_frame) =
                    (Some(timer.callback.call()), due_at == VACANT);
            }
        }
    }
}

/// Advances whole blocks for as long as all their slots wait, and gives the number of those slots.
#[inline(never)]
fn advance_blocks(elapsed: &mut [f32], due_at: &[f32], dt: f32) -> usize {
    let mut count = 0;
    for (elapsed, due_at) in elapsed.chunks_exact_mut(WIDTH).zip(due_at.chunks_exact(WIDTH)) {
        // Stopping early would take a branch for each slot.
        if !(0..WIDTH).fold(true, |all, at| all & still_waits(elapsed[at], dt, due_at[at])) {
            break;
        }
        elapsed.iter_mut().for_each(|elapsed| *elapsed += dt);
        count += WIDTH;
    }
    count
}

impl<T, C: Callback> TimerEntry<T, C> {
    /// Those for which time passes.
    fn running_timers(&self) -> &[Named<C>] {
        if self.pause == Pause::Running { &self.timers } else { &[] }
    }
}

impl<T: Copy, C: Callback> TimerTable<T, C> {
    /// Puts an entry that has had its turn in the batch, if it fits. The entries before it have been offered.
    #[inline]
    pub(super) fn offer_to_batch(&mut self, place: usize) {
        let (entry, batch) = (&mut self.entries[place], &mut self.batch);
        if place == batch.firsts.len() {
            batch.firsts.push(batch.slots.len() as u32);
            for _ in 0..entry.timers.len().max(1) {
                batch.elapsed.push(0.0);
                batch.due_at.push(VACANT);
                batch.slots.push(TimerSlot { call: None, is_each_frame: false, place: place as u32 });
            }
        }
        let (slots, timers) = (batch.slots_of(place), entry.running_timers());
        if timers.len() > slots.len() {
            batch.misfits += 1;
            return;
        }
        for (index, slot) in slots.enumerate() {
            match timers.get(index) {
                Some((_, timer)) => batch.fill(slot, timer),
                None => (batch.elapsed[slot], batch.due_at[slot]) = (0.0, IDLE),
            }
        }
        entry.is_batched = true;
    }
}

impl<T: Copy + Eq + Hash, C: Callback> Timers<T, C> {
    #[inline]
    pub(super) fn unbatch(&self, table: &mut TimerTable<T, C>, place: usize) {
        if table.entries.get_mut(place).is_some_and(|entry| std::mem::take(&mut entry.is_batched)) {
            self.vacate_slots(table, place);
        }
    }

    #[inline(never)]
    fn vacate_slots(&self, TimerTable { entries, batch, .. }: &mut TimerTable<T, C>, place: usize) {
        let BatchedCall { rules, slot: called, elapsed, left } = &self.batched_call;
        for (index, slot) in batch.slots_of(place).enumerate() {
            match (entries[place].running_timers().get(index), rules.get()) {
                (Some((name, timer)), Some(rules)) if self.turn.get() == IN_BATCH && called.get() == slot => {
                    // It gets the state that it would have had in this call.
                    timer.elapsed.set(elapsed.get());
                    timer.begin_call(rules);
                    self.turn.set(place);
                    self.next.set(index + 1);
                    left.replace(Some((*name, timer.clone())));
                }
                (Some((_, timer)), _) if batch.due_at[slot] != VACANT => timer.elapsed.set(batch.elapsed[slot]),
                _ => {}
            }
            (batch.due_at[slot], batch.slots[slot].call) = (VACANT, None);
        }
    }

    /// Has the next frame give out the slots anew, once the targets that do not fit have cost more than that does.
    #[inline]
    pub(super) fn renew_batch(&self) {
        let table = &mut *self.table.borrow_mut();
        if table.batch.misfits > 2 * table.entries.len() {
            (0..table.entries.len()).for_each(|place| self.unbatch(table, place));
            table.batch.retain(&|_| false);
            table.batch.misfits = 0;
        }
    }

    /// Gives the timers from `place` on their turns, for as long as they are in the batch. Gives the next one's place and index.
    #[inline]
    pub(super) fn run_batch(&self, host: impl SchedulerHost<T, C>, place: usize, dt: f32) -> (usize, usize) {
        let mut slot = self.table.borrow().batch.first_of(place);
        while host.has_plain_time() && dt.is_sign_positive() && dt.is_finite() {
            let Some(first) = self.table.borrow_mut().batch.next_call(&mut slot, dt) else { break };
            slot = self.call_from_batch(host, slot, first, dt);
        }
        let table = &mut *self.table.borrow_mut();
        let place = table.batch.place_of(slot);
        self.unbatch(table, place);
        (place, slot - table.batch.first_of(place))
    }

    /// Makes the call of `slot` and those that follow it. Gives the slot from which the frame goes on.
    #[inline(never)]
    fn call_from_batch(
        &self,
        host: impl SchedulerHost<T, C>,
        mut slot: usize,
        first: (C::Call, f32, f32),
        dt: f32,
    ) -> usize {
        let (batched, _calling) = (&self.batched_call, Calling(self));
        batched.rules.set(Some(host.rules()));
        self.turn.set(IN_BATCH);
        let mut next = Some(first);
        while let Some((call, seconds, elapsed)) = next {
            batched.slot.set(slot);
            batched.elapsed.set(elapsed);
            host.call(&call, seconds);
            drop(call);
            if self.turn.get() != IN_BATCH {
                return self.finish_turn(host, seconds, dt);
            }
            slot += 1;
            next = if host.has_plain_time() { self.table.borrow_mut().batch.next_call(&mut slot, dt) } else { None };
        }
        self.turn.set(NOWHERE);
        slot
    }

    /// Goes on with an entry that its own call has taken out of the batch. Gives the first slot after it.
    #[inline(never)]
    fn finish_turn(&self, host: impl SchedulerHost<T, C>, interval: f32, dt: f32) -> usize {
        let (target, place) = (self.in_turn().target, self.turn.get());
        if let Some((name, timer)) = self.batched_call.left.take() {
            let is_used_up = timer.repeat_calls(host, target, interval, true, || self.is_turn_paused(host, dt));
            if let Some(index) = self.after_calls(host, (name, timer), is_used_up, dt) {
                self.go_on(host, TimerTurn(self), index, dt);
            }
        }
        self.table.borrow().batch.first_of(place + 1)
    }
}
