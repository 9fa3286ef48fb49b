//! Removing children.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::adding::{enter_if_moved, is_entering_or_exiting};
use super::busy::{Busy, Reason, is_busy, is_in, release};
use super::fast::leave_quietly;
use super::lifecycle::{EXTRA_EXIT, NO_EXIT, exit, exit_if_removed};
use super::search::note_removal;
use super::walk::Walk;
use super::{ChildList, Children, TreeEdit, TreeHost};
use crate::model::Lifecycle::{Cleanup, Enter, Exit};
use crate::model::{SHORTCUTS, Scoped};

#[inline]
fn removal_bit(parent: impl Hash) -> u64 {
    1 << (FxBuildHasher.hash_one(parent) % 64)
}

/// Marks a parent as busy with a removal.
#[inline(always)]
fn begin_removal<H: TreeHost>(host: &H, parent: H::Node, reason: Reason<H::Node>) -> (Scoped<'_, u64>, Busy<H>) {
    let removing = &host.tree_calls().removing;
    (Scoped::new(removing, removing.get() | removal_bit(parent)), Busy::new(*host, parent, reason))
}

/// False for nearly every node that no child is being removed from.
#[inline]
fn may_be_removing<H: TreeHost>(host: H, parent: H::Node) -> bool {
    host.tree_calls().removing.get() & removal_bit(parent) != 0
}

/// Whether one child or all are being removed from a list.
#[inline]
pub fn is_removing<H: TreeHost>(host: H, Children { parent, list }: Children<H::Node>) -> bool {
    #[inline(never)]
    fn search<H: TreeHost>(host: H, parent: H::Node, list: ChildList) -> bool {
        [Reason::RemovingChild(list), Reason::RemovingAll(list)].into_iter().any(|it| is_busy(host, parent, it))
    }
    may_be_removing(host, parent) && search(host, parent, list)
}

/// Whether a child that is still in its list is having its last calls, or has had them.
#[inline]
pub fn is_leaving<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node) -> bool {
    #[inline(never)]
    fn search<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node) -> bool {
        is_busy(host, child, Reason::Leaving(children))
            || host.parent(child) != Some(children.parent)
                && is_busy(host, children.parent, Reason::RemovingAll(children.list))
    }
    may_be_removing(host, children.parent) && search(host, children, child)
}

#[inline]
fn take<H: TreeHost>(host: H, children: Children<H::Node>, first: usize, taken: &[H::Node]) {
    host.take_children(children, first, taken);
    note_removal(host, children, first..first + taken.len());
}

/// Tells a child that is still in its list that it has no parent. It leaves alone, or with all its siblings.
#[inline]
pub(super) fn disown<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node, is_alone: bool) {
    let edit = |edit| host.edit(children, child, edit);
    if is_alone && children.list == ChildList::Protected {
        edit(TreeEdit::ClearParent);
        edit(TreeEdit::ReleaseScriptObject);
    } else {
        edit(TreeEdit::ReleaseScriptObject);
        edit(TreeEdit::ClearParent);
    }
}

/// Makes the last calls on a child, which stays in its list and is marked as `Leaving`.
#[inline(always)]
fn make_last_calls<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node, cleanup: bool, is_alone: bool) {
    let has_entered = host.has_entered(children.parent);
    let exits = if host.corrects_lifecycle() {
        // A child whose `onEnter` does not call Node's never counts as entered.
        !is_busy(host, child, Reason::Call(Exit))
            && (host.has_entered(child) || has_entered && !is_in(host, child, Enter))
    } else {
        has_entered
    };
    if exits != has_entered {
        host.note_corrected(child, if exits { NO_EXIT } else { EXTRA_EXIT });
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
        if has_left && host.has_entered(child) && host.corrects_lifecycle() {
            exit_if_removed(host, child);
        }
    } else {
        enter_if_moved(host, child);
    }
}

#[inline]
pub fn remove<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node, cleanup: bool) {
    let Some(place) = host.place_of(children, child, 0) else { return };
    host.edit(children, child, TreeEdit::ForgetKeys);
    if is_leaving(host, children, child) {
        return;
    }
    let is_taken = if SHORTCUTS && leave_quietly(host, children, child, true) {
        take(host, children, place, &[child]);
        true
    } else {
        let _parent = begin_removal(&host, children.parent, Reason::RemovingChild(children.list));
        let _child = Busy::listed(host, child, Reason::Leaving(children));
        make_last_calls(host, children, child, cleanup, true);
        let place = host.place_of(children, child, place);
        if let Some(place) = place {
            take(host, children, place, &[child]);
        }
        place.is_some()
    };
    if is_taken {
        release(host, [child]);
    }
}

/// The children stay in the list until all have had their calls. One that a callback adds goes too, and in the
/// engine has no calls.
pub fn remove_all<H: TreeHost>(host: H, children: Children<H::Node>, cleanup: bool) {
    let taken = {
        // A child that has been given to two parents names only one of them, and so seems to have had its calls.
        let is_nested = is_removing(host, children);
        let _parent = begin_removal(&host, children.parent, Reason::RemovingAll(children.list));
        let mut walk = Walk::new(host, children);
        let is_own = |child| host.parent(child) == Some(children.parent);
        let mut is_quiet = SHORTCUTS && !is_nested;
        let next_added = |walk: &mut Walk<H>, is_quiet: bool| {
            let has_more = !is_quiet
                && host.corrects_lifecycle()
                && walk.extend(is_own, "dropped a child that came meanwhile with no last calls");
            if has_more { walk.next() } else { None }
        };
        while let Some(child) = walk.next().or_else(|| next_added(&mut walk, is_quiet)) {
            let is_done = if is_nested {
                is_leaving(host, children, child)
            } else {
                SHORTCUTS && leave_quietly(host, children, child, false)
            };
            if !is_done {
                is_quiet = false;
                let _child = Busy::listed(host, child, Reason::Leaving(children));
                make_last_calls(host, children, child, cleanup, false);
            }
        }
        if !is_quiet {
            drop(walk);
            walk = Walk::new(host, children);
            if walk.with_found(|all| all.iter().copied().any(is_own)) {
                disown_rest(walk, is_nested);
                walk = Walk::new(host, children);
            }
        }
        walk.with_found(|all| take(host, children, 0, all));
        walk
    };
    release(host, taken.found());
}

/// Disowns the children that have had no last calls, or were added again after those.
#[cold]
fn disown_rest<H: TreeHost>(walk: Walk<H>, is_nested: bool) {
    let Walk { host, children, .. } = walk;
    for child in walk.filter(|&child| host.parent(child) == Some(children.parent)) {
        let _child = Busy::listed(host, child, Reason::Needed);
        disown(host, children, child, false);
        if host.corrects_lifecycle() && !is_nested && !is_entering_or_exiting(host, child) {
            exit_if_removed(host, child);
        }
    }
}
