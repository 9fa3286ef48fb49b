//! The table through which the EventDispatcher reaches the engine, and what the adapter hands over with an event.

use std::cell::Cell;
use std::ptr::NonNull;

use libc::c_void;

use crate::core::tree::{ChildList, SortKey};
use crate::engine::{DispatcherPtr, EventPtr, ListenerPtr, MaybeNode, MaybeTouch, NodePtr, TouchEventPtr};

/// The elements of a C++ vector.
///
/// # Safety
/// Nothing changes the vector while the slice is in use.
#[inline]
pub(super) unsafe fn elements<'a, T>(first: *const T, count: usize) -> &'a [T] {
    // SAFETY: the caller vouches for it. An empty vector's address is not used.
    if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(first, count) } }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct EventName {
    pub bytes: *const u8,
    pub length: usize,
}

impl EventName {
    /// # Safety
    /// The string is alive.
    #[inline]
    pub unsafe fn get<'a>(self) -> &'a [u8] {
        // SAFETY: the caller vouches for it.
        unsafe { elements(self.bytes, self.length) }
    }
}

#[repr(C)]
pub struct NodeList {
    pub first: *const MaybeNode,
    pub count: usize,
}

#[repr(C)]
pub struct SentTouches {
    pub event: TouchEventPtr,
    /// The adapter writes it again after each call of a listener.
    pub phase: Cell<u8>,
    pub first: *const MaybeTouch,
    pub count: usize,
    /// The vector that the listeners of all touches at once are given.
    pub unswallowed: *mut c_void,
    pub names: [EventName; 2],
}

/// Calls one listener, and returns true if that keeps the event from the rest.
pub type CallListener = extern "C-unwind" fn(ListenerPtr, EventPtr) -> bool;

/// Each function stands behind the host function of the same name.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DispatcherCalls {
    pub retain: extern "C-unwind" fn(DispatcherPtr, ListenerPtr),
    pub release: extern "C-unwind" fn(DispatcherPtr, ListenerPtr),
    /// Writes their number, unless the listener is of a class that has none.
    pub stored_claims: extern "C-unwind" fn(ListenerPtr, &mut usize) -> *const MaybeTouch,
    pub store_claims: extern "C-unwind" fn(ListenerPtr, *const MaybeTouch, usize),
    pub call_one: extern "C-unwind" fn(ListenerPtr, &SentTouches, MaybeTouch) -> bool,
    pub call_all: extern "C-unwind" fn(ListenerPtr, &SentTouches),
    pub cancel_touch: extern "C-unwind" fn(ListenerPtr, MaybeTouch),
    pub set_touches: extern "C-unwind" fn(list: *mut c_void, *const MaybeTouch, usize),
    pub is_down: extern "C-unwind" fn(MaybeTouch) -> bool,
    pub keep_touch: extern "C-unwind" fn(MaybeTouch, bool),

    pub running_scene: extern "C-unwind" fn() -> MaybeNode,
    /// Writes up to three.
    pub other_roots: extern "C-unwind" fn(*mut MaybeNode),
    pub cameras: extern "C-unwind" fn(NodePtr) -> NodeList,
    /// Negative if the camera is hidden.
    pub camera_flag: extern "C-unwind" fn(NodePtr) -> i32,
    pub visiting_camera: NonNull<MaybeNode>,
    pub is_protected: extern "C-unwind" fn(NodePtr) -> bool,
    /// Only a ProtectedNode may be asked for its protected list, here and in the next.
    pub children: extern "C-unwind" fn(NodePtr, ChildList) -> NodeList,
    pub sort_children: extern "C-unwind" fn(NodePtr, ChildList),
    pub local_z_order: extern "C-unwind" fn(NodePtr) -> i32,
    pub global_z_order: extern "C-unwind" fn(NodePtr) -> f32,
    pub sort_unstably: Option<extern "C" fn(*mut SortKey<u64, u32>, usize)>,

    /// The offsets of a listener's fields.
    pub is_registered: u32,
    pub is_paused: u32,
    pub is_enabled: u32,
    pub priority: u32,
    pub node: u32,
    pub swallows: u32,
    /// That of an event's, and that of a dispatcher's.
    pub is_stopped: u32,
    pub dispatcher_is_enabled: u32,
    /// Those of a node's.
    pub parent: u32,
    pub is_running: u32,
    pub is_unsorted: u32,
    pub camera_mask: u32,
}
