//! Removing listeners, and making the changes that an event has put off.

use std::cell::RefCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::list::{Entries, Entry, EntryState, List};
use super::{Dispatcher, DispatcherHost, ListenerHandles};
use crate::model::{Corrections, shrink_if_sparse};

/// `removeAllEventListeners` spares the listeners of these.
const SPARED: [&[u8]; 3] = [b"event_come_to_foreground", b"event_come_to_background", b"event_renderer_recreated"];

/// Releasing a listener runs the destructors of all that its functions hold, so that waits until the lists are whole.
type Freed<K> = SmallVec<[<K as ListenerHandles>::Listener; 2]>;

/// Gives a vector back empty to where it was taken from, unless that place has a new one.
#[inline(never)]
fn keep_memory<K: ListenerHandles>(mut used: Entries<K>, place: &RefCell<Entries<K>>) {
    used.clear();
    shrink_if_sparse!(used);
    if place.borrow().is_empty() {
        place.replace(used);
    }
}

impl<K: ListenerHandles, H: DispatcherHost<K>> Dispatcher<'_, H, K> {
    pub fn remove(self, listener: &K::Listener) {
        match &self.state.entries_of(listener)[..] {
            [only] => self.remove_only(only),
            entries => self.remove_among(entries),
        }
    }

    fn remove_only(self, entry: &Rc<Entry<K>>) {
        let mut freed = Freed::<K>::new();
        match entry.state.get() {
            EntryState::Listed | EntryState::RemovedByName => self.remove_listed(entry, &mut freed),
            _ => self.discard(entry, &mut freed),
        }
        self.release(&freed);
    }

    /// For a listener that has been added again before it had left its list.
    #[cold]
    fn remove_among(self, entries: &[Rc<Entry<K>>]) {
        let is_removed = entries.iter().any(|entry| entry.is(EntryState::Removed));
        let listed = entries.iter().filter(|entry| entry.is_in_list());
        let listed = listed.min_by_key(|entry| entry.is_fixed).filter(|_| !is_removed);
        let waiting = entries.iter().find(|entry| entry.is(EntryState::Waiting));

        let mut freed = Freed::<K>::new();
        if let Some(entry) = waiting {
            let lost = "kept a listener that was removed, added and removed again in one event";
            let is_found = !is_removed && listed.is_none();
            if is_found || self.host.profile().removal_may_repeat || self.applies(Corrections::EVENTS, entry, lost) {
                self.discard(entry, &mut freed);
            }
        }
        if let Some(entry) = listed.filter(|entry| entry.is_in_list()) {
            self.remove_listed(entry, &mut freed);
        }
        self.release(&freed);
    }

    fn remove_listed(self, entry: &Rc<Entry<K>>, freed: &mut Freed<K>) {
        let list = entry.list();
        self.unregister(entry, &list, EntryState::Removed, freed);
        list.mark_dirty(entry);
        self.state.drop_if_empty(&list);
    }

    pub fn remove_named(self, name: &[u8]) {
        if let Some(list) = self.state.list(name) {
            self.remove_list(&list);
        }
    }

    pub fn remove_all(self) {
        for list in self.state.all_lists().iter().filter(|list| !SPARED.contains(&&*list.name)) {
            let lost = "spared a listener from `removeAllEventListeners`, because it was added in the same event";
            if list.exists.get() || list.live.get() > 0 && self.host.applies(Corrections::EVENTS, None, lost) {
                self.remove_list(list);
            }
        }
    }

    /// For the dispatcher's destructor.
    pub fn clear(self) {
        self.forget_fingers();
        // An exception may have left changes undone.
        let event = self.begin();
        self.finish(&[]);
        drop(event);
        while let lists @ [_, ..] = &self.state.all_lists()[..] {
            lists.iter().for_each(|list| self.remove_list(list));
        }
    }

    fn remove_list(self, list: &List<K>) {
        let mut freed = Freed::<K>::new();
        for entry in list.order().all().filter(|entry| entry.is_in_list()) {
            self.unregister(entry, list, EntryState::RemovedByName, &mut freed);
        }
        list.fixed_is_dirty.set(false);
        list.nodes_are_dirty.set(false);
        list.waiting.take().iter().for_each(|entry| self.discard(entry, &mut freed));
        self.state.drop_if_empty(list);
        self.release(&freed);
    }

    /// Removes the entries that a node lists: first those in their lists, as the engine does.
    pub(super) fn remove_entries(self, entries: &[Rc<Entry<K>>], node: K::Node) {
        let of_node = || entries.iter().filter(|entry| entry.node.get() == Some(node));
        for entry in of_node().filter(|entry| entry.is_in_list()) {
            if entry.is_alone.get() { self.remove_only(entry) } else { self.remove(&entry.listener) }
        }
        let mut freed = Freed::<K>::new();
        for entry in of_node() {
            self.discard(entry, &mut freed);
            self.leave_node(entry);
        }
        self.release(&freed);
    }

    /// Takes an entry out of its list, or during an event marks it as `marked`.
    fn unregister(self, entry: &Rc<Entry<K>>, list: &List<K>, marked: EntryState, freed: &mut Freed<K>) {
        let fields = self.fields(entry);
        fields.is_registered.set(false);
        fields.node.set(None);
        entry.node.set(None);
        if !self.state.is_in_event() {
            return self.erase(entry, list, freed);
        }
        list.has_unregistered.set(true);
        if entry.is(EntryState::Listed) {
            list.live.set(list.live.get() - 1);
        } else if !entry.is(EntryState::RemovedByName) {
            return;
        }
        entry.state.set(marked);
        self.state.removed.borrow_mut().push(entry.clone());
        self.state.has_changes.set(true);
    }

    /// Drops an entry if it waits to be added.
    fn discard(self, entry: &Entry<K>, freed: &mut Freed<K>) {
        if entry.is(EntryState::Waiting) {
            let list = entry.list();
            self.fields(entry).is_registered.set(false);
            self.erase(entry, &list, freed);
            if !list.exists.get() {
                self.state.drop_if_empty(&list);
            }
        }
    }

    fn leave_node(self, entry: &Entry<K>) {
        if let Some(node) = entry.node.take() {
            let field = self.fields(entry).node;
            field.set(field.get().filter(|&own| own != node));
        }
    }

    fn erase(self, entry: &Entry<K>, list: &List<K>, freed: &mut Freed<K>) {
        self.leave_node(entry);
        list.live.set(list.live.get() - usize::from(entry.is(EntryState::Listed) || entry.is(EntryState::Waiting)));
        let was_in_list = entry.is_in_list();
        list.vacate(entry, EntryState::Gone);
        // After an event the engine frees an empty vector, and then does not sort the scene for it.
        if was_in_list && list.count_on_nodes.get() == 0 && self.state.is_in_event() {
            list.nodes_are_dirty.set(false);
        }
        if was_in_list {
            list.trim(entry);
        }
        self.forget(entry, freed);
    }

    fn forget(self, entry: &Entry<K>, freed: &mut Freed<K>) {
        entry.state.set(EntryState::Gone);
        let mut all = self.state.entries.borrow_mut();
        if let Some(mut own) = all.remove(&entry.listener).filter(|own| own.len() > 1) {
            own.retain(|entry| !entry.is(EntryState::Gone));
            if !own.is_empty() {
                own[0].list.upgrade().into_iter().for_each(|list| list.has_unregistered.set(true));
                all.insert(entry.listener.clone(), own);
            }
        }
        shrink_if_sparse!(*all);
        freed.push(entry.listener.clone());
    }

    fn release(self, freed: &[K::Listener]) {
        freed.iter().for_each(|listener| self.host.release_listener(self.state.owner, listener.clone()));
    }

    /// Ends an event that went to the lists `own`.
    #[inline]
    pub(super) fn finish(self, own: &[Option<&List<K>>]) {
        let is_due = self.state.has_changes.get() || own.iter().flatten().any(|list| list.has_unregistered.get());
        if is_due && self.state.depth.get() == 1 {
            self.make_changes(own);
        }
    }

    #[inline(never)]
    fn make_changes(self, own: &[Option<&List<K>>]) {
        let state = self.state;
        loop {
            state.has_changes.set(false);
            let mut freed = Freed::<K>::new();
            for list in own.iter().flatten().filter(|list| list.has_unregistered.take()) {
                for entry in list.order().all() {
                    if entry.is_in_list() && !self.fields(entry).is_registered.get() {
                        self.erase(entry, list, &mut freed);
                    }
                }
                state.drop_if_empty(list);
            }
            state.emptied.take().iter().for_each(|list| state.drop_if_empty(list));
            let added = state.added.take();
            for entry in &added {
                let Some(list) = entry.list.upgrade() else { continue };
                if !list.waiting.borrow().is_empty() {
                    keep_memory(list.waiting.take(), &list.waiting);
                }
                if entry.is(EntryState::Waiting) {
                    self.join(entry, &list);
                }
            }
            keep_memory(added, &state.added);
            let removed = state.removed.take();
            for is_by_name in [false, true] {
                let due = removed.iter().filter(|entry| entry.is(EntryState::RemovedByName) == is_by_name);
                due.for_each(|entry| self.erase_removed(entry, &mut freed));
            }
            keep_memory(removed, &state.removed);
            self.release(&freed);
            if !state.has_changes.get() {
                break state.has_changes.set(!state.emptied.borrow().is_empty());
            }
        }
    }

    fn erase_removed(self, entry: &Entry<K>, freed: &mut Freed<K>) {
        if entry.is(EntryState::Replaced) {
            return self.forget(entry, freed);
        }
        let lingered = "kept listeners that were removed together during an event";
        if entry.is(EntryState::RemovedByName) && !self.applies(Corrections::EVENTS, entry, lingered) {
            return;
        }
        let is_new = |other: &Rc<Entry<K>>| other.is_fixed != entry.is_fixed && other.is(EntryState::Listed);
        let new = (entry.is(EntryState::Removed) && !entry.is_alone.get())
            .then(|| self.state.entries_of(&entry.listener).into_iter().find(is_new));
        let lost = "lost a listener that changed between a node's priority and a fixed one during an event";
        let lost = new.flatten().filter(|new| !self.applies(Corrections::EVENTS, new, lost));
        for entry in [Some(entry), lost.as_deref()].into_iter().flatten().filter(|entry| entry.is_in_list()) {
            let list = entry.list();
            self.erase(entry, &list, freed);
            if list.count.get() == 0 {
                self.state.emptied.borrow_mut().push(list);
            }
        }
    }
}
