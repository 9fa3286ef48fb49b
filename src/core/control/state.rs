//! The pauses, time scales and callbacks that are in force.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::recording::Recording;
use super::start_values::StartValues;
use super::timers::TimedNodes;
use super::trees::{NodeTime, Trees};
use crate::core::action::StepLevel;
use crate::core::manager::hooks::{DueCallback, FrameTime, HostView, Interest, Listener};
use crate::model::{Lifecycle, shrink_if_sparse};

/// A seek or a finish that is stepping an action.
#[derive(Clone, Copy)]
pub(super) struct Seeking {
    pub level: StepLevel,
    /// The action's removal will be its end, and no cancel.
    pub is_finishing: bool,
}

/// How a run leaves its manager.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunEnd {
    Completed,
    Cancelled,
}

type EndCallbacks = Vec<(RunEnd, Box<dyn FnOnce()>)>;

/// The time of one run.
#[derive(Clone, Copy, PartialEq)]
pub struct Playback {
    pub is_paused: bool,
    pub speed: f32,
    pub is_unscaled: bool,
}

impl Playback {
    pub const PLAIN: Self = Self { is_paused: false, speed: 1.0, is_unscaled: false };
}

#[derive(Default)]
pub(super) struct Laps {
    finished: u32,
    pub callbacks: Vec<Rc<dyn Fn(u32)>>,
}

/// An action's entries go when it leaves its manager, and a node's when it dies.
pub(super) struct ControlState<A, N> {
    pub trees: Trees<N>,
    pub timed_nodes: TimedNodes<N>,
    /// The nodes whose timers the pause of a tree has paused, in a Scheduler that has stayed in C++.
    pub timers_held: RefCell<FxHashSet<N>>,
    pub playbacks: RefCell<FxHashMap<A, Playback>>,
    pub seeking: RefCell<FxHashMap<A, Seeking>>,
    pub start_values: RefCell<FxHashMap<A, StartValues<A, N>>>,
    /// For each RepeatForever, the run whose start values are those of its lap.
    pub forevers: RefCell<FxHashMap<A, A>>,
    /// The run that is being removed because its game code has failed.
    pub failed: Cell<Option<A>>,
    pub on_end: RefCell<FxHashMap<A, EndCallbacks>>,
    /// By the Repeat, which `repeats` gives for the run that holds it.
    pub laps: RefCell<FxHashMap<A, Laps>>,
    pub repeats: RefCell<FxHashMap<A, A>>,
    due: RefCell<VecDeque<DueCallback<N>>>,
    pub recording: RefCell<Option<Recording<A>>>,
}

impl<A, N> Default for ControlState<A, N> {
    fn default() -> Self {
        Self {
            trees: Trees::default(),
            timed_nodes: TimedNodes::default(),
            timers_held: RefCell::default(),
            playbacks: RefCell::default(),
            seeking: RefCell::default(),
            start_values: RefCell::default(),
            forevers: RefCell::default(),
            failed: Cell::new(None),
            on_end: RefCell::default(),
            laps: RefCell::default(),
            repeats: RefCell::default(),
            due: RefCell::default(),
            recording: RefCell::new(None),
        }
    }
}

impl<A, N> ControlState<A, N> {
    pub fn record(&self, event: impl FnOnce(&mut Recording<A>)) {
        if let Some(recording) = &mut *self.recording.borrow_mut() {
            event(recording);
        }
    }
}

impl<A: Eq + Hash, N> ControlState<A, N> {
    pub fn take_start_values(&self, action: &A) -> Option<StartValues<A, N>> {
        let taken = self.start_values.borrow_mut().remove(action)?;
        if let Some(forever) = &taken.forever {
            self.forevers.borrow_mut().remove(forever);
        }
        Some(taken)
    }
}

