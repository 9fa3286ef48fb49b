//! A node whose visit is in progress.

use std::cell::Cell;
use std::iter::successors;

use crate::core::tree::ChildList;

/// A place in a list that foreign code may edit.
#[derive(Default)]
pub struct ListCursor {
    pub next: Cell<usize>,
    /// A child that joins the list meanwhile lies beyond it.
    pub end: Cell<usize>,
}

pub struct VisitLevel<'a, N> {
    pub(super) node: N,
    /// The visit that this one is a part of, with or without foreign code between them.
    pub(super) above: Option<&'a VisitLevel<'a, N>>,
    /// Whether the node's transform is on the Director's stack. Only foreign code reads it there.
    pub(super) is_pushed: Cell<bool>,
    /// The node that a foreign call is in progress on.
    pub(super) callee: Cell<Option<N>>,
    /// The first of the `OwnLoops` that have begun in that call.
    pub(super) first_loop: Cell<Option<usize>>,
    pub(super) cursors: [ListCursor; 2],
    /// By list. The engine holds iterators for the children in front, and an index for those behind.
    pub(super) is_in_front: [Cell<bool>; 2],
    /// A removal has moved a cursor where the engine would not have.
    pub(super) is_corrected: Cell<bool>,
}

impl<'a, N: Copy> VisitLevel<'a, N> {
    #[inline]
    pub(super) fn new(node: N, above: Option<&'a VisitLevel<'a, N>>) -> Self {
        let (is_pushed, is_corrected) = (Cell::new(false), Cell::new(false));
        Self {
            node,
            above,
            is_pushed,
            callee: Cell::new(None),
            first_loop: Cell::new(None),
            cursors: Default::default(),
            is_in_front: Default::default(),
            is_corrected,
        }
    }

    #[inline]
    pub(super) fn cursor(&self, list: ChildList) -> &ListCursor {
        &self.cursors[list as usize]
    }

    /// This level, and then those above it.
    pub(super) fn upwards(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |level| level.above)
    }
}
