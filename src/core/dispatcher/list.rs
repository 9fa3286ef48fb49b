//! The listeners of one event.

use std::cell::{Cell, RefCell, RefMut};
use std::ops::Deref;
use std::rc::{Rc, Weak};

use super::{ListenerHandles, Touches};
use crate::model::{Link, shrink_if_sparse};

/// Closing up so many entries is quicker than a pass over the list before its next event.
const NEAR: usize = 8;

/// In the engine a removed listener is silent only because it is not registered. One that is added again is heard in its old
/// place until the event ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum EntryState {
    Listed,
    /// It leaves its list as the outermost event ends.
    Removed,
    /// It was removed with all of its list, and the engine leaves it there until that list's own event.
    RemovedByName,
    /// It is removed, and a later entry of its listener has taken its place in the list.
    Replaced,
    /// It joins its list as the outermost event ends.
    Waiting,
    /// A hole, whose listener may be freed.
    Gone,
}

/// One adding of one listener. It holds a reference to that listener.
pub(super) struct Entry<K: ListenerHandles> {
    pub listener: K::Listener,
    pub state: Cell<EntryState>,
    pub is_fixed: bool,
    /// Its listener has had no other entry meanwhile.
    pub is_alone: Cell<bool>,
    /// Its node's last call since it was added was a pause.
    pub was_paused: Cell<bool>,
    /// The node that lists it.
    pub node: Link<K::Node>,
    /// The touches whose beginning it has claimed, or has heard if it takes all touches at once.
    pub claims: RefCell<Touches<K::Touch>>,
    pub list: Weak<List<K>>,
}

impl<K: ListenerHandles> Entry<K> {
    pub fn is_in_list(&self) -> bool {
        self.state.get() < EntryState::Replaced
    }

    pub fn is(&self, state: EntryState) -> bool {
        self.state.get() == state
    }

    pub fn edit_claims(&self, list: &List<K>, edit: impl FnOnce(&mut Touches<K::Touch>)) {
        let mut claims = self.claims.borrow_mut();
        let others = list.claiming.get() - usize::from(!claims.is_empty());
        edit(&mut claims);
        list.claiming.set(others + usize::from(!claims.is_empty()));
    }

    pub fn list(&self) -> Rc<List<K>> {
        self.list.upgrade().expect("a list lasts until all its entries are gone")
    }
}

pub(super) type Entries<K> = Vec<Rc<Entry<K>>>;

/// An entry in a list. It repeats the listener, so that an event need not read the entry.
#[derive(Clone)]
pub(super) struct Callee<K: ListenerHandles> {
    pub listener: K::Listener,
    entry: Rc<Entry<K>>,
}

impl<K: ListenerHandles> Deref for Callee<K> {
    type Target = Rc<Entry<K>>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.entry
    }
}

#[derive(Clone)]
pub(super) struct CallOrder<K: ListenerHandles> {
    pub fixed: Vec<Callee<K>>,
    /// How many of those come before the nodes' listeners.
    pub early: usize,
    pub on_nodes: Vec<Callee<K>>,
}

impl<K: ListenerHandles> CallOrder<K> {
    pub fn all(&self) -> impl Iterator<Item = &Rc<Entry<K>>> {
        self.on_nodes.iter().chain(&self.fixed).map(|item| &item.entry)
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.early == other.early && self.all().map(Rc::as_ptr).eq(other.all().map(Rc::as_ptr))
    }
}

pub(super) struct List<K: ListenerHandles> {
    pub name: Rc<[u8]>,
    /// Grows with each new list.
    pub serial: u64,
    /// An event in progress shares it, so an edit from inside a listener makes a copy.
    order: RefCell<Rc<CallOrder<K>>>,
    pub version: Cell<u32>,
    pub waiting: RefCell<Entries<K>>,
    /// The entries in the order, without the holes.
    pub count: Cell<usize>,
    pub count_on_nodes: Cell<usize>,
    /// The entries that are listed or waiting.
    pub live: Cell<usize>,
    /// The entries that have claims.
    pub claiming: Cell<usize>,
    /// Whether the engine would have the list, which it keeps for a while once it is empty.
    pub exists: Cell<bool>,
    pub has_unregistered: Cell<bool>,
    pub fixed_is_dirty: Cell<bool>,
    /// At most so many fixed entries, at the end, are out of order.
    pub unsorted: Cell<usize>,
    pub nodes_are_dirty: Cell<bool>,
    /// The count of moves when the nodes' order was last found to hold.
    pub checked_at: Cell<u64>,
}