impl<A: Copy + Eq + Hash, N: Copy + Eq + Hash> Listener<A, N> for ControlState<A, N> {
    fn interest(&self) -> Interest {
        shrink_if_sparse!(*self.timers_held.borrow_mut());
        shrink_if_sparse!(*self.playbacks.borrow_mut());
        shrink_if_sparse!(*self.on_end.borrow_mut());
        shrink_if_sparse!(*self.due.borrow_mut());
        shrink_if_sparse!(*self.start_values.borrow_mut());
        shrink_if_sparse!(*self.forevers.borrow_mut());
        let keeps_state = !self.timers_held.borrow().is_empty() || !self.start_values.borrow().is_empty();
        let has_callbacks = !self.on_end.borrow().is_empty() || !self.laps.borrow().is_empty() || self.due_count() > 0;
        if !(self.trees.is_empty() && self.playbacks.borrow().is_empty() && self.seeking.borrow().is_empty()) {
            Interest::EveryStep
        } else if has_callbacks || keeps_state || self.recording.borrow().is_some() {
            Interest::StartsAndRemovals
        } else {
            Interest::Nothing
        }
    }

    fn started(&self, host: &dyn HostView<A, N>, node: N, action: A) {
        self.record(|recording| recording.begin(action, host.describe(action), &host.label_of(node)));
    }

    fn removed(&self, host: &dyn HostView<A, N>, node: N, action: A, has_finished: bool) {
        self.playbacks.borrow_mut().remove(&action);
        self.take_start_values(&action);
        let seeking = self.seeking.borrow_mut().remove(&action);
        if let Some(seeking) = seeking {
            host.stops().stop(seeking.level);
        }
        // One that ends in RemoveSelf is removed during its last step, and was not cut short.
        let is_complete = has_finished || seeking.is_some_and(|it| it.is_finishing) || host.is_at_end(action);
        let is_cancelled = !is_complete || self.failed.get() == Some(action);
        self.record(|recording| recording.end(action, if is_cancelled { "cancelled" } else { "finished" }));
        let laps = self.repeats.borrow_mut().remove(&action).and_then(|repeat| self.laps.borrow_mut().remove(&repeat));
        let mut due = self.due.borrow_mut();
        due.extend(laps.map(|laps| DueCallback { callback: Box::new(|| drop(laps)), is_called: false, node: None }));
        for (ending, callback) in self.on_end.borrow_mut().remove(&action).unwrap_or_default() {
            let node = Some(node).filter(|&node| host.try_retain(node));
            due.push_back(DueCallback { callback, is_called: is_cancelled == (ending == RunEnd::Cancelled), node });
        }
    }

    fn lap_ended(&self, repeat: A) {
        let run = self.forevers.borrow().get(&repeat).copied();
        if let Some(run) = run {
            self.take_start_values(&run);
        }
        let mut all = self.laps.borrow_mut();
        let Some(laps) = all.get_mut(&repeat) else { return };
        laps.finished = laps.finished.saturating_add(1);
        let (lap, mut due) = (laps.finished, self.due.borrow_mut());
        for callback in laps.callbacks.iter().cloned() {
            due.push_back(DueCallback { callback: Box::new(move || callback(lap)), is_called: true, node: None });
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
        self.timed_nodes.note_death(node);
        self.timers_held.borrow_mut().remove(&node);
    }

    fn time_for(&self, host: &dyn HostView<A, N>, node: Option<N>, action: A, dt: FrameTime) -> Option<f32> {
        let playback = self.playbacks.borrow().get(&action).copied().unwrap_or(Playback::PLAIN);
        if playback.is_paused || self.seeking.borrow().contains_key(&action) {
            return None;
        }
        let time = node.map_or(NodeTime::PLAIN, |node| self.trees.time_on(host, node));
        let dt = if playback.is_unscaled { dt.unscaled } else { dt.scaled * time.scale };
        (!time.is_paused).then_some(dt * playback.speed)
    }

    fn time_for_timers(&self, host: &dyn HostView<A, N>, target: N, dt: f32) -> Option<f32> {
        self.timed_nodes.time_for(host, &self.trees, target, dt)
    }

    fn node_resumed(&self, node: N) {
        self.trees.forget_parent();
        self.timed_nodes.note_node(node);
    }

    fn node_may_die(&self, node: N) {
        self.trees.forget_parent();
        if !self.trees.has(node) {
            self.timed_nodes.note_death(node);
        }
    }

    fn scene_call(&self, host: &dyn HostView<A, N>, scene: N, call: Lifecycle) {
        self.record(|recording| recording.scene_call(&host.label_of(scene), call));
    }
}
