//! The node that an action runs on, whichever host owns it.

use std::any::Any;
use std::ffi::c_void;
use std::ptr::NonNull;

use super::{Action, Error, Property, property_methods};
use crate::model::NodeId;

/// The node that an action runs on: one of a [`Stage`](crate::Stage), or a `cocos2d::Node` in an attached game.
///
/// [`node`](Self::node) gives the whole [`Node`](crate::Node), which can be kept.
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
    fn stage_node(&self) -> Option<(&'static dyn Any, NodeId)> {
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

    pub(crate) fn stage_node(self) -> Option<(&'static dyn Any, NodeId)> {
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
