//! What an attached game may set at run time.

use libc::{c_char, c_void};

use super::boundary;
use crate::core::action::Host;
use crate::engine::{Cpp, LogCallback};
use crate::model::{Corrections, Misuse};

/// The library's version, such as "0.2.0".
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Chooses an attached game's corrections: `CCRS_CORRECT_*` bits, or 0 for the original's results, faults included.
/// Call it before the actions and scenes that it should affect are made.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ccrs_set_corrections(corrections: u32) {
    Cpp.choose_corrections(Corrections::from_bits_truncate(corrections));
    if ccrs_get_corrections() != Corrections::from_bits_truncate(corrections).bits() {
        let cause = if Cpp.is_attached() { Misuse::CorrectionStaysOff } else { Misuse::NoEngine };
        boundary(|| Cpp.report("ccrs_set_corrections", cause));
    }
}

/// The corrections in force in an attached game. One that needs a unit which has stayed in C++ is missing.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_get_corrections() -> u32 {
    if Cpp.is_attached() { Cpp.runtime().corrections.get().bits() } else { 0 }
}

/// The corrections that have changed a call or a value in an attached game since this was last called, as
/// `CCRS_CORRECT_*` bits. The first time that each does is also logged.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_take_applied_corrections() -> u32 {
    Cpp.runtime().applied.for_game.replace(Corrections::NONE).bits()
}

/// Sends an attached game's reports of misuse and of corrections to `callback`, or with NULL to the engine's log.
/// Each is reported once to each callback.
///
/// # Safety
/// `callback` may be called with `user` until it is replaced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_set_log_callback(callback: LogCallback, user: *mut c_void) {
    Cpp.state().listener.set((callback, user));
    Cpp.runtime().forget_logged();
}
