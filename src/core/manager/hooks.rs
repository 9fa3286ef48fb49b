//! Where the controls hear from the managers and the Director. They are reached through trait objects that their first
//! use makes, so a game that uses no control links none of their code.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use super::{ManagerHost, Managers, Run};
use crate::core::action::{Host, Stops, This, timeline};
use crate::model::{HeldNode, Kind, Lifecycle, MAX_PER_FRAME, NodeTree, Scoped};

/// A host, as the controls see it from a hook. None of it runs game code.
pub trait HostView<A, N> {
    fn parent_of(&self, node: N) -> Option<N>;
    fn is_possible_stencil(&self, node: N) -> bool;
    fn schedules_only_nodes(&self) -> bool;
    fn children_of(&self, node: N, children: &mut Vec<N>) -> Option<N>;
    fn label_of(&self, node: N) -> String;
    /// The class's name if it is foreign, the kind, and the tag.
    fn describe(&self, action: A) -> (Option<String>, Kind, i32);
    fn is_at_end(&self, action: A) -> bool;
    /// False for a node that is being destroyed.
    fn try_retain(&self, node: N) -> bool;
    fn stops(&self) -> &Stops;
}

impl<H: Host + NodeTree> HostView<H::Action, H::Node> for H {
    fn parent_of(&self, node: H::Node) -> Option<H::Node> {
        self.parent_node(node)
    }

    fn is_possible_stencil(&self, node: H::Node) -> bool {
        self.may_be_stencil(node)
    }

    fn schedules_only_nodes(&self) -> bool {
        H::SCHEDULES_ONLY_NODES
    }

    fn children_of(&self, node: H::Node, children: &mut Vec<H::Node>) -> Option<H::Node> {
        self.list_children(node, children)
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

    fn try_retain(&self, node: H::Node) -> bool {
        HeldNode::new(*self, node).map(std::mem::forget).is_some()
    }

    fn stops(&self) -> &Stops {
        &self.runtime().stops
    }
}

/// A callback on the end of an action or of a lap. Dropping it runs game code too.
pub struct DueCallback<N> {
    pub callback: Box<dyn FnOnce()>,
    /// False if it waited for the other kind of end.
    pub is_called: bool,
    /// A reference to the action's node.
    pub node: Option<N>,
}

/// How much of the managers' work the controls must hear of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    Nothing,
    StartsAndRemovals,
    EveryStep,
}

/// The controls, as a manager sees them. None of it runs game code.
pub trait Listener<A, N> {
    fn interest(&self) -> Interest;
    /// An action has joined a manager, and is about to start.
    fn started(&self, host: &dyn HostView<A, N>, node: N, action: A);
    /// An action has left a manager, and is about to be released.
    fn removed(&self, host: &dyn HostView<A, N>, node: N, action: A, has_finished: bool);
    fn lap_ended(&self, repeat: A);
    fn due_count(&self) -> usize;
    fn take_due(&self) -> Option<DueCallback<N>>;
    fn update_began(&self);
    fn has_node(&self, node: N) -> bool;
    fn node_died(&self, node: N);
    /// The time by which to step an action, or None to leave it be. With no `node`, only its own controls count.
    fn time_for(&self, host: &dyn HostView<A, N>, node: Option<N>, action: A, dt: FrameTime) -> Option<f32>;
    /// The same for the timers and the update of a Scheduler's target, which may be no node.
    fn time_for_timers(&self, host: &dyn HostView<A, N>, target: N, dt: f32) -> Option<f32>;
    /// A node resumes as it enters a scene.
    fn node_resumed(&self, node: N);
    /// A node with no parent is losing all its actions, as it does in its destructor.
    fn node_may_die(&self, node: N);
    /// The Director or a transition is about to make this call on a scene.
    fn scene_call(&self, host: &dyn HostView<A, N>, scene: N, call: Lifecycle);
}

/// The time that a manager is given, and that time before its Scheduler scaled it.
#[derive(Clone, Copy)]
pub struct FrameTime {
    pub scaled: f32,
    pub unscaled: f32,
}

pub struct Hooks<A, N> {
    unscaled_time: Cell<f32>,
    interest: Cell<Interest>,
    is_calling_back: Cell<bool>,
    listener: OnceCell<Rc<dyn Listener<A, N>>>,
}

impl<A, N> Hooks<A, N> {
    pub const fn new() -> Self {
        Self {
            unscaled_time: Cell::new(0.0),
            interest: Cell::new(Interest::Nothing),
            is_calling_back: Cell::new(false),
            listener: OnceCell::new(),
        }
    }

    pub fn install(&self, listener: Rc<dyn Listener<A, N>>) {
        self.listener.get_or_init(|| listener);
    }

    /// None while no control is in force.
    #[inline]
    pub fn listener(&self) -> Option<&dyn Listener<A, N>> {
        if self.interest.get() == Interest::Nothing { None } else { self.listener.get().map(|listener| &**listener) }
    }

    #[inline]
    pub fn changes_time(&self) -> bool {
        self.interest.get() == Interest::EveryStep
    }

    /// A Scheduler's update begins, with `dt` before its time scale.
    #[inline]
    pub fn frame_began(&self, dt: f32) {
        self.unscaled_time.set(dt);
        if let Some(listener) = self.listener() {
            listener.update_began();
        }
    }

    /// Call this when the controls have changed.
    pub fn refresh(&self) {
        self.interest.set(self.listener.get().map_or(Interest::Nothing, |listener| listener.interest()));
    }
}

/// The time by which to step a run, or None to leave it be.
#[inline]
pub fn time_for<H: ManagerHost>(host: H, node: H::Node, run: Run<H::Action>, dt: f32) -> Option<f32> {
    let Managers { hooks, choreography, .. } = host.managers();
    let Some(listener) = hooks.listener().filter(|_| hooks.changes_time()) else { return Some(dt) };
    let dt = FrameTime { scaled: dt, unscaled: hooks.unscaled_time.get() };
    listener.time_for(&host, Some(node).filter(|_| !choreography.includes(node, run.serial)), run.action, dt)
}

/// Calls the callbacks that are due. Those after one that throws wait for the next call.
#[inline]
pub(super) fn call_due_callbacks<H: ManagerHost>(host: H) {
    #[cold]
    fn call_all<H: ManagerHost>(host: H, listener: &dyn Listener<H::Action, H::Node>) {
        let hooks = &host.managers().hooks;
        if hooks.is_calling_back.get() {
            return;
        }
        let _calling = Scoped::new(&hooks.is_calling_back, true);
        // Each callback may start and cancel another action, without end.
        for due in std::iter::from_fn(|| listener.take_due()).take(listener.due_count() + MAX_PER_FRAME as usize) {
            let (_held, callback) = (due.node.map(|node| HeldNode::adopt(host, node)), due.callback);
            if due.is_called {
                callback();
            }
        }
        hooks.refresh();
    }

    if let Some(listener) = host.managers().hooks.listener() {
        call_all(host, listener);
    }
}
