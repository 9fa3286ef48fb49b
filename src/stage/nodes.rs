//! The stage's nodes: their rows, their references, and the getters and setters that a custom node can take over.

use std::cell::Cell;
use std::rc::Rc;

use glam::{Mat4, Vec3};

use super::StageHost;
use super::arena::{RefCount, peek};
use super::content::Shape;
use super::fast::Slot;
use super::pose::Pose;
use super::tree::Relatives;
use crate::core::game::Blending;
use crate::core::plan::{PlanHost, Property, PropertyName};
use crate::model::{Lifecycle, NO_TAG, NodeId, Nodes, transform};

/// The virtual functions of a node that the user has made their own.
pub trait NodeOverrides {
    fn get(&self, stored: Property) -> Property;
    fn set(&self, node: NodeId, value: Property);
    fn tween(&self, node: NodeId, key: &str, value: f32) -> bool;
    fn before(&self, node: NodeId, call: Lifecycle);
    fn after(&self, node: NodeId, call: Lifecycle);
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum NodeRole {
    #[default]
    Node,
    Scene,
    /// With its row among the transitions.
    Transition(u32),
}

/// What a step needs comes first, in one cache line.
#[derive(Default)]
#[repr(C, align(64))]
pub struct NodeRow {
    pub count: RefCount,
    pub slot: Cell<Slot>,
    pub is_custom: Cell<bool>,
    pub is_running: Cell<bool>,
    /// It has been told that it is fully on stage.
    pub has_arrived: Cell<bool>,
    /// It holds a reference to itself, until something adopts it.
    pub is_floating: Cell<bool>,
    pub pose: Pose,
    pub role: Cell<NodeRole>,
    /// How many of its references the user holds.
    pub retains: Cell<u32>,
    pub tag: Cell<i32>,
    pub shape: Cell<Shape>,
    pub blending: Cell<Option<Blending>>,
    /// Its children are out of order.
    pub is_unsorted: Cell<bool>,
    /// It may be out of order among its siblings, and waits to be moved.
    pub is_misplaced: Cell<bool>,
    /// When it was added or last given a z-order, which orders siblings of the same z-order.
    pub arrival: Cell<u64>,
    pub relatives: Relatives,
    pub custom: Cell<Option<Rc<dyn NodeOverrides>>>,
}

impl StageHost<'_> {
    #[inline]
    pub(super) fn node_row(&self, node: NodeId) -> &NodeRow {
        self.nodes.at(node.index())
    }

    #[inline]
    pub fn is_alive(self, node: NodeId) -> bool {
        self.node_refs(node) > 0
    }

    pub fn live_nodes(self) -> usize {
        self.nodes.occupied()
    }

    /// A new node, which lives until something has adopted it and let it go. None if the stage is full.
    pub fn create_node(self) -> Option<NodeId> {
        let index = self.nodes.occupy()?;
        let row = self.nodes.at(index);
        row.pose.reset();
        row.role.set(NodeRole::Node);
        row.retains.set(0);
        row.tag.set(NO_TAG);
        row.shape.set(Shape::Plain);
        row.blending.set(None);
        row.is_unsorted.set(false);
        row.is_misplaced.set(false);
        row.is_running.set(false);
        row.has_arrived.set(false);
        row.is_floating.set(true);
        Some(NodeId::new(index, row.count.begin(self.seed)))
    }

    #[inline]
    pub fn custom_node(self, node: NodeId) -> Option<Rc<dyn NodeOverrides>> {
        let row = self.node_row(node);
        row.is_custom.get().then(|| peek(&row.custom))?
    }

    pub fn set_custom_node(self, node: NodeId, custom: Option<Rc<dyn NodeOverrides>>) {
        self.unbatch_node(node);
        let row = self.node_row(node);
        row.is_custom.set(custom.is_some());
        if let Some(replaced) = row.custom.replace(custom) {
            self.guarded(|| drop(replaced));
        }
    }

    /// Runs the code of a custom node. One that panics is taken off its node.
    #[inline]
    pub(super) fn guard_custom<T>(self, node: NodeId, code: impl FnOnce() -> T) -> Option<T> {
        let result = self.guard("a CustomNode", Some(node), code);
        if result.is_none() && self.is_alive(node) {
            self.set_custom_node(node, None);
        }
        result
    }

    /// A virtual getter. Each branch unwraps its own answer, so that a stored one stays in registers.
    #[inline]
    pub fn read<T>(self, node: NodeId, which: PropertyName, unwrap: impl Fn(Property) -> T) -> T {
        if self.node_row(node).is_custom.get() {
            unwrap(self.ask_custom(node, which))
        } else {
            unwrap(self.stored(node, which))
        }
    }

    /// Node's own version of a getter.
    #[inline]
    pub fn stored(self, node: NodeId, which: PropertyName) -> Property {
        let row = self.node_row(node);
        match which {
            PropertyName::Position3d => Property::Position3d(self.stored_position(row)),
            PropertyName::Position => Property::Position(self.stored_position(row).truncate()),
            PropertyName::PositionXy => Property::PositionXy(self.stored_position(row).truncate()),
            _ => row.pose.get(which),
        }
    }

    #[inline]
    pub(super) fn stored_position(self, row: &NodeRow) -> Vec3 {
        self.batch.position(row.slot.get()).unwrap_or(row.pose.position.get())
    }

    #[inline(never)]
    fn ask_custom(self, node: NodeId, which: PropertyName) -> Property {
        let stored = self.stored(node, which);
        let answer = self.custom_node(node).and_then(|custom| self.guard_custom(node, move || custom.get(stored)));
        answer.filter(|answer| answer.name() == which).unwrap_or(stored)
    }

    /// A virtual setter.
    #[inline(always)]
    pub fn set(self, node: NodeId, value: Property) {
        // A copy, so that only this branch needs the value in memory.
        if self.node_row(node).is_custom.get() { self.tell_custom(node, &{ value }) } else { self.store(node, value) }
    }

    #[inline(never)]
    fn tell_custom(self, node: NodeId, &value: &Property) {
        if let Some(custom) = self.custom_node(node) {
            self.guard_custom(node, move || custom.set(node, value));
        }
    }

    /// Node's own version of a setter.
    #[inline(always)]
    pub fn store(self, node: NodeId, value: Property) {
        let row = self.node_row(node);
        match value {
            Property::Position(_) | Property::PositionXy(_) | Property::Position3d(_) => {
                self.unbatch(row.slot.get().if_move())
            }
            Property::ZOrder(z) if z != row.pose.z_order.get() => self.reorder(node),
            Property::Frame(frame) if row.shape.get().is_sprite() && self.fit_to_frame(node, frame).is_err() => {
                return;
            }
            _ => {}
        }
        row.pose.set(value);
    }

    /// Shows a node as an eye sees it, about its anchor.
    pub(super) fn look_at(self, node: NodeId, eye: Vec3, center: Vec3, up: Vec3) {
        let anchor = self.node_row(node).pose.anchor_in_points();
        self.views.borrow_mut().insert(node, transform::camera_view(eye, center, up, anchor));
    }

    /// From a node's own space to its parent's, by its stored properties.
    #[inline(always)]
    pub(super) fn stored_transform(self, node: NodeId) -> Mat4 {
        let row = self.node_row(node);
        let is_placed_by_corner = row.role.get() != NodeRole::Node || row.shape.get() == Shape::Color;
        let own = row.pose.to_parent(self.stored_position(row), is_placed_by_corner);
        self.views.borrow().get(&node).map_or(own, |&view| transform::product(own, view))
    }
}
