//! The bodies of EventDispatcher's functions. The adapter keeps the dispatcher alive during each that runs game code.

use libc::c_void;

use crate::core::action::Host;
use crate::core::dispatcher::Route;
use crate::engine::dispatchers::calls::{CallListener, DispatcherCalls, EventName, SentTouches};
use crate::engine::dispatchers::{DispatcherState, Dispatchers};
use crate::engine::{Cpp, DispatcherPtr, EventPtr, MaybeListener, MaybeNode, NodePtr, threads};
use crate::ffi::boundary;
use crate::model::{Misuse, Nodes};

fn report(misuse: Misuse) {
    boundary(|| Cpp.report("EventDispatcher", misuse));
}

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_engine_dispatcher_new(owner: DispatcherPtr, calls: &DispatcherCalls) -> *const DispatcherState {
    threads::mark_driving();
    Cpp.dispatchers().add(owner, calls)
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_free(state: *const DispatcherState) {
    boundary(|| Cpp.dispatchers().remove(state));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_add(
    state: &DispatcherState,
    listener: MaybeListener,
    name: EventName,
    needs_node: bool,
    node: MaybeNode,
    priority: i32,
) {
    let Some(listener) = listener else { return report(Misuse::NoListener) };
    if needs_node && node.is_none_or(|node| Cpp.node_refs(node) == 0) {
        return report(Misuse::NoNode);
    }
    // SAFETY: the name is the listener's, which the call keeps alive.
    boundary(|| state.get().add(listener, unsafe { name.get() }, node, priority));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_remove(state: &DispatcherState, listener: MaybeListener) {
    boundary(|| listener.map(|listener| state.get().remove(&listener)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_remove_named(state: &DispatcherState, name: EventName) {
    // SAFETY: the name is read before any listener is freed.
    boundary(|| state.get().remove_named(unsafe { name.get() }));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_remove_from(
    state: &DispatcherState,
    node: MaybeNode,
    recursive: bool,
) {
    let Some(node) = node else { return };
    boundary(|| Cpp.dispatchers().forget(node, state));
    boundary(|| state.get().remove_from(node, recursive));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_remove_all(state: &DispatcherState) {
    boundary(|| state.get().remove_all());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_set_paused(
    state: &DispatcherState,
    node: MaybeNode,
    paused: bool,
    recursive: bool,
) {
    boundary(|| node.map(|node| state.set_paused(node, paused, recursive)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_set_priority(
    state: &DispatcherState,
    listener: MaybeListener,
    priority: i32,
) {
    boundary(|| listener.map(|listener| state.get().set_priority(&listener, priority)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_has(state: &DispatcherState, name: EventName) -> bool {
    // SAFETY: the name is the caller's argument.
    boundary(|| state.get().has_listener(unsafe { name.get() }))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_mark_moved(state: &DispatcherState, node: NodePtr) {
    #[inline(never)]
    fn mark(state: &DispatcherState, node: NodePtr) {
        if Dispatchers::may_matter(node) {
            boundary(|| Cpp.dispatchers().note_lists(node));
            boundary(|| state.get().mark_moved(node));
        }
    }
    if state.may_heed_move(node) {
        mark(state, node);
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_dispatcher_note_unsorted(parent: NodePtr) {
    if Dispatchers::may_matter(parent) {
        Cpp.dispatchers().note_unsorted(parent);
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatch_custom(
    state: &DispatcherState,
    event: EventPtr,
    name: EventName,
    user_data: *mut c_void,
    is_enabled: bool,
    call: CallListener,
) {
    if let Some(hooks) = Cpp.state().game_hooks.get().filter(|_| is_enabled) {
        // SAFETY: the name is the event's.
        boundary(|| (hooks.event_sent)(unsafe { name.get() }, user_data));
    }
    // SAFETY: the same.
    unsafe { ccrs_engine_dispatch_input(state, event, name, false, is_enabled, call) };
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatch_input(
    state: &DispatcherState,
    event: EventPtr,
    name: EventName,
    needs_camera: bool,
    is_enabled: bool,
    call: CallListener,
) {
    let route = if needs_camera { Route::Cameras } else { Route::Direct };
    // SAFETY: the name is read before any listener of the event is called.
    boundary(|| state.get().dispatch(unsafe { name.get() }, route, is_enabled, |&listener| call(listener, event)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatch_touches(
    state: &DispatcherState,
    sent: &SentTouches,
    is_enabled: bool,
) {
    // SAFETY: the names are the engine's constants.
    let names = sent.names.map(|name| unsafe { name.get() });
    boundary(|| state.get().dispatch_touches(names, &sent.copy(), is_enabled, sent));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_report_type() {
    report(Misuse::NoSuchType);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_dispatcher_report_event() {
    report(Misuse::NoEvent);
}
