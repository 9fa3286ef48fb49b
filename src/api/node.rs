//! A node of the stage, in hand.

use std::fmt;
use std::rc::Rc;

use glam::Mat4;

use super::custom_node::{LifecycleListener, Overrides};
use super::{CustomNode, Running};
use crate::core::control;
use crate::core::control::Reach;
use crate::core::plan::{Access, Action, Error, Property, Target, property_methods};
use crate::model::{Lifecycle, NodeId, NodeTree, Nodes};
use crate::stage::{Stage, StageHost, StageTarget};

/// A node or a scene on a [`Stage`]. To keep one in a closure or a struct, keep its [`id`](Self::id).
///
/// A new node lives until a parent or the Director has taken it and let it go. Its actions wait until it is in the
/// running scene.
///
/// Once it is freed, a method that returns a `Result` gives [`Error::StaleNode`]. Any other does nothing, reads as
/// zero, and says so in the stage's [log](Stage::on_log).
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(crate) stage: &'a Stage,
    pub(crate) id: NodeId,
}

impl<'a> Node<'a> {
    /// The name that outlasts this handle.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The stage that owns it.
    pub fn stage(self) -> &'a Stage {
        self.stage
    }

    /// False once it is freed.
    #[inline]
    pub fn is_alive(self) -> bool {
        self.stage.host().is_alive(self.id)
    }

    #[inline]
    fn try_call<T>(self, call: impl FnOnce(StageHost<'a>) -> Result<T, Error>) -> Result<T, Error> {
        if self.is_alive() { self.stage.call(call) } else { Err(Error::StaleNode) }
    }

    #[inline]
    fn call<T>(self, call: impl FnOnce(StageHost<'a>) -> T) -> Option<T> {
        self.stage.call_on(self.id, call)
    }

    pub(crate) fn target(self) -> StageTarget<'a> {
        StageTarget(self.stage, self.id)
    }

    #[inline]
    fn change(self, change: impl FnOnce(StageHost<'a>)) -> Self {
        self.call(change);
        self
    }

    /// Its name, if it was given one.
    pub fn name(self) -> Option<Rc<str>> {
        self.stage.host().name(self.id)
    }

    /// Names it for the inspector and for recordings.
    pub fn set_name(self, name: &str) -> Self {
        self.change(|host| host.set_name(self.id, name))
    }

    /// Hands its properties and lifecycle to `custom`, in place of any earlier one.
    pub fn set_custom(self, custom: impl CustomNode) -> Self {
        self.change(|host| host.set_custom_node(self.id, Some(Rc::new(Overrides(custom)))))
    }

    /// Calls a closure as each lifecycle call reaches the node. This takes the place of a [`CustomNode`].
    pub fn on_lifecycle(self, listener: impl Fn(Node<'_>, Lifecycle) + 'static) -> Self {
        self.set_custom(LifecycleListener(listener))
    }

    /// Keeps it alive, wherever it is, until a matching [`release`](Self::release).
    pub fn retain(self) -> Self {
        self.change(|host| host.retain_for_user(self.id))
    }

    /// Undoes one [`retain`](Self::retain), if there is one to undo.
    pub fn release(self) {
        self.call(|host| host.release_for_user(self.id));
    }
}

/// The tree.
impl<'a> Node<'a> {
    /// A new child.
    pub fn add_node(self) -> Result<Node<'a>, Error> {
        self.try_call(|_| self.stage.create_node()).and_then(|child| self.add_child(child).map(|()| child))
    }

    /// Makes `child` its last child. In the running scene, the child enters at once.
    pub fn add_child(self, child: impl Into<NodeId>) -> Result<(), Error> {
        self.try_call(|host| host.add_child(self.id, child.into()))
    }

    /// None for a scene, and for a node that is in no tree.
    pub fn parent(self) -> Option<Node<'a>> {
        self.call(|host| host.parent(self.id))?.map(|parent| self.stage.handle(parent))
    }

    /// In the order in which they were added, which is also back to front.
    pub fn children(self) -> Vec<Node<'a>> {
        self.call(|host| host.children(self.id).map(|child| self.stage.handle(child)).collect()).unwrap_or_default()
    }

    /// Takes it out of its parent and stops its actions. Unless it is retained, it is freed with all below it, by the
    /// end of the next frame.
    pub fn remove(self) {
        self.target().remove();
    }

    /// Takes it out of its parent and keeps it, with its actions paused, to be added elsewhere.
    pub fn detach(self) -> Self {
        self.change(|host| {
            if host.parent(self.id).is_some() {
                host.float(self.id);
                host.remove_from_parent(self.id, false);
            }
        })
    }

    /// Whether it has entered the running scene, and not left.
    pub fn is_running(self) -> bool {
        self.stage.host().is_running(self.id)
    }

    /// From its own space to its parent's.
    pub fn transform(self) -> Mat4 {
        self.call(|host| host.to_parent(self.id)).unwrap_or(Mat4::ZERO)
    }
}

