//! The timers of Lua and JavaScript functions, which have no target and are known by a number.

use std::cell::RefCell;
use std::rc::Rc;

use super::timer::{Timer, Timing};
use super::{Callback, Listed, SchedulerHost};

struct ScriptEntry<C: Callback> {
    id: u32,
    /// Nothing resumes an entry.
    is_paused: bool,
    timer: Timer<C>,
}

pub struct Scripts<C: Callback>(RefCell<Vec<Rc<ScriptEntry<C>>>>);

impl<C: Callback> Scripts<C> {
    pub(super) fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn add(&self, id: u32, interval: f32, is_paused: bool, callback: C, now: f32) {
        // Its timer is used up by each call and yet never removed, so it makes one call in a frame at most.
        let timer = Timer::new(callback, Timing { interval, repeat: 0, delay: 0.0 }, now);
        self.0.borrow_mut().push(Rc::new(ScriptEntry { id, is_paused, timer }));
    }

    /// The entry is freed when its turn comes.
    pub fn remove(&self, id: u32) {
        if let Some(entry) = self.0.borrow().iter().rfind(|entry| entry.id == id) {
            entry.timer.is_removed.set(true);
        }
    }

    pub(super) fn list<T>(&self) -> Vec<Listed<T, C>> {
        let entries = self.0.borrow();
        entries
            .iter()
            .rev()
            .filter(|it| !it.timer.is_removed.get())
            .map(|it| it.timer.listed(None, None, it.is_paused))
            .collect()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    pub(super) fn clear(&self) {
        drop(self.0.take());
    }

    /// The newest goes first.
    #[inline]
    pub(super) fn run<T: Copy>(&self, host: impl SchedulerHost<T, C>, dt: f32) {
        let count = self.0.borrow().len();
        for index in (0..count).rev() {
            let Some(entry) = self.0.borrow().get(index).cloned() else { continue };
            if entry.timer.is_removed.get() {
                self.0.borrow_mut().remove(index);
            } else if !entry.is_paused && entry.timer.advance(dt) {
                entry.timer.make_calls(host, None, || false);
            }
        }
    }
}
