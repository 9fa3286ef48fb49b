//! The pauses, time scales and cancel callbacks that are in force.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::recording::Recording;
use super::*;
use crate::runtime::{MOST_PER_FRAME, Scoped};

/// The nodes that a time scale applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Node,
    /// The node and whatever is below it, now or later.
    Tree,
}

#[derive(Clone, Copy, PartialEq)]
struct NodeControl {
    tree_paused: bool,
    /// The pause of a tree has paused the node's timers.
    timers_held: bool,
    own_scale: f32,
    tree_scale: f32,
}

const UNCONTROLLED: NodeControl =
    NodeControl { tree_paused: false, timers_held: false, own_scale: 1.0, tree_scale: 1.0 };

type Callback = Box<dyn FnOnce()>;

/// Lasts from the first control of a running action until the action leaves its manager.
#[derive(Default)]
pub(super) struct ActionControl {
    pub paused: bool,
    /// A seek or a finish is stepping it.
    pub busy: bool,
    pub finishing: bool,
    on_cancel: Vec<Callback>,
}

pub(super) struct State<A, N> {
    nodes: RefCell<FxHashMap<N, NodeControl>>,
    pub actions: RefCell<FxHashMap<A, ActionControl>>,
    /// The callbacks of removed actions, each with whether to call it. Dropping one runs game code too.
    due: RefCell<VecDeque<(Callback, bool)>>,
    settling: Cell<bool>,
    pub recording: RefCell<Option<Recording<A>>>,
}

impl<A, N> Default for State<A, N> {
    fn default() -> Self {
        Self {
            nodes: RefCell::default(),
            actions: RefCell::default(),
            due: RefCell::default(),
            settling: Cell::new(false),
            recording: RefCell::new(None),
        }
    }
}

impl<A: Copy + Eq + Hash, N: Copy + Eq + Hash> State<A, N> {
    pub fn is_in_use(&self) -> bool {
        !(self.nodes.borrow().is_empty() && self.actions.borrow().is_empty() && self.due.borrow().is_empty())
            || self.recording.borrow().is_some()
    }

    /// Whether a node lies in a paused tree, and the product of the time scales that reach it.
    pub fn inherited(&self, view: &dyn View<A, N>, node: N) -> (bool, f32) {
        let nodes = self.nodes.borrow();
        if nodes.is_empty() {
            return (false, 1.0);
        }
        let own = nodes.get(&node).map_or(1.0, |control| control.own_scale);
        let above = std::iter::successors(Some(node), |&node| view.parent_of(node)).filter_map(|node| nodes.get(&node));
        // A product that overflowed would make NaN of a frame that takes no time.
        above.fold((false, own), |(paused, scale), control| {
            (paused || control.tree_paused, (scale * control.tree_scale).min(f32::MAX))
        })
    }

    pub fn is_paused(&self, action: A) -> bool {
        self.actions.borrow().get(&action).is_some_and(|control| control.paused)
    }

    pub fn record(&self, event: impl FnOnce(&mut Recording<A>)) {
        self.recording.borrow_mut().as_mut().map(event);
    }
}

impl<A: Copy + Eq + Hash, N: Copy + Eq + Hash> Hooks<A, N> for State<A, N> {
    fn state(&self) -> &Self {
        self
    }

    fn started(&self, view: &dyn View<A, N>, node: N, action: A) {
        self.record(|recording| recording.begin(action, view.describe(action), &view.label_of(node)));
    }

    fn removed(&self, view: &dyn View<A, N>, action: A, has_finished: bool) {
        let control = self.actions.borrow_mut().remove(&action).unwrap_or_default();
        // One that ends in RemoveSelf is removed during its last step, and was not cut short.
        let is_cancelled = !(has_finished || control.finishing || view.is_at_end(action));
        self.record(|recording| recording.end(action, if is_cancelled { "cancelled" } else { "finished" }));
        self.due.borrow_mut().extend(control.on_cancel.into_iter().map(|callback| (callback, is_cancelled)));
    }

    fn settle(&self) -> bool {
        if !self.settling.get() {
            let _settling = Scoped::new(&self.settling, true);
            // Each callback may start and cancel another action, without end.
            let limit = self.due.borrow().len() + MOST_PER_FRAME as usize;
            let due = std::iter::from_fn(|| self.due.borrow_mut().pop_front()).take(limit);
            due.filter(|&(_, is_cancelled)| is_cancelled).for_each(|(callback, _)| callback());
        }
        self.is_in_use()
    }

