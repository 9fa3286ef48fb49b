//! RepeatForever.

use super::timing::{Interval, LEAST_TIME};
use super::{ActionClass, Host, StepLevel, This, class, laps};
use crate::model::{Corrections, Kind, MAX_PER_FRAME, Misuse, Recipe};

impl RepeatForever {
    /// How far past its end the inner action is, and its length, if it is done and can start again.
    #[inline(always)]
    fn overrun<H: Host>(inner: This<H>) -> Option<(f32, f32)> {
        if inner.is_done() { Self::overrun_of_done(inner) } else { None }
    }

    #[inline(never)]
    fn overrun_of_done<H: Host>(inner: This<H>) -> Option<(f32, f32)> {
        // The reverse of a ReverseTime is typed as an interval whatever it is.
        let restarts_empty = || {
            inner.host.profile().forever_restarts_empty_laps
                && !inner.applies(Corrections::REPEAT_LAPS, "run a lap that takes no time twice in a frame")
        };
        ((inner.duration() > 0.0 || restarts_empty()) && inner.kind().is_interval())
            .then(|| (inner.host.clock(inner.id).elapsed.get() - inner.duration(), inner.duration()))
    }

    /// Runs a lap that takes no time, once. Catching up on those would run thousands a frame.
    #[cold]
    fn step_empty_lap<H: Host>(this: This<H>, lap: This<H>, dt: f32, level: StepLevel) {
        // Some releases would take two frames over it.
        let is_plain = lap.kind().keeps_interval_step() && !lap.kind().is_foreign();
        if is_plain {
            this.update_child(lap, 1.0);
        } else {
            lap.step(dt);
        }
        if is_plain || lap.is_done() {
            this.applies(Corrections::EXTREMES, "not run a lap that takes no time once in each frame");
            if !this.is_stopped(level) {
                laps::note_end(this);
                this.with_inner(Kind::RepeatForever, This::stop);
                this.start_inner(Kind::RepeatForever);
            }
        }
    }

    /// A lap that is shorter than a frame runs once a frame, and games are tuned to that.
    #[cold]
    fn catches_up<H: Host>(this: This<H>, (late, lap): (f32, f32)) -> bool {
        late.is_finite()
            && lap >= LEAST_TIME
            && lap > this.host.animation_interval()
            && this.applies(Corrections::REPEAT_LAPS, "skipped the laps of a RepeatForever that a slow frame spans")
    }

    #[inline(never)]
    fn overrun_of_inner<H: Host>(this: This<H>) -> Option<(f32, f32)> {
        this.with_inner(Kind::RepeatForever, Self::overrun)?
    }

    #[inline(never)]
    fn start_next_lap<H: Host>(this: This<H>, mut overrun: (f32, f32), level: StepLevel) {
        for _ in 0..MAX_PER_FRAME {
            let (late, lap) = overrun;
            if this.skips_rest(level) {
                return;
            }
            let drops_laps = late > lap && !this.host.profile().forever_keeps_its_remainder;
            let catches_up = drops_laps && Self::catches_up(this, overrun);
            laps::note_end(this);
            if this.host.corrects(Corrections::LOOPS)
                && this.with_inner(Kind::RepeatForever, laps::stop_is_seen) == Some(true)
            {
                this.applies(Corrections::LOOPS, "started a RepeatForever's next lap without stopping the last");
                this.with_inner(Kind::RepeatForever, This::stop);
            }
            this.start_inner(Kind::RepeatForever);
            // The first step only starts the clock.
            for dt in [0.0, if drops_laps && !catches_up { late % lap } else { late }] {
                if !this.skips_rest(level) {
                    this.with_inner(Kind::RepeatForever, |inner| inner.step(dt));
                }
            }
            if !catches_up {
                return;
            }
            match Self::overrun_of_inner(this) {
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
        let level = this.level();
        let overrun = this.with_inner(Kind::RepeatForever, |inner| {
            if inner.kind().is_interval() && inner.duration() < LEAST_TIME && this.host.corrects(Corrections::EXTREMES) {
                Self::step_empty_lap(this, inner, dt, level);
                return None;
            }
            inner.step_as(inner.kind(), dt);
            match this.host.forever_inner(this.id).get() {
                now if now == Some(inner.id) => Self::overrun(inner),
                _ => Self::overrun_of_inner(this),
            }
        });
        if let Some(Some(overrun)) = overrun {
            Self::start_next_lap(this, overrun, level);
        }
    }

    // Inside a group, `seconds` is the time since its turn came.
    fn update<H: Host>(this: This<H>, seconds: f32) {
        if this.is_endless() {
            let (seconds, clock, level) = (Interval::endless_time(this, seconds), this.host.clock(this.id), this.level());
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
