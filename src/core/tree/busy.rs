//! The nodes that a call is in progress on. The tree releases such a node only when that call is over.
//!
//! Most calls ask nothing about the others, so a use is only pushed on a stack. The stack is indexed when a question comes.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{ChildList, Children, TreeHost};
use crate::model::{HeldNode, Lifecycle};

/// Searching so many uses one by one is cheaper than indexing them.
const MAX_SEARCHED: usize = 8;
/// A release holds so many of the latest roots. Earlier ones are held once, until they end, so that deep trees stay linear.
const MAX_HELD: usize = 64;
const MIN_BUCKETS: usize = 64;
const NONE: u32 = u32::MAX;

/// Why a node is busy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason<N> {
    /// It only has to stay alive.
    Needed,
    Call(Lifecycle),
    RemovingChild(ChildList),
    RemovingAll(ChildList),
    /// It is having its last calls, and is still in this list.
    Leaving(Children<N>),
}

struct Use<N> {
    node: N,
    reason: Reason<N>,
    /// Whether it began in the list of a busy node. That list's reference then lasts as long as the use.
    is_listed: bool,
}

struct IndexEntry {
    /// The use before this one in the same bucket.
    earlier: u32,
    /// References that are released when the use ends.
    deferred_releases: u32,
}

/// A stack of uses.
pub struct Uses<N> {
    all: Vec<Use<N>>,
    /// An entry for each of the earliest uses.
    index: Vec<IndexEntry>,
    /// By the hash of a node, the latest indexed use.
    buckets: Vec<u32>,
    /// The indexed uses whose node no earlier use keeps alive.
    roots: Vec<u32>,
    /// How many of the earliest roots hold a reference to their node.
    holding: usize,
}

