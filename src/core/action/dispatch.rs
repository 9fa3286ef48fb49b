//! From a kind to its class: the engine's virtual calls, without the vtable.

#[rustfmt::skip]
mod generated;

use self::generated::with_class;
use super::timing::Interval;
use super::{ActionClass, Host, This, fade_links, zones};
use crate::model::{Corrections, Kind, Recipe};

impl Kind {
    /// The engine's name for the class.
    pub fn name(self) -> &'static str {
        with_class!(self, C => C::NAME)
    }
}

/// Each `*_as` function runs one class's own version, as a qualified call does in C++. The others are virtual.
impl<H: Host> This<H> {
    pub fn init_as(self, recipe: &Recipe<H>) -> bool {
        let kind = recipe.class.kind;
        let is_ready = with_class!(kind, C => C::init(self, recipe));
        if !is_ready && self.host.profile().parts_are_left_unset && (kind.is_group() || kind == Kind::Ease) {
            // The destructor reads them.
            self.children(kind).iter().for_each(|link| link.set(None));
        }
        is_ready
    }

    pub fn start_as(self, kind: Kind, target: Option<H::Node>) {
        with_class!(kind, C => C::start(self, target))
    }

    pub fn stop_as(self, kind: Kind) {
        with_class!(kind, C => C::stop(self))
    }

    #[inline(always)]
    pub fn step_as(self, kind: Kind, dt: f32) {
        if kind.keeps_interval_step() {
            Interval::step(self, dt)
        } else {
            with_class!(kind, C => C::step as fn(_, _))(self, dt)
        }
    }

    // A table of functions, so that a small update does not pay for the registers of a large one.
    #[inline]
    pub fn update_as(self, kind: Kind, t: f32) {
        with_class!(kind, C => C::update as fn(_, _))(self, t);
    }

    #[inline(always)]
    pub fn is_done_as(self, kind: Kind) -> bool {
        let is_timed = kind.keeps_interval_step() && !matches!(kind, Kind::Repeat | Kind::TargetedAction);
        (!is_timed || Interval::is_done(self)) && (kind == Kind::ForeignUpdate || self.ask_is_done(kind))
    }

    #[inline(never)]
    fn ask_is_done(self, kind: Kind) -> bool {
        with_class!(kind, C => C::is_done(self))
    }

    pub fn copy_as(self, kind: Kind) -> Option<H::Action> {
        if self.host.profile().copies_fill_zones { zones::copy(self, kind) } else { self.clone_as(kind) }
    }

    #[inline(never)]
    pub(super) fn clone_as(self, kind: Kind) -> Option<H::Action> {
        let copy = || with_class!(kind, C => C::copy(self));
        let keeps_links = !self.host.runtime().fade_links.is_empty() && self.host.corrects(Corrections::COPIES);
        if keeps_links { fade_links::copy_with_links(self.host, copy) } else { copy() }
    }

    pub fn reverse_as(self, kind: Kind) -> Option<H::Action> {
        with_class!(kind, C => C::reverse(self))
    }

    #[inline]
    pub fn start(self, target: Option<H::Node>) {
        self.start_as(self.kind(), target);
    }

    #[inline]
    pub fn stop(self) {
        self.stop_as(self.kind());
    }

    #[inline]
    pub fn step(self, dt: f32) {
        self.step_as(self.kind(), dt);
    }

    #[inline]
    pub fn update(self, t: f32) {
        self.update_as(self.kind(), t);
    }

    #[inline(always)]
    pub fn is_done(self) -> bool {
        self.is_done_as(self.kind())
    }

    pub fn copy(self) -> Option<H::Action> {
        self.copy_as(self.kind())
    }

    pub fn reverse(self) -> Option<H::Action> {
        self.reverse_as(self.kind())
    }
}
