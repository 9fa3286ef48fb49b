//! Repeat. The engine's drops and doubles laps, and shows the wrong time as one begins.

use super::timing::{Interval, LEAST_TIME};
use super::{ActionClass, Host, This, class, first_lap, laps, lifetime, reverse_to_start};
use crate::model::{Corrections, Kind, MAX_PER_FRAME, Misuse, Recipe, Scoped};

impl Repeat {
    fn update_inner<H: Host>(this: This<H>, t: f32) {
        this.with_inner(Kind::Repeat, |inner| this.update_child(inner, t));
    }

    /// One lap as a fraction of the whole.
    fn lap<H: Host>(this: This<H>) -> f32 {
        let (seconds, times) = (Self::lap_seconds(this), this.host.repeat(this.id).times.get() as f32);
        let lap = seconds / this.duration();
        // The game has called `setDuration`, on the Repeat or on its action.
        let is_off = seconds >= LEAST_TIME && times > 0.0 && (lap * times - 1.0).abs() > 0.001;
        if is_off && Self::applies(this, "ended a Repeat's laps by its action's duration, not its own") {
            1.0 / times
        } else {
            lap
        }
    }

    fn lap_seconds<H: Host>(this: This<H>) -> f32 {
        this.host.repeat_inner(this.id).get().map_or(f32::NAN, |inner| this.host.duration(inner).get())
    }

    fn finish_lap<H: Host>(this: This<H>) {
        Self::update_inner(this, 1.0);
        let total = &this.host.repeat(this.id).total;
        total.set(total.get().wrapping_add(1));
        laps::note_end(this);
    }

    fn laps_left<H: Host>(this: This<H>) -> u32 {
        let state = this.host.repeat(this.id);
        state.times.get().saturating_sub(state.total.get())
    }

    fn has_laps_left<H: Host>(this: This<H>) -> bool {
        Self::laps_left(this) > 0
    }

    fn set_lap_end<H: Host>(this: This<H>) {
        let state = this.host.repeat(this.id);
        state.lap_end.set(Self::lap(this) * state.total.get().wrapping_add(1) as f32);
    }

    /// Going back under a ReverseTime needs exact laps too.
    fn correction<H: Host>(this: This<H>) -> Corrections {
        let is_for_rewinding = this.host.runtime().is_rewinding.get() && !this.host.corrects(Corrections::REPEAT_LAPS);
        if is_for_rewinding { Corrections::BACKWARD_TIME } else { Corrections::REPEAT_LAPS }
    }

    fn applies<H: Host>(this: This<H>, engine_would_have: &str) -> bool {
        this.applies(Self::correction(this), engine_would_have)
    }

    /// The engine starts and stops one lap after the last. Whether that is left out.
    fn skips_extra_lap<H: Host>(this: This<H>) -> bool {
        // A ReverseTime needs the state that the last lap has left.
        let is_seen = |inner| this.host.runtime().is_rewinding.get() || laps::start_is_seen(inner);
        !Self::has_laps_left(this)
            && this.with_inner(Kind::Repeat, is_seen) == Some(true)
            && Self::applies(this, "started or stopped a Repeat's action once more than it has laps")
    }

    /// Counts a lap, if the limit allows another. Nested Repeats share the count, since their laps multiply.
    fn may_go_on<H: Host>(this: This<H>) -> bool {
        let runtime = this.host.runtime();
        let laps = runtime.laps.get().unwrap_or(0).saturating_add(1);
        runtime.laps.set(Some(laps));
        if laps > MAX_PER_FRAME {
            this.host.report(Self::NAME, Misuse::TooManyLaps);
        }
        laps <= MAX_PER_FRAME && !runtime.nesting.has_overflowed()
    }

