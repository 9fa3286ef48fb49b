//! What the tree needs from its host.

use super::{NodeHook, QuietCalls, TreeCalls, TreeEdit};
use crate::model::{Lifecycle, Misuse};

#[repr(u8)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ChildList {
    Own,
    /// A ProtectedNode's second list.
    Protected,
    /// What the virtual `getChildren` gives, which for a ScrollView is its container's. Only a search reads it.
    Public,
}

/// One list of one node. It holds a reference to each child.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Children<N> {
    pub parent: N,
    pub list: ChildList,
}

impl<N> Children<N> {
    pub fn of(parent: N) -> Self {
        Self { parent, list: ChildList::Own }
    }
}

pub trait TreeHost: QuietCalls {
    fn tree_calls(&self) -> &TreeCalls<Self::Node>;
    /// Whether the correction `LIFECYCLE` is on.
    fn corrects_lifecycle(self) -> bool;
    /// Notes that it has changed the calls on a node. The log may run game code.
    fn note_corrected(self, node: Self::Node, engine_would_have: &str);
    fn report_edit(self, misuse: Misuse);

    // These run no game code.
    fn parent(self, node: Self::Node) -> Option<Self::Node>;
    fn has_children(self, node: Self::Node) -> bool;
    fn has_protected_children(self, _node: Self::Node) -> bool {
        false
    }
    fn copy_children(self, children: Children<Self::Node>, into: &mut Vec<Self::Node>);
    /// Whether a list has these children and no others, in this order.
    fn has_exactly(self, children: Children<Self::Node>, nodes: &[Self::Node]) -> bool;
    /// Where a child is, which may be dead by now. A list that has no places gives `likely`.
    fn place_of(self, children: Children<Self::Node>, child: Self::Node, likely: usize) -> Option<usize>;
    #[inline]
    fn is_at(self, children: Children<Self::Node>, child: Self::Node, place: usize) -> bool {
        self.place_of(children, child, place) == Some(place)
    }
    /// Takes out `taken`, which are the children from the place `first` on. The list's references pass to the caller.
    fn take_children(self, children: Children<Self::Node>, first: usize, taken: &[Self::Node]);
    fn has_entered(self, node: Self::Node) -> bool;
    fn set_entered(self, node: Self::Node, entered: bool);
    /// Whether it has been told that its transition is over.
    fn has_arrived(self, node: Self::Node) -> bool;
    fn set_arrived(self, node: Self::Node, arrived: bool);
    fn count_running(self, _change: i32) {}

    /// The virtual call.
    fn call(self, node: Self::Node, call: Lifecycle);
    fn edit(self, _children: Children<Self::Node>, _child: Self::Node, _edit: TreeEdit) {}
    fn hook(self, node: Self::Node, call: Lifecycle, hook: NodeHook);
    /// Offers a call to JavaScript, as Node does or as a subclass does. True if it has taken the call over.
    fn javascript_takes(self, _node: Self::Node, _call: Lifecycle, _as_subclass: bool) -> bool {
        false
    }
    /// False if no node has Rust code.
    fn may_tell_rust(self) -> bool {
        true
    }
    /// Gives a call to the node's Rust code.
    fn tell_rust(self, node: Self::Node, call: Lifecycle);
}
