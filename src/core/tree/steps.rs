//! The single steps of Node's functions, which the tree puts in order. A host skips those that its nodes do not have.

use super::ChildList;

/// A step on a parent and its child.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum TreeEdit {
    SetParent,
    ClearParent,
    /// Gives the child the next order of arrival.
    MarkArrival,
    PassGlobalZOrder,
    PassCameraMask,
    CascadeColor,
    CascadeOpacity,
    ReleaseScriptObject,
    /// Has the parent remove the child from whichever of its lists, with no cleanup.
    Remove,
    /// Takes the child's tag and name out of its parent's index, whichever child they lead to.
    ForgetKeys,
    // These take the arguments of the game's call.
    Insert,
    SetTagOrName,
    IndexOtherKey,
}

/// A step of a lifecycle call on one node.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum NodeHook {
    Callback,
    Components,
    Lua,
    Pause,
    Resume,
    StopActions,
    Unschedule,
    DropListeners,
}

/// The steps that put a child in a list. An index of tags and names needs the parent first.
#[inline(always)]
pub fn insertion(list: ChildList, is_indexed: bool, edit: impl Fn(TreeEdit)) {
    use TreeEdit::*;
    match list {
        ChildList::Protected => {
            [Insert, SetTagOrName, PassGlobalZOrder, SetParent, MarkArrival].into_iter().for_each(edit)
        }
        _ if is_indexed => {
            [Insert, SetParent, PassCameraMask, SetTagOrName, IndexOtherKey, MarkArrival].into_iter().for_each(edit)
        }
        _ => [Insert, SetTagOrName, SetParent, MarkArrival].into_iter().for_each(edit),
    }
}
