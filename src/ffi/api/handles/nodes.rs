//! A node's handle, which names a node of a stage or of an attached game.

use std::rc::Rc;

use super::{HandleKind, NodeHandle, serial_of};
use crate::api::Node;
use crate::core::plan::{Error, Target};
use crate::engine::{Cpp, NodePtr};
use crate::ffi::api::objects;
use crate::ffi::api::objects::serial_of_stage;
use crate::ffi::api::results::{Code, Failure, Outcome};
use crate::model::{HeldNode, NodeId};
use crate::stage::Stage;

impl From<Node<'_>> for NodeHandle {
    fn from(node: Node<'_>) -> Self {
        Self { owner: HandleKind::Node.owner(serial_of_stage(node.stage())), id: node.id().to_bits() }
    }
}

/// A node of an attached game, which is retained for as long as it has a handle.
struct GameNode {
    node: NodePtr,
    _held: HeldNode<Cpp>,
}

impl NodeHandle {
    /// Null for a node that is being destroyed. The handle's `id` is a `NodeId` that no stage gives out.
    pub(in crate::ffi) fn hold(node: NodePtr) -> Self {
        let Some(_held) = HeldNode::new(Cpp, node) else { return Self::default() };
        let owner = HandleKind::Node.owner(objects::keep(Rc::new(GameNode { node, _held })));
        Self { owner, id: owner }
    }

    pub(in crate::ffi) fn let_go(self) {
        objects::look_up::<GameNode>(serial_of(self.owner)).inspect(|_| objects::forget(serial_of(self.owner)));
    }

    pub(in crate::ffi) fn game_node(id: NodeId) -> Option<NodePtr> {
        let is_of_game = id.to_bits() == HandleKind::Node.owner(serial_of(id.to_bits()));
        objects::look_up::<GameNode>(serial_of(id.to_bits())).filter(|_| is_of_game).map(|held| held.node)
    }

    fn in_game(self) -> Option<NodePtr> {
        NodeId::from_bits(self.id).filter(|_| self.id == self.owner).and_then(Self::game_node)
    }

    /// Gives a callback the handle of its target.
    pub(in crate::ffi::api) fn lend<T>(target: Target<'_>, call: impl FnOnce(Self) -> T) -> T {
        struct Lent(NodeHandle);

        impl Drop for Lent {
            fn drop(&mut self) {
                self.0.let_go();
            }
        }

        match target.engine_node() {
            Some(node) => call(Lent(Self::hold(NodePtr(node.cast()))).0),
            None => call(target.node().map(Self::from).unwrap_or_default()),
        }
    }

    /// Calls `call` on a node of a stage, which stays alive meanwhile.
    pub(in crate::ffi::api) fn with<T>(self, call: impl FnOnce(Node<'_>) -> Result<T, Error>) -> Outcome<T> {
        if self.in_game().is_some() {
            return Err(Failure::new(Code::Unsupported, "the node is an attached game's, and not on a stage"));
        }
        let stage = HandleKind::Node.find::<Stage>(self.owner)?;
        let node = NodeId::from_bits(self.id).and_then(|id| stage.node(id).ok());
        Ok(call(node.ok_or_else(|| HandleKind::Node.stale())?)?)
    }

    /// As `with`, for a node of either host.
    pub(in crate::ffi::api) fn with_target<T>(self, call: impl FnOnce(Target<'_>) -> Result<T, Error>) -> Outcome<T> {
        match self.in_game() {
            Some(node) => Ok(Target::lend(Cpp, node, call).unwrap_or(Err(Error::StaleNode))?),
            None => self.with(|node| call(Target::new(&node.target()))),
        }
    }

    /// The id of a live node of either host.
    pub(in crate::ffi::api) fn id(self) -> Outcome<NodeId> {
        self.with_target(|_| NodeId::from_bits(self.id).ok_or(Error::StaleNode))
    }

    /// The id of a live node of this stage.
    pub(in crate::ffi::api) fn id_on(self, stage: &Stage) -> Outcome<NodeId> {
        let id = self.with(|node| Ok(std::ptr::eq(node.stage(), stage).then(|| node.id())))?;
        id.ok_or(Failure::new(Code::StaleHandle, "the node belongs to another stage"))
    }
}
