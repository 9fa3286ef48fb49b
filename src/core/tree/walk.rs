//! Going through a list of children while callbacks edit it.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Children, TreeHost};
use crate::model::{MAX_NESTING, shrink_if_sparse};

/// Walking more children than this costs far more than allocating their copy, which is then not kept.
const LONG_LIST: usize = 2048;

/// Gives the children that the list had when the walk began, less those that have left it. The latest walk is
/// dropped first.
pub struct Walk<H: TreeHost> {
    pub host: H,
    pub children: Children<H::Node>,
    /// Its part of `TreeCalls::walked`.
    own: Range<usize>,
    next: usize,
    /// Where in the list the next child should be.
    place: usize,
    /// The engine goes by place, so sorting the list in mid-walk has it repeat some children and miss others.
    follows_sorting: bool,
    extensions: u32,
}

impl<H: TreeHost> Walk<H> {
    #[inline(always)]
    pub fn new(host: H, children: Children<H::Node>) -> Self {
        let mut walked = host.tree_calls().walked.borrow_mut();
        let first = walked.len();
        host.copy_children(children, &mut walked);
        Self { host, children, own: first..walked.len(), next: first, place: 0, follows_sorting: true, extensions: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.own.is_empty()
    }

    /// All that it has found, as the list was then. `read` must run no game code.
    pub fn with_found<T>(&self, read: impl FnOnce(&[H::Node]) -> T) -> T {
        read(&self.host.tree_calls().walked.borrow()[self.own.clone()])
    }

    /// The same one by one, between which game code may run.
    pub fn found(&self) -> impl Iterator<Item = H::Node> {
        self.own.clone().map(|at| self.host.tree_calls().walked.borrow()[at])
    }

    /// The child that it has found at a place of `parent`'s own list, if that child is still there.
    #[inline(always)]
    pub fn in_place(&self, parent: H::Node, place: usize) -> Option<H::Node> {
        let at = self.own.start + place;
        let child = self.host.tree_calls().walked.borrow().get(at).copied().filter(|_| at < self.own.end)?;
        self.host.is_at(Children::of(parent), child, place).then_some(child)
    }

    /// Goes on as if it had given so many children, each in its place.
    pub fn pass_over(&mut self, count: usize) {
        self.next += count;
        self.place += count;
    }

    /// Adds the children that have joined the list and that `is_wanted` picks, for `lifecycle`. False if there are none.
    #[inline(always)]
    pub fn extend(&mut self, is_wanted: impl Fn(H::Node) -> bool, engine_would_have: &str) -> bool {
        let is_unchanged = self.with_found(|found| self.host.has_exactly(self.children, found));
        !is_unchanged && self.add_wanted(&is_wanted, engine_would_have)
    }

    #[inline(never)]
    fn add_wanted(&mut self, is_wanted: &dyn Fn(H::Node) -> bool, engine_would_have: &str) -> bool {
        let (mut walked, end) = (self.host.tree_calls().walked.borrow_mut(), self.own.end);
        // Each new child may add another.
        if self.extensions < MAX_NESTING {
            self.host.copy_children(self.children, &mut walked);
        }
        for at in end..walked.len() {
            let is_in_place = walked[self.own.start..end].get(at - end) == Some(&walked[at]);
            if !is_in_place && is_wanted(walked[at]) && !walked[self.own.start..end].contains(&walked[at]) {
                walked[self.own.end] = walked[at];
                self.own.end += 1;
            }
        }
        walked.truncate(self.own.end);
        self.extensions += 1;
        let first = walked.get(end).copied();
        drop(walked);
        if let Some(child) = first {
            self.host.note_corrected(child, engine_would_have);
        }
        first.is_some()
    }

    /// Takes on the list's new order, unless a child has left it, after which the engine's walk is undefined.
    #[cold]
    fn follow_sorting(&mut self) {
        let (mut walked, mut listed) = (self.host.tree_calls().walked.borrow_mut(), Vec::new());
        self.host.copy_children(self.children, &mut listed);
        let (own, remaining) = (&mut walked[self.own.clone()], listed.iter().collect::<FxHashSet<_>>());
        self.follows_sorting = own.len() <= listed.len() && own.iter().all(|child| remaining.contains(child));
        if self.follows_sorting && self.host.corrects_lifecycle() {
            self.follows_sorting = false;
            drop(walked);
            self.host.note_corrected(self.children.parent, "repeated or missed children that were sorted in mid-walk");
        } else if self.follows_sorting {
            own.copy_from_slice(&listed[..own.len()]);
        }
    }
}

impl<H: TreeHost> Iterator for Walk<H> {
    type Item = H::Node;

    #[inline(always)]
    fn next(&mut self) -> Option<H::Node> {
        while self.next < self.own.end {
            let child = self.host.tree_calls().walked.borrow()[self.next];
            let place = self.host.place_of(self.children, child, self.place);
            if self.follows_sorting && place != Some(self.place) {
                self.follow_sorting();
                continue;
            }
            self.next += 1;
            if let Some(place) = place {
                self.place = place + 1;
                return Some(child);
            }
        }
        None
    }
}

impl<H: TreeHost> Drop for Walk<H> {
    #[inline(always)]
    fn drop(&mut self) {
        #[cold]
        fn shrink<N>(walked: &mut Vec<N>) {
            shrink_if_sparse!(*walked);
        }
        let mut walked = self.host.tree_calls().walked.borrow_mut();
        walked.truncate(self.own.start);
        if self.own.len() > LONG_LIST {
            shrink(&mut walked);
        }
    }
}