    fn update_laps<H: Host>(this: This<H>, t: f32) {
        let state = this.host.repeat(this.id);
        let has_reached_lap_end = || t >= state.lap_end.get();
        let keeps_laps =
            |beyond| t >= 1.0 && Self::laps_left(this) > beyond && Self::applies(this, "dropped a Repeat's last lap");
        if !has_reached_lap_end() && !keeps_laps(0) {
            return Self::update_within_lap(this, t, (t * state.times.get() as f32) % 1.0, false);
        }
        let (level, ends_twice) = (this.level(), this.host.profile().repeat_ends_its_last_lap_twice);
        let has_lap_ended = || if ends_twice { t > state.lap_end.get() } else { has_reached_lap_end() };
        // At the very end one more lap is finished below.
        let ends_last_lap = if ends_twice { t >= 1.0 } else { (t - 1.0).abs() < f32::EPSILON };
        let mut is_stopped = false;
        while Self::has_laps_left(this)
            && (has_lap_ended() || keeps_laps(ends_last_lap.into()))
            && Self::may_go_on(this)
        {
            Self::finish_lap(this);
            if this.skips_rest(level) {
                return;
            }
            if state.total.get() == 1 && this.host.runtime().is_rewinding.get() {
                first_lap::remember(this);
            }
            this.with_inner(Kind::Repeat, This::stop);
            is_stopped = Self::skips_extra_lap(this);
            if !is_stopped {
                this.start_inner(Kind::Repeat);
            }
            match this.host.profile().repeat_adds_up_its_laps {
                true => state.lap_end.set(state.lap_end.get() + Self::lap(this)),
                false => Self::set_lap_end(this),
            }
        }
        let has_last_lap = ends_last_lap && Self::has_laps_left(this);
        if has_last_lap && ends_twice {
            state.total.set(state.total.get() + 1);
            laps::note_end(this);
        } else if has_last_lap && Self::may_go_on(this) {
            Self::finish_lap(this);
        }
        if state.inner_is_instant.get() || is_stopped {
        } else if Self::is_done(this) {
            if ends_twice && (has_last_lap || !Self::applies(this, "run one lap of a Repeat too many")) {
                Self::update_inner(this, 1.0);
            }
            this.with_inner(Kind::Repeat, This::stop);
        } else {
            Self::update_within_lap(this, t, t - (state.lap_end.get() - Self::lap(this)), true);
        }
    }

    /// Updates a lap that goes on. `by_engine` is the time in it that the engine has worked out.
    #[inline]
    fn update_within_lap<H: Host>(this: This<H>, t: f32, by_engine: f32, has_just_started: bool) {
        let state = this.host.repeat(this.id);
        let into_lap = t * state.times.get() as f32 - state.total.get() as f32;
        let is_plain = !state.inner_is_instant.get() && this.duration() >= LEAST_TIME && Self::has_laps_left(this);
        let time = if is_plain && into_lap == by_engine || !this.host.corrects(Self::correction(this)) {
            Some(by_engine)
        } else {
            Self::corrected_time(this, into_lap, by_engine, has_just_started)
        };
        if let Some(time) = time {
            Self::update_inner(this, time);
        }
    }

    /// None if the lap is not to be updated.
    #[inline(never)]
    fn corrected_time<H: Host>(this: This<H>, into_lap: f32, by_engine: f32, has_just_started: bool) -> Option<f32> {
        let state = this.host.repeat(this.id);
        // Without their flag, nothing keeps the instants in a Spawn from running at each update.
        let is_instant = state.inner_is_instant.get()
            || this.host.profile().instants_are_always_done && Self::lap_seconds(this) < LEAST_TIME;
        if is_instant || !Self::has_laps_left(this) {
            Self::applies(this, "run one lap of a Repeat too many");
            return None;
        }
        // An ease may turn time back, but a finished lap stays finished. Rounding up to 1 would end the lap twice.
        let time = (if state.total.get() > 0 { into_lap.max(0.0) } else { into_lap }).min(1.0 - f32::EPSILON / 2.0);
        let is_the_same = |inner| has_just_started && laps::is_the_same_at(inner, [time, by_engine]);
        if time == by_engine || this.with_inner(Kind::Repeat, is_the_same) != Some(false) {
            return Some(by_engine);
        }
        Self::applies(this, "shown the wrong time in a lap of a Repeat");
        Some(time)
    }

