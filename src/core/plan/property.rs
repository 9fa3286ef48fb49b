//! The properties that actions animate.

use glam::{Vec2, Vec3};

use crate::model::{Rgb, Scalar};

/// A property of a node, with a value. Each variant stands for one setter of the engine's Node, so some overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property {
    /// The position in the parent's plane.
    Position(Vec2),
    /// As `Position`, where the engine calls `setPosition(x, y)`.
    PositionXy(Vec2),
    /// The position, with depth.
    Position3d(Vec3),
    /// Degrees clockwise. It sets both rotational skews.
    Rotation(f32),
    /// The degrees by which the y axis is turned.
    RotationSkewX(f32),
    /// The degrees by which the x axis is turned.
    RotationSkewY(f32),
    /// Degrees about each axis.
    Rotation3d(Vec3),
    /// The scale along every axis.
    Scale(f32),
    /// The scale along x.
    ScaleX(f32),
    /// The scale along y.
    ScaleY(f32),
    /// The scale along z.
    ScaleZ(f32),
    /// The skew along x, in degrees.
    SkewX(f32),
    /// The skew along y, in degrees.
    SkewY(f32),
    /// The size of the content.
    Size(Vec2),
    /// The point about which the node turns and scales, as a fraction of its size.
    Anchor(Vec2),
    /// Whether the node and its children are drawn.
    Visible(bool),
    /// From 0, which is clear, to 255.
    Opacity(u8),
    /// The tint.
    Color(Rgb),
    /// Whether the picture is mirrored sideways.
    FlippedX(bool),
    /// Whether the picture is upside down.
    FlippedY(bool),
    /// The number of the picture that an [`Animation`](crate::Animation) shows.
    Frame(u32),
    /// A progress bar's percentage, from 0 to 100.
    Progress(f32),
    /// The place among its siblings. A higher one is drawn in front, and a negative one behind the parent.
    ZOrder(i32),
    /// Whether its opacity reaches its children.
    CascadesOpacity(bool),
    /// Whether its tint reaches its children.
    CascadesColor(bool),
}

/// The name of a node's property. Each name stands for one getter and one setter of the engine's Node, so some overlap.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PropertyName {
    /// x and y, in the parent's plane.
    Position,
    /// As the position, where the engine sets it with two numbers.
    PositionXy,
    /// The position, with depth.
    Position3d,
    /// Degrees clockwise. It sets both rotational skews.
    Rotation,
    /// The degrees by which the y axis is turned.
    RotationSkewX,
    /// The degrees by which the x axis is turned.
    RotationSkewY,
    /// Degrees about each axis.
    Rotation3d,
    /// One scale for every axis.
    Scale,
    /// The scale along x.
    ScaleX,
    /// The scale along y.
    ScaleY,
    /// The scale along z.
    ScaleZ,
    /// The skew along x, in degrees.
    SkewX,
    /// The skew along y, in degrees.
    SkewY,
    /// The width and height of the content.
    Size,
    /// The point about which the node turns and scales, as fractions of its size.
    Anchor,
    /// Whether the node and its children are drawn.
    Visible,
    /// From 0, which is clear, to 255.
    Opacity,
    /// Red, green and blue, each from 0 to 255.
    Color,
    /// Whether the picture is mirrored sideways.
    FlippedX,
    /// Whether the picture is upside down.
    FlippedY,
    /// The number of the picture that an animation shows.
    Frame,
    /// A progress bar's percentage.
    Progress,
    /// The place among its siblings. A negative one is drawn behind the parent.
    ZOrder,
    /// Whether its opacity reaches its children.
    CascadesOpacity,
    /// Whether its tint reaches its children.
    CascadesColor,
}

macro_rules! scalars {
    ($($name:ident)*) => {
        impl Property {
            #[inline]
            pub(crate) fn from_scalar(property: Scalar, value: f32) -> Self {
                match property {
                    $(Scalar::$name => Self::$name(value),)*
                }
            }

            #[inline]
            pub(crate) fn as_scalar(self) -> Option<(Scalar, f32)> {
                match self {
                    $(Self::$name(value) => Some((Scalar::$name, value)),)*
                    _ => None,
                }
            }
        }
    };
}
scalars!(Rotation RotationSkewX RotationSkewY Scale ScaleX ScaleY ScaleZ SkewX SkewY);

impl From<[u8; 3]> for Rgb {
    fn from([r, g, b]: [u8; 3]) -> Self {
        Self { r, g, b }
    }
}
