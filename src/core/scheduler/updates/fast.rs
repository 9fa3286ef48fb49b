//! While no update changes, their calls are kept in an array, and a frame does not walk the linked lists.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use super::Updates;
use crate::core::scheduler::update_list::{UpdateList, list_of};
use crate::core::scheduler::{Callback, Pause, SchedulerHost};
use crate::model::shrink_if_sparse;

pub struct CallArray<Call> {
    /// Empty unless they are up to date.
    calls: Cell<Vec<Call>>,
    /// The same, if there is just one.
    only_call: RefCell<Option<Call>>,
    /// Each call's slot.
    slots: RefCell<Vec<u32>>,
    /// No update has changed since the last frame began.
    is_steady: Cell<bool>,
    /// How many of the calls this frame has begun.
    begun: Cell<usize>,
    /// The list of the last of those, and the slot that it had after it.
    resume_at: Cell<(usize, u32)>,
}

impl<Call> CallArray<Call> {
    pub fn new() -> Self {
        Self {
            calls: Cell::default(),
            only_call: RefCell::new(None),
            slots: RefCell::default(),
            is_steady: Cell::new(false),
            begun: Cell::new(0),
            resume_at: Cell::default(),
        }
    }

    pub fn is_steady(&self) -> bool {
        self.is_steady.get()
    }

    pub fn end_frame(&self) {
        self.begun.set(0);
    }

    /// Makes the call in progress the last. Call this before any update is changed.
    #[inline]
    pub fn invalidate<T, C>(&self, list: &UpdateList<T, C>, frame: u32) {
        if self.is_steady.replace(false) {
            self.stop(list, frame);
        }
    }

    #[inline(never)]
    fn stop<T, C>(&self, list: &UpdateList<T, C>, frame: u32) {
        self.only_call.take();
        let mut calls = self.calls.take();
        calls.clear();
        self.calls.set(calls);
        for update in self.slots.borrow()[..self.begun.take()].iter().map(|&slot| &list.slots[slot as usize]) {
            update.called_in.set(frame);
            self.resume_at.set((list_of(update.priority), update.next));
        }
    }
}

impl<T: Copy + Eq + Hash, C: Callback> Updates<T, C> {
    /// None unless the array is up to date, and has just that call.
    #[inline(always)]
    pub(in crate::core::scheduler) fn only_call(&self) -> Option<C::Call> {
        self.array.only_call.borrow().clone()
    }

    /// Gives the list and the slot from which the frame goes on, or None if all have been called.
    #[inline]
    pub(super) fn call_from_array(&self, host: impl SchedulerHost<T, C>, dt: f32) -> Option<(usize, u32)> {
        let CallArray { is_steady, begun, resume_at, .. } = &self.array;
        if !is_steady.replace(true) {
            return Some((0, self.head(0)));
        }
        let mut calls = self.array.calls.take();
        if calls.is_empty() {
            calls = self.fill_array(calls);
        }
        for (count, call) in (1..).zip(&calls) {
            begun.set(count);
            host.call(call, dt);
            if !is_steady.get() || !host.has_plain_time() {
                drop(self.edit());
                calls.clear();
                break;
            }
        }
        self.array.calls.set(calls);
        (!is_steady.get()).then(|| resume_at.get())
    }

    #[inline(never)]
    fn fill_array(&self, mut calls: Vec<C::Call>) -> Vec<C::Call> {
        let slots = &mut *self.array.slots.borrow_mut();
        slots.clear();
        for (slot, update) in self.table.borrow().list.linked() {
            if let Some(callback) =
                update.callback.as_ref().filter(|_| update.pause == Pause::Running && !update.is_removed)
            {
                calls.push(callback.call());
                slots.push(slot);
            }
        }
        self.array.only_call.replace(calls.first().filter(|_| calls.len() == 1).cloned());
        shrink_if_sparse!(calls);
        shrink_if_sparse!(*slots);
        calls
    }
}
