//! Repeat and RepeatForever: the engine's way, which drops and doubles laps, and the corrected way.

use super::timing::Interval;
use super::{Behaviour, Host, StepLevel, This, class, lifetime, reverse_to_start};
use crate::model::{Corrections, Kind, MAX_PER_FRAME, Misuse, Recipe, Scoped};

/// A shorter lap is a list of instants, to which most 3.x releases give a moment. Catching up on those would run
/// thousands a frame.
pub(super) const SHORTEST_LAP: f32 = 0.0001;

/// Whether, for laps to be exact, an action must be updated only at its end. Those releases give a group of
/// instants a middle, and a Spawn would fire them there too.
#[inline]
pub(super) fn has_no_middle<H: Host>(host: H, action: Option<H::Action>) -> bool {
    host.corrects(Corrections::REPEAT_LAPS)
        && Interval::pads_durations(host.profile())
        && action.is_some_and(|action| host.duration(action).get() < SHORTEST_LAP)
}

#[inline]
fn note_lap<H: Host>(this: This<H>) {
    if !this.host.runtime().is_replaying.get() {
        this.host.lap_ended(this.id);
    }
}

impl Repeat {
    fn update_inner<H: Host>(this: This<H>, t: f32) {
        this.with_inner(Kind::Repeat, |inner| this.update_child(inner, t));
    }

    /// One lap as a fraction of the whole.
    fn lap<H: Host>(this: This<H>) -> f32 {
        this.host.repeat_inner(this.id).get().map_or(f32::NAN, |inner| this.host.duration(inner).get())
            / this.duration()
    }

    fn finish_lap<H: Host>(this: This<H>) {
        Self::update_inner(this, 1.0);
        let total = &this.host.repeat(this.id).total;
        total.set(total.get().wrapping_add(1));
        note_lap(this);
    }

