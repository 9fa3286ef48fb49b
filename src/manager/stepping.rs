//! One frame: each node in turn, and each of its actions in the order in which they were started.

use super::*;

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
        let action = self.action.take()?;
        self.salvaged.take().then(|| Salvaged::new(host, action))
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
        let _places = self.use_places();
        let _updating = Updating(self, host);
        let places = self.table.borrow().entries.len();
        self.table.borrow_mut().ahead.begin_frame(places);
        let mut place = 0;
        while let Some((node, first)) = self.pass_quiet_places(host, &mut place, dt) {
            self.turn.place.set(place);
            let is_idle = self.step_all(host, place, node, first, dt, remove);
            if (is_idle || host.node_refs(node) == 1) && !self.drop_node(host, place) {
                return;
            }
            host.offer_to_batch(place, || self.table.borrow().entries[place].standing());
            place += 1;
        }
    }

    /// Gives places their turns for as long as that runs no game code. Stops at the next that may, and gives its node
    /// and the action to step first.
    #[inline(always)]
    fn pass_quiet_places<T: HostOf<H>>(
        &self,
        host: T,
        place: &mut usize,
        dt: f32,
    ) -> Option<(H::Node, Option<Slot<H::Action>>)> {
        let Table { entries, ahead, .. } = &mut *self.table.borrow_mut();
        loop {
            *place = host.step_batch(*place, dt);
            let entry = entries.get(*place)?;
            if let Some(node) = entry.node {
                let is_unwanted = host.node_refs(node) == 1;
                let Some(first) = entry.actions.get(0) else { return Some((node, None)) };
                if !entry.paused {
                    if T::PREFETCHES {
                        ahead.advance(host, entries, *place);
                    }
                    let entry = &mut entries[*place];
                    let may_wait = entry.actions.is_single() && !first.waits && !host.runtime().controls.in_use();
                    let has_waited = may_wait && !is_unwanted && This::new(host, first.action).wait(dt);
                    entry.footprint.set_waiting(has_waited);
                    if !has_waited {
                        return Some((node, Some(first)));
                    }
                } else if is_unwanted {
                    return Some((node, None));
                }
            }
            host.offer_to_batch(*place, || entries[*place].standing());
            *place += 1;
        }
    }

    /// Steps `first` and the actions after it. True if the node has none left.
    #[inline(always)]
    fn step_all(
        &self,
        host: impl HostOf<H>,
        place: usize,
        node: H::Node,
        first: Option<Slot<H::Action>>,
        dt: f32,
        remove: &dyn Fn(H::Action),
    ) -> bool {
        let Some(mut slot) = first else { return self.table.borrow().entries[place].actions.is_empty() };
        self.turn.next.set(1);
        loop {
            let Slot { action, waits } = slot;
            let dt =
                if host.runtime().controls.in_use() { control::time_for(host, node, action, dt) } else { Some(dt) };
            if let Some(dt) = dt.filter(|_| !waits) {
                let this = This::new(host, action);
                self.turn.action.set(Some(action));
                this.step(dt);
                if !self.turn.salvaged.get() && this.is_done() {
                    self.finish(this, remove);
                }
                drop(self.turn.end_step(host));
            }
            let actions = &self.table.borrow().entries[place].actions;
            let Some(next) = actions.get(self.turn.next.get()) else { return actions.is_empty() };
            self.turn.next.set(self.turn.next.get() + 1);
            slot = next;
        }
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
