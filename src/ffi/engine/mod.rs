//! The functions that the adapter calls. The promises that `crate::engine` names hold for each.
//!
//! `adapter/ccrs_engine.h` is generated from this module. It is private: the adapter and the library always come from
//! one release.

mod action_entries;
mod component_entries;
mod dispatcher_entries;
mod manager_entries;
mod math_entries;
mod scene_entries;
mod scheduler_entries;
mod timeline_entries;
mod tree_entries;
mod visit_entries;

use super::boundary;
use crate::core::action::Host;
use crate::engine::calls::Calls;
use crate::engine::{Cpp, FieldRun};
use crate::model::{Corrections, Misuse, Profile};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_attach(calls: &Calls, profile: Profile, corrections: u32, possible: u32) {
    // SAFETY: only the adapter calls this.
    unsafe {
        Cpp.attach(
            calls,
            profile,
            Corrections::from_bits_truncate(corrections),
            Corrections::from_bits_truncate(possible),
        )
    };
}

/// Says where a run of fields begins in its object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_place(run: FieldRun, offset: u32) {
    Cpp.state().layout.place(run, offset);
}

/// As `ccrs_take_applied_corrections`, for the probe of `cocos-rs compare`.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_engine_take_applied_for_probe() -> u32 {
    Cpp.runtime().applied.for_probe.replace(Corrections::NONE).bits()
}

/// The one call that may come from another thread, at most once.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_report_thread() {
    boundary(|| {
        Cpp.write_log(&["cocos-rs: an action, a manager or the Director: ", Misuse::WrongThread.cause()].concat())
    });
}
