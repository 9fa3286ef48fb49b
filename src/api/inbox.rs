//! The custom events that wait for a task.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use super::hosting::on_host;
use super::{Node, Subscription};
use crate::core::action::Host;
use crate::core::game::Event;
use crate::core::game::events::{Backlog, MAX_WAITING};
use crate::core::plan::Error;
use crate::core::plan::failure::Place;
use crate::model::Misuse;

/// Those of one name. It goes on listening between two waits, so that a loop misses none.
pub(super) struct Inbox {
    pub name: Box<str>,
    node: Node,
    listener: Cell<Option<Subscription>>,
    events: RefCell<VecDeque<Event>>,
    /// How many of them came before this step. A task that answers an event with another must not spin.
    due: Cell<usize>,
    has_overflowed: Cell<bool>,
    /// The wait that it last served, and whether it has ended one in this step.
    place: Cell<Place>,
    has_delivered: Cell<bool>,
}

impl Inbox {
    fn receive(&self, event: &Event) {
        if self.events.borrow().len() >= MAX_WAITING {
            self.has_overflowed.set(true);
            drop(self.take_oldest());
        }
        self.events.borrow_mut().push_back(event.clone());
    }

    fn take_oldest(&self) -> Option<Event> {
        self.due.set(self.due.get().saturating_sub(1));
        self.events.borrow_mut().pop_front()
    }

    pub fn take(&self) -> Option<Event> {
        if self.has_overflowed.take() {
            on_host!(self.node.stage, |host| host.report("events", Misuse::TooManyEvents));
        }
        if self.due.get() == 0 {
            return None;
        }
        self.has_delivered.set(true);
        self.take_oldest()
    }

    fn clear(&self) {
        self.due.set(0);
        self.has_overflowed.set(false);
        drop(self.events.take());
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        if let Some(listener) = self.listener.get() {
            listener.cancel();
        }
    }
}

pub(super) struct Inboxes {
    /// A wait in progress holds a second reference to its own.
    all: Vec<Rc<Inbox>>,
    /// What was sent between the task's start and its first step, until that step is over.
    backlog: Option<Backlog>,
}

impl Inboxes {
    pub fn new(backlog: Option<Backlog>) -> Self {
        Self { all: Vec::new(), backlog }
    }

    pub fn end_step(&mut self) {
        self.backlog = None;
    }

    pub fn begin_step(&mut self) {
        if let Some(backlog) = &mut self.backlog {
            backlog.close();
        }
        for inbox in &self.all {
            inbox.due.set(inbox.events.borrow().len());
            inbox.has_delivered.set(false);
        }
    }

    /// The inbox for a wait that begins at `place`.
    pub fn open(&mut self, node: Node, name: &str, place: Place) -> Result<Rc<Inbox>, Error> {
        let idle = self.all.iter().filter(|inbox| *inbox.name == *name && Rc::strong_count(inbox) == 1);
        if let Some(inbox) = idle.max_by_key(|inbox| inbox.place.get() == place).cloned() {
            // A script that waits for a second tap after a scene has played does not mean the taps during that scene.
            if inbox.place.replace(place) != place && !inbox.has_delivered.get() {
                inbox.clear();
            }
            return Ok(inbox);
        }
        let (events, has_overflowed) = self.backlog.as_ref().map(|backlog| backlog.named(name)).unwrap_or_default();
        let inbox = Rc::new(Inbox {
            name: name.into(),
            node,
            listener: Cell::new(None),
            due: Cell::new(events.len()),
            events: RefCell::new(events),
            has_overflowed: Cell::new(has_overflowed),
            place: Cell::new(place),
            has_delivered: Cell::new(false),
        });
        let own = Rc::downgrade(&inbox);
        let receive = move |_, event: &Event| {
            if let Some(inbox) = own.upgrade() {
                inbox.receive(event);
            }
        };
        inbox.listener.set(Some(node.on_event(name, receive)?));
        self.all.push(inbox.clone());
        Ok(inbox)
    }
}
