//! The nodes that have actions, side by side in the order in which they got their first.

use std::cell::Cell;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Run;
use super::fast::{Batches, Footprint, Lookahead};
use super::list::{List, Spares};
use crate::model::{Handles, Kind, shrink_if_sparse};

const MIN_SPARES: usize = 256;

pub struct Entry<H: Handles> {
    /// None once the entry is deleted. It then stays as a hole, so that places hold while game code runs.
    pub node: Option<H::Node>,
    pub actions: List<H::Action>,
    pub paused: bool,
    pub footprint: Footprint,
    /// Its parts have changed since a quiet step was last tried in vain.
    pub may_be_quiet: Cell<bool>,
    /// Removed actions that are being destroyed, which the engine still counts.
    pub leaving: u32,
}

pub struct Table<H: Handles> {
    pub entries: Vec<Entry<H>>,
    places: FxHashMap<H::Node, u32>,
    spares: Spares<H::Action>,
    pub lookahead: Lookahead,
}

impl<H: Handles> Table<H> {
    pub const fn new() -> Self {
        Self {
            entries: Vec::new(),
            places: FxHashMap::with_hasher(FxBuildHasher),
            spares: Spares::new(),
            lookahead: Lookahead::new(),
        }
    }

    pub fn node_count(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub fn place_of(&self, node: H::Node) -> Option<usize> {
        self.places.get(&node).map(|&place| place as usize)
    }

    #[inline]
    pub fn entry_of(&self, node: H::Node) -> Option<&Entry<H>> {
        self.entries.get(self.place_of(node)?)
    }

    /// The first entry from `place` on that is no hole.
    pub fn next_from(&self, place: usize) -> Option<(usize, H::Node)> {
        self.entries.iter().enumerate().skip(place).find_map(|(place, entry)| Some((place, entry.node?)))
    }

    /// Appends an action to a node's list. True if that makes a new entry, which alone takes `paused`.
    #[inline]
    pub fn push(&mut self, node: H::Node, run: Run<H::Action>, kind: Kind, paused: bool) -> bool {
        let end = self.entries.len();
        let place = *self.places.entry(node).or_insert(end as u32) as usize;
        if place == end {
            self.entries.push(Entry {
                node: Some(node),
                actions: List::new(),
                paused,
                footprint: Footprint::of(kind),
                may_be_quiet: Cell::new(false),
                leaving: 0,
            });
        }
        self.entries[place].actions.push(run, &mut self.spares);
        place == end
    }

    #[inline]
    pub fn remove(&mut self, place: usize, index: usize) -> Option<Run<H::Action>> {
        self.entries[place].actions.remove(index, &mut self.spares)
    }

    /// Turns an entry with no actions into a hole, and gives its node.
    #[inline]
    pub fn unlink(&mut self, place: usize) -> Option<H::Node> {
        let entry = &mut self.entries[place];
        let node = entry.node.take_if(|_| entry.actions.is_empty())?;
        self.places.remove(&node);
        Some(node)
    }

    /// Whether the holes outnumber the entries.
    #[inline]
    pub fn is_sparse(&self) -> bool {
        self.entries.len() > 2 * self.places.len()
    }

    /// Closes the holes, which moves the entries to other places.
    #[inline(never)]
    pub fn compact(&mut self, host: impl Batches) {
        host.holes_close(self.entries.iter().map(|entry| entry.node.is_some()));
        self.lookahead.close_holes(&self.entries);
        self.entries.retain(|entry| entry.node.is_some());
        for (place, entry) in self.entries.iter().enumerate() {
            if let Some(known) = entry.node.and_then(|node| self.places.get_mut(&node)) {
                *known = place as u32;
            }
        }
        shrink_if_sparse!(self.entries);
        shrink_if_sparse!(self.places);
        self.spares.keep_at_most(self.entries.len().max(MIN_SPARES));
    }
}
