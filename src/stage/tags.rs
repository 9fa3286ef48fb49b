//! Finding a child by its tag without going through its siblings.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::StageHost;
use crate::model::{NO_TAG, NodeId, shrink_if_sparse};

/// The children of one parent that have one tag.
#[derive(Default)]
struct Tagged {
    count: u32,
    /// The exclusive or of their ids, which is the id while there is only one.
    ids: u64,
}

#[derive(Default)]
pub struct Tags(RefCell<FxHashMap<(NodeId, i32), Tagged>>);

impl StageHost<'_> {
    fn parent_and_tag(self, child: NodeId) -> Option<(NodeId, i32)> {
        let tag = self.node_row(child).tag.get();
        if tag == NO_TAG { None } else { Some((self.parent(child)?, tag)) }
    }

    /// Call this once a node has its parent and its tag.
    pub(super) fn note_tag(self, child: NodeId) {
        let Some(key) = self.parent_and_tag(child) else { return };
        let mut all = self.tags.0.borrow_mut();
        let tagged = all.entry(key).or_default();
        tagged.count += 1;
        tagged.ids ^= child.to_bits();
    }

    /// Call this before it loses either.
    pub(super) fn forget_tag(self, child: NodeId) {
        let Some(key) = self.parent_and_tag(child) else { return };
        let mut all = self.tags.0.borrow_mut();
        let tagged = all.get_mut(&key).expect("it has been noted");
        tagged.count -= 1;
        tagged.ids ^= child.to_bits();
        if tagged.count == 0 {
            all.remove(&key);
            shrink_if_sparse!(*all);
        }
    }

    pub(super) fn find_tagged(self, parent: NodeId, tag: i32) -> Option<NodeId> {
        match *self.tags.0.borrow().get(&(parent, tag))? {
            Tagged { count: 1, ids } => NodeId::from_bits(ids),
            _ => self.children(parent).find(|&child| self.node_row(child).tag.get() == tag),
        }
    }
}
