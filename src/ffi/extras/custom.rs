//! The virtual functions of an action that the engine does not have. The adapter keeps it alive during each.

use crate::core::action::This;
use crate::core::plan::PlanHost;
use crate::engine::building::CustomState;
use crate::engine::{ActionPtr, Cpp, MaybeAction, MaybeNode};
use crate::ffi::boundary;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_custom_start(state: &CustomState, action: ActionPtr, target: MaybeNode) {
    boundary(|| state.0.start(This::new(Cpp, action), target));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_custom_stop(state: &CustomState, action: ActionPtr) {
    boundary(|| state.0.stop(This::new(Cpp, action)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_custom_step(state: &CustomState, action: ActionPtr, dt: f32) {
    boundary(|| state.0.step(This::new(Cpp, action), dt));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_custom_update(state: &CustomState, action: ActionPtr, t: f32) {
    boundary(|| state.0.update(This::new(Cpp, action), t));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_custom_is_done(state: &CustomState, action: ActionPtr) -> bool {
    boundary(|| state.0.is_done(This::new(Cpp, action)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_custom_clone(state: &CustomState, action: ActionPtr) -> MaybeAction {
    boundary(|| state.0.copy(This::new(Cpp, action)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_custom_reverse(state: &CustomState, action: ActionPtr) -> MaybeAction {
    boundary(|| state.0.reverse(This::new(Cpp, action)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_custom_free(state: *mut CustomState) {
    // SAFETY: `create_custom` boxed it, and its action is being destroyed.
    let state = unsafe { Box::from_raw(state) };
    boundary(|| {
        state.0.destroy(Cpp);
        Cpp.guard("an action", None, || drop(state));
    });
}
