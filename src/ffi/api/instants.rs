//! The built-in actions that take no time.

use glam::Vec2;

use super::results::{Code, make};
use crate::api::actions;
use crate::ffi::ActionHandle;

/// Makes the node visible.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_show_create(out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::show()))
}

/// Makes the node invisible.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_hide_create(out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::hide()))
}

/// Shows a hidden node, and hides a visible one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_toggle_visibility_create(out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::toggle_visibility()))
}

/// Mirrors the picture sideways, or no longer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_flip_x_create(flipped: bool, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::flip_x(flipped)))
}

/// Turns the picture upside down, or back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_flip_y_create(flipped: bool, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::flip_y(flipped)))
}

/// Puts the node at a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_place_create(position: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::place(position)))
}

/// Takes the node out of its parent. With `cleanup` its actions stop, and without they only pause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_remove_self_create(cleanup: bool, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(if cleanup { actions::remove_self() } else { actions::remove_self_without_cleanup() }))
}
