//! A batch of timers, with a slot for each place in the order of targets. While a target's only timer waits, its clock lies
//! in its slot, beside its neighbours', where vector instructions advance it. A timer that repeats without end has its call
//! there too, since a call changes nothing but its clock. Whatever changes a target's timers first takes the target out of the
//! batch.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use super::{NOWHERE, Named, TimerEntry, TimerTable, TimerTurn, Timers};
use crate::core::scheduler::timer::{REPEAT_FOREVER, still_waits};
use crate::core::scheduler::{Callback, Pause, Rules, SchedulerHost};
use crate::model::shrink_if_sparse;

const WIDTH: usize = 16;
/// As the time at which a slot is due: one that no step stays below, and one that every step does.
const VACANT: f32 = f32::NEG_INFINITY;
const IDLE: f32 = f32::INFINITY;

pub struct TimerBatch<C: Callback> {
    elapsed: Vec<f32>,
    due_at: Vec<f32>,
    calls: Vec<Option<C::Call>>,
}

/// The call from the batch that is in progress.
pub struct BatchedCall<C: Callback> {
    /// Its time and the rules.
    frame: Cell<Option<(f32, Rules)>>,
    /// Its timer, once that has left the batch.
    left: RefCell<Option<Named<C>>>,
}

impl<C: Callback> BatchedCall<C> {
    pub fn new() -> Self {
        Self { frame: Cell::new(None), left: RefCell::new(None) }
    }
}

/// Ends a run of calls from the batch, also when game code throws out of one.
struct Calling<'a, T: Copy + Eq + Hash, C: Callback>(&'a Timers<T, C>);

impl<T: Copy + Eq + Hash, C: Callback> Drop for Calling<'_, T, C> {
    fn drop(&mut self) {
        if self.0.batched_call.frame.get().is_some() {
            self.0.unbatch(&mut self.0.table.borrow_mut(), self.0.turn.get());
        }
        self.0.batched_call.frame.set(None);
        let _turn = self.0.is_running().then(|| TimerTurn(self.0));
        drop(self.0.batched_call.left.take());
    }
}

impl<C: Callback> TimerBatch<C> {
    pub fn new() -> Self {
        Self { elapsed: Vec::new(), due_at: Vec::new(), calls: Vec::new() }
    }

    pub fn retain(&mut self, keeps: impl Fn(usize) -> bool) {
        fn retain<T>(column: &mut Vec<T>, keeps: impl Fn(usize) -> bool) {
            let mut places = 0..;
            column.retain(|_| places.next().is_some_and(&keeps));
            shrink_if_sparse!(*column);
        }
        retain(&mut self.elapsed, &keeps);
        retain(&mut self.due_at, &keeps);
        retain(&mut self.calls, &keeps);
    }

    /// Advances the slots from `place` on, and gives the first that is not waiting.
    #[inline]
    fn advance(&mut self, mut place: usize, dt: f32) -> usize {
        let (elapsed, due_at) = (self.elapsed.as_mut_slice(), self.due_at.as_slice());
        let range = |place| place..place + WIDTH;
        while let (Some(elapsed), Some(due_at)) = (elapsed.get_mut(range(place)), due_at.get(range(place))) {
            // Stopping early would take a branch for each slot.
            if !(0..WIDTH).fold(true, |all, at| all & still_waits(elapsed[at], dt, due_at[at])) {
                break;
            }
            elapsed.iter_mut().for_each(|elapsed| *elapsed += dt);
            place += WIDTH;
        }
        while place < elapsed.len() && still_waits(elapsed[place], dt, due_at[place]) {
            elapsed[place] += dt;
            place += 1;
        }
        place
    }

    /// The seconds that a slot's timer is called with, and its clock during that call.
    #[inline]
    fn times_of_call(&self, place: usize, dt: f32) -> (f32, f32) {
        let due_at = self.due_at[place];
        if due_at == VACANT { (dt, dt) } else { (due_at, self.elapsed[place] + dt) }
    }

    /// A slot's call and its seconds, if it is due exactly once in this frame.
    #[inline]
    fn due_call(&self, place: usize, dt: f32) -> Option<(&C::Call, f32)> {
        let call = self.calls.get(place)?.as_ref()?;
        let (seconds, elapsed) = self.times_of_call(place, dt);
        (self.due_at[place] == VACANT || elapsed >= seconds && elapsed - seconds < seconds).then_some((call, seconds))
    }
}

