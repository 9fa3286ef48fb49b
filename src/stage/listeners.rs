//! The stage's listeners, and the events that it sends them through the core's dispatcher.

use std::cell::{Cell, RefCell};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Ids, StageHost};
use crate::core::action::Host;
use crate::core::dispatcher::{Dispatcher, ListenerFields, ListenerLists, Phase, Route, TouchEvent};
use crate::core::game::{Event, Heard, Input, ListenerClosure, Topic, Touch};
use crate::model::{Flag, Link, Misuse, NodeId, push_live, shrink_if_sparse};

/// The names under which the engine files the listeners for input, which no custom event may have.
const TOUCHES: [&[u8]; 2] = [b"__cc_touch_one_by_one", b"__cc_touch_all_at_once"];
const MOUSE: &[u8] = b"__cc_mouse";
const KEYS: &[u8] = b"__cc_keyboard";

struct ListenerRow {
    key: u64,
    topic: Topic,
    /// None once the dispatcher has let go of it.
    code: RefCell<Option<ListenerClosure>>,
    is_registered: Flag,
    is_paused: Flag,
    is_enabled: Flag,
    priority: Cell<i32>,
    node: Link<NodeId>,
}

#[derive(Clone)]
pub struct StageListener(Rc<ListenerRow>);

impl PartialEq for StageListener {
    fn eq(&self, other: &Self) -> bool {
        self.0.key == other.0.key
    }
}

impl Eq for StageListener {}

impl Hash for StageListener {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.key.hash(hasher);
    }
}

impl StageListener {
    pub(super) fn fields(&self) -> ListenerFields<'_, NodeId> {
        let ListenerRow { is_registered, is_paused, is_enabled, priority, node, .. } = &*self.0;
        ListenerFields { is_registered, is_paused, is_enabled, priority, node }
    }

    pub(super) fn swallows(&self) -> bool {
        self.0.topic == Topic::Touches { swallows: true }
    }

    fn call(&self, heard: Heard) -> bool {
        let code = self.0.code.borrow().clone();
        code.is_some_and(|code| code(heard))
    }

    pub(super) fn cancel(&self, StageTouch(touch): StageTouch) {
        let touch = Touch { phase: Phase::Cancelled, ..touch };
        let takes_all = self.0.topic == Topic::AllTouches;
        self.call(if takes_all {
            Heard::Touches(std::slice::from_ref(&touch))
        } else {
            Heard::Input(Input::Touch(touch))
        });
    }
}

/// It is the same touch for as long as it has the same id.
#[derive(Clone, Copy)]
pub struct StageTouch(pub(super) Touch);

impl PartialEq for StageTouch {
    fn eq(&self, other: &Self) -> bool {
        self.0.id == other.0.id
    }
}

struct FedTouches {
    phase: Phase,
    unswallowed: RefCell<Vec<Touch>>,
}

impl TouchEvent<Ids> for &FedTouches {
    fn phase(self) -> Phase {
        self.phase
    }

    fn is_stopped(self) -> bool {
        false
    }

    fn call_one(self, listener: &StageListener, touch: StageTouch) -> bool {
        listener.call(Heard::Input(Input::Touch(touch.0)))
    }

    fn set_unswallowed(self, touches: &[StageTouch]) {
        self.unswallowed.replace(touches.iter().map(|touch| touch.0).collect());
    }

    fn call_all(self, listener: &StageListener) {
        listener.call(Heard::Touches(&self.unswallowed.borrow()));
    }
}

pub struct Listeners {
    lists: ListenerLists<Ids>,
    by_key: RefCell<FxHashMap<u64, StageListener>>,
    /// The keys of each node's listeners of a fixed priority, which the dispatcher ties to no node.
    fixed: RefCell<FxHashMap<NodeId, SmallVec<[u64; 1]>>>,
    pub(super) visiting_camera: Link<NodeId>,
}

impl Default for Listeners {
    fn default() -> Self {
        let (by_key, fixed, visiting_camera) = Default::default();
        Self { lists: ListenerLists::new(()), by_key, fixed, visiting_camera }
    }
}

impl<'a> StageHost<'a> {
    #[inline]
    pub fn dispatcher(self) -> Dispatcher<'a, Self, Ids> {
        Dispatcher { host: self, state: &self.0.listeners.lists }
    }

    pub(super) fn add_listener(self, owner: NodeId, key: u64, topic: Topic, priority: i32, code: ListenerClosure) {
        let (is_registered, is_paused, is_enabled, own_priority, node) = Default::default();
        let code = RefCell::new(Some(code));
        let row = ListenerRow { key, topic, code, is_registered, is_paused, is_enabled, priority: own_priority, node };
        row.is_enabled.set(true);
        row.is_paused.set(self.profile().adding_resumes_the_node);
        let listener = StageListener(Rc::new(row));
        let name = match &listener.0.topic {
            Topic::Touches { .. } => TOUCHES[0],
            Topic::AllTouches => TOUCHES[1],
            Topic::Mouse => MOUSE,
            Topic::Keys => KEYS,
            Topic::Named(name) => name.as_bytes(),
        };
        self.listeners.by_key.borrow_mut().insert(key, listener.clone());
        if priority != 0 {
            push_live(self.listeners.fixed.borrow_mut().entry(owner).or_default(), key, |&key| self.has_listener(key));
        }
        self.dispatcher().add(listener.clone(), name, (priority == 0).then_some(owner), priority);
    }

    pub(super) fn has_listener(self, key: u64) -> bool {
        self.listeners.by_key.borrow().contains_key(&key)
    }

    pub(super) fn remove_listener(self, key: u64) {
        let removed = self.listeners.by_key.borrow_mut().remove(&key);
        if let Some(listener) = removed {
            self.dispatcher().remove(&listener);
        }
    }

    pub(super) fn free_listener(self, listener: &StageListener) {
        self.listeners.by_key.borrow_mut().remove(&listener.0.key);
        shrink_if_sparse!(*self.listeners.by_key.borrow_mut());
        drop(listener.0.code.take());
    }

    pub(super) fn drop_listeners(self, node: NodeId) {
        let fixed = self.listeners.fixed.borrow_mut().remove(&node);
        fixed.into_iter().flatten().for_each(|key| self.remove_listener(key));
        self.dispatcher().remove_from(node, false);
    }

    pub fn feed(self, input: Input) {
        let (name, route) = match input {
            Input::Touch(touch) => return self.feed_touches(&[touch]),
            Input::Mouse(_) => (MOUSE, Route::Cameras),
            Input::KeyDown(_) | Input::KeyUp(_) => (KEYS, Route::Direct),
        };
        let Some(_level) = self.runtime.nesting.enter() else { return self.report("an event", Misuse::TooDeep) };
        self.dispatcher().dispatch(name, route, !self.frames.drops_events.get(), |it| it.call(Heard::Input(input)));
    }

    /// Each run of touches of one phase is one event.
    pub fn feed_touches(self, touches: &[Touch]) {
        let Some(_level) = self.runtime.nesting.enter() else { return self.report("an event", Misuse::TooDeep) };
        for run in touches.chunk_by(|one, other| one.phase == other.phase) {
            let event = FedTouches { phase: run[0].phase, unswallowed: RefCell::default() };
            let run: Vec<_> = run.iter().copied().map(StageTouch).collect();
            self.dispatcher().dispatch_touches(TOUCHES, &run, !self.frames.drops_events.get(), &event);
        }
    }

    pub(super) fn send_event(self, name: &str, event: &Event) {
        self.dispatcher().dispatch(name.as_bytes(), Route::Direct, true, |it| it.call(Heard::Event(event)));
    }
}
