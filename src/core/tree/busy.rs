//! Nodes that a call is in progress on. The tree gives up its reference to one only when that call is over.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::TreeHost;
use crate::model::{HeldNode, Lifecycle};

/// So many of the latest uses are searched one by one. Those before them are indexed, and hold their nodes.
const MAX_SEARCHED: usize = 64;

struct Use<N> {
    node: N,
    call: Option<Lifecycle>,
    /// References that are given up when the use ends.
    salvaged: u32,
}

/// A stack of uses.
pub struct Uses<N> {
    all: Vec<Use<N>>,
    /// How many of the earliest are counted in `index`.
    indexed: usize,
    index: FxHashMap<(N, Option<Lifecycle>), u32>,
}

impl<N> Uses<N> {
    pub const fn new() -> Self {
        Self { all: Vec::new(), indexed: 0, index: FxHashMap::with_hasher(FxBuildHasher) }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
}

/// Marks a node as busy until it is dropped. The latest is dropped first.
pub struct Busy<H: TreeHost>(H);

impl<H: TreeHost> Busy<H> {
    #[inline(always)]
    pub fn new(host: H, node: H::Node, call: Option<Lifecycle>) -> Self {
        host.tree_calls().uses.borrow_mut().all.push(Use { node, call, salvaged: 0 });
        Self(host)
    }
}

impl<H: TreeHost> Drop for Busy<H> {
    #[inline(always)]
    fn drop(&mut self) {
        let mut uses = self.0.tree_calls().uses.borrow_mut();
        let Some(ended) = uses.all.pop() else { return };
        if ended.salvaged > 0 || uses.all.len() < uses.indexed {
            drop(uses);
            end_slowly(self.0, ended);
        }
    }
}

#[cold]
fn end_slowly<H: TreeHost>(host: H, Use { node, call, salvaged }: Use<H::Node>) {
    let mut uses = host.tree_calls().uses.borrow_mut();
    if uses.all.len() < uses.indexed {
        uses.indexed -= 1;
        if let Some(count @ 2..) = uses.index.remove(&(node, call)) {
            uses.index.insert((node, call), count - 1);
        }
    }
    drop(uses);
    (0..salvaged).for_each(|_| release(host, &[node]));
}

/// Keeps the work of a search or a release from growing with the depth of the calls.
#[inline]
fn index_early_uses<H: TreeHost>(host: H) {
    #[cold]
    fn index<H: TreeHost>(host: H, Uses { all, indexed, index }: &mut Uses<H::Node>) {
        let end = all.len() - MAX_SEARCHED;
        for early in &mut all[*indexed..end] {
            *index.entry((early.node, early.call)).or_default() += 1;
            early.salvaged += u32::from(HeldNode::new(host, early.node).map(std::mem::forget).is_some());
        }
        *indexed = end;
    }
    let mut uses = host.tree_calls().uses.borrow_mut();
    if uses.all.len() - uses.indexed > MAX_SEARCHED {
        index(host, &mut uses);
    }
}

pub fn is_in<H: TreeHost>(host: H, node: H::Node, call: Lifecycle) -> bool {
    index_early_uses(host);
    let Uses { all, indexed, index } = &*host.tree_calls().uses.borrow();
    all[*indexed..].iter().any(|it| it.node == node && it.call == Some(call))
        || *indexed > 0 && index.contains_key(&(node, Some(call)))
}

/// Gives up a reference to each node, in order.
#[inline(never)]
pub fn release<H: TreeHost>(host: H, nodes: &[H::Node]) {
    index_early_uses(host);
    // A node that is freed lets go of its own children, and a busy node may be among them.
    let uses = host.tree_calls().uses.borrow();
    if uses.is_empty() {
        drop(uses);
        return nodes.iter().for_each(|&node| host.release_node(node));
    }
    let latest = uses.all[uses.indexed..].iter();
    let held: Vec<_> = latest.filter_map(|it| Some((it.node, HeldNode::new(host, it.node)?))).collect();
    drop(uses);
    for &node in nodes {
        if !salvage(host, node) {
            host.release_node(node);
        }
    }
    for (node, hold) in held {
        if host.node_refs(node) == 1 && salvage(host, node) {
            std::mem::forget(hold);
        }
    }
}

/// Leaves a reference to the outermost use of its node that holds none, if there is one.
fn salvage<H: TreeHost>(host: H, node: H::Node) -> bool {
    let Uses { all, indexed, .. } = &mut *host.tree_calls().uses.borrow_mut();
    all[*indexed..].iter_mut().find(|it| it.node == node).map(|it| it.salvaged += 1).is_some()
}