impl<T, C: Callback> TimerEntry<T, C> {
    /// None if no time passes for it.
    fn running_timers(&self) -> Option<&[Named<C>]> {
        Some(&*self.timers).filter(|timers| !timers.is_empty() && self.pause == Pause::Running)
    }
}

impl<T: Copy, C: Callback> TimerTable<T, C> {
    /// Puts an entry that has had its turn in the batch, if it fits. The entries before it have been offered.
    #[inline]
    pub(super) fn offer_to_batch(&mut self, place: usize) {
        let (mut elapsed, mut due_at, mut call) = (0.0, VACANT, None);
        match self.entries[place].running_timers() {
            None => due_at = IDLE,
            Some([(_, timer)]) if timer.elapsed.get().is_sign_positive() => {
                if let Some(time) = timer.due_at() {
                    (elapsed, due_at) = (timer.elapsed.get(), time);
                }
                let is_steady = !timer.is_delayed.get() && (due_at != VACANT || timer.elapsed.get() == 0.0);
                if is_steady && timer.timing.get().repeat == REPEAT_FOREVER {
                    call = Some(timer.callback.call());
                }
            }
            Some(_) => {}
        }
        let batch = &mut self.batch;
        if place == batch.calls.len() {
            batch.elapsed.push(elapsed);
            batch.due_at.push(due_at);
            batch.calls.push(call);
        } else {
            (batch.elapsed[place], batch.due_at[place], batch.calls[place]) = (elapsed, due_at, call);
        }
    }
}

impl<T: Copy + Eq + Hash, C: Callback> Timers<T, C> {
    #[inline]
    pub(super) fn unbatch(&self, TimerTable { entries, batch, .. }: &mut TimerTable<T, C>, place: usize) {
        let Some(&due_at) = batch.due_at.get(place) else { return };
        let had_call = batch.calls[place].take().is_some();
        let in_call = self.batched_call.frame.get().filter(|_| had_call && self.turn.get() == place);
        let in_call = in_call.map(|(dt, rules)| (batch.times_of_call(place, dt).1, rules));
        batch.due_at[place] = VACANT;
        let Some([(name, timer)]) = entries[place].running_timers() else { return };
        if let Some((elapsed, rules)) = in_call {
            // It gets the state that it would have had in this call.
            timer.elapsed.set(elapsed);
            timer.begin_call(rules);
            self.next.set(1);
            self.batched_call.left.replace(Some((*name, timer.clone())));
        } else if due_at != VACANT {
            timer.elapsed.set(batch.elapsed[place]);
        }
    }

    /// Gives the places from `place` on their turns, for as long as they are in the batch. Gives the next.
    #[inline]
    pub(super) fn run_batch(&self, host: impl SchedulerHost<T, C>, mut place: usize, dt: f32) -> usize {
        loop {
            let mut table = self.table.borrow_mut();
            let is_plain = host.has_plain_time() && dt.is_sign_positive() && dt.is_finite();
            if is_plain && table.batch.due_at.get(place) != Some(&VACANT) {
                place = table.batch.advance(place, dt);
            }
            if !is_plain || table.batch.due_call(place, dt).is_none() {
                self.unbatch(&mut table, place);
                return place;
            }
            drop(table);
            place = self.call_from_batch(host, place, dt);
        }
    }

    #[inline(never)]
    fn call_from_batch(&self, host: impl SchedulerHost<T, C>, mut place: usize, dt: f32) -> usize {
        let (BatchedCall { frame, left }, _calling) = (&self.batched_call, Calling(self));
        frame.set(Some((dt, host.rules())));
        let call_at =
            |place| self.table.borrow().batch.due_call(place, dt).map(|(call, seconds)| (call.clone(), seconds));
        let mut interval = dt;
        while let Some((call, seconds)) = call_at(place) {
            self.turn.set(place);
            host.call(&call, seconds);
            (interval, place) = (seconds, place + 1);
            if left.borrow().is_some() {
                break;
            }
            let elapsed = &mut self.table.borrow_mut().batch.elapsed[place - 1];
            *elapsed = *elapsed + dt - seconds;
            if !host.has_plain_time() {
                break;
            }
        }
        frame.set(None);
        let Some((name, timer)) = left.take() else {
            self.turn.set(NOWHERE);
            return place;
        };
        let target = self.in_turn().target;
        let is_used_up = timer.repeat_calls(host, target, interval, true, || self.is_turn_paused(host, dt));
        if let Some(index) = self.after_calls(host, (name, timer), is_used_up, dt) {
            self.go_on(host, TimerTurn(self), index, dt);
        }
        place
    }
}
