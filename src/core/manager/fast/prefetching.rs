//! Prefetches the memory of the coming steps. In a large scene a step spends most of its time waiting for memory.
//!
//! The first prefetch in a page stalls until its address is translated, and such stalls overlap only when the prefetches
//! come together. So one cache line of each of several nodes is prefetched in a burst, and the rest a few steps ahead.
//! Measure a change on AMD's processors too: without bursts, a game's own action is slower there than in the original.

use super::{NodePart, Prefetches};
use crate::core::action::{Host, This, last_side};
use crate::core::manager::HostOf;
use crate::core::manager::table::NodeEntry;
use crate::model::{Handles, Kind, Link};
use crate::sys::{CACHE_LINE, CAN_PREFETCH, prefetch};

/// Fewer nodes than this stay in the cache from frame to frame.
const MIN_NODES: usize = 1024;
/// How many nodes a burst prefetches, and how many places ahead of the step it begins.
const BURST: usize = 8;
const BURST_DISTANCE: usize = 16;
/// How many places ahead an action and the rest of its node are prefetched, and how many ahead the action's parts.
const DISTANCE: usize = 8;
const PARTS_DISTANCE: usize = 3;
/// A byte in each cache line of an action of the usual size.
const ACTION_LINES: [usize; 3] = [0, 64, 112];
/// The links of a list are made one after another, and mostly lie side by side. Those within this many bytes are
/// prefetched as one span.
const MAX_SPAN: usize = 8192;
/// How far down a tree is followed. A list may have been made to hold itself.
const MAX_DEPTH: usize = 128;

/// So many running parts are prefetched besides the links of lists. An entry of the manager then fills a cache line.
const MAX_PARTS: usize = 4;

/// What the next step of a node's first action is likely to touch, besides that action. A wrong guess costs only time.
#[derive(Clone, Copy, Default)]
pub struct Footprint {
    /// Where the running parts lie, in bytes from the action to keep an entry small. Zeros follow the last.
    parts: [i32; MAX_PARTS],
    /// The cache lines that hold the links of a list, down to its running part: the first, counted from the action's own
    /// line, and their number.
    first_link_line: i16,
    link_lines: u8,
    /// A bit for each `NodePart`.
    node_parts: u8,
}

impl Footprint {
    pub fn of_leaf(kind: Kind) -> Self {
        use Kind::*;
        let node_parts = match kind {
            _ if kind.is_container() => 0,
            DelayTime | ActionFloat | Padding | CallFunc => 0,
            FadeTo | FadeIn | FadeOut | TintTo | TintBy | Animate => 1 << NodePart::Color as u8,
            _ => 1 << NodePart::Pose as u8,
        };
        Self { node_parts, ..Self::default() }
    }

    /// Follows an action down to the parts that are running. Call this while its last step is still in the cache.
    #[inline(never)]
    pub fn of_tree<H: Host + Prefetches>(root: This<H>) -> Self {
        let (host, mut found) = (root.host, Self::default());
        let (origin, mut span) = (host.action_address(root.id), None);
        // The parts are also the queue of what is still to be followed. The next link of a list goes before them.
        let (mut parts, mut count, mut followed, mut link) = ([root; MAX_PARTS], 0, 0, Some(root));
        for _ in 0..MAX_DEPTH {
            let Some(this) =
                link.take().or_else(|| (followed < count).then(|| parts[followed]).inspect(|_| followed += 1))
            else {
                break;
            };
            found.node_parts |= Self::of_leaf(this.kind()).node_parts;
            let side = (this.kind() == Kind::Sequence).then(|| last_side(this).unwrap_or(0));
            let children = this.children(this.kind());
            for part in side.map_or(children, |side| &children[side..=side]).iter().filter_map(Link::get) {
                let (address, part) = (host.action_address(part), This::new(host, part));
                if side.is_some() && part.kind() == Kind::Sequence {
                    let (low, high) = span.unwrap_or((address, address));
                    if high.max(address) - low.min(address) <= MAX_SPAN {
                        span = Some((low.min(address), high.max(address)));
                    }
                    link = Some(part);
                } else if count < MAX_PARTS {
                    (parts[count], found.parts[count]) = (part, address.wrapping_sub(origin) as i32);
                    count += 1;
                }
            }
        }
        let line = |address: usize| (address / CACHE_LINE) as isize;
        if let Some((low, high)) = span {
            if let Ok(first) = i16::try_from(line(low) - line(origin)) {
                (found.first_link_line, found.link_lines) = (first, (line(high) - line(low) + 2) as u8);
            }
        }
        found
    }

    #[inline(always)]
    fn touches(&self, part: NodePart) -> bool {
        self.node_parts & 1 << part as u8 != 0
    }
}

#[inline]
pub fn is_worthwhile<H: Handles>(entries: &[NodeEntry<H>]) -> bool {
    CAN_PREFETCH && entries.len() >= MIN_NODES
}

/// Call this before each place's turn.
#[inline(always)]
pub fn prefetch_ahead<H: Handles>(host: impl HostOf<H>, entries: &[NodeEntry<H>], place: usize) {
    if !is_worthwhile(entries) || place >= entries.len() - (BURST_DISTANCE + BURST) {
        return;
    }
    let coming = &entries[place..][..BURST_DISTANCE + BURST];
    if place % BURST == 0 {
        for node in coming[BURST_DISTANCE..].iter().filter_map(|entry| entry.node) {
            host.prefetch_node(node, NodePart::Count);
        }
    }
    // A paused node needs no more.
    if let NodeEntry { node: Some(node), first_running: Some(action), ref footprint, .. } = coming[DISTANCE] {
        prefetch_action(host.action_address(action));
        if footprint.touches(NodePart::Pose) {
            host.prefetch_node(node, NodePart::Pose);
        }
        if footprint.touches(NodePart::Color) {
            prefetch_color(host, node);
        }
    }
    if coming[PARTS_DISTANCE].footprint.parts[0] != 0 {
        prefetch_parts(host, &coming[PARTS_DISTANCE]);
    }
}

#[inline(always)]
fn prefetch_action(address: usize) {
    ACTION_LINES.into_iter().for_each(|offset| prefetch(address.wrapping_add(offset)));
}

#[inline(never)]
fn prefetch_color<H: Prefetches>(host: H, node: H::Node) {
    host.prefetch_node(node, NodePart::Color);
}

#[inline(never)]
fn prefetch_parts<H: Handles>(host: impl HostOf<H>, entry: &NodeEntry<H>) {
    let Some(origin) = entry.first_running.map(|action| host.action_address(action)) else { return };
    let Footprint { parts, first_link_line, link_lines, .. } = &entry.footprint;
    for &offset in parts.iter().take_while(|&&offset| offset != 0) {
        prefetch_action(origin.wrapping_add_signed(offset as isize));
    }
    let first = origin.wrapping_add_signed(isize::from(*first_link_line) * CACHE_LINE as isize);
    (0..usize::from(*link_lines)).for_each(|line| prefetch(first.wrapping_add(line * CACHE_LINE)));
}
