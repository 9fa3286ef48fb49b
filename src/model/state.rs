//! The runs of fields, in the order in which the engine declares them.

use std::cell::Cell;

use glam::{Vec2, Vec3};

use super::{Flag, Link, Rgb};

/// The tag of an action that was given none.
pub const NO_TAG: i32 = -1;

macro_rules! runs {
    ($($(#[$doc:meta])* $name:ident $(<$handle:ident>)? { $($field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[$doc])*
        #[repr(C)]
        pub struct $name $(<$handle>)? {
            $(pub $field: $type,)*
        }

        impl $(<$handle>)? Default for $name $(<$handle>)? {
            fn default() -> Self {
                Self { $($field: Default::default(),)* }
            }
        }
    )*};
}

runs! {
    Base<N> { original_target: Link<N>, target: Link<N>, tag: Cell<i32>, flags: Cell<u32> }
    Clock { elapsed: Cell<f32>, first_tick: Flag, done: Flag }
    /// `last` is the part that was updated last, or -1.
    Sequence<A> { parts: [Link<A>; 2], split: Cell<f32>, last: Cell<i32> }
    Repeat { times: Cell<u32>, total: Cell<u32>, lap_end: Cell<f32>, inner_is_instant: Flag }
    Move { delta: Cell<Vec3>, start: Cell<Vec3>, previous: Cell<Vec3> }
    Jump { start: Cell<Vec2>, delta: Cell<Vec2>, height: Cell<f32>, jumps: Cell<i32>, previous: Cell<Vec2> }
    /// `points` are the end and then the two control points.
    Bezier { points: Cell<[Vec2; 3]>, start: Cell<Vec2>, previous: Cell<Vec2> }
    Spline { segment: Cell<f32>, tension: Cell<f32>, previous: Cell<Vec2>, drift: Cell<Vec2> }
    /// `world` is an origin and a size.
    Follow<N> {
        followed: Link<N>, bounded: Flag, fully_covered: Flag, half_screen: Cell<Vec2>, screen: Cell<Vec2>,
        left: Cell<f32>, right: Cell<f32>, top: Cell<f32>, bottom: Cell<f32>, offset: Cell<Vec2>,
        world: Cell<[Vec2; 2]>,
    }
    RotateTo { end: Cell<Vec3>, start: Cell<Vec3>, delta: Cell<Vec3> }
    RotateBy { delta: Cell<Vec3>, start: Cell<Vec3> }
    Scale { start: Cell<Vec3>, end: Cell<Vec3>, delta: Cell<Vec3> }
    Skew { by: Cell<Vec2>, start: Cell<Vec2>, end: Cell<Vec2>, delta: Cell<Vec2> }
    ResizeTo { start: Cell<Vec2>, end: Cell<Vec2>, delta: Cell<Vec2> }
    ResizeBy { delta: Cell<Vec2>, start: Cell<Vec2>, previous: Cell<Vec2> }
    Blink { times: Cell<i32>, was_visible: Flag }
    Fade { to: Cell<u8>, from: Cell<u8> }
    TintTo { to: Cell<Rgb>, from: Cell<Rgb> }
    TintBy { delta: Cell<[i16; 3]>, from: Cell<[i16; 3]> }
    Animate { shown: Cell<i32>, loops_done: Cell<u32> }
    Value { from: Cell<f32>, to: Cell<f32>, delta: Cell<f32> }
    Progress { to: Cell<f32>, from: Cell<f32> }
    Camera { center: Cell<Vec3>, eye: Cell<Vec3>, up: Cell<Vec3> }
    /// Each pair is a start and a change.
    Orbit {
        radius: Cell<Vec2>, zenith_degrees: Cell<Vec2>, azimuth_degrees: Cell<Vec2>,
        zenith: Cell<Vec2>, azimuth: Cell<Vec2>,
    }
}
