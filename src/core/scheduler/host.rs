//! What a Scheduler needs from its host.

use crate::model::{Corrections, Misuse, Profile};

/// A function of the game's. Dropping it runs game code too.
pub trait Callback {
    /// Stands for the callback until that is dropped, so that it can be called with nothing borrowed.
    type Call: Clone;
    type Name: Name;

    fn call(&self) -> Self::Call;
}

/// What tells a target's timers apart: a key or a selector. A timer's own lasts as long as its callback.
pub trait Name: Copy + PartialEq {
    /// The engine unschedules no timer whose key or selector is empty.
    fn is_empty(self) -> bool;
}

pub trait SchedulerHost<T, C: Callback>: Copy {
    fn rules(self) -> Rules;
    /// Its Scheduler's `now`.
    fn now(self) -> f32;
    fn report_misuse(self, misuse: Misuse);
    /// Whether `scheduling` is on. Ask where it would change a call or a value, with nothing borrowed: a yes is logged.
    fn applies(self, target: Option<T>, engine_would_have: &str) -> bool;
    fn call(self, call: &C::Call, dt: f32);

    /// Takes the functions that were posted, as a callback that runs the next of them, and their number.
    fn take_posted(self) -> Option<(C, usize)> {
        None
    }
    /// How often the posted functions have been removed, on any thread.
    fn posted_removals(self) -> u32 {
        0
    }

    /// The time that a target gets under the pauses and scales of its tree, or None if it is held.
    fn time_for(self, target: Option<T>, dt: f32) -> Option<f32>;
    /// False while `time_for` may change a target's time.
    fn has_plain_time(self) -> bool;
    /// `dt` is not yet scaled.
    fn update_began(self, dt: f32);
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub(super) is_corrected: bool,
    pub(super) timers_keep_their_time: bool,
    pub(super) unscheduling_lingers: bool,
    pub(super) new_updates_wait: bool,
    pub(super) clears_first_to_last: bool,
}

impl Rules {
    #[inline]
    pub fn new(profile: Profile, corrections: Corrections) -> Self {
        let Profile { timers_keep_their_time, unscheduling_lingers, new_updates_wait, .. } = profile;
        let is_corrected = corrections.contains(Corrections::SCHEDULING);
        let clears_first_to_last = profile.timers_clear_first_to_last;
        Self { is_corrected, timers_keep_their_time, unscheduling_lingers, new_updates_wait, clears_first_to_last }
    }
}
