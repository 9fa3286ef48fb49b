//! The listeners of a node: pausing them, removing them, and noting that their order may have changed.
//!
//! The engine answers a new z-order with a walk of the node's subtree. Here a node has a record if it has listeners or lies
//! above some. A move stamps that one record, and the next event looks for stamps above its listeners.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::list::{Entry, List};
use super::{Dispatcher, DispatcherHost, ListenerHandles, OwnEntries};
use crate::core::tree::{ChildList, Children};
use crate::model::{Corrections, push_live, shrink_if_sparse};

pub(super) struct NodeRecord<K: ListenerHandles> {
    /// Those that have left the node stay until the vector is full.
    entries: RefCell<OwnEntries<K>>,
    is_paused: Cell<bool>,
    pub is_above_others: Cell<bool>,
    /// Its parent's `getChildren` does not lead to it, so in the engine no move above it counts.
    pub is_unlisted: Cell<bool>,
    moved_at: Cell<u64>,
    /// The list and the count of moves for which nothing from here up was found to have moved.
    checked_for: Cell<(u64, u64)>,
    /// The ranking that last met it, and its index there.
    pub branch: Cell<(u64, u32)>,
    /// Its last place among its siblings.
    pub place: Cell<usize>,
}

impl<K: ListenerHandles> NodeRecord<K> {
    pub fn push(&self, entry: Rc<Entry<K>>) {
        push_live(&mut self.entries.borrow_mut(), entry, |entry| entry.node.get().is_some());
    }

    pub fn has_listed(&self) -> bool {
        self.entries.borrow().iter().any(|entry| entry.node.get().is_some() && entry.is_in_list())
    }
}

type RecordsByNode<K, N> = FxHashMap<N, Rc<NodeRecord<K>>>;

pub(super) struct NodeRecords<K: ListenerHandles> {
    all: RefCell<RecordsByNode<K, K::Node>>,
    pub moves: Cell<u64>,
    /// Grows whenever a node that had a record may have been freed.
    pub dropped: Cell<u64>,
    pub rankings: Cell<u64>,
    pub is_ranking: Cell<bool>,
}

impl<K: ListenerHandles> NodeRecords<K> {
    pub fn new() -> Self {
        let (moves, dropped, rankings, is_ranking) = Default::default();
        Self { all: RefCell::default(), moves, dropped, rankings, is_ranking }
    }

    #[inline]
    pub fn get(&self, node: K::Node) -> Option<Rc<NodeRecord<K>>> {
        self.all.borrow().get(&node).cloned()
    }

    pub fn record(&self, node: K::Node) -> Rc<NodeRecord<K>> {
        let new = || {
            let (entries, is_paused, is_above_others, is_unlisted, moved_at, checked_for, branch, place) =
                Default::default();
            Rc::new(NodeRecord {
                entries,
                is_paused,
                is_above_others,
                is_unlisted,
                moved_at,
                checked_for,
                branch,
                place,
            })
        };
        self.all.borrow_mut().entry(node).or_insert_with(new).clone()
    }

    pub fn is_paused(&self, node: K::Node) -> bool {
        self.get(node).is_some_and(|record| record.is_paused.get())
    }
}

