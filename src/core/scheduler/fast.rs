//! Prefetching. In a large scene each timer, its callback and its target miss the TLB and the cache, one after the
//! other. Only misses that are close together overlap, so they come in bursts.

use super::{Callback, SchedulerHost};
use crate::model::SHORTCUTS;
use crate::sys::PREFETCHES;

const BURST: usize = 32;
/// Smaller scenes stay in the cache.
const MIN_TARGETS: usize = 1024;

/// Before the timers at `place`, which follow others that were due. Those after them are then likely to be due too.
#[inline(always)]
pub fn before_timers<T, C: Callback, E>(
    host: impl SchedulerHost<T, C>,
    entries: &[E],
    place: usize,
    first_of: impl Fn(&E) -> Option<(C::Call, Option<T>)>,
) {
    if SHORTCUTS && PREFETCHES && place % BURST == 0 && entries.len() >= MIN_TARGETS {
        entries[place..].iter().take(BURST).filter_map(first_of).for_each(|(call, target)| host.prefetch(call, target));
    }
}
