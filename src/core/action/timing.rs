//! The base protocol, and the actions that only take time.

use super::{ActionClass, Host, This, class, lifetime};
use crate::model::{Corrections, Kind, Patched, Recipe};

/// 3.17.2's least duration and first tick.
const EPSILON: f32 = 0.000_001;
/// A shorter action is a list of instants, to which most 3.x releases give a moment.
pub(super) const LEAST_TIME: f32 = 0.0001;

/// An interval's clock as plain numbers, so that a shortcut which keeps a copy does the same arithmetic.
#[derive(Clone, Copy)]
pub struct Clock {
    pub elapsed: f32,
    pub duration: f32,
}

impl Clock {
    #[inline]
    pub fn after(self, dt: f32) -> Self {
        Self { elapsed: self.elapsed + dt, ..self }
    }

    #[inline]
    pub fn unclamped_fraction(self) -> f32 {
        self.elapsed / self.duration
    }

    /// Clamps as `max(0, min(1, x))` does in C++: the NaN of a zero-length action becomes 1.
    #[inline]
    pub fn fraction(self) -> f32 {
        let t = self.unclamped_fraction();
        let t = if t < 1.0 { t } else { 1.0 };
        if 0.0 < t { t } else { 0.0 }
    }

    #[inline]
    pub fn has_run_out(self) -> bool {
        self.elapsed >= self.duration
    }

    /// Whether no release of the engine takes it to have run out. Some do so a little early.
    #[inline]
    pub fn is_midway(self) -> bool {
        self.after(f32::EPSILON).elapsed < self.duration
    }
}

/// Runs the game's own version of a base class's function, in place of the one here.
#[cold]
fn call_patched<H: Host>(this: This<H>, function: Patched, target: Option<H::Node>, seconds: f32) {
    this.check_target();
    this.host.call_patched(function, this.id, target, seconds);
}

class!(Action: Action {
    fn init<H: Host>(_: This<H>, _: &Recipe<H>) -> bool {
        true
    }

    #[inline]
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        let base = this.host.base(this.id);
        let earlier = base.original_target.get();
        if this.host.profile().patched_action_start {
            call_patched(this, Patched::ActionStart, target, 0.0);
        } else {
            base.original_target.set(target);
            base.target.set(target);
        }
        if let Some(node) = earlier.filter(|_| earlier != target && this.kind().is_container()) {
            // Its children point at that node until their own turn comes.
            lifetime::watch(this, node);
        }
    }

    #[inline]
    fn stop<H: Host>(this: This<H>) {
        if this.host.profile().patched_action_stop {
            return call_patched(this, Patched::ActionStop, None, 0.0);
        }
        this.host.base(this.id).target.set(None);
    }

    fn step<H: Host>(_: This<H>, _: f32) {}

    fn update<H: Host>(_: This<H>, _: f32) {}

    fn is_done<H: Host>(_: This<H>) -> bool {
        true
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.host.create(&this.recipe(this.kind()))
    }
});

class!(Interval: Action {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        Self::set_duration(this, recipe.duration);
        true
    }

    #[inline]
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        if this.host.profile().patched_interval_start {
            return call_patched(this, Patched::IntervalStart, target, 0.0);
        }
        Action::start(this, target);
        Self::rewind(this);
    }

    #[inline]
    fn step<H: Host>(this: This<H>, dt: f32) {
        Self::step_with(this, dt, This::update);
    }

    #[inline]
    fn is_done<H: Host>(this: This<H>) -> bool {
        if this.host.profile().patched_interval_is_done {
            return this.host.call_patched(Patched::IntervalIsDone, this.id, None, 0.0);
        }
        Self::has_ended(this)
    }
});

impl Interval {
    /// The engine's own `isDone`.
    #[inline]
    pub(super) fn has_ended<H: Host>(this: This<H>) -> bool {
        if !this.host.profile().done_by_clock {
            return this.host.clock(this.id).done.get();
        }
        let lead = if this.host.profile().done_early { f32::EPSILON } else { 0.0 };
        this.clock().after(lead).has_run_out()
    }

    #[inline(always)]
    pub(super) fn step_with<H: Host>(this: This<H>, dt: f32, update: impl FnOnce(This<H>, f32)) {
        if this.host.profile().patched_interval_step {
            return call_patched(this, Patched::IntervalStep, None, dt);
        }
        let clock = this.host.clock(this.id);
        let elapsed = if clock.first_tick.get() {
            clock.first_tick.set(false);
            this.host.runtime().hints.note_part_change();
            if this.host.profile().epsilon_timing { EPSILON } else { 0.0 }
        } else {
            this.clock().after(dt).elapsed
        };
        clock.elapsed.set(elapsed);
        let t = if this.is_endless() { Self::endless_time(this, elapsed) } else { Self::fraction(this) };
        if !this.host.script_updates(this.id, this.id, t) {
            update(this, t);
            Self::set_done(this, this.clock().has_run_out());
        }
    }

