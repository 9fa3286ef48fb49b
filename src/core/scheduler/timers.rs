//! The timers of each target. Targets take their turns in the order in which they got their first.

mod fast;

use std::cell::{Cell, Ref, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::timer::{CALLED_PAUSED, Timer, Timing};
use super::{Callback, Listed, Name, Pause, Rules, SchedulerHost};
use crate::model::{MAX_PER_FRAME, SHORTCUTS, shrink_if_sparse};

const NOWHERE: usize = usize::MAX;

type Named<C> = (<C as Callback>::Name, Rc<Timer<C>>);

/// An entry that is unused is a hole, except while it has its turn.
struct TimerEntry<T, C: Callback> {
    target: Option<T>,
    pause: Pause,
    is_pinned: bool,
    /// The batch then has its timers' clocks.
    is_batched: bool,
    timers: Vec<Named<C>>,
}

impl<T, C: Callback> TimerEntry<T, C> {
    fn is_unused(&self) -> bool {
        self.timers.is_empty() && !self.is_pinned
    }
}

struct TimerTable<T, C: Callback> {
    entries: Vec<TimerEntry<T, C>>,
    places: FxHashMap<Option<T>, usize>,
    batch: fast::TimerBatch<C>,
}

pub struct Timers<T, C: Callback> {
    table: RefCell<TimerTable<T, C>>,
    /// The entry whose timer is making its calls, and the index of the timer after that one.
    turn: Cell<usize>,
    next: Cell<usize>,
    batched_call: fast::BatchedCall<C>,
}

/// Ends an entry's turn, also when game code throws out of it.
struct TimerTurn<'a, T: Copy + Eq + Hash, C: Callback>(&'a Timers<T, C>);

impl<T: Copy + Eq + Hash, C: Callback> Drop for TimerTurn<'_, T, C> {
    #[inline]
    fn drop(&mut self) {
        let place = self.0.turn.replace(NOWHERE);
        if self.0.table.borrow().entries[place].timers.is_empty() {
            self.0.close_if_empty(&mut self.0.table.borrow_mut(), place);
        }
    }
}

