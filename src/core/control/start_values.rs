//! The values that a run overwrites and does not keep, as they were at its start. A seek backwards puts them back.

use std::any::Any;

use glam::{Vec2, Vec3};

use crate::core::action::{Host, This};
use crate::model::{Axis, Kind, Link, MAX_PER_FRAME, NodeTree, Rgb, Scalar};

/// One value of a node.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attribute {
    Position,
    Rotation3d,
    Scalar(Scalar),
    Size,
    Opacity,
    Color,
    Visible,
    Flip(Axis),
    Frame,
    Progress,
}

/// What an action of this kind overwrites without keeping it. A "To" action keeps only the start of its latest lap.
fn attributes(kind: Kind, is_repeated: bool) -> &'static [Attribute] {
    use Scalar::*;
    match kind {
        Kind::Place | Kind::CardinalSplineTo | Kind::CatmullRomTo => &[Attribute::Position],
        Kind::Show | Kind::Hide => &[Attribute::Visible],
        Kind::FlipX => &[Attribute::Flip(Axis::X)],
        Kind::FlipY => &[Attribute::Flip(Axis::Y)],
        Kind::Animate => &[Attribute::Frame],
        Kind::ProgressFromTo => &[Attribute::Progress],
        _ if !is_repeated => &[],
        Kind::MoveTo | Kind::JumpTo | Kind::BezierTo => &[Attribute::Position],
        Kind::RotateTo => &[Attribute::Scalar(RotationSkewX), Attribute::Scalar(RotationSkewY)],
        Kind::ScaleTo => &[Attribute::Scalar(ScaleX), Attribute::Scalar(ScaleY), Attribute::Scalar(ScaleZ)],
        Kind::SkewTo => &[Attribute::Scalar(SkewX), Attribute::Scalar(SkewY)],
        Kind::ResizeTo => &[Attribute::Size],
        Kind::FadeTo | Kind::FadeIn | Kind::FadeOut => &[Attribute::Opacity],
        Kind::TintTo => &[Attribute::Color],
        Kind::ProgressTo => &[Attribute::Progress],
        _ => &[],
    }
}

/// Whether an action of this kind overwrites a value without keeping it.
pub fn overwrites(kind: Kind, is_repeated: bool) -> bool {
    !attributes(kind, is_repeated).is_empty()
}

/// Attributes with their nodes, each once.
pub(super) type Overwritten<N> = Vec<(N, Attribute)>;

/// Adds what a whole tree overwrites.
pub(super) fn add_overwritten<H: Host>(
    all: &mut Overwritten<H::Node>,
    root: This<H>,
    node: H::Node,
    is_repeated: bool,
) {
    let (host, mut pending) = (root.host, vec![(root.id, node, is_repeated)]);
    // A wrapper may have been made to hold itself.
    for _ in 0..16 * MAX_PER_FRAME {
        let Some((action, node, is_repeated)) = pending.pop() else { return };
        let (this, kind) = (This::new(host, action), host.class(action).kind);
        let is_3d = kind == Kind::RotateTo && is_repeated && host.rotate_to_is_3d(action).get();
        for &attribute in if is_3d { &[Attribute::Rotation3d] } else { attributes(kind, is_repeated) } {
            if !all.contains(&(node, attribute)) {
                all.push((node, attribute));
            }
        }
        let node = if kind == Kind::TargetedAction { host.forced_target(action).get() } else { Some(node) };
        let Some(node) = node else { continue };
        let inner = if kind.is_foreign() { host.foreign_inner(action) } else { None };
        let parts = this.children(kind).iter().filter_map(Link::get).chain(inner);
        pending.extend(parts.map(|part| (part, node, is_repeated || kind == Kind::Repeat)));
    }
}

pub(super) enum SavedValue {
    Position(Vec3),
    Rotation3d(Vec3),
    Scalar(Scalar, f32),
    Size(Vec2),
    Opacity(u8),
    Color(Rgb),
    Visible(bool),
    Flip(Axis, bool),
    Frame(Box<dyn Any>),
    Progress(f32),
}

impl SavedValue {
    /// None if the node has no such value.
    pub fn read<H: NodeTree>(host: H, node: H::Node, attribute: Attribute) -> Option<Self> {
        Some(match attribute {
            Attribute::Position => Self::Position(host.position_3d(node)),
            Attribute::Rotation3d => Self::Rotation3d(host.rotation_3d(node)),
            Attribute::Scalar(scalar) => Self::Scalar(scalar, host.scalar(node, scalar)),
            Attribute::Size => Self::Size(host.content_size(node)),
            Attribute::Opacity => Self::Opacity(host.opacity(node)),
            Attribute::Color => Self::Color(host.color(node)),
            Attribute::Visible => Self::Visible(host.is_visible(node)),
            Attribute::Flip(_) | Attribute::Frame if !host.is_sprite(node) => return None,
            Attribute::Flip(axis) => Self::Flip(axis, host.is_flipped(node, axis)),
            Attribute::Frame => Self::Frame(host.hold_frame(node)?),
            Attribute::Progress => Self::Progress(host.percentage(node)?),
        })
    }

    pub fn write<H: NodeTree>(&self, host: H, node: H::Node) {
        match *self {
            Self::Position(position) => host.set_position_3d(node, position),
            Self::Rotation3d(degrees) => host.set_rotation_3d(node, degrees),
            Self::Scalar(scalar, value) => host.set_scalar(node, scalar, value),
            Self::Size(size) => host.set_content_size(node, size),
            Self::Opacity(opacity) => host.set_opacity(node, opacity),
            Self::Color(color) => host.set_color(node, color),
            Self::Visible(is_visible) => host.set_visible(node, is_visible),
            Self::Flip(axis, is_flipped) => host.set_flipped(node, axis, is_flipped),
            Self::Frame(ref frame) => host.show_held_frame(node, &**frame),
            Self::Progress(percent) => _ = host.set_percentage(node, percent),
        }
    }
}

/// Those of one run, or of the present lap of a RepeatForever.
pub(super) struct StartValues<A, N> {
    pub values: Vec<((N, Attribute), SavedValue)>,
    pub forever: Option<A>,
}
