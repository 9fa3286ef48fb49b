//! Constant speed along a curve, and springs.

use glam::Vec2;

use super::arguments::array;
use super::handles::{PathHandle, SpringHandle};
use super::results::{Code, attempt, give, make};
use crate::api::{Path, Spring, actions};
use crate::ffi::ActionHandle;

/// A cardinal spline through points. A tension of 0.5 gives Catmull-Rom, and 1 straight lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_path_create_spline(
    points: *const Vec2,
    count: usize,
    tension: f32,
    out: *mut PathHandle,
) -> Code {
    give(out, || Ok(Path::cardinal_spline(array(points, count, "points")?, tension)?.into()))
}

/// A cubic Bézier curve, from its start, its two control points and its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_path_create_bezier(
    start: Vec2,
    first: Vec2,
    second: Vec2,
    end: Vec2,
    out: *mut PathHandle,
) -> Code {
    give(out, || Ok(Path::bezier([start, first, second, end])?.into()))
}

/// The same path, along which a node also turns to face the way that it goes. `degrees` is the rotation at which the
/// node faces right. `path` stays yours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_path_create_facing(path: PathHandle, degrees: f32, out: *mut PathHandle) -> Code {
    give(out, || Ok(path.get()?.facing(degrees)?.into()))
}

/// The distance from a path's start to its end. Divide it by a speed to get a duration.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_path_length(path: PathHandle, out: *mut f32) -> Code {
    give(out, || Ok(path.get()?.length()))
}

/// Frees a path. The actions that were made from it keep their own copy.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_path_free(path: PathHandle) -> Code {
    attempt(|| path.free())
}

/// Moves along a path of positions at constant speed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_move_along_create(seconds: f32, path: PathHandle, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::move_along(seconds, &*path.get()?)))
}

/// Moves at constant speed along a path that is shifted to begin where the node is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_move_along_by_create(seconds: f32, path: PathHandle, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::move_along_by(seconds, &*path.get()?)))
}

/// A spring that would swing to and fro once in `period` seconds if it were not damped.
/// With a `damping` of 1 it arrives soonest without overshooting. With less it bounces, and with more it creeps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_spring_create(period: f32, damping: f32, out: *mut SpringHandle) -> Code {
    give(out, || Ok(Spring::new(period, damping)?.into()))
}

/// An action that pulls its node to `goal`, and ends at rest there. It takes over from the spring's earlier action,
/// at that one's velocity, and cannot be a part of another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_spring_move_to_create(spring: SpringHandle, goal: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(spring.get()?.move_to(goal)))
}

/// Changes the goal of the spring's running action.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_spring_retarget(spring: SpringHandle, goal: Vec2) -> Code {
    attempt(|| Ok(spring.get()?.retarget(goal)?))
}

/// A spring's velocity, in points a second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_spring_velocity(spring: SpringHandle, out: *mut Vec2) -> Code {
    give(out, || Ok(spring.get()?.velocity()))
}

/// Gives a spring a velocity, such as that of the finger that lets the node go.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_spring_set_velocity(spring: SpringHandle, velocity: Vec2) -> Code {
    attempt(|| Ok(spring.get()?.set_velocity(velocity)?))
}

/// Frees a spring. Its actions go on.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_spring_free(spring: SpringHandle) -> Code {
    attempt(|| spring.free())
}
