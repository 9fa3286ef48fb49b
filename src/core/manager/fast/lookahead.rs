//! Fetches the memory of the coming steps. In a large scene a step spends most of its time waiting for memory.
//!
//! The first request for a page stalls until its address is translated, and such stalls overlap only when the requests
//! come together. So one line of each of several nodes is asked for in a burst, and the rest a few steps ahead.
//! Measure a change on AMD's processors too: without bursts, a game's own action is slower there than in the original.

use super::prefetch_list::PrefetchList;
use super::{Footprint, NodePart};
use crate::core::manager::HostOf;
use crate::core::manager::table::Entry;
use crate::model::{Handles, shrink_if_sparse};
use crate::sys::{CACHED_PLACES, PREFETCHES, prefetch};

/// How many nodes a burst asks for, and how many places ahead of the step it begins.
const BURST: usize = 8;
const BURST_LEAD: usize = 16;
/// How many places ahead an object's other lines are asked for.
const LEAD: usize = 8;
/// A tree is asked for again from here, since the processor drops requests when it has too many.
const SECOND_LEAD: usize = 2;
/// A byte in each line of an action of the usual size.
const ACTION_LINES: [usize; 3] = [0, 64, 112];

pub struct Lookahead {
    /// By place, once any has had one.
    lists: Vec<PrefetchList>,
}

#[inline(always)]
fn fetch_action(address: usize) {
    ACTION_LINES.into_iter().for_each(|offset| prefetch(address + offset));
}

/// Asks for a place's first action and for its node.
#[inline(always)]
fn fetch_ends<H: Handles>(host: impl HostOf<H>, entry: &Entry<H>) {
    if let (Some(node), Some(action)) = (entry.node, entry.actions.actions().next()) {
        fetch_action(host.action_address(action));
        entry.footprint.for_each_part(|part| host.prefetch_node(node, part));
    }
}

impl Lookahead {
    pub const fn new() -> Self {
        Self { lists: Vec::new() }
    }

    /// By place, the entry that is asked for before that place's turn.
    #[inline(always)]
    pub fn coming<H: Handles>(entries: &[Entry<H>]) -> &[Entry<H>] {
        if PREFETCHES && entries.len() >= CACHED_PLACES { &entries[LEAD..] } else { &[] }
    }

    /// Call this before each place's turn, with what is `coming`.
    #[inline(always)]
    pub fn advance<H: Handles>(&self, host: impl HostOf<H>, entries: &[Entry<H>], entry: &Entry<H>, place: usize) {
        if let Some(burst) = entries.get(place + BURST_LEAD..place + BURST_LEAD + BURST).filter(|_| place % BURST == 0)
        {
            burst.iter().filter_map(|entry| entry.node).for_each(|node| host.prefetch_node(node, NodePart::Count));
        }
        // A paused node needs no more.
        if entry.paused {
            return;
        }
        if entry.footprint.has(Footprint::LIST) {
            self.fetch_trees(host, entries, place);
        } else {
            fetch_ends(host, entry);
        }
    }

    #[inline(never)]
    fn fetch_trees<H: Handles>(&self, host: impl HostOf<H>, entries: &[Entry<H>], place: usize) {
        for coming in [place + SECOND_LEAD, place + LEAD] {
            let (Some(entry), Some(list)) = (entries.get(coming), self.lists.get(coming)) else { return };
            if entry.footprint.has(Footprint::LIST) {
                list.for_each(entry.footprint, fetch_action);
                fetch_ends(host, entry);
                if coming == place + SECOND_LEAD {
                    list.for_each_line_of_links(prefetch);
                }
            }
        }
    }

    /// Notes what the next step of a place will touch. Call this while its last is still in the cache.
    #[inline(never)]
    pub fn update_list<H: Handles>(&mut self, host: impl HostOf<H>, entries: &mut [Entry<H>], place: usize) {
        let is_worthwhile = entries.len() >= CACHED_PLACES;
        let entry = &mut entries[place];
        let Some(first) = entry.actions.actions().next().filter(|_| is_worthwhile) else { return };
        let list;
        (list, entry.footprint) = PrefetchList::of(host, first, entry.actions.actions().skip(1));
        if entry.footprint.has(Footprint::LIST) {
            if self.lists.len() <= place {
                // Doubling would take more memory than the engine's table does.
                let len = entries.len() + entries.len() / 8;
                self.lists.reserve_exact(len - self.lists.len());
                self.lists.resize(len, list);
            }
            self.lists[place] = list;
        }
    }

    /// Call this as the holes among `entries` are about to be closed.
    pub fn close_holes<H: Handles>(&mut self, entries: &[Entry<H>]) {
        let kept = entries.iter().take(self.lists.len()).enumerate().filter(|(_, entry)| entry.node.is_some());
        kept.enumerate().for_each(|(new, (old, _))| self.lists[new] = self.lists[old]);
        self.lists.truncate(entries.iter().filter(|entry| entry.node.is_some()).count());
        shrink_if_sparse!(self.lists);
    }
}