    pub(super) fn set_duration<H: Host>(this: This<H>, seconds: f32) {
        let is_zero = (seconds < 0.0 || seconds.is_nan())
            && this.host.applies(Corrections::EXTREMES, None, "kept a negative or NaN duration, and not arrived");
        let seconds = if is_zero { 0.0 } else { seconds };
        let profile = this.host.profile();
        if profile.patched_interval_init {
            return call_patched(this, Patched::IntervalInit, None, seconds);
        }
        this.host.duration(this.id).set(match seconds {
            _ if seconds > EPSILON => seconds,
            _ if profile.epsilon_timing && seconds.abs() <= EPSILON => EPSILON,
            _ if profile.tiny_durations_last_epsilon && seconds <= f32::EPSILON => f32::EPSILON,
            0.0 if profile.zero_durations_last_epsilon => f32::EPSILON,
            _ => seconds,
        });
        Self::rewind(this);
    }

    /// The time that the `update` of an endless action gets.
    #[cold]
    pub(super) fn endless_time<H: Host>(this: This<H>, seconds: f32) -> f32 {
        this.applies(Corrections::NESTED_FOREVER, "passed over a RepeatForever inside another action");
        seconds
    }

    /// The time that `update` gets.
    #[inline]
    fn fraction<H: Host>(this: This<H>) -> f32 {
        let clock = this.clock();
        let is_raised = this.host.profile().step_divides_by_at_least_epsilon && clock.duration < f32::EPSILON;
        Clock { duration: if is_raised { f32::EPSILON } else { clock.duration }, ..clock }.fraction()
    }

    /// In a release without the flag, a subclass's field lies in its place.
    #[inline]
    pub(super) fn set_done<H: Host>(this: This<H>, is_done: bool) {
        if !this.host.profile().done_by_clock {
            this.host.clock(this.id).done.set(is_done);
        }
    }

    #[inline]
    fn rewind<H: Host>(this: This<H>) {
        let clock = this.host.clock(this.id);
        clock.elapsed.set(0.0);
        clock.first_tick.set(true);
        Self::set_done(this, false);
    }
}

class!(Instant: Action {
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Action::start(this, target);
        Self::set_has_run(this, false);
    }

    fn step<H: Host>(this: This<H>, dt: f32) {
        if this.host.profile().patched_instant_step {
            return call_patched(this, Patched::InstantStep, None, dt);
        }
        this.update_child(this, 1.0);
    }

    fn update<H: Host>(this: This<H>, _: f32) {
        Self::set_has_run(this, true);
    }

    fn is_done<H: Host>(this: This<H>) -> bool {
        this.host.profile().instants_are_always_done || Self::has_run(this)
    }
});

impl Instant {
    /// Whether it has run since it was started. Without a flag, it has if it ran last or has been stopped.
    pub fn has_run<H: Host>(this: This<H>) -> bool {
        if !this.host.profile().instants_are_always_done {
            return this.host.instant_done(this.id).get();
        }
        let base = this.host.base(this.id);
        let is_stopped = base.target.get().is_none() && base.original_target.get().is_some();
        is_stopped || this.host.runtime().last_instant.get() == Some(this.id)
    }

    /// Whether an update of a container is left out, because it would only run its instants a second time.
    #[inline]
    pub(super) fn spares_all_in<H: Host>(container: This<H>, kind: Kind) -> bool {
        #[cold]
        fn have_run<H: Host>(container: This<H>, kind: Kind) -> bool {
            let parts =
                container.children(kind).iter().rev().filter_map(|link| Some(This::new(container.host, link.get()?)));
            // Without a flag, only the last to run is known.
            let known = if container.host.profile().instants_are_always_done { 1 } else { 2 };
            let mut instants = parts.filter(|part| part.kind().is_instant()).take(known).peekable();
            instants.peek().is_some() && instants.all(Instant::has_run)
        }
        // Exact laps need it, and so does an ease that overshoots.
        let corrections = [Corrections::EXTREMES, Corrections::REPEAT_LAPS, Corrections::BACKWARD_TIME];
        container.duration() < LEAST_TIME
            && have_run(container, kind)
            && corrections.into_iter().any(|it| container.applies(it, "run an instant a second time"))
    }

    fn set_has_run<H: Host>(this: This<H>, has_run: bool) {
        let last = &this.host.runtime().last_instant;
        if !this.host.profile().instants_are_always_done {
            this.host.instant_done(this.id).set(has_run);
        } else if has_run || last.get() == Some(this.id) {
            last.set(has_run.then_some(this.id));
        }
    }
}

class!(Padding: Action {
    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::copy(this)
    }
});

class!(DelayTime: Interval {
    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::DelayTime).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::copy(this)
    }
});