/// Actions.
impl<'a> Node<'a> {
    /// Starts an action. As in the engine, its first frame shows it at its start, whatever time that frame takes.
    pub fn run(self, action: impl AsRef<Action>) -> Result<Running<'a>, Error> {
        self.try_call(|host| host.start(self.id, action.as_ref())).map(|id| Running { stage: self.stage, id })
    }

    /// The first of its actions that has this tag.
    pub fn action_by_tag(self, tag: i32) -> Option<Running<'a>> {
        self.call(|host| host.manager().find_by_tag(host, self.id, tag))?.map(|id| Running { stage: self.stage, id })
    }

    /// How many actions run on it.
    pub fn action_count(self) -> usize {
        self.stage.host().manager().count_on(self.id)
    }

    /// Stops all its actions where they are.
    pub fn stop_all(self) -> Self {
        self.change(|host| host.manager().remove_all_from(host, self.id))
    }

    /// Stops the first of its actions that has this tag.
    pub fn stop_by_tag(self, tag: i32) -> Self {
        self.change(|host| host.manager().remove_by_tag(host, self.id, tag, false))
    }

    /// Stops all its actions that have this tag.
    pub fn stop_all_by_tag(self, tag: i32) -> Self {
        self.change(|host| host.manager().remove_by_tag(host, self.id, tag, true))
    }

    /// Stops all its actions that have any of these flags.
    pub fn stop_by_flags(self, flags: u32) -> Self {
        self.change(|host| host.manager().remove_by_flags(host, self.id, flags))
    }

    /// The engine's `pause`: holds the actions that it has, until `resume` or until it next enters a scene.
    pub fn pause(self) -> Self {
        self.change(|host| host.set_paused(self.id, true))
    }

    /// Undoes [`pause`](Self::pause).
    pub fn resume(self) -> Self {
        self.change(|host| host.set_paused(self.id, false))
    }

    /// Holds every action on it and below it, including those that come later, until `resume_tree`.
    pub fn pause_tree(self) -> Self {
        self.change(|host| _ = control::set_tree_paused(host, self.id, true))
    }

    /// Undoes [`pause_tree`](Self::pause_tree). Whatever is paused in another way stays so.
    pub fn resume_tree(self) -> Self {
        self.change(|host| _ = control::set_tree_paused(host, self.id, false))
    }

    /// Whether it lies in a paused tree.
    pub fn is_tree_paused(self) -> bool {
        self.call(|host| control::is_tree_paused(host, self.id)).unwrap_or_default()
    }

    /// Makes time pass `scale` times as fast for its own actions.
    pub fn set_time_scale(self, scale: f32) -> Result<(), Error> {
        self.try_call(|host| Ok(control::set_time_scale(host, self.id, Reach::Node, scale)?))
    }

    /// Makes time pass `scale` times as fast for every action on it and below it.
    pub fn set_tree_time_scale(self, scale: f32) -> Result<(), Error> {
        self.try_call(|host| Ok(control::set_time_scale(host, self.id, Reach::Tree, scale)?))
    }

    /// The product of the time scales that reach it.
    pub fn time_scale(self) -> f32 {
        self.call(|host| control::time_scale(host, self.id)).unwrap_or_default()
    }
}

/// Properties. Each setter returns the node, so that they chain.
impl Node<'_> {
    /// The present value of the property that `which` names. The value in `which` is ignored.
    #[inline]
    pub fn get(self, which: Property) -> Property {
        self.read(which, |found| found)
    }

    #[inline(always)]
    fn read<T>(self, which: Property, unwrap: impl Fn(Property) -> T) -> T {
        let host = self.stage.host();
        // Renderers read every node in every frame, and a plain node runs no code that could panic.
        if host.is_plain(self.id) { unwrap(host.stored(self.id, which)) } else { unwrap(self.target().get(which)) }
    }

    /// Sets a property, through the node's [`CustomNode`] if it has one.
    #[inline]
    pub fn set(self, value: Property) -> Self {
        self.change(|host| host.set(self.id, value))
    }

    /// Sets a property, past the node's [`CustomNode`].
    pub fn store(self, value: Property) -> Self {
        self.change(|host| host.store(self.id, value))
    }

    property_methods!();
}

impl<'a> Target<'a> {
    /// The node on its stage. None in an attached game.
    pub fn node(self) -> Option<Node<'a>> {
        self.stage_node().and_then(|(stage, id)| Some(stage.downcast_ref::<Stage>()?.handle(id)))
    }
}

impl From<Node<'_>> for NodeId {
    fn from(node: Node<'_>) -> Self {
        node.id
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.stage, other.stage) && self.id == other.id
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.stage.host().node_label(self.id))
    }
}