    /// Under a ReverseTime: takes the node back through each finished lap that lies after `t`.
    #[cold]
    fn undo_laps<H: Host>(this: This<H>, t: f32) {
        let (host, state) = (this.host, this.host.repeat(this.id));
        let is_after_t = || state.total.get() > 0 && t < 1.0 && t < Self::lap(this) * state.total.get() as f32;
        let _silent = Scoped::new(&host.runtime().is_replaying, true);
        while is_after_t() && !state.inner_is_instant.get() && Self::may_go_on(this) {
            this.applies(Corrections::BACKWARD_TIME, "not gone back through the laps of a Repeat");
            if Self::has_laps_left(this) {
                Self::update_inner(this, 0.0);
                this.with_inner(Kind::Repeat, This::stop);
            }
            state.total.set(state.total.get().saturating_sub(1));
            Self::set_lap_end(this);
            let first = if state.total.get() == 0 { first_lap::reverse(this) } else { None };
            let latest = || this.with_inner(Kind::Repeat, |inner| reverse_to_start(host, inner.id))?.ok();
            if let Some(back) = first.or_else(latest) {
                This::descend(
                    host,
                    back,
                    || {},
                    |back| {
                        lifetime::start_unsupervised(back, back.kind(), this.target());
                        back.update(1.0);
                        back.stop();
                    },
                );
            }
            this.start_inner(Kind::Repeat);
            Self::update_inner(this, 1.0);
        }
    }

    fn around<H: Host>(this: This<H>, inner: Option<H::Action>) -> Option<H::Action> {
        Recipe::new(Kind::Repeat).around(inner).counting(this.host.repeat(this.id).times.get() as i32).create(this.host)
    }
}

class!(Repeat: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let Some(inner) = this.adopt(Kind::Repeat, recipe.parts[0]) else { return false };
        let (state, times) = (this.host.repeat(this.id), recipe.count as u32);
        Interval::set_duration(this, inner.duration() * times as f32);
        let drops_one = this.host.profile().repeat_drops_an_instant
            && inner.kind().is_instant()
            && !this.host.applies(Corrections::REPEAT_LAPS, None, "given the Repeat of an instant one lap too few");
        // The engine's count wraps from 0 to four billion, and it hangs.
        state.times.set(times.saturating_sub(drops_one.into()));
        state.total.set(0);
        if this.is_untouched() {
            state.lap_end.set(Self::lap(this));
        }
        state.inner_is_instant.set(inner.kind().is_instant());
        true
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        let state = this.host.repeat(this.id);
        state.total.set(0);
        state.lap_end.set(Self::lap(this));
        Interval::start(this, target);
        if !Self::skips_extra_lap(this) {
            this.start_inner(Kind::Repeat);
        }
    }

    fn stop<H: Host>(this: This<H>) {
        if !Self::skips_extra_lap(this) {
            this.with_inner(Kind::Repeat, This::stop);
        }
        Interval::stop(this);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let laps = &this.host.runtime().laps;
        let _outermost = laps.get().is_none().then(|| Scoped::new(laps, Some(0)));
        if this.is_endless() {
            return Self::update_inner(this, t);
        }
        if this.host.runtime().is_rewinding.get() {
            Self::undo_laps(this, t);
        }
        Self::update_laps(this, t);
    }

    fn is_done<H: Host>(this: This<H>) -> bool {
        let state = this.host.repeat(this.id);
        state.total.get() == state.times.get()
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::around(this, this.with_inner(Kind::Repeat, This::copy)?)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::around(this, this.with_inner(Kind::Repeat, This::reverse)?)
    }
});
