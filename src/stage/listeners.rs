//! Hands input and custom events to listeners, as the engine's dispatcher does with scene graph priority.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::iter::successors;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::StageHost;
use super::order::Rank;
use crate::core::action::Host;
use crate::core::game::{Event, Input, Listener, Phase, Topic, Touch};
use crate::model::{Misuse, NodeId, Nodes, Scoped};

struct Entry {
    node: NodeId,
    key: u64,
    topic: Topic,
    listener: Listener,
    is_paused: Cell<bool>,
    is_removed: Cell<bool>,
    /// The ids of the touches that it has taken.
    touches: RefCell<Vec<i32>>,
}

#[derive(Default)]
pub struct Listeners {
    by_node: RefCell<FxHashMap<NodeId, Vec<Rc<Entry>>>>,
    latest_key: Cell<u64>,
    /// During a dispatch, the latest key before the outermost began. Later listeners wait until that is over.
    last_heard: Cell<Option<u64>>,
}

impl Entry {
    fn hears(&self, input: Input) -> bool {
        matches!(
            (&self.topic, input),
            (Topic::Touches { .. }, Input::Touch(_))
                | (Topic::Mouse, Input::Mouse(_))
                | (Topic::Keys, Input::KeyDown(_) | Input::KeyUp(_))
        )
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
        self.touches.borrow_mut().retain(|&other| other != id);
        if is_taken && matches!(phase, Phase::Began | Phase::Moved) {
            self.touches.borrow_mut().push(id);
        }
        is_taken && swallows && !self.is_removed.get()
    }
}

impl StageHost<'_> {
    pub(super) fn add_listener(self, node: NodeId, key: u64, topic: Topic, listener: Listener) {
        let (is_paused, is_removed, touches) =
            (Cell::new(!self.is_running(node)), Cell::new(false), RefCell::default());
        let entry = Entry { node, key, topic, listener, is_paused, is_removed, touches };
        self.listeners.latest_key.set(key);
        self.listeners.by_node.borrow_mut().entry(node).or_default().push(Rc::new(entry));
    }

    pub(super) fn has_listener(self, node: NodeId, key: u64) -> bool {
        self.listeners.by_node.borrow().get(&node).is_some_and(|entries| entries.iter().any(|entry| entry.key == key))
    }

    pub(super) fn remove_listener(self, node: NodeId, key: u64) {
        let removed =
            self.listeners.by_node.borrow_mut().get_mut(&node).and_then(|entries| {
                entries.iter().position(|entry| entry.key == key).map(|index| entries.remove(index))
            });
        removed.inspect(|entry| entry.is_removed.set(true));
    }

    pub(super) fn drop_listeners(self, node: NodeId) {
        let removed = self.listeners.by_node.borrow_mut().remove(&node);
        removed.iter().flatten().for_each(|entry| entry.is_removed.set(true));
    }

    pub(super) fn pause_listeners(self, node: NodeId, paused: bool) {
        self.listeners.by_node.borrow().get(&node).into_iter().flatten().for_each(|entry| entry.is_paused.set(paused));
    }

    /// Of two nodes in one tree, the one in front has the greater.
    fn depth(self, node: NodeId) -> Vec<Rank> {
        let below_root = successors(Some(node), |&node| self.parent(node)).filter(|&node| self.parent(node).is_some());
        let mut path: Vec<_> = [(0, 0)].into_iter().chain(below_root.map(|node| self.rank(node))).collect();
        path.reverse();
        path
    }

    fn dispatch(self, hears: impl Fn(&Entry) -> bool, input: Option<Input>, event: &Event) {
        let Some(_level) = self.runtime.nesting.enter() else { return self.report("an event", Misuse::TooDeep) };
        let Listeners { by_node, latest_key, last_heard } = &self.listeners;
        let last = last_heard.get().unwrap_or(latest_key.get());
        let _dispatching = Scoped::new(last_heard, Some(last));
        // The engine settles which listeners are paused before a touch or the mouse, and for the rest as it goes.
        let is_settled = matches!(input, Some(Input::Touch(_) | Input::Mouse(_)));
        let is_due = |entry: &&Rc<Entry>| entry.key <= last && hears(entry) && !(is_settled && entry.is_paused.get());
        let mut due: Vec<_> = by_node.borrow().values().flatten().filter(is_due).cloned().collect();
        due.sort_by_cached_key(|entry| (Reverse(self.depth(entry.node)), entry.key));
        let is_on = |entry: &&Rc<Entry>| !entry.is_removed.get() && (is_settled || !entry.is_paused.get());
        due.iter().filter(is_on).any(|entry| entry.call(input, event));
    }

    pub fn feed(self, input: Input) {
        if !self.frames.drops_events.get() {
            self.dispatch(|entry| entry.hears(input), Some(input), &Event::default());
        }
    }

    pub(super) fn send_event(self, name: &str, event: &Event) {
        if !self.frames.drops_events.get() {
            self.dispatch(|entry| matches!(&entry.topic, Topic::Named(own) if **own == *name), None, event);
        }
    }
}
