//! The visible nodes of the running scene, in the order in which the engine draws them.

use std::rc::Rc;

use glam::{Mat2, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::clipping::Stencil;
use super::content::Shape;
use super::{SpriteFrame, StageHost};
use crate::core::game::{Blending, ClipStep, Content, Label};
use crate::core::tree::ChildList;
use crate::core::visit::{DrawPhase, DrawTurn, Siblings};
use crate::model::{HeldNode, NodeId, Nodes, Rgb, Scenes, transform};

/// What to draw of one node.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawItem {
    /// The node.
    pub node: NodeId,
    /// What it shows.
    pub content: Content,
    /// From the node's own space to the window. In a flip it has depth.
    pub transform: Mat4,
    /// The content goes from the origin of the node's own space to here.
    pub size: Vec2,
    /// Its tint, with what cascades down to it.
    pub color: Rgb,
    /// Its opacity, with what cascades down to it.
    pub opacity: u8,
    /// The part of a file that a sprite shows, if that is not simply the file that its picture names.
    pub sprite_frame: Option<Rc<SpriteFrame>>,
    /// How it is mixed with what lies behind it, if the game has chosen that.
    pub blending: Option<Blending>,
}

/// What a frame shows, which [`Stage::fill`](crate::Stage::fill) writes. Keep it from frame to frame, so that filling
/// it allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    pub(crate) items: Vec<DrawItem>,
    /// How many items the filling has written over. Clearing them first would take one more pass over memory.
    count: usize,
    projection: Mat4,
    levels: Vec<DrawLevel>,
}

impl DrawList {
    /// Back to front.
    pub fn items(&self) -> &[DrawItem] {
        &self.items
    }

    /// From the window to OpenGL's clip space, as the engine's default camera has it. It leaves what has no depth where
    /// it is, and gives a flip its perspective.
    pub fn projection(&self) -> Mat4 {
        self.projection
    }

    #[inline]
    fn write(&mut self, item: DrawItem) {
        match self.items.get_mut(self.count) {
            Some(old) => *old = item,
            None => self.items.push(item),
        }
        self.count += 1;
    }
}

/// A node whose children are being gone through.
#[derive(Clone, Copy, Debug)]
struct DrawLevel {
    node: NodeId,
    to_window: Mat4,
    /// Red, green, blue and opacity.
    tint: [u8; 4],
    next_child: Option<NodeId>,
    phase: DrawPhase,
    is_transition: bool,
    is_clipping: bool,
}

/// A node's children, from the next on.
struct Remaining<'a>(StageHost<'a>, NodeId, &'a mut Option<NodeId>);

impl Siblings for Remaining<'_> {
    type Node = NodeId;

    #[inline]
    fn take(&mut self, list: ChildList, is_wanted: impl Fn(i32) -> bool) -> Option<NodeId> {
        let Self(host, parent, next) = self;
        let child = next.filter(|&child| list == ChildList::Own && host.is_alive(child))?;
        if host.parent(child) != Some(*parent) || !is_wanted(host.node_row(child).pose.z_order.get()) {
            return None;
        }
        **next = host.next_sibling(child);
        Some(child)
    }
}

fn projection(window: Vec2) -> Mat4 {
    let eye = (window / 2.0).extend(window.y / 1.154_700_5);
    let (near, far, zoom) = (10.0, eye.z + window.y / 2.0, 2.0 * eye.z / window);
    let depth = Vec4::new(0.0, 0.0, (far + near) / (near - far), -1.0);
    let lens = Mat4::from_cols(Vec4::X * zoom.x, Vec4::Y * zoom.y, depth, Vec4::Z * (2.0 * far * near / (near - far)));
    lens * Mat4::from_translation(Vec3::ZERO - eye)
}

