//! A node's handle, its life, its name and its text.

use std::ffi::c_void;
use std::fmt;
use std::ptr::NonNull;
use std::rc::Rc;

use super::custom_node::Overrides;
use super::hosting::{on_host, on_node};
use super::{CustomNode, Stage};
use crate::core::action::Host;
use crate::core::game::GameHost;
use crate::core::plan::{Error, PlanHost};
use crate::engine::{Cpp, NodePtr};
use crate::model::{Misuse, NO_TAG, NodeId, NodeRef, Nodes, StageId};
use crate::stage::StageHost;

/// A node or a scene, on a headless [`Stage`] or in an attached game.
///
/// It is a weak handle, which can be copied into closures and structs. A new node lives until a parent or the Director
/// has taken it and let it go. Its actions and timers wait until it is in the running scene.
///
/// Once it is freed, a method that returns a `Result` gives [`Error::StaleNode`]. Any other does nothing, reads as
/// zero, and says so in the stage's [log](Stage::on_log).
#[derive(Clone, Copy, PartialEq, Eq)]
// `ccrs::RustNode` has the same layout.
#[repr(C)]
pub struct Node {
    pub(crate) stage: StageId,
    pub(super) id: NodeId,
}

impl StageId {
    #[inline]
    pub(crate) fn node(self, id: NodeId) -> Node {
        Node { stage: self, id }
    }

    pub(super) fn node_of<H: GameHost>(self, host: H, node: H::Node) -> Option<Node> {
        host.id_of(node).map(|id| self.node(id))
    }
}

impl Node {
    #[inline]
    pub(super) fn of(NodeRef { stage, id }: NodeRef) -> Self {
        Self { stage, id }
    }

    /// A number for it, which [`Stage::node`] turns back.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// Where it lives.
    pub fn stage(self) -> &'static Stage {
        self.stage.reference()
    }

    /// False once it is freed.
    #[inline]
    pub fn is_alive(self) -> bool {
        on_node!(self, |host, _| ()).is_some()
    }

    /// The `cocos2d::Node*`, to pass to the game's own functions. None on a headless stage, and once it is freed.
    pub fn engine_node(self) -> Option<NonNull<c_void>> {
        if self.stage == StageId::GAME { Some(Cpp.node_of(self.id)?.0.cast()) } else { None }
    }

    pub(crate) fn of_game(node: NodePtr) -> Option<Node> {
        StageId::GAME.node_of(Cpp, node)
    }

    /// Gives what a call gave, and reports a node that was not there to take it.
    #[inline]
    pub(super) fn checked<T>(self, result: Option<T>) -> Option<T> {
        if result.is_none() {
            self.report_stale();
        }
        result
    }

    #[cold]
    fn report_stale(self) {
        on_host!(self.stage, |host| host.report("Node", Misuse::NoNode));
    }

    #[inline]
    pub(super) fn changed(self, result: Option<impl Sized>) -> Self {
        self.checked(result);
        self
    }

    pub(super) fn change_headless(self, subject: &'static str, change: impl FnOnce(StageHost<'_>)) -> Self {
        self.changed(
            self.stage
                .borrowed()
                .headless(subject, |host| host.with_node(self.id, |_| change(host)))
                .unwrap_or(Some(())),
        )
    }

    /// Its name, if it was given one.
    pub fn name(self) -> Option<Rc<str>> {
        on_node!(self, |host, node| host.name(node))?
    }

    /// Names it, for [`child_by_name`](Self::child_by_name), the inspector and recordings.
    pub fn set_name(self, name: &str) -> Self {
        self.changed(on_node!(self, |host, node| host.set_name(node, name)))
    }

    /// Its tag, if it was given one.
    pub fn tag(self) -> Option<i32> {
        on_node!(self, |host, node| host.tag(node)).filter(|&tag| tag != NO_TAG)
    }

    /// Gives it a tag, for [`child_by_tag`](Self::child_by_tag). As in the engine, -1 is none.
    pub fn set_tag(self, tag: i32) -> Self {
        self.changed(on_node!(self, |host, node| host.set_tag(node, tag)))
    }

    /// What a label says. None for any other node.
    pub fn text(self) -> Option<String> {
        on_node!(self, |host, node| host.text(node))?
    }

    /// Changes what a label says, and with that its size.
    pub fn set_text(self, text: &str) -> Result<(), Error> {
        on_node!(self, |host, node| host.set_text(node, text)).ok_or(Error::StaleNode)?
    }

    /// On a headless stage, hands its properties and lifecycle to `custom`, in place of any earlier one.
    pub fn set_custom(self, custom: impl CustomNode) -> Self {
        let custom = Rc::new(Overrides(custom, self.stage));
        self.change_headless("set_custom", |host| host.set_custom_node(self.id, Some(custom)))
    }

    /// Keeps it alive, wherever it is, until a matching [`release`](Self::release).
    pub fn retain(self) -> Self {
        self.changed(on_node!(self, |host, node| host.keep_node(node, true)))
    }

    /// Undoes one [`retain`](Self::retain), if there is one to undo.
    pub fn release(self) {
        self.checked(on_node!(self, |host, node| host.keep_node(node, false)));
    }
}

impl From<Node> for NodeId {
    fn from(node: Node) -> Self {
        node.id
    }
}

impl std::hash::Hash for Node {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match on_node!(self, |host, node| host.node_label(node)) {
            Some(label) => out.write_str(&label),
            None => self.id.fmt(out),
        }
    }
}
