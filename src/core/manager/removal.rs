//! Taking actions out of the manager. Each release may run a destructor that comes back in.

use super::fast::Occupancy;
use super::hooks::Listener;
use super::{HostOf, Manager, hooks};
use crate::core::action::lifetime;
use crate::model::state::BaseFields;
use crate::model::{Handles, MAX_PER_FRAME, SHORTCUTS};

impl<H: Handles> Manager<H> {
    /// Takes an action out of its list, with the reference that the list held.
    #[inline]
    fn take(&self, host: impl HostOf<H>, place: usize, index: usize) -> Option<H::Action> {
        let action = self.table.borrow_mut().remove(place, index)?.action;
        self.note_change();
        if let Some(listener) = host.managers().hooks.listener() {
            let node = self.table.borrow().entries[place].node;
            if let Some(node) = node {
                listener.removed(&host, node, action, self.turn.has_finished(action));
            }
        }
        Some(action)
    }

    #[inline]
    fn release(&self, host: impl HostOf<H>, place: usize, action: H::Action) {
        if !self.turn.salvage(host, place, action) {
            lifetime::let_go(host, action);
        }
    }

    fn remove_at(&self, host: impl HostOf<H>, place: usize, index: usize) {
        let Some(action) = self.take(host, place, index) else { return };
        self.turn.note_removal(place, index);
        self.table.borrow_mut().entries[place].leaving += 1;
        self.release(host, place, action);
        self.table.borrow_mut().entries[place].leaving -= 1;
        self.unlink_unless_stepping(host, place);
    }

    /// Removes a node's actions from the last to the first, or on axmol the other way.
    pub(super) fn clear(&self, host: impl HostOf<H>, place: usize) {
        let last = || self.table.borrow().entries[place].runs.len().checked_sub(1);
        let next = || last().map(|last| if host.profile().manager_clears_first_to_last { 0 } else { last });
        while let Some(action) = next().and_then(|index| self.take(host, place, index)) {
            self.release(host, place, action);
        }
    }

    /// Lets go of a node that has no actions left.
    #[inline]
    pub(super) fn unlink(&self, host: impl HostOf<H>, place: usize) {
        let node = self.table.borrow_mut().unlink(place);
        if let Some(node) = node {
            if SHORTCUTS {
                host.offer_to_batch(place, || Occupancy::Hole);
            }
            host.release_node(node);
        }
    }

    #[inline]
    fn unlink_unless_stepping(&self, host: impl HostOf<H>, place: usize) {
        if !self.turn.is_at(place) {
            self.unlink(host, place);
        }
    }

    /// Removes up to `limit` actions of a place that `matches`, among those that it has now from `index` on.
    #[inline]
    fn remove_matching(
        &self,
        host: impl HostOf<H>,
        (place, mut index): (usize, usize),
        mut limit: usize,
        matches: impl Fn(H::Action) -> bool,
    ) {
        self.turn.stop_salvaged(host, place, &matches);
        let count = self.table.borrow().entries[place].runs.len();
        let places = self.use_places();
        for _ in 0..count {
            let Some(run) = self.table.borrow().entries[place].runs.get(index).copied().filter(|_| limit > 0) else {
                break;
            };
            if matches(run.action) {
                self.remove_at(host, place, index);
                limit -= 1;
            } else {
                index += 1;
            }
        }
        drop(places);
        hooks::call_due_callbacks(host);
    }

    /// As `remove_matching`, but an action that another node has started since is that node's.
    #[inline]
    fn remove_own(
        &self,
        host: impl HostOf<H>,
        node: H::Node,
        limit: usize,
        matches: impl Fn(&BaseFields<H::Node>) -> bool,
    ) {
        let Some(place) = self.table.borrow().place_of(node) else { return };
        self.remove_matching(host, (place, 0), limit, |action| {
            matches(host.base(action)) && host.base(action).original_target.get() == Some(node)
        });
    }

    /// Removes an action from the node that started it last.
    pub fn remove(&self, host: impl HostOf<H>, action: H::Action) {
        let place = host.base(action).original_target.get().and_then(|node| self.table.borrow().place_of(node));
        let Some(place) = place else { return };
        let table = self.table.borrow();
        let entry = &table.entries[place];
        // An action that is done is the one being stepped. With one reference, it has no earlier run.
        let is_only_run = |&index: &usize| {
            entry.runs.get(index).is_some_and(|run| run.action == action) && host.action_refs(action) == 1
        };
        let stepped = self.turn.index_at(place).filter(is_only_run);
        let index = stepped.or_else(|| entry.actions().position(|running| running == action));
        drop(table);
        self.remove_matching(host, (place, index.unwrap_or(usize::MAX)), 1, |running| running == action);
    }

    /// Removes the first action on `node` that has this tag, or `all` of them.
    pub fn remove_by_tag(&self, host: impl HostOf<H>, node: H::Node, tag: i32, all: bool) {
        self.remove_own(host, node, if all { usize::MAX } else { 1 }, |base| base.tag.get() == tag);
    }

    /// Removes the actions on `node` that have any of these flags.
    pub fn remove_by_flags(&self, host: impl HostOf<H>, node: H::Node, flags: u32) {
        if !host.profile().actions_have_no_flags {
            self.remove_own(host, node, usize::MAX, |base| base.flags.get() & flags != 0);
        }
    }

    /// A node's destructor calls this too, which is how its death is learnt.
    #[inline(always)]
    pub fn remove_all_from(&self, host: impl HostOf<H>, node: H::Node) {
        match host.managers().hooks.listener() {
            Some(listener) => Self::tell_if_dying(host, listener, node),
            None if host.node_refs(node) == 0 => lifetime::node_died(host, node),
            None => {}
        }
        let place = self.table.borrow().place_of(node);
        if let Some(place) = place {
            self.remove_all_at(host, place);
        }
    }

    #[inline(never)]
    fn tell_if_dying(host: impl HostOf<H>, listener: &dyn Listener<H::Action, H::Node>, node: H::Node) {
        if host.node_refs(node) == 0 || listener.has_node(node) && host.is_being_deleted(node) {
            lifetime::node_died(host, node);
            listener.node_died(node);
        } else if host.parent_node(node).is_none() {
            listener.node_may_die(node);
        }
    }

    #[inline(never)]
    fn remove_all_at(&self, host: impl HostOf<H>, place: usize) {
        self.turn.stop_salvaged(host, place, |_| true);
        let places = self.use_places();
        self.clear(host, place);
        self.unlink_unless_stepping(host, place);
        drop(places);
        hooks::call_due_callbacks(host);
    }

    /// Calls `remove_all_from`, which a subclass may have overridden, on each node in turn.
    pub fn remove_all(&self, remove_all_from: impl Fn(H::Node)) {
        let _places = self.use_places();
        // Destructors may start actions on further nodes, without end.
        let end = self.table.borrow().entries.len() + MAX_PER_FRAME as usize;
        let mut next = Some(0);
        while let Some((place, node)) = next.and_then(|place| self.table.borrow().next_from(place)) {
            next = self.table.borrow().next_from(place + 1).map(|(place, _)| place).filter(|&place| place < end);
            remove_all_from(node);
        }
    }
}
