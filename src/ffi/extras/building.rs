//! Makes a game's own actions from a description, and gives a description's code to the C++ objects that call it.

use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::OnceLock;

use libc::{c_char, c_void};

use crate::action::{Recipe, This};
use crate::api::{Animation, Builds, Callback, Custom, Easing, Error, FloatCallback, NodeId};
use crate::ffi::api::handles::{ActionHandle, NodeHandle};
use crate::ffi::api::results::{Failure, last_error};
use crate::ffi::boundary;
use crate::ffi::engine::{ActionPtr, Cpp, MaybeAction, MaybeNode, NodePtr};
use crate::host::{AnimationInfo, Host};

/// The closure of a CallFunc or an ActionFloat.
pub struct SharedCode(FloatCallback);

/// The state of an action that the engine does not have.
pub struct CustomState(pub(super) Custom<ActionPtr>);

#[repr(C)]
pub struct FrameList {
    numbers: *const u32,
    units: *const f32,
    seconds_per_unit: f32,
    info: AnimationInfo,
}

/// Each function that takes a pointer to code or state takes it over.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct BuildCalls {
    create_call: extern "C-unwind" fn(*mut SharedCode) -> MaybeAction,
    create_float: extern "C-unwind" fn(*mut SharedCode, f32, f32, f32) -> MaybeAction,
    create_tween: extern "C-unwind" fn(*const c_char, usize, f32, f32, f32) -> MaybeAction,
    create_animate: extern "C-unwind" fn(&FrameList) -> MaybeAction,
    /// The flag says whether it has a duration.
    create_custom: extern "C-unwind" fn(*mut CustomState, bool) -> ActionPtr,
}

static CALLS: OnceLock<BuildCalls> = OnceLock::new();

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_extras_install_builders(calls: &BuildCalls) {
    CALLS.get_or_init(|| *calls);
}

fn share(code: FloatCallback) -> *mut SharedCode {
    Box::into_raw(Box::new(SharedCode(code)))
}

impl Builds for Cpp {
    const REFUSAL: Error = Error::Unsupported;

    fn create_call(self, callback: Callback) -> MaybeAction {
        (CALLS.get()?.create_call)(share(Rc::new(move |target, _| callback(target))))
    }

    fn create_float(self, recipe: &Recipe<Self>, callback: FloatCallback) -> MaybeAction {
        (CALLS.get()?.create_float)(share(callback), recipe.duration, recipe.numbers[0], recipe.numbers[1])
    }

    fn create_tween(self, recipe: &Recipe<Self>, key: &Rc<str>) -> MaybeAction {
        (CALLS.get()?.create_tween)(
            key.as_ptr().cast(),
            key.len(),
            recipe.duration,
            recipe.numbers[0],
            recipe.numbers[1],
        )
    }

    fn create_animate(self, animation: &Animation) -> MaybeAction {
        let (numbers, units): (Vec<_>, Vec<_>) = animation.frames().iter().copied().unzip();
        let (seconds_per_unit, info) = (animation.seconds_per_unit(), animation.info());
        (CALLS.get()?.create_animate)(&FrameList {
            numbers: numbers.as_ptr(),
            units: units.as_ptr(),
            seconds_per_unit,
            info,
        })
    }

    fn create_custom(self, custom: Custom<ActionPtr>) -> MaybeAction {
        let Some(calls) = CALLS.get() else {
            custom.destroy(self);
            return None;
        };
        let has_duration = custom.kind().is_interval();
        let state = Box::into_raw(Box::new(CustomState(custom)));
        let action = (calls.create_custom)(state, has_duration);
        // SAFETY: the action owns the state now, and lives until the end of the frame.
        unsafe { &*state }.0.init(This::new(self, action));
        Some(action)
    }

    fn node_of(self, node: NodeId) -> MaybeNode {
        NodeHandle::game_node(node)
    }

    fn engine_node(self, node: NodePtr) -> Option<NonNull<c_void>> {
        Some(node.0.cast())
    }
}

/// Logs why no action could be made.
fn logged(subject: &str, made: Result<ActionPtr, Failure>) -> MaybeAction {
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
pub unsafe extern "C-unwind" fn ccrs_extras_ease_with(inner: MaybeAction, function: super::Closure) -> MaybeAction {
    boundary(|| ease(inner, Easing::custom(move |t| function.call(t))))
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
    boundary(|| drop(unsafe { Box::from_raw(code) }));
}
