//! A game's own crate. scripts/check-install gives it a manifest that takes cocos-rs from git.

use std::ffi::{c_char, c_void};

extern crate cocos_rs;

type Listener = extern "C" fn(*const c_char, *mut c_void);

unsafe extern "C" {
    fn ccrs_set_log_callback(listener: Listener, user: *mut c_void);
}

/// # Safety
/// `listener` may be called with `user` from now on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn game_listen(listener: Listener, user: *mut c_void) {
    // SAFETY: the caller's promise is the one that this function needs.
    unsafe { ccrs_set_log_callback(listener, user) }
}
