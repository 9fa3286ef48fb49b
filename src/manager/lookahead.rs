//! Fetches the memory of the next steps. In a large scene a step spends most of its time waiting for memory, and the
//! waits overlap only if the requests come in bursts. So a block of nodes goes through each level of its actions'
//! trees together.

use super::table::Entry;
use crate::action::This;
use crate::host::{Handles, HostOf, NodePart};

/// How many places are fetched together.
pub const BLOCK: usize = 32;
/// Fewer nodes stay in the cache from frame to frame.
pub const FEWEST_PLACES: usize = 512;
/// The rest of a block's actions are fetched as they are stepped.
const MOST_ACTIONS: usize = 16 * BLOCK;

/// Fetches what the first block of `entries` needs, and starts on the second.
#[inline(never)]
pub fn fetch<K: Handles>(host: impl HostOf<K>, entries: &[Entry<K>], queue: &mut Vec<K::Action>) {
    let mut blocks = entries.chunks(BLOCK);
    let (block, next_block) = (blocks.next().unwrap_or_default(), blocks.next().unwrap_or_default());
    block.iter().filter_map(|entry| entry.node).for_each(|node| host.prefetch_node(node, NodePart::Count));

    queue.clear();
    for entry in block.iter().filter(|entry| !entry.paused) {
        queue.extend(entry.actions.first());
        for action in entry.actions.actions().skip(1).take(MOST_ACTIONS / BLOCK) {
            host.prefetch_action(action);
            queue.push(action);
        }
    }
    let mut next = 0;
    while let Some(&action) = queue.get(next).filter(|_| next < MOST_ACTIONS) {
        This::new(host, action).look_ahead(|part| {
            host.prefetch_action(part);
            queue.push(part);
        });
        next += 1;
    }

    let roots = next_block.iter().filter(|entry| !entry.paused).filter_map(|entry| entry.actions.first());
    roots.for_each(|action| host.prefetch_action(action));
}
