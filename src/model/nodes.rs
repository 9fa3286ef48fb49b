//! The node calls that actions make. Each stands for one of the engine's virtual functions, since a game can tell
//! them apart.

use std::any::Any;

use glam::{Affine2, Vec2, Vec3};

use super::Handles;

/// A node property that is one number.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Rotation,
    RotationSkewX,
    RotationSkewY,
    Scale,
    ScaleX,
    ScaleY,
    ScaleZ,
    SkewX,
    SkewY,
}

/// The direction of a flip.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// A colour.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

pub trait Nodes: Handles {
    /// Zero while the node is being destroyed.
    fn node_refs(self, node: Self::Node) -> u32;
    fn retain_node(self, node: Self::Node);
    /// Freeing a node calls `Manager::remove_all_from` with its count at zero.
    fn release_node(self, node: Self::Node);
    /// What the log, the inspector and a recording call a node. It runs no game code.
    fn node_label(self, node: Self::Node) -> String;

    fn window_size(self) -> Vec2;
    /// The seconds that a frame is meant to take.
    fn animation_interval(self) -> f32;
    fn is_running(self, node: Self::Node) -> bool;
    fn remove_from_parent(self, node: Self::Node, cleanup: bool);

    /// From the node's own space to its parent's, in the plane, and that parent.
    fn placement(self, node: Self::Node) -> (Affine2, Option<Self::Node>);
    fn position(self, node: Self::Node) -> Vec2;
    fn set_position(self, node: Self::Node, position: Vec2);
    fn set_position_xy(self, node: Self::Node, x: f32, y: f32);
    fn position_3d(self, node: Self::Node) -> Vec3;
    fn set_position_3d(self, node: Self::Node, position: Vec3);
    fn rotation_3d(self, node: Self::Node) -> Vec3;
    fn set_rotation_3d(self, node: Self::Node, rotation: Vec3);
    fn scalar(self, node: Self::Node, property: Scalar) -> f32;
    fn set_scalar(self, node: Self::Node, property: Scalar, value: f32);
    fn content_size(self, node: Self::Node) -> Vec2;
    fn set_content_size(self, node: Self::Node, size: Vec2);
    fn is_visible(self, node: Self::Node) -> bool;
    fn set_visible(self, node: Self::Node, visible: bool);
    fn opacity(self, node: Self::Node) -> u8;
    fn set_opacity(self, node: Self::Node, opacity: u8);
    fn color(self, node: Self::Node) -> Rgb;
    fn set_color(self, node: Self::Node, color: Rgb);

    fn is_sprite(self, node: Self::Node) -> bool;
    fn set_flipped(self, sprite: Self::Node, axis: Axis, flipped: bool);
    /// None if the node shows no progress.
    fn percentage(self, node: Self::Node) -> Option<f32>;
    /// False if the node shows no progress.
    fn set_percentage(self, node: Self::Node, percentage: f32) -> bool;
}

/// What only the controls ask about nodes. The calls about the tree must run no game code.
pub trait NodeTree: Nodes {
    /// Whether each target of a Scheduler is a node.
    const SCHEDULES_ONLY_NODES: bool = false;

    fn parent_node(self, node: Self::Node) -> Option<Self::Node>;

    /// Whether a node with no parent may be a ClippingNode's stencil, which does not know its owner.
    fn may_be_stencil(self, _node: Self::Node) -> bool {
        false
    }
    /// Appends a node's children, protected ones included, and gives its stencil.
    fn list_children(self, node: Self::Node, children: &mut Vec<Self::Node>) -> Option<Self::Node>;

    fn is_flipped(self, sprite: Self::Node, axis: Axis) -> bool;
    /// The host's handle of the frame that a sprite shows, which keeps that frame alive.
    fn hold_frame(self, sprite: Self::Node) -> Option<Box<dyn Any>>;
    fn show_held_frame(self, sprite: Self::Node, frame: &dyn Any);

    /// Has `is_being_deleted` answer for this node from now on.
    fn watch_deletion(self, _node: Self::Node) {}
    /// Whether the destructor of a watched node is running. `delete` starts one with references left.
    fn is_being_deleted(self, _node: Self::Node) -> bool {
        false
    }
}

/// The Scheduler's pause of one node's timers and updates.
pub trait TimerPauses: Nodes {
    /// False if they were paused already, or there are none.
    fn pause_timers(self, node: Self::Node) -> bool;
    fn resume_timers(self, node: Self::Node);
}
