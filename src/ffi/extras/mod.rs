//! What `include/cocos_rs_extras.h` calls. `adapter/ccrs_extras_entries.h` is generated from this module, and is
//! private. The promises that `crate::engine` names hold here too, and `ccrs_extras_install` comes before all else.

mod building;
mod controls;
mod custom;
mod game;

use std::ffi::CStr;

use libc::{c_char, c_void};

use super::boundary;
use crate::core::action::Host;
use crate::engine::extras::ExtrasCalls;
use crate::engine::{Cpp, extras};

/// A C++ function object, which Rust owns.
#[repr(C)]
pub struct Closure {
    object: *mut c_void,
    call: extern "C-unwind" fn(*mut c_void, value: &mut f32) -> bool,
    free: extern "C-unwind" fn(*mut c_void),
}

impl Closure {
    /// None if it has failed, which it has reported itself.
    fn call(&self, mut value: f32) -> Option<f32> {
        (self.call)(self.object, &mut value).then_some(value)
    }
}

impl Drop for Closure {
    fn drop(&mut self) {
        (self.free)(self.object);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_extras_install(calls: &ExtrasCalls) {
    extras::install(calls);
}

/// Logs why the adapter has refused a call.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_report(cause: *const c_char) {
    // SAFETY: the adapter passes a string literal.
    let cause = unsafe { CStr::from_ptr(cause) }.to_string_lossy();
    boundary(|| Cpp.log(&format!("cocos-rs: {cause}")));
}
