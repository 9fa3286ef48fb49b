//! Prefetching. A callback's first touch of its target misses the cache in a large scene, and nothing else in a frame
//! of the Scheduler costs as much.

use super::update_list::{END, Update};
use super::{Callback, SchedulerHost};
use crate::model::SHORTCUTS;
use crate::sys::PREFETCHES;

/// How many targets ahead of the one that is called.
pub const DISTANCE: usize = 8;

/// Smaller scenes stay in the cache.
#[inline(always)]
pub fn is_worth_it(targets: usize) -> bool {
    SHORTCUTS && PREFETCHES && targets >= 1024
}

/// Runs ahead in a list of updates. Edits may leave it on another list or at its end, which only wastes its hints.
pub struct Scout(u32);

impl Scout {
    #[inline(always)]
    pub fn new<T, C>(updates: &[Update<T, C>], first: u32) -> Self {
        let next = |slot: u32, _| updates.get(slot as usize).map_or(END, |update| update.next);
        Self(if is_worth_it(updates.len()) { (0..DISTANCE).fold(first, next) } else { END })
    }

    #[inline(always)]
    pub fn advance<T: Copy, C: Callback>(&mut self, host: impl SchedulerHost<T, C>, updates: &[Update<T, C>]) {
        if let Some(update) = updates.get(self.0 as usize) {
            update.target.inspect(|&target| host.prefetch_target(target));
            self.0 = update.next;
        }
    }
}
