//! The core's calls on the stage's nodes.

use std::any::Any;

use glam::{Affine2, Vec2, Vec3, Vec4Swizzles};

use super::StageHost;
use super::content::Shape;
use super::nodes::NodeRole;
use crate::core::action::PlainNodes;
use crate::core::game::GameHost;
use crate::core::plan::{Property, PropertyName};
use crate::model::{Axis, NodeId, NodeTree, Nodes, Rgb, Scalar};

/// Reads one property from a node.
macro_rules! read {
    ($host:expr, $node:expr, $name:ident) => {
        $host.read($node, PropertyName::$name, |found| match found {
            Property::$name(value) => value,
            _ => Default::default(),
        })
    };
}

impl Nodes for StageHost<'_> {
    fn placement(self, node: NodeId) -> (Affine2, Option<NodeId>) {
        let matrix = self.stored_transform(node);
        (Affine2::from_cols(matrix.x_axis.xy(), matrix.y_axis.xy(), matrix.w_axis.xy()), self.parent_node(node))
    }

    #[inline]
    fn node_refs(self, node: NodeId) -> u32 {
        self.nodes.get(node.index()).map_or(0, |row| row.count.refs_of(node.generation()))
    }

    #[inline]
    fn retain_node(self, node: NodeId) {
        self.node_row(node).count.retain(node.generation());
    }

    #[inline]
    fn release_node(self, node: NodeId) {
        if self.lose_reference(node) {
            self.destroy_node(node);
        }
    }

    fn node_label(self, node: NodeId) -> String {
        let kind = match (self.node_row(node).role.get(), self.node_row(node).shape.get()) {
            (NodeRole::Transition(_), _) => "Transition",
            (NodeRole::Scene, _) => "Scene",
            (_, Shape::Plain) => "Node",
            (_, Shape::Sprite | Shape::SpriteFrame) => "Sprite",
            (_, Shape::Drawing) => "DrawNode",
            (_, Shape::Clipping) => "ClippingNode",
            (_, Shape::Label) => "Label",
            (_, Shape::Color) => "LayerColor",
        };
        self.name(node).map_or_else(|| format!("{kind} #{}", node.index()), |name| name.to_string())
    }

    // A paused Director slows down at once, which the rest of that frame's steps see.
    fn animation_interval(self) -> f32 {
        if self.frames.is_paused.get() { 0.25 } else { 1.0 / 60.0 }
    }

    fn window_size(self) -> Vec2 {
        self.window.get()
    }

    fn is_running(self, node: NodeId) -> bool {
        self.is_alive(node) && self.node_row(node).is_running.get()
    }

    fn remove_from_parent(self, node: NodeId, cleanup: bool) {
        self.remove_child(node, cleanup);
    }

    #[inline]
    fn position(self, node: NodeId) -> Vec2 {
        self.position_3d(node).truncate()
    }

    #[inline]
    fn set_position(self, node: NodeId, position: Vec2) {
        self.set(node, Property::Position(position));
    }

    #[inline]
    fn set_position_xy(self, node: NodeId, x: f32, y: f32) {
        self.set(node, Property::PositionXy(Vec2::new(x, y)));
    }

    #[inline]
    fn position_3d(self, node: NodeId) -> Vec3 {
        read!(self, node, Position3d)
    }

    #[inline]
    fn set_position_3d(self, node: NodeId, position: Vec3) {
        self.set(node, Property::Position3d(position));
    }

    fn rotation_3d(self, node: NodeId) -> Vec3 {
        read!(self, node, Rotation3d)
    }

    fn set_rotation_3d(self, node: NodeId, rotation: Vec3) {
        self.set(node, Property::Rotation3d(rotation));
    }

    #[inline]
    fn scalar(self, node: NodeId, property: Scalar) -> f32 {
        self.read(node, Property::from_scalar(property, 0.0).name(), |found| {
            found.as_scalar().map_or(0.0, |(_, value)| value)
        })
    }

    #[inline]
    fn set_scalar(self, node: NodeId, property: Scalar, value: f32) {
        self.set(node, Property::from_scalar(property, value));
    }

    fn content_size(self, node: NodeId) -> Vec2 {
        read!(self, node, Size)
    }

    fn set_content_size(self, node: NodeId, size: Vec2) {
        self.set(node, Property::Size(size));
    }

    fn is_visible(self, node: NodeId) -> bool {
        read!(self, node, Visible)
    }

    fn set_visible(self, node: NodeId, visible: bool) {
        self.set(node, Property::Visible(visible));
    }

    fn opacity(self, node: NodeId) -> u8 {
        read!(self, node, Opacity)
    }

    #[inline]
    fn set_opacity(self, node: NodeId, opacity: u8) {
        self.set(node, Property::Opacity(opacity));
    }

    fn color(self, node: NodeId) -> Rgb {
        read!(self, node, Color)
    }

    #[inline]
    fn set_color(self, node: NodeId, color: Rgb) {
        self.set(node, Property::Color(color));
    }

    // Every node on the stage has a frame, flips and a progress.
    fn is_sprite(self, _: NodeId) -> bool {
        true
    }

    fn set_flipped(self, sprite: NodeId, axis: Axis, flipped: bool) {
        self.set(sprite, if axis == Axis::X { Property::FlippedX(flipped) } else { Property::FlippedY(flipped) });
    }

    fn percentage(self, node: NodeId) -> Option<f32> {
        Some(read!(self, node, Progress))
    }

    fn set_percentage(self, node: NodeId, percentage: f32) -> bool {
        self.set(node, Property::Progress(percentage));
        true
    }
}

impl PlainNodes for StageHost<'_> {
    const ROTATION_IS_PLAIN: bool = true;

    #[inline]
    fn is_plain(self, node: NodeId) -> bool {
        self.is_alive(node) && !self.node_row(node).is_custom.get()
    }

    #[inline]
    fn plain_position(self, node: NodeId) -> Vec3 {
        self.stored_position(self.node_row(node))
    }

    #[inline]
    fn set_plain_position(self, node: NodeId, position: Vec3) {
        self.store(node, Property::Position3d(position));
    }
}

impl NodeTree for StageHost<'_> {
    const SCHEDULES_ONLY_NODES: bool = true;

    fn parent_node(self, node: NodeId) -> Option<NodeId> {
        self.parent(node)
    }

    fn list_children(self, node: NodeId, children: &mut Vec<NodeId>) -> Option<NodeId> {
        children.extend(self.children(node));
        None
    }

    fn is_flipped(self, sprite: NodeId, axis: Axis) -> bool {
        match axis {
            Axis::X => read!(self, sprite, FlippedX),
            Axis::Y => read!(self, sprite, FlippedY),
        }
    }

    fn hold_frame(self, sprite: NodeId) -> Option<Box<dyn Any>> {
        Some(Box::new(self.frame_of(sprite)))
    }

    fn show_held_frame(self, sprite: NodeId, frame: &dyn Any) {
        if let Some(&frame) = frame.downcast_ref() {
            self.set(sprite, Property::Frame(frame));
        }
    }
}

impl StageHost<'_> {
    pub(super) fn frame_of(self, node: NodeId) -> u32 {
        read!(self, node, Frame)
    }
}
