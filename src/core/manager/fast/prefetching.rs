//! Prefetches the memory of the coming steps. In a large scene a step spends most of its time waiting for memory.
//!
//! The first prefetch in a page stalls until its address is translated, and such stalls overlap only when the prefetches
//! come together. So one cache line of each of several nodes is prefetched in a burst, and the rest a few steps ahead.
//! Measure a change on AMD's processors too: without bursts, a game's own action is slower there than in the original.

use super::{NodePart, Prefetches};
use crate::core::action::{Host, This, last_side};
use crate::core::manager::HostOf;
use crate::core::manager::table::NodeEntry;
use crate::model::{Handles, Kind};
use crate::sys::{CACHE_LINE, CAN_PREFETCH, prefetch};

/// Fewer nodes than this stay in the cache from frame to frame.
const MIN_NODES: usize = 1024;
/// How many nodes a burst prefetches, and how many places ahead of the step it begins.
const BURST: usize = 8;
const BURST_DISTANCE: usize = 16;
/// How many places ahead an action and the rest of its node are prefetched, and how many ahead the links of a list.
const DISTANCE: usize = 8;
const LINKS_DISTANCE: usize = 2;
/// A byte in each cache line of an action of the usual size.
const ACTION_LINES: [usize; 3] = [0, 64, 112];
/// The links of a list are made one after another, and mostly lie side by side. Those within this many bytes are
/// prefetched as one span.
const MAX_SPAN: usize = 8192;
/// How far down a tree is followed. A list may have been made to hold itself.
const MAX_DEPTH: usize = 128;

/// What the next step of a node's first action is likely to touch, besides that action. A wrong guess costs only time.
#[derive(Clone, Copy, Default)]
pub struct Footprint {
    /// The cache lines that hold the links of a list, down to its running part: the first, counted from the action's own
    /// line to keep an entry small, and their number.
    first_link_line: i16,
    link_lines: u8,
    part: Option<NodePart>,
}

impl Footprint {
    pub fn of_leaf(kind: Kind) -> Self {
        use Kind::*;
        let part = match kind {
            _ if kind.is_container() => None,
            DelayTime | ActionFloat | Padding | CallFunc => None,
            FadeTo | FadeIn | FadeOut | TintTo | TintBy | Animate => Some(NodePart::Color),
            _ => Some(NodePart::Pose),
        };
        Self { part, ..Self::default() }
    }

    /// Follows an action down to a part that is running. Call this while its last step is still in the cache.
    #[inline(never)]
    pub fn of_tree<H: Host + Prefetches>(mut this: This<H>) -> Self {
        let (host, root, mut span) = (this.host, this.id, None);
        for _ in 0..MAX_DEPTH {
            let is_list = this.kind() == Kind::Sequence;
            let side = if is_list { last_side(this).unwrap_or(0) } else { 0 };
            let Some(part) = this.children(this.kind()).get(side).and_then(|link| link.get()) else { break };
            this = This::new(host, part);
            if is_list && this.kind() == Kind::Sequence {
                let address = host.action_address(part);
                let (low, high) = span.unwrap_or((address, address));
                if high.max(address) - low.min(address) <= MAX_SPAN {
                    span = Some((low.min(address), high.max(address)));
                }
            }
        }
        let leaf = Self::of_leaf(this.kind());
        let Some((low, high)) = span else { return leaf };
        let line = |address: usize| (address / CACHE_LINE) as isize;
        match i16::try_from(line(low) - line(host.action_address(root))) {
            Ok(first_link_line) => Self { first_link_line, link_lines: (line(high) - line(low) + 2) as u8, ..leaf },
            Err(_) => leaf,
        }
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
    if let NodeEntry { node: Some(node), first_running: Some(action), footprint, .. } = coming[DISTANCE] {
        ACTION_LINES.into_iter().for_each(|offset| prefetch(host.action_address(action) + offset));
        if footprint.part == Some(NodePart::Pose) {
            host.prefetch_node(node, NodePart::Pose);
        } else if footprint.part == Some(NodePart::Color) {
            prefetch_color(host, node);
        }
    }
    if coming[LINKS_DISTANCE].footprint.link_lines > 0 {
        prefetch_links(host, &coming[LINKS_DISTANCE]);
    }
}

#[inline(never)]
fn prefetch_color<H: Prefetches>(host: H, node: H::Node) {
    host.prefetch_node(node, NodePart::Color);
}

#[inline(never)]
fn prefetch_links<H: Handles>(host: impl HostOf<H>, entry: &NodeEntry<H>) {
    let Some(action) = entry.first_running else { return };
    let Footprint { first_link_line, link_lines, .. } = entry.footprint;
    let first = host.action_address(action).wrapping_add_signed(isize::from(first_link_line) * CACHE_LINE as isize);
    (0..link_lines.into()).for_each(|line: usize| prefetch(first.wrapping_add(line * CACHE_LINE)));
}
