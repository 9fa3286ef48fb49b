//! The controls over an attached game's nodes, actions and scenes. A refusal is logged once and gives false or null.

use libc::c_void;

use super::Closure;
use crate::core::action::{Host, reverse_to_start};
use crate::core::control;
use crate::core::control::{Control, Reach, RunEnd};
use crate::core::director::SceneSwitcher;
use crate::core::game::GameHost;
use crate::engine::extras::Write;
use crate::engine::{ActionPtr, Cpp, DirectorPtr, ManagerState, MaybeAction, MaybeManager, MaybeNode, NodePtr};
use crate::ffi::boundary;
use crate::model::{ControlError, Misuse};

fn attempt<T>(subject: &'static str, call: impl FnOnce() -> Result<T, ControlError>) -> Option<T> {
    boundary(|| call().map_err(|error| Cpp.report(subject, Misuse::Refused(error))).ok())
}

fn on_node(subject: &'static str, node: MaybeNode, call: impl FnOnce(NodePtr) -> Result<(), ControlError>) -> bool {
    attempt(subject, || call(node.ok_or(ControlError::NoNode)?)).is_some()
}

fn has_scheduler(subject: &'static str) -> bool {
    if !Cpp.runs_schedulers() {
        boundary(|| Cpp.report(subject, Misuse::SchedulerStays));
    }
    Cpp.runs_schedulers()
}

fn controls(manager: &ManagerState) -> Control<'_, Cpp, Cpp> {
    Control { host: Cpp, manager: &manager.manager }
}

fn on_action(
    subject: &'static str,
    action: MaybeAction,
    call: impl FnOnce(ActionPtr) -> Result<(), ControlError>,
) -> bool {
    attempt(subject, || call(action.ok_or(ControlError::NotRunning)?)).is_some()
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_set_tree_paused(root: MaybeNode, paused: bool) -> bool {
    let subject = if paused { "ccrs::pauseTree" } else { "ccrs::resumeTree" };
    on_node(subject, root, |root| Cpp.pause_tree(root, paused))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_hold_paused_timers(holds: bool) {
    boundary(|| control::hold_paused_timers(Cpp, holds));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_set_scales_timers(root: MaybeNode, scales: bool) -> bool {
    let subject = "ccrs::setTreeScalesTimers";
    has_scheduler(subject) && on_node(subject, root, |root| control::set_scales_timers(Cpp, root, scales))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_is_tree_paused(node: MaybeNode) -> bool {
    boundary(|| node.is_some_and(|node| control::is_tree_paused(Cpp, node)))
}

/// Null if no manager runs the action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_extras_manager_of(action: MaybeAction) -> MaybeManager {
    Some(Cpp.find_run(action?)?.0)
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_set_time_scale(node: MaybeNode, of_tree: bool, scale: f32) -> bool {
    let (subject, reach) =
        if of_tree { ("ccrs::setTreeTimeScale", Reach::Tree) } else { ("ccrs::setTimeScale", Reach::Node) };
    on_node(subject, node, |node| control::set_time_scale(Cpp, node, reach, scale))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_time_scale(node: MaybeNode) -> f32 {
    boundary(|| node.map_or(1.0, |node| control::time_scale(Cpp, node)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_pause(manager: &ManagerState, action: MaybeAction) -> bool {
    on_action("ccrs::pause", action, |action| controls(manager).pause(action))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_resume(manager: &ManagerState, action: MaybeAction) -> bool {
    on_action("ccrs::resume", action, |action| controls(manager).resume(action))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_extras_is_paused(manager: &ManagerState, action: MaybeAction) -> bool {
    action.is_some_and(|action| controls(manager).is_paused(action))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_seek(manager: &ManagerState, action: MaybeAction, seconds: f32) -> bool {
    on_action("ccrs::seek", action, |action| controls(manager).seek(action, seconds))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_finish(manager: &ManagerState, action: MaybeAction) -> bool {
    on_action("ccrs::finish", action, |action| controls(manager).finish(action))
}

/// -1 where there is none. Asking is no misuse.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_progress(manager: &ManagerState, action: MaybeAction) -> f32 {
    boundary(|| action.and_then(|action| controls(manager).progress(action).ok()).unwrap_or(-1.0))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_on_end(
    manager: &ManagerState,
    action: MaybeAction,
    is_cancel: bool,
    closure: Closure,
) -> bool {
    let (subject, ending) =
        if is_cancel { ("ccrs::onCancel", RunEnd::Cancelled) } else { ("ccrs::onComplete", RunEnd::Completed) };
    on_action(subject, action, |action| {
        controls(manager).on_end(action, ending, Box::new(move || _ = closure.call(0.0)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_on_lap(
    manager: &ManagerState,
    action: MaybeAction,
    closure: Closure,
) -> bool {
    // A float holds every lap up to 16,777,216.
    let callback = std::rc::Rc::new(move |lap| _ = closure.call(lap as f32));
    on_action("ccrs::onLap", action, |action| controls(manager).on_lap(action, callback))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_set_speed(manager: &ManagerState, action: MaybeAction, speed: f32) -> bool {
    on_action("ccrs::setSpeed", action, |action| controls(manager).set_speed(action, speed))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_set_unscaled(
    manager: &ManagerState,
    action: MaybeAction,
    is_unscaled: bool,
) -> bool {
    let subject = "ccrs::setUnscaled";
    has_scheduler(subject) && on_action(subject, action, |action| controls(manager).set_unscaled(action, is_unscaled))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_reverse_to_start(action: MaybeAction) -> MaybeAction {
    attempt("ccrs::reverseToStart", || reverse_to_start(Cpp, action.ok_or(ControlError::NoReverse)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_pop_through(
    id: DirectorPtr,
    through: extern "C-unwind" fn(maker: *const c_void, below: NodePtr) -> MaybeNode,
    maker: *const c_void,
) -> bool {
    boundary(|| SceneSwitcher { host: Cpp, id }.pop_through(|below| through(maker, below)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_inspect(
    manager: MaybeManager,
    as_json: bool,
    write: Write,
    sink: *mut c_void,
) {
    boundary(|| {
        let inspection = Cpp.inspect_only(manager);
        let text = if as_json { inspection.to_json() } else { inspection.to_string() };
        write(sink, text.as_ptr().cast(), text.len());
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_start_recording(manager: &ManagerState) {
    boundary(|| control::start_recording(controls(manager)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_stop_recording(write: Write, sink: *mut c_void) {
    attempt("ccrs::stopRecording", || {
        control::stop_recording(Cpp).map(|text| write(sink, text.as_ptr().cast(), text.len()))
    });
}
