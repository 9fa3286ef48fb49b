//! Actions that run another at a different speed, backwards, or on a different node.

use super::timing::{Action, Instant, Interval};
use super::{ActionClass, Host, This, class, lifetime};
use crate::model::{Corrections, Kind, Misuse, Recipe, Scoped};

/// Replaces the action that a Speed holds.
pub fn set_speed_inner<H: Host>(this: This<H>, inner: Option<H::Action>) {
    if let Some(inner) = inner {
        this.host.retain_action(inner);
    }
    if let Some(replaced) = this.host.speed_inner(this.id).replace(inner) {
        lifetime::let_go(this.host, replaced);
    }
}

impl Speed {
    #[inline]
    pub(super) fn time_of_inner<H: Host>(this: This<H>, dt: f32) -> f32 {
        dt * this.host.speed(this.id).get()
    }

    fn around<H: Host>(this: This<H>, inner: Option<H::Action>) -> Option<H::Action> {
        Recipe::new(Kind::Speed).around(inner).with([this.host.speed(this.id).get()]).create(this.host)
    }
}

class!(Speed: Action {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let has_inner = this.adopt(Kind::Speed, recipe.parts[0]).is_some();
        if has_inner {
            this.host.speed(this.id).set(recipe.numbers[0]);
        }
        has_inner
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        if this.can_start(Kind::Speed, target) {
            Action::start(this, target);
            this.start_inner(Kind::Speed);
        }
    }

    fn stop<H: Host>(this: This<H>) {
        this.with_inner(Kind::Speed, This::stop);
        Action::stop(this);
    }

    fn step<H: Host>(this: This<H>, dt: f32) {
        this.with_inner(Kind::Speed, |inner| inner.step(Self::time_of_inner(this, dt)));
    }

    fn is_done<H: Host>(this: This<H>) -> bool {
        this.with_inner(Kind::Speed, This::is_done).unwrap_or(true)
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::around(this, this.with_inner(Kind::Speed, This::copy)?)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::around(this, this.with_inner(Kind::Speed, This::reverse)?)
    }
});

/// What a new ReverseTime holds: a copy of the action that it was given, or in 2.2 that action itself.
pub fn reverse_time_inner<H: Host>(host: H, given: Option<H::Action>) -> Option<H::Action> {
    if host.profile().reverse_time_shares_its_action { given } else { This::new(host, given?).copy() }
}

class!(ReverseTime: Interval {
    // Its inner action comes from `reverse_time_inner`.
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let replaced = this.host.reversed_inner(this.id).get();
        if replaced.is_some() && replaced == recipe.parts[0] {
            return false;
        }
        let Some(inner) = this.adopt(Kind::ReverseTime, recipe.parts[0]) else { return false };
        Interval::set_duration(this, inner.duration());
        if let Some(replaced) = replaced {
            lifetime::let_go(this.host, replaced);
        }
        true
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        this.start_inner(Kind::ReverseTime);
    }

    fn stop<H: Host>(this: This<H>) {
        this.with_inner(Kind::ReverseTime, This::stop);
        Interval::stop(this);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        if this.is_endless() {
            return this.host.report(Self::NAME, Misuse::NoReverse);
        }
        let rewinding = &this.host.runtime().is_rewinding;
        let _turned = Scoped::new(rewinding, !rewinding.get() && this.host.corrects(Corrections::BACKWARD_TIME));
        this.with_inner(Kind::ReverseTime, |inner| this.update_child(inner, 1.0 - t));
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        // The engine copies the inner action here, and again as it makes the ReverseTime. That would double the
        // work at each level of nesting, for a copy that only a foreign action could notice.
        let inner = this.with_inner(Kind::ReverseTime, |inner| match inner.kind() {
            _ if this.host.profile().reverse_time_shares_its_action => inner.copy(),
            Kind::ReverseTime => Some(inner.id),
            _ if this.host.profile().reverse_time_copies_once => Some(inner.id),
            _ => inner.copy(),
        })?;
        let _level = this.host.runtime().nesting.enter()?;
        Recipe::new(Kind::ReverseTime).around(inner).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.with_inner(Kind::ReverseTime, This::copy)?
    }
});

impl TargetedAction {
    fn around<H: Host>(this: This<H>, inner: Option<H::Action>) -> Option<H::Action> {
        Recipe::new(Kind::TargetedAction).around(inner).on(this.host.forced_target(this.id).get()).create(this.host)
    }
}

class!(TargetedAction: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let Some(inner) = this.adopt(Kind::TargetedAction, recipe.parts[0]) else { return false };
        Interval::set_duration(this, inner.duration());
        let node = recipe.node.filter(|&node| this.host.node_refs(node) > 0);
        if let Some(node) = node {
            this.host.retain_node(node);
        }
        this.host.forced_target(this.id).set(node);
        true
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let forced = this.host.forced_target(this.id).get();
        this.with_inner(Kind::TargetedAction, |inner| lifetime::start_unsupervised(inner, inner.kind(), forced));
    }

    // It keeps its own target, as the engine's does.
    fn stop<H: Host>(this: This<H>) {
        this.with_inner(Kind::TargetedAction, This::stop);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        if !Instant::spares_all_in(this, Kind::TargetedAction) {
            this.with_inner(Kind::TargetedAction, |inner| this.update_child(inner, t));
        }
    }

    fn is_done<H: Host>(this: This<H>) -> bool {
        match this.host.profile().targeted_asks_its_action {
            true => this.with_inner(Kind::TargetedAction, This::is_done).unwrap_or(true),
            false => Interval::is_done(this),
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::around(this, this.with_inner(Kind::TargetedAction, This::copy)?)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::around(this, this.with_inner(Kind::TargetedAction, This::reverse)?)
    }
});
