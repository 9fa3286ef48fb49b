//! Tells when a call on a Scheduler has nothing to do, and so needs no guard.

use std::hash::Hash;

use super::{Callback, Scheduler};

impl<T: Copy + Eq + Hash, C: Callback> Scheduler<T, C> {
    /// The call of the one per-frame update, if a frame would make no other besides those that the host has had posted.
    #[inline(always)]
    pub fn sole_update(&self) -> Option<C::Call> {
        let call = self.updates.only_call()?;
        let has_no_more = self.timers.is_empty() && self.scripts.is_empty() && self.posted.is_empty();
        (has_no_more && self.nesting.is_outermost()).then_some(call)
    }

    /// Whether `unschedule_target` would do nothing.
    #[inline(always)]
    pub fn knows_nothing_of(&self, target: T) -> bool {
        !self.timers.has_target(target) && !self.updates.may_have_target(target)
    }
}
