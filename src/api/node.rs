//! A node in hand: its life and its properties.

use std::ffi::c_void;
use std::fmt;
use std::marker::PhantomData;
use std::ptr::NonNull;
use std::rc::Rc;

use super::custom_node::{LifecycleListener, Overrides};
use super::hosting::{Face, Hosting, on_host, on_node};
use super::{CustomNode, Stage};
use crate::core::action::Host;
use crate::core::action::PlainNodes;
use crate::core::game::GameHost;
use crate::core::plan::{Error, PlanHost, Property, Target, property_methods};
use crate::engine::{Cpp, NodePtr};
use crate::model::{Lifecycle, Misuse, NO_TAG, NodeId, Nodes, Rgb};
use crate::stage::StageHost;

/// A node or a scene, on a headless [`Stage`] or in an attached game.
///
/// It is a weak handle, which can be copied into closures and structs: [`game::Node`](crate::game::Node) is its name
/// without the lifetime. A new node lives until a parent or the Director has taken it and let it go. Its actions and
/// timers wait until it is in the running scene.
///
/// Once it is freed, a method that returns a `Result` gives [`Error::StaleNode`]. Any other does nothing, reads as
/// zero, and says so in the stage's [log](Stage::on_log).
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) face: &'static Face,
    pub(super) id: NodeId,
    lifetime: PhantomData<&'a Stage>,
}

impl Face {
    #[inline(always)]
    pub fn node(&'static self, id: NodeId) -> Node<'static> {
        Node { face: self, id, lifetime: PhantomData }
    }

    pub(super) fn node_of<H: GameHost>(&'static self, host: H, node: H::Node) -> Option<Node<'static>> {
        host.id_of(node).map(|id| self.node(id))
    }
}

impl<'a> Node<'a> {
    /// A number for it, which [`Stage::node`] turns back.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The same handle, for where it has been given with a lifetime and must outlast that.
    pub fn keep(self) -> Node<'static> {
        self.face.node(self.id)
    }

    /// Where it lives.
    pub fn stage(self) -> &'static Stage {
        self.face.stage()
    }

    /// False once it is freed.
    #[inline]
    pub fn is_alive(self) -> bool {
        on_node!(self, |host, _| ()).is_some()
    }

    /// The `cocos2d::Node*`, to pass to the game's own functions. None on a headless stage, and once it is freed.
    pub fn engine_node(self) -> Option<NonNull<c_void>> {
        matches!(self.face.hosting()?, Hosting::Game).then(|| Cpp.node_of(self.id))?.map(|node| node.0.cast())
    }

    pub(crate) fn of_game(node: NodePtr) -> Option<Node<'static>> {
        Face::of_game().node_of(Cpp, node)
    }

    /// Gives what a call gave, and reports a node that was not there to take it.
    #[inline(always)]
    pub(super) fn checked<T>(self, result: Option<T>) -> Option<T> {
        if result.is_none() {
            on_host!(self.face, |host| host.report("Node", Misuse::NoNode));
        }
        result
    }

    #[inline(always)]
    pub(super) fn changed(self, result: Option<impl Sized>) -> Self {
        self.checked(result);
        self
    }

    fn change_headless(self, subject: &'static str, change: impl FnOnce(StageHost<'_>)) -> Self {
        self.changed(
            self.stage().headless(subject, |host| host.with_node(self.id, |_| change(host))).unwrap_or(Some(())),
        )
    }

    /// On a headless stage.
    pub(crate) fn with_target<T>(self, call: impl FnOnce(Target<'_>) -> T) -> Option<T> {
        self.face.headless(|host| host.with_node(self.id, |node| call(Target::new(&host.target(node))))).ok()?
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
        let custom = Rc::new(Overrides(custom, self.face));
        self.change_headless("set_custom", |host| host.set_custom_node(self.id, Some(custom)))
    }

    /// On a headless stage, calls a closure as each lifecycle call reaches the node, in place of any [`CustomNode`].
    pub fn on_lifecycle(self, listener: impl Fn(Node<'_>, Lifecycle) + 'static) -> Self {
        self.set_custom(LifecycleListener(listener))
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

/// Properties. Each setter returns the node, so that they chain. In an attached game only a sprite has flips and a frame,
/// and only a progress bar a progress.
impl Node<'_> {
    /// The present value of the property that `which` names. The value in `which` is ignored.
    #[inline]
    pub fn get(self, which: Property) -> Property {
        self.read(which, |found| found)
    }

    #[inline(always)]
    fn read<T>(self, which: Property, unwrap: impl Fn(Property) -> T) -> T {
        // Renderers read every node in every frame, and a plain node runs no code that could panic.
        let plain = self.face.peek(|host| host.is_plain(self.id).then(|| unwrap(host.stored(self.id, which))));
        plain.unwrap_or_else(|| unwrap(self.ask(which)))
    }

    #[inline(never)]
    fn ask(self, which: Property) -> Property {
        self.checked(on_node!(self, |host, node| host.property(node, which))).unwrap_or(which)
    }

    /// Sets a property, through the node's [`CustomNode`] or its virtual setter.
    #[inline]
    pub fn set(self, value: Property) -> Self {
        self.changed(on_node!(self, |host, node| host.set_property(node, value)))
    }

    /// On a headless stage, sets a property past the node's [`CustomNode`].
    pub fn store(self, value: Property) -> Self {
        self.change_headless("store", |host| host.store(self.id, value))
    }

    property_methods!();

    /// Its tint, under those of the parents that [cascade](Self::set_cascades_color) theirs.
    pub fn displayed_color(self) -> Rgb {
        self.checked(on_node!(self, |host, node| host.displayed(node).0)).unwrap_or_default()
    }

    /// Its opacity, under those of the parents that [cascade](Self::set_cascades_opacity) theirs.
    pub fn displayed_opacity(self) -> u8 {
        self.checked(on_node!(self, |host, node| host.displayed(node).1)).unwrap_or_default()
    }
}

impl Target<'_> {
    /// The whole node. None if the target is no node.
    pub fn node(self) -> Option<Node<'static>> {
        let headless = self.stage_node().and_then(|(face, id)| Some(face.downcast_ref::<Face>()?.node(id)));
        headless.or_else(|| Node::of_game(NodePtr(self.engine_node()?.cast())))
    }
}

impl From<Node<'_>> for NodeId {
    fn from(node: Node<'_>) -> Self {
        node.id
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.face, other.face) && self.id == other.id
    }
}

impl Eq for Node<'_> {}

impl std::hash::Hash for Node<'_> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match on_node!(self, |host, node| host.node_label(node)) {
            Some(label) => out.write_str(&label),
            None => self.id.fmt(out),
        }
    }
}
