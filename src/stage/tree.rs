//! The tree of nodes, and the lifecycle calls that pass down it. Nothing here recurses, so a tree may be of any depth.

use std::iter::successors;

use super::StageHost;
use super::nodes::NodeRole;
use crate::core::game::GameHost;
use crate::core::tree;
use crate::core::tree::{Children, LifecyclePass};
use crate::model::{HeldNode, Lifecycle, Link, NodeId, Nodes};

/// A node's neighbours. Siblings are linked, so that one leaves in constant time. A parent holds a reference to
/// each child.
#[derive(Default)]
pub struct Relatives {
    parent: Link<NodeId>,
    first_child: Link<NodeId>,
    last_child: Link<NodeId>,
    previous: Link<NodeId>,
    next: Link<NodeId>,
}

impl StageHost<'_> {
    fn relatives(&self, node: NodeId) -> &Relatives {
        &self.node_row(node).relatives
    }

    pub fn parent(self, node: NodeId) -> Option<NodeId> {
        self.relatives(node).parent.get()
    }

    pub(super) fn root(self, node: NodeId) -> NodeId {
        successors(Some(node), |&node| self.parent(node)).last().unwrap_or(node)
    }

    /// In the order of their last sorting, and then as they were added. No game code may run until the last is read.
    pub fn children(self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.relatives(node).first_child.get(), move |&child| self.relatives(child).next.get())
    }

    pub(super) fn first_child(self, node: NodeId) -> Option<NodeId> {
        self.relatives(node).first_child.get()
    }

    pub(super) fn next_sibling(self, node: NodeId) -> Option<NodeId> {
        self.relatives(node).next.get()
    }

    pub(super) fn previous_sibling(self, node: NodeId) -> Option<NodeId> {
        self.relatives(node).previous.get()
    }

    pub(super) fn add_child(self, parent: NodeId, child: NodeId) {
        let _held = [parent, child].map(|node| HeldNode::new(self, node));
        let insert = || {
            self.retain_node(child);
            self.sink(child);
            self.link_after(parent, self.relatives(parent).last_child.get(), child);
            self.note_tag(child);
            self.note_arrival(child);
        };
        tree::add(self, parent, child, insert).expect("the child is not above its parent");
    }

    /// Puts a node that has no parent after `previous`, or else first.
    pub(super) fn link_after(self, parent: NodeId, previous: Option<NodeId>, child: NodeId) {
        let (ends, relatives) = (self.relatives(parent), self.relatives(child));
        let next = previous.map_or(&ends.first_child, |previous| &self.relatives(previous).next).replace(Some(child));
        next.map_or(&ends.last_child, |next| &self.relatives(next).previous).set(Some(child));
        relatives.parent.set(Some(parent));
        relatives.previous.set(previous);
        relatives.next.set(next);
    }

    /// Takes a node out of its parent's list, with the reference that the parent held.
    pub(super) fn unlink(self, child: NodeId) -> Option<NodeId> {
        self.forget_tag(child);
        self.lift_out(child)
    }

    /// As `unlink`, for a node that goes back into the same list.
    pub(super) fn lift_out(self, child: NodeId) -> Option<NodeId> {
        let relatives = self.relatives(child);
        let (parent, previous, next) = (relatives.parent.take()?, relatives.previous.take(), relatives.next.take());
        previous.map_or(&self.relatives(parent).first_child, |previous| &self.relatives(previous).next).set(next);
        next.map_or(&self.relatives(parent).last_child, |next| &self.relatives(next).previous).set(previous);
        Some(child)
    }

    pub(super) fn remove_child(self, child: NodeId, cleanup: bool) {
        let Some(parent) = self.parent(child).filter(|_| self.is_alive(child)) else { return };
        let _held = [parent, child].map(|node| HeldNode::new(self, node));
        tree::remove(self, Children::of(parent), child, cleanup);
    }

    /// Node's own version of a lifecycle call, on a node and all below it.
    pub fn pass_down(self, root: NodeId, call: Lifecycle) {
        // Most nodes have no children, and so need no stack of passes.
        let Some(_held) = HeldNode::new(self, root) else { return };
        let Some(mut pass) = LifecyclePass::begin(self, root, call) else { return };
        while let Some(child) = pass.next_child() {
            self.pass_below(child, call);
        }
        self.end_pass(root, pass, call);
    }

    #[inline(never)]
    fn pass_below(self, root: NodeId, call: Lifecycle) {
        let begin = |node| Some((node, HeldNode::new(self, node)?, LifecyclePass::begin(self, node, call)?));
        let (mut above, mut current) = (Vec::new(), begin(root));
        while let Some((node, held, mut pass)) = current {
            if let Some(child) = pass.next_child() {
                above.push((node, held, pass));
                current = begin(child).or_else(|| above.pop());
                continue;
            }
            self.end_pass(node, pass, call);
            drop(held);
            current = above.pop();
        }
    }

    #[inline]
    fn end_pass(self, node: NodeId, pass: LifecyclePass<Self>, call: Lifecycle) {
        pass.end();
        if matches!(call, Lifecycle::Enter | Lifecycle::EnterFinished) {
            self.tell_stencil(node, call);
        }
        if let Some(custom) = self.custom_node(node) {
            self.guard_custom(node, move || custom.after(node, call));
        }
    }

    /// True if that was the node's last.
    #[inline]
    pub(super) fn lose_reference(self, node: NodeId) -> bool {
        // The manager must look at the node again, since it drops one that only it holds.
        self.unbatch_node(node);
        self.node_row(node).count.release(node.generation())
    }

    /// Frees a node whose last reference is gone, and then its children in order.
    #[inline(never)]
    pub(super) fn destroy_node(self, node: NodeId) {
        let orphans = self.dying.section();
        let mut dead = Some(node);
        while let Some(node) = dead {
            if self.node_row(node).is_running.get() && self.managers.hooks.changes_time() {
                // Children that outlive it are still running, and no longer under its controls.
                self.unbatch_all();
            }
            self.set_custom_node(node, None);
            let behaviours = self.behaviours.borrow_mut().remove(&node);
            drop(behaviours);
            if let NodeRole::Transition(row) = self.node_row(node).role.get() {
                self.vacate_transition(node, row);
            }
            while let Some(child) = self.relatives(node).last_child.get().and_then(|child| self.unlink(child)) {
                orphans.push(child);
            }
            self.manager.remove_all_from(self, node);
            self.scheduler.unschedule_target(self, node);
            self.drop_listeners(node);
            if let Some(stencil) = self.forget_content(node) {
                self.manager.remove_all_from(self, stencil);
                orphans.push(stencil);
            }
            self.names.borrow_mut().remove(&node);
            self.views.borrow_mut().remove(&node);
            self.nodes.vacate(node.index());
            dead = std::iter::from_fn(|| orphans.pop()).find(|&child| self.lose_reference(child));
        }
    }
}
