//! Prefetching. In a large scene each callback and each target misses the TLB and the cache, and nothing else in a
//! frame of the Scheduler costs as much. Only misses that are close together overlap, so they come in bursts.

use super::update_list::Update;
use super::{Callback, SchedulerHost};
use crate::model::SHORTCUTS;
use crate::sys::PREFETCHES;

const BURST: usize = 32;

/// Smaller scenes stay in the cache.
#[inline(always)]
fn is_worth_it(targets: usize) -> bool {
    SHORTCUTS && PREFETCHES && targets >= 1024
}

/// Before the update at `slot`, which is the `count`th of its list.
#[inline(always)]
pub fn before_update<T: Copy, C: Callback>(
    host: impl SchedulerHost<T, C>,
    updates: &[Update<T, C>],
    mut slot: u32,
    count: usize,
) {
    if count % BURST == 0 && is_worth_it(updates.len()) {
        for _ in 0..BURST {
            let Some(update) = updates.get(slot as usize) else { return };
            update.callback.as_ref().inspect(|callback| host.prefetch(callback.call(), update.target));
            slot = update.next;
        }
    }
}

/// Before the timers at `place`, which follow others that were due. Those after them are then likely to be due too.
#[inline(always)]
pub fn before_timers<T, C: Callback, E>(
    host: impl SchedulerHost<T, C>,
    entries: &[E],
    place: usize,
    first_of: impl Fn(&E) -> Option<(C::Call, Option<T>)>,
) {
    if place % BURST == 0 && is_worth_it(entries.len()) {
        entries[place..].iter().take(BURST).filter_map(first_of).for_each(|(call, target)| host.prefetch(call, target));
    }
}
