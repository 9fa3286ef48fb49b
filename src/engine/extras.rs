//! The engine's functions that only `cocos_rs_extras.h` needs. A game that uses none of it never installs them.

use std::any::Any;
use std::sync::OnceLock;

use libc::{c_char, c_void};

use super::building::CustomState;
use super::schedulers::GameCall;
use super::{ActionPtr, Cpp, ManagerPtr, MaybeAction, MaybeNode, NodePtr};
use crate::model::{Axis, NodeTree, TimerPauses};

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
    pub is_flipped: extern "C-unwind" fn(sprite: NodePtr, Axis) -> bool,
    /// Gives the sprite's SpriteFrame with a reference, or null.
    pub hold_frame: extern "C-unwind" fn(sprite: NodePtr) -> *mut c_void,
    pub show_frame: extern "C-unwind" fn(sprite: NodePtr, frame: *mut c_void),
    pub release_frame: extern "C-unwind" fn(frame: *mut c_void),
    pub are_timers_paused: extern "C-unwind" fn(NodePtr) -> bool,
    pub set_timers_paused: extern "C-unwind" fn(NodePtr, bool),
    /// The adapter holds the physics bodies of paused trees, and their timers in a Scheduler that has stayed in C++.
    pub tree_pause_changed: extern "C-unwind" fn(paused: bool),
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

struct HeldFrame(*mut c_void, &'static ExtrasCalls);

impl Drop for HeldFrame {
    fn drop(&mut self) {
        (self.1.release_frame)(self.0);
    }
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

    fn is_flipped(self, sprite: NodePtr, axis: Axis) -> bool {
        CALLS.get().is_some_and(|calls| (calls.is_flipped)(sprite, axis))
    }

    fn hold_frame(self, sprite: NodePtr) -> Option<Box<dyn Any>> {
        let calls = CALLS.get()?;
        let frame = (calls.hold_frame)(sprite);
        if frame.is_null() { None } else { Some(Box::new(HeldFrame(frame, calls))) }
    }

    fn show_held_frame(self, sprite: NodePtr, frame: &dyn Any) {
        if let Some(&HeldFrame(frame, calls)) = frame.downcast_ref() {
            (calls.show_frame)(sprite, frame);
        }
    }

    fn watch_deletion(self, node: NodePtr) {
        if let Some(calls) = CALLS.get() {
            (calls.watch_deletion)(node);
        }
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
        if let Some(calls) = CALLS.get() {
            (calls.set_timers_paused)(node, false);
        }
    }
}

pub(super) fn with_custom<T>(action: ActionPtr, call: impl FnOnce(&CustomState) -> T) -> Option<T> {
    // SAFETY: it is null, or the live action owns it.
    unsafe { (CALLS.get()?.custom_state)(action).as_ref() }.map(call)
}

pub(super) fn tree_pause_changed(paused: bool) {
    if let Some(calls) = CALLS.get() {
        (calls.tree_pause_changed)(paused);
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
