//! Touches: claiming, swallowing, and seeing to it that each touch ends for the listeners that heard it begin.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::list::{Callee, Entry, EntryState, List};
use super::{Dispatcher, DispatcherHost, ListenerHandles, Phase, Route, TouchEvent, Touches};
use crate::model::{Corrections, Scoped};

/// A game's own touches may never end, so the oldest is forgotten. A view has at most 15.
const MAX_FINGERS: usize = 64;

/// A touch that has begun and not ended.
struct Finger<K: ListenerHandles> {
    touch: K::Touch,
    /// It is the view's, and so a new object whose references are counted.
    is_real: bool,
    swallower: Option<K::Listener>,
}

/// An entry that has missed the end of a touch.
struct MissedEnd<K: ListenerHandles> {
    entry: Rc<Entry<K>>,
    touch: K::Touch,
    /// It holds a reference to the touch, and so can wait until the listener hears again.
    can_wait: bool,
}

pub(super) struct Fingers<K: ListenerHandles> {
    down: RefCell<Vec<Finger<K>>>,
    missed: RefCell<Vec<MissedEnd<K>>>,
    /// The number of touch events in progress.
    depth: Cell<u32>,
    /// For the inspector.
    pub last_swallower: RefCell<Weak<Entry<K>>>,
}

impl<K: ListenerHandles> Fingers<K> {
    pub fn new() -> Self {
        let (down, missed, depth, last_swallower) = Default::default();
        Self { down, missed, depth, last_swallower }
    }

    #[inline]
    pub fn has_missed(&self) -> bool {
        !self.missed.borrow().is_empty()
    }

    fn with<T>(&self, touch: K::Touch, call: impl FnOnce(&mut Finger<K>) -> T) -> Option<T> {
        self.down.borrow_mut().iter_mut().find(|finger| finger.touch == touch).map(call)
    }
}

impl<K: ListenerHandles> Entry<K> {
    #[inline]
    fn has_claimed(&self, touch: K::Touch) -> bool {
        self.claims.borrow().contains(&touch)
    }
}

type TouchLists<'a, K> = [Option<&'a List<K>>; 2];

