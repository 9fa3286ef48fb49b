//! A call on the children of a list that no callback has disturbed, with one use that moves from child to child.

use super::ChildrenPass;
use crate::core::tree::busy::{Busy, Reason};
use crate::core::tree::{ChildList, TreeHost};
use crate::model::Lifecycle::{Enter, Exit, ExitStarted};

impl<H: TreeHost> ChildrenPass<H> {
    /// Calls the first children, for as long as no correction can apply. `next_child` goes on from there.
    #[inline(always)]
    pub(super) fn call_undisturbed(&mut self) {
        let (host, children, call, had_entered) = (self.walk.host, self.walk.children, self.call, self.had_entered);
        if self.is_in_removal || children.list != ChildList::Own {
            return;
        }
        let undue_if_entered = match call {
            Enter if !had_entered => Some(true),
            ExitStarted | Exit => Some(false),
            _ => None,
        };
        let is_due = |&child: &H::Node| undue_if_entered != Some(host.has_entered(child));
        let (mut count, parent) = (0, children.parent);
        let Some(mut child) = self.walk.in_place(parent, 0).filter(is_due) else { return };
        let busy = Busy::listed(host, child, Reason::Call(call));
        loop {
            host.call(child, call);
            count += 1;
            if host.parent(child) != Some(parent) || host.has_entered(parent) != had_entered {
                break;
            }
            match self.walk.in_place(parent, count).filter(is_due) {
                Some(next) if busy.move_to(next) => child = next,
                _ => break,
            }
        }
        self.walk.pass_over(count);
        self.child = Some((child, busy));
    }
}
