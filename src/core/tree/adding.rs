//! Adding a child.

use super::busy::{Busy, Reason, is_in};
use super::fast::enter_quietly;
use super::lifecycle::exit_if_removed;
use super::removing::is_leaving;
use super::{ChildList, Children, TreeEdit, TreeHost};
use crate::model::Lifecycle::{Enter, EnterFinished, Exit, ExitStarted};
use crate::model::{HeldNode, Misuse, SHORTCUTS};

/// Looking at so many ancestors is cheaper than asking a node for its class.
const NEAR_ANCESTORS: usize = 64;

/// Whether there is a child to work on. Its absence is reported.
#[inline]
pub fn is_given<H: TreeHost>(host: H, child: Option<H::Node>) -> bool {
    let is_given = child.is_some_and(|child| host.node_refs(child) > 0);
    if !is_given {
        host.report_edit(Misuse::NoNode);
    }
    is_given
}

#[inline]
fn check_lineage<H: TreeHost>(host: H, parent: H::Node, child: H::Node) -> Result<(), Misuse> {
    // Only a node that has children can be above another. Asking that first keeps building a deep chain linear.
    let may_be_above = || host.has_children(child) || host.has_protected_children(child);
    let (mut next, mut passed) = (Some(parent), 0);
    while let Some(node) = next {
        if node == child {
            return Err(Misuse::OwnAncestor);
        } else if passed == NEAR_ANCESTORS && !may_be_above() {
            break;
        }
        (next, passed) = (host.parent(node), passed + 1);
    }
    Ok(())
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
        return if first == parent && host.corrects_lifecycle() { Err(Misuse::IsLeaving) } else { Ok(held) };
    }
    if host.corrects_lifecycle() {
        host.edit(Children::of(first), child, TreeEdit::Remove);
    }
    match host.parent(child) {
        None => host.note_corrected(child, "left it with its first parent as well as its second"),
        Some(_) => host.report_edit(Misuse::HasParent),
    }
    check_lineage(host, parent, child).map(|()| held)
}

/// `insert` puts the child in the list, and tells it its parent.
#[inline]
pub fn add<H: TreeHost>(host: H, parent: H::Node, child: H::Node, insert: impl FnOnce()) -> Result<(), Misuse> {
    check_lineage(host, parent, child)?;
    let held = match host.parent(child) {
        Some(first) => Some(leave_parent(host, first, parent, child)?),
        None => None,
    };
    insert();
    // One that is in the middle of leaving enters after that.
    let waits = host.has_entered(child) && host.corrects_lifecycle() && is_exiting(host, child);
    // The child's count is the engine's again before it enters.
    let _held_parent = held.map(|[parent, _]| parent);
    let enters = host.has_entered(parent) && !waits;
    if SHORTCUTS && enters && enter_quietly(host, parent, child) {
        return Ok(());
    }
    let _busy = enters.then(|| Busy::new(host, parent, Reason::Needed));
    if enters {
        enter(host, parent, child);
    }
    host.edit(Children::of(parent), child, TreeEdit::CascadeColor);
    host.edit(Children::of(parent), child, TreeEdit::CascadeOpacity);
    Ok(())
}

#[inline(always)]
fn enter<H: TreeHost>(host: H, parent: H::Node, child: H::Node) {
    let busy = Busy::new(host, child, Reason::Call(Enter));
    host.call(child, Enter);
    busy.set_reason(Reason::Needed);
    if host.corrects_lifecycle() && (host.parent(child) != Some(parent) || !host.has_entered(parent)) {
        if host.has_arrived(parent) {
            host.note_corrected(child, "told it of its arrival after it had been removed");
        }
        exit_if_removed(host, child);
    } else if host.has_arrived(parent) {
        host.call(child, EnterFinished);
    }
}

fn is_exiting<H: TreeHost>(host: H, node: H::Node) -> bool {
    is_in(host, node, ExitStarted) || is_in(host, node, Exit)
}

pub fn is_entering_or_exiting<H: TreeHost>(host: H, node: H::Node) -> bool {
    is_in(host, node, Enter) || is_exiting(host, node)
}

/// Enters a node that was given a running parent while it was leaving another.
#[cold]
pub fn enter_if_moved<H: TreeHost>(host: H, node: H::Node) {
    let Some(parent) = host.parent(node).filter(|&parent| host.has_entered(parent)) else { return };
    if host.corrects_lifecycle() && !host.has_entered(node) && !is_entering_or_exiting(host, node) {
        let _busy = Busy::new(host, parent, Reason::Needed);
        host.note_corrected(node, "left it stopped under its new parent");
        enter(host, parent, node);
    }
}
