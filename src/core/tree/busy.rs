//! Nodes that a call is in progress on. The tree gives up its reference to one only when that call is over.

use super::TreeHost;
use crate::model::{HeldNode, Lifecycle};

pub struct Use<N> {
    node: N,
    call: Option<Lifecycle>,
    /// References that are given up when the use ends.
    salvaged: u32,
}

/// Marks a node as busy until it is dropped. The latest is dropped first.
pub struct Busy<H: TreeHost>(H);

impl<H: TreeHost> Busy<H> {
    #[inline(always)]
    pub fn new(host: H, node: H::Node, call: Option<Lifecycle>) -> Self {
        host.tree_calls().busy.borrow_mut().push(Use { node, call, salvaged: 0 });
        Self(host)
    }
}

impl<H: TreeHost> Drop for Busy<H> {
    #[inline(always)]
    fn drop(&mut self) {
        let ended = self.0.tree_calls().busy.borrow_mut().pop();
        if let Some(Use { node, salvaged: salvaged @ 1.., .. }) = ended {
            (0..salvaged).for_each(|_| release(self.0, &[node]));
        }
    }
}

pub fn is_in<H: TreeHost>(host: H, node: H::Node, call: Lifecycle) -> bool {
    host.tree_calls().busy.borrow().iter().any(|it| it.node == node && it.call == Some(call))
}

/// Gives up a reference to each node, in order.
#[inline(never)]
pub fn release<H: TreeHost>(host: H, nodes: &[H::Node]) {
    // A node that is freed lets go of its own children, and a busy node may be among them.
    let busy = &host.tree_calls().busy;
    let held: Vec<_> = busy.borrow().iter().filter_map(|it| Some((it.node, HeldNode::new(host, it.node)?))).collect();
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

/// Leaves a reference to the outermost use of its node, if there is one.
fn salvage<H: TreeHost>(host: H, node: H::Node) -> bool {
    host.tree_calls().busy.borrow_mut().iter_mut().find(|it| it.node == node).map(|it| it.salvaged += 1).is_some()
}
