//! The timers of each target. Targets take their turns in the order in which they got their first.

use std::cell::{Cell, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::timer::{Timer, Timing};
use super::{Callback, Listed, Name, Pause, Rules, SchedulerHost, fast};
use crate::model::{MAX_PER_FRAME, shrink_if_sparse};

const NOWHERE: usize = usize::MAX;

/// An entry with no timers is a hole, except while it has its turn.
struct Entry<T, C: Callback> {
    target: Option<T>,
    pause: Pause,
    timers: Vec<(C::Name, Rc<Timer<C>>)>,
}

struct Table<T, C: Callback> {
    entries: Vec<Entry<T, C>>,
    places: FxHashMap<Option<T>, usize>,
}

pub struct Timers<T, C: Callback> {
    table: RefCell<Table<T, C>>,
    /// The entry whose timer is making its calls, and the index of the timer after that one.
    turn: Cell<usize>,
    next: Cell<usize>,
}

/// Ends an entry's turn, also when game code throws out of it.
struct Turn<'a, T: Copy + Eq + Hash, C: Callback>(&'a Timers<T, C>);

impl<T: Copy + Eq + Hash, C: Callback> Drop for Turn<'_, T, C> {
    #[inline(always)]
    fn drop(&mut self) {
        let place = self.0.turn.replace(NOWHERE);
        if self.0.table.borrow().entries[place].timers.is_empty() {
            self.0.close_if_empty(&mut self.0.table.borrow_mut(), place);
        }
    }
}

impl<T: Copy + Eq + Hash, C: Callback> Timers<T, C> {
    pub(super) fn new() -> Self {
        let table = Table { entries: Vec::new(), places: FxHashMap::default() };
        Self { table: RefCell::new(table), turn: Cell::new(NOWHERE), next: Cell::new(0) }
    }

    pub(super) fn is_running(&self) -> bool {
        self.turn.get() != NOWHERE
    }

    fn find(&self, rules: Rules, target: Option<T>, name: C::Name) -> Option<Rc<Timer<C>>> {
        let table = self.table.borrow();
        let mut timers = table.entries[*table.places.get(&target)?].timers.iter();
        // A timer with no target or an empty key outlasts its last call, and older releases still find it.
        let finds_exhausted = rules.timers_keep_their_time && !rules.is_corrected;
        timers
            .find(|(own, timer)| (finds_exhausted || !timer.is_exhausted()) && *own == name)
            .map(|(_, timer)| timer.clone())
    }

    pub fn has(&self, host: impl SchedulerHost<T, C>, target: Option<T>, name: C::Name) -> bool {
        self.find(host.rules(), target, name).is_some()
    }

    /// `keep` copies the callback and its name, unless the name is in use. `paused` counts only for a new target.
    pub fn add(
        &self,
        host: impl SchedulerHost<T, C>,
        (target, name): (Option<T>, C::Name),
        (timing, paused): (Timing, bool),
        keep: impl FnOnce() -> (C, C::Name),
    ) {
        if let Some(timer) = self.find(host.rules(), target, name) {
            return timer.set_again(host.rules(), timing);
        }
        let (callback, name) = keep();
        self.close_holes();
        let Table { entries, places } = &mut *self.table.borrow_mut();
        let place = *places.entry(target).or_insert(entries.len());
        if place == entries.len() {
            entries.push(Entry { target, pause: Pause::new(paused), timers: Vec::with_capacity(1) });
        } else if host.rules().is_corrected && entries[place].timers.is_empty() {
            entries[place].pause = Pause::new(paused);
        }
        entries[place].timers.push((name, Rc::new(Timer::new(callback, timing, host.now()))));
        host.note_active(target);
    }

    /// Removes the first timer of that name.
    pub fn remove(&self, target: Option<T>, name: C::Name) {
        if target.is_some() && !name.is_empty() {
            self.remove_first(target, |own, _| own == name);
        }
    }

