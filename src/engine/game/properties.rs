//! Any property of a game's node, through its virtual getters and setters.

use glam::Vec2;

use super::calls::{Setting, calls};
use crate::core::action::Host;
use crate::core::plan::Property::{self, *};
use crate::core::plan::failure::missing_frame;
use crate::core::plan::{PlanHost, PropertyName};
use crate::engine::{Cpp, NodePtr};
use crate::model::{Misuse, Nodes, Scalar, Scenes};

const ROTATIONS: [Scalar; 2] = [Scalar::RotationSkewX, Scalar::RotationSkewY];
const SCALES: [Scalar; 2] = [Scalar::ScaleX, Scalar::ScaleY];

pub(super) fn setting(node: NodePtr, which: Setting) -> Option<i32> {
    let mut value = 0;
    (calls().setting)(node, which, &mut value).then_some(value)
}

/// The getter of a pair asserts that both are equal, and otherwise gives the first.
#[inline]
fn first_if_unequal(node: NodePtr, pair: [Scalar; 2]) -> Option<f32> {
    let [first, second] = calls().asserts.then(|| pair.map(|scalar| Cpp.scalar(node, scalar)))?;
    (first != second).then_some(first)
}

fn rotation_3d(node: NodePtr) -> glam::Vec3 {
    let Some(spin) = first_if_unequal(node, ROTATIONS) else { return Cpp.rotation_3d(node) };
    let mut tilt = Vec2::ZERO;
    (calls().tilt)(node, &mut tilt);
    tilt.extend(spin)
}

/// Without assertions, a MotionStreak reads as zero and takes no opacity all the same.
#[inline]
fn lacks_opacity(node: NodePtr) -> bool {
    calls().asserts && !(calls().has_opacity)(node)
}

fn set_frame(node: NodePtr, frame: u32) {
    if !(calls().can_show)(node, frame) {
        Cpp.report("a node's frame", Misuse::OutsideBatch);
    } else if !(calls().set_setting)(node, Setting::Frame, frame as i32) {
        if Cpp.has_picture(frame) {
            report_missing(node, PropertyName::Frame);
        } else {
            missing_frame(Cpp, frame);
        }
    }
}

/// None if the node's class has no such property.
#[inline(always)]
pub fn get(node: NodePtr, which: PropertyName) -> Option<Property> {
    let flag = |which| setting(node, which).map(|value| value != 0);
    Some(match which {
        PropertyName::Position => Position(Cpp.position(node)),
        PropertyName::PositionXy => PositionXy(Cpp.position(node)),
        PropertyName::Position3d => Position3d(Cpp.position_3d(node)),
        PropertyName::Rotation3d => Rotation3d(rotation_3d(node)),
        PropertyName::Rotation => {
            Rotation(first_if_unequal(node, ROTATIONS).unwrap_or_else(|| Cpp.scalar(node, Scalar::Rotation)))
        }
        PropertyName::Scale => Scale(first_if_unequal(node, SCALES).unwrap_or_else(|| Cpp.scalar(node, Scalar::Scale))),
        PropertyName::Size => Size(Cpp.content_size(node)),
        PropertyName::Anchor => Anchor(Cpp.anchor(node)),
        PropertyName::Visible => Visible(Cpp.is_visible(node)),
        PropertyName::Opacity if lacks_opacity(node) => return None,
        PropertyName::Opacity => Opacity(Cpp.opacity(node)),
        PropertyName::Color => Color(Cpp.color(node)),
        PropertyName::FlippedX => FlippedX(flag(Setting::FlippedX)?),
        PropertyName::FlippedY => FlippedY(flag(Setting::FlippedY)?),
        PropertyName::Frame => Frame(setting(node, Setting::Frame)? as u32),
        PropertyName::Progress => Progress(Cpp.percentage(node)?),
        PropertyName::ZOrder => ZOrder(setting(node, Setting::ZOrder)?),
        PropertyName::CascadesOpacity => CascadesOpacity(flag(Setting::CascadesOpacity)?),
        PropertyName::CascadesColor => CascadesColor(flag(Setting::CascadesColor)?),
        PropertyName::RotationSkewX => RotationSkewX(Cpp.scalar(node, Scalar::RotationSkewX)),
        PropertyName::RotationSkewY => RotationSkewY(Cpp.scalar(node, Scalar::RotationSkewY)),
        PropertyName::ScaleX => ScaleX(Cpp.scalar(node, Scalar::ScaleX)),
        PropertyName::ScaleY => ScaleY(Cpp.scalar(node, Scalar::ScaleY)),
        PropertyName::ScaleZ => ScaleZ(Cpp.scalar(node, Scalar::ScaleZ)),
        PropertyName::SkewX => SkewX(Cpp.scalar(node, Scalar::SkewX)),
        PropertyName::SkewY => SkewY(Cpp.scalar(node, Scalar::SkewY)),
    })
}

#[cold]
pub(super) fn report_missing(node: NodePtr, which: PropertyName) {
    let lacks_number = which == PropertyName::Frame && Cpp.is_sprite(node);
    Cpp.report("a node's property", if lacks_number { Misuse::UnknownFrame } else { Misuse::NoSuchProperty });
}

#[inline(always)]
pub fn set(node: NodePtr, value: Property) {
    let check = |is_set: bool| {
        if !is_set {
            report_missing(node, value.name());
        }
    };
    let set = |which, number: i32| check((calls().set_setting)(node, which, number));
    match value {
        Position(to) => Cpp.set_position(node, to),
        PositionXy(to) => Cpp.set_position_xy(node, to.x, to.y),
        Position3d(to) => Cpp.set_position_3d(node, to),
        Rotation3d(degrees) => Cpp.set_rotation_3d(node, degrees),
        Size(size) => Cpp.set_content_size(node, size),
        Anchor(anchor) => Cpp.set_anchor(node, anchor),
        Visible(visible) => Cpp.set_visible(node, visible),
        Opacity(_) if lacks_opacity(node) => report_missing(node, value.name()),
        Opacity(opacity) => Cpp.set_opacity(node, opacity),
        Color(color) => Cpp.set_color(node, color),
        FlippedX(flipped) => set(Setting::FlippedX, flipped.into()),
        FlippedY(flipped) => set(Setting::FlippedY, flipped.into()),
        Frame(frame) => set_frame(node, frame),
        Progress(percent) => check(Cpp.set_percentage(node, percent)),
        ZOrder(z) => set(Setting::ZOrder, z),
        CascadesOpacity(cascades) => set(Setting::CascadesOpacity, cascades.into()),
        CascadesColor(cascades) => set(Setting::CascadesColor, cascades.into()),
        _ => {
            if let Some((scalar, value)) = value.as_scalar() {
                Cpp.set_scalar(node, scalar, value);
            }
        }
    }
}