impl<T: Copy + Eq + Hash, C: Callback> Timers<T, C> {
    pub(super) fn new() -> Self {
        let table = TimerTable { entries: Vec::new(), places: FxHashMap::default(), batch: fast::TimerBatch::new() };
        Self {
            table: RefCell::new(table),
            turn: Cell::new(NOWHERE),
            next: Cell::new(0),
            batched_call: fast::BatchedCall::new(),
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.turn.get() != NOWHERE
    }

    pub(super) fn is_empty(&self) -> bool {
        self.table.borrow().entries.is_empty()
    }

    #[inline(always)]
    pub(super) fn has_target(&self, target: T) -> bool {
        self.table.borrow().places.contains_key(&Some(target))
    }

    /// The place of a target whose timers are about to change.
    #[inline]
    fn place_to_edit(&self, target: Option<T>) -> Option<usize> {
        let table = &mut *self.table.borrow_mut();
        let place = *table.places.get(&target)?;
        self.unbatch(table, place);
        Some(place)
    }

    fn find(&self, host: impl SchedulerHost<T, C>, place: Option<usize>, name: C::Name) -> Option<Rc<Timer<C>>> {
        let first = |finds_exhausted: bool| {
            let table = self.table.borrow();
            let TimerEntry { target, timers, .. } = &table.entries[place?];
            let found = timers.iter().find(|(own, timer)| (finds_exhausted || !timer.is_exhausted()) && *own == name);
            found.map(|(_, timer)| (*target, timer.clone()))
        };
        // Older releases still find a timer in its last call, and after it if it has no target or an empty key.
        let (target, timer) = first(host.rules().timers_keep_their_time)?;
        if timer.is_exhausted() && host.rules().is_corrected {
            let live = first(false);
            host.applies(target, "taken a timer that is used up for one that is scheduled");
            return live.map(|(_, timer)| timer);
        }
        Some(timer)
    }

    pub fn has(&self, host: impl SchedulerHost<T, C>, target: Option<T>, name: C::Name) -> bool {
        let place = self.table.borrow().places.get(&target).copied();
        self.find(host, place, name).is_some()
    }

    /// `keep` copies the callback and its name, unless the name is in use. `paused` counts only for a new target.
    pub fn add(
        &self,
        host: impl SchedulerHost<T, C>,
        (target, name): (Option<T>, C::Name),
        (timing, paused): (Timing, bool),
        keep: impl FnOnce() -> (C, C::Name),
    ) {
        if let Some(timer) = self.find(host, self.place_to_edit(target), name) {
            return timer.set_again(host.rules(), timing);
        }
        let (callback, name) = keep();
        let timer = Rc::new(Timer::new(callback, timing, host.now()));
        self.use_entry(host, target, paused, |entry| {
            entry.timers.reserve_exact(usize::from(entry.timers.is_empty()));
            entry.timers.push((name, timer));
        });
    }

    /// Has a target keep its place and its pause, as if it had a timer that is never due. False if it does already.
    pub fn pin(&self, host: impl SchedulerHost<T, C>, target: T, paused: bool) -> bool {
        let mut was_pinned = false;
        self.use_entry(host, Some(target), paused, |entry| was_pinned = std::mem::replace(&mut entry.is_pinned, true));
        !was_pinned
    }

    pub fn unpin(&self, target: T) {
        if let Some(place) = self.place_to_edit(Some(target)) {
            let mut table = self.table.borrow_mut();
            table.entries[place].is_pinned = false;
            self.close_if_empty(&mut table, place);
        }
    }

    #[inline]
    fn use_entry(
        &self,
        host: impl SchedulerHost<T, C>,
        target: Option<T>,
        paused: bool,
        fill: impl FnOnce(&mut TimerEntry<T, C>),
    ) {
        self.close_holes();
        let mut borrowed = self.table.borrow_mut();
        let table = &mut *borrowed;
        let place = *table.places.entry(target).or_insert(table.entries.len());
        self.unbatch(table, place);
        if place == table.entries.len() {
            table.entries.push(TimerEntry {
                target,
                pause: Pause::new(paused),
                is_pinned: false,
                is_batched: false,
                timers: Vec::new(),
            });
        }
        let entry = &mut table.entries[place];
        // An entry that has its turn outlasts its last timer.
        let has_old_pause = entry.is_unused() && paused == (entry.pause == Pause::Running);
        fill(entry);
        drop(borrowed);
        if has_old_pause && host.applies(target, "ignored whether a new timer is to be paused") {
            self.set_paused(target, paused);
        }
    }

    /// Removes the first timer of that name.
    pub fn remove(&self, target: Option<T>, name: C::Name) {
        if target.is_some() && !name.is_empty() {
            self.remove_first(target, |own, _| own == name);
        }
    }

    fn remove_first(&self, target: Option<T>, matches: impl Fn(C::Name, &Timer<C>) -> bool) {
        let Some(place) = self.place_to_edit(target) else { return };
        let mut table = self.table.borrow_mut();
        let timers = &mut table.entries[place].timers;
        let Some(index) = timers.iter().position(|(name, timer)| matches(*name, timer)) else { return };
        let (_, timer) = timers.remove(index);
        timer.is_removed.set(true);
        if self.turn.get() == place && index < self.next.get() {
            self.next.set(self.next.get() - 1);
        }
        self.close_if_empty(&mut table, place);
        drop(table);
    }

    /// Frees the last timer first, or on axmol the first. Those that the freeing adds go too, up to a limit.
    #[inline]
    pub(super) fn remove_all(&self, rules: Rules, target: T) {
        if self.has_target(target) {
            self.remove_each(rules, target);
        }
    }

    #[inline(never)]
    fn remove_each(&self, rules: Rules, target: T) {
        if rules.clears_first_to_last {
            if let Some(place) = self.place_to_edit(Some(target)) {
                self.table.borrow_mut().entries[place].timers.reverse();
            }
        }
        let take_last = || {
            let place = self.place_to_edit(Some(target))?;
            let mut table = self.table.borrow_mut();
            table.entries[place].is_pinned = false;
            let last = table.entries[place].timers.pop();
            self.close_if_empty(&mut table, place);
            let (_, timer) = last?;
            timer.is_removed.set(true);
            Some((timer, table.entries[place].timers.len()))
        };
        if let Some(left) = take_last().map(|(_, left)| left) {
            std::iter::from_fn(take_last).take(left + MAX_PER_FRAME as usize).for_each(drop);
        }
    }

    #[inline(never)]
    fn close_if_empty(&self, table: &mut TimerTable<T, C>, place: usize) {
        let entry = &mut table.entries[place];
        if entry.is_unused() && self.turn.get() != place {
            entry.timers = Vec::new();
            table.places.remove(&entry.target);
        }
    }

    /// Moves the entries to other places, once the holes outnumber them.
    fn close_holes(&self) {
        let TimerTable { entries, places, batch } = &mut *self.table.borrow_mut();
        if entries.len() > 2 * places.len() && !self.is_running() {
            batch.retain(&|place| !entries[place].is_unused());
            entries.retain(|entry| !entry.is_unused());
            places.extend(entries.iter().enumerate().map(|(place, entry)| (entry.target, place)));
            shrink_if_sparse!(*entries);
            shrink_if_sparse!(*places);
        }
    }

    pub(super) fn targets(&self) -> Vec<T> {
        let table = self.table.borrow();
        table.entries.iter().filter(|entry| !entry.is_unused()).filter_map(|entry| entry.target).collect()
    }

    pub(super) fn list(&self) -> Vec<Listed<T, C>> {
        let of = |TimerEntry { target, pause, timers, .. }: &TimerEntry<T, C>| -> Vec<_> {
            timers.iter().map(|(name, timer)| timer.listed(*target, Some(*name), *pause != Pause::Running)).collect()
        };
        self.table.borrow().entries.iter().flat_map(of).collect()
    }

    /// Whether a target's timers are paused. `hint` keeps their place from call to call, which saves a search.
    #[inline]
    pub fn is_paused_at(&self, target: Option<T>, hint: &Cell<usize>) -> bool {
        let table = self.table.borrow();
        let hinted = table.entries.get(hint.get()).filter(|entry| entry.target == target && !entry.is_unused());
        let search = || {
            hint.set(*table.places.get(&target)?);
            table.entries.get(hint.get())
        };
        hinted.or_else(search).is_some_and(|entry| entry.pause != Pause::Running)
    }

    pub(super) fn pause_of(&self, target: Option<T>) -> Option<Pause> {
        let table = self.table.borrow();
        Some(table.entries[*table.places.get(&target)?].pause)
    }

    #[inline(always)]
    pub(super) fn set_paused(&self, target: Option<T>, paused: bool) {
        let place = self.table.borrow().places.get(&target).copied();
        if let Some(place) = place {
            self.set_paused_at(place, paused);
        }
    }

    #[inline(never)]
    fn set_paused_at(&self, place: usize, paused: bool) {
        let table = &mut *self.table.borrow_mut();
        self.unbatch(table, place);
        table.entries[place].pause.set(paused);
    }

    pub(super) fn pause_all(&self, targets: &mut Vec<(Option<T>, bool)>) {
        let table = &mut *self.table.borrow_mut();
        (0..table.entries.len()).for_each(|place| self.unbatch(table, place));
        let TimerTable { entries, places, .. } = table;
        targets.extend(places.iter().map(|(&target, &place)| (target, entries[place].pause.join_all())));
    }

    #[inline]
    pub(super) fn run(&self, host: impl SchedulerHost<T, C>, dt: f32) {
        if !self.is_empty() {
            self.give_turns(host, dt);
        }
    }

    #[inline(never)]
    fn give_turns(&self, host: impl SchedulerHost<T, C>, dt: f32) {
        self.close_holes();
        self.renew_batch();
        let (mut place, mut first) = (0, 0);
        loop {
            if SHORTCUTS {
                (place, first) = self.run_batch(host, place, dt);
            }
            let Some(due) = self.table.borrow().entries.get(place).map(|entry| entry.advance(host, first, true, dt))
            else {
                return;
            };
            if let Some(index) = due {
                self.turn.set(place);
                self.go_on(host, TimerTurn(self), index, dt);
            }
            if SHORTCUTS {
                self.table.borrow_mut().offer_to_batch(place);
            }
            place += 1;
        }
    }

    /// Goes on with the entry that has its turn, from a timer that is due.
    #[inline(never)]
    fn go_on(&self, host: impl SchedulerHost<T, C>, _turn: TimerTurn<T, C>, index: usize, dt: f32) {
        let mut due = Some(index);
        while let Some(index) = due {
            self.next.set(index + 1);
            let (name, timer) = self.in_turn().timers[index].clone();
            let target = self.in_turn().target;
            let is_used_up = timer.make_calls(host, target, || self.is_turn_paused(host, dt));
            due = self.after_calls(host, (name, timer), is_used_up, dt);
        }
    }

    #[inline]
    fn in_turn(&self) -> Ref<'_, TimerEntry<T, C>> {
        Ref::map(self.table.borrow(), |table| &table.entries[self.turn.get()])
    }

