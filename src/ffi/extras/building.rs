//! Makes a game's own actions from descriptions, and runs the code that those hold.

use std::rc::Rc;

use super::Closure;
use crate::core::action::Host;
use crate::core::plan::{Custom, Easing, Error, PlanHost, timelines};
use crate::engine::building::{BuildCalls, SharedCode};
use crate::engine::game::calls::GameCalls;
use crate::engine::{ActionPtr, Cpp, MaybeAction, MaybeNode, building, game};
use crate::ffi::api::handles::NodeHandle;
use crate::ffi::api::results::{Failure, last_error};
use crate::ffi::{ActionHandle, boundary};

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_extras_install_builders(calls: &BuildCalls, game_calls: &GameCalls) {
    building::install(calls);
    game::install(game_calls);
}

/// Logs why no action could be made.
pub(super) fn logged(subject: &str, made: Result<ActionPtr, Failure>) -> MaybeAction {
    made.map_err(|failure| Cpp.log(&format!("cocos-rs: {subject}: {}", failure.cause))).ok()
}

/// Takes the description over, also if it is refused: the caller has only the null to go by.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_adopt(handle: ActionHandle, needs_duration: bool) -> MaybeAction {
    boundary(|| {
        let made = handle.get().and_then(|action| {
            handle.free()?;
            let action = Rc::unwrap_or_clone(action);
            let action = if needs_duration { action.with_duration()? } else { action };
            Ok(action.instantiate(Cpp)?)
        });
        logged("ccrs::adopt", made)
    })
}

fn ease(inner: MaybeAction, easing: Easing) -> MaybeAction {
    let made = easing.check().and_then(|()| {
        let inner = inner.ok_or(Error::BadInput { call: "ease", rule: "the action is null" })?;
        Custom::eased(Cpp, easing, inner).ok_or(Error::Unsupported)
    });
    logged("ccrs::ease", made.map_err(Failure::from))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_ease_cubic_bezier(
    inner: MaybeAction,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
) -> MaybeAction {
    boundary(|| ease(inner, Easing::cubic_bezier(x1, y1, x2, y2)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_ease_with(inner: MaybeAction, function: Closure) -> MaybeAction {
    boundary(|| ease(inner, Easing::fallible(move |t| function.call(t))))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_stagger(
    first: f32,
    gap: f32,
    parts: *const MaybeAction,
    count: usize,
) -> MaybeAction {
    // SAFETY: these are the elements of a vector, whose address is not used if it is empty.
    let parts: Option<Vec<_>> = (0..count).map(|index| unsafe { parts.add(index).read() }).collect();
    let parts = parts.ok_or(Error::BadInput { call: "stagger", rule: "an action is null" });
    boundary(|| {
        logged(
            "ccrs::stagger",
            parts.and_then(|parts| timelines::stagger(Cpp, (first, gap), &parts)).map_err(Failure::from),
        )
    })
}

/// Logs the error that a function of the handle API has just returned.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_report_last_error() {
    boundary(|| Cpp.log(&format!("cocos-rs: {}", last_error())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_hold_node(node: MaybeNode) -> NodeHandle {
    boundary(|| node.map(NodeHandle::hold).unwrap_or_default())
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_let_node_go(node: NodeHandle) {
    boundary(|| node.let_go());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_run_code(code: *const SharedCode, node: MaybeNode, value: f32) {
    // SAFETY: it came from `share`. The closure may free its own action, so it is not used through the pointer.
    let code = unsafe { &*code }.0.clone();
    boundary(|| Cpp.call_back(node, |target| code(target, value)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_free_code(code: *mut SharedCode) {
    // SAFETY: it came from `share`, and its last owner is being destroyed.
    let code = unsafe { Box::from_raw(code) };
    boundary(|| Cpp.guard("an action", None, || drop(code)));
}
