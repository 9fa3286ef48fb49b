//! A node's handle, which names a node of a stage or of an attached game.

use std::rc::Rc;

use super::{HandleKind, NodeHandle, serial_of};
use crate::api::{Node, Stage};
use crate::core::game::GameHost;
use crate::core::plan::Error;
use crate::engine::{Cpp, NodePtr};
use crate::ffi::api::objects;
use crate::ffi::api::objects::serial_of_stage;
use crate::ffi::api::results::{CallResult, Code, Failure};
use crate::model::{HeldNode, NodeId, StageId};

impl From<Node> for NodeHandle {
    fn from(node: Node) -> Self {
        Self::on(node.stage).naming(node.id())
    }
}

/// A node of an attached game, which is retained for as long as it has a handle.
struct GameNode {
    node: NodePtr,
    _held: HeldNode<Cpp>,
}

impl NodeHandle {
    pub(in crate::ffi::api) fn on(stage: StageId) -> Self {
        Self { owner: HandleKind::Node.owner(serial_of_stage(stage)), id: 0 }
    }

    pub(in crate::ffi::api) fn naming(self, node: NodeId) -> Self {
        Self { id: node.to_bits(), ..self }
    }

    /// Null for a node that is being destroyed. The handle's `id` is the node's `NodeId`.
    pub(in crate::ffi) fn hold(node: NodePtr) -> Self {
        let Some((id, _held)) = Cpp.id_of(node).zip(HeldNode::new(Cpp, node)) else { return Self::default() };
        let owner = HandleKind::Node.owner(objects::keep(Rc::new(GameNode { node, _held })));
        Self { owner, id: id.to_bits() }
    }

    pub(in crate::ffi) fn let_go(self) {
        if let Some(_alive) = objects::look_up::<GameNode>(serial_of(self.owner)) {
            objects::forget(serial_of(self.owner));
        }
    }

    fn in_game(self) -> Option<Node> {
        let held = objects::look_up::<GameNode>(serial_of(self.owner))?;
        Node::of_game(held.node).filter(|node| node.id().to_bits() == self.id)
    }

    /// Gives a callback the handle of its target.
    pub(in crate::ffi::api) fn lend<T>(target: Node, call: impl FnOnce(Self) -> T) -> T {
        struct Lent(NodeHandle);

        impl Drop for Lent {
            fn drop(&mut self) {
                self.0.let_go();
            }
        }

        match target.engine_node() {
            Some(node) => call(Lent(Self::hold(NodePtr(node.cast()))).0),
            None if target.is_alive() => call(target.into()),
            None => call(Self::default()),
        }
    }

    /// The node, and the stage that it is on. A node of an attached game has none.
    fn find(self) -> CallResult<(Node, Option<Rc<Stage>>)> {
        let stale = || HandleKind::Node.stale();
        HandleKind::Node.check(self.owner)?;
        let Some(stage) = objects::look_up::<Stage>(serial_of(self.owner)) else {
            return Ok((self.in_game().ok_or_else(stale)?, None));
        };
        Ok((NodeId::from_bits(self.id).and_then(|id| stage.node(id).ok()).ok_or_else(stale)?, Some(stage)))
    }

    /// Calls `call` on a node of a stage, which stays alive meanwhile.
    pub(in crate::ffi::api) fn with<T>(self, call: impl FnOnce(Node) -> Result<T, Error>) -> CallResult<T> {
        let (node, Some(_stage)) = self.find()? else {
            return Err(Failure::new(Code::Unsupported, "the node is an attached game's, and not on a stage"));
        };
        Ok(call(node)?)
    }

    /// As `with`, for a node of either host.
    pub(in crate::ffi::api) fn with_either_host<T>(self, call: impl FnOnce(Node) -> Result<T, Error>) -> CallResult<T> {
        let (node, _stage) = self.find()?;
        Ok(call(node)?)
    }

    /// The id of a live node of either host.
    pub(in crate::ffi::api) fn id(self) -> CallResult<NodeId> {
        self.with_either_host(|node| Ok(node.id()))
    }

    /// The id of a live node of this stage.
    pub(in crate::ffi::api) fn id_on(self, stage: StageId) -> CallResult<NodeId> {
        let id = self.with(|node| Ok((node.stage == stage).then(|| node.id())))?;
        id.ok_or(Failure::new(Code::StaleHandle, "the node belongs to another stage"))
    }
}
