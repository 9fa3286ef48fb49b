//! A *lane* for each place in the order of targets. While a target's only timer waits, its clock lies in its lane, beside
//! its neighbours', where vector instructions advance it. One that is due in every frame has its call there, since each
//! call leaves it as it was. Whatever changes a target's timers first takes it out of its lane.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use super::{Entry, NOWHERE, Named, Table, Timers, Turn};
use crate::core::scheduler::timer::{REPEAT_FOREVER, Timing};
use crate::core::scheduler::{Callback, Pause, Rules, SchedulerHost};
use crate::model::shrink_if_sparse;
use crate::sys::{CACHED_PLACES, PREFETCHES, address_of, prefetch};

const WIDTH: usize = 16;
/// As the time at which a lane is due: one that no step stays below, and one that every step does.
const VACANT: f32 = f32::NEG_INFINITY;
const IDLE: f32 = f32::INFINITY;

pub struct Lanes<C: Callback> {
    elapsed: Vec<f32>,
    due_at: Vec<f32>,
    calls: Vec<Option<C::Call>>,
    /// The waiting lanes that this frame is likely to find due, last first.
    coming: Vec<usize>,
}

/// The call from a lane that is in progress.
pub struct QuickCall<C: Callback> {
    /// Its time and the rules.
    frame: Cell<Option<(f32, Rules)>>,
    /// Its timer, once that has left its lane.
    left: RefCell<Option<Named<C>>>,
}

impl<C: Callback> QuickCall<C> {
    pub fn new() -> Self {
        Self { frame: Cell::new(None), left: RefCell::new(None) }
    }
}

/// Ends a run of quick calls, also when game code throws out of one.
struct Calling<'a, T: Copy + Eq + Hash, C: Callback>(&'a Timers<T, C>);

impl<T: Copy + Eq + Hash, C: Callback> Drop for Calling<'_, T, C> {
    fn drop(&mut self) {
        if self.0.quick_call.frame.get().is_some() {
            self.0.leave_lane(&mut self.0.table.borrow_mut(), self.0.turn.get());
        }
        self.0.quick_call.frame.set(None);
        let _turn = self.0.is_running().then_some(self.0).map(Turn);
        drop(self.0.quick_call.left.take());
    }
}

impl<C: Callback> Lanes<C> {
    pub fn new() -> Self {
        Self { elapsed: Vec::new(), due_at: Vec::new(), calls: Vec::new(), coming: Vec::new() }
    }

    pub fn begin_frame(&mut self, dt: f32) {
        self.coming.clear();
        if !PREFETCHES || self.elapsed.len() < CACHED_PLACES {
            return shrink_if_sparse!(self.coming);
        }
        let blocks = self.elapsed.chunks_exact(WIDTH).zip(self.due_at.chunks_exact(WIDTH));
        for (block, (elapsed, due_at)) in blocks.enumerate().rev() {
            let is_due = |at: usize| (elapsed[at] + dt >= due_at[at]) & (due_at[at] != VACANT);
            let mut due = (0..WIDTH).fold(0u32, |bits, at| bits | u32::from(is_due(at)) << at);
            while let Some(last) = due.checked_ilog2() {
                self.coming.push(block * WIDTH + last as usize);
                due ^= 1 << last;
            }
        }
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

    /// Advances the lanes from `place` on, and gives the first that is not waiting.
    #[inline(always)]
    fn advance(&mut self, mut place: usize, dt: f32) -> usize {
        let waits = |elapsed: &f32, due_at: &f32| elapsed + dt < *due_at;
        while let (Some(elapsed), Some(due_at)) = (self.elapsed.get_mut(place..), self.due_at.get(place..)) {
            let all_wait = |(elapsed, due_at): &(&mut [f32; WIDTH], &[f32; WIDTH])| {
                (0..WIDTH).fold(true, |all, at| all & waits(&elapsed[at], &due_at[at]))
            };
            let Some((block, _)) = elapsed.first_chunk_mut().zip(due_at.first_chunk()).filter(all_wait) else {
                let waiting = elapsed.iter_mut().zip(due_at).take_while(|(elapsed, due_at)| waits(elapsed, due_at));
                return place + waiting.map(|(elapsed, _)| *elapsed += dt).count();
            };
            block.iter_mut().for_each(|elapsed| *elapsed += dt);
            place += WIDTH;
        }
        place
    }
}

impl<T, C: Callback> Entry<T, C> {
    /// None if no time passes for it.
    fn running_timers(&self) -> Option<&[Named<C>]> {
        Some(&*self.timers).filter(|timers| !timers.is_empty() && self.pause == Pause::Running)
    }
}

impl<T: Copy, C: Callback> Table<T, C> {
    /// A timer reaches its target through three allocations, which are asked for one after another as its turn comes nearer.
    #[inline(always)]
    fn look_ahead(&mut self, host: impl SchedulerHost<T, C>, place: usize) -> Option<()> {
        self.lanes.coming.last().filter(|&&next| next <= place)?;
        self.lanes.coming.pop();
        let coming = |lead: usize| self.entries.get(*self.lanes.coming.iter().nth_back(lead)?);
        let farthest = coming(9)?;
        prefetch(farthest.timers.as_ptr().addr());
        host.prefetch_target(farthest.target?);
        prefetch(address_of(&*coming(6)?.timers.first()?.1));
        host.prefetch_call(&coming(3)?.timers.first()?.1.callback.call());
        Some(())
    }

