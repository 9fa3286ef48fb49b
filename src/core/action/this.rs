//! An action in hand: its host, its handle and its class, with the checks that every class shares.

use super::{Clock, Host, StepLevel, lifetime};
use crate::model::{Corrections, HeldAction, KINDS, Kind, Link, Misuse, Recipe, Scalar};

#[derive(Clone, Copy)]
pub struct This<H: Host> {
    pub host: H,
    pub id: H::Action,
    /// The dynamic class, which is foreign when a subclass calls its base. Its number fills a word: beside padding it
    /// would be stored as a byte, and then stall a whole load.
    kind: usize,
}

impl<H: Host> This<H> {
    #[inline]
    pub fn new(host: H, id: H::Action) -> Self {
        Self::of_kind(host, id, host.class(id).kind)
    }

    #[inline]
    pub fn of_kind(host: H, id: H::Action, kind: Kind) -> Self {
        Self { host, id, kind: kind as usize }
    }

    #[inline]
    pub fn kind(self) -> Kind {
        KINDS[self.kind % KINDS.len()]
    }

    #[inline]
    pub fn duration(self) -> f32 {
        self.host.duration(self.id).get()
    }

    /// That of an interval.
    #[inline]
    pub(super) fn clock(self) -> Clock {
        Clock { elapsed: self.host.clock(self.id).elapsed.get(), duration: self.duration() }
    }

    /// The node that the action moves. Read it again after every call out, which may have stopped the action.
    #[inline]
    pub fn target(self) -> Option<H::Node> {
        let base = self.host.base(self.id);
        let target = base.target.get()?;
        if Some(target) == base.original_target.get() { Some(target) } else { lifetime::changed_target(self, target) }
    }

    /// Call this before C++ reads the target's field by itself.
    #[inline]
    pub fn check_target(self) {
        self.target();
    }

    /// As `target`, where the engine would crash without one.
    #[inline]
    pub(super) fn required_target(self, kind: Kind) -> Option<H::Node> {
        let target = self.target();
        if target.is_none() {
            self.host.report_of(if self.kind().is_foreign() { kind } else { self.kind() }, Misuse::NoTarget);
        }
        target
    }

    /// Reads from the target as an action starts.
    #[inline]
    pub(super) fn read<T: Default>(self, kind: Kind, getter: impl FnOnce(H, H::Node) -> T) -> T {
        self.required_target(kind).map(|node| getter(self.host, node)).unwrap_or_default()
    }

    /// Sets a property of the target, if there still is one.
    #[inline]
    pub(super) fn set_scalar(self, property: Scalar, value: f32) {
        if let Some(node) = self.target() {
            self.host.set_scalar(node, property, value);
        }
    }

    /// Whether an `init` may fill a field that the engine leaves uninitialised: nothing else can have written it.
    pub(super) fn is_untouched(self) -> bool {
        !self.kind().is_foreign() && self.host.base(self.id).original_target.get().is_none()
    }

    /// A number of jumps or blinks, or None for one that the engine refuses.
    #[inline]
    pub(super) fn count(self, count: i32) -> Option<f32> {
        (count >= 0 || self.host.profile().counts_are_unsigned).then_some(count as u32 as f32)
    }

    /// The start of a recipe for an action as long as this one.
    pub(super) fn recipe(self, kind: Kind) -> Recipe<H> {
        Recipe::new(kind).lasting(self.duration())
    }

    /// Runs `call` on a wrapper's inner action, which game code may replace meanwhile.
    /// None if there is no inner action, or it lies too deep.
    #[inline]
    pub(super) fn with_inner<T>(self, kind: Kind, call: impl FnOnce(Self) -> T) -> Option<T> {
        let Some(inner) = self.children(kind).first()?.get() else {
            self.host.report_of(kind, Misuse::NoInnerAction);
            return None;
        };
        Self::descend(self.host, inner, || self.host.report_of(kind, Misuse::TooDeep), call)
    }

    /// Runs `call` one level deeper, on an action that stays alive meanwhile. Past the limit it calls `refuse`.
    #[inline]
    pub fn descend<T>(host: H, inner: H::Action, refuse: impl FnOnce(), call: impl FnOnce(Self) -> T) -> Option<T> {
        let Some(_level) = host.runtime().nesting.enter() else {
            refuse();
            return None;
        };
        let _held = HeldAction::new(host, inner);
        Some(call(Self::new(host, inner)))
    }

