//! The order in which a node and its children are drawn.

use crate::core::tree::ChildList;

/// A node's sorted lists of children, each with a cursor.
pub trait Siblings {
    type Node;

    /// Going through a list begins, or goes on after a break.
    fn open(&mut self, _list: ChildList) {}
    /// The next child, if its z-order is wanted.
    fn take(&mut self, list: ChildList, is_wanted: impl Fn(i32) -> bool) -> Option<Self::Node>;
    /// The next child, whatever its z-order.
    #[inline]
    fn take_any(&mut self, list: ChildList) -> Option<Self::Node> {
        self.take(list, |_| true)
    }
}

pub enum DrawTurn<N> {
    Child(N),
    /// The node draws itself.
    Own,
}

/// How far the visit of a node has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawPhase {
    Behind,
    ProtectedBehind,
    Drawing,
    ProtectedInFront,
    InFront,
}

impl DrawPhase {
    #[inline(always)]
    pub fn next<S: Siblings>(&mut self, children: &mut S) -> Option<DrawTurn<S::Node>> {
        if *self != Self::InFront {
            if *self == Self::Behind {
                if let Some(child) = children.take(ChildList::Own, i32::is_negative) {
                    return Some(DrawTurn::Child(child));
                }
                *self = Self::ProtectedBehind;
                children.open(ChildList::Protected);
            }
            if *self == Self::ProtectedBehind {
                if let Some(child) = children.take(ChildList::Protected, i32::is_negative) {
                    return Some(DrawTurn::Child(child));
                }
                *self = Self::Drawing;
                return Some(DrawTurn::Own);
            }
            if *self == Self::Drawing {
                *self = Self::ProtectedInFront;
                children.open(ChildList::Protected);
            }
            if let Some(child) = children.take_any(ChildList::Protected) {
                return Some(DrawTurn::Child(child));
            }
            *self = Self::InFront;
            children.open(ChildList::Own);
        }
        children.take_any(ChildList::Own).map(DrawTurn::Child)
    }
}
