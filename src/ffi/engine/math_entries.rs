//! The bodies of the engine's free functions.

use glam::Vec2;

use crate::core::action::{Host, rotation, spline};
use crate::engine::Cpp;
use crate::ffi::boundary;
use crate::model::{Curve, curves};

/// The engine's `CUSTOM_EASING`.
const CUSTOM: i32 = -1;

/// `parameter` is the curve's rate or period, if it has one.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ccrs_engine_ease(curve: Curve, t: f32, parameter: f32) -> f32 {
    boundary(|| curve.eased(Cpp, || None, t, [parameter; 4]))
}

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_engine_bezier(a: f32, b: f32, c: f32, d: f32, t: f32) -> f32 {
    Cpp.arithmetic().weighted_sum([a, b, c, d], curves::bezier_weights(t))
}

/// `parameters` is null, or an elastic curve's period, or the four points of a custom one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_tween(t: f32, tween_type: i32, parameters: *const f32) -> f32 {
    // SAFETY: it reads only those that the engine's function reads.
    let parameter = |index| unsafe { parameters.add(index).read() };
    let curve = Curve::from_tween_type(tween_type);
    let has_period = matches!(curve, Curve::ElasticIn | Curve::ElasticOut | Curve::ElasticInOut);
    match (tween_type, parameters.is_null()) {
        (CUSTOM, true) => t,
        (CUSTOM, false) => curves::custom(Cpp.arithmetic(), [1, 3, 5, 7].map(parameter), t),
        (_, false) if has_period => ccrs_engine_ease(curve, t, parameter(0)),
        _ => ccrs_engine_ease(curve, t, curves::DEFAULT_PERIOD),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_engine_cardinal_at(p0: Vec2, p1: Vec2, p2: Vec2, p3: Vec2, tension: f32, t: f32) -> Vec2 {
    spline::cardinal_at(Cpp.arithmetic(), [p0, p1, p2, p3], tension, t)
}

/// RotateTo's `calculateAngles`: the start within one turn, and the change.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_engine_shortest_turn(start: f32, end: f32) -> Vec2 {
    rotation::shortest_turn(start, end, 360.0).into()
}
