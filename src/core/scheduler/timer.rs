//! One timer's arithmetic.

use std::cell::Cell;

use super::{Callback, Listed, Rules, SchedulerHost};
use crate::model::{MAX_PER_FRAME, Misuse};

pub const REPEAT_FOREVER: u32 = u32::MAX - 1;
/// The elapsed time of a timer that has not had its first update, which only starts it.
const UNSTARTED: f32 = -1.0;
pub const CALLED_PAUSED: &str = "called a timer whose target is paused";

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Timing {
    /// Zero or less is every frame.
    pub interval: f32,
    /// The number of calls after the first.
    pub repeat: u32,
    pub delay: f32,
}

#[inline]
pub fn still_waits(elapsed: f32, dt: f32, due_at: f32) -> bool {
    elapsed + dt < due_at
}

pub struct Timer<C: Callback> {
    pub elapsed: Cell<f32>,
    pub timing: Cell<Timing>,
    calls: Cell<u32>,
    pub is_delayed: Cell<bool>,
    was_set_again: Cell<bool>,
    pub is_removed: Cell<bool>,
    born: f32,
    pub callback: C,
}

impl<C: Callback> Timer<C> {
    pub fn new(callback: C, timing: Timing, born: f32) -> Self {
        Self {
            born,
            elapsed: Cell::new(UNSTARTED),
            timing: Cell::new(timing),
            calls: Cell::new(0),
            is_delayed: Cell::new(timing.delay > 0.0),
            was_set_again: Cell::new(false),
            is_removed: Cell::new(false),
            callback,
        }
    }

    /// Scheduling under a name that is in use changes the timing, and keeps the callback.
    pub fn set_again(&self, rules: Rules, timing: Timing) {
        if rules.timers_keep_their_time {
            return self.timing.set(Timing { interval: timing.interval, ..self.timing.get() });
        }
        self.elapsed.set(UNSTARTED);
        self.timing.set(timing);
        self.calls.set(0);
        self.is_delayed.set(timing.delay > 0.0);
        self.was_set_again.set(true);
    }

    pub fn listed<T>(&self, target: Option<T>, name: Option<C::Name>, is_paused: bool) -> Listed<T, C> {
        Listed { target, call: self.callback.call(), name, timing: Some(self.timing.get()), is_paused, born: self.born }
    }

    pub fn is_exhausted(&self) -> bool {
        let repeat = self.timing.get().repeat;
        repeat != REPEAT_FOREVER && self.calls.get() > repeat
    }

    /// Lets time pass. True if `make_calls` may have one to make.
    #[inline]
    pub fn advance(&self, dt: f32) -> bool {
        if self.elapsed.get() == UNSTARTED {
            self.elapsed.set(0.0);
            self.calls.set(0);
            return false;
        }
        let is_due = self.is_due_after(dt);
        self.elapsed.set(self.elapsed.get() + dt);
        is_due
    }

    /// What `advance` would give.
    #[inline]
    pub fn is_due_after(&self, dt: f32) -> bool {
        self.elapsed.get() != UNSTARTED
            && !self.due_at().is_some_and(|due_at| still_waits(self.elapsed.get(), dt, due_at))
    }

    /// The elapsed time at which it is next due. None if it is due in every frame.
    #[inline]
    pub fn due_at(&self) -> Option<f32> {
        let Timing { interval, delay, .. } = self.timing.get();
        if self.is_delayed.get() { Some(delay) } else { (interval > 0.0).then_some(interval) }
    }

    /// Calls back once for the delay and once for each interval that has passed. True if the timer is then used up.
    #[inline]
    pub fn make_calls<T: Copy>(
        &self,
        host: impl SchedulerHost<T, C>,
        target: Option<T>,
        is_paused: impl Fn() -> bool,
    ) -> bool {
        let was_delayed = self.is_delayed.get();
        if was_delayed {
            if !self.trigger(host, target, self.timing.get().delay) {
                return false;
            }
            self.elapsed.set(self.elapsed.get() - self.timing.get().delay);
            self.is_delayed.set(false);
            if self.is_exhausted() {
                return true;
            }
        }

        let is_each_frame = self.timing.get().interval <= 0.0;
        let interval = Some(self.timing.get().interval).filter(|&it| it > 0.0).unwrap_or(self.elapsed.get());
        if was_delayed && self.is_due(host, target, interval) {
            let is_twice = || is_each_frame && host.applies(target, "called a timer twice in the frame of its delay");
            if is_twice() || is_paused() && host.applies(target, CALLED_PAUSED) {
                return false;
            }
        }
        self.repeat_calls(host, target, interval, false, is_paused)
    }

    #[inline]
    fn is_due<T>(&self, host: impl SchedulerHost<T, C>, target: Option<T>, interval: f32) -> bool {
        let outlives_removal =
            || host.rules().unscheduling_lingers && !host.applies(target, "called a timer that was unscheduled");
        self.elapsed.get() >= interval && (!self.is_removed.get() || outlives_removal())
    }

    /// The calls for the intervals. With `has_called`, the first has just returned.
    #[inline]
    pub fn repeat_calls<T: Copy>(
        &self,
        host: impl SchedulerHost<T, C>,
        target: Option<T>,
        interval: f32,
        has_called: bool,
        is_paused: impl Fn() -> bool,
    ) -> bool {
        for call in 0..MAX_PER_FRAME {
            let goes_on = if has_called && call == 0 {
                self.end_call(host, target)
            } else {
                self.is_due(host, target, interval)
                    && !(call > 0 && is_paused() && host.applies(target, CALLED_PAUSED))
                    && self.trigger(host, target, interval)
            };
            if !goes_on {
                return false;
            }
            self.elapsed.set(self.elapsed.get() - interval);
            if self.is_exhausted() {
                return true;
            } else if self.elapsed.get() <= 0.0 {
                return false;
            }
        }
        self.elapsed.set(0.0);
        host.report_misuse(Misuse::TooManyCalls);
        false
    }

    #[inline]
    fn trigger<T>(&self, host: impl SchedulerHost<T, C>, target: Option<T>, dt: f32) -> bool {
        self.begin_call(host.rules());
        host.call(&self.callback.call(), dt);
        self.end_call(host, target)
    }

    #[inline]
    fn count_call(&self, rules: Rules, is_before: bool) {
        let counts_first = !rules.timers_keep_their_time || rules.is_corrected;
        self.calls.set(self.calls.get().wrapping_add((counts_first == is_before).into()));
    }

    #[inline]
    pub fn begin_call(&self, rules: Rules) {
        self.count_call(rules, true);
        self.was_set_again.set(false);
    }

    /// False if the callback has set the timer again, and its new time counts from now. Uncorrected, the interval is
    /// taken from the mark of a timer that has not started, which stalls it for a second.
    #[inline]
    fn end_call<T>(&self, host: impl SchedulerHost<T, C>, target: Option<T>) -> bool {
        self.count_call(host.rules(), false);
        let starts_again = self.was_set_again.get()
            && !self.is_removed.get()
            && host.applies(target, "stalled a timer that its own callback has set again");
        if starts_again {
            self.elapsed.set(0.0);
        }
        !starts_again
    }
}