    fn node_died(&self, node: N) {
        self.nodes.borrow_mut().remove(&node);
    }

    fn time_for(&self, view: &dyn View<A, N>, node: N, action: A, dt: f32) -> Option<f32> {
        if self.actions.borrow().get(&action).is_some_and(|control| control.paused || control.busy) {
            return None;
        }
        let (paused, scale) = self.inherited(view, node);
        (!paused).then_some(dt * scale)
    }

    fn scene_event(&self, view: &dyn View<A, N>, scene: N, call: Lifecycle) {
        self.record(|recording| recording.scene_call(&view.label_of(scene), call));
    }
}

fn edit_node<H: Host>(host: H, node: H::Node, edit: impl FnOnce(&mut NodeControl)) -> Result<(), ControlError> {
    // The death of a node that is being destroyed has been heard of already.
    if host.node_refs(node) == 0 {
        return Err(ControlError::NoNode);
    }
    let mut nodes = state(&host).nodes.borrow_mut();
    let mut control = nodes.remove(&node).unwrap_or(UNCONTROLLED);
    edit(&mut control);
    if control != UNCONTROLLED {
        nodes.insert(node, control);
    }
    drop(nodes);
    refresh(host);
    // It may reach any action that a batch steps.
    host.places_moved();
    Ok(())
}

/// Holds or lets go the actions of a node and of all below it. This is apart from the pause that the manager keeps
/// for each node, which entering a scene lifts.
pub fn set_tree_paused<H: Host>(host: H, root: H::Node, paused: bool) -> Result<(), ControlError> {
    edit_node(host, root, |control| control.tree_paused = paused)
}

/// Notes for a host with timers whether the pause of a tree holds a node's. Says whether that is a change.
pub fn mark_timers_held<H: Host>(host: H, node: H::Node, held: bool) -> bool {
    let mut was_held = held;
    edit_node(host, node, |control| was_held = std::mem::replace(&mut control.timers_held, held)).is_ok()
        && was_held != held
}

/// Whether the node or one above it is the root of a paused tree.
pub fn is_tree_paused<H: Host>(host: H, node: H::Node) -> bool {
    state(&host).inherited(&host, node).0
}

pub fn set_time_scale<H: Host>(host: H, node: H::Node, reach: Reach, scale: f32) -> Result<(), ControlError> {
    let scale = checked_time(scale)?;
    edit_node(host, node, |control| match reach {
        Reach::Node => control.own_scale = scale,
        Reach::Tree => control.tree_scale = scale,
    })
}

/// The product of the time scales that reach a node.
pub fn time_scale<H: Host>(host: H, node: H::Node) -> f32 {
    state(&host).inherited(&host, node).1
}

impl<H: HostOf<K>, K: Handles> Control<'_, H, K> {
    /// The node on which the manager runs an action.
    pub(super) fn node_of(self, action: H::Action) -> Result<H::Node, ControlError> {
        // The target may be dead, so it is only looked up.
        let node = self.host.base(action).original_target.get();
        node.filter(|&node| self.manager.runs(node, action)).ok_or(ControlError::NotRunning)
    }

    pub(super) fn edit(self, action: H::Action, edit: impl FnOnce(&mut ActionControl)) -> Result<(), ControlError> {
        self.node_of(action)?;
        edit(state(&self.host).actions.borrow_mut().entry(action).or_default());
        refresh(self.host);
        self.host.leave_batch(action);
        Ok(())
    }

    pub fn is_running(self, action: H::Action) -> bool {
        self.node_of(action).is_ok()
    }

    pub fn is_paused(self, action: H::Action) -> bool {
        state(&self.host).is_paused(action)
    }

    pub fn pause(self, action: H::Action) -> Result<(), ControlError> {
        self.edit(action, |control| control.paused = true)?;
        state(&self.host).record(|recording| recording.note(action, "pause"));
        Ok(())
    }

    pub fn resume(self, action: H::Action) -> Result<(), ControlError> {
        let was_paused = self.is_paused(action);
        self.edit(action, |control| control.paused = false)?;
        state(&self.host).record(|recording| recording.note(action, "resume"));
        if was_paused {
            self.retire_if_sought_to_end(action);
        }
        Ok(())
    }

    /// Calls `callback` if the action is removed before its end, and otherwise drops it.
    pub fn on_cancel(self, action: H::Action, callback: Box<dyn FnOnce()>) -> Result<(), ControlError> {
        self.edit(action, |control| control.on_cancel.push(callback))
    }
}
