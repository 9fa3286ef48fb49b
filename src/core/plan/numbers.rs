//! Any property as up to three numbers, for C and for the actions that work on whichever property they are given.

use glam::{Vec2, Vec3};

use super::{Property, PropertyName};
use crate::model::Rgb;

/// A value as three numbers. One that does not fit is clamped.
trait Numbers {
    fn to_numbers(self) -> Vec3;
    fn from_numbers(numbers: Vec3) -> Self;
}

macro_rules! numbers {
    ($($type:ty: |$value:ident| $to:expr, |$numbers:ident| $from:expr;)*) => {$(
        impl Numbers for $type {
            fn to_numbers(self) -> Vec3 {
                let $value = self;
                $to
            }

            fn from_numbers($numbers: Vec3) -> Self {
                $from
            }
        }
    )*};
}

numbers! {
    Vec3: |value| value, |numbers| numbers;
    Vec2: |value| value.extend(0.0), |numbers| numbers.truncate();
    f32: |value| Vec3::new(value, 0.0, 0.0), |numbers| numbers.x;
    u8: |value| f32::from(value).to_numbers(), |numbers| numbers.x as u8;
    u32: |value| (value as f32).to_numbers(), |numbers| numbers.x as u32;
    i32: |value| (value as f32).to_numbers(), |numbers| numbers.x as i32;
    bool: |value| u8::from(value).to_numbers(), |numbers| numbers.x != 0.0;
    Rgb: |rgb| [rgb.r, rgb.g, rgb.b].map(f32::from).into(), |numbers| numbers.to_array().map(|it| it as u8).into();
}

macro_rules! properties {
    ($($name:ident)*) => {
        impl Property {
            pub(crate) fn numbers(self) -> Vec3 {
                match self {
                    $(Self::$name(value) => value.to_numbers(),)*
                }
            }

            /// Which property this is.
            #[inline]
            pub fn name(self) -> PropertyName {
                match self {
                    $(Self::$name(_) => PropertyName::$name,)*
                }
            }
        }

        impl PropertyName {
            /// The property with these numbers as its value.
            #[inline]
            pub(crate) fn with(self, numbers: Vec3) -> Property {
                match self {
                    $(Self::$name => Property::$name(Numbers::from_numbers(numbers)),)*
                }
            }
        }
    };
}

properties! {
    Position PositionXy Position3d Rotation RotationSkewX RotationSkewY Rotation3d Scale ScaleX ScaleY ScaleZ SkewX SkewY
    Size Anchor Visible Opacity Color FlippedX FlippedY Frame Progress ZOrder CascadesOpacity CascadesColor
}
