//! One frame: each node in turn, and each of its actions in the order in which they were started.

use std::cell::Cell;

use super::{HostOf, Manager, Run, SUBJECT, hooks};
use crate::core::action::{Host, StepLevel, This, lifetime};
use crate::model::{Handles, HeldAction, MAX_PER_FRAME, Misuse, SHORTCUTS, Scoped};

const NOWHERE: usize = usize::MAX;

/// Where the update in progress is.
pub struct NodeTurn<H: Handles> {
    place: Cell<usize>,
    /// The index of the action after the one being stepped.
    next: Cell<usize>,
    action: Cell<Option<H::Action>>,
    /// The action was removed during its own step, and its reference is kept until that ends.
    salvaged: Cell<bool>,
    /// The action that is being removed because it is done.
    finished: Cell<Option<H::Action>>,
    level: Cell<StepLevel>,
    /// A run with a later serial was started past this update's limit, and gets its first step in the next.
    last_serial: Cell<u64>,
}

impl<H: Handles> NodeTurn<H> {
    pub const fn new() -> Self {
        Self {
            place: Cell::new(NOWHERE),
            next: Cell::new(0),
            action: Cell::new(None),
            salvaged: Cell::new(false),
            finished: Cell::new(None),
            level: Cell::new(StepLevel::NONE),
            last_serial: Cell::new(0),
        }
    }

    pub fn is_updating(&self) -> bool {
        !self.is_at(NOWHERE)
    }

    pub fn is_at(&self, place: usize) -> bool {
        self.place.get() == place
    }

    pub fn is_salvaged(&self) -> bool {
        self.salvaged.get()
    }

    pub fn is_stepping(&self, action: H::Action) -> bool {
        self.action.get() == Some(action)
    }

    pub fn stepped_at(&self, level: StepLevel) -> Option<H::Action> {
        self.action.get().filter(|_| self.level.get() == level)
    }

    #[inline]
    pub fn is_due(&self, run: Run<H::Action>) -> bool {
        run.serial <= self.last_serial.get()
    }

    /// Whether every run before that serial is.
    #[inline]
    pub fn is_due_up_to(&self, serial: u64) -> bool {
        serial <= self.last_serial.get()
    }

    /// Begins a place's turn, with its action at `next`.
    #[inline]
    pub fn go_to(&self, place: usize, next: usize) {
        self.place.set(place);
        self.next.set(next);
    }

    #[inline]
    pub fn set_action(&self, action: Option<H::Action>) {
        self.action.set(action);
    }

    /// The index of the action that is being stepped, if the update is at this place.
    pub fn index_at(&self, place: usize) -> Option<usize> {
        self.next.get().checked_sub(1).filter(|_| self.is_at(place))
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
            host.runtime().stops.stop(self.level.get());
        }
        keeps
    }

    /// Stops the step of an action that a RemoveSelf has taken out of its list and let go on, if it `matches`.
    #[inline]
    pub fn stop_salvaged(&self, host: impl HostOf<H>, place: usize, matches: impl Fn(H::Action) -> bool) {
        if self.salvaged.get() && self.is_at(place) && self.action.get().is_some_and(matches) {
            host.runtime().stops.stop(self.level.get());
        }
    }

    /// Ends an action's step, and gives the reference that was kept for it.
    #[inline]
    fn end_step<T: HostOf<H>>(&self, host: T) -> Option<Salvaged<T>> {
        let action = self.action.take().filter(|_| self.salvaged.get())?;
        self.salvaged.set(false);
        host.runtime().stops.clear(self.level.get());
        Some(Salvaged(host, action))
    }
}

/// Whether nothing but the manager holds a node, in a release that then lets it go.
#[inline]
pub(super) fn is_abandoned<H: Host>(host: H, node: H::Node) -> bool {
    host.node_refs(node) == 1 && !host.profile().manager_keeps_lone_nodes
}

