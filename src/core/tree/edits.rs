//! Adding and removing children.

use std::iter::successors;

use super::busy::{Busy, is_in, release};
use super::lifecycle::{EXTRA_EXIT, NO_EXIT, exit, exit_if_stranded};
use super::walk::Walk;
use super::{ChildList, Children, Edit, TreeHost};
use crate::model::Lifecycle::{Cleanup, Enter, EnterFinished, Exit};
use crate::model::{HeldNode, Misuse};

/// Whether there is a child to work on. Its absence is reported.
pub fn is_given<H: TreeHost>(host: H, child: Option<H::Node>) -> bool {
    let is_given = child.is_some_and(|child| host.node_refs(child) > 0);
    if !is_given {
        host.report_edit(Misuse::NoNode);
    }
    is_given
}

fn check_lineage<H: TreeHost>(host: H, parent: H::Node, child: H::Node) -> Result<(), Misuse> {
    let mut lineage = successors(Some(parent), |&node| host.parent(node));
    let is_above = parent == child || host.has_children(child) && lineage.any(|above| above == child);
    if is_above { Err(Misuse::OwnAncestor) } else { Ok(()) }
}

/// With `lifecycle`, takes a child that is being added from the parent that it has. The engine leaves it in both lists.
#[cold]
fn leave_parent<H: TreeHost>(host: H, parent: H::Node, child: H::Node) {
    let lists = [ChildList::Own, ChildList::Protected].map(|list| Children { parent, list });
    if lists.into_iter().any(|children| is_leaving(host, children, child)) {
        return;
    }
    if host.pairs_calls() {
        let _held = HeldNode::new(host, parent);
        host.edit(Children::of(parent), child, Edit::Remove);
        if host.parent(child).is_none() {
            return host.note_paired(child, "left it with its first parent as well as its second");
        }
    }
    host.report_edit(Misuse::HasParent);
}

/// `insert` puts the child in the list, and tells it its parent.
pub fn add<H: TreeHost>(host: H, parent: H::Node, child: H::Node, insert: impl FnOnce()) -> Result<(), Misuse> {
    check_lineage(host, parent, child)?;
    let mut held = None;
    if let Some(first) = host.parent(child) {
        held = Some([parent, child].map(|node| HeldNode::new(host, node)));
        leave_parent(host, first, child);
        check_lineage(host, parent, child)?;
    }
    insert();
    // The child's count is the engine's again before it enters.
    let _held_parent = held.map(|[parent, _]| parent);
    // Building a tree that is off the stage touches nothing shared, since games do it on other threads.
    let _busy = host.has_entered(parent).then(|| {
        let busy = Busy::new(host, parent, None);
        enter(host, parent, child);
        busy
    });
    [Edit::CascadeColor, Edit::CascadeOpacity]
        .into_iter()
        .for_each(|edit| host.edit(Children::of(parent), child, edit));
    Ok(())
}

fn enter<H: TreeHost>(host: H, parent: H::Node, child: H::Node) {
    let _busy = Busy::new(host, child, None);
    let entering = Busy::new(host, child, Some(Enter));
    host.call(child, Enter);
    drop(entering);
    if host.pairs_calls() && (host.parent(child) != Some(parent) || !host.has_entered(parent)) {
        if host.has_arrived(parent) {
            host.note_paired(child, "told it of its arrival after it had been removed");
        }
        exit_if_stranded(host, child);
    } else if host.has_arrived(parent) {
        host.call(child, EnterFinished);
    }
}

/// A removal in progress, during which asking for it again does nothing.
struct Removal<H: TreeHost>(H);

impl<H: TreeHost> Removal<H> {
    fn new(host: H, children: Children<H::Node>, child: Option<H::Node>) -> Self {
        host.tree_calls().removals.borrow_mut().push((children, child));
        Self(host)
    }
}

impl<H: TreeHost> Drop for Removal<H> {
    fn drop(&mut self) {
        self.0.tree_calls().removals.borrow_mut().pop();
    }
}

/// Whether a child that is still in its list is having its last calls, or has had them.
pub fn is_leaving<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node) -> bool {
    let is_disowned = || host.parent(child) != Some(children.parent);
    let removals = host.tree_calls().removals.borrow();
    removals.iter().any(|&(from, which)| from == children && which.map_or_else(is_disowned, |it| it == child))
}

/// Tells a child that is still in its list that it has no parent. It leaves alone, or with all its siblings.
fn disown<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node, is_alone: bool) {
    let edits = match is_alone && children.list == ChildList::Protected {
        true => [Edit::ClearParent, Edit::ReleaseScriptObject],
        false => [Edit::ReleaseScriptObject, Edit::ClearParent],
    };
    edits.into_iter().for_each(|edit| host.edit(children, child, edit));
}

/// Makes the last calls on a child, which stays in its list.
fn dismiss<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node, cleanup: bool, is_alone: bool) {
    let _removal = Removal::new(host, children, Some(child));
    let has_entered = host.has_entered(children.parent);
    let exits = if host.pairs_calls() {
        // A child whose `onEnter` does not call Node's never counts as entered.
        !is_in(host, child, Exit) && (host.has_entered(child) || has_entered && !is_in(host, child, Enter))
    } else {
        has_entered
    };
    if exits != has_entered {
        host.note_paired(child, if exits { NO_EXIT } else { EXTRA_EXIT });
    }
    let parent = host.parent(child);
    if exits {
        exit(host, child);
    }
    if cleanup {
        host.call(child, Cleanup);
    }
    // A callback may have given it a new parent.
    if host.parent(child).is_none_or(|now| Some(now) == parent) {
        disown(host, children, child, is_alone);
    }
}

pub fn remove<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node, cleanup: bool) {
    let Some(place) = host.place_of(children, child, 0) else { return };
    host.edit(children, child, Edit::ForgetKeys);
    if is_leaving(host, children, child) {
        return;
    }
    let is_taken = {
        let _parent = Busy::new(host, children.parent, None);
        let _child = Busy::new(host, child, None);
        dismiss(host, children, child, cleanup, true);
        host.place_of(children, child, place).map(|place| host.take_child(children, child, place)).is_some()
    };
    if is_taken {
        release(host, &[child]);
    }
}

/// The children stay in the list until all have had their calls. One that a callback adds goes too, and in the
/// engine has no calls.
pub fn remove_all<H: TreeHost>(host: H, children: Children<H::Node>, cleanup: bool) {
    let mut taken = Vec::new();
    {
        let _parent = Busy::new(host, children.parent, None);
        let mut walk = Walk::new(host, children);
        // A child that has been given to two parents names only one of them, and so seems to have had its calls.
        let is_nested = host.tree_calls().removals.borrow().iter().any(|removal| removal.0 == children);
        let _removal = Removal::new(host, children, None);
        let is_own = |child| host.parent(child) == Some(children.parent);
        let next_added = |walk: &mut Walk<H>| {
            let has_more =
                host.pairs_calls() && walk.extend(is_own, "dropped a child that came meanwhile with no last calls");
            if has_more { walk.next() } else { None }
        };
        while let Some(child) = walk.next().or_else(|| next_added(&mut walk)) {
            if !(is_nested && is_leaving(host, children, child)) {
                let _child = Busy::new(host, child, None);
                dismiss(host, children, child, cleanup, false);
            }
        }
        drop(walk);
        Walk::new(host, children).filter(|&child| is_own(child)).for_each(|child| disown(host, children, child, false));
        host.copy_children(children, &mut taken);
        taken.iter().enumerate().rev().for_each(|(place, &child)| host.take_child(children, child, place));
    }
    release(host, &taken);
}
