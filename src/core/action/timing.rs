//! The base protocol, and the actions that only take time.

use super::{Behaviour, Host, This, class, lifetime};
use crate::model::{Kind, Recipe};

/// 3.17.2's least duration and first tick.
const EPSILON: f32 = 0.000_001;

class!(Action: Action {
    fn init<H: Host>(_: This<H>, _: &Recipe<H>) -> bool {
        true
    }

    #[inline]
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        let base = this.host.base(this.id);
        let earlier = base.original_target.replace(target);
        base.target.set(target);
        if let Some(node) = earlier.filter(|_| earlier != target && this.kind().is_container()) {
            // Its children point at that node until their own turn comes.
            lifetime::watch(this, node);
        }
    }

    #[inline]
    fn stop<H: Host>(this: This<H>) {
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
        Action::start(this, target);
        Self::rewind(this);
    }

    #[inline(always)]
    fn step<H: Host>(this: This<H>, dt: f32) {
        let clock = this.host.clock(this.id);
        let elapsed = if clock.first_tick.get() {
            clock.first_tick.set(false);
            this.host.runtime().hints.note_other_parts();
            if this.host.runtime().profile.get().epsilon_timing { EPSILON } else { 0.0 }
        } else {
            clock.elapsed.get() + dt
        };
        clock.elapsed.set(elapsed);
        let t = if this.is_endless() { elapsed } else { unit_interval(elapsed / this.duration()) };
        if !this.host.script_updates(this.id, this.id, t) {
            this.update(t);
            clock.done.set(clock.elapsed.get() >= this.duration());
        }
    }

    #[inline]
    fn is_done<H: Host>(this: This<H>) -> bool {
        this.host.clock(this.id).done.get()
    }
});

impl Interval {
    pub(super) fn set_duration<H: Host>(this: This<H>, seconds: f32) {
        let too_short = this.host.runtime().profile.get().epsilon_timing && seconds.abs() <= EPSILON;
        this.host.duration(this.id).set(if too_short { EPSILON } else { seconds });
        Self::rewind(this);
    }

    #[inline(always)]
    fn rewind<H: Host>(this: This<H>) {
        let clock = this.host.clock(this.id);
        clock.elapsed.set(0.0);
        clock.first_tick.set(true);
        clock.done.set(false);
    }
}

/// Clamps as `max(0, min(1, x))` does in C++: the NaN of a zero-length action becomes 1.
#[inline(always)]
pub fn unit_interval(x: f32) -> f32 {
    let x = if x < 1.0 { x } else { 1.0 };
    if 0.0 < x { x } else { 0.0 }
}

class!(Instant: Action {
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Action::start(this, target);
        this.host.instant_done(this.id).set(false);
    }

    fn step<H: Host>(this: This<H>, _: f32) {
        this.update_child(this, 1.0);
    }

    fn update<H: Host>(this: This<H>, _: f32) {
        this.host.instant_done(this.id).set(true);
    }

    fn is_done<H: Host>(this: This<H>) -> bool {
        this.host.instant_done(this.id).get()
    }
});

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
