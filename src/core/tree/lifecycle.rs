//! Node's own version of the five lifecycle calls.

mod fast;

use super::adding::enter_if_moved;
use super::busy::{Busy, Reason, is_in};
use super::fast::{Places, pass_quietly};
use super::removing::{is_leaving, is_removing};
use super::walk::Walk;
use super::{ChildList, Children, NodeHook, TreeHost};
use crate::model::Lifecycle::{self, Cleanup, Enter, EnterFinished, Exit, ExitStarted};
use crate::model::{HeldNode, SHORTCUTS};

pub(super) const CALLS: [Lifecycle; 5] = [Enter, EnterFinished, ExitStarted, Exit, Cleanup];

pub const NO_EXIT: &str = "left it running with no onExit";
pub const EXTRA_EXIT: &str = "given it an onExit that has no onEnter";

/// One call on one node: `begin`, the same call on each `next_child`, and `end`. In three parts, so that a host may
/// keep its own stack and have trees of any depth.
pub struct LifecyclePass<H: TreeHost> {
    /// Dropped before what follows, which is older.
    children: ChildrenPass<H>,
    _busy: Busy<H>,
}

impl<H: TreeHost> LifecyclePass<H> {
    #[inline]
    pub fn begin(host: H, node: H::Node, call: Lifecycle) -> Option<Self> {
        let _busy = Busy::new(host, node, Reason::Call(call));
        before_children(host, node, call, LifecycleHooks::All)
            .then(|| Self { children: ChildrenPass::over(host, Children::of(node), call), _busy })
    }

    pub fn next_child(&mut self) -> Option<H::Node> {
        self.children.next_child()
    }

    #[inline]
    pub fn end(self) {
        let ChildrenPass { ref walk, call, .. } = self.children;
        after_children(walk.host, walk.children.parent, call, LifecycleHooks::All);
    }
}

/// The middle part, on one list.
struct ChildrenPass<H: TreeHost> {
    child: Option<(H::Node, Busy<H>)>,
    walk: Walk<H>,
    call: Lifecycle,
    had_entered: bool,
    /// Whether it is an exit that lies inside a removal from the same list.
    is_in_removal: bool,
}

impl<H: TreeHost> ChildrenPass<H> {
    #[inline(always)]
    fn over(host: H, children: Children<H::Node>, call: Lifecycle) -> Self {
        let (walk, had_entered) = (Walk::new(host, children), host.has_entered(children.parent));
        let is_in_removal = matches!(call, ExitStarted | Exit) && is_removing(host, children);
        Self { child: None, walk, call, had_entered, is_in_removal }
    }

    #[inline(always)]
    fn next_child(&mut self) -> Option<H::Node> {
        let host = self.walk.host;
        let child = if host.corrects_lifecycle() {
            self.next_corrected()
        } else {
            self.child = None;
            self.walk.next()
        }?;
        self.child = Some((child, Busy::listed(host, child, Reason::Call(self.call))));
        Some(child)
    }

    /// The next child that the call is due to, if each `onEnter` is to have one `onExit`.
    #[inline(always)]
    fn next_corrected(&mut self) -> Option<H::Node> {
        let Walk { host, children, .. } = self.walk;
        let has_left = || self.had_entered && !host.has_entered(children.parent);
        if let Some((child, busy)) = self.child.take() {
            let has_moved = || host.parent(child) != Some(children.parent);
            let may_be_removed = self.call == Enter && (has_moved() || has_left());
            if may_be_removed || self.call == Exit && has_moved() && !self.is_in_removal {
                // Its call is over, and it must outlast what follows.
                let _held = HeldNode::new(host, child);
                drop(busy);
                if may_be_removed { exit_if_removed(host, child) } else { enter_if_moved(host, child) }
            }
        }
        // Games call `onEnter` on a node that has entered, to resume all below it.
        let enters_again = self.had_entered && children.list == ChildList::Own;
        loop {
            let Some(child) = self.walk.next() else {
                let may_have_new = self.call == Enter && !self.had_entered && !self.walk.is_empty();
                if may_have_new
                    && self.walk.extend(|it| !host.has_entered(it), "never entered it, since it was added in onEnter")
                {
                    continue;
                }
                return None;
            };
            let (is_due, engine_would_have) = match self.call {
                Enter => (
                    !has_left() && (enters_again || !host.has_entered(child)),
                    "entered it twice, or outside the running scene",
                ),
                EnterFinished => (!has_left(), "told it of its arrival after it had been removed"),
                ExitStarted | Exit => (
                    !(self.is_in_removal && is_leaving(host, children, child))
                        && (host.has_entered(child) || !is_in(host, child, Enter)),
                    EXTRA_EXIT,
                ),
                Cleanup => return Some(child),
            };
            if is_due {
                return Some(child);
            }
            host.note_corrected(child, engine_would_have);
        }
    }
}

/// Makes a call on each child in a busy node's own list.
#[inline(always)]
fn call_own_children<H: TreeHost>(host: H, parent: H::Node, call: Lifecycle) {
    let mut stop = Places::new();
    if !(SHORTCUTS && pass_quietly(host, parent, call, &mut stop)) {
        call_children(host, Children::of(parent), call, &mut stop);
    }
}

/// The same for any list, from where a quiet pass has stopped.
#[inline(never)]
fn call_children<H: TreeHost>(host: H, children: Children<H::Node>, call: Lifecycle, stop: &mut Places) {
    let mut pass = ChildrenPass::over(host, children, call);
    if SHORTCUTS {
        pass.call_undisturbed(stop);
    }
    while let Some(child) = pass.next_child() {
        host.call(child, call);
    }
}

