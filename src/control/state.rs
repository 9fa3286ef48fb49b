//! The pauses, time scales and cancel callbacks that are in force.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::recording::Recording;
use super::*;
use crate::runtime::{MOST_PER_FRAME, Scoped};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct NodeControl {
    pub tree_paused: bool,
    /// The pause of a tree has paused the node's timers.
    pub timers_held: bool,
    pub own_scale: f32,
    pub tree_scale: f32,
}

type Callback = Box<dyn FnOnce()>;

/// Lasts from the first control of a running action until the action leaves its manager.
#[derive(Default)]
pub(super) struct ActionControl {
    pub paused: bool,
    /// A seek or a finish is stepping it.
    pub busy: bool,
    pub finishing: bool,
    pub on_cancel: Vec<Callback>,
}

pub(super) struct State<A, N> {
    pub nodes: RefCell<FxHashMap<N, NodeControl>>,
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
