//! The host that is a C++ game, and the functions that the adapter calls.
//!
//! `adapter/ccrs_engine.h` is generated from this module. It is private: the adapter and the library always come from
//! one release.
//!
//! # Safety
//! Every unsafe block here rests on what the adapter promises: it calls `ccrs_engine_install` before anything else,
//! with the true offsets of the fields; each pointer is to a live object of the class that the function names; and
//! all calls come from one thread.

mod action_entries;
mod action_host;
mod calls;
mod classes;
mod layout;
mod manager_entries;
mod math_entries;
mod node_host;
mod scene_entries;
mod scene_host;

use std::cell::{Cell, UnsafeCell};
use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use libc::{c_char, c_void};

use self::calls::Calls;
use self::classes::Classes;
use self::layout::Layout;
pub(super) use self::manager_entries::ManagerState;
use super::boundary;
use super::settings::LogCallback;
use crate::host::Handles;
use crate::profile::{Corrections, Profile};
use crate::runtime::{Misuse, Runtime};

macro_rules! pointers {
    ($($(#[$doc:meta])* $name:ident)*) => {$(
        $(#[$doc])*
        #[repr(transparent)]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) NonNull<u8>);
    )*};
}

pointers! {
    /// A `cocos2d::Node*`.
    NodePtr
    /// A `cocos2d::Action*`.
    ActionPtr
    /// A `cocos2d::Director*`.
    DirectorPtr
    /// A `cocos2d::ActionManager*`.
    ManagerPtr
}

pub type MaybeNode = Option<NodePtr>;
pub type MaybeAction = Option<ActionPtr>;

/// The attached game.
#[derive(Clone, Copy)]
pub struct Cpp;

impl Handles for Cpp {
    type Node = NodePtr;
    type Action = ActionPtr;
}

pub(super) struct State {
    calls: UnsafeCell<MaybeUninit<Calls>>,
    layout: Layout,
    classes: Classes,
    runtime: Runtime<ActionPtr, NodePtr>,
    /// The corrections that the game has asked for at run time, and those whose code has moved.
    chosen: Cell<Option<Corrections>>,
    possible: Cell<Corrections>,
    pub(super) listener: Cell<(LogCallback, *mut c_void)>,
}

// SAFETY: only the Director's thread calls in.
unsafe impl Sync for State {}

static STATE: State = State {
    calls: UnsafeCell::new(MaybeUninit::uninit()),
    layout: Layout::new(),
    classes: Classes::new(),
    runtime: Runtime::new(Profile::V4),
    chosen: Cell::new(None),
    possible: Cell::new(Corrections::ALL),
    listener: Cell::new((None, std::ptr::null_mut())),
};

impl Cpp {
    #[inline(always)]
    pub(super) fn state(self) -> &'static State {
        &STATE
    }

    #[inline(always)]
    fn calls(self) -> &'static Calls {
        // SAFETY: the table is written once, before there is any object to call it with.
        unsafe { (*STATE.calls.get()).assume_init_ref() }
    }

    pub(super) fn choose_corrections(self, corrections: Corrections) {
        STATE.chosen.set(Some(corrections));
        STATE.runtime.corrections.set(Corrections::from_bits(corrections.bits() & STATE.possible.get().bits()));
    }

    fn write_log(self, message: &str) {
        let line = [message, "\0"].concat();
        match STATE.listener.get() {
            // SAFETY: `ccrs_set_log_callback` requires that this call is allowed.
            (Some(callback), user) => unsafe { callback(line.as_ptr().cast(), user) },
            _ => (self.calls().log)(line.as_ptr().cast()),
        }
    }
}

/// `corrections` are the build's, which a choice at run time overrides. Those outside `possible` stay off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_install(calls: &Calls, profile: Profile, corrections: u32, possible: u32) {
    // SAFETY: nothing has read the table yet.
    unsafe { (*STATE.calls.get()).write(*calls) };
    STATE.runtime.profile.set(profile);
    STATE.possible.set(Corrections::from_bits(possible));
    Cpp.choose_corrections(STATE.chosen.get().unwrap_or(Corrections::from_bits(corrections)));
}

/// Says where a run of fields begins in its object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_place(run: *const c_char, offset: usize) {
    // SAFETY: the adapter passes a string literal.
    STATE.layout.place(unsafe { CStr::from_ptr(run) }.to_bytes(), offset);
}

/// The one call that may come from another thread, at most once.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_report_thread() {
    boundary(|| {
        Cpp.write_log(&["cocos-rs: an action, a manager or the Director: ", Misuse::WrongThread.cause()].concat())
    });
}
