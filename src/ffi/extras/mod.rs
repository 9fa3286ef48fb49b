//! What `include/cocos_rs_extras.h` calls. `adapter/ccrs_extras_entries.h` is generated from this module, and is
//! private. The promises of the `engine` module hold here too, and `ccrs_extras_install` comes before all else.

mod building;
mod controls;
mod custom;

use std::ffi::CStr;
use std::sync::OnceLock;

use libc::{c_char, c_void};

use self::building::CustomState;
use super::boundary;
use super::engine::{ActionPtr, Cpp, MaybeAction, MaybeNode, NodePtr};
use crate::host::Host;

/// Takes a text, which is valid during the call, into `sink`.
pub type Write = extern "C-unwind" fn(sink: *mut c_void, text: *const c_char, length: usize);

/// The engine's functions that only the extras need.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ExtrasCalls {
    pub parent: extern "C-unwind" fn(NodePtr) -> MaybeNode,
    pub node_label: extern "C-unwind" fn(NodePtr, Write, *mut c_void),
    pub class_name: extern "C-unwind" fn(ActionPtr, Write, *mut c_void),
    pub custom_state: extern "C-unwind" fn(ActionPtr) -> *const CustomState,
}

/// A C++ function object, which Rust owns.
#[repr(C)]
pub struct Closure {
    object: *mut c_void,
    call: extern "C-unwind" fn(*mut c_void, f32) -> f32,
    free: extern "C-unwind" fn(*mut c_void),
}

impl Closure {
    fn call(&self, value: f32) -> f32 {
        (self.call)(self.object, value)
    }
}

impl Drop for Closure {
    fn drop(&mut self) {
        (self.free)(self.object);
    }
}

static CALLS: OnceLock<ExtrasCalls> = OnceLock::new();

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_extras_install(calls: &ExtrasCalls) {
    CALLS.get_or_init(|| *calls);
}

/// Logs why the adapter has refused a call.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_report(cause: *const c_char) {
    // SAFETY: the adapter passes a string literal.
    let cause = unsafe { CStr::from_ptr(cause) }.to_string_lossy();
    boundary(|| Cpp.log(&format!("cocos-rs: {cause}")));
}

/// The text that `call` writes, in which what is not UTF-8 is replaced.
fn read(call: impl FnOnce(Write, *mut c_void)) -> String {
    extern "C-unwind" fn write(sink: *mut c_void, text: *const c_char, length: usize) {
        // SAFETY: `sink` is the string below, and the adapter passes the whole of a `std::string`.
        let (sink, text) = unsafe { (&mut *sink.cast::<String>(), std::slice::from_raw_parts(text.cast(), length)) };
        sink.push_str(&String::from_utf8_lossy(text));
    }
    let mut text = String::new();
    call(write, (&raw mut text).cast());
    text
}

pub(super) fn parent(node: NodePtr) -> MaybeNode {
    (CALLS.get()?.parent)(node)
}

pub(super) fn node_label(node: NodePtr) -> String {
    CALLS.get().map(|calls| read(|write, sink| (calls.node_label)(node, write, sink))).unwrap_or_default()
}

fn with_custom<T>(action: ActionPtr, call: impl FnOnce(&CustomState) -> T) -> Option<T> {
    // SAFETY: it is null, or the live action owns it.
    unsafe { (CALLS.get()?.custom_state)(action).as_ref() }.map(call)
}

pub(super) fn class_name(action: ActionPtr) -> Option<String> {
    let of_class = || CALLS.get().map(|calls| read(|write, sink| (calls.class_name)(action, write, sink)));
    with_custom(action, |custom| custom.0.name().into()).or_else(of_class)
}

pub(super) fn inner_action(action: ActionPtr) -> MaybeAction {
    with_custom(action, |custom| custom.0.inner())?
}