impl<K: ListenerHandles, H: DispatcherHost<K>> Dispatcher<'_, H, K> {
    /// False if `mark_moved` would do nothing.
    #[inline(always)]
    pub fn heeds_move(self, node: K::Node) -> bool {
        self.host.profile().marking_sorts_children || self.state.nodes.all.borrow().contains_key(&node)
    }

    /// The node has a new z-order, or its children have been sorted.
    #[inline]
    pub fn mark_moved(self, node: K::Node) {
        if let Some(record) = self.state.nodes.get(node) {
            self.stamp(&record);
        }
        if self.host.profile().marking_sorts_children {
            self.subtree(node, false);
        }
    }

    fn stamp(self, record: &NodeRecord<K>) {
        for entry in record.entries.borrow().iter().filter(|entry| entry.node.get().is_some() && entry.is_in_list()) {
            entry.list().nodes_are_dirty.set(true);
        }
        if record.is_above_others.get() {
            let moves = &self.state.nodes.moves;
            moves.set(moves.get() + 1);
            record.moved_at.set(moves.get());
        }
    }

    /// Whether a node above this one has moved since the list was last checked.
    fn has_moved(self, mut node: K::Node, list: &List<K>) -> bool {
        let (nodes, finds_all) = (&self.state.nodes, self.host.corrects(Corrections::LISTENER_ORDER));
        let check = (list.serial, nodes.moves.get());
        let mut is_unlisted = !finds_all && nodes.get(node).is_some_and(|record| record.is_unlisted.get());
        while let Some(parent) = self.host.parent_of(node).filter(|_| !is_unlisted) {
            let Some(record) = nodes.get(parent).filter(|it| it.checked_for.replace(check) != check) else { break };
            if record.moved_at.get() > list.checked_at.get() {
                return true;
            }
            (node, is_unlisted) = (parent, !finds_all && record.is_unlisted.get());
        }
        false
    }

    pub(super) fn has_any_moved(self, list: &List<K>) -> bool {
        let (finds_all, mut last_parent) = (self.host.corrects(Corrections::LISTENER_ORDER), None);
        list.order().on_nodes.iter().filter_map(|entry| entry.node.get()).any(|node| {
            let parent = self.host.parent_of(node);
            let is_checked = std::mem::replace(&mut last_parent, parent) == parent && finds_all;
            !is_checked && self.has_moved(node, list)
        })
    }

    #[inline(always)]
    pub fn set_paused(self, node: K::Node, paused: bool, recursive: bool) {
        if let Some(record) = self.state.nodes.get(node) {
            self.pause_record(node, &record, paused);
        }
        if !paused && self.host.profile().marking_sorts_children {
            self.subtree(node, false);
        }
        if recursive {
            self.records_below(node).iter().for_each(|(node, record)| self.pause_record(*node, record, paused));
        }
    }

    fn pause_record(self, node: K::Node, record: &NodeRecord<K>, paused: bool) {
        record.is_paused.set(paused);
        for entry in record.entries.borrow().iter().filter(|entry| entry.node.get().is_some()) {
            self.fields(entry).is_paused.set(paused);
            entry.was_paused.set(paused);
            // The node may be about to leave, and the stamps above it would then be missed.
            let list = entry.list();
            let is_unchecked = !list.nodes_are_dirty.get() && list.checked_at.get() != self.state.nodes.moves.get();
            if paused && is_unchecked && entry.is_in_list() && self.has_moved(node, &list) {
                list.nodes_are_dirty.set(true);
            }
        }
        if !paused {
            self.stamp(record);
        }
    }

    /// A node's destructor makes this call too.
    #[inline(always)]
    pub fn remove_from(self, node: K::Node, recursive: bool) {
        if recursive {
            self.remove_from_tree(node);
        } else if let Some(record) = self.state.nodes.get(node) {
            self.drop_record(node, &record);
        }
    }

    #[inline(never)]
    fn remove_from_tree(self, root: K::Node) {
        // Freeing a listener may free the node.
        let below = self.records_below(root);
        for node in std::iter::once(root).chain(below.into_iter().map(|(node, _)| node)) {
            self.remove_from(node, false);
        }
    }

    #[inline(never)]
    fn drop_record(self, node: K::Node, record: &NodeRecord<K>) {
        let nodes = &self.state.nodes;
        if !record.is_above_others.get() || self.host.node_refs(node) == 0 {
            let mut all = nodes.all.borrow_mut();
            all.remove(&node);
            shrink_if_sparse!(*all);
            nodes.dropped.set(nodes.dropped.get() + 1);
        }
        self.remove_entries(&record.entries.take(), node);
    }

    /// What a recursive call reaches.
    fn records_below(self, root: K::Node) -> Vec<(K::Node, Rc<NodeRecord<K>>)> {
        let nodes = self.subtree(root, self.host.corrects(Corrections::EVENTS));
        let with_record = |&(node, _): &(K::Node, bool)| Some((node, self.state.nodes.get(node)?));
        let mut protected = nodes.iter().filter(|(_, is_protected)| *is_protected).filter_map(with_record);
        if let Some((node, _)) =
            protected.find(|(_, record)| record.entries.borrow().iter().any(|it| it.node.get().is_some()))
        {
            self.host.note_applied(Corrections::EVENTS, Some(node), "left a protected child out of a recursive call");
        }
        nodes.iter().filter_map(with_record).collect()
    }

    /// The nodes below `root`, parents first, and whether each is reached through a protected child.
    fn subtree(self, root: K::Node, with_protected: bool) -> Vec<(K::Node, bool)> {
        let (host, sorts) = (self.host, self.host.profile().marking_sorts_children);
        // The last of the three is false for a container whose children its parent has listed as its own.
        let (mut found, mut stack, mut children) = (Vec::new(), vec![(root, false, true)], Vec::new());
        while let Some((parent, is_protected, lists_children)) = stack.pop() {
            found.push((parent, is_protected));
            let public = Children { parent, list: ChildList::Public };
            if with_protected {
                host.append_children(Children { parent, list: ChildList::Protected }, &mut children);
                stack.extend(children.drain(..).rev().map(|child| (child, true, child != host.list_owner(public))));
            }
            if sorts {
                host.sort_list(public);
            }
            if lists_children {
                host.append_children(public, &mut children);
                stack.extend(children.drain(..).rev().map(|child| (child, is_protected, true)));
            }
        }
        found.split_off(1)
    }
}
