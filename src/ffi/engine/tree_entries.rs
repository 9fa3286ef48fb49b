//! The bodies of the functions of Node and ProtectedNode that work on children.

use libc::c_void;

use crate::core::action::Host;
use crate::core::tree;
use crate::core::tree::{ChildList, Children, Search, SortKey, TreeHost};
use crate::engine::tree_host::{on_this_thread, with_list};
use crate::engine::{Cpp, MaybeNode, NodePtr};
use crate::model::{Lifecycle, Misuse};

#[inline]
fn boundary<T>(call: impl FnOnce() -> T) -> T {
    crate::ffi::boundary(|| on_this_thread(call))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn ccrs_engine_tree_report_no_child() {
    crate::ffi::boundary(|| Cpp.report_edit(Misuse::NoNode));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_add(
    parent: NodePtr,
    list: ChildList,
    child: MaybeNode,
    arguments: *const c_void,
) {
    boundary(|| {
        let Some(child) = child.filter(|_| tree::is_given(Cpp, child)) else { return };
        let edit = |edit| Cpp.edit_with(Children { parent, list }, child, edit, arguments);
        let insert = || tree::insertion(list, Cpp.profile().children_are_indexed, edit);
        tree::add(Cpp, parent, child, insert).unwrap_or_else(|misuse| Cpp.report_edit(misuse));
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_remove(
    parent: NodePtr,
    list: ChildList,
    child: MaybeNode,
    cleanup: bool,
) {
    boundary(|| child.map(|child| tree::remove(Cpp, Children { parent, list }, child, cleanup)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_remove_all(parent: NodePtr, list: ChildList, cleanup: bool) {
    boundary(|| tree::remove_all(Cpp, Children { parent, list }, cleanup));
}

// Each lifecycle call has its own entry, in which the steps of the others are compiled away.

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_enter(node: NodePtr, has_hooks: bool) {
    boundary(|| tree::pass_down::<_, { Lifecycle::Enter as usize }>(Cpp, node, has_hooks));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_enter_finished(node: NodePtr, has_hooks: bool) {
    boundary(|| tree::pass_down::<_, { Lifecycle::EnterFinished as usize }>(Cpp, node, has_hooks));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_exit_started(node: NodePtr, has_hooks: bool) {
    boundary(|| tree::pass_down::<_, { Lifecycle::ExitStarted as usize }>(Cpp, node, has_hooks));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_exit(node: NodePtr, has_hooks: bool) {
    boundary(|| tree::pass_down::<_, { Lifecycle::Exit as usize }>(Cpp, node, has_hooks));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_cleanup(node: NodePtr, has_hooks: bool) {
    boundary(|| tree::pass_down::<_, { Lifecycle::Cleanup as usize }>(Cpp, node, has_hooks));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_pass_protected(
    node: NodePtr,
    call: Lifecycle,
    as_node: extern "C-unwind" fn(NodePtr, Lifecycle),
) {
    boundary(|| tree::pass_to_protected(Cpp, node, call, || as_node(node, call)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_tree_sort(keys: *mut SortKey<i64, NodePtr>, count: usize) -> bool {
    // SAFETY: these are the elements of a vector that is not empty.
    tree::sort(unsafe { std::slice::from_raw_parts_mut(keys, count) })
}

/// The engine's side of one call of a search. `context` is for its functions.
#[repr(C)]
pub struct SearchCalls {
    pub context: *mut c_void,
    pub matches: extern "C-unwind" fn(*mut c_void, NodePtr, *const u8, usize) -> bool,
    pub is_named: extern "C" fn(NodePtr, *const u8, usize) -> bool,
    pub call_back: extern "C-unwind" fn(*mut c_void, NodePtr) -> bool,
    pub descend: extern "C-unwind" fn(*mut c_void, NodePtr, *const u8, usize, whole_tree: bool) -> bool,
}

impl Search<NodePtr> for &SearchCalls {
    fn open(self, children: &mut Children<NodePtr>) -> (usize, MaybeNode) {
        let (address, length, first) =
            with_list(*children, |list| (list.as_ptr(), list.len(), list.first().copied().flatten()));
        let own = first.and_then(|first| Cpp.parent(first)).map(Children::of);
        if let Some(own) = own.filter(|&own| with_list(own, |list| list.as_ptr() == address)) {
            *children = own;
        }
        (length, first)
    }

    fn child_at(self, children: Children<NodePtr>, place: usize) -> MaybeNode {
        with_list(children, |list| list.get(place).copied().flatten())
    }

    fn matches(self, node: NodePtr, pattern: &[u8]) -> bool {
        (self.matches)(self.context, node, pattern.as_ptr(), pattern.len())
    }

    fn is_named(self, node: NodePtr, name: &[u8]) -> bool {
        (self.is_named)(node, name.as_ptr(), name.len())
    }

    fn call_back(self, node: NodePtr) -> bool {
        (self.call_back)(self.context, node)
    }

    fn in_children(self, node: NodePtr, path: &[u8]) -> bool {
        (self.descend)(self.context, node, path.as_ptr(), path.len(), false)
    }

    fn in_tree(self, node: NodePtr, path: &[u8]) -> bool {
        (self.descend)(self.context, node, path.as_ptr(), path.len(), true)
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_tree_search(
    parent: NodePtr,
    list: ChildList,
    whole_tree: bool,
    path: *const u8,
    length: usize,
    search: &SearchCalls,
) -> bool {
    // SAFETY: the adapter passes the whole of a `std::string`, which outlasts the call.
    let path = unsafe { std::slice::from_raw_parts(path, length) };
    boundary(|| {
        if whole_tree {
            tree::search_tree(Cpp, parent, path, search)
        } else {
            tree::search_children(Cpp, Children { parent, list }, path, search)
        }
    })
}
