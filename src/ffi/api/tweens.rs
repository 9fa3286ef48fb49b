//! Shakes, moves along one axis, start values and timelines.

use glam::Vec3;

use super::arguments::{array, property_numbered};
use super::results::{CallResult, Code, built, give, make};
use crate::api::actions;
use crate::ffi::ActionHandle;

/// Jolts a ccrs_property to and fro `swings` times, unevenly and by up to `amount`, and ends where it began.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_shake_create(
    seconds: f32,
    property: u32,
    amount: Vec3,
    swings: u32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::shake(seconds, property_numbered(property)?.with(amount), swings)))
}

/// As ccrs_shake_create, but smoothly and along one line, first towards `amount`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_punch_create(
    seconds: f32,
    property: u32,
    amount: Vec3,
    swings: u32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::punch(seconds, property_numbered(property)?.with(amount), swings)))
}

/// Moves sideways to `x`, and leaves y to other actions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_move_x_to_create(seconds: f32, x: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::move_x_to(seconds, x)))
}

/// Moves up or down to `y`, and leaves x to other actions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_move_y_to_create(seconds: f32, y: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::move_y_to(seconds, y)))
}

/// Sets a ccrs_property.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_set_create(property: u32, value: Vec3, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::set(property_numbered(property)?.with(value))))
}

/// Sets a ccrs_property as an action begins, so that a "to" action goes from there. Ease the action first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_starting_from_create(
    action: ActionHandle,
    property: u32,
    value: Vec3,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[action], || Ok(action.action()?.starting_from(property_numbered(property)?.with(value))))
}

/// Runs `action`, with `part` beginning `seconds` after its start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_at_create(
    action: ActionHandle,
    seconds: f32,
    part: ActionHandle,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[action, part], || Ok(action.action()?.at(seconds, part.action()?)))
}

/// Runs actions at once, each beginning `gap` seconds after the one before.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stagger_create(
    gap: f32,
    parts: *const ActionHandle,
    count: usize,
    out: *mut ActionHandle,
) -> Code {
    give(out, || {
        let parts = array(parts, count, "parts")?;
        built(&parts, actions::stagger(gap, parts.iter().map(|part| part.action()).collect::<CallResult<Vec<_>>>()?))
    })
}
