//! The nodes that a call is in progress on. The tree releases such a node only when that call is over.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{ChildList, Children, TreeHost};
use crate::model::{HeldNode, Lifecycle};

/// So many of the latest uses are searched one by one. Earlier ones are indexed, so that deep trees stay linear.
const MAX_SEARCHED: usize = 64;

/// Why a node is busy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
    /// References that are released when the use ends.
    deferred_releases: u32,
}

/// A stack of uses.
pub struct Uses<N> {
    all: Vec<Use<N>>,
    /// How many of the earliest are counted in `index`.
    indexed: usize,
    index: FxHashMap<(N, Reason<N>), u32>,
    /// How many of the earliest hold a reference to their node, so that a release need not look at them.
    holding: usize,
}

impl<N> Uses<N> {
    pub const fn new() -> Self {
        Self { all: Vec::new(), indexed: 0, index: FxHashMap::with_hasher(FxBuildHasher), holding: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
}

/// Marks a node as busy until it is dropped. The latest is dropped first.
pub struct Busy<H: TreeHost>(H);

impl<H: TreeHost> Busy<H> {
    #[inline]
    pub fn new(host: H, node: H::Node, reason: Reason<H::Node>) -> Self {
        host.tree_calls().uses.borrow_mut().all.push(Use { node, reason, deferred_releases: 0 });
        Self(host)
    }
}

impl<H: TreeHost> Drop for Busy<H> {
    #[inline]
    fn drop(&mut self) {
        let mut uses = self.0.tree_calls().uses.borrow_mut();
        let Some(ended) = uses.all.pop() else { return };
        if ended.deferred_releases > 0 || uses.all.len() < uses.indexed.max(uses.holding) {
            drop(uses);
            end_slowly(self.0, ended);
        }
    }
}

#[cold]
fn end_slowly<H: TreeHost>(host: H, Use { node, reason, deferred_releases }: Use<H::Node>) {
    let mut uses = host.tree_calls().uses.borrow_mut();
    uses.holding = uses.holding.min(uses.all.len());
    if uses.all.len() < uses.indexed {
        uses.indexed -= 1;
        if let Some(count @ 2..) = uses.index.remove(&(node, reason)) {
            uses.index.insert((node, reason), count - 1);
        }
    }
    drop(uses);
    for _ in 0..deferred_releases {
        release(host, &[node]);
    }
}

pub fn is_busy<H: TreeHost>(host: H, node: H::Node, reason: Reason<H::Node>) -> bool {
    let Uses { all, indexed, index, .. } = &mut *host.tree_calls().uses.borrow_mut();
    while all.len() - *indexed > MAX_SEARCHED {
        *index.entry((all[*indexed].node, all[*indexed].reason)).or_default() += 1;
        *indexed += 1;
    }
    all[*indexed..].iter().any(|it| it.node == node && it.reason == reason)
        || *indexed > 0 && index.contains_key(&(node, reason))
}

pub fn is_in<H: TreeHost>(host: H, node: H::Node, call: Lifecycle) -> bool {
    is_busy(host, node, Reason::Call(call))
}

/// Releases each node once, in order.
#[inline(never)]
pub fn release<H: TreeHost>(host: H, nodes: &[H::Node]) {
    // A node that is freed releases its own children, and a busy node may be among them.
    let held = hold_busy_nodes(host);
    for &node in nodes {
        if !defer_release(host, node) {
            host.release_node(node);
        }
    }
    for (node, hold) in held {
        if host.node_refs(node) == 1 && defer_release(host, node) {
            std::mem::forget(hold);
        }
    }
}

/// Gives a reference to the node of each of the latest uses. The earlier uses keep theirs until they end.
fn hold_busy_nodes<H: TreeHost>(host: H) -> Vec<(H::Node, HeldNode<H>)> {
    let Uses { all, holding, .. } = &mut *host.tree_calls().uses.borrow_mut();
    while all.len() - *holding > MAX_SEARCHED {
        let early = &mut all[*holding];
        early.deferred_releases += u32::from(HeldNode::new(host, early.node).map(std::mem::forget).is_some());
        *holding += 1;
    }
    all[*holding..].iter().filter_map(|it| Some((it.node, HeldNode::new(host, it.node)?))).collect()
}

/// Leaves a release to the outermost use of the node that holds no reference of its own. False if there is none.
fn defer_release<H: TreeHost>(host: H, node: H::Node) -> bool {
    let Uses { all, holding, .. } = &mut *host.tree_calls().uses.borrow_mut();
    let Some(outermost) = all[*holding..].iter_mut().find(|it| it.node == node) else { return false };
    outermost.deferred_releases += 1;
    true
}
