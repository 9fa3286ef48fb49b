//! The bodies of ActionManager's functions. The adapter keeps the manager alive during each.

use libc::c_void;

use crate::core::action::Host;
use crate::engine::{Cpp, ManagerPtr, ManagerState, MaybeAction, MaybeNode, NodePtr, plain_nodes, threads};
use crate::ffi::boundary;
use crate::model::{Nodes, SHORTCUTS};

/// Runs `call` unless the node is null, for which the engine's functions do nothing.
#[inline]
fn on<T: Default>(node: MaybeNode, call: impl FnOnce(NodePtr) -> T) -> T {
    boundary(|| node.map(call).unwrap_or_default())
}

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_engine_manager_new(owner: ManagerPtr) -> *const ManagerState {
    threads::mark_driving();
    Cpp.add_manager(owner)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_free(state: *const ManagerState) {
    Cpp.remove_manager(state);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_add(
    state: &ManagerState,
    action: MaybeAction,
    node: MaybeNode,
    paused: bool,
) {
    boundary(threads::drive);
    // A quiet step will ask this again.
    boundary(|| node.filter(|_| SHORTCUTS).map(plain_nodes::plain_class));
    boundary(|| state.manager.add(Cpp, action, node, paused));
}

/// False if nothing was done, and the update is still to come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_pass_idle(state: &ManagerState) -> bool {
    state.pass_idle()
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_update(state: &ManagerState, dt: f32) {
    boundary(threads::drive);
    boundary(|| state.manager.update(Cpp, dt, &|action| (Cpp.calls().action.manager_remove)(state.owner, action)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove_all(state: &ManagerState) {
    boundary(|| {
        state.manager.remove_all(|node| match Cpp.profile().remove_all_calls_no_override {
            true => state.manager.remove_all_from(Cpp, node),
            false => (Cpp.calls().action.manager_remove_all_from)(state.owner, node),
        });
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove_all_from(state: &ManagerState, node: MaybeNode) {
    on(node, |node| {
        if Cpp.node_refs(node) == 0 {
            Cpp.state().freed_nodes.note_freed(node, state.manager.place_count());
        }
        if let Some(hooks) = Cpp.state().game_hooks.get() {
            (hooks.actions_stopped)(node);
        }
        state.manager.remove_all_from(Cpp, node);
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove(state: &ManagerState, action: MaybeAction) {
    boundary(|| action.map(|action| state.manager.remove(Cpp, action)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove_by_tag(
    state: &ManagerState,
    node: MaybeNode,
    tag: i32,
    all: bool,
) {
    on(node, |node| state.manager.remove_by_tag(Cpp, node, tag, all));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_remove_by_flags(state: &ManagerState, node: MaybeNode, flags: u32) {
    on(node, |node| state.manager.remove_by_flags(Cpp, node, flags));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_find_by_tag(
    state: &ManagerState,
    node: MaybeNode,
    tag: i32,
) -> MaybeAction {
    on(node, |node| state.manager.find_by_tag(Cpp, node, tag))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_count_by_tag(state: &ManagerState, node: MaybeNode, tag: i32) -> usize {
    on(node, |node| state.manager.count_by_tag(Cpp, node, tag))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_count_on(state: &ManagerState, node: MaybeNode) -> usize {
    on(node, |node| state.manager.count_on(node))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_count(state: &ManagerState) -> usize {
    state.manager.count()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_manager_set_paused(state: &ManagerState, node: MaybeNode, paused: bool) {
    on(node, |node| state.set_paused(node, paused));
}

/// Hands each node that was not paused before to `collect`.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_manager_pause_all(
    state: &ManagerState,
    collect: extern "C-unwind" fn(list: *mut c_void, node: NodePtr),
    list: *mut c_void,
) {
    boundary(|| state.manager.pause_all(Cpp).into_iter().for_each(|node| collect(list, node)));
}
