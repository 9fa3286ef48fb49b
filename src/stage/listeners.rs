//! Hands input and custom events to listeners, as the engine's dispatcher does with scene graph priority.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::successors;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::StageHost;
use super::order::Rank;
use crate::core::action::Host;
use crate::core::game::{Event, Input, ListenerClosure, Phase, Topic, Touch};
use crate::model::{Misuse, NodeId, Nodes, Scoped, shrink_if_sparse};

struct ListenerEntry {
    node: NodeId,
    key: u64,
    topic: Topic,
    listener: ListenerClosure,
    is_paused: Cell<bool>,
    is_removed: Cell<bool>,
    /// The ids of the touches that it has taken.
    touches: RefCell<Vec<i32>>,
}

type ByKey = BTreeMap<u64, Rc<ListenerEntry>>;

#[derive(Default)]
pub struct Listeners {
    by_node: RefCell<FxHashMap<NodeId, Vec<Rc<ListenerEntry>>>>,
    by_name: RefCell<FxHashMap<Rc<str>, ByKey>>,
    latest_key: Cell<u64>,
    /// During a dispatch, the latest key before the outermost began. Later listeners wait until that is over.
    last_heard: Cell<Option<u64>>,
}

/// The names under which the engine files the listeners for input, which no custom event may have.
const TOUCHES: &str = "__cc_touch_one_by_one";
const MOUSE: &str = "__cc_mouse";
const KEYS: &str = "__cc_keyboard";

impl ListenerEntry {
    fn name(&self) -> &str {
        match &self.topic {
            Topic::Touches { .. } => TOUCHES,
            Topic::Mouse => MOUSE,
            Topic::Keys => KEYS,
            Topic::Named(name) => name,
        }
    }

    /// True if it keeps the event from the nodes behind.
    fn call(&self, input: Option<Input>, event: &Event) -> bool {
        let (Some(Input::Touch(Touch { id, phase, .. })), &Topic::Touches { swallows }) = (input, &self.topic) else {
            return (self.listener)(input, event);
        };
        if phase != Phase::Began && !self.touches.borrow().contains(&id) {
            return false;
        }
        let is_taken = (self.listener)(input, event) || phase != Phase::Began;
        let mut touches = self.touches.borrow_mut();
        match (phase, touches.iter().position(|&other| other == id)) {
            (Phase::Began, _) if is_taken => touches.push(id),
            (Phase::Ended | Phase::Cancelled, Some(place)) => _ = touches.remove(place),
            _ => {}
        }
        is_taken && swallows && !self.is_removed.get()
    }
}

impl StageHost<'_> {
    pub(super) fn add_listener(self, node: NodeId, key: u64, topic: Topic, listener: ListenerClosure) {
        let (is_paused, is_removed, touches) =
            (Cell::new(!self.is_running(node)), Cell::new(false), RefCell::default());
        let entry = Rc::new(ListenerEntry { node, key, topic, listener, is_paused, is_removed, touches });
        self.listeners.latest_key.set(key);
        self.listeners.by_name.borrow_mut().entry(entry.name().into()).or_default().insert(key, entry.clone());
        self.listeners.by_node.borrow_mut().entry(node).or_default().push(entry);
    }

    fn unlist(self, entry: &ListenerEntry) {
        entry.is_removed.set(true);
        let mut by_name = self.listeners.by_name.borrow_mut();
        let list = by_name.get_mut(entry.name()).expect("it is listed");
        list.remove(&entry.key);
        if list.is_empty() {
            by_name.remove(entry.name());
            shrink_if_sparse!(*by_name);
        }
    }

    pub(super) fn has_listener(self, node: NodeId, key: u64) -> bool {
        self.listeners.by_node.borrow().get(&node).is_some_and(|entries| entries.iter().any(|entry| entry.key == key))
    }

    pub(super) fn remove_listener(self, node: NodeId, key: u64) {
        let removed =
            self.listeners.by_node.borrow_mut().get_mut(&node).and_then(|entries| {
                entries.iter().position(|entry| entry.key == key).map(|index| entries.remove(index))
            });
        if let Some(entry) = removed {
            self.unlist(&entry);
        }
    }

    pub(super) fn drop_listeners(self, node: NodeId) {
        let removed = self.listeners.by_node.borrow_mut().remove(&node);
        shrink_if_sparse!(*self.listeners.by_node.borrow_mut());
        removed.iter().flatten().for_each(|entry| self.unlist(entry));
    }

    pub(super) fn pause_listeners(self, node: NodeId, paused: bool) {
        self.listeners.by_node.borrow().get(&node).into_iter().flatten().for_each(|entry| entry.is_paused.set(paused));
    }

    /// Of two nodes, the one in front has the greater. All outside the running scene have the least.
    fn depth(self, node: NodeId) -> Vec<Rank> {
        if Some(self.root(node)) != self.switcher().running() {
            return Vec::new();
        }
        let below_root = successors(Some(node), |&node| self.parent(node)).filter(|&node| self.parent(node).is_some());
        let mut path: Vec<_> = [(0, 0)].into_iter().chain(below_root.map(|node| self.rank(node))).collect();
        path.reverse();
        path
    }

    fn dispatch(self, name: &str, input: Option<Input>, event: &Event) {
        let Listeners { by_name, latest_key, last_heard, .. } = &self.listeners;
        let last = last_heard.get().unwrap_or(latest_key.get());
        let _dispatching = Scoped::new(last_heard, Some(last));
        // The engine settles which listeners are paused before a touch or the mouse, and for the rest as it goes.
        let is_settled = matches!(input, Some(Input::Touch(_) | Input::Mouse(_)));
        // They go through the scene's camera, which is there once the scene has entered.
        let is_blind = is_settled && !self.switcher().running().is_some_and(|scene| self.is_running(scene));
        let is_due =
            |entry: &&Rc<ListenerEntry>| entry.key <= last && !(is_blind || is_settled && entry.is_paused.get());
        let mut due: Vec<_> =
            by_name.borrow().get(name).into_iter().flat_map(BTreeMap::values).filter(is_due).cloned().collect();
        if by_name.borrow().get(name).is_some_and(|list| list.range(..=last).next().is_some()) {
            self.sort_running_scene();
        }
        due.sort_by_cached_key(|entry| (Reverse(self.depth(entry.node)), entry.key));
        let is_on = |entry: &&Rc<ListenerEntry>| !entry.is_removed.get() && (is_settled || !entry.is_paused.get());
        for entry in due.iter().filter(is_on) {
            if entry.call(input, event) {
                break;
            }
        }
    }

    pub fn feed(self, input: Input) {
        if !self.frames.drops_events.get() {
            let Some(_level) = self.runtime.nesting.enter() else { return self.report("an event", Misuse::TooDeep) };
            let name = match input {
                Input::Touch(_) => TOUCHES,
                Input::Mouse(_) => MOUSE,
                Input::KeyDown(_) | Input::KeyUp(_) => KEYS,
            };
            self.dispatch(name, Some(input), &Event::default());
        }
    }

    pub(super) fn send_event(self, name: &str, event: &Event) {
        self.dispatch(name, None, event);
    }
}
