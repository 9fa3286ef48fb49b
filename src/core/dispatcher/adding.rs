//! Adding a listener, and changing its priority.

use std::cell::{Cell, RefCell};
use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::rc::Rc;

use smallvec::SmallVec;

use super::list::{Entry, EntryState, List};
use super::{Dispatcher, DispatcherHost, ListenerHandles, OwnEntries};
use crate::model::{Corrections, MAX_NESTING, Misuse};

#[cold]
fn add_again<K: ListenerHandles>(own: &mut OwnEntries<K>, entry: &Rc<Entry<K>>) {
    own.push(entry.clone());
    own.iter().for_each(|entry| entry.is_alone.set(false));
    note_new_priority(own);
}

/// A listener's priority counts in every place that it has.
fn note_new_priority<K: ListenerHandles>(own: &OwnEntries<K>) {
    own.iter().filter_map(|entry| entry.list.upgrade()).for_each(|list| list.unsorted.set(usize::MAX));
}

impl<K: ListenerHandles, H: DispatcherHost<K>> Dispatcher<'_, H, K> {
    /// With no node, the listener has the fixed priority.
    pub fn add(self, listener: K::Listener, name: &[u8], node: Option<K::Node>, priority: i32) {
        let (host, state) = (self.host, self.state);
        let fields = host.listener_fields(&listener);
        let was_registered = fields.is_registered.get();
        host.retain_listener(state.owner, &listener);
        fields.node.set(node);
        fields.priority.set(priority);
        fields.is_registered.set(true);
        if node.is_none() {
            fields.is_paused.set(false);
        }
        // A listener keeps the pause that its node was in when it was removed.
        let is_stale = |node| host.is_running(node) && !state.nodes.is_paused(node);
        let has_stale_pause =
            fields.is_paused.get() && !host.profile().adding_resumes_the_node && node.is_some_and(is_stale);

        let list = state.list(name).unwrap_or_else(|| {
            let list = Rc::new(List::new(name, state.lists_made.replace(state.lists_made.get() + 1)));
            state.lists.borrow_mut().insert(list.name.clone(), list.clone());
            list
        });
        let entry = Rc::new(Entry {
            listener: listener.clone(),
            state: Cell::new(EntryState::Waiting),
            is_fixed: node.is_none(),
            is_alone: Cell::new(true),
            was_paused: Cell::new(false),
            node: Cell::new(node),
            claims: RefCell::default(),
            list: Rc::downgrade(&list),
        });
        list.live.set(list.live.get() + 1);
        match state.entries.borrow_mut().entry(listener) {
            Vacant(own) => _ = own.insert(SmallVec::from_buf([entry.clone()])),
            Occupied(own) => add_again(own.into_mut(), &entry),
        }
        if let Some(node) = node {
            state.nodes.record(node).push(entry.clone());
        }
        if state.is_in_event() {
            list.waiting.borrow_mut().push(entry.clone());
            state.added.borrow_mut().push(entry.clone());
            state.has_changes.set(true);
        } else {
            self.join(&entry, &list);
        }

        if has_stale_pause && host.corrects(Corrections::EVENTS) {
            self.fields(&entry).is_paused.set(false);
            host.note_applied(Corrections::EVENTS, node, "left a listener paused that was added again");
        }
        if was_registered {
            host.report("EventDispatcher", Misuse::IsRegistered);
        } else if node.is_none() && priority == 0 {
            host.report("EventDispatcher", Misuse::NoPriority);
        }
    }

    /// Puts a waiting entry in its list.
    pub(super) fn join(self, entry: &Rc<Entry<K>>, list: &List<K>) {
        let (host, fields) = (self.host, self.fields(entry));
        entry.state.set(EntryState::Listed);
        let stored = host.stored_claims(&entry.listener);
        if !stored.is_empty() {
            entry.edit_claims(list, |claims| *claims = stored);
        }
        list.push(entry.clone());
        if !fields.is_registered.get() {
            list.has_unregistered.set(true);
        }
        let Some(node) = entry.node.get() else { return };
        if !host.profile().adding_resumes_the_node {
            if !host.is_running(node) {
                fields.is_paused.set(true);
            }
        } else if host.is_running(node) {
            let lost_pause = "forgotten a pause of a node whose listener was added in the same event";
            if !(entry.was_paused.get() && self.applies(Corrections::EVENTS, entry, lost_pause)) {
                self.set_paused(node, false, false);
            }
        }
    }

    /// For an event inside an event: brings in the listeners that wait, if one of them would hear it.
    #[cold]
    pub(super) fn join_early(self, list: &List<K>) {
        let host = self.host;
        let is_waiting = |entry: &&Rc<Entry<K>>| entry.is(EntryState::Waiting);
        let would_hear = |entry: &&Rc<Entry<K>>| {
            let fields = self.fields(entry);
            let is_on = entry.node.get().is_none_or(|node| host.is_running(node) && !entry.was_paused.get());
            is_on && fields.is_enabled.get() && fields.is_registered.get()
        };
        let waiting = if host.corrects(Corrections::EVENTS) { list.waiting.borrow().clone() } else { return };
        let Some(first) = waiting.iter().filter(is_waiting).find(would_hear) else { return };
        // A listener that adds another and sends its own event again comes to an end in the engine.
        if self.state.depth.get() > MAX_NESTING {
            return host.report("an event", Misuse::TooDeep);
        }
        self.applies(Corrections::EVENTS, first, "kept an event from a listener that was added during another");
        for entry in list.waiting.take().iter().filter(is_waiting) {
            for earlier in self.state.entries_of(&entry.listener) {
                if matches!(earlier.state.get(), EntryState::Removed | EntryState::RemovedByName) {
                    list.vacate(&earlier, EntryState::Replaced);
                    list.mark_dirty(&earlier);
                }
            }
            self.join(entry, list);
        }
    }

    /// A listener that has a node keeps that node's place.
    pub fn set_priority(self, listener: &K::Listener, priority: i32) {
        let entries = self.state.entries_of(listener);
        // The first is the one in the list, if any is.
        let Some(entry) = entries.iter().find(|entry| entry.is_fixed) else { return };
        let lost = "ignored the priority of a listener that was added in the same event";
        if self.fields(entry).priority.get() != priority
            && (entry.is_in_list() || self.applies(Corrections::EVENTS, entry, lost) && !entry.is(EntryState::Gone))
        {
            self.fields(entry).priority.set(priority);
            entry.list().fixed_is_dirty.set(true);
            note_new_priority(&entries);
        }
    }
}
