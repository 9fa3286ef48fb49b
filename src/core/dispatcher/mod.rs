//! The EventDispatcher: which listeners hear an event, and in what order.
//!
//! The engine puts off a change that is made during an event until the outermost event ends. So does this, and the
//! correction `EVENTS` brings a change forward only where a listener would otherwise miss a call or get a wrong one.

mod adding;
mod calling;
mod host;
mod list;
mod listing;
mod nodes;
mod order;
mod ranking;
mod removing;
mod touches;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::calling::Route;
pub use self::host::{DispatcherHost, ListenerFields, ListenerHandles, Phase, Sought, TouchEvent, Touches};
use self::list::{Entries, Entry, List};
pub use self::listing::SeenListener;
use self::nodes::NodeRecords;
use self::touches::Fingers;
use crate::core::tree::SortKey;
use crate::model::{Corrections, shrink_if_sparse};

/// Those of one listener or of one node, which mostly has one.
type OwnEntries<K> = SmallVec<[Rc<Entry<K>>; 1]>;
type ListsByName<K> = FxHashMap<Rc<[u8]>, Rc<List<K>>>;

/// The engine's lists of one dispatcher.
pub struct ListenerLists<K: ListenerHandles> {
    pub owner: K::Owner,
    lists: RefCell<ListsByName<K>>,
    /// The one of those that was found last. Events and new listeners mostly come in runs of one name.
    last_list: RefCell<Option<Rc<List<K>>>>,
    lists_made: Cell<u64>,
    entries: RefCell<FxHashMap<K::Listener, OwnEntries<K>>>,
    nodes: NodeRecords<K>,
    fingers: Fingers<K>,
    /// The number of events in progress.
    depth: Cell<u32>,
    /// Whether any of the following waits for the outermost event to end.
    has_changes: Cell<bool>,
    added: RefCell<Entries<K>>,
    removed: RefCell<Entries<K>>,
    emptied: RefCell<Vec<Rc<List<K>>>>,
}

impl<K: ListenerHandles> ListenerLists<K> {
    pub fn new(owner: K::Owner) -> Self {
        Self {
            owner,
            lists: RefCell::default(),
            last_list: RefCell::default(),
            lists_made: Cell::new(0),
            entries: RefCell::default(),
            nodes: NodeRecords::new(),
            fingers: Fingers::new(),
            depth: Cell::new(0),
            has_changes: Cell::new(false),
            added: RefCell::default(),
            removed: RefCell::default(),
            emptied: RefCell::default(),
        }
    }

    #[inline]
    fn list(&self, name: &[u8]) -> Option<Rc<List<K>>> {
        match &*self.last_list.borrow() {
            Some(last) if *last.name == *name => return Some(last.clone()),
            _ => {}
        }
        self.look_up(name)
    }

    #[inline(never)]
    fn look_up(&self, name: &[u8]) -> Option<Rc<List<K>>> {
        let list = self.lists.borrow().get(name)?.clone();
        self.last_list.replace(Some(list.clone()));
        Some(list)
    }

    /// In the order in which they were made.
    fn all_lists(&self) -> Vec<Rc<List<K>>> {
        let lists: Vec<_> = self.lists.borrow().values().cloned().collect();
        let mut keys: Vec<_> =
            lists.iter().zip(0..).map(|(list, child)| SortKey { order: list.serial, child }).collect();
        order::sort(&mut keys);
        keys.iter().map(|key| lists[key.child as usize].clone()).collect()
    }

    #[inline]
    fn entries_of(&self, listener: &K::Listener) -> OwnEntries<K> {
        match self.entries.borrow().get(listener).map_or(&[][..], |own| own) {
            [only] => SmallVec::from_buf([only.clone()]),
            all => all.into(),
        }
    }

    #[inline]
    fn drop_if_empty(&self, list: &List<K>) {
        if list.count.get() == 0 {
            self.drop_list(list);
        }
    }

    #[inline(never)]
    fn drop_list(&self, list: &List<K>) {
        list.exists.set(false);
        let mut lists = self.lists.borrow_mut();
        if list.live.get() == 0 && lists.get(&list.name).is_some_and(|it| it.serial == list.serial) {
            lists.remove(&list.name);
            shrink_if_sparse!(*lists);
            self.last_list.take();
        }
    }

    fn is_in_event(&self) -> bool {
        self.depth.get() > 0
    }
}

/// A dispatcher with its host.
#[derive(Clone, Copy)]
pub struct Dispatcher<'a, H, K: ListenerHandles> {
    pub host: H,
    pub state: &'a ListenerLists<K>,
}

impl<K: ListenerHandles, H: DispatcherHost<K>> Dispatcher<'_, H, K> {
    /// The entry must not be gone.
    #[inline]
    fn fields(self, entry: &Entry<K>) -> ListenerFields<'_, K::Node> {
        self.host.listener_fields(&entry.listener)
    }

    #[inline]
    fn can_hear(self, listener: &K::Listener) -> bool {
        let fields = self.host.listener_fields(listener);
        fields.is_enabled.get() & !fields.is_paused.get() & fields.is_registered.get()
    }

    /// The list may have holes.
    fn is_heard(self, list: &List<K>) -> bool {
        list.order().all().any(|entry| entry.is_in_list() && self.can_hear(&entry.listener))
    }

    fn applies(self, correction: Corrections, entry: &Entry<K>, engine_would_have: &str) -> bool {
        self.host.applies(correction, entry.node.get(), engine_would_have)
    }

    pub fn has_listener(self, name: &[u8]) -> bool {
        let Some(list) = self.state.list(name) else { return false };
        let (exists, has_any) = (list.exists.get(), list.live.get() > 0);
        let wrongly = "answered `hasEventListener` as it stood before an event";
        if exists != has_any && self.host.applies(Corrections::EVENTS, None, wrongly) { has_any } else { exists }
    }
}