    /// Puts an entry that has had its turn in its lane, if it fits. The entries before it have been offered.
    #[inline(always)]
    pub(super) fn offer_lane(&mut self, place: usize) {
        let (mut elapsed, mut due_at, mut call) = (0.0, VACANT, None);
        match self.entries[place].running_timers() {
            None => due_at = IDLE,
            Some([(_, timer)]) if timer.elapsed.get().is_sign_positive() => {
                let Timing { interval, repeat, delay } = timer.timing.get();
                if timer.is_delayed.get() || interval > 0.0 {
                    (elapsed, due_at) = (timer.elapsed.get(), if timer.is_delayed.get() { delay } else { interval });
                } else if repeat == REPEAT_FOREVER && timer.elapsed.get() == 0.0 {
                    call = Some(timer.callback.call());
                }
            }
            Some(_) => {}
        }
        let lanes = &mut self.lanes;
        if place == lanes.calls.len() {
            lanes.elapsed.push(elapsed);
            lanes.due_at.push(due_at);
            lanes.calls.push(call);
        } else {
            (lanes.elapsed[place], lanes.due_at[place], lanes.calls[place]) = (elapsed, due_at, call);
        }
    }
}

impl<T: Copy + Eq + Hash, C: Callback> Timers<T, C> {
    #[inline]
    pub(super) fn leave_lane(&self, Table { entries, lanes, .. }: &mut Table<T, C>, place: usize) {
        let Some(due_at) = lanes.due_at.get_mut(place) else { return };
        let (was_waiting, had_call) =
            (std::mem::replace(due_at, VACANT) != VACANT, lanes.calls[place].take().is_some());
        let Some([(name, timer)]) = entries[place].running_timers() else { return };
        if was_waiting {
            timer.elapsed.set(lanes.elapsed[place]);
        } else if let Some((dt, rules)) = self.quick_call.frame.get().filter(|_| had_call && self.turn.get() == place) {
            // It gets the state that it would have had in this call.
            timer.elapsed.set(dt);
            timer.begin_call(rules);
            self.next.set(1);
            self.quick_call.left.replace(Some((*name, timer.clone())));
        }
    }

    /// Gives the places from `place` on their turns, for as long as they are in their lanes. Gives the next.
    #[inline(always)]
    pub(super) fn run_lanes(&self, host: impl SchedulerHost<T, C>, mut place: usize, dt: f32) -> usize {
        loop {
            let mut table = self.table.borrow_mut();
            let is_plain = host.has_plain_time() && dt.is_sign_positive() && dt.is_finite();
            if is_plain && table.lanes.due_at.get(place) != Some(&VACANT) {
                place = table.lanes.advance(place, dt);
            }
            if !is_plain || table.lanes.calls.get(place).is_none_or(Option::is_none) {
                table.look_ahead(host, place);
                self.leave_lane(&mut table, place);
                return place;
            }
            drop(table);
            place = self.call_from_lanes(host, place, dt);
        }
    }

    #[inline(never)]
    fn call_from_lanes(&self, host: impl SchedulerHost<T, C>, mut place: usize, dt: f32) -> usize {
        let (QuickCall { frame, left }, _calling) = (&self.quick_call, Calling(self));
        frame.set(Some((dt, host.rules())));
        let call_at = |place: usize| self.table.borrow().lanes.calls.get(place)?.clone();
        while let Some(call) = call_at(place) {
            self.turn.set(place);
            host.call(&call, dt);
            place += 1;
            if left.borrow().is_some() || !host.has_plain_time() {
                break;
            }
        }
        frame.set(None);
        let Some((name, timer)) = left.take() else {
            self.turn.set(NOWHERE);
            return place;
        };
        let target = self.in_turn().target;
        let is_used_up = timer.repeat_calls(host, target, dt, true, || self.is_turn_paused(host, dt));
        if let Some(index) = self.after_calls(host, (name, timer), is_used_up, dt) {
            self.go_on(host, Turn(self), index, dt);
        }
        place
    }
}
