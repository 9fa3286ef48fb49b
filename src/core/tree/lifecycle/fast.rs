//! A call on the children of a list that no callback has disturbed, with one use that moves from child to child.

use super::{ChildrenPass, LifecycleHooks, after_children, call_children};
use crate::core::tree::busy::{Busy, Reason};
use crate::core::tree::fast::Places;
use crate::core::tree::{ChildList, Children, TreeHost};
use crate::model::Lifecycle::{self, Enter, Exit, ExitStarted};

impl<H: TreeHost> ChildrenPass<H> {
    /// Calls the children from where a quiet pass has stopped, for as long as no correction can apply. `next_child` goes on from there.
    #[inline(always)]
    pub(super) fn call_undisturbed(&mut self, stop: &mut Places) {
        let (host, children, call, had_entered) = (self.walk.host, self.walk.children, self.call, self.had_entered);
        let first = stop.pop().unwrap_or(0);
        self.walk.pass_over(first);
        if self.is_in_removal || children.list != ChildList::Own {
            return;
        }
        let undue_if_entered = match call {
            Enter if !had_entered => Some(true),
            ExitStarted | Exit => Some(false),
            _ => None,
        };
        let is_due = |&child: &H::Node| undue_if_entered != Some(host.has_entered(child));
        let (mut count, parent) = (first, children.parent);
        let Some(mut child) = self.walk.in_place(parent, first).filter(|it| !stop.is_empty() || is_due(it)) else {
            return;
        };
        let busy = Busy::listed(host, child, Reason::Call(call));
        loop {
            if stop.is_empty() {
                host.call(child, call);
            } else {
                finish_call(host, child, call, stop);
            }
            count += 1;
            if host.parent(child) != Some(parent) || host.has_entered(parent) != had_entered {
                break;
            }
            match self.walk.in_place(parent, count).filter(is_due) {
                Some(next) if busy.move_to(next) => child = next,
                _ => break,
            }
        }
        self.walk.pass_over(count - first);
        self.child = Some((child, busy));
    }
}

/// The rest of a call that a quiet pass has begun, on a node that is busy by now.
#[inline(never)]
fn finish_call<H: TreeHost>(host: H, node: H::Node, call: Lifecycle, stop: &mut Places) {
    call_children(host, Children::of(node), call, stop);
    after_children(host, node, call, LifecycleHooks::Few);
}
