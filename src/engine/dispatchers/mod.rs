//! The game's EventDispatchers.

pub mod calls;
mod host;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use self::calls::DispatcherCalls;
use super::layout::{at, vtable};
use super::{Cpp, DispatcherPtr, MaybeNode, NodePtr, threads};
use crate::core::dispatcher::{Dispatcher, DispatcherHost, ListenerLists};
use crate::model::{Flag, Nodes, shrink_if_sparse};

/// What the engine's EventDispatcher keeps in place of its lists.
pub struct DispatcherState(ListenerLists<Cpp>);

impl DispatcherState {
    #[inline]
    pub fn get(&self) -> Dispatcher<'_, Cpp, Cpp> {
        Dispatcher { host: Cpp, state: &self.0 }
    }

    #[inline(always)]
    pub fn set_paused(&self, node: NodePtr, paused: bool, recursive: bool) {
        if !paused {
            Cpp.dispatchers().note_lists(node);
        }
        self.get().set_paused(node, paused, recursive);
    }

    /// False if a node's new z-order, or the sorting of its children, leaves nothing to note.
    #[inline(always)]
    pub fn may_heed_move(&self, node: NodePtr) -> bool {
        let is_unnoted = |node| Cpp.dispatchers().is_unnoted(node);
        // One that is not running may be another thread's.
        !is_running(node)
            || is_unnoted(node)
            || Cpp.parent_of(node).is_some_and(is_unnoted)
            || self.get().heeds_move(node)
    }

    pub fn is_enabled(&self) -> bool {
        // SAFETY: the dispatcher outlives its state, and the offset is that of a `bool`.
        unsafe { at::<Flag>(self.0.owner.0, table().dispatcher_is_enabled) }.get()
    }
}

pub struct Dispatchers {
    calls: OnceCell<DispatcherCalls>,
    all: RefCell<Vec<Rc<DispatcherState>>>,
    /// The nodes that have been seen with children to sort. A node's destructor takes it out.
    unsorted: RefCell<FxHashSet<NodePtr>>,
    /// The latest of them joins the set only when the next comes, and not at all if it is sorted by then.
    last_unsorted: Cell<MaybeNode>,
    /// Whether the class of each vtable is a ProtectedNode.
    protected_classes: RefCell<FxHashMap<usize, bool>>,
}

#[inline]
fn table() -> &'static DispatcherCalls {
    // SAFETY: it is asked only about a dispatcher or a node, and the Director makes a dispatcher before the first node.
    unsafe { Cpp.dispatchers().calls.get().unwrap_unchecked() }
}

#[inline]
fn is_running(node: NodePtr) -> bool {
    // SAFETY: the node is alive, and the offset is that of a `bool`.
    unsafe { at::<Flag>(node.0, table().is_running) }.get()
}

#[inline]
fn is_unsorted(node: NodePtr) -> bool {
    // SAFETY: the node is alive, and the offset is that of a `bool`.
    unsafe { at::<Flag>(node.0, table().is_unsorted) }.get()
}

impl Cpp {
    #[inline]
    pub fn dispatchers(self) -> &'static Dispatchers {
        &self.state().dispatchers
    }
}

impl Dispatchers {
    pub const fn new() -> Self {
        Self {
            calls: OnceCell::new(),
            all: RefCell::new(Vec::new()),
            unsorted: RefCell::new(FxHashSet::with_hasher(FxBuildHasher)),
            last_unsorted: Cell::new(None),
            protected_classes: RefCell::new(FxHashMap::with_hasher(FxBuildHasher)),
        }
    }

    /// The state lives until `remove`.
    pub fn add(&self, owner: DispatcherPtr, calls: &DispatcherCalls) -> *const DispatcherState {
        self.calls.get_or_init(|| *calls);
        let state = Rc::new(DispatcherState(ListenerLists::new(owner)));
        self.all.borrow_mut().push(state.clone());
        Rc::as_ptr(&state)
    }

    pub fn remove(&self, state: *const DispatcherState) {
        if let Some(own) = self.all().into_iter().find(|other| Rc::as_ptr(other) == state) {
            own.get().clear();
            self.all.borrow_mut().retain(|other| !Rc::ptr_eq(other, &own));
        }
    }

    pub fn all(&self) -> Vec<Rc<DispatcherState>> {
        self.all.borrow().clone()
    }

    /// Games also order the trees of other threads, which are in no scene and so change no listener's order.
    #[inline]
    pub fn may_matter(node: NodePtr) -> bool {
        is_running(node) || threads::has_driven()
    }

    /// For a node that has entered or moved, which leaves its own list or its parent's to be sorted.
    #[inline]
    pub fn note_lists(&self, node: NodePtr) {
        for node in [Some(node), Cpp.parent_of(node)].into_iter().flatten() {
            if self.is_unnoted(node) {
                self.note_unsorted(node);
            }
        }
    }

    #[inline]
    fn is_unnoted(&self, node: NodePtr) -> bool {
        is_unsorted(node) && self.last_unsorted.get() != Some(node)
    }

    #[inline(never)]
    pub fn note_unsorted(&self, node: NodePtr) {
        // A node that is being destroyed may have been taken out already.
        if Cpp.node_refs(node) > 0 {
            if let Some(earlier) = self.last_unsorted.replace(Some(node)).filter(|&it| it != node && is_unsorted(it)) {
                self.unsorted.borrow_mut().insert(earlier);
            }
        }
    }

    fn take_unsorted(&self) -> Vec<NodePtr> {
        // `forget` takes a scene out although it lives.
        let scene = Cpp.running_scene();
        let mut unsorted = self.unsorted.borrow_mut();
        unsorted.extend(self.last_unsorted.take());
        let nodes = unsorted.drain().chain(scene).filter(|&node| is_running(node) && is_unsorted(node)).collect();
        shrink_if_sparse!(*unsorted);
        nodes
    }

    /// For a node whose listeners `own` is about to remove, as it does when the node is destroyed.
    #[inline]
    pub fn forget(&self, node: NodePtr, own: &DispatcherState) {
        let is_dying = Cpp.node_refs(node) == 0;
        // `delete` destroys a node that has references, but not one that a running parent holds.
        if is_dying || !is_running(node) || Cpp.parent_of(node).is_none() {
            if self.last_unsorted.get() == Some(node) {
                self.last_unsorted.set(None);
            }
            if self.unsorted.borrow().contains(&node) {
                self.unsorted.borrow_mut().remove(&node);
            }
        }
        // A node tells only its own dispatcher of its end.
        if is_dying && self.all.borrow().len() > 1 {
            let others = self.all().into_iter().filter(|other| !std::ptr::eq(&**other, own));
            others.for_each(|other| other.get().remove_from(node, false));
        }
    }

    fn is_protected(&self, node: NodePtr) -> bool {
        // SAFETY: the node is alive.
        let class = unsafe { vtable(node.0) };
        *self.protected_classes.borrow_mut().entry(class).or_insert_with(|| (table().is_protected)(node))
    }
}
