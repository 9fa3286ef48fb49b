//! The actions that hold others, and what can be done with any description.

use super::arguments::{array, curve_numbered};
use super::handles::NodeHandle;
use super::results::{CallResult, Code, attempt, built, give, make};
use crate::api::actions;
use crate::core::plan::{Action, Easing};
use crate::ffi::ActionHandle;

/// The body of an entry point that makes a list.
unsafe fn list(parts: *const ActionHandle, count: usize, join: fn(Vec<Action>) -> Action) -> CallResult<ActionHandle> {
    let parts = array(parts, count, "parts")?;
    built(&parts, join(parts.iter().map(|part| part.action()).collect::<CallResult<_>>()?))
}

/// Runs actions one after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_sequence_create(
    parts: *const ActionHandle,
    count: usize,
    out: *mut ActionHandle,
) -> Code {
    give(out, || list(parts, count, actions::sequence))
}

/// Runs actions at once, for as long as the longest takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_spawn_create(parts: *const ActionHandle, count: usize, out: *mut ActionHandle) -> Code {
    give(out, || list(parts, count, actions::spawn))
}

/// Runs an action `times` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_repeat_create(action: ActionHandle, times: u32, out: *mut ActionHandle) -> Code {
    make(out, &[action], || Ok(action.action()?.repeat(times)))
}

/// Runs an action again and again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_repeat_forever_create(action: ActionHandle, out: *mut ActionHandle) -> Code {
    make(out, &[action], || Ok(action.action()?.forever()))
}

/// Runs an action `factor` times as fast. The result cannot be a part of another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_speed_create(action: ActionHandle, factor: f32, out: *mut ActionHandle) -> Code {
    make(out, &[action], || Ok(action.action()?.speed(factor)))
}

/// Plays an action from its end to its start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_reverse_time_create(action: ActionHandle, out: *mut ActionHandle) -> Code {
    make(out, &[action], || Ok(action.action()?.reverse_time()))
}

/// Aims an action at `node`, whichever node runs it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_targeted_action_create(
    action: ActionHandle,
    node: NodeHandle,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[action], || Ok(action.action()?.on(node.id()?)))
}

/// Bends an action's time along a ccrs_curve. A rate is 2, and an elastic period 0.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_ease_create(action: ActionHandle, curve: u32, out: *mut ActionHandle) -> Code {
    make(out, &[action], || Ok(action.action()?.ease(curve_numbered(curve)?)))
}

/// Bends an action's time along a rate curve with its power, or an elastic curve with its period.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_ease_tuned_create(
    action: ActionHandle,
    curve: u32,
    parameter: f32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[action], || Ok(action.action()?.ease(Easing::tuned(curve_numbered(curve)?, parameter))))
}

/// Bends an action's time along a cubic Bézier polynomial: the engine's EaseBezierAction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_ease_polynomial_create(
    action: ActionHandle,
    p0: f32,
    p1: f32,
    p2: f32,
    p3: f32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[action], || Ok(action.action()?.ease(Easing::polynomial([p0, p1, p2, p3]))))
}

/// Bends an action's time as CSS's cubic-bezier does. Each x must lie from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_ease_cubic_bezier_create(
    action: ActionHandle,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[action], || Ok(action.action()?.ease(Easing::cubic_bezier(x1, y1, x2, y2))))
}

/// Gives an action a tag and flags, by which a node finds and stops it. A node sees only the outermost action's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_tagged_create(
    action: ActionHandle,
    tag: i32,
    flags: u32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[action], || Ok(action.action()?.tag(tag).flags(flags)))
}

/// Another handle to the same description. `action` stays yours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_action_clone(action: ActionHandle, out: *mut ActionHandle) -> Code {
    make(out, &[], || action.action())
}

/// The action that undoes one. `action` stays yours.
/// The reverse of a "to" action goes back to where that started, so it must come after it in the same tree.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_action_reverse(action: ActionHandle, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(action.get()?.reverse()))
}

/// The seconds that an action takes, or infinity if it has no fixed end. `action` stays yours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_action_duration(action: ActionHandle, out: *mut f32) -> Code {
    give(out, || Ok(action.get()?.duration().unwrap_or(f32::INFINITY)))
}

/// Frees a description that was not used.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_action_free(action: ActionHandle) -> Code {
    attempt(|| action.free())
}
