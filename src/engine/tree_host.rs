//! The game's tree of nodes.

use std::cell::Cell;
use std::mem::ManuallyDrop;

use libc::c_void;

use super::layout::at;
use super::plain_calls::{self, PlainCalls};
use super::{Cpp, MaybeNode, NodePtr, threads, visit_host};
use crate::core::action::Host;
use crate::core::tree::{ChildList, Children, NodeHook, TreeCalls, TreeEdit, TreeHost};
use crate::model::{Corrections, Flag, Lifecycle, Link, Misuse, SHORTCUTS};

/// None for a step that this engine does not have.
pub type EditCall = Option<extern "C-unwind" fn(parent: NodePtr, ChildList, child: NodePtr, arguments: *const c_void)>;
pub type HookCall = Option<extern "C-unwind" fn(NodePtr, Lifecycle)>;

/// Each function is the host function of the same name.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct NodeTreeCalls {
    /// Gives the first child's address, and writes their number.
    pub children: extern "C-unwind" fn(NodePtr, ChildList, &mut usize) -> *const MaybeNode,
    pub has_protected_children: extern "C-unwind" fn(NodePtr) -> bool,
    pub take_children: extern "C-unwind" fn(NodePtr, ChildList, first: usize, count: usize),
    /// One for each `Lifecycle`, each `TreeEdit` and each `NodeHook`.
    pub call: [extern "C-unwind" fn(NodePtr); 5],
    pub edit: [EditCall; 13],
    pub hook: [HookCall; 8],
    pub plain: PlainCalls,
    /// The number of running nodes. Null if this engine keeps none.
    pub running_count: *mut i32,
    pub javascript_takes: extern "C-unwind" fn(NodePtr, Lifecycle, bool) -> bool,
    /// The offsets of a node's fields.
    pub parent: u32,
    pub entered: u32,
    pub arrived: u32,
    pub cascades_color: u32,
    pub cascades_opacity: u32,
    /// That of the two pointers between which its children lie. Zero if this C++ library's vector has no such pair.
    pub child_bounds: u32,
}

const _: () = assert!(TreeEdit::IndexOtherKey as usize + 1 == 13 && NodeHook::DropListeners as usize + 1 == 8);

thread_local! {
    /// Games build and search trees on other threads too. It has no destructor, since nodes are freed as a thread ends.
    static CALLS: ManuallyDrop<TreeCalls<NodePtr>> = const { ManuallyDrop::new(TreeCalls::new()) };
}

/// Runs a call on the tree. Only the Director's thread keeps the memory for the next.
#[inline]
pub fn on_this_thread<T>(call: impl FnOnce() -> T) -> T {
    let result = call();
    if !threads::has_driven() {
        Cpp.tree_calls().free_if_idle();
    }
    result
}

#[inline]
pub(super) fn table() -> &'static NodeTreeCalls {
    // SAFETY: only an adapter that has set the table makes calls on the tree.
    unsafe { Cpp.attached_calls().tree.assume_init_ref() }
}

/// `read` must run no game code.
#[inline(always)]
pub fn with_list<T>(children: Children<NodePtr>, read: impl FnOnce(&[MaybeNode]) -> T) -> T {
    let (first, count) = if children.list == ChildList::Own && table().child_bounds != 0 {
        // SAFETY: the node is alive, and the adapter has found the two pointers at this offset.
        let &[first, end] = unsafe { at::<[*const MaybeNode; 2]>(children.parent.0, table().child_bounds) };
        (first, (end.addr() - first.addr()) / size_of::<MaybeNode>())
    } else {
        ask_for_list(children)
    };
    // SAFETY: these are the elements of a vector, which nothing changes meanwhile.
    read(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(first, count) } })
}

#[inline(never)]
fn ask_for_list(children: Children<NodePtr>) -> (*const MaybeNode, usize) {
    let mut count = 0;
    ((table().children)(children.parent, children.list, &mut count), count)
}

/// Looks at several places at once, which compilers turn into vector instructions.
#[inline(never)]
fn search(list: &[MaybeNode], child: MaybeNode, likely: usize) -> Option<usize> {
    const STRIDE: usize = 16;
    // The child before it may have removed itself.
    if list.get(likely.wrapping_sub(1)) == Some(&child) {
        return Some(likely - 1);
    }
    let lacks = |places: &&[MaybeNode]| !places.iter().fold(false, |found, &other| found | (other == child));
    let first = STRIDE * list.chunks_exact(STRIDE).take_while(lacks).count();
    Some(first + list[first..].iter().position(|&other| other == child)?)
}

impl TreeHost for Cpp {
    #[inline]
    fn tree_calls(&self) -> &TreeCalls<NodePtr> {
        // SAFETY: it lasts as long as the thread, which a reference to cells cannot leave.
        unsafe { &*CALLS.with(|calls| &raw const **calls) }
    }

    #[inline]
    fn corrects_lifecycle(self) -> bool {
        self.corrects(Corrections::LIFECYCLE)
    }

    fn note_corrected(self, node: NodePtr, engine_would_have: &str) {
        self.note_applied(Corrections::LIFECYCLE, Some(node), engine_would_have);
    }

    fn report_edit(self, misuse: Misuse) {
        self.report("a node's child", misuse);
    }

    #[inline]
    fn parent(self, node: NodePtr) -> MaybeNode {
        // SAFETY: the node is alive, and the offset is that of a `Node*`.
        unsafe { at::<Link<NodePtr>>(node.0, table().parent) }.get()
    }

