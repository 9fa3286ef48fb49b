//! The bodies of ActionManager's functions. The adapter keeps the manager alive during each.

use libc::c_void;

use super::{Cpp, ManagerPtr, MaybeAction, MaybeNode, NodePtr};
use crate::ffi::boundary;
use crate::manager::Manager;

/// What the engine's ActionManager keeps in place of its hash table.
pub struct ManagerState(pub(crate) Manager<Cpp>);

/// Runs `call` unless the node is null, for which the engine's functions do nothing.
#[inline(always)]
fn on<T: Default>(node: MaybeNode, call: impl FnOnce(NodePtr) -> T) -> T {
    boundary(|| node.map(call).unwrap_or_default())
}

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_engine_manager_new() -> *mut ManagerState {
    Box::into_raw(Box::new(ManagerState(Manager::new())))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_free(state: *mut ManagerState) {
    // SAFETY: it came from `ccrs_engine_manager_new`, and its owner is being destroyed.
    drop(unsafe { Box::from_raw(state) });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_add(
    state: &ManagerState,
    action: MaybeAction,
    node: MaybeNode,
    paused: bool,
) {
    boundary(|| state.0.add(Cpp, action, node, paused));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_update(state: &ManagerState, owner: ManagerPtr, dt: f32) {
    boundary(|| state.0.update(Cpp, dt, &|action| (Cpp.calls().action.manager_remove)(owner, action)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove_all(state: &ManagerState, owner: ManagerPtr) {
    boundary(|| state.0.remove_all(|node| (Cpp.calls().action.manager_remove_all_from)(owner, node)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove_all_from(state: &ManagerState, node: MaybeNode) {
    on(node, |node| state.0.remove_all_from(Cpp, node));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove(state: &ManagerState, action: MaybeAction) {
    boundary(|| action.map(|action| state.0.remove(Cpp, action)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove_by_tag(
    state: &ManagerState,
    node: MaybeNode,
    tag: i32,
    all: bool,
) {
    on(node, |node| state.0.remove_by_tag(Cpp, node, tag, all));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove_by_flags(state: &ManagerState, node: MaybeNode, flags: u32) {
    on(node, |node| state.0.remove_by_flags(Cpp, node, flags));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_find_by_tag(
    state: &ManagerState,
    node: MaybeNode,
    tag: i32,
) -> MaybeAction {
    on(node, |node| state.0.find_by_tag(Cpp, node, tag))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_count_by_tag(state: &ManagerState, node: MaybeNode, tag: i32) -> usize {
    on(node, |node| state.0.count_by_tag(Cpp, node, tag))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_count_on(state: &ManagerState, node: MaybeNode) -> usize {
    on(node, |node| state.0.count_on(node))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_count(state: &ManagerState) -> usize {
    state.0.count()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_set_paused(state: &ManagerState, node: MaybeNode, paused: bool) {
    on(node, |node| state.0.set_paused(node, paused));
}

/// Hands each node that was not paused before to `collect`.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_pause_all(
    state: &ManagerState,
    collect: extern "C-unwind" fn(list: *mut c_void, node: NodePtr),
    list: *mut c_void,
) {
    boundary(|| state.0.pause_all().into_iter().for_each(|node| collect(list, node)));
}
