//! `Manager::step_nodes`, with the table borrowed once for each run of nodes whose turns run no game code.

use super::{Footprint, Occupancy, prefetching};
use crate::core::action::This;
use crate::core::manager::stepping::is_abandoned;
use crate::core::manager::table::NodeEntry;
use crate::core::manager::{HostOf, Manager};
use crate::model::{Handles, Kind};

/// A node whose turn may run game code.
// A struct and not an enum, whose packing would cost every step a dozen instructions.
struct OrdinaryTurn<H: Handles> {
    /// None after the last.
    node: Option<H::Node>,
    /// Its only action, if stepping that is all there is to do.
    action: Option<H::Action>,
    kind: Kind,
}

impl<H: Handles> NodeEntry<H> {
    #[inline]
    pub(super) fn occupancy(&self) -> Occupancy<H::Node, H::Action> {
        match (self.node, self.runs.as_slice()) {
            (None, _) => Occupancy::Hole,
            (Some(node), [_, ..]) if self.paused => Occupancy::Paused(node),
            (Some(node), &[run]) => Occupancy::Alone(node, run),
            _ => Occupancy::Several,
        }
    }
}

impl<H: Handles> Manager<H> {
    #[inline]
    pub(in crate::core::manager) fn step_nodes_quickly(
        &self,
        host: impl HostOf<H>,
        dt: f32,
        remove: &dyn Fn(H::Action),
    ) {
        let mut place = 0;
        while let OrdinaryTurn { node: Some(node), action, kind } = self.pass_quiet_places(host, &mut place, dt) {
            if action.is_none() && host.custom_action_at(place, dt).is_some() {
                let Some(next) = self.step_custom_actions(host, place, dt, remove) else { return };
                place = next;
                continue;
            }
            let changes = self.changes.get();
            self.turn.go_to(place, action.is_some().into());
            let has_more = match action {
                // With its kind known, the step of a game's own action comes down to the virtual call.
                Some(id) if kind == Kind::ForeignUpdate => {
                    self.step(This::of_kind(host, id, Kind::ForeignUpdate), dt, This::step_foreign_update, remove);
                    self.changes.get() != changes
                }
                Some(id) => {
                    self.step(This::of_kind(host, id, kind), dt, This::step, remove);
                    self.changes.get() != changes
                }
                None => !self.table.borrow().entries[place].paused,
            };
            if has_more {
                self.step_actions(host, place, node, dt, remove);
            }
            let keeps_its_action = action.is_some() && !has_more;
            let is_unwanted =
                if keeps_its_action { is_abandoned(host, node) } else { self.is_unwanted(host, place, node) };
            if is_unwanted {
                if !self.drop_node(host, place) {
                    return;
                }
            } else {
                let has_part_changed = host.runtime().hints.take_part_change();
                let is_batched = host.offer_to_batch(place, || self.table.borrow().entries[place].occupancy());
                if has_part_changed && !is_batched {
                    self.renew_hints(host, place);
                }
            }
            place += 1;
        }
    }

    fn renew_hints(&self, host: impl HostOf<H>, place: usize) {
        let entries = &mut self.table.borrow_mut().entries;
        entries[place].may_be_quiet.set(This::has_quiet_steps(host));
        if let Some(&run) = entries[place].runs.first().filter(|_| prefetching::is_worthwhile(entries)) {
            entries[place].footprint = Footprint::of_tree(This::new(host, run.action));
        }
    }

    /// Gives places their turns for as long as that runs no game code, and stops at the next that may.
    /// It stops at a paused node only to have it dropped.
    #[inline]
    fn pass_quiet_places(&self, host: impl HostOf<H>, place: &mut usize, dt: f32) -> OrdinaryTurn<H> {
        let table = self.table.borrow();
        let (entries, prefetches) = (table.entries.as_slice(), prefetching::is_worthwhile(&table.entries));
        let whole_turn = |node| OrdinaryTurn { node, action: None, kind: Kind::Foreign };
        loop {
            *place = host.step_batch(*place, dt);
            if prefetches {
                prefetching::prefetch_ahead(host, entries, *place);
            }
            let Some(entry) = entries.get(*place) else { return whole_turn(None) };
            match entry.occupancy() {
                Occupancy::Hole => {}
                Occupancy::Paused(node) if !is_abandoned(host, node) => {}
                Occupancy::Alone(node, run)
                    if self.turn.is_due(run)
                        && !host.managers().hooks.changes_time()
                        && host.custom_action_at(*place, dt).is_none() =>
                {
                    let this = This::new(host, run.action);
                    if !entry.may_be_quiet.get() || is_abandoned(host, node) || !this.step_quietly(node, dt) {
                        entry.may_be_quiet.set(false);
                        return OrdinaryTurn { node: Some(node), action: Some(this.id), kind: this.kind() };
                    }
                }
                _ => return whole_turn(entry.node),
            }
            host.offer_to_batch(*place, || entry.occupancy());
            *place += 1;
        }
    }
}
