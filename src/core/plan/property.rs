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

macro_rules! scalars {
    ($($name:ident)*) => {
        impl Property {
            #[inline(always)]
            pub(crate) fn from_scalar(property: Scalar, value: f32) -> Self {
                match property {
                    $(Scalar::$name => Self::$name(value),)*
                }
            }

            #[inline(always)]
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

/// Gives a handle that has `read` and `set` a getter and a setter for each property.
macro_rules! property_methods {
    () => {
        $crate::core::plan::property_methods! {
            Position: position set_position(impl Into<::glam::Vec2>) -> ::glam::Vec2;
            Position3d: position_3d set_position_3d(impl Into<::glam::Vec3>) -> ::glam::Vec3;
            Rotation: rotation set_rotation(f32) -> f32;
            Rotation3d: rotation_3d set_rotation_3d(impl Into<::glam::Vec3>) -> ::glam::Vec3;
            Scale: scale set_scale(f32) -> f32;
            ScaleX: scale_x set_scale_x(f32) -> f32;
            ScaleY: scale_y set_scale_y(f32) -> f32;
            SkewX: skew_x set_skew_x(f32) -> f32;
            SkewY: skew_y set_skew_y(f32) -> f32;
            Size: size set_size(impl Into<::glam::Vec2>) -> ::glam::Vec2;
            Anchor: anchor set_anchor(impl Into<::glam::Vec2>) -> ::glam::Vec2;
            Visible: is_visible set_visible(bool) -> bool;
            Opacity: opacity set_opacity(u8) -> u8;
            Color: color set_color(impl Into<$crate::model::Rgb>) -> $crate::model::Rgb;
            FlippedX: is_flipped_x set_flipped_x(bool) -> bool;
            FlippedY: is_flipped_y set_flipped_y(bool) -> bool;
            Frame: frame set_frame(u32) -> u32;
            Progress: progress set_progress(f32) -> f32;
            ZOrder: z_order set_z_order(i32) -> i32;
            CascadesOpacity: cascades_opacity set_cascades_opacity(bool) -> bool;
            CascadesColor: cascades_color set_cascades_color(bool) -> bool;
        }
    };
    ($($name:ident: $getter:ident $setter:ident($argument:ty) -> $value:ty;)+) => {$(
        #[doc = concat!("Reads [`Property::", stringify!($name), "`].")]
        #[inline]
        pub fn $getter(self) -> $value {
            self.read(Property::$name(Default::default()), |found| match found {
                Property::$name(value) => value,
                _ => Default::default(),
            })
        }

        #[doc = concat!("Sets [`Property::", stringify!($name), "`].")]
        #[inline]
        pub fn $setter(self, value: $argument) -> Self {
            self.set(Property::$name(value.into()))
        }
    )+};
}
pub(crate) use property_methods;

impl From<[u8; 3]> for Rgb {
    fn from([r, g, b]: [u8; 3]) -> Self {
        Self { r, g, b }
    }
}