    fn has_laps_left<H: Host>(this: This<H>) -> bool {
        let state = this.host.repeat(this.id);
        state.total.get() < state.times.get()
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

    fn update_as_engine<H: Host>(this: This<H>, t: f32) {
        let state = this.host.repeat(this.id);
        let has_reached_lap_end = || t >= state.lap_end.get();
        if !has_reached_lap_end() {
            return Self::update_inner(this, (t * state.times.get() as f32) % 1.0);
        }
        let (level, ends_twice) = (this.level(), this.host.profile().repeat_ends_its_last_lap_twice);
        let has_lap_ended = || if ends_twice { t > state.lap_end.get() } else { has_reached_lap_end() };
        while has_lap_ended() && Self::has_laps_left(this) && Self::may_go_on(this) {
            Self::finish_lap(this);
            if this.is_stopped(level) {
                return;
            }
            this.with_inner(Kind::Repeat, This::stop);
            this.start_inner(Kind::Repeat);
            state.lap_end.set(Self::lap(this) * state.total.get().wrapping_add(1) as f32);
        }
        if ends_twice {
            if t >= 1.0 && Self::has_laps_left(this) {
                state.total.set(state.total.get() + 1);
                note_lap(this);
            }
        } else if (t - 1.0).abs() < f32::EPSILON && Self::has_laps_left(this) && Self::may_go_on(this) {
            Self::finish_lap(this);
        }
        if state.inner_is_instant.get() {
        } else if Self::is_done(this) {
            if ends_twice {
                Self::update_inner(this, 1.0);
            }
            this.with_inner(Kind::Repeat, This::stop);
        } else {
            Self::update_inner(this, t - (state.lap_end.get() - Self::lap(this)));
        }
    }

    fn update_exactly<H: Host>(this: This<H>, t: f32) {
        let state = this.host.repeat(this.id);
        let laps_due = f64::from(t) * f64::from(state.times.get());
        let into_lap = || laps_due - f64::from(state.total.get());
        let level = this.level();
        while into_lap() >= 1.0 && Self::has_laps_left(this) {
            if !Self::may_go_on(this) {
                return;
            }
            Self::finish_lap(this);
            if this.is_stopped(level) {
                return;
            }
            this.with_inner(Kind::Repeat, This::stop);
            if Self::has_laps_left(this) {
                this.start_inner(Kind::Repeat);
            }
        }
        let is_instant =
            state.inner_is_instant.get() || has_no_middle(this.host, this.host.repeat_inner(this.id).get());
        if Self::has_laps_left(this) && !is_instant {
            // An ease may turn time back, but a finished lap stays finished.
            let into_lap = if state.total.get() > 0 { into_lap().max(0.0) } else { into_lap() };
            // Rounding up to 1 would end the lap twice.
            Self::update_inner(this, (into_lap as f32).min(1.0 - f32::EPSILON / 2.0));
        }
    }

    /// Under a ReverseTime: takes the node back through each finished lap that lies after `t`.
    #[cold]
    fn undo_laps<H: Host>(this: This<H>, t: f32) {
        let (host, state) = (this.host, this.host.repeat(this.id));
        let laps_due = f64::from(t).max(0.0) * f64::from(state.times.get());
        let _silent = Scoped::new(&host.runtime().is_replaying, true);
        while laps_due < f64::from(state.total.get()) && !state.inner_is_instant.get() && Self::may_go_on(this) {
            if Self::has_laps_left(this) {
                Self::update_inner(this, 0.0);
                this.with_inner(Kind::Repeat, This::stop);
            }
            state.total.set(state.total.get().saturating_sub(1));
            if let Some(Ok(back)) = this.with_inner(Kind::Repeat, |inner| reverse_to_start(host, inner.id)) {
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
        let drops_one = this.host.profile().repeat_drops_an_instant && !this.host.corrects(Corrections::REPEAT_LAPS);
        // The engine's count wraps from 0 to four billion, and it hangs.
        state.times.set(times.saturating_sub((drops_one && inner.kind().is_instant()).into()));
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
        if Self::has_laps_left(this) || !this.host.corrects(Corrections::REPEAT_LAPS) {
            this.start_inner(Kind::Repeat);
        }
    }

    fn stop<H: Host>(this: This<H>) {
        if Self::has_laps_left(this) || !this.host.corrects(Corrections::REPEAT_LAPS) {
            this.with_inner(Kind::Repeat, This::stop);
        }
        Interval::stop(this);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let laps = &this.host.runtime().laps;
        let _outermost = laps.get().is_none().then(|| Scoped::new(laps, Some(0)));
        if this.is_endless() {
            Self::update_inner(this, t);
        } else if this.host.runtime().is_rewinding.get() {
            Self::undo_laps(this, t);
            Self::update_exactly(this, t);
        } else if this.host.corrects(Corrections::REPEAT_LAPS) {
            Self::update_exactly(this, t);
        } else {
            Self::update_as_engine(this, t);
        }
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

impl RepeatForever {
    /// How far past its end the inner action is, and its length, if it is done and can start again.
    #[inline(always)]
    fn overrun<H: Host>(inner: This<H>) -> Option<(f32, f32)> {
        // The reverse of a ReverseTime is typed as an interval whatever it is.
        let restarts_empty =
            || inner.host.profile().forever_restarts_empty_laps && !inner.host.corrects(Corrections::REPEAT_LAPS);
        (inner.is_done() && (inner.duration() > 0.0 || restarts_empty()) && inner.kind().is_interval())
            .then(|| (inner.host.clock(inner.id).elapsed.get() - inner.duration(), inner.duration()))
    }

    /// Runs a lap that takes no time, once. False if the lap is not of that kind.
    fn step_empty_lap<H: Host>(this: This<H>, dt: f32) -> bool {
        let level = this.level();
        let has_ended = this.with_inner(Kind::RepeatForever, |inner| {
            // Some releases would take two frames over it.
            let is_plain = inner.kind().keeps_interval_step() && !inner.kind().is_foreign();
            (inner.duration() < SHORTEST_LAP).then(|| {
                if is_plain {
                    this.update_child(inner, 1.0)
                } else {
                    inner.step(dt)
                }
                is_plain || inner.is_done()
            })
        });
        if has_ended == Some(Some(true)) && !this.is_stopped(level) {
            note_lap(this);
            this.with_inner(Kind::RepeatForever, This::stop);
            this.start_inner(Kind::RepeatForever);
        }
        has_ended != Some(None)
    }

    #[inline(never)]
    fn start_next_lap<H: Host>(this: This<H>, mut overrun: (f32, f32), level: StepLevel) {
        for _ in 0..MAX_PER_FRAME {
            let (late, lap) = overrun;
            let catches_up = this.host.corrects(Corrections::REPEAT_LAPS) && lap >= SHORTEST_LAP && late.is_finite();
            if this.is_stopped(level) {
                return;
            }
            note_lap(this);
            if this.host.corrects(Corrections::LOOPS) {
                this.with_inner(Kind::RepeatForever, This::stop);
            }
            this.start_inner(Kind::RepeatForever);
            // The first step only starts the clock.
            for dt in [0.0, if late > lap && !catches_up { late % lap } else { late }] {
                if !this.is_stopped(level) {
                    this.with_inner(Kind::RepeatForever, |inner| inner.step(dt));
                }
            }
            match catches_up.then(|| this.with_inner(Kind::RepeatForever, Self::overrun)).flatten().flatten() {
                Some(next) if next.0 < late => overrun = next,
                _ => return,
            }
        }
        this.host.report(Self::NAME, Misuse::TooManyLaps);
    }
}

class!(RepeatForever: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        if this.host.corrects(Corrections::NESTED_FOREVER) {
            Interval::set_duration(this, f32::INFINITY);
        }
        this.adopt(Kind::RepeatForever, recipe.parts[0]).is_some()
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        this.start_inner(Kind::RepeatForever);
    }

    #[inline]
    fn step<H: Host>(this: This<H>, dt: f32) {
        if this.host.corrects(Corrections::EXTREMES) && Self::step_empty_lap(this, dt) {
            return;
        }
        let level = this.level();
        let overrun = this.with_inner(Kind::RepeatForever, |inner| {
            inner.step(dt);
            match this.host.forever_inner(this.id).get() {
                now if now == Some(inner.id) => Self::overrun(inner),
                _ => this.with_inner(Kind::RepeatForever, Self::overrun)?,
            }
        });
        if let Some(Some(overrun)) = overrun {
            Self::start_next_lap(this, overrun, level);
        }
    }

    // Inside a group, `seconds` is the time since its turn came.
    fn update<H: Host>(this: This<H>, seconds: f32) {
        if this.is_endless() {
            let (clock, level) = (this.host.clock(this.id), this.level());
            if clock.first_tick.get() {
                clock.first_tick.set(false);
                Self::step(this, 0.0);
            }
            if !this.is_stopped(level) {
                Self::step(this, seconds - clock.elapsed.replace(seconds));
            }
        }
    }

    fn is_done<H: Host>(_: This<H>) -> bool {
        false
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Recipe::new(Kind::RepeatForever).around(this.with_inner(Kind::RepeatForever, This::copy)?).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Recipe::new(Kind::RepeatForever).around(this.with_inner(Kind::RepeatForever, This::reverse)?).create(this.host)
    }
});
