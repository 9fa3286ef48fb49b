//! Keeps actions from pointing at dead nodes, and frees trees of any depth.
//!
//! An action does not retain its target, and may go on moving a node that no manager runs it on. So a target is
//! cleared when it dies, and not before. To find the pointers then, every action that points at a node lies in a
//! tree whose root either runs on that node in a manager, which keeps the node alive, or is *watched* for it.
//! An action that is run once and freed is never watched.

use std::collections::BTreeSet;

use super::*;
use crate::host::HeldNode;
use crate::runtime::{MOST_NESTING, Scoped};

#[cold]
pub(super) fn watch<H: Host>(root: This<H>, node: H::Node) {
    root.host.runtime().links.targets.borrow_mut().insert(root.id, node);
}

/// Starts an action on a node that nothing is known to keep alive for it.
pub fn start_unsupervised<H: Host>(this: This<H>, kind: Kind, target: Option<H::Node>) {
    if let Some(node) = target.filter(|_| !this.host.runtime().links.is_supervised(this.id, target)) {
        watch(this, node);
    }
    this.start_as(kind, target);
}

/// Watches the nodes that a tree points at now.
pub fn watch_targets<H: Host>(root: This<H>) {
    let base = root.host.base(root.id);
    let children_target = base.original_target.get().filter(|_| root.kind().is_container());
    [base.target.get(), children_target].into_iter().flatten().for_each(|node| watch(root, node));
}

/// Gives up a manager's or a parent's reference. An action that lives on is now the root of a tree.
#[inline]
pub fn let_go<H: Host>(host: H, action: H::Action) {
    if host.action_refs(action) > 1 {
        watch_targets(This::new(host, action));
    }
    host.release_action(action);
}

/// Calls `visit` once on each action that can be reached from `root`. No game code runs meanwhile.
pub fn for_each_in_tree<H: Host>(root: This<H>, mut visit: impl FnMut(This<H>)) {
    let (mut pending, mut shared) = (Vec::new(), BTreeSet::new());
    let mut next = Some(root);
    while let Some(this) = next {
        visit(this);
        let children = this.children(this.kind()).iter().filter_map(Link::get);
        pending.extend(
            children.filter(|&child| child != root.id && (this.host.action_refs(child) == 1 || shared.insert(child))),
        );
        next = pending.pop().map(|child| This::new(this.host, child));
    }
}

pub fn node_died<H: Host>(host: H, node: H::Node) {
    let next_root = || host.runtime().links.targets.borrow_mut().take_by_right(node);
    while let Some(root) = next_root() {
        for_each_in_tree(This::new(host, root), |this| {
            let target = &host.base(this.id).target;
            target.set(target.get().filter(|&target| target != node));
        });
    }
}

#[inline]
pub fn action_died<H: Host>(host: H, action: H::Action) {
    host.runtime().links.targets.borrow_mut().remove_left(action);
    fade_links::action_died(host, action);
}

impl<H: Host> This<H> {
    /// Watches the parts that will outlive a dying tree, before a destructor of another part can free their target.
    fn watch_shared_parts(self, kind: Kind) {
        let pending = self.host.runtime().pending.section();
        let mut next = Some((self, kind));
        while let Some((this, kind)) = next {
            for child in this.children(kind).iter().filter_map(Link::get) {
                match self.host.action_refs(child) {
                    1 => pending.push(child),
                    _ => watch_targets(Self::new(self.host, child)),
                }
            }
            next = pending.pop().map(|child| Self::new(self.host, child)).map(|child| (child, child.kind()));
        }
    }

    /// The destructor of a container class. Leaves are freed in the engine's order, but without recursion: a child
    /// that is about to die is emptied first.
    pub fn destroy(self, kind: Kind) {
        let host = self.host;
        let levels = &host.runtime().freeing_depth;
        self.watch_shared_parts(kind);
        let (pending, _deeper) = (host.runtime().pending.section(), Scoped::new(levels, levels.get() + 1));
        let empty = |this: Self, kind| {
            if kind == Kind::Sequence {
                group::close(this);
            }
            this.children(kind).iter().rev().filter_map(Link::take).for_each(|child| pending.push(child));
        };
        empty(self, kind);
        if kind == Kind::TargetedAction {
            drop(host.forced_target(self.id).take().map(|node| HeldNode::adopt(host, node)));
        }
        // A subclass cannot be emptied, so its destructor comes back here. Deep down it leaves its parts to the outermost.
        let postponed = &host.runtime().postponed_releases;
        if levels.get() > MOST_NESTING {
            return postponed.borrow_mut().extend(std::iter::from_fn(|| pending.pop()));
        }
        while let Some(child) = pending.pop().or_else(|| (levels.get() == 1).then(|| postponed.borrow_mut().pop())?) {
            if host.action_refs(child) == 1 {
                let child = Self::new(host, child);
                empty(child, child.kind());
            }
            let_go(host, child);
        }
    }
}
