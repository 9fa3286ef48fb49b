//! Tells when a call on a manager has nothing to do, and so needs no guard.

use crate::core::action::lifetime;
use crate::core::manager::{HostOf, Manager};
use crate::model::Handles;

impl<H: Handles> Manager<H> {
    /// The update of a manager that has no actions. Its clock may stand, since no run has an age. False if nothing was done.
    #[inline(always)]
    pub fn pass_idle(&self, host: impl HostOf<H>) -> bool {
        let is_idle = self.table.borrow().entries.is_empty()
            && host.managers().hooks.listener().is_none()
            && !lifetime::has_many_watches(host);
        if is_idle {
            host.managers().end_choreography();
        }
        is_idle
    }

    /// Whether `remove_all_from` would do nothing.
    #[inline(always)]
    pub fn knows_nothing_of(&self, host: impl HostOf<H>, node: H::Node) -> bool {
        host.node_refs(node) > 0
            && host.managers().hooks.listener().is_none()
            && self.table.borrow().place_of(node).is_none()
    }
}
