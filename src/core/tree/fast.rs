//! A lifecycle call is *quiet* if it runs no game code. Such a call can edit no list and free no node, so the tree takes
//! its steps with no virtual call, marks no node as busy, and copies no list.

use smallvec::SmallVec;

use super::busy::is_in;
use super::lifecycle::{CALLS, LifecycleHooks, after_children, before_children};
use super::removing::{disown, is_removing};
use super::{Children, TreeHost};
use crate::model::Lifecycle::{self, Cleanup, Enter, EnterFinished, Exit, ExitStarted};
use crate::model::Nodes;

/// The defaults are those of a host that knows of no quiet call. Each answer leaves out the node's children.
pub trait QuietCalls: Nodes {
    /// What the host has learnt of a node in finding a call quiet.
    type Quiet: Copy;

    /// A quiet cleanup has nothing to stop.
    fn quiet_call(self, _node: Self::Node, _call: Lifecycle) -> Option<Self::Quiet> {
        None
    }
    /// For both calls of entering, if `parent` has no colour or opacity to pass on.
    fn quiet_entering(self, _parent: Self::Node, _child: Self::Node) -> Option<Self::Quiet> {
        None
    }
    /// For the other three calls, and for taking its parent away.
    fn quiet_leaving(self, _child: Self::Node) -> Option<Self::Quiet> {
        None
    }
    /// In place of the hooks `Pause` and `Resume`.
    fn pause_quietly(self, _: Self::Quiet, _node: Self::Node, _paused: bool) {}
    /// None if the list is no array. `read` must run no game code.
    fn read_in_place<T>(self, _: Children<Self::Node>, _read: impl FnOnce(&[Option<Self::Node>]) -> T) -> Option<T> {
        None
    }
}

#[inline(always)]
fn call_leaf<H: TreeHost>(host: H, node: H::Node, call: Lifecycle, quiet: H::Quiet) {
    before_children(host, node, call, LifecycleHooks::Quiet(quiet));
    after_children(host, node, call, LifecycleHooks::Quiet(quiet));
}

/// All that follows the insertion of a child in a running parent. False if nothing was done.
#[inline(always)]
pub(super) fn enter_quietly<H: TreeHost>(host: H, parent: H::Node, child: H::Node) -> bool {
    if host.parent(child) != Some(parent) || host.has_children(child) {
        return false;
    }
    let Some(quiet) = host.quiet_entering(parent, child) else { return false };
    call_leaf(host, child, Enter, quiet);
    if host.has_arrived(parent) {
        call_leaf(host, child, EnterFinished, quiet);
    }
    true
}

/// The last calls on a child, which stays in its list. False if nothing was done.
#[inline(always)]
pub(super) fn leave_quietly<H: TreeHost>(host: H, children: Children<H::Node>, child: H::Node, is_alone: bool) -> bool {
    let exits = host.has_entered(children.parent);
    if exits != host.has_entered(child) || host.has_children(child) {
        return false;
    }
    let Some(quiet) = host.quiet_leaving(child).filter(|_| !is_in(host, child, Exit)) else { return false };
    if exits {
        call_leaf(host, child, ExitStarted, quiet);
        call_leaf(host, child, Exit, quiet);
    }
    disown(host, children, child, is_alone);
    true
}

/// Where a quiet pass has stopped: a place in each list, from the deepest up. The child at the first place has not been
/// called, and each of the others is in the middle of its call.
pub(super) type Places = SmallVec<[usize; 8]>;

/// Passes a call down the tree below a node, for as long as it is quiet and no correction can apply. False if it has stopped.
#[inline(always)]
pub(super) fn pass_quietly<H: TreeHost>(host: H, parent: H::Node, call: Lifecycle, stop: &mut Places) -> bool {
    match call {
        Enter => pass_below::<H, { Enter as usize }>(host, parent, stop),
        EnterFinished => pass_below::<H, { EnterFinished as usize }>(host, parent, stop),
        ExitStarted => pass_below::<H, { ExitStarted as usize }>(host, parent, stop),
        Exit => pass_below::<H, { Exit as usize }>(host, parent, stop),
        Cleanup => pass_below::<H, { Cleanup as usize }>(host, parent, stop),
    }
}

#[inline(never)]
fn pass_below<H: TreeHost, const CALL: usize>(host: H, parent: H::Node, stop: &mut Places) -> bool {
    let (call, children) = (CALLS[CALL], Children::of(parent));
    let is_due = |&child: &H::Node| match call {
        Enter => !host.has_entered(child) && host.parent(child) == Some(parent),
        Exit => host.has_entered(child) && host.parent(child) == Some(parent),
        ExitStarted => host.has_entered(child),
        EnterFinished | Cleanup => true,
    };
    let call_whole = |&child: &Option<H::Node>| {
        let child = child.filter(is_due)?;
        let hooks = LifecycleHooks::Quiet(host.quiet_call(child, call)?);
        before_children(host, child, call, hooks);
        (!host.has_children(child) || pass_below::<H, CALL>(host, child, stop))
            .then(|| after_children(host, child, call, hooks))
    };
    let place = if matches!(call, ExitStarted | Exit) && is_removing(host, children) {
        Some(0)
    } else {
        host.read_in_place(children, |list| list.iter().map(call_whole).position(|it| it.is_none())).unwrap_or(Some(0))
    };
    place.map(|place| note_stop(stop, place)).is_none()
}

#[inline(never)]
fn note_stop(stop: &mut Places, place: usize) {
    stop.push(place);
}

/// Whether a search's pattern matches only a name that equals it, so that no regular expression need be compiled.
pub(super) fn is_plain_name(pattern: &[u8]) -> bool {
    pattern.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_- ".contains(byte)) && !pattern.is_empty()
}
