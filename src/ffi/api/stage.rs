//! The stage as a whole.

use glam::Vec2;
use libc::{c_char, c_void};

use super::arguments::{bad, present};
use super::handles::{NodeHandle, StageHandle};
use super::results::{Code, attempt, give, lend_text};
use super::user::{FreeUser, User};
use crate::api::{EngineVersion, Stage};
use crate::engine::LogCallback;
use crate::model::Corrections;

/// Draws a node. `transform` is a column-major 4 by 4 matrix from the node's own space to the window.
pub type DrawCallback = Option<unsafe extern "C-unwind" fn(node: NodeHandle, transform: *const f32, user: *mut c_void)>;

/// A stage with no scene, in a window of 480 by 320. It behaves as cocos2d-x 4.0 does, with the default corrections.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stage_create(out: *mut StageHandle) -> Code {
    give(out, || Ok(StageHandle::open(Stage::for_handles())))
}

/// Frees a stage and all that is on it. Its nodes get no lifecycle calls: for those, end the Director and tick.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_stage_free(stage: StageHandle) -> Code {
    attempt(|| stage.close())
}

/// Plays one frame that took `dt` seconds: steps every action, and then switches scenes if that was asked for.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_stage_tick(stage: StageHandle, dt: f32) -> Code {
    attempt(|| Ok(stage.get()?.tick(dt)?))
}

/// Calls `draw` on each visible node of the running scene, back to front. In a transition that is both scenes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stage_draw(stage: StageHandle, draw: DrawCallback, user: *mut c_void) -> Code {
    attempt(|| {
        let draw = present(draw, "draw")?;
        stage.get()?.draw(|node, transform| draw(node.into(), transform.as_ref().as_ptr(), user));
        Ok(())
    })
}

/// How many actions run, on all nodes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stage_action_count(stage: StageHandle, out: *mut usize) -> Code {
    give(out, || Ok(stage.get()?.action_count()))
}

/// Stops every action where it is.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_stage_stop_all(stage: StageHandle) -> Code {
    attempt(|| stage.get().map(|stage| stage.stop_all()))
}

/// Every action, timer and scene as text, with why any is stalled, after a summary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stage_inspect(stage: StageHandle, out: *mut *const c_char) -> Code {
    give(out, || Ok(lend_text(stage.get()?.inspect().to_string())))
}

/// As ccrs_stage_inspect, in JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stage_inspect_json(stage: StageHandle, out: *mut *const c_char) -> Code {
    give(out, || Ok(lend_text(stage.get()?.inspect().to_json())))
}

/// Begins to record when actions start and end, and each scene's lifecycle.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_stage_start_recording(stage: StageHandle) -> Code {
    attempt(|| stage.get().map(|stage| stage.start_recording()))
}

/// Ends the recording, and gives it in the Chrome trace format, which Perfetto opens.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stage_stop_recording(stage: StageHandle, out: *mut *const c_char) -> Code {
    give(out, || Ok(lend_text(stage.get()?.stop_recording()?)))
}

/// Chooses the results to get right where the engine gets them wrong: 0, or `CCRS_CORRECT_*` bits. Make this and
/// the other settings before the actions and scenes that they should affect.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_stage_set_corrections(stage: StageHandle, corrections: u32) -> Code {
    attempt(|| stage.get().map(|stage| stage.set_corrections(Corrections::from_bits_truncate(corrections))))
}

/// The corrections that have changed a call or a value on a stage since this was last called, as `CCRS_CORRECT_*` bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stage_take_applied_corrections(stage: StageHandle, out: *mut u32) -> Code {
    give(out, || Ok(stage.get()?.take_applied_corrections().bits()))
}

/// Chooses the release of cocos2d-x to match: 3 for 3.17.2, or 4 for 4.0.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_stage_set_engine_version(stage: StageHandle, major: u32) -> Code {
    attempt(|| {
        let version = match major {
            3 => EngineVersion::V3_17_2,
            4 => EngineVersion::V4_0,
            _ => return Err(bad("the version must be 3 or 4")),
        };
        stage.get().map(|stage| stage.set_engine_version(version))
    })
}

/// Whether moves that run at once on a node add up: the engine's CC_ENABLE_STACKABLE_ACTIONS. It starts on.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_stage_set_stackable(stage: StageHandle, stackable: bool) -> Code {
    attempt(|| stage.get().map(|stage| stage.set_stackable(stackable)))
}

/// Whether actions fuse multiplications with additions, as an engine that clang builds for arm64 does. It starts off.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_stage_set_fused_multiply_add(stage: StageHandle, is_fused: bool) -> Code {
    attempt(|| stage.get().map(|stage| stage.set_fused_multiply_add(is_fused)))
}

/// Sets the size of new scenes, which transitions and following also go by.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_stage_set_window_size(stage: StageHandle, size: Vec2) -> Code {
    attempt(|| Ok(stage.get()?.set_window_size(size)?))
}

/// Sends reports to `callback`, and not to standard error: those of corrections, and of misuse that no call could
/// return. Each comes once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stage_on_log(
    stage: StageHandle,
    callback: LogCallback,
    user: *mut c_void,
    free_user: FreeUser,
) -> Code {
    let user = User::new(user, free_user);
    attempt(|| {
        let callback = present(callback, "callback")?;
        stage.get()?.on_log(move |message| callback([message, "\0"].concat().as_ptr().cast(), user.data()));
        Ok(())
    })
}