impl<K: ListenerHandles> List<K> {
    pub fn new(name: &[u8], serial: u64) -> Self {
        Self {
            name: name.into(),
            serial,
            order: RefCell::new(Rc::new(CallOrder { fixed: Vec::new(), early: 0, on_nodes: Vec::new() })),
            version: Cell::new(0),
            waiting: RefCell::default(),
            count: Cell::new(0),
            count_on_nodes: Cell::new(0),
            live: Cell::new(0),
            claiming: Cell::new(0),
            exists: Cell::new(false),
            has_unregistered: Cell::new(false),
            fixed_is_dirty: Cell::new(false),
            unsorted: Cell::new(0),
            nodes_are_dirty: Cell::new(false),
            checked_at: Cell::new(0),
        }
    }

    #[inline]
    pub fn order(&self) -> Rc<CallOrder<K>> {
        self.order.borrow().clone()
    }

    #[inline]
    pub fn edit(&self) -> RefMut<'_, CallOrder<K>> {
        self.version.set(self.version.get().wrapping_add(1));
        RefMut::map(self.order.borrow_mut(), Rc::make_mut)
    }

    #[inline]
    pub fn is_stale(&self, moves: u64) -> bool {
        let is_dirty = self.fixed_is_dirty.get() || self.nodes_are_dirty.get() || self.checked_at.get() != moves;
        is_dirty || self.holes() > 0 || !self.waiting.borrow().is_empty()
    }

    pub fn mark_dirty(&self, entry: &Entry<K>) {
        if entry.is_fixed { &self.fixed_is_dirty } else { &self.nodes_are_dirty }.set(true);
    }

    pub fn push(&self, entry: Rc<Entry<K>>) {
        self.mark_dirty(&entry);
        self.exists.set(true);
        self.count.set(self.count.get() + 1);
        self.count_on_nodes.set(self.count_on_nodes.get() + usize::from(!entry.is_fixed));
        self.unsorted.set(self.unsorted.get().saturating_add(entry.is_fixed.into()));
        let mut order = self.edit();
        let items = if entry.is_fixed { &mut order.fixed } else { &mut order.on_nodes };
        items.push(Callee { listener: entry.listener.clone(), entry });
    }

    #[inline]
    pub fn holes(&self) -> usize {
        let order = self.order.borrow();
        order.fixed.len() + order.on_nodes.len() - self.count.get()
    }

    /// Leaves a hole in the place of an entry.
    pub fn vacate(&self, entry: &Entry<K>, state: EntryState) {
        if entry.is_in_list() {
            self.count.set(self.count.get() - 1);
            self.count_on_nodes.set(self.count_on_nodes.get() - usize::from(!entry.is_fixed));
            if !entry.claims.borrow().is_empty() {
                entry.edit_claims(self, Touches::clear);
            }
        }
        entry.state.set(state);
    }

    /// Drops an entry's hole if it is near the end of its vector, and all holes once they outnumber the entries.
    pub fn trim(&self, hole: &Entry<K>) {
        if let Some(CallOrder { fixed, on_nodes, .. }) = Rc::get_mut(&mut self.order.borrow_mut()) {
            let items = if hole.is_fixed { fixed } else { on_nodes };
            if let Some(after) = items.iter().rev().take(NEAR).position(|item| std::ptr::eq(&*item.entry, hole)) {
                items.remove(items.len() - 1 - after);
                self.version.set(self.version.get().wrapping_add(1));
            }
        }
        if self.holes() > self.count.get() {
            self.close_holes();
        }
    }

    /// As in the engine, `early` stays as it is.
    pub fn close_holes(&self) {
        let CallOrder { fixed, on_nodes, .. } = &mut *self.edit();
        for entries in [fixed, on_nodes] {
            entries.retain(|entry| entry.is_in_list());
            shrink_if_sparse!(*entries);
        }
    }
}
