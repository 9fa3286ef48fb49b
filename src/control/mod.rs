//! Control over running actions that the engine does not have. The manager and the Director call these hooks, and
//! all but `settle` only while `Controls::in_use`.

use std::cell::Cell;
use std::marker::PhantomData;

use crate::host::{Host, Lifecycle};

pub struct Controls<A, N> {
    in_use: Cell<bool>,
    handles: PhantomData<(A, N)>,
}

impl<A, N> Controls<A, N> {
    pub const fn new() -> Self {
        Self { in_use: Cell::new(false), handles: PhantomData }
    }

    #[inline(always)]
    pub fn in_use(&self) -> bool {
        self.in_use.get()
    }
}

/// An action has joined a manager, and is about to start. Must run no game code.
pub fn started<H: Host>(_: H, _: H::Node, _: H::Action) {}

/// An action has left a manager, and is about to be released. Must run no game code.
pub fn removed<H: Host>(_: H, _: H::Action, _has_finished: bool) {}

/// A removal is complete, and game code may run.
#[inline(always)]
pub fn settle<H: Host>(_: H) {}

/// Must run no game code.
pub fn node_died<H: Host>(_: H, _: H::Node) {}

/// The time by which to step an action, or None to leave it be. Must run no game code.
pub fn time_for<H: Host>(_: H, _: H::Node, _: H::Action, dt: f32) -> Option<f32> {
    Some(dt)
}

/// The Director or a transition is about to make this call on a scene. Must run no game code.
pub fn scene_event<H: Host>(_: H, _: H::Node, _: Lifecycle) {}