    #[inline]
    fn has_children(self, node: NodePtr) -> bool {
        with_list(Children::of(node), |list| !list.is_empty())
    }

    #[inline(never)]
    fn copy_children(self, children: Children<NodePtr>, into: &mut Vec<NodePtr>) {
        with_list(children, |list| {
            // Not stopping at the first null lets the test use vector instructions.
            if list.iter().fold(false, |has_null, child| has_null | child.is_none()) {
                into.extend(list.iter().flatten());
            } else {
                // SAFETY: an Option of a pointer that is Some has the layout of that pointer.
                into.extend_from_slice(unsafe { std::slice::from_raw_parts(list.as_ptr().cast(), list.len()) });
            }
        });
    }

    #[inline]
    fn has_exactly(self, children: Children<NodePtr>, nodes: &[NodePtr]) -> bool {
        with_list(children, |list| {
            list.len() == nodes.len() && list.iter().zip(nodes).all(|(&it, &node)| it == Some(node))
        })
    }

    #[inline]
    fn place_of(self, children: Children<NodePtr>, child: NodePtr, likely: usize) -> Option<usize> {
        with_list(children, |list| {
            if list.get(likely) == Some(&Some(child)) { Some(likely) } else { search(list, Some(child), likely) }
        })
    }

    #[inline]
    fn is_at(self, children: Children<NodePtr>, child: NodePtr, place: usize) -> bool {
        with_list(children, |list| list.get(place) == Some(&Some(child)))
    }

    fn has_protected_children(self, node: NodePtr) -> bool {
        (table().has_protected_children)(node)
    }

    #[inline]
    fn take_children(self, children: Children<NodePtr>, first: usize, taken: &[NodePtr]) {
        visit_host::before_edit(children);
        (table().take_children)(children.parent, children.list, first, taken.len());
        visit_host::note_removals(children, first, taken);
    }

    #[inline]
    fn has_entered(self, node: NodePtr) -> bool {
        // SAFETY: the node is alive, and the offset is that of a `bool`.
        unsafe { at::<Flag>(node.0, table().entered) }.get()
    }

    #[inline]
    fn set_entered(self, node: NodePtr, entered: bool) {
        // SAFETY: the node is alive, and the offset is that of a `bool`.
        unsafe { at::<Flag>(node.0, table().entered) }.set(entered);
    }

    #[inline]
    fn has_arrived(self, node: NodePtr) -> bool {
        // SAFETY: the node is alive, and the offset is that of a `bool`.
        unsafe { at::<Flag>(node.0, table().arrived) }.get()
    }

    #[inline]
    fn set_arrived(self, node: NodePtr, arrived: bool) {
        // SAFETY: the node is alive, and the offset is that of a `bool`.
        unsafe { at::<Flag>(node.0, table().arrived) }.set(arrived);
    }

    #[inline]
    fn call(self, node: NodePtr, call: Lifecycle) {
        table().call[call as usize](node);
    }

    #[inline]
    fn edit(self, children: Children<NodePtr>, child: NodePtr, edit: TreeEdit) {
        // SAFETY: the node is alive, and each offset is that of a `bool`.
        let cascades = |offset| unsafe { at::<Flag>(children.parent.0, offset) }.get();
        match edit {
            TreeEdit::CascadeColor if !cascades(table().cascades_color) => {}
            TreeEdit::CascadeOpacity if !cascades(table().cascades_opacity) => {}
            _ => self.edit_with(children, child, edit, std::ptr::null()),
        }
    }

    #[inline]
    fn count_running(self, change: i32) {
        // SAFETY: it is the address of a static `int`, or null.
        if let Some(count) = unsafe { table().running_count.cast::<Cell<i32>>().as_ref() } {
            count.set(count.get().wrapping_add(change));
        }
    }

    #[inline(always)]
    fn hook(self, node: NodePtr, call: Lifecycle, hook: NodeHook) {
        if matches!(hook, NodeHook::StopActions | NodeHook::Unschedule | NodeHook::DropListeners)
            && !threads::has_driven()
        {
            return threads::put_off_cleanup(node);
        }
        let is_done = match hook {
            NodeHook::Pause | NodeHook::Resume => SHORTCUTS && plain_calls::set_paused(node, call == Lifecycle::Exit),
            _ => false,
        };
        if let Some(hook) = table().hook[hook as usize].filter(|_| !is_done) {
            hook(node, call);
        }
    }

    fn javascript_takes(self, node: NodePtr, call: Lifecycle, as_subclass: bool) -> bool {
        (table().javascript_takes)(node, call, as_subclass)
    }

    #[inline]
    fn may_tell_rust(self) -> bool {
        self.state().game_hooks.get().is_some()
    }

    #[inline]
    fn tell_rust(self, node: NodePtr, call: Lifecycle) {
        if let Some(hooks) = self.state().game_hooks.get() {
            (hooks.lifecycle)(node, call);
        }
    }
}

impl Cpp {
    /// `arguments` are those of the game's call, which only the adapter reads.
    #[inline]
    pub fn edit_with(self, children: Children<NodePtr>, child: NodePtr, edit: TreeEdit, arguments: *const c_void) {
        if matches!(edit, TreeEdit::Insert) {
            visit_host::before_edit(children);
        }
        if let Some(edit) = table().edit[edit as usize] {
            edit(children.parent, children.list, child, arguments);
        }
    }
}
