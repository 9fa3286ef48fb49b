//! What an attached game may set at run time.

use libc::{c_char, c_void};

use super::boundary;
use crate::core::action::Host;
use crate::engine::{Cpp, LogCallback};
use crate::model::{Corrections, Misuse};

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Chooses an attached game's corrections: 0, or `CCRS_CORRECT_*` bits. Call it before the actions and scenes that
/// it should affect are made.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ccrs_set_corrections(corrections: u32) {
    Cpp.choose_corrections(Corrections::from_bits(corrections));
    if Cpp.runtime().corrections.get() != Corrections::from_bits(corrections) {
        boundary(|| Cpp.report("ccrs_set_corrections", Misuse::CorrectionStaysOff));
    }
}

/// The corrections in force in an attached game. One that needs a unit which has stayed in C++ is missing.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_get_corrections() -> u32 {
    Cpp.runtime().corrections.get().bits()
}

/// Sends an attached game's reports of misuse to `callback`, or with NULL to the engine's log. Each misuse is reported
/// once to each callback.
///
/// # Safety
/// `callback` may be called with `user` until it is replaced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_set_log_callback(callback: LogCallback, user: *mut c_void) {
    Cpp.state().listener.set((callback, user));
    Cpp.runtime().reports.forget();
}
