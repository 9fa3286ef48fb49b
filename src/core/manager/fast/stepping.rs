//! `Manager::step_nodes`, with the table borrowed once for each run of nodes whose turns run no game code.

use super::{Footprint, Occupancy, prefetching};
use crate::core::action::This;
use crate::core::manager::stepping::is_abandoned;
use crate::core::manager::table::NodeEntry;
use crate::core::manager::{HostOf, Manager};
use crate::model::Handles;

/// What a place's next turn comes to.
#[derive(Clone, Copy, PartialEq)]
pub enum NextTurn {
    /// The step of its only action, which is worth trying as a quiet one.
    QuietStep,
    /// The same, where the last try has failed and no part of the action has started or ended since.
    Step,
    /// It is a hole, or its node is paused.
    Nothing,
    Whole,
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

    /// Call this when its node, its runs or its pause have changed.
    #[inline]
    pub(in crate::core::manager) fn refresh(&mut self) {
        self.first_running = self.runs.first().filter(|_| !self.paused).map(|run| run.action);
        self.next_turn.set(match self.occupancy() {
            Occupancy::Hole | Occupancy::Paused(_) => NextTurn::Nothing,
            Occupancy::Alone(..) => NextTurn::QuietStep,
            Occupancy::Several => NextTurn::Whole,
        });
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
        while let Some((next_turn, node, first)) = self.next_ordinary_turn(host, &mut place, dt) {
            if host.custom_action_at(place, dt).is_some() {
                let Some(next) = self.step_custom_actions(host, place, dt, remove) else { return };
                place = next;
                continue;
            }
            let mut has_more = first.is_some();
            if let Some(action) = first.filter(|_| self.has_plain_turns(host)) {
                let changes = self.changes.get();
                self.turn.go_to(place, 1);
                self.step(This::new(host, action), remove, |this| this.step_directly(dt, || self.turn.is_salvaged()));
                has_more = next_turn == NextTurn::Whole || self.changes.get() != changes;
                if !has_more && !is_abandoned(host, node) {
                    self.keep_node(host, place);
                    place += 1;
                    continue;
                }
            } else {
                self.turn.go_to(place, 0);
            }
            if has_more {
                self.step_actions(host, place, node, dt, remove);
            }
            if !self.is_unwanted(host, place, node) {
                self.keep_node(host, place);
            } else if !self.drop_node(host, place) {
                return;
            }
            place += 1;
        }
    }

    /// Whether every run is due, and gets the frame's own time.
    #[inline(always)]
    fn has_plain_turns(&self, host: impl HostOf<H>) -> bool {
        self.turn.is_due_up_to(host.managers().next_serial()) && !host.managers().hooks.changes_time()
    }

    /// Prepares the next turn of a place that has had one.
    #[inline(always)]
    fn keep_node(&self, host: impl HostOf<H>, place: usize) {
        let has_part_changed = host.runtime().hints.take_part_change();
        let is_batched = host.offer_to_batch(place, || self.table.borrow().entries[place].occupancy());
        if has_part_changed && !is_batched {
            self.renew_hints(host, place);
        }
    }

    #[inline(never)]
    fn renew_hints(&self, host: impl HostOf<H>, place: usize) {
        let entries = &mut self.table.borrow_mut().entries;
        entries[place].refresh();
        if let Some(action) = entries[place].first_running.filter(|_| prefetching::is_worthwhile(entries)) {
            entries[place].footprint = Footprint::of_tree(This::new(host, action));
        }
    }

    /// Gives places their turns for as long as that runs no game code. Gives the next that may, with its node and its first
    /// action. It stops at a paused node, which has no such action, only to have it dropped.
    #[inline(always)]
    fn next_ordinary_turn<T: HostOf<H>>(
        &self,
        host: T,
        place: &mut usize,
        dt: f32,
    ) -> Option<(NextTurn, H::Node, Option<H::Action>)> {
        let entries = &self.table.borrow().entries[..];
        let mut entry = reach(host, entries, place, dt)?;
        if matches!(entry.next_turn.get(), NextTurn::QuietStep | NextTurn::Nothing) {
            *place =
                pass_quiet_places(host, entries, *place, self.has_plain_turns(host) && This::has_quiet_steps(host), dt);
            entry = entries.get(*place)?;
        }
        Some((entry.next_turn.get(), entry.node?, entry.first_running))
    }
}

/// The entry at `place`, or else the first after it that the host has not batched.
#[inline(always)]
fn reach<'a, H: Handles>(
    host: impl HostOf<H>,
    entries: &'a [NodeEntry<H>],
    place: &mut usize,
    dt: f32,
) -> Option<&'a NodeEntry<H>> {
    *place = host.step_batch(*place, dt);
    prefetching::prefetch_ahead(host, entries, *place);
    entries.get(*place)
}

/// Gives the first place from `place` on whose turn may run game code.
// A function of its own, so that its few values stay in registers.
#[inline(never)]
fn pass_quiet_places<H: Handles>(
    host: impl HostOf<H>,
    entries: &[NodeEntry<H>],
    mut place: usize,
    may_step: bool,
    dt: f32,
) -> usize {
    let mut next = entries.get(place);
    while let Some(entry) = next {
        match (entry.next_turn.get(), entry.node, entry.first_running) {
            (NextTurn::QuietStep, Some(node), Some(action))
                if may_step && host.custom_action_at(place, dt).is_none() =>
            {
                if is_abandoned(host, node) || !This::new(host, action).step_quietly(node, dt) {
                    entry.next_turn.set(NextTurn::Step);
                    break;
                }
            }
            (NextTurn::Nothing, node, _) if !node.is_some_and(|node| is_abandoned(host, node)) => {}
            _ => break,
        }
        host.offer_to_batch(place, || entry.occupancy());
        place += 1;
        next = reach(host, entries, &mut place, dt);
    }
    place
}
