//! `enumerateChildren`: a path of patterns, each for the names of one generation. True is the callback's "stop".

use super::busy::Busy;
use super::walk::Walk;
use super::{ChildList, Children, TreeHost};

/// One search, as the engine's calls make it. Each of those that go down takes its own copy of the callback.
pub trait Search<N>: Copy {
    fn matches(self, node: N, pattern: &[u8]) -> bool;
    fn call_back(self, node: N) -> bool;
    /// Reaches `search_children`.
    fn in_children(self, node: N, path: &[u8]) -> bool;
    /// Reaches `search_tree`.
    fn in_tree(self, node: N, path: &[u8]) -> bool;
}

pub fn search_children<H: TreeHost>(
    host: H,
    children: Children<H::Node>,
    path: &[u8],
    search: impl Search<H::Node>,
) -> bool {
    let mut parts = path.splitn(2, |&byte| byte == b'/');
    let (pattern, rest) = (parts.next().unwrap_or_default(), parts.next());
    let _busy = Busy::new(host, children.parent, None);
    Walk::new(host, children).filter(|&child| search.matches(child, pattern)).any(|child| match rest {
        Some(rest) => search.in_children(child, rest),
        None => search.call_back(child),
    })
}

/// Searches the children of a node, and of each node below it.
pub fn search_tree<H: TreeHost>(host: H, node: H::Node, path: &[u8], search: impl Search<H::Node>) -> bool {
    let (_busy, children) = (Busy::new(host, node, None), Children { parent: node, list: ChildList::Public });
    search.in_children(node, path) || Walk::new(host, children).any(|child| search.in_tree(child, path))
}