    fn remove_first(&self, target: Option<T>, matches: impl Fn(C::Name, &Timer<C>) -> bool) {
        let mut table = self.table.borrow_mut();
        let Some(&place) = table.places.get(&target) else { return };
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
    pub(super) fn remove_all(&self, rules: Rules, target: T) {
        if rules.clears_first_to_last {
            let Table { entries, places } = &mut *self.table.borrow_mut();
            places.get(&Some(target)).inspect(|&&place| entries[place].timers.reverse());
        }
        let take_last = || {
            let mut table = self.table.borrow_mut();
            let place = *table.places.get(&Some(target))?;
            let (_, timer) = table.entries[place].timers.pop()?;
            timer.is_removed.set(true);
            self.close_if_empty(&mut table, place);
            Some((timer, table.entries[place].timers.len()))
        };
        if let Some(left) = take_last().map(|(_, left)| left) {
            std::iter::from_fn(take_last).take(left + MAX_PER_FRAME as usize).for_each(drop);
        }
    }

    #[inline(never)]
    fn close_if_empty(&self, table: &mut Table<T, C>, place: usize) {
        let entry = &mut table.entries[place];
        if entry.timers.is_empty() && self.turn.get() != place {
            entry.timers = Vec::new();
            table.places.remove(&entry.target);
        }
    }

    /// Moves the entries to other places, once the holes outnumber them.
    fn close_holes(&self) {
        let Table { entries, places } = &mut *self.table.borrow_mut();
        if entries.len() > 2 * places.len() && !self.is_running() {
            entries.retain(|entry| !entry.timers.is_empty());
            places.extend(entries.iter().enumerate().map(|(place, entry)| (entry.target, place)));
            shrink_if_sparse!(*entries);
            shrink_if_sparse!(*places);
        }
    }

    pub(super) fn targets(&self) -> Vec<T> {
        let table = self.table.borrow();
        table.entries.iter().filter(|entry| !entry.timers.is_empty()).filter_map(|entry| entry.target).collect()
    }

    pub(super) fn list(&self) -> Vec<Listed<T, C>> {
        let of = |Entry { target, pause, timers }: &Entry<T, C>| -> Vec<_> {
            timers.iter().map(|(name, timer)| timer.listed(*target, Some(*name), *pause != Pause::Running)).collect()
        };
        self.table.borrow().entries.iter().flat_map(of).collect()
    }

    pub(super) fn pause_of(&self, target: Option<T>) -> Option<Pause> {
        let table = self.table.borrow();
        Some(table.entries[*table.places.get(&target)?].pause)
    }

    pub(super) fn set_paused(&self, target: Option<T>, paused: bool) {
        let Table { entries, places } = &mut *self.table.borrow_mut();
        if let Some(&place) = places.get(&target) {
            entries[place].pause.set(paused);
        }
    }

    pub(super) fn pause_all(&self, rules: Rules, targets: &mut Vec<Option<T>>) {
        let Table { entries, places } = &mut *self.table.borrow_mut();
        let listed = places.iter().filter(|&(_, &place)| entries[place].pause.join_all(rules));
        targets.extend(listed.map(|(&target, _)| target));
    }

    pub(super) fn run(&self, host: impl SchedulerHost<T, C>, dt: f32) {
        self.close_holes();
        let mut first = 0;
        while let Some((place, due)) = self.advance_until_due(host, first, dt) {
            self.take_turn(host, place, due, dt);
            first = place + 1;
        }
    }

    /// Lets time pass from the entry at `first` on, up to the first timer that is due. Gives its place and index.
    #[inline(always)]
    fn advance_until_due(&self, host: impl SchedulerHost<T, C>, first: usize, dt: f32) -> Option<(usize, usize)> {
        let table = self.table.borrow();
        (first..).zip(table.entries.get(first..)?).find_map(|(place, entry)| {
            let dt = host.time_for(entry.target, dt).filter(|_| entry.pause == Pause::Running)?;
            let due = entry.timers.iter().position(|(_, timer)| timer.advance(dt))?;
            if place == first {
                fast::before_timers(host, &table.entries, place, |it| {
                    Some((it.timers.first()?.1.callback.call(), it.target))
                });
            }
            Some((place, due))
        })
    }

    /// Goes on with an entry, from its timer that is `due`.
    #[inline(always)]
    fn take_turn(&self, host: impl SchedulerHost<T, C>, place: usize, due: usize, dt: f32) {
        let (target, is_corrected) = (self.table.borrow().entries[place].target, host.rules().is_corrected);
        let is_paused =
            || self.table.borrow().entries[place].pause != Pause::Running || host.time_for(target, dt).is_none();
        self.turn.set(place);
        let (_turn, mut due) = (Turn(self), Some(due));
        while let Some(index) = due {
            self.next.set(index + 1);
            let (name, timer) = self.table.borrow().entries[place].timers[index].clone();
            match timer.make_calls(host, is_paused) {
                true if is_corrected => self.remove_first(target, |_, other| std::ptr::eq(other, &*timer)),
                // By then the name may be another timer's.
                true => self.remove(target, name),
                false => {}
            }
            drop(timer);
            let Some(dt) = host.time_for(target, dt).filter(|_| !(is_corrected && is_paused())) else { return };
            let table = self.table.borrow();
            let mut rest = table.entries[place].timers.iter().enumerate().skip(self.next.get());
            due = rest.find(|(_, (_, timer))| timer.advance(dt)).map(|(index, _)| index);
        }
    }
}
