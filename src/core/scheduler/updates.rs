//! The per-frame updates, of which a target has one at most.

mod fast;

use std::cell::{Cell, RefCell, RefMut};
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::update_list::{END, Update, UpdateList, list_of};
use super::{Callback, Listed, Pause, Rules, SchedulerHost};
use crate::model::{MAX_PER_FRAME, Misuse, SHORTCUTS, shrink_if_sparse};

struct UpdateTable<T, C> {
    list: UpdateList<T, C>,
    slots: FxHashMap<Option<T>, u32>,
    /// Removed during a frame, which may still pass through them.
    removed: Vec<u32>,
    /// Scheduled during a frame that must not call them, and not yet linked.
    waiting: Vec<u32>,
    /// Corrected, the targets that have lost their update after this frame called it.
    served: FxHashSet<T>,
    added_in_frame: u32,
}

pub struct Updates<T, C: Callback> {
    array: fast::CallArray<C::Call>,
    table: RefCell<UpdateTable<T, C>>,
    frame: Cell<u32>,
    depth: Cell<u32>,
    /// The engine's mark of a frame in progress, which the end of an inner frame also clears.
    is_locked: Cell<bool>,
}

/// Ends a frame, also when game code throws out of it.
pub struct UpdateFrame<'a, T: Copy + Eq + Hash, C: Callback>(&'a Updates<T, C>, Rules);

impl<T: Copy + Eq + Hash, C: Callback> Drop for UpdateFrame<'_, T, C> {
    #[inline]
    fn drop(&mut self) {
        let Self(updates, rules) = *self;
        updates.is_locked.set(false);
        updates.depth.set(updates.depth.get() - 1);
        updates.array.end_frame();
        if !updates.table.borrow().is_settled() {
            updates.settle(rules);
        }
    }
}

impl<T: Copy + Eq + Hash, C> UpdateTable<T, C> {
    fn is_settled(&self) -> bool {
        self.waiting.is_empty() && self.removed.is_empty() && self.served.is_empty()
    }

    fn link_waiting(&mut self) {
        for slot in self.waiting.drain(..) {
            self.list.link(slot);
        }
    }

    fn unlist_if_removed(&mut self, slot: u32) {
        let Update { target, is_removed: true, is_linked, .. } = *self.list.at(slot) else { return };
        if self.slots.get(&target) == Some(&slot) {
            self.slots.remove(&target);
            if !is_linked {
                self.waiting.retain(|&other| other != slot);
            }
            self.list.unlink(slot);
        }
    }
}

impl<T: Copy + Eq + Hash, C: Callback> Updates<T, C> {
    pub(super) fn new() -> Self {
        let table = UpdateTable {
            list: UpdateList::new(),
            slots: FxHashMap::default(),
            removed: Vec::new(),
            waiting: Vec::new(),
            served: FxHashSet::default(),
            added_in_frame: 0,
        };
        Self {
            array: fast::CallArray::new(),
            table: RefCell::new(table),
            frame: Cell::new(1),
            depth: Cell::new(0),
            is_locked: Cell::new(false),
        }
    }

