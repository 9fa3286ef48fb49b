//! Sending custom events so that none is lost: to a transition, or to a task that has yet to say what it waits for.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use super::{Event, GameHost};
use crate::model::Misuse;

/// How many events may wait for one task.
pub const MAX_WAITING: usize = 16_384;

type Sent = (Box<str>, Event);

#[derive(Default)]
pub struct Events {
    /// Those that wait for the end of a transition.
    held: RefCell<Vec<Sent>>,
    /// The latest that were sent, while there is a `Backlog`.
    recent: RefCell<VecDeque<Sent>>,
    /// How many have ever been put in `recent`.
    recorded: Cell<usize>,
}

/// The engine files its listeners for input under such names, and would take a custom event for input.
pub fn is_reserved(name: &str) -> bool {
    name.starts_with("__cc_") || name.starts_with("__ax_")
}

pub fn send<H: GameHost>(host: H, name: &str, data: Option<Rc<dyn Any>>) {
    let refuse = |misuse| host.report("an event", misuse);
    let Some(_level) = host.runtime().nesting.enter() else { return refuse(Misuse::TooDeep) };
    if is_reserved(name) {
        return refuse(Misuse::ReservedEvent);
    }
    let (events, running) = (host.events(), host.scene_switcher().ok().and_then(|director| director.running()));
    if !events.held.borrow().is_empty() || running.is_some_and(|scene| host.is_transition(scene)) {
        return events.held.borrow_mut().push((name.into(), Event { data, user_data: None }));
    } else if !host.is_input_enabled() {
        return refuse(Misuse::DispatcherIsOff);
    }
    if events.is_recording() {
        events.record(name, Event { data: data.clone(), user_data: None });
    }
    host.dispatch_event(name, data);
}

/// Call this after each change of scene.
pub fn send_held<H: GameHost>(host: H) {
    for (name, event) in host.events().held.take() {
        host.guard("an event", None, || send(host, &name, event.data));
    }
}

impl Events {
    /// Whether a task has yet to take its first step.
    pub fn is_recording(self: &Rc<Self>) -> bool {
        Rc::strong_count(self) > 1
    }

    pub fn record(&self, name: &str, event: Event) {
        let mut recent = self.recent.borrow_mut();
        let oldest = if recent.len() == MAX_WAITING { recent.pop_front() } else { None };
        recent.push_back((name.into(), event));
        self.recorded.set(self.recorded.get() + 1);
        // The data's destructor is game code.
        drop(recent);
        drop(oldest);
    }
}

/// The events that are sent from its making until it is closed.
pub struct Backlog {
    events: Rc<Events>,
    numbers: Range<usize>,
}

impl Backlog {
    pub fn open(events: &Rc<Events>) -> Self {
        Self { events: events.clone(), numbers: events.recorded.get()..usize::MAX }
    }

    pub fn close(&mut self) {
        self.numbers.end = self.events.recorded.get();
    }

    /// Those of one name, and whether any events are no longer known.
    pub fn named(&self, name: &str) -> (VecDeque<Event>, bool) {
        let recent = self.events.recent.borrow();
        let oldest = self.events.recorded.get() - recent.len();
        let own = recent.range(self.numbers.start.saturating_sub(oldest)..self.numbers.end.saturating_sub(oldest));
        let found = own.filter(|(own, _)| **own == *name).map(|(_, event)| event.clone());
        (found.collect(), self.numbers.start < oldest)
    }
}

impl Drop for Backlog {
    fn drop(&mut self) {
        // The host has the other reference.
        if Rc::strong_count(&self.events) == 2 {
            drop(self.events.recent.take());
        }
    }
}
