//! The turns of the custom actions that a host has batched. The table is read only if their code has changed something.

use crate::core::action::This;
use crate::core::manager::{HostOf, Manager};
use crate::model::{Handles, Kind};

impl<H: Handles> Manager<H> {
    /// Gives the place after those turns, or None if the update is over.
    #[inline(never)]
    pub(super) fn step_custom_actions(
        &self,
        host: impl HostOf<H>,
        mut place: usize,
        dt: f32,
        remove: &dyn Fn(H::Action),
    ) -> Option<usize> {
        let changes = self.changes.get();
        while let Some((node, action)) = host.custom_action_at(place, dt) {
            self.turn.go_to(place, 1);
            self.turn.set_action(Some(action));
            if !host.step_custom_action(place, dt) || self.changes.get() != changes {
                host.leave_batch(action);
                self.step(This::of_kind(host, action, Kind::ForeignUpdate), remove, |this| {
                    this.end_foreign_step();
                    !self.turn.is_salvaged() && this.is_done()
                });
                self.step_actions(host, place, node, dt, remove);
                if self.is_unwanted(host, place, node) {
                    return self.drop_node(host, place).then_some(place + 1);
                }
                host.offer_to_batch(place, || self.table.borrow().entries[place].occupancy());
                return Some(place + 1);
            }
            place += 1;
        }
        self.turn.set_action(None);
        Some(place)
    }
}