impl StageHost<'_> {
    /// A node's tint under that of its parent.
    #[inline]
    pub(super) fn tint(self, node: NodeId, parent: Option<(NodeId, [u8; 4])>) -> [u8; 4] {
        let (Rgb { r, g, b }, opacity) = (self.node_row(node).pose.color.get(), self.node_row(node).pose.opacity.get());
        let mut tint = [r, g, b, opacity];
        if let Some((parent, above)) = parent {
            let pose = &self.node_row(parent).pose;
            let (color, opacity) = (pose.cascades_color.get(), pose.cascades_opacity.get());
            let cascades = [color, color, color, opacity];
            if color | opacity {
                let share = |channel: usize| if cascades[channel] { u16::from(above[channel]) } else { 255 };
                tint = std::array::from_fn(|channel| (u16::from(tint[channel]) * share(channel) / 255) as u8);
            }
        }
        tint
    }

    /// None if the node is not drawn. A custom node's getter may free any node.
    #[inline(always)]
    fn enter(self, node: NodeId, parent: Option<&DrawLevel>) -> Option<DrawLevel> {
        let row = self.node_row(node);
        let _held = row.is_custom.get().then(|| HeldNode::new(self, node));
        if !self.is_visible(node) {
            return None;
        }
        self.sort_if_needed(node);
        let to_window =
            transform::product(parent.map_or(Mat4::IDENTITY, |it| it.to_window), self.stored_transform(node));
        let tint = self.tint(node, parent.map(|it| (it.node, it.tint)));
        Some(DrawLevel {
            node,
            to_window,
            tint,
            next_child: self.first_child(node),
            phase: DrawPhase::Behind,
            is_transition: self.is_transition(node),
            is_clipping: false,
        })
    }

    #[inline]
    fn item(self, &DrawLevel { node, to_window, tint, .. }: &DrawLevel, content: Content) -> DrawItem {
        let (row, [r, g, b, opacity]) = (self.node_row(node), tint);
        let (size, color, blending) = (row.pose.size.get(), Rgb { r, g, b }, row.blending.get());
        let sprite_frame = self.sprite_frame(node);
        DrawItem { node, content, transform: to_window, size, color, opacity, sprite_frame, blending }
    }

    #[inline]
    fn list(self, level: &DrawLevel, all: bool, list: &mut DrawList) {
        let content = self.content(level.node);
        if let (Content::Label(label), false) = (&content, all) {
            self.list_shadow(level, label, list);
        }
        if all || !matches!(content, Content::Plain) {
            list.write(self.item(level, content));
        }
    }

    #[inline(never)]
    fn list_shadow(self, level: &DrawLevel, label: &Rc<Label>, list: &mut DrawList) {
        let Some((_, offset)) = label.shadow else { return };
        // The offset neither turns nor grows with the label.
        let own = self.stored_transform(level.node);
        let offset = (Mat2::from_cols(own.x_axis.xy(), own.y_axis.xy()).inverse() * offset).extend(0.0);
        if offset.is_finite() {
            let to_window = level.to_window * Mat4::from_translation(offset);
            list.write(self.item(&DrawLevel { to_window, ..*level }, Content::Shadow(label.clone())));
        }
    }

    /// Lists a clipping node's stencil between its marks. False if it clips nothing.
    #[cold]
    fn list_stencil(self, level: &DrawLevel, list: &mut DrawList) -> bool {
        let listed = self.with_stencil(level.node, |stencil| {
            // A stencil is no child, so nothing cascades down to it.
            let level = DrawLevel { tint: [255; 4], ..*level };
            let (is_inverted, alpha_threshold) = match stencil {
                Stencil::Rect(_) => (false, 1.0),
                Stencil::Node { is_inverted, alpha_threshold, .. } => (is_inverted, alpha_threshold),
            };
            list.write(self.item(&level, Content::Clip(ClipStep::Stencil { is_inverted, alpha_threshold })));
            match stencil {
                Stencil::Rect(region) => list.write(DrawItem {
                    transform: level.to_window * Mat4::from_translation(region.origin.extend(0.0)),
                    size: region.size,
                    ..self.item(&level, Content::Color)
                }),
                Stencil::Node { node, .. } => self.list_tree(node, Some(&level), false, list),
            }
            list.write(self.item(&level, Content::Clip(ClipStep::Clipped)));
        });
        listed.is_some()
    }

    #[inline]
    fn descend(self, mut level: DrawLevel, all: bool, list: &mut DrawList) {
        if self.node_row(level.node).shape.get() == Shape::Clipping && !all {
            level.is_clipping = self.list_stencil(&level, list);
        }
        list.levels.push(level);
    }

    fn list_tree(self, root: NodeId, above: Option<&DrawLevel>, all: bool, list: &mut DrawList) {
        let Some(first) = self.enter(root, above) else { return };
        if self.is_alive(root) && self.is_transition(root) {
            let Some(_level) = self.runtime.nesting.enter() else { return };
            let state = self.transition(root);
            let mut scenes = [state.incoming.get(), state.outgoing.get()];
            if state.incoming_on_top.get() {
                scenes.reverse();
            }
            scenes.into_iter().flatten().for_each(|scene| self.list_tree(scene, Some(&first), all, list));
        }
        // A stencil is listed in the middle of its owner's tree.
        let outer = list.levels.len();
        self.descend(first, all, list);
        while let Some(level) = list.levels[outer..].last_mut() {
            match level.phase.next(&mut Remaining(self, level.node, &mut level.next_child)) {
                Some(DrawTurn::Child(child)) => match self.enter(child, Some(level)) {
                    Some(leaf @ DrawLevel { next_child: None, .. }) => self.list(&leaf, all, list),
                    Some(inner) => self.descend(inner, all, list),
                    None => {}
                },
                Some(DrawTurn::Own) if level.is_transition => {}
                Some(DrawTurn::Own) => self.list(&{ *level }, all, list),
                None => {
                    if let Some(level @ DrawLevel { is_clipping: true, .. }) = list.levels.pop() {
                        list.write(self.item(&level, Content::Clip(ClipStep::End)));
                    }
                }
            }
        }
    }

    /// Lists the nodes that have content, or `all`.
    pub fn fill(self, list: &mut DrawList, all: bool) {
        list.count = 0;
        list.levels.clear();
        list.projection = projection(self.window.get());
        if let Some(scene) = self.switcher().running() {
            self.list_tree(scene, None, all, list);
        }
        list.items.truncate(list.count);
    }
}
