//! A node's timers.

use libc::c_void;

use super::arguments::present;
use super::handles::NodeHandle;
use super::own_actions::ValueCallback;
use super::results::{Code, attempt, give};
use super::user::{FreeUser, User};
use crate::api::Subscription;

/// Calls `callback` with the seconds since its last call, with the timing of the engine's `schedule`: first after `delay`
/// seconds, or with 0 after `interval`, and then `repeats` times more, or without end if that is negative. An interval of
/// 0 is every frame. The timer waits while its node is paused, and ends when that is removed.
/// `out` may be null. It gets the timer's number on this node, which is never 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_schedule(
    node: NodeHandle,
    interval: f32,
    repeats: i32,
    delay: f32,
    callback: ValueCallback,
    user: *mut c_void,
    free_user: FreeUser,
    out: *mut u64,
) -> Code {
    let (user, mut unwanted) = (User::new(user, free_user), 0);
    give(if out.is_null() { &raw mut unwanted } else { out }, || {
        let callback = present(callback, "callback")?;
        let tick = move |_, dt| callback(node, dt, user.data());
        node.with(|node| Ok(node.schedule_from(false, interval, repeats.try_into().ok(), delay, tick)?.key))
    })
}

/// Ends a timer. Does nothing if it is over.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_unschedule(node: NodeHandle, timer: u64) -> Code {
    attempt(|| {
        node.with(|node| {
            if timer != 0 {
                Subscription { node, key: timer }.cancel();
            }
            Ok(())
        })
    })
}

/// Whether a timer may be called again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_is_scheduled(node: NodeHandle, timer: u64, out: *mut bool) -> Code {
    give(out, || node.with(|node| Ok(timer != 0 && Subscription { node, key: timer }.is_active())))
}