    #[inline]
    fn edit(&self) -> RefMut<'_, UpdateTable<T, C>> {
        let table = self.table.borrow_mut();
        self.array.invalidate(&table.list, self.frame.get());
        table
    }

    #[inline(always)]
    fn slot_of(&self, target: Option<T>) -> Option<u32> {
        self.table.borrow().slots.get(&target).copied()
    }

    /// False if it has no update, and none has been called for it in this frame.
    #[inline(always)]
    pub(super) fn may_have_target(&self, target: T) -> bool {
        self.slot_of(Some(target)).is_some() || !self.table.borrow().served.is_empty()
    }

    /// A target that has an update already keeps it, unless the priority differs.
    pub fn add(&self, host: impl SchedulerHost<T, C>, target: Option<T>, priority: i32, paused: bool, callback: C) {
        let rules = host.rules();
        let Some(callback) = self.keep_existing(rules, target, priority, paused, callback).err() else { return };
        if let Some(target) = target {
            self.remove(rules, target, false);
        }

        let mut table = self.edit();
        let slot = table.list.occupy(callback, target, priority, Pause::new(paused), host.now());
        table.slots.insert(target, slot);
        table.added_in_frame = if self.depth.get() == 0 { 0 } else { table.added_in_frame.saturating_add(1) };
        if target.is_some_and(|target| table.served.contains(&target)) {
            table.list.at(slot).called_in.set(self.frame.get());
        }
        // Two updates that each schedule themselves anew would never let the frame end.
        let is_too_many = table.added_in_frame > MAX_PER_FRAME;
        if is_too_many || rules.new_updates_wait && self.is_locked.get() {
            table.waiting.push(slot);
        } else {
            table.list.link(slot);
        }
        drop(table);
        if is_too_many {
            host.report_misuse(Misuse::TooManyUpdates);
        }
    }

    /// Gives the callback that is left over, or fails with the new one if the target needs a new update.
    fn keep_existing(&self, rules: Rules, target: Option<T>, priority: i32, paused: bool, new: C) -> Result<C, C> {
        let UpdateTable { list, slots, .. } = &mut *self.edit();
        let Some(&slot) = slots.get(&target) else { return Err(new) };
        let own = list.at(slot).priority;
        if !rules.unscheduling_lingers {
            return if own == priority { Ok(new) } else { Err(new) };
        }
        // These releases compare with the first of the list.
        let first = list.slots.get(list.heads[list_of(own)] as usize).map_or(own, |first| first.priority);
        if first != priority && !self.is_locked.get() {
            return Err(new);
        }
        let update = list.at(slot);
        (update.is_removed, update.pause) = (false, Pause::new(paused));
        Ok(new)
    }

    /// `may_be_dying` is for a target that is losing all it has. If it has no update left, its address may be reused.
    #[inline(always)]
    pub fn remove(&self, rules: Rules, target: T, may_be_dying: bool) {
        let slot = self.slot_of(Some(target));
        if slot.is_some() || may_be_dying && !self.table.borrow().served.is_empty() {
            self.remove_slot(rules, target, slot);
        }
    }

    #[inline(never)]
    fn remove_slot(&self, rules: Rules, target: T, slot: Option<u32>) {
        let Some(slot) = slot else {
            self.table.borrow_mut().served.remove(&target);
            return;
        };
        let mut table = self.edit();
        let update = table.list.at(slot);
        update.is_removed = true;
        if rules.is_corrected && self.is_locked.get() && update.called_in.get() == self.frame.get() {
            table.served.insert(target);
        }
        if !(rules.unscheduling_lingers && self.is_locked.get()) {
            table.unlist_if_removed(slot);
        }
        table.removed.push(slot);
        drop(table);
        self.free_removed();
    }

    fn free_removed(&self) {
        let take = || {
            let mut table = self.edit();
            let slot = table.removed.pop()?;
            Some(if table.list.at(slot).is_removed { table.list.vacate(slot) } else { None })
        };
        if self.depth.get() == 0 {
            std::iter::from_fn(take).for_each(drop);
        }
    }

    pub(super) fn targets(&self, rules: Rules, min_priority: i32) -> Vec<T> {
        let table = self.table.borrow();
        let is_included = |it: &&Update<T, C>| it.priority >= min_priority || rules.new_updates_wait && !it.is_linked;
        table.list.slots.iter().filter(|it| !it.is_removed).filter(is_included).filter_map(|it| it.target).collect()
    }

    pub(super) fn list(&self) -> Vec<Listed<T, C>> {
        let table = self.table.borrow();
        let at = |slot: u32| table.list.slots.get(slot as usize);
        let linked = table.list.linked().map(|(_, update)| update);
        let listed = |&Update { target, pause, born, ref callback, .. }: &Update<T, C>| {
            Some(Listed {
                target,
                call: callback.as_ref()?.call(),
                name: None,
                timing: None,
                is_paused: pause != Pause::Running,
                born,
            })
        };
        linked
            .chain(table.waiting.iter().filter_map(|&slot| at(slot)))
            .filter(|it| !it.is_removed)
            .filter_map(listed)
            .collect()
    }

    pub(super) fn pause_of(&self, target: Option<T>) -> Option<Pause> {
        let table = self.table.borrow();
        Some(table.list.slots[*table.slots.get(&target)? as usize].pause)
    }

    #[inline(always)]
    pub(super) fn set_paused(&self, target: Option<T>, paused: bool) {
        if let Some(slot) = self.slot_of(target) {
            self.set_paused_at(slot, paused);
        }
    }

    #[inline(never)]
    fn set_paused_at(&self, slot: u32, paused: bool) {
        self.edit().list.at(slot).pause.set(paused);
    }

    pub(super) fn pause_all(
        &self,
        host: impl SchedulerHost<T, C>,
        min_priority: i32,
        targets: &mut Vec<(Option<T>, bool)>,
    ) {
        let (rules, mut missed) = (host.rules(), None);
        let mut table = self.edit();
        let UpdateTable { list, slots, .. } = &mut *table;
        for (&target, &slot) in slots.iter() {
            let update = list.at(slot);
            let is_missed = rules.new_updates_wait && !update.is_linked;
            if update.priority >= min_priority && (!is_missed || rules.is_corrected) {
                targets.push((target, update.pause.join_all()));
                missed = missed.or(is_missed.then_some(target));
            }
        }
        drop(table);
        if let Some(target) = missed {
            host.applies(target, "not paused an update that was scheduled in this frame");
        }
    }

    #[inline]
    pub(super) fn begin_frame(&self, rules: Rules) -> UpdateFrame<'_, T, C> {
        if self.depth.get() > 0 || !self.array.is_steady() {
            self.take_in_changes();
        }
        self.depth.set(self.depth.get() + 1);
        self.frame.set(self.frame.get().wrapping_add(1).max(1));
        self.is_locked.set(true);
        UpdateFrame(self, rules)
    }

    #[inline(never)]
    fn take_in_changes(&self) {
        let mut table = self.edit();
        if self.depth.get() == 0 {
            table.added_in_frame = 0;
            shrink_if_sparse!(table.slots);
            if table.removed.is_empty() {
                table.list.shrink();
                shrink_if_sparse!(table.removed);
            }
        }
        table.link_waiting();
    }

    /// Finishes the changes that had to wait for the end of a frame.
    #[inline(never)]
    fn settle(&self, rules: Rules) {
        let mut table = self.edit();
        if !rules.new_updates_wait {
            table.link_waiting();
        }
        table.served.clear();
        for at in 0..table.removed.len() {
            let slot = table.removed[at];
            table.unlist_if_removed(slot);
        }
        drop(table);
        self.free_removed();
    }

    /// As in the engine, the next update is chosen before each call: one that the call puts between them is missed.
    #[inline]
    pub(super) fn run(&self, host: impl SchedulerHost<T, C>, dt: f32) {
        let frame = self.frame.get();
        let uses_array = SHORTCUTS && self.depth.get() == 1 && host.has_plain_time();
        let rest = if uses_array { self.call_from_array(host, dt) } else { Some((0, self.head(0))) };
        if let Some((first, from)) = rest {
            self.walk_lists(host, dt, frame, (first, from));
        }
    }

    fn head(&self, list: usize) -> u32 {
        self.table.borrow().list.heads[list]
    }

    #[inline(never)]
    fn walk_lists(&self, host: impl SchedulerHost<T, C>, dt: f32, frame: u32, (first, from): (usize, u32)) {
        for list in first..3 {
            let mut slot = if list == first { from } else { self.head(list) };
            while slot != END {
                let table = self.table.borrow();
                let update = &table.list.slots[slot as usize];
                slot = update.next;
                let is_due = update.pause == Pause::Running && !update.is_removed;
                let Some(callback) = update.callback.as_ref().filter(|_| is_due) else { continue };
                let Some(dt) = host.time_for(update.target, dt) else { continue };
                let (target, call, is_served) =
                    (update.target, callback.call(), update.called_in.replace(frame) == frame);
                drop(table);
                if is_served {
                    host.applies(target, "called an update twice in one frame");
                } else {
                    host.call(&call, dt);
                }
            }
        }
    }
}
