//! References that keep an object alive while game code runs, and are given back if that code throws.

use super::{Actions, Nodes};

pub struct HeldAction<H: Actions>(H, H::Action);

impl<H: Actions> HeldAction<H> {
    /// The action must be alive, and not being destroyed.
    #[inline]
    pub fn new(host: H, action: H::Action) -> Self {
        host.hold_action(action);
        Self(host, action)
    }
}

impl<H: Actions> Drop for HeldAction<H> {
    #[inline]
    fn drop(&mut self) {
        self.0.unhold_action(self.1);
    }
}

pub struct HeldNode<H: Nodes>(H, H::Node);

impl<H: Nodes> HeldNode<H> {
    /// None for a node that is being destroyed, which a reference would destroy again.
    pub fn new(host: H, node: H::Node) -> Option<Self> {
        (host.node_refs(node) > 0).then(|| {
            host.retain_node(node);
            Self(host, node)
        })
    }

    /// Takes over a reference that the caller owns.
    pub fn adopt(host: H, node: H::Node) -> Self {
        Self(host, node)
    }
}

impl<H: Nodes> Drop for HeldNode<H> {
    fn drop(&mut self) {
        self.0.release_node(self.1);
    }
}