impl<K: ListenerHandles, H: DispatcherHost<K>> Dispatcher<'_, H, K> {
    /// `names` are those of the listeners that take touches one by one, and of those that take all at once.
    pub fn dispatch_touches(
        self,
        names: [&[u8]; 2],
        touches: &[K::Touch],
        is_enabled: bool,
        event: impl TouchEvent<K>,
    ) {
        let fingers = &self.state.fingers;
        if is_enabled {
            self.cancel_missed();
        }
        let _event = self.begin();
        let _touching = Scoped::new(&fingers.depth, fingers.depth.get() + 1);
        let (phase, lists) = (event.phase(), names.map(|name| self.state.list(name)));
        let lists = [lists[0].as_deref(), lists[1].as_deref()];
        if phase == Phase::Began {
            touches.iter().for_each(|&touch| self.put_down(touch, lists));
        }
        if is_enabled {
            self.prepare(lists);
            self.call_both(lists, touches, event);
        }
        // Games cancel a touch for other listeners by an event of their own, and go on with it themselves.
        if phase.is_end() && fingers.depth.get() == 1 {
            let is_claimed = lists.iter().flatten().any(|list| list.claiming.get() > 0);
            let lifted = touches.iter().filter(|&&touch| !is_claimed || !self.host.is_down(touch));
            lifted.for_each(|&touch| self.lift(touch, lists));
            self.cancel_for(is_enabled);
        }
        if is_enabled && lists.iter().flatten().any(|list| list.exists.get()) {
            self.finish(&lists);
        }
    }

    fn call_both(self, [one_by_one, all_at_once]: TouchLists<K>, touches: &[K::Touch], event: impl TouchEvent<K>) {
        let mut unswallowed = Touches::new();
        for &touch in touches {
            let is_swallowed = one_by_one.is_some_and(|list| self.call_one_by_one(list, touch, event));
            if one_by_one.is_some_and(|list| list.exists.get()) && event.is_stopped() {
                return;
            }
            if !is_swallowed && all_at_once.is_some_and(|list| !self.was_swallowed(touch, list)) {
                unswallowed.push(touch);
            }
        }
        let Some(list) = all_at_once.filter(|_| !unswallowed.is_empty()) else { return };
        event.set_unswallowed(&unswallowed);
        let follows = self.host.corrects(Corrections::TOUCHES);
        let call = |entry: &Callee<K>| {
            if !self.host.listener_fields(&entry.listener).is_registered.get() {
                return false;
            }
            if follows && event.phase() != Phase::Moved && entry.is_in_list() {
                entry.edit_claims(list, |claims| {
                    claims.retain(|touch| !unswallowed.contains(touch));
                    claims.extend(unswallowed.iter().copied().filter(|_| event.phase() == Phase::Began));
                });
            }
            event.call_all(&entry.listener);
            event.is_stopped()
        };
        self.call_list(list, route(event.phase()), |_| true, call);
    }

    /// True if a listener has swallowed the touch.
    fn call_one_by_one(self, list: &List<K>, touch: K::Touch, event: impl TouchEvent<K>) -> bool {
        let (host, fingers, mut is_swallowed) = (self.host, &self.state.fingers, false);
        let is_for_all = event.phase() == Phase::Began || event.is_stopped();
        if event.phase() == Phase::Began {
            fingers.with(touch, |finger| finger.swallower = None);
            fingers.last_swallower.take();
        }
        let call = |entry: &Callee<K>| {
            let (listener, is_registered, phase) =
                (&entry.listener, host.listener_fields(&entry.listener).is_registered, event.phase());
            if !is_registered.get() {
                return false;
            }
            let mut is_claimed = phase == Phase::Began || entry.has_claimed(touch);
            if is_claimed {
                is_claimed = event.call_one(listener, touch) || phase != Phase::Began;
            }
            if !is_claimed {
                return event.is_stopped();
            }
            let swallows = host.swallows(listener);
            if is_registered.get() && phase != Phase::Moved {
                self.set_claim(entry, touch, phase == Phase::Began);
            }
            is_swallowed = swallows && is_registered.get() && !event.is_stopped();
            if is_swallowed && phase == Phase::Began {
                fingers.last_swallower.replace(Rc::downgrade(entry));
            }
            // A listener may stop swallowing to pass the rest of its touch on.
            fingers.with(touch, |finger| match phase {
                Phase::Began if is_swallowed => finger.swallower = Some(listener.clone()),
                _ if !swallows && finger.swallower.as_ref() == Some(listener) => finger.swallower = None,
                _ => {}
            });
            is_swallowed || event.is_stopped()
        };
        self.call_list(list, route(event.phase()), |entry| is_for_all || entry.has_claimed(touch), call);
        is_swallowed
    }

    fn set_claim(self, entry: &Entry<K>, touch: K::Touch, is_claimed: bool) {
        // One that has been replaced passes its claim on to the entry in its place.
        let replacement = || self.state.entries_of(&entry.listener).into_iter().find(|it| it.is_in_list());
        let replacement = if entry.is_in_list() { None } else { replacement() };
        let Some(entry) = replacement.as_deref().or(Some(entry)).filter(|entry| entry.is_in_list()) else { return };
        entry.edit_claims(&entry.list(), |claims| {
            if is_claimed {
                claims.push(touch);
            } else if let Some(place) = claims.iter().position(|&other| other == touch) {
                claims.remove(place);
            }
            self.host.store_claims(&entry.listener, claims);
        });
    }

    fn drop_claims(self, entry: &Entry<K>, touch: K::Touch) {
        while entry.has_claimed(touch) {
            self.set_claim(entry, touch, false);
        }
    }

    /// Whether a touch stays swallowed although the listener that swallowed its beginning has not heard it now.
    fn was_swallowed(self, touch: K::Touch, all_at_once: &List<K>) -> bool {
        let has_swallower = self.state.fingers.with(touch, |finger| finger.swallower.is_some()) == Some(true);
        let leaked = "passed the rest of a swallowed touch to a listener that never heard it begin";
        has_swallower && self.is_heard(all_at_once) && self.host.applies(Corrections::TOUCHES, None, leaked)
    }

    fn claimers(self, touch: K::Touch, lists: TouchLists<K>) -> Vec<Rc<Entry<K>>> {
        let mut found = Vec::new();
        for list in lists.iter().flatten().filter(|list| list.claiming.get() > 0) {
            found.extend(list.order().all().filter(|it| it.has_claimed(touch) && it.is_in_list()).cloned());
        }
        found
    }

    /// Games send the beginning of a touch again, to hand it to other listeners. Only the first makes it new.
    fn put_down(self, touch: K::Touch, lists: TouchLists<K>) {
        let fingers = &self.state.fingers;
        let is_real = self.host.is_down(touch);
        if fingers.with(touch, |finger| finger.is_real) == Some(is_real) {
            return;
        }
        // Whether the view's new touch has the address of an old one is chance, so in every mode it is a new touch.
        for entry in self.claimers(touch, lists) {
            let stale = "taken a new touch for an old one that a listener had claimed";
            if (is_real || self.applies(Corrections::TOUCHES, &entry, stale)) && entry.is_in_list() {
                self.drop_claims(&entry, touch);
            }
        }
        let mut down = fingers.down.borrow_mut();
        down.retain(|finger| finger.touch != touch);
        if down.len() == MAX_FINGERS {
            down.remove(0);
        }
        down.push(Finger { touch, is_real, swallower: None });
    }

    fn lift(self, touch: K::Touch, lists: TouchLists<K>) {
        let (host, fingers) = (self.host, &self.state.fingers);
        let is_real = fingers.with(touch, |finger| finger.is_real) == Some(true);
        fingers.down.borrow_mut().retain(|finger| finger.touch != touch);
        if !host.corrects(Corrections::TOUCHES) {
            return;
        }
        for entry in self.claimers(touch, lists).into_iter().filter(|entry| entry.is(EntryState::Listed)) {
            self.drop_claims(&entry, touch);
            if is_real {
                host.keep_touch(touch, true);
            }
            fingers.missed.borrow_mut().push(MissedEnd { entry, touch, can_wait: is_real });
        }
    }

    /// Cancels each touch whose end a listener has missed, if that listener hears again.
    #[inline]
    pub fn cancel_missed(self) {
        if self.state.fingers.has_missed() && !self.state.is_in_event() {
            let _event = self.begin();
            self.cancel_for(true);
            self.finish(&[]);
        }
    }

    fn cancel_for(self, is_enabled: bool) {
        let (host, missed) = (self.host, &self.state.fingers.missed);
        let is_due = |it: &MissedEnd<K>| {
            !it.can_wait || !it.entry.is(EntryState::Listed) || is_enabled && self.can_hear(&it.entry.listener)
        };
        if !missed.borrow().iter().any(is_due) {
            return;
        }
        let (due, waiting): (Vec<_>, _) = missed.take().into_iter().partition(is_due);
        missed.replace(waiting);
        // Gives up the touches also if a listener throws.
        let due: Vec<_> = due.into_iter().map(|missed| Cancelling { host, missed }).collect();
        for Cancelling { missed: MissedEnd { entry, touch, can_wait }, .. } in &due {
            let can_hear = || is_enabled && entry.is(EntryState::Listed) && self.can_hear(&entry.listener);
            let never_ended = "never ended a touch for a listener that had heard it begin";
            if (can_hear() || !can_wait) && self.applies(Corrections::TOUCHES, entry, never_ended) && can_hear() {
                host.cancel_touch(&entry.listener, *touch);
            }
        }
    }

    pub(super) fn forget_fingers(self) {
        let missed = self.state.fingers.missed.take();
        missed.into_iter().for_each(|missed| drop(Cancelling { host: self.host, missed }));
    }
}

struct Cancelling<K: ListenerHandles, H: DispatcherHost<K>> {
    host: H,
    missed: MissedEnd<K>,
}

impl<K: ListenerHandles, H: DispatcherHost<K>> Drop for Cancelling<K, H> {
    fn drop(&mut self) {
        if self.missed.can_wait {
            self.host.keep_touch(self.missed.touch, false);
        }
    }
}

fn route(phase: Phase) -> Route {
    if phase.is_end() { Route::TouchEnd } else { Route::Cameras }
}
