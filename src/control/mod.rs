//! Control over running actions that the engine does not have. The manager and the Director call the hooks here, and
//! all but `settle` only while `Controls::in_use`.
//!
//! The hooks reach their code through a trait object that the first use makes, so a game that uses no control links
//! none of it.

mod actions;
mod error;
mod inspect;
mod json;
mod nodes;
mod recording;
mod reversal;
mod seeking;
mod state;
mod timeline;

use std::cell::{Cell, OnceCell};

pub use self::error::ControlError;
use self::error::checked_time;
pub use self::inspect::{ActionReport, Inspection, RunningReport};
pub use self::nodes::{Reach, is_tree_paused, mark_timers_held, set_time_scale, set_tree_paused, time_scale};
pub use self::recording::{start_recording, stop_recording};
pub use self::reversal::{reverse_to_start, way_back};
use self::state::State;
use crate::action::{Kind, This};
use crate::host::{Handles, Host, HostOf, Lifecycle};
use crate::manager::Manager;

/// A host, as the hooks see it.
trait View<A, N> {
    fn parent_of(&self, node: N) -> Option<N>;
    fn label_of(&self, node: N) -> String;
    /// The class's name if it is foreign, the kind, and the tag.
    fn describe(&self, action: A) -> (Option<String>, Kind, i32);
    fn is_at_end(&self, action: A) -> bool;
}

impl<H: Host> View<H::Action, H::Node> for H {
    fn parent_of(&self, node: H::Node) -> Option<H::Node> {
        self.parent_node(node)
    }

    fn label_of(&self, node: H::Node) -> String {
        self.node_label(node)
    }

    fn describe(&self, action: H::Action) -> (Option<String>, Kind, i32) {
        let kind = self.class(action).kind;
        (if kind.is_foreign() { self.foreign_name(action) } else { None }, kind, self.base(action).tag.get())
    }

    fn is_at_end(&self, action: H::Action) -> bool {
        timeline::is_at_end(This::new(*self, action))
    }
}

trait Hooks<A, N> {
    fn state(&self) -> &State<A, N>;
    fn started(&self, view: &dyn View<A, N>, node: N, action: A);
    fn removed(&self, view: &dyn View<A, N>, action: A, has_finished: bool);
    /// Says whether any control is still in use.
    fn settle(&self) -> bool;
    fn node_died(&self, node: N);
    fn time_for(&self, view: &dyn View<A, N>, node: N, action: A, dt: f32) -> Option<f32>;
    fn scene_event(&self, view: &dyn View<A, N>, scene: N, call: Lifecycle);
}

pub struct Controls<A, N> {
    in_use: Cell<bool>,
    /// A seek is replaying what has already happened, so no CallFunc calls its function.
    replaying: Cell<bool>,
    /// A "To" action now has a reverse, which leads to where it started.
    reversing: Cell<bool>,
    hooks: OnceCell<Box<dyn Hooks<A, N>>>,
}

impl<A, N> Controls<A, N> {
    pub const fn new() -> Self {
        Self {
            in_use: Cell::new(false),
            replaying: Cell::new(false),
            reversing: Cell::new(false),
            hooks: OnceCell::new(),
        }
    }

    #[inline(always)]
    pub fn in_use(&self) -> bool {
        self.in_use.get()
    }

    #[inline(always)]
    pub fn is_replaying(&self) -> bool {
        self.replaying.get()
    }
}

/// The controls over one manager's actions. Those of a node hold for every manager of the host.
#[derive(Clone, Copy)]
pub struct Control<'a, H, K: Handles> {
    pub host: H,
    pub manager: &'a Manager<K>,
}

fn state<H: Host>(host: &H) -> &State<H::Action, H::Node> {
    host.runtime().controls.hooks.get_or_init(|| Box::new(State::default())).state()
}

/// Turns the hooks on or off after a change of state.
fn refresh<H: Host>(host: H) {
    host.runtime().controls.in_use.set(state(&host).is_in_use());
}

/// An action has joined a manager, and is about to start. Runs no game code.
#[cold]
pub fn started<H: Host>(host: H, node: H::Node, action: H::Action) {
    if let Some(hooks) = host.runtime().controls.hooks.get() {
        hooks.started(&host, node, action);
    }
}

/// An action has left a manager, and is about to be released. Runs no game code.
#[cold]
pub fn removed<H: Host>(host: H, action: H::Action, has_finished: bool) {
    if let Some(hooks) = host.runtime().controls.hooks.get() {
        hooks.removed(&host, action, has_finished);
    }
}

/// A removal is complete, and game code may run.
#[inline(always)]
pub fn settle<H: Host>(host: H) {
    let controls = &host.runtime().controls;
    if controls.in_use() {
        controls.in_use.set(controls.hooks.get().is_some_and(|hooks| hooks.settle()));
        host.controls_settled();
    }
}

/// Runs no game code.
#[cold]
pub fn node_died<H: Host>(host: H, node: H::Node) {
    if let Some(hooks) = host.runtime().controls.hooks.get() {
        hooks.node_died(node);
    }
}

/// The time by which to step an action, or None to leave it be. Runs no game code.
#[cold]
pub fn time_for<H: Host>(host: H, node: H::Node, action: H::Action, dt: f32) -> Option<f32> {
    host.runtime().controls.hooks.get().map_or(Some(dt), |hooks| hooks.time_for(&host, node, action, dt))
}

/// The Director or a transition is about to make this call on a scene. Runs no game code.
#[cold]
pub fn scene_event<H: Host>(host: H, scene: H::Node, call: Lifecycle) {
    if let Some(hooks) = host.runtime().controls.hooks.get() {
        hooks.scene_event(&host, scene, call);
    }
}
