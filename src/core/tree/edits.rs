//! Adding and removing children.

use std::iter::successors;

use super::busy::{Busy, is_in, release};
use super::lifecycle::{EXTRA_EXIT, NO_EXIT, exit, exit_if_stranded};
use super::search::note_removal;
use super::walk::Walk;
use super::{ChildList, Children, Edit, TreeHost};
use crate::model::Lifecycle::{Cleanup, Enter, EnterFinished, Exit, ExitStarted};
use crate::model::{HeldNode, Misuse};

const NEAR_ANCESTORS: usize = 64;

/// Whether there is a child to work on. Its absence is reported.
pub fn is_given<H: TreeHost>(host: H, child: Option<H::Node>) -> bool {
    let is_given = child.is_some_and(|child| host.node_refs(child) > 0);
    if !is_given {
        host.report_edit(Misuse::NoNode);
    }
    is_given
}

#[inline(always)]
fn check_lineage<H: TreeHost>(host: H, parent: H::Node, child: H::Node) -> Result<(), Misuse> {
    let mut lineage = successors(Some(parent), |&node| host.parent(node));
    // Only a child that has children can be far above, and asking that keeps building a deep chain linear. The near
    // ones are always looked at, since it may have protected children alone.
    let is_above = lineage.by_ref().take(NEAR_ANCESTORS).any(|above| above == child)
        || lineage
            .next()
            .is_some_and(|next| next == child || host.has_children(child) && lineage.any(|above| above == child));
    if is_above { Err(Misuse::OwnAncestor) } else { Ok(()) }
}

/// With `lifecycle`, takes a child that is being added to `parent` from its `first`. The engine leaves it in both lists.
/// Gives references to `parent` and the child.
#[cold]
fn leave_parent<H: TreeHost>(
    host: H,
    first: H::Node,
    parent: H::Node,
    child: H::Node,
) -> Result<[Option<HeldNode<H>>; 2], Misuse> {
    let (held, _held_first) = ([parent, child].map(|node| HeldNode::new(host, node)), HeldNode::new(host, first));
    let lists = [ChildList::Own, ChildList::Protected].map(|list| Children { parent: first, list });
    if lists.into_iter().any(|children| is_leaving(host, children, child)) {
        return if first == parent && host.pairs_calls() { Err(Misuse::IsLeaving) } else { Ok(held) };
    }
    if host.pairs_calls() {
        host.edit(Children::of(first), child, Edit::Remove);
    }
    match host.parent(child) {
        None => host.note_paired(child, "left it with its first parent as well as its second"),
        Some(_) => host.report_edit(Misuse::HasParent),
    }
    check_lineage(host, parent, child).map(|()| held)
}

/// `insert` puts the child in the list, and tells it its parent.
pub fn add<H: TreeHost>(host: H, parent: H::Node, child: H::Node, insert: impl FnOnce()) -> Result<(), Misuse> {
    check_lineage(host, parent, child)?;
    let held = match host.parent(child) {
        Some(first) => Some(leave_parent(host, first, parent, child)?),
        None => None,
    };
    insert();
    // One that is in the middle of leaving enters after that.
    let waits = host.has_entered(child) && host.pairs_calls() && is_exiting(host, child);
    // The child's count is the engine's again before it enters.
    let _held_parent = held.map(|[parent, _]| parent);
    let _busy = (host.has_entered(parent) && !waits).then(|| {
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

fn is_exiting<H: TreeHost>(host: H, node: H::Node) -> bool {
    is_in(host, node, ExitStarted) || is_in(host, node, Exit)
}

/// Enters a node that was given a parent on the stage while it was leaving another.
#[cold]
pub fn enter_if_moved<H: TreeHost>(host: H, node: H::Node) {
    let Some(parent) = host.parent(node).filter(|&parent| host.has_entered(parent)) else { return };
    if host.pairs_calls() && !host.has_entered(node) && !is_exiting(host, node) && !is_in(host, node, Enter) {
        let _busy = Busy::new(host, parent, None);
        host.note_paired(node, "left it stopped under its new parent");
        enter(host, parent, node);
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

#[inline]
pub fn is_removing<H: TreeHost>(host: H, children: Children<H::Node>) -> bool {
    host.tree_calls().removals.borrow().iter().any(|removal| removal.0 == children)
}

/// Whether a child that is still in its list is having its last calls, or has had them.
pub fn is_leaving<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node) -> bool {
    let is_disowned = || host.parent(child) != Some(children.parent);
    let removals = host.tree_calls().removals.borrow();
    removals.iter().any(|&(from, which)| from == children && which.map_or_else(is_disowned, |it| it == child))
}

fn take<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node, place: usize) {
    host.take_child(children, child, place);
    note_removal(host, children, place);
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
    let has_left = !host.has_entered(child);
    if cleanup {
        host.call(child, Cleanup);
    }
    // A callback may have given it a new parent.
    if host.parent(child).is_none_or(|now| Some(now) == parent) {
        disown(host, children, child, is_alone);
        // Its cleanup may have emptied the list and added it again.
        if has_left && host.has_entered(child) && host.pairs_calls() {
            exit_if_stranded(host, child);
        }
    } else {
        enter_if_moved(host, child);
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
        host.place_of(children, child, place).map(|place| take(host, children, child, place)).is_some()
    };
    if is_taken {
        release(host, &[child]);
    }
}

/// The children stay in the list until all have had their calls. One that a callback adds goes too, and in the
/// engine has no calls.
pub fn remove_all<H: TreeHost>(host: H, children: Children<H::Node>, cleanup: bool) {
    if children.list == ChildList::Own && !host.has_children(children.parent) {
        return;
    }
    let mut taken = Vec::new();
    {
        let _parent = Busy::new(host, children.parent, None);
        let mut walk = Walk::new(host, children);
        // A child that has been given to two parents names only one of them, and so seems to have had its calls.
        let is_nested = is_removing(host, children);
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
        for child in Walk::new(host, children).filter(|&child| is_own(child)) {
            let _child = Busy::new(host, child, None);
            disown(host, children, child, false);
            // It was added again after it had had its calls.
            if host.pairs_calls() && !is_nested && !is_exiting(host, child) && !is_in(host, child, Enter) {
                exit_if_stranded(host, child);
            }
        }
        host.copy_children(children, &mut taken);
        taken.iter().enumerate().rev().for_each(|(place, &child)| take(host, children, child, place));
    }
    release(host, &taken);
}
