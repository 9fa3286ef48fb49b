//! Any property of a game's node, through its virtual getters and setters.

use super::calls::{Setting, calls};
use crate::core::action::Host;
use crate::core::plan::Property::{self, *};
use crate::engine::{Cpp, NodePtr};
use crate::model::{Misuse, Nodes, Scenes};

pub(super) fn setting(node: NodePtr, which: Setting) -> Option<i32> {
    let mut value = 0;
    (calls().setting)(node, which, &mut value).then_some(value)
}

/// None if the node's class has no such property.
pub fn get(node: NodePtr, which: Property) -> Option<Property> {
    let flag = |which| setting(node, which).map(|value| value != 0);
    Some(match which {
        Position(_) => Position(Cpp.position(node)),
        PositionXy(_) => PositionXy(Cpp.position(node)),
        Position3d(_) => Position3d(Cpp.position_3d(node)),
        Rotation3d(_) => Rotation3d(Cpp.rotation_3d(node)),
        Size(_) => Size(Cpp.content_size(node)),
        Anchor(_) => Anchor(Cpp.anchor(node)),
        Visible(_) => Visible(Cpp.is_visible(node)),
        Opacity(_) => Opacity(Cpp.opacity(node)),
        Color(_) => Color(Cpp.color(node)),
        FlippedX(_) => FlippedX(flag(Setting::FlippedX)?),
        FlippedY(_) => FlippedY(flag(Setting::FlippedY)?),
        Frame(_) => Frame(setting(node, Setting::Frame)? as u32),
        Progress(_) => Progress(Cpp.percentage(node)?),
        ZOrder(_) => ZOrder(setting(node, Setting::ZOrder)?),
        CascadesOpacity(_) => CascadesOpacity(flag(Setting::CascadesOpacity)?),
        CascadesColor(_) => CascadesColor(flag(Setting::CascadesColor)?),
        _ => which.as_scalar().map(|(scalar, _)| Property::from_scalar(scalar, Cpp.scalar(node, scalar)))?,
    })
}

#[cold]
pub(super) fn report_missing(node: NodePtr, which: Property) {
    let lacks_number = matches!(which, Frame(_)) && Cpp.is_sprite(node);
    Cpp.report("a node's property", if lacks_number { Misuse::UnknownFrame } else { Misuse::NoSuchProperty });
}

pub fn set(node: NodePtr, value: Property) {
    let check = |is_set: bool| _ = (!is_set).then(|| report_missing(node, value));
    let set = |which, number: i32| check((calls().set_setting)(node, which, number));
    match value {
        Position(to) => Cpp.set_position(node, to),
        PositionXy(to) => Cpp.set_position_xy(node, to.x, to.y),
        Position3d(to) => Cpp.set_position_3d(node, to),
        Rotation3d(degrees) => Cpp.set_rotation_3d(node, degrees),
        Size(size) => Cpp.set_content_size(node, size),
        Anchor(anchor) => Cpp.set_anchor(node, anchor),
        Visible(visible) => Cpp.set_visible(node, visible),
        Opacity(opacity) => Cpp.set_opacity(node, opacity),
        Color(color) => Cpp.set_color(node, color),
        FlippedX(flipped) => set(Setting::FlippedX, flipped.into()),
        FlippedY(flipped) => set(Setting::FlippedY, flipped.into()),
        Frame(frame) => set(Setting::Frame, frame as i32),
        Progress(percent) => check(Cpp.set_percentage(node, percent)),
        ZOrder(z) => set(Setting::ZOrder, z),
        CascadesOpacity(cascades) => set(Setting::CascadesOpacity, cascades.into()),
        CascadesColor(cascades) => set(Setting::CascadesColor, cascades.into()),
        _ => value.as_scalar().into_iter().for_each(|(scalar, value)| Cpp.set_scalar(node, scalar, value)),
    }
}
