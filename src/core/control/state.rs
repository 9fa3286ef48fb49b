//! The pauses, time scales and cancel callbacks that are in force.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::recording::Recording;
use super::timers::TimedNodes;
use super::trees::{Time, Trees};
use crate::core::action::StepLevel;
use crate::core::manager::hooks::{DueCallback, HostView, Interest, Listener};
use crate::model::{Lifecycle, shrink_if_sparse};

/// A seek or a finish that is stepping an action.
#[derive(Clone, Copy)]
pub(super) struct Seeking {
    pub level: StepLevel,
    /// The action's removal will be its end, and no cancel.
    pub is_finishing: bool,
}

type CancelCallbacks = Vec<Box<dyn FnOnce()>>;

/// An action's entries go when it leaves its manager, and a node's when it dies.
pub(super) struct ControlState<A, N> {
    pub trees: Trees<N>,
    pub timed_nodes: TimedNodes<N>,
    /// The nodes whose timers the pause of a tree has paused, in a Scheduler that has stayed in C++.
    pub timers_held: RefCell<FxHashSet<N>>,
    pub paused: RefCell<FxHashSet<A>>,
    pub seeking: RefCell<FxHashMap<A, Seeking>>,
    pub on_cancel: RefCell<FxHashMap<A, CancelCallbacks>>,
    due: RefCell<VecDeque<DueCallback<N>>>,
    pub recording: RefCell<Option<Recording<A>>>,
}

impl<A, N> Default for ControlState<A, N> {
    fn default() -> Self {
        Self {
            trees: Trees::default(),
            timed_nodes: TimedNodes::default(),
            timers_held: RefCell::default(),
            paused: RefCell::default(),
            seeking: RefCell::default(),
            on_cancel: RefCell::default(),
            due: RefCell::default(),
            recording: RefCell::new(None),
        }
    }
}

impl<A, N> ControlState<A, N> {
    pub fn record(&self, event: impl FnOnce(&mut Recording<A>)) {
        self.recording.borrow_mut().as_mut().map(event);
    }
}

impl<A: Copy + Eq + Hash, N: Copy + Eq + Hash> Listener<A, N> for ControlState<A, N> {
    fn interest(&self) -> Interest {
        shrink_if_sparse!(*self.timers_held.borrow_mut());
        shrink_if_sparse!(*self.paused.borrow_mut());
        shrink_if_sparse!(*self.on_cancel.borrow_mut());
        shrink_if_sparse!(*self.due.borrow_mut());
        let has_callbacks = !self.on_cancel.borrow().is_empty() || self.due_count() > 0;
        if !(self.trees.is_empty() && self.paused.borrow().is_empty() && self.seeking.borrow().is_empty()) {
            Interest::EveryStep
        } else if has_callbacks || !self.timers_held.borrow().is_empty() || self.recording.borrow().is_some() {
            Interest::StartsAndRemovals
        } else {
            Interest::Nothing
        }
    }

    fn started(&self, host: &dyn HostView<A, N>, node: N, action: A) {
        self.record(|recording| recording.begin(action, host.describe(action), &host.label_of(node)));
    }

    fn removed(&self, host: &dyn HostView<A, N>, node: N, action: A, has_finished: bool) {
        self.paused.borrow_mut().remove(&action);
        let seeking = self.seeking.borrow_mut().remove(&action).inspect(|seeking| host.stops().stop(seeking.level));
        // One that ends in RemoveSelf is removed during its last step, and was not cut short.
        let is_cancelled = !(has_finished || seeking.is_some_and(|it| it.is_finishing) || host.is_at_end(action));
        self.record(|recording| recording.end(action, if is_cancelled { "cancelled" } else { "finished" }));
        for callback in self.on_cancel.borrow_mut().remove(&action).unwrap_or_default() {
            let node = Some(node).filter(|&node| host.try_retain(node));
            self.due.borrow_mut().push_back(DueCallback { callback, is_cancelled, node });
        }
    }

    fn due_count(&self) -> usize {
        self.due.borrow().len()
    }

    fn take_due(&self) -> Option<DueCallback<N>> {
        self.due.borrow_mut().pop_front()
    }

    fn update_began(&self) {
        self.trees.forget_stencils();
        self.timed_nodes.forget();
    }

    fn has_node(&self, node: N) -> bool {
        self.trees.has(node) || self.timers_held.borrow().contains(&node)
    }

    fn node_died(&self, node: N) {
        self.trees.forget(node);
        self.timers_held.borrow_mut().remove(&node);
    }

    fn time_for(&self, host: &dyn HostView<A, N>, node: Option<N>, action: A, dt: f32) -> Option<f32> {
        if self.paused.borrow().contains(&action) || self.seeking.borrow().contains_key(&action) {
            return None;
        }
        let time = node.map_or(Time::PLAIN, |node| self.trees.time_on(host, node));
        (!time.is_paused).then_some(dt * time.scale)
    }

    fn time_for_timers(&self, host: &dyn HostView<A, N>, target: N, dt: f32) -> Option<f32> {
        self.timed_nodes.time_for(host, &self.trees, target, dt)
    }

    fn timers_started(&self, target: N) {
        self.timed_nodes.note_start(target);
    }

    fn timers_ended(&self, target: N) {
        self.timed_nodes.note_end(target);
    }

    fn scene_call(&self, host: &dyn HostView<A, N>, scene: N, call: Lifecycle) {
        self.record(|recording| recording.scene_call(&host.label_of(scene), call));
    }
}