    /// Starts a wrapper's inner action on the wrapper's target.
    pub(super) fn start_inner(self, kind: Kind) {
        self.with_inner(kind, |inner| self.start_child(inner));
    }

    /// The links to the actions that a container of this kind holds.
    #[inline]
    pub fn children(&self, kind: Kind) -> &[Link<H::Action>] {
        self.host.child_links(self.id, kind)
    }

    /// Makes `inner` the action that a wrapper holds. One held before is not released, since its field may be
    /// uninitialised.
    pub(super) fn adopt(self, kind: Kind, inner: Option<H::Action>) -> Option<Self> {
        let Some(inner) = inner else {
            self.host.report_of(kind, Misuse::NoInnerAction);
            return None;
        };
        self.host.retain_action(inner);
        self.children(kind)[0].set(Some(inner));
        Some(Self::new(self.host, inner))
    }

    /// Whether a container has a target and all its children. Some refuse to start without.
    #[inline]
    pub(super) fn can_start(self, kind: Kind, target: Option<H::Node>) -> bool {
        let is_whole = self.children(kind).iter().all(|child| child.get().is_some());
        let can_start = is_whole && (target.is_some() || self.host.profile().starts_without_target);
        if !can_start {
            self.host.report_of(kind, if is_whole { Misuse::NoTarget } else { Misuse::NoInnerAction });
        }
        can_start
    }

    /// Starts an action that this one holds, on this one's target.
    #[inline]
    pub(super) fn start_child(self, child: Self) {
        let target = self.target();
        if let (true, Some(node)) = (self.kind().is_foreign(), target) {
            // The children of a foreign action cannot be found from it.
            lifetime::watch(child, node);
        }
        child.start(target);
    }

    /// Updates `child`, which may be this action itself, unless a script takes the update.
    #[inline]
    pub(super) fn update_child(self, child: Self, t: f32) {
        if !self.host.script_updates(self.id, child.id, t) {
            child.update(t);
        }
    }

    /// `Host::applies`, on this action's node.
    #[cold]
    #[inline(never)]
    pub(super) fn applies(self, correction: Corrections, engine_would_have: &str) -> bool {
        self.host.corrects(correction) && self.host.applies(correction, self.target(), engine_would_have)
    }

    /// Whether this holds a RepeatForever that runs inside a group. Such an action has no fraction done, and its
    /// `update` takes seconds.
    #[inline]
    pub(super) fn is_endless(self) -> bool {
        #[cold]
        fn lasts_forever<H: Host>(this: This<H>) -> bool {
            this.duration() == f32::INFINITY && this.kind().is_container()
        }
        self.host.corrects(Corrections::NESTED_FOREVER) && lasts_forever(self)
    }

    /// The level of stepping that this call is in, for `is_stopped`.
    #[inline]
    pub(super) fn level(self) -> StepLevel {
        self.host.runtime().stops.current()
    }

    /// Whether its game code has failed, or with `immediate-stop` it has been stopped, so that it must do no more.
    #[inline]
    pub(super) fn is_stopped(self, level: StepLevel) -> bool {
        let stops = &self.host.runtime().stops;
        let corrects = self.host.corrects(Corrections::IMMEDIATE_STOP);
        self.has_stopped() || if corrects { stops.is_stopped(level) } else { stops.has_failed(level) }
    }

    /// What `is_stopped` comes to before any game code has run at the level.
    #[inline]
    pub(super) fn has_stopped(self) -> bool {
        self.host.corrects(Corrections::IMMEDIATE_STOP) && self.host.base(self.id).target.get().is_none()
    }

    /// As `is_stopped`, before a call that the engine would make all the same.
    #[inline]
    pub(super) fn skips_rest(self, level: StepLevel) -> bool {
        self.is_stopped(level)
            && (self.host.runtime().stops.has_failed(level)
                || self.applies(Corrections::IMMEDIATE_STOP, "gone on with an action that was stopped"))
    }
}
