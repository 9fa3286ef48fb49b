//! `enumerateChildren`: a path of patterns, each for the names of one generation. True is the callback's "stop".

use std::ops::Range;

use super::busy::{Busy, Reason};
use super::fast::is_plain_name;
use super::{ChildList, Children, TreeHost};
use crate::model::SHORTCUTS;

/// One search, as the engine's calls make it. Each of those that go down takes its own copy of the callback.
pub trait Search<N>: Copy {
    /// Gives a list's length and first child. A list that is a node's own, such as that of a ScrollView's container, is
    /// then named as that, so that no override of `getChildren` is called again. It may run game code.
    fn open(self, children: &mut Children<N>) -> (usize, Option<N>);
    fn child_at(self, children: Children<N>, place: usize) -> Option<N>;
    fn matches(self, node: N, pattern: &[u8]) -> bool;
    fn is_named(self, node: N, name: &[u8]) -> bool;
    fn call_back(self, node: N) -> bool;
    /// Reaches `search_children`.
    fn in_children(self, node: N, path: &[u8]) -> bool;
    /// Reaches `search_tree`.
    fn in_tree(self, node: N, path: &[u8]) -> bool;
}

/// The places that a search has yet to reach in one list. It reads the list itself, since it may stop at the first child.
pub struct Cursor<N> {
    /// The node whose own list it is. A ScrollView shows that of its container.
    owner: Option<N>,
    next: usize,
    end: usize,
}

#[inline]
pub(super) fn note_removal<H: TreeHost>(host: H, children: Children<H::Node>, places: Range<usize>) {
    for cursor in host.tree_calls().searches.borrow_mut().iter_mut() {
        if children.list == ChildList::Own && cursor.owner == Some(children.parent) {
            cursor.next -= cursor.next.clamp(places.start, places.end) - places.start;
            cursor.end -= cursor.end.clamp(places.start, places.end) - places.start;
        }
    }
}

/// Whether `stops` is true of a child that the list has now, and still has in its turn.
fn any_child<H: TreeHost>(
    host: H,
    mut children: Children<H::Node>,
    search: impl Search<H::Node>,
    mut stops: impl FnMut(H::Node) -> bool,
) -> bool {
    struct Searching<H: TreeHost>(H);

    impl<H: TreeHost> Drop for Searching<H> {
        fn drop(&mut self) {
            self.0.tree_calls().searches.borrow_mut().pop();
        }
    }

    let (end, mut next) = search.open(&mut children);
    let _busy = Busy::new(host, children.parent, Reason::Needed);
    let searches = &host.tree_calls().searches;
    let own = searches.borrow().len();
    searches.borrow_mut().push(Cursor { owner: next.and_then(|first| host.parent(first)), next: 0, end });
    let _searching = Searching(host);
    while let Some(child) = next {
        searches.borrow_mut()[own].next += 1;
        if stops(child) {
            return true;
        }
        let Cursor { next: place, end, .. } = searches.borrow()[own];
        next = if place < end { search.child_at(children, place) } else { None };
    }
    false
}

pub fn search_children<H: TreeHost>(
    host: H,
    children: Children<H::Node>,
    path: &[u8],
    search: impl Search<H::Node>,
) -> bool {
    let mut parts = path.splitn(2, |&byte| byte == b'/');
    let (pattern, rest) = (parts.next().unwrap_or_default(), parts.next());
    let is_name = SHORTCUTS && is_plain_name(pattern);
    let matches = |child| if is_name { search.is_named(child, pattern) } else { search.matches(child, pattern) };
    let _busy = Busy::new(host, children.parent, Reason::Needed);
    any_child(host, children, search, |child| match rest {
        _ if !matches(child) => false,
        Some(rest) => search.in_children(child, rest),
        None => search.call_back(child),
    })
}

/// Searches the children of a node, and of each node below it.
pub fn search_tree<H: TreeHost>(host: H, node: H::Node, path: &[u8], search: impl Search<H::Node>) -> bool {
    let (_busy, children) = (Busy::new(host, node, Reason::Needed), Children { parent: node, list: ChildList::Public });
    search.in_children(node, path) || any_child(host, children, search, |child| search.in_tree(child, path))
}
