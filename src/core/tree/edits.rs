//! Adding and removing children.

use std::iter::successors;

use super::busy::{Busy, is_in, release};
use super::lifecycle::{exit, exit_if_stranded};
use super::walk::Walk;
use super::{ChildList, Children, Edit, TreeHost};
use crate::model::Lifecycle::{Cleanup, Enter, EnterFinished, Exit};
use crate::model::Misuse;

/// Whether there is a child to work on. Its absence is reported.
pub fn is_given<H: TreeHost>(host: H, child: Option<H::Node>) -> bool {
    let is_given = child.is_some_and(|child| host.node_refs(child) > 0);
    if !is_given {
        host.report_edit(Misuse::NoNode);
    }
    is_given
}

/// `insert` puts the child in the list, and tells it its parent. A child that has a parent is in two lists afterwards.
pub fn add<H: TreeHost>(host: H, parent: H::Node, child: H::Node, insert: impl FnOnce()) -> Result<(), Misuse> {
    let mut lineage = successors(Some(parent), |&node| host.parent(node));
    if parent == child || host.has_children(child) && lineage.any(|above| above == child) {
        return Err(Misuse::OwnAncestor);
    } else if host.parent(child).is_some() {
        host.report_edit(Misuse::HasParent);
    }
    insert();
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
        while let Some(child) =
            walk.next().or_else(|| (host.pairs_calls() && walk.extend(is_own)).then(|| walk.next())?)
        {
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
