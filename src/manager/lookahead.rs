//! Fetches the memory of the coming steps. In a large scene a step spends most of its time waiting for memory.
//!
//! The first request for a page stalls until its address is translated, and such stalls overlap only when the requests
//! come together. So a block of nodes is asked for in a burst, and goes through each level of its trees together.
//! Further lines of a node are asked for a few steps ahead, since a longer burst would overflow the processor's queue.

use super::table::Entry;
use crate::action::{Footprint, This};
use crate::host::{Handles, HostOf, NodePart};

/// Fewer nodes stay in the cache from frame to frame.
const FEWEST_PLACES: usize = 1024;
const BLOCK: usize = 16;
/// How many places ahead of the step a node's lines are asked for.
const LEAD: usize = 8;
/// The rest of a block's actions are fetched as they are stepped.
const MOST_ACTIONS: usize = 16 * BLOCK;

pub struct Lookahead<H: Handles> {
    /// A block's actions, each with its entry's index in the block.
    queue: Vec<(H::Action, usize)>,
}

impl<H: Handles> Lookahead<H> {
    pub const fn new() -> Self {
        Self { queue: Vec::new() }
    }

    /// Call this before each place's turn.
    #[inline(always)]
    pub fn advance(&mut self, host: impl HostOf<H>, entries: &mut [Entry<H>], place: usize) {
        let coming = place + LEAD;
        if entries.len() < FEWEST_PLACES || coming >= entries.len() {
            return;
        }
        if let Some(node) = entries[coming].node {
            host.prefetch_node(node, NodePart::Count);
        }
        // A paused node needs no more, and in a run of them these requests are a burst already.
        if entries[coming].paused {
            return;
        }
        if coming % BLOCK == 0 {
            self.fetch_block(host, &mut entries[coming..]);
        }
        let entry = &entries[coming];
        if let (Some(node), Some(action)) = (entry.node, entry.actions.first()) {
            host.prefetch_action(action);
            entry.footprint.for_each_part(|part| host.prefetch_node(node, part));
        }
    }

    /// Fetches the trees of the first block of `entries`, and the nodes of the second.
    #[inline(never)]
    fn fetch_block(&mut self, host: impl HostOf<H>, entries: &mut [Entry<H>]) {
        let Some((block, rest)) = entries.split_first_chunk_mut::<BLOCK>() else { return };
        let next_block = rest.first_chunk::<BLOCK>().into_iter().flatten();
        next_block
            .filter(|entry| !entry.paused)
            .filter_map(|entry| entry.node)
            .for_each(|node| host.prefetch_node(node, NodePart::Count));
        if !block.iter().fold(false, |any, entry| any | entry.footprint.varies()) {
            return;
        }

        let queue = &mut self.queue;
        queue.clear();
        for (index, entry) in
            block.iter_mut().enumerate().filter(|(_, entry)| entry.footprint.varies() && !entry.paused)
        {
            entry.footprint = Footprint::VARYING;
            for action in entry.actions.actions().take(MOST_ACTIONS / BLOCK) {
                host.prefetch_action(action);
                queue.push((action, index));
            }
        }
        let mut next = 0;
        while let Some(&(action, index)) = queue.get(next).filter(|_| next < MOST_ACTIONS) {
            let this = This::new(host, action);
            block[index].footprint |= Footprint::of(this.kind());
            this.for_each_running_part(|part| {
                host.prefetch_action(part);
                queue.push((part, index));
            });
            next += 1;
        }
    }
}