    fn is_turn_paused(&self, host: impl SchedulerHost<T, C>, dt: f32) -> bool {
        let entry = self.in_turn();
        entry.pause != Pause::Running || host.time_for(entry.target, dt).is_none()
    }

    /// Gives the entry's next timer that is due.
    #[inline]
    fn after_calls(
        &self,
        host: impl SchedulerHost<T, C>,
        (name, timer): Named<C>,
        is_used_up: bool,
        dt: f32,
    ) -> Option<usize> {
        if is_used_up {
            self.remove_used_up(host, name, &timer);
        }
        drop(timer);
        let entry = self.in_turn();
        if entry.pause == Pause::Running || !host.rules().is_corrected {
            return entry.advance(host, self.next.get(), false, dt);
        }
        drop(entry);
        self.hold_rest(host, dt);
        None
    }

    /// The engine removes it by its name, which may be another timer's by then, or empty.
    fn remove_used_up(&self, host: impl SchedulerHost<T, C>, name: C::Name, timer: &Rc<Timer<C>>) {
        let entry = self.in_turn();
        let target = entry.target;
        let named = entry.timers.iter().find(|(own, _)| target.is_some() && !name.is_empty() && *own == name);
        let is_right = named.map_or(timer.is_removed.get(), |(_, named)| Rc::ptr_eq(named, timer));
        drop(entry);
        if is_right || host.applies(target, "cancelled another timer than the one that is used up, or none") {
            self.remove_first(target, |_, other| std::ptr::eq(other, &**timer));
        } else {
            self.remove(target, name);
        }
    }

    /// A timer has paused its own target. The frame's time passes for those of the rest that it does not make due.
    #[cold]
    fn hold_rest(&self, host: impl SchedulerHost<T, C>, dt: f32) {
        let entry = self.in_turn();
        let (target, mut is_any_due) = (entry.target, false);
        let Some(dt) = host.time_for(target, dt) else { return };
        for (_, timer) in entry.timers.iter().skip(self.next.get()) {
            is_any_due |= timer.is_due_after(dt) || timer.advance(dt);
        }
        drop(entry);
        if is_any_due {
            host.applies(target, CALLED_PAUSED);
        }
    }
}

impl<T: Copy, C: Callback> TimerEntry<T, C> {
    /// Lets time pass for its timers from `first` on, up to one that is due, and gives that one's index.
    #[inline]
    fn advance(&self, host: impl SchedulerHost<T, C>, first: usize, heeds_pause: bool, dt: f32) -> Option<usize> {
        let dt = host.time_for(self.target, dt).filter(|_| !heeds_pause || self.pause == Pause::Running)?;
        Some(first + self.timers.get(first..)?.iter().position(|(_, timer)| timer.advance(dt))?)
    }
}
