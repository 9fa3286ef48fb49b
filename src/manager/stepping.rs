//! One frame: each node in turn, and each of its actions in the order in which they were started.

use super::*;
use crate::action::Kind;
use crate::ffi::PREFETCHES;

const NOWHERE: usize = usize::MAX;

/// Where the update in progress is.
pub struct Turn<H: Handles> {
    place: Cell<usize>,
    /// The index of the action after the one being stepped.
    next: Cell<usize>,
    action: Cell<Option<H::Action>>,
    /// The action was removed during its own step, and its reference is kept until that ends.
    salvaged: Cell<bool>,
    /// The action that is being removed because it is done.
    finished: Cell<Option<H::Action>>,
}

impl<H: Handles> Turn<H> {
    pub const fn new() -> Self {
        Self {
            place: Cell::new(NOWHERE),
            next: Cell::new(0),
            action: Cell::new(None),
            salvaged: Cell::new(false),
            finished: Cell::new(None),
        }
    }

    pub fn is_updating(&self) -> bool {
        !self.is_at(NOWHERE)
    }

    pub fn is_at(&self, place: usize) -> bool {
        self.place.get() == place
    }

    pub fn is_stepping(&self, action: H::Action) -> bool {
        self.action.get() == Some(action)
    }

    pub fn last_index(&self) -> Option<usize> {
        self.next.get().checked_sub(1)
    }

    pub fn has_finished(&self, action: H::Action) -> bool {
        self.finished.get() == Some(action)
    }

    /// Keeps the next action next. As in the engine, removing all of a node's actions does not do this.
    pub fn note_removal(&self, place: usize, index: usize) {
        if self.is_at(place) && index < self.next.get() {
            self.next.set(self.next.get() - 1);
        }
    }

    /// Takes over the reference to a removed action if it is being stepped.
    pub fn salvage(&self, host: impl HostOf<H>, place: usize, action: H::Action) -> bool {
        let keeps = self.is_at(place) && self.action.get() == Some(action) && !self.salvaged.get();
        if keeps {
            self.salvaged.set(true);
            host.runtime().halts.set(host.runtime().halts.get().wrapping_add(1));
        }
        keeps
    }

    /// Ends an action's step, and gives the reference that was kept for it.
    #[inline(always)]
    fn end_step<T: HostOf<H>>(&self, host: T) -> Option<Salvaged<T>> {
        let action = self.action.take().filter(|_| self.salvaged.get())?;
        self.salvaged.set(false);
        Some(Salvaged::new(host, action))
    }
}

struct Salvaged<H: Host>(H, H::Action);

impl<H: Host> Salvaged<H> {
    #[cold]
    fn new(host: H, action: H::Action) -> Self {
        host.runtime().halts.set(host.runtime().halts.get().wrapping_sub(1));
        Self(host, action)
    }
}

impl<H: Host> Drop for Salvaged<H> {
    fn drop(&mut self) {
        lifetime::let_go(self.0, self.1);
    }
}

/// A node whose turn may run game code.
// A struct and not an enum, whose packing would cost every step a dozen instructions.
struct Work<H: Handles> {
    /// None after the last.
    node: Option<H::Node>,
    /// Its only action, if stepping that is all there is to do.
    action: Option<H::Action>,
    kind: Kind,
}

/// Ends an update, also when game code throws out of it.
struct Updating<'a, H: Handles, T: HostOf<H>>(&'a Manager<H>, T);

impl<H: Handles, T: HostOf<H>> Drop for Updating<'_, H, T> {
    fn drop(&mut self) {
        let Self(manager, host) = *self;
        drop(manager.turn.end_step(host));
        manager.turn.place.set(NOWHERE);
        if manager.started.take() > MOST_PER_FRAME {
            let mut table = manager.table.borrow_mut();
            table.entries.iter_mut().flat_map(|entry| entry.actions.slots_mut()).for_each(|slot| slot.waits = false);
            drop(table);
            host.report(SUBJECT, Misuse::TooManyStarts);
        }
    }
}

