//! Lets a list be edited while a class's own `visit` goes through it in C++, as a Label's and a ClippingNode's do.
//!
//! Such a `visit` calls `processParentFlags`, and is taken to be in its loop from then until Rust's call returns. It goes
//! through the children behind by an index, up to their first number, and through the others by iterators. So an edit
//! leaves the old array to the iterators, and a list is kept long enough for the index with blank nodes.

use std::cell::RefCell;

use super::VisitHost;
use crate::core::tree::Children;
use crate::model::Link;

struct EditedList<N: 'static> {
    children: Children<N>,
    /// The array that the list had before its first edit.
    old: &'static [Link<N>],
    min_length: usize,
    blanks: Vec<N>,
}

pub struct OwnLoops<N: 'static> {
    /// They are only compared, and may have been freed.
    nodes: RefCell<Vec<N>>,
    edited: RefCell<Vec<EditedList<N>>>,
}

impl<N: Copy + Eq> OwnLoops<N> {
    pub const fn new() -> Self {
        Self { nodes: RefCell::new(Vec::new()), edited: RefCell::new(Vec::new()) }
    }

    /// Drops what an exception has left.
    pub fn clear(&self) {
        self.nodes.borrow_mut().clear();
        self.edited.borrow_mut().clear();
    }

    /// Gives the argument for `end`.
    pub(super) fn begin(&self, node: N) -> usize {
        let mut nodes = self.nodes.borrow_mut();
        nodes.push(node);
        nodes.len() - 1
    }

    /// Ends a loop, and those that began after it.
    #[inline(never)]
    pub(super) fn end<H: VisitHost<Node = N>>(&self, host: H, first: usize) {
        let mut nodes = self.nodes.borrow_mut();
        nodes.truncate(first);
        self.edited.borrow_mut().retain(|list| {
            let goes_on = nodes.contains(&list.children.parent);
            if !goes_on {
                list.blanks.iter().for_each(|&blank| host.erase_blank(list.children, blank));
            }
            goes_on
        });
    }

    /// A child is about to join the list or to leave it.
    #[cold]
    pub fn before_edit<H: VisitHost<Node = N>>(&self, host: H, children: Children<N>) {
        let mut edited = self.edited.borrow_mut();
        if edited.iter().any(|list| list.children == children) {
            // The iterators may have been taken since.
            if host.is_full(children) {
                host.move_list(children);
            }
        } else if self.nodes.borrow().contains(&children.parent) {
            host.keep_for_frame(children.parent);
            let old = host.move_list(children);
            let is_behind = |child: &&Link<N>| child.get().is_some_and(|child| host.fields(child).z_order.get() < 0);
            let behind = old.iter().take_while(is_behind).count();
            let min_length = if behind == 0 { 0 } else { old.len().min(behind + 1) };
            edited.push(EditedList { children, old, min_length, blanks: Vec::new() });
        }
    }

    /// `taken` have just left the list, and are about to be released.
    #[cold]
    pub fn after_removal<H: VisitHost<Node = N>>(&self, host: H, children: Children<N>, taken: &[N]) {
        let mut edited = self.edited.borrow_mut();
        let Some(list) = edited.iter_mut().find(|list| list.children == children) else { return };
        let mut places = list.old.iter();
        for &child in taken {
            host.keep_for_frame(child);
            if let Some(place) = places.find(|place| place.get() == Some(child)) {
                place.set(Some(host.make_blank()));
            }
        }
        // A game that removes children until none is left must come to an end, so `resume` makes up for a blank.
        if taken.iter().any(|child| !list.blanks.contains(child)) {
            list.pad(host);
        }
    }

    /// A child's visit is about to return to foreign code.
    #[inline]
    pub(super) fn resume<H: VisitHost<Node = N>>(&self, host: H) {
        self.edited.borrow_mut().iter_mut().for_each(|list| list.pad(host));
    }
}

impl<N: Copy> EditedList<N> {
    #[cold]
    fn pad<H: VisitHost<Node = N>>(&mut self, host: H) {
        for _ in host.child_count(self.children)..self.min_length {
            let blank = host.make_blank();
            host.fields(blank).parent.set(Some(self.children.parent));
            host.append_blank(self.children, blank);
            self.blanks.push(blank);
        }
    }
}
