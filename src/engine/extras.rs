//! The engine's functions that only `cocos_rs_extras.h` needs. A game that uses none of it never installs them.

use std::sync::OnceLock;

use libc::{c_char, c_void};

use super::building::CustomState;
use super::schedulers::GameCall;
use super::{ActionPtr, Cpp, ManagerPtr, MaybeAction, MaybeNode, NodePtr};
use crate::model::{NodeTree, TimerPauses};

/// Takes a text, which is valid during the call, into `sink`.
pub type Write = extern "C-unwind" fn(sink: *mut c_void, text: *const c_char, length: usize);

pub type Collect = extern "C-unwind" fn(list: *mut c_void, node: NodePtr);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ExtrasCalls {
    pub parent: extern "C-unwind" fn(NodePtr) -> MaybeNode,
    pub is_scene: extern "C-unwind" fn(NodePtr) -> bool,
    /// Hands each child to the function, with the list. Gives the stencil.
    pub children: extern "C-unwind" fn(NodePtr, Collect, *mut c_void) -> MaybeNode,
    pub watch_deletion: extern "C-unwind" fn(NodePtr),
    pub is_being_deleted: extern "C-unwind" fn(NodePtr) -> bool,
    pub are_timers_paused: extern "C-unwind" fn(NodePtr) -> bool,
    pub set_timers_paused: extern "C-unwind" fn(NodePtr, bool),
    /// From now on the physics bodies of paused trees are held.
    pub watch_paused_bodies: extern "C-unwind" fn(),
    pub class_name: extern "C-unwind" fn(ActionPtr, Write, *mut c_void),
    pub custom_state: extern "C-unwind" fn(ActionPtr) -> *const CustomState,
    pub director: extern "C-unwind" fn() -> DirectorView,
    pub time_scale: extern "C-unwind" fn(scheduler: *mut c_void) -> f32,
    /// Whether a call is a node's own `update`.
    pub updates_node: extern "C-unwind" fn(GameCall) -> bool,
    /// Writes where a script has made the callback of an action, of a node's update or of a script entry.
    pub locate: extern "C-unwind" fn(MaybeAction, MaybeNode, script_entry: *mut c_void, Write, *mut c_void),
}

#[repr(C)]
pub struct DirectorView {
    pub running_scene: MaybeNode,
    pub manager: ManagerPtr,
    pub scheduler: *mut c_void,
    pub is_paused: bool,
    pub is_stopped: bool,
}

pub(super) static CALLS: OnceLock<ExtrasCalls> = OnceLock::new();

pub fn install(calls: &ExtrasCalls) {
    CALLS.get_or_init(|| *calls);
}

/// The text that `call` writes, in which what is not UTF-8 is replaced.
pub(super) fn read(call: impl FnOnce(Write, *mut c_void)) -> String {
    extern "C-unwind" fn write(sink: *mut c_void, text: *const c_char, length: usize) {
        // SAFETY: `sink` is the string below, and the adapter passes the whole of a `std::string`.
        let (sink, text) = unsafe { (&mut *sink.cast::<String>(), std::slice::from_raw_parts(text.cast(), length)) };
        sink.push_str(&String::from_utf8_lossy(text));
    }
    let mut text = String::new();
    call(write, (&raw mut text).cast());
    text
}

pub(super) extern "C-unwind" fn collect(list: *mut c_void, child: NodePtr) {
    // SAFETY: each caller passes such a vector with this function.
    unsafe { &mut *list.cast::<Vec<NodePtr>>() }.push(child);
}

impl NodeTree for Cpp {
    fn parent_node(self, node: NodePtr) -> MaybeNode {
        (CALLS.get()?.parent)(node)
    }

    fn may_be_stencil(self, node: NodePtr) -> bool {
        CALLS.get().is_some_and(|calls| !(calls.is_scene)(node))
    }

    fn list_children(self, node: NodePtr, children: &mut Vec<NodePtr>) -> MaybeNode {
        (CALLS.get()?.children)(node, collect, std::ptr::from_mut(children).cast())
    }

    fn watch_deletion(self, node: NodePtr) {
        CALLS.get().inspect(|calls| (calls.watch_deletion)(node));
    }

    fn is_being_deleted(self, node: NodePtr) -> bool {
        CALLS.get().is_some_and(|calls| (calls.is_being_deleted)(node))
    }
}

impl TimerPauses for Cpp {
    fn pause_timers(self, node: NodePtr) -> bool {
        CALLS.get().filter(|calls| !(calls.are_timers_paused)(node)).is_some_and(|calls| {
            (calls.set_timers_paused)(node, true);
            (calls.are_timers_paused)(node)
        })
    }

    fn resume_timers(self, node: NodePtr) {
        CALLS.get().inspect(|calls| (calls.set_timers_paused)(node, false));
    }
}

pub(super) fn with_custom<T>(action: ActionPtr, call: impl FnOnce(&CustomState) -> T) -> Option<T> {
    // SAFETY: it is null, or the live action owns it.
    unsafe { (CALLS.get()?.custom_state)(action).as_ref() }.map(call)
}

pub(super) fn watch_paused_bodies() {
    if let Some(calls) = CALLS.get() {
        (calls.watch_paused_bodies)();
    }
}

pub(super) fn is_scene(node: NodePtr) -> bool {
    CALLS.get().is_some_and(|calls| (calls.is_scene)(node))
}

pub(super) fn class_name(action: ActionPtr) -> Option<String> {
    let of_class = || CALLS.get().map(|calls| read(|write, sink| (calls.class_name)(action, write, sink)));
    with_custom(action, |custom| custom.0.name().into()).or_else(of_class)
}

pub(super) fn inner_action(action: ActionPtr) -> MaybeAction {
    with_custom(action, |custom| custom.0.inner())?
}