impl<H: Handles> Manager<H> {
    /// Steps every action by `dt` seconds. One that is done goes to `remove`, which a subclass may have overridden.
    pub fn update(&self, host: impl HostOf<H>, dt: f32, remove: &dyn Fn(H::Action)) {
        if self.turn.is_updating() {
            return host.report("ActionManager::update", Misuse::UpdateInsideUpdate);
        }
        self.tidy(host);
        self.searched.set(0);
        let _places = self.use_places();
        let _updating = Updating(self, host);
        let mut place = 0;
        while let Work { node: Some(node), action, kind } = self.pass_quiet_places(host, &mut place, dt) {
            self.turn.place.set(place);
            let is_idle = if let Some(id) = action {
                let changes = self.changes.get();
                self.turn.next.set(1);
                self.step(This { host, id, kind }, dt, remove);
                self.changes.get() != changes && self.step_rest(host, place, node, dt, remove)
            } else {
                self.turn.next.set(0);
                let is_paused = self.table.borrow().entries[place].paused;
                is_paused || self.step_rest(host, place, node, dt, remove)
            };
            if is_idle || host.node_refs(node) == 1 {
                if !self.drop_node(host, place) {
                    return;
                }
            } else if PREFETCHES && host.runtime().has_turned.get() {
                host.runtime().has_turned.set(false);
                let Table { entries, ahead, .. } = &mut *self.table.borrow_mut();
                ahead.retrace(host, entries, place);
            }
            host.offer_to_batch(place, || self.table.borrow().entries[place].standing());
            place += 1;
        }
    }

    /// Gives places their turns for as long as that runs no game code, and stops at the next that may.
    /// It stops at a paused node only to have it dropped.
    #[inline(always)]
    fn pass_quiet_places(&self, host: impl HostOf<H>, place: &mut usize, dt: f32) -> Work<H> {
        let Table { entries, ahead, .. } = &*self.table.borrow();
        let entries = entries.as_slice();
        loop {
            *place = host.step_batch(*place, dt);
            if PREFETCHES {
                ahead.advance(host, entries, *place);
            }
            let long_way = |node| Work { node, action: None, kind: Kind::Foreign };
            let Some(entry) = entries.get(*place) else { return long_way(None) };
            if let Some(node) = entry.node {
                let is_unwanted = || host.node_refs(node) == 1;
                let Some(Slot { action, kind, waits }) = entry.actions.get(0) else { return long_way(Some(node)) };
                if entry.paused {
                    if is_unwanted() {
                        return long_way(Some(node));
                    }
                } else if waits || !entry.actions.is_single() || host.runtime().controls.in_use() {
                    return long_way(Some(node));
                } else if !kind.can_wait() || is_unwanted() || !(This { host, id: action, kind }).wait(dt) {
                    return Work { node: Some(node), action: Some(action), kind };
                }
            }
            host.offer_to_batch(*place, || entry.standing());
            *place += 1;
        }
    }

    /// Steps a node's actions from the turn's next on. True if the node has none left.
    #[inline(never)]
    fn step_rest(
        &self,
        host: impl HostOf<H>,
        place: usize,
        node: H::Node,
        dt: f32,
        remove: &dyn Fn(H::Action),
    ) -> bool {
        let slot = |index| self.table.borrow().entries[place].actions.get(index);
        while let Some(slot) = slot(self.turn.next.replace(self.turn.next.get() + 1)) {
            let is_controlled = host.runtime().controls.in_use();
            let dt = if is_controlled { control::time_for(host, node, slot.action, dt) } else { Some(dt) };
            if let Some(dt) = dt.filter(|_| !slot.waits) {
                self.step(This { host, id: slot.action, kind: slot.kind }, dt, remove);
            }
        }
        self.table.borrow().entries[place].actions.is_empty()
    }

    #[inline(always)]
    fn step(&self, this: This<impl HostOf<H>>, dt: f32, remove: &dyn Fn(H::Action)) {
        self.turn.action.set(Some(this.id));
        this.step(dt);
        if !self.turn.salvaged.get() && this.is_done() {
            self.finish(this, remove);
        }
        drop(self.turn.end_step(this.host));
    }

    #[inline(never)]
    fn finish(&self, this: This<impl HostOf<H>>, remove: &dyn Fn(H::Action)) {
        let _finished = Scoped::new(&self.turn.finished, Some(this.id));
        this.stop();
        let _salvaged = self.turn.end_step(this.host);
        remove(this.id);
    }

    /// Lets go of a node that has no actions, or that nothing else holds. False if it was the last, which ends the
    /// update even if its destructor starts more.
    #[inline(never)]
    fn drop_node(&self, host: impl HostOf<H>, place: usize) -> bool {
        let has_next = self.table.borrow().next_from(place + 1).is_some();
        self.clear(host, place);
        self.unlink(host, place);
        control::settle(host);
        has_next
    }
}