struct Salvaged<H: Host>(H, H::Action);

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
        manager.release_salvaged(host);
        manager.turn.place.set(NOWHERE);
        if host.managers().next_serial() > manager.turn.last_serial.get() + 1 {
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
        // With the Director in C++, nothing else tells that a transition has entered.
        host.managers().end_choreography();
        if let Some(listener) = host.managers().hooks.listener() {
            listener.update_began();
        }
        self.reclaim_memory(host);
        hooks::call_due_callbacks(host);

        self.ages.begin_frame(host.managers().next_serial(), dt);
        if !self.table.borrow().entries.is_empty() {
            self.step_all(host, dt, remove);
        }
        // Those on laps.
        hooks::call_due_callbacks(host);
    }

    #[inline(never)]
    fn step_all(&self, host: impl HostOf<H>, dt: f32, remove: &dyn Fn(H::Action)) {
        let (_places, (level, _stepping)) = (self.use_places(), host.runtime().stops.enter());
        self.turn.level.set(level);
        self.turn.last_serial.set(host.managers().next_serial() + u64::from(MAX_PER_FRAME) - 1);
        let _updating = Updating(self, host);
        if SHORTCUTS { self.step_nodes_quickly(host, dt, remove) } else { self.step_nodes(host, dt, remove) }
    }

    fn step_nodes(&self, host: impl HostOf<H>, dt: f32, remove: &dyn Fn(H::Action)) {
        let next_from = |place| self.table.borrow().next_from(place);
        let mut next = next_from(0);
        while let Some((place, node)) = next {
            self.turn.go_to(place, 0);
            if !self.table.borrow().entries[place].paused {
                self.step_actions(host, place, node, dt, remove);
            }
            if self.is_unwanted(host, place, node) && !self.drop_node(host, place) {
                return;
            }
            next = next_from(place + 1);
        }
    }

    /// Whether a node has no actions left, or nothing but this manager holds it.
    #[inline]
    pub(super) fn is_unwanted(&self, host: impl HostOf<H>, place: usize, node: H::Node) -> bool {
        self.table.borrow().entries[place].runs.is_empty() || is_abandoned(host, node)
    }

    /// Steps a node's actions from the turn's next on.
    #[inline(never)]
    pub(super) fn step_actions(
        &self,
        host: impl HostOf<H>,
        place: usize,
        node: H::Node,
        dt: f32,
        remove: &dyn Fn(H::Action),
    ) {
        let run_at = |index| self.table.borrow().entries[place].runs.get(index).copied();
        while let Some(run) = run_at(self.turn.next.replace(self.turn.next.get() + 1)) {
            if let Some(dt) = hooks::time_for(host, node, run, dt).filter(|_| self.turn.is_due(run)) {
                self.step(This::new(host, run.action), remove, |this| {
                    this.step(dt);
                    !self.turn.is_salvaged() && this.is_done()
                });
            }
        }
    }

    /// `step` steps the action, and tells whether it is then done and still in its list.
    #[inline(always)]
    pub(super) fn step<T: HostOf<H>>(
        &self,
        this: This<T>,
        remove: &dyn Fn(H::Action),
        step: impl FnOnce(This<T>) -> bool,
    ) {
        self.turn.action.set(Some(this.id));
        if step(this) {
            self.finish(this, remove);
        } else if self.turn.salvaged.get() {
            self.release_salvaged(this.host);
        } else {
            self.turn.action.set(None);
        }
    }

    #[inline(never)]
    fn finish<T: HostOf<H>>(&self, this @ This { host, id: action, .. }: This<T>, remove: &dyn Fn(H::Action)) {
        let _finished = Scoped::new(&self.turn.finished, Some(action));
        this.stop();
        let _salvaged = self.turn.end_step(host);
        remove(action);
    }

    #[inline(never)]
    fn release_salvaged(&self, host: impl HostOf<H>) {
        drop(self.turn.end_step(host));
    }

    /// Lets go of an unwanted node. False if it was the last, which ends the update even if its destructor starts more.
    #[inline(never)]
    pub(super) fn drop_node(&self, host: impl HostOf<H>, place: usize) -> bool {
        let has_next = self.table.borrow().next_from(place + 1).is_some();
        let held = host.profile().manager_clears_first_to_last.then(|| self.hold_actions(host, place));
        self.clear(host, place);
        self.unlink(host, place);
        drop(held);
        hooks::call_due_callbacks(host);
        has_next
    }

    /// On axmol a node's destructor runs before those of its actions.
    fn hold_actions<T: HostOf<H>>(&self, host: T, place: usize) -> Vec<HeldAction<T>> {
        self.table.borrow().entries[place].actions().map(|action| HeldAction::new(host, action)).collect()
    }
}