/// Which steps of a call on a node may run game code.
#[derive(Clone, Copy)]
pub(super) enum LifecycleHooks<Q> {
    All,
    /// The node has no script, no components and no callback for that call.
    Few,
    Quiet(Q),
}

/// What a call does before it reaches the children. False if a script has taken it over.
#[inline(always)]
pub(super) fn before_children<H: TreeHost>(
    host: H,
    node: H::Node,
    call: Lifecycle,
    hooks: LifecycleHooks<H::Quiet>,
) -> bool {
    let (hook, has_hooks) = (|hook| host.hook(node, call, hook), matches!(hooks, LifecycleHooks::All));
    let is_quiet = matches!(hooks, LifecycleHooks::Quiet(_));
    let changes_running = if host.has_entered(node) { call == Exit } else { call == Enter };
    if changes_running {
        host.count_running(if call == Enter { 1 } else { -1 });
    }
    if has_hooks && !call_hooks(host, node, call) {
        return false;
    }
    if !is_quiet {
        host.tell_rust(node, call);
    }
    match call {
        Enter | EnterFinished => host.set_arrived(node, call == EnterFinished),
        Exit => {
            set_paused(host, node, true, hooks);
            host.set_entered(node, false);
        }
        Cleanup if !is_quiet => {
            if has_hooks {
                hook(NodeHook::Lua);
            }
            hook(NodeHook::StopActions);
            hook(NodeHook::Unschedule);
            hook(NodeHook::DropListeners);
        }
        ExitStarted | Cleanup => {}
    }
    true
}

#[inline(always)]
fn set_paused<H: TreeHost>(host: H, node: H::Node, paused: bool, hooks: LifecycleHooks<H::Quiet>) {
    match hooks {
        LifecycleHooks::Quiet(quiet) => host.pause_quietly(quiet, node, paused),
        _ if paused => host.hook(node, Exit, NodeHook::Pause),
        _ => host.hook(node, Enter, NodeHook::Resume),
    }
}

/// False if a script has taken the call over.
#[inline]
fn call_hooks<H: TreeHost>(host: H, node: H::Node, call: Lifecycle) -> bool {
    if host.javascript_takes(node, call, false) {
        return false;
    }
    if call != Cleanup {
        host.hook(node, call, NodeHook::Callback);
    }
    if matches!(call, Enter | Exit) {
        host.hook(node, call, NodeHook::Components);
    }
    true
}

#[inline(always)]
pub(super) fn after_children<H: TreeHost>(host: H, node: H::Node, call: Lifecycle, hooks: LifecycleHooks<H::Quiet>) {
    if call == Enter {
        set_paused(host, node, false, hooks);
        host.set_entered(node, true);
    }
    if matches!(hooks, LifecycleHooks::All) && call != Cleanup {
        host.hook(node, call, NodeHook::Lua);
    }
}

/// `CALL` is a `Lifecycle`, so that each gets its own code. `has_hooks` is false if the node has no script, no components and
/// no callback for that call.
#[inline(always)]
pub fn pass_down<H: TreeHost, const CALL: usize>(host: H, node: H::Node, has_hooks: bool) {
    let call = CALLS[CALL];
    if has_hooks {
        pass_with_hooks(host, node, call);
    } else if matches!(call, EnterFinished | ExitStarted) && !host.has_children(node) && !host.may_tell_rust() {
        // No game code runs, so the node need not be busy.
        before_children(host, node, call, LifecycleHooks::Few);
    } else {
        pass_without_hooks::<H, CALL>(host, node);
    }
}

#[inline(never)]
fn pass_with_hooks<H: TreeHost>(host: H, node: H::Node, call: Lifecycle) {
    pass(host, node, call, LifecycleHooks::All);
}

#[inline(never)]
fn pass_without_hooks<H: TreeHost, const CALL: usize>(host: H, node: H::Node) {
    pass(host, node, CALLS[CALL], LifecycleHooks::Few);
}

#[inline(always)]
fn pass<H: TreeHost>(host: H, node: H::Node, call: Lifecycle, hooks: LifecycleHooks<H::Quiet>) {
    let _busy = Busy::unless_latest(host, node, call);
    if before_children(host, node, call, hooks) {
        if host.has_children(node) {
            call_own_children(host, node, call);
        }
        after_children(host, node, call, hooks);
    }
}

/// A ProtectedNode's version, of which `as_node` makes the first part.
pub fn pass_to_protected<H: TreeHost>(host: H, node: H::Node, call: Lifecycle, as_node: impl FnOnce()) {
    let _busy = Busy::new(host, node, Reason::Call(call));
    if !host.javascript_takes(node, call, true) {
        as_node();
        let children = Children { parent: node, list: ChildList::Protected };
        if host.read_in_place(children, |list| list.is_empty()) != Some(true) {
            call_children(host, children, call, &mut Places::new());
        }
    }
}

#[inline(always)]
pub fn exit<H: TreeHost>(host: H, node: H::Node) {
    let busy = Busy::new(host, node, Reason::Call(ExitStarted));
    host.call(node, ExitStarted);
    busy.set_reason(Reason::Call(Exit));
    host.call(node, Exit);
}

/// Exits a node that was taken out of the running scene while it was entering.
#[cold]
pub fn exit_if_removed<H: TreeHost>(host: H, node: H::Node) {
    let is_running = |parent| host.has_entered(parent) || is_in(host, parent, Enter);
    if host.has_entered(node) && !host.parent(node).is_some_and(is_running) {
        host.note_corrected(node, NO_EXIT);
        let _busy = Busy::new(host, node, Reason::Needed);
        exit(host, node);
        enter_if_moved(host, node);
    }
}
