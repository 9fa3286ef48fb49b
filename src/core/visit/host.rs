//! What the visit needs from its host.

use std::cell::Cell;

use bitflags::bitflags;
use glam::{Mat4, Vec2, Vec3, Vec4};

use super::{CameraMatrices, CommandHost, OwnLoops, View, VisitLevel, VisitTrail};
use crate::core::tree::Children;
use crate::model::{Arithmetic, Corrections, Flag, Link, MatrixCell};

bitflags! {
    /// Which functions are plain in a node's class.
    #[derive(Clone, Copy)]
    pub struct NodeClass: u16 {
        const NODE_VISIT = 1;
        const PROTECTED_VISIT = 1 << 1;
        /// It draws nothing.
        const NODE_DRAW = 1 << 2;
        const SPRITE_DRAW = 1 << 3;
        /// Sorting does nothing to a list that is in order.
        const SORTING = 1 << 4;
        /// The getters of its transforms and of its parent.
        const TRANSFORMS = 1 << 5;
        const Z_ORDER = 1 << 6;
        /// Not a function: the class derives from ProtectedNode.
        const IS_PROTECTED = 1 << 7;
        /// It is one of the engine's widgets, whose `visit` is ProtectedNode's while the widget is idle.
        const WIDGET_VISIT = 1 << 8;
    }
}

/// A node's own fields. The node outlives them, unless foreign code frees it.
pub struct NodeFields<'a, N> {
    pub position: &'a Cell<Vec2>,
    pub depth: &'a Cell<f32>,
    pub normalized: &'a Cell<Vec2>,
    pub is_normalized: &'a Flag,
    pub normalized_is_dirty: &'a Flag,
    pub quaternion: &'a Cell<[f32; 4]>,
    pub spin: [&'a Cell<f32>; 2],
    pub scale: [&'a Cell<f32>; 3],
    pub skew: [&'a Cell<f32>; 2],
    pub anchor_in_points: &'a Cell<Vec2>,
    pub ignores_anchor: &'a Flag,
    pub size: &'a Cell<Vec2>,
    pub size_is_dirty: &'a Flag,
    pub to_parent: &'a MatrixCell,
    /// `to_parent` is out of date.
    pub is_dirty: &'a Flag,
    pub inverse_is_dirty: &'a Flag,
    /// The additional transform, and `to_parent` without it.
    pub additional: &'a Link<&'a [MatrixCell; 2]>,
    pub additional_is_dirty: &'a Flag,
    pub model_view: &'a MatrixCell,
    /// `model_view` is out of date.
    pub is_updated: &'a Flag,
    pub is_visible: &'a Flag,
    pub camera_mask: &'a Cell<u16>,
    pub z_order: &'a Cell<i32>,
    pub parent: &'a Link<N>,
}

pub trait VisitHost: Copy {
    type Node: Copy + Eq + 'static;
    type Renderer: Copy;
    type Commands: CommandHost<Node = Self::Node, Renderer = Self::Renderer>;

    // These run no game code.
    fn class(self, node: Self::Node) -> NodeClass;
    fn fields<'a>(self, node: Self::Node) -> NodeFields<'a, Self::Node>;
    fn child_count(self, children: Children<Self::Node>) -> usize;
    fn child_at(self, children: Children<Self::Node>, place: usize) -> Option<Self::Node>;
    fn is_unsorted(self, children: Children<Self::Node>) -> bool;
    fn arithmetic(self) -> Arithmetic;
    fn product(self, left: Mat4, right: Mat4) -> Mat4;
    fn transform_vector(self, matrix: Mat4, vector: Vec4) -> Vec4;
    fn transform_point(self, matrix: Mat4, point: Vec3) -> Vec4;
    fn push_matrix(self, matrix: &MatrixCell);
    fn pop_matrix(self);
    /// The visiting camera's flag.
    fn camera_flag(self) -> Option<u16>;
    /// Gives the visiting camera if it is the running scene's default one, since no other culls. It then writes `view`.
    fn culling_camera(self, sprite: Self::Node, view: &Cell<View>) -> Option<Self::Node>;
    fn camera_fields<'a>(self, camera: Self::Node) -> CameraMatrices<'a>;
    /// The transforms of the camera and of its ancestors must be plain.
    fn refresh_view_projection(self, camera: Self::Node);
    fn commands(self) -> Self::Commands;
    /// Whether a widget has no renderer to adapt, no layout to do and nothing to clip.
    fn is_idle_widget(self, widget: Self::Node) -> bool;
    fn trail(self) -> &'static VisitTrail;
    fn address(self, node: Self::Node) -> usize;
    /// The addresses that the node's visit is likely to read, besides those of a Node's fields.
    fn footprint(self, node: Self::Node, class: NodeClass) -> [usize; 3];
    /// Whether the Renderer has been given a command since the outermost visit began.
    fn has_queued_commands(self) -> bool;
    /// Has the node outlive the frame's rendering.
    fn keep_for_frame(self, node: Self::Node);
    fn corrects(self, correction: Corrections) -> bool;
    fn own_loops(self) -> &'static OwnLoops<Self::Node>;
    /// Whether one more child would move the list to another array.
    fn is_full(self, children: Children<Self::Node>) -> bool;
    /// Moves the list to a larger array, and gives the old one, which lasts for the frame.
    fn move_list(self, children: Children<Self::Node>) -> &'static [Link<Self::Node>];
    /// An invisible node that lasts for the frame.
    fn make_blank(self) -> Self::Node;
    fn append_blank(self, children: Children<Self::Node>, blank: Self::Node);
    fn erase_blank(self, children: Children<Self::Node>, blank: Self::Node);

    /// Runs foreign code, from which a visit or a removal can find `level`.
    fn call_from<T>(self, level: Option<&VisitLevel<Self::Node>>, call: impl FnOnce() -> T) -> T;
    /// The log may run game code.
    fn note_applied(self, correction: Corrections, node: Self::Node, engine_would_have: &str);

    // The virtual calls.
    fn visit(self, node: Self::Node, renderer: Self::Renderer, parent_transform: &MatrixCell, flags: u32);
    fn draw(self, node: Self::Node, renderer: Self::Renderer, flags: u32);
    fn sort(self, children: Children<Self::Node>);
    fn to_parent<'a>(self, node: Self::Node) -> &'a MatrixCell;
    fn parent(self, node: Self::Node) -> Option<Self::Node>;
    fn z_order(self, node: Self::Node) -> i32;
    fn content_size(self, node: Self::Node) -> Vec2;
}
