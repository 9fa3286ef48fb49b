//! The node that an action runs on, whichever host owns it.

use std::any::Any;
use std::ffi::c_void;
use std::ptr::NonNull;

use super::{Action, Error, PlanHost, Property, property_methods};
use crate::model::{Axis, HeldNode, NodeId};

/// The node that an action runs on: one of a [`Stage`](crate::Stage), or a `cocos2d::Node` in an attached game.
///
/// Code that uses only this runs on both. In a game, the anchor, the flips and the frame cannot be read, and the
/// frame cannot be set.
///
/// As in the engine, a callback may be called on an action that has been stopped. Its target is then no node: it reads
/// as zero and takes no writes.
#[derive(Clone, Copy)]
pub struct Target<'a>(&'a dyn Access);

pub trait Access {
    fn get(&self, which: Property) -> Property;
    fn set(&self, value: Property);
    fn run(&self, action: &Action) -> Result<(), Error>;
    fn remove(&self);

    /// The stage, whose type lies in a layer above, and the node's id on it.
    fn stage_node(&self) -> Option<(&dyn Any, NodeId)> {
        None
    }

    fn engine_node(&self) -> Option<NonNull<c_void>> {
        None
    }
}

impl<'a> Target<'a> {
    pub(crate) const NONE: Self = Self(&NoNode);

    pub(crate) fn new(access: &'a dyn Access) -> Self {
        Self(access)
    }

    /// Lends `call` a node of any host, which stays alive meanwhile. None if the node is being destroyed.
    pub(crate) fn lend<H: PlanHost, T>(host: H, node: H::Node, call: impl FnOnce(Target<'_>) -> T) -> Option<T> {
        let _held = HeldNode::new(host, node)?;
        Some(call(Target(&Hosted { host, node })))
    }

    pub(crate) fn stage_node(self) -> Option<(&'a dyn Any, NodeId)> {
        self.0.stage_node()
    }

    /// The `cocos2d::Node*`, to pass to the game's own functions. None on a stage.
    pub fn engine_node(self) -> Option<NonNull<c_void>> {
        self.0.engine_node()
    }

    /// The present value of the property that `which` names. The value in `which` is ignored.
    pub fn get(self, which: Property) -> Property {
        self.0.get(which)
    }

    fn read<T>(self, which: Property, unwrap: impl Fn(Property) -> T) -> T {
        unwrap(self.get(which))
    }

    /// Sets a property.
    pub fn set(self, value: Property) -> Self {
        self.0.set(value);
        self
    }

    /// Starts an action on the node.
    pub fn run(self, action: impl AsRef<Action>) -> Result<(), Error> {
        self.0.run(action.as_ref())
    }

    /// Takes the node out of its parent, and stops its actions.
    pub fn remove(self) {
        self.0.remove();
    }

    property_methods!();
}

struct NoNode;

impl Access for NoNode {
    fn get(&self, which: Property) -> Property {
        which
    }

    fn set(&self, _: Property) {}

    fn run(&self, _: &Action) -> Result<(), Error> {
        Err(Error::StaleNode)
    }

    fn remove(&self) {}
}

struct Hosted<H: PlanHost> {
    host: H,
    node: H::Node,
}

impl<H: PlanHost> Access for Hosted<H> {
    fn get(&self, which: Property) -> Property {
        use Property::*;
        let Self { host, node } = *self;
        match which {
            Position(_) => Position(host.position(node)),
            PositionXy(_) => PositionXy(host.position(node)),
            Position3d(_) => Position3d(host.position_3d(node)),
            Rotation3d(_) => Rotation3d(host.rotation_3d(node)),
            Size(_) => Size(host.content_size(node)),
            Visible(_) => Visible(host.is_visible(node)),
            Opacity(_) => Opacity(host.opacity(node)),
            Color(_) => Color(host.color(node)),
            Progress(_) => Progress(host.percentage(node).unwrap_or_default()),
            _ => match which.as_scalar() {
                Some((scalar, _)) => Property::from_scalar(scalar, host.scalar(node, scalar)),
                None => which,
            },
        }
    }

    fn set(&self, value: Property) {
        use Property::*;
        let Self { host, node } = *self;
        match value {
            Position(to) => host.set_position(node, to),
            PositionXy(to) => host.set_position_xy(node, to.x, to.y),
            Position3d(to) => host.set_position_3d(node, to),
            Rotation3d(degrees) => host.set_rotation_3d(node, degrees),
            Size(size) => host.set_content_size(node, size),
            Anchor(anchor) => host.set_anchor(node, anchor),
            Visible(visible) => host.set_visible(node, visible),
            Opacity(opacity) => host.set_opacity(node, opacity),
            Color(color) => host.set_color(node, color),
            FlippedX(flipped) if host.is_sprite(node) => host.set_flipped(node, Axis::X, flipped),
            FlippedY(flipped) if host.is_sprite(node) => host.set_flipped(node, Axis::Y, flipped),
            Progress(percent) => _ = host.set_percentage(node, percent),
            _ => value.as_scalar().into_iter().for_each(|(scalar, value)| host.set_scalar(node, scalar, value)),
        }
    }

    fn run(&self, action: &Action) -> Result<(), Error> {
        action.instantiate(self.host).map(|action| self.host.run_action(self.node, action))
    }

    fn remove(&self) {
        self.host.remove_from_parent(self.node, true);
    }

    fn engine_node(&self) -> Option<NonNull<c_void>> {
        self.host.engine_node(self.node)
    }
}
