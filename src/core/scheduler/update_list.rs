//! The per-frame updates in their order: three linked lists, of the negative, the zero and the positive priorities.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::Pause;
use crate::model::shrink_if_sparse;

pub const END: u32 = u32::MAX;
const MAX_SPARES: usize = 1024;

pub struct Update<T, C> {
    /// None in a vacant slot.
    pub callback: Option<C>,
    pub target: Option<T>,
    pub priority: i32,
    pub born: f32,
    pub pause: Pause,
    pub is_removed: bool,
    pub is_linked: bool,
    /// The frame in which it was last called, or with `scheduling` the update that it has replaced.
    pub called_in: Cell<u32>,
    /// It outlasts the unlinking, since a frame that had come to this update goes on from there.
    pub next: u32,
    previous: u32,
}

pub struct UpdateList<T, C> {
    pub slots: Vec<Update<T, C>>,
    vacant: Vec<u32>,
    pub heads: [u32; 3],
    /// Each priority in use, with its last update.
    lasts: BTreeMap<i32, u32>,
}

pub fn list_of(priority: i32) -> usize {
    (priority.signum() + 1) as usize
}

impl<T, C> UpdateList<T, C> {
    pub fn new() -> Self {
        Self { slots: Vec::new(), vacant: Vec::new(), heads: [END; 3], lasts: BTreeMap::new() }
    }

    pub fn at(&mut self, slot: u32) -> &mut Update<T, C> {
        &mut self.slots[slot as usize]
    }

    /// The updates in their order, each with its slot.
    pub fn linked(&self) -> impl Iterator<Item = (u32, &Update<T, C>)> {
        let at = |slot: u32| Some(slot).zip(self.slots.get(slot as usize));
        self.heads.into_iter().flat_map(move |head| std::iter::successors(at(head), move |(_, it)| at(it.next)))
    }

    pub fn occupy(&mut self, callback: C, target: Option<T>, priority: i32, pause: Pause, born: f32) -> u32 {
        let (callback, called_in, next, previous) = (Some(callback), Cell::new(0), END, END);
        let update = Update {
            callback,
            target,
            priority,
            born,
            pause,
            is_removed: false,
            is_linked: false,
            called_in,
            next,
            previous,
        };
        let Some(slot) = self.vacant.pop() else {
            self.slots.push(update);
            return self.slots.len() as u32 - 1;
        };
        *self.at(slot) = update;
        slot
    }

    pub fn vacate(&mut self, slot: u32) -> Option<C> {
        self.unlink(slot);
        let callback = self.at(slot).callback.take()?;
        self.vacant.push(slot);
        Some(callback)
    }

    /// Gives back the slots at the end, once many are vacant. No frame may be in progress.
    pub fn shrink(&mut self) {
        let is_in_use = |update: &Update<T, C>| update.callback.is_some();
        if self.vacant.len() > MAX_SPARES && !self.slots.last().is_some_and(is_in_use) {
            self.slots.truncate(self.slots.iter().rposition(is_in_use).map_or(0, |last| last + 1));
            self.vacant.retain(|&slot| (slot as usize) < self.slots.len());
            shrink_if_sparse!(self.slots);
            shrink_if_sparse!(self.vacant);
        }
    }

    /// Puts an update after all whose priority is not higher.
    pub fn link(&mut self, slot: u32) {
        let priority = self.at(slot).priority;
        let head = self.slots.get(self.heads[list_of(priority)] as usize);
        let previous = match self.lasts.insert(priority, slot) {
            Some(last) => last,
            None if head.is_none_or(|head| head.priority > priority) => END,
            None => {
                let before = self.lasts.range(..priority).next_back();
                before.filter(|&(&other, _)| list_of(other) == list_of(priority)).map_or(END, |(_, &last)| last)
            }
        };
        let next = std::mem::replace(self.link_after(previous, priority), slot);
        self.set_previous(next, slot);
        let update = self.at(slot);
        (update.previous, update.next, update.is_linked) = (previous, next, true);
    }

    pub fn unlink(&mut self, slot: u32) {
        let Update { priority, previous, next, is_linked: true, .. } = *self.at(slot) else { return };
        self.at(slot).is_linked = false;
        *self.link_after(previous, priority) = next;
        self.set_previous(next, previous);
        let is_last = next == END || self.at(next).priority != priority;
        if is_last && previous != END && self.at(previous).priority == priority {
            self.lasts.insert(priority, previous);
        } else if is_last {
            self.lasts.remove(&priority);
        }
    }

    fn link_after(&mut self, previous: u32, priority: i32) -> &mut u32 {
        if previous == END { &mut self.heads[list_of(priority)] } else { &mut self.at(previous).next }
    }

    fn set_previous(&mut self, slot: u32, previous: u32) {
        if slot != END {
            self.at(slot).previous = previous;
        }
    }
}