impl<N> Uses<N> {
    pub const fn new() -> Self {
        Self { all: Vec::new(), index: Vec::new(), buckets: Vec::new(), roots: Vec::new(), holding: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
}

impl<N: Copy + Eq + Hash> Uses<N> {
    fn bucket_of(&self, node: N) -> usize {
        FxBuildHasher.hash_one(node) as usize & self.buckets.len().wrapping_sub(1)
    }

    /// Makes a use the latest of its bucket, and gives the one before it.
    fn link(&mut self, at: usize) -> u32 {
        let bucket = self.bucket_of(self.all[at].node);
        std::mem::replace(&mut self.buckets[bucket], at as u32)
    }

    #[inline(never)]
    fn index_all(&mut self) {
        if self.all.len() > self.buckets.len() {
            self.buckets = vec![NONE; (2 * self.all.len()).next_power_of_two().max(MIN_BUCKETS)];
            for at in 0..self.index.len() {
                self.index[at].earlier = self.link(at);
            }
        }
        for at in self.index.len()..self.all.len() {
            let earlier = self.link(at);
            self.index.push(IndexEntry { earlier, deferred_releases: 0 });
            if !self.all[at].is_listed && (at == 0 || self.all[at - 1].node != self.all[at].node) {
                self.roots.push(at as u32);
            }
        }
    }

    /// The indexed uses of a node, from the latest.
    fn indexed_uses(&self, node: N) -> impl Iterator<Item = usize> {
        let place = |at: u32| (at != NONE).then_some(at as usize);
        let latest = self.buckets.get(self.bucket_of(node)).copied().and_then(place);
        std::iter::successors(latest, move |&at| place(self.index[at].earlier))
            .filter(move |&at| self.all[at].node == node)
    }
}

/// Marks a node as busy until it is dropped. The latest is dropped first.
pub struct Busy<H: TreeHost> {
    host: H,
    at: usize,
}

impl<H: TreeHost> Busy<H> {
    #[inline]
    pub fn new(host: H, node: H::Node, reason: Reason<H::Node>) -> Self {
        Self::begin(host, Use { node, reason, is_listed: false })
    }

    /// For a node that is in the list of a busy node.
    #[inline]
    pub fn listed(host: H, node: H::Node, reason: Reason<H::Node>) -> Self {
        Self::begin(host, Use { node, reason, is_listed: true })
    }

    /// None if the latest use is the same, as it is when the tree itself has made a lifecycle call.
    #[inline(always)]
    pub fn unless_latest(host: H, node: H::Node, call: Lifecycle) -> Option<Self> {
        let is_same = |it: &Use<H::Node>| it.node == node && matches!(it.reason, Reason::Call(other) if other == call);
        let is_latest = host.tree_calls().uses.borrow().all.last().is_some_and(is_same);
        (!is_latest).then(|| Self::new(host, node, Reason::Call(call)))
    }

    #[inline(always)]
    fn begin(host: H, new: Use<H::Node>) -> Self {
        let all = &mut host.tree_calls().uses.borrow_mut().all;
        let at = all.len();
        all.push(new);
        Self { host, at }
    }

    /// Has the use go on with another node. False if it cannot, since it has been indexed.
    #[inline]
    pub fn move_to(&self, node: H::Node) -> bool {
        let Uses { all, index, .. } = &mut *self.host.tree_calls().uses.borrow_mut();
        all.get_mut(self.at).filter(|_| self.at >= index.len()).map(|it| it.node = node).is_some()
    }

    #[inline]
    pub fn set_reason(&self, reason: Reason<H::Node>) {
        self.host.tree_calls().uses.borrow_mut().all[self.at].reason = reason;
    }
}

impl<H: TreeHost> Drop for Busy<H> {
    #[inline(always)]
    fn drop(&mut self) {
        let mut uses = self.host.tree_calls().uses.borrow_mut();
        if self.at < uses.index.len() {
            drop(uses);
            end_indexed(self.host);
        } else {
            uses.all.truncate(self.at);
        }
    }
}

#[inline(never)]
fn end_indexed<H: TreeHost>(host: H) {
    let mut uses = host.tree_calls().uses.borrow_mut();
    let (Some(Use { node, .. }), Some(entry)) = (uses.all.pop(), uses.index.pop()) else { return };
    let bucket = uses.bucket_of(node);
    uses.buckets[bucket] = entry.earlier;
    if uses.roots.last() == Some(&(uses.all.len() as u32)) {
        uses.roots.pop();
        uses.holding = uses.holding.min(uses.roots.len());
    }
    drop(uses);
    for _ in 0..entry.deferred_releases {
        release(host, [node]);
    }
}

#[inline(always)]
pub fn is_busy<H: TreeHost>(host: H, node: H::Node, reason: Reason<H::Node>) -> bool {
    let uses = &mut *host.tree_calls().uses.borrow_mut();
    if uses.all.len() > MAX_SEARCHED {
        return is_in_index(uses, node, reason);
    }
    uses.all.iter().any(|it| it.node == node && it.reason == reason)
}

#[inline(never)]
fn is_in_index<N: Copy + Eq + Hash>(uses: &mut Uses<N>, node: N, reason: Reason<N>) -> bool {
    uses.index_all();
    uses.indexed_uses(node).any(|at| uses.all[at].reason == reason)
}

#[inline(always)]
pub fn is_in<H: TreeHost>(host: H, node: H::Node, call: Lifecycle) -> bool {
    #[inline(never)]
    fn search<H: TreeHost>(host: H, node: H::Node, call: Lifecycle) -> bool {
        is_busy(host, node, Reason::Call(call))
    }
    !host.tree_calls().uses.borrow().is_empty() && search(host, node, call)
}

/// Releases each node once, in order.
#[inline]
pub fn release<H: TreeHost>(host: H, nodes: impl IntoIterator<Item = H::Node>) {
    if host.tree_calls().uses.borrow().is_empty() {
        nodes.into_iter().for_each(|node| host.release_node(node));
    } else {
        release_among_busy(host, &mut nodes.into_iter());
    }
}

#[inline(never)]
fn release_among_busy<H: TreeHost>(host: H, nodes: &mut dyn Iterator<Item = H::Node>) {
    host.tree_calls().uses.borrow_mut().index_all();
    // A node that is freed releases its own children, and a busy node may be among them.
    let mut held = SmallVec::new();
    hold_roots(host, &mut held);
    for node in nodes {
        if !defer_release(host, node) {
            host.release_node(node);
        }
    }
    while let Some((node, hold)) = held.pop() {
        if host.node_refs(node) == 1 && defer_release(host, node) {
            std::mem::forget(hold);
        }
    }
}

fn hold_roots<H: TreeHost>(host: H, held: &mut SmallVec<[(H::Node, HeldNode<H>); 4]>) {
    let Uses { all, index, roots, holding, .. } = &mut *host.tree_calls().uses.borrow_mut();
    for (count, &at) in roots.iter().enumerate().skip(*holding) {
        let node = all[at as usize].node;
        let Some(hold) = HeldNode::new(host, node) else { continue };
        if roots.len() - count > MAX_HELD {
            std::mem::forget(hold);
            index[at as usize].deferred_releases += 1;
        } else {
            held.push((node, hold));
        }
    }
    *holding = (*holding).max(roots.len().saturating_sub(MAX_HELD));
}

/// Leaves a release to the outermost use of the node. False if there is none. All uses have been indexed.
fn defer_release<H: TreeHost>(host: H, node: H::Node) -> bool {
    let uses = &mut *host.tree_calls().uses.borrow_mut();
    let Some(outermost) = uses.indexed_uses(node).last() else { return false };
    uses.index[outermost].deferred_releases += 1;
    true
}
