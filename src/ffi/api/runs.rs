//! One run of an action.

use libc::c_void;

use super::arguments::present;
use super::handles::{NodeHandle, RunHandle, StageHandle};
use super::own_actions::NodeCallback;
use super::results::{Code, attempt, give};
use super::user::{FreeUser, User};

/// Hears of something that has happened on a stage.
pub type StageCallback = Option<unsafe extern "C-unwind" fn(stage: StageHandle, user: *mut c_void)>;

/// Hears that a lap has ended.
pub type LapCallback = Option<unsafe extern "C-unwind" fn(node: NodeHandle, lap: u32, user: *mut c_void)>;

/// Stops an action where it is.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_run_stop(run: RunHandle) -> Code {
    attempt(|| run.with(|run| Ok(run.stop())))
}

/// Holds an action, and leaves its node's others be.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_run_pause(run: RunHandle) -> Code {
    attempt(|| run.with(|run| run.pause()))
}

/// Undoes ccrs_run_pause.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_run_resume(run: RunHandle) -> Code {
    attempt(|| run.with(|run| run.resume()))
}

/// Whether ccrs_run_pause holds an action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_run_is_paused(run: RunHandle, out: *mut bool) -> Code {
    give(out, || run.with(|run| Ok(run.is_paused())))
}

/// The fraction of an action that has run. For one that repeats forever, that of the lap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_run_progress(run: RunHandle, out: *mut f32) -> Code {
    give(out, || run.with(|run| run.progress()))
}

/// Shows an action as it is `seconds` after its start. Going forward makes the calls on the way, and going back
/// makes none. At its end it finishes, unless it is paused.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_run_seek(run: RunHandle, seconds: f32) -> Code {
    attempt(|| run.with(|run| run.seek(seconds)))
}

/// Runs all that is left of an action at once, with its calls. One that repeats forever ends with its lap.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_run_finish(run: RunHandle) -> Code {
    attempt(|| run.with(|run| run.finish()))
}

/// Calls `callback` if an action is stopped before its end, which the removal of its node also does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_run_on_cancel(
    run: RunHandle,
    callback: StageCallback,
    user: *mut c_void,
    free_user: FreeUser,
) -> Code {
    let user = User::new(user, free_user);
    attempt(|| {
        let callback = present(callback, "callback")?;
        run.with(|run| run.on_cancel(move |stage| callback(StageHandle::of(stage.id), user.data())))
    })
}

/// Calls `callback` once an action has run to its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_run_on_complete(
    run: RunHandle,
    callback: NodeCallback,
    user: *mut c_void,
    free_user: FreeUser,
) -> Code {
    let user = User::new(user, free_user);
    attempt(|| {
        let callback = present(callback, "callback")?;
        run.with(|run| run.on_complete(move |node| callback(node.into(), user.data())))
    })
}

/// For an action that repeats, calls `callback` for each lap that ends from now on, with its number from 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_run_on_lap(
    run: RunHandle,
    callback: LapCallback,
    user: *mut c_void,
    free_user: FreeUser,
) -> Code {
    let user = User::new(user, free_user);
    attempt(|| {
        let callback = present(callback, "callback")?;
        run.with(|run| run.on_lap(move |node, lap| callback(node.into(), lap, user.data())))
    })
}

/// Has an action ignore the time scales of its node, its trees and the Director, or no longer.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_run_set_unscaled(run: RunHandle, is_unscaled: bool) -> Code {
    attempt(|| run.with(|run| run.set_unscaled(is_unscaled)))
}

/// Makes an action run `factor` times as fast, in place of any earlier factor or that of ccrs_speed_create.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_run_set_speed(run: RunHandle, factor: f32) -> Code {
    attempt(|| run.with(|run| run.set_speed(factor)))
}

/// Stops an action, and runs its reverse on the same node. A "to" action goes back to where it started.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_run_reverse(run: RunHandle, out: *mut RunHandle) -> Code {
    give(out, || run.with(|run| run.reverse().map(RunHandle::from)))
}

/// Keeps a run past its end, so that it can still be reversed, until it is released.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_run_retain(run: RunHandle) -> Code {
    attempt(|| run.with(|run| run.retain().map(drop)))
}

/// Undoes ccrs_run_retain, however often that was called.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_run_release(run: RunHandle) -> Code {
    attempt(|| run.with(|run| Ok(run.release())))
}
