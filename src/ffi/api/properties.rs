//! A node's properties, each as up to three numbers.

use glam::Vec3;

use super::arguments::property_numbered;
use super::handles::NodeHandle;
use super::results::{Code, attempt, give};
use crate::core::plan::Property;

/// A property of a node. Each stands for one setter of the engine's Node, so some overlap. Its value is a ccrs_vec3
/// whose unused numbers are zero, and in which a flag is 0 or 1.
#[repr(u8)]
#[derive(Clone, Copy)]
#[allow(non_camel_case_types, reason = "so that C has POSITION_3D")]
pub enum PropertyName {
    /// x and y, in the parent's plane.
    Position,
    /// As the position, where the engine sets it with two numbers.
    PositionXy,
    /// The position, with depth.
    Position_3d,
    /// Degrees clockwise. It sets both rotational skews.
    Rotation,
    /// The degrees by which the y axis is turned.
    RotationSkewX,
    /// The degrees by which the x axis is turned.
    RotationSkewY,
    /// Degrees about each axis.
    Rotation_3d,
    /// One scale for every axis.
    Scale,
    ScaleX,
    ScaleY,
    ScaleZ,
    SkewX,
    SkewY,
    /// The width and height of the content.
    Size,
    /// The point about which the node turns and scales, as fractions of its size.
    Anchor,
    Visible,
    /// From 0, which is clear, to 255.
    Opacity,
    /// Red, green and blue, each from 0 to 255.
    Color,
    FlippedX,
    FlippedY,
    /// The number of the picture that an animation shows, which is exact up to 16,777,216.
    Frame,
    /// A progress bar's percentage.
    Progress,
    /// The place among its siblings, which is exact up to 16,777,216. A negative one is drawn behind the parent.
    ZOrder,
    /// Whether its opacity reaches its children.
    CascadesOpacity,
    /// Whether its tint reaches its children.
    CascadesColor,
}

macro_rules! properties {
    ($($name:ident)*; $($own:ident = $rust:ident)*) => {
        properties!(@pairs $($name = $name)* $($own = $rust)*);
    };
    (@pairs $($name:ident = $rust:ident)*) => {
        impl PropertyName {
            pub(super) fn with(self, numbers: Vec3) -> Property {
                match self {
                    $(Self::$name => Property::$rust(Default::default()).with_numbers(numbers),)*
                }
            }

            pub(super) fn of(property: Property) -> (Self, Vec3) {
                match property {
                    $(Property::$rust(_) => (Self::$name, property.numbers()),)*
                }
            }
        }
    };
}

properties! {
    Position PositionXy Rotation RotationSkewX RotationSkewY Scale ScaleX ScaleY ScaleZ SkewX SkewY Size Anchor Visible
    Opacity Color FlippedX FlippedY Frame Progress ZOrder CascadesOpacity CascadesColor;
    Position_3d = Position3d
    Rotation_3d = Rotation3d
}

/// Reads a ccrs_property, through the node's `get` callback if it has one.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_node_get(node: NodeHandle, property: u32, out: *mut Vec3) -> Code {
    give(out, || {
        let which = property_numbered(property)?.with(Vec3::ZERO);
        node.with_target(|node| Ok(PropertyName::of(node.get(which)).1))
    })
}

/// Sets a ccrs_property, through the node's `set` callback if it has one.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ccrs_node_set(node: NodeHandle, property: u32, value: Vec3) -> Code {
    attempt(|| {
        let value = property_numbered(property)?.with(value);
        node.with_target(|node| Ok(_ = node.set(value)))
    })
}

/// Sets a ccrs_property on the stage, past the node's `set` callback.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_store(node: NodeHandle, property: u32, value: Vec3) -> Code {
    attempt(|| {
        let value = property_numbered(property)?.with(value);
        node.with(|node| Ok(_ = node.store(value)))
    })
}
