//! `Manager::step_nodes`, with the table borrowed once for each run of nodes whose turns run no game code.

use super::{Lookahead, Occupancy};
use crate::core::action::This;
use crate::core::manager::stepping::is_abandoned;
use crate::core::manager::table::{Entry, Table};
use crate::core::manager::{HostOf, Manager};
use crate::model::{Handles, Kind};
use crate::sys::PREFETCHES;

/// A node whose turn may run game code.
// A struct and not an enum, whose packing would cost every step a dozen instructions.
struct Work<H: Handles> {
    /// None after the last.
    node: Option<H::Node>,
    /// Its only action, if stepping that is all there is to do.
    action: Option<H::Action>,
    kind: Kind,
}

impl<H: Handles> Entry<H> {
    #[inline(always)]
    pub(super) fn occupancy(&self) -> Occupancy<H::Node, H::Action> {
        match (self.node, self.actions.get(0)) {
            (None, _) => Occupancy::Hole,
            (Some(node), Some(_)) if self.paused => Occupancy::Paused(node),
            (Some(node), Some(run)) if self.actions.is_single() => Occupancy::Alone(node, run),
            _ => Occupancy::Several,
        }
    }
}

impl<H: Handles> Manager<H> {
    #[inline(always)]
    pub(in crate::core::manager) fn step_nodes_quickly(
        &self,
        host: impl HostOf<H>,
        dt: f32,
        remove: &dyn Fn(H::Action),
    ) {
        let mut place = 0;
        while let Work { node: Some(node), action, kind } = self.pass_quiet_places(host, &mut place, dt) {
            if action.is_none() && host.own_action_at(place, dt).is_some() {
                let Some(next) = self.step_own_actions(host, place, dt, remove) else { return };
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
            let is_batched = || host.offer_to_batch(place, || self.table.borrow().entries[place].occupancy());
            if if keeps_its_action { is_abandoned(host, node) } else { self.is_unwanted(host, place, node) } {
                if !self.drop_node(host, place) {
                    return;
                }
            } else if host.runtime().hints.take_other_parts() & !is_batched() {
                let Table { entries, lookahead, .. } = &mut *self.table.borrow_mut();
                entries[place].may_be_quiet.set(This::has_quiet_steps(host));
                if PREFETCHES {
                    lookahead.update_list(host, entries, place);
                }
            }
            place += 1;
        }
    }

    /// Gives places their turns for as long as that runs no game code, and stops at the next that may.
    /// It stops at a paused node only to have it dropped.
    #[inline(always)]
    fn pass_quiet_places(&self, host: impl HostOf<H>, place: &mut usize, dt: f32) -> Work<H> {
        let Table { entries, lookahead, .. } = &*self.table.borrow();
        let (entries, coming) = (entries.as_slice(), Lookahead::coming(entries));
        loop {
            *place = host.step_batch(*place, dt);
            coming.get(*place).inspect(|coming| lookahead.advance(host, entries, coming, *place));
            let long_way = |node| Work { node, action: None, kind: Kind::Foreign };
            let Some(entry) = entries.get(*place) else { return long_way(None) };
            if let Some(node) = entry.node {
                let is_unwanted = || is_abandoned(host, node);
                let Some(run) = entry.actions.get(0) else { return long_way(Some(node)) };
                if entry.paused {
                    if is_unwanted() {
                        return long_way(Some(node));
                    }
                } else if !self.turn.is_due(run)
                    || !entry.actions.is_single()
                    || host.managers().hooks.changes_time()
                    || host.own_action_at(*place, dt).is_some()
                {
                    return long_way(Some(node));
                } else {
                    let this = This::new(host, run.action);
                    if !entry.may_be_quiet.get() || is_unwanted() || this.step_quietly(node, dt).is_none() {
                        entry.may_be_quiet.set(false);
                        return Work { node: Some(node), action: Some(this.id), kind: this.kind() };
                    }
                }
            }
            host.offer_to_batch(*place, || entry.occupancy());
            *place += 1;
        }
    }
}
