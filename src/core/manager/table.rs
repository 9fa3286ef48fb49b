//! The nodes that have actions, side by side in the order in which they got their first.

use std::cell::Cell;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::fast::{Batches, Footprint, NextTurn};
use crate::core::action::Host;
use crate::model::{Handles, Kind, shrink_if_sparse};

/// One run of an action.
#[derive(Clone, Copy)]
pub struct Run<A> {
    pub action: A,
    /// How many runs the host's managers had started before it.
    pub serial: u64,
}

pub struct NodeEntry<H: Handles> {
    /// None once the entry is deleted. It then stays as a hole, so that places hold while game code runs.
    pub node: Option<H::Node>,
    /// Most nodes have one.
    pub runs: SmallVec<[Run<H::Action>; 1]>,
    pub paused: bool,
    pub footprint: Footprint,
    /// These two follow from the fields above, and spare the shortcuts reading those.
    pub first_running: Option<H::Action>,
    pub next_turn: Cell<NextTurn>,
    /// Removed actions that are being destroyed, which the engine still counts.
    pub leaving: u16,
}

impl<H: Handles> NodeEntry<H> {
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.refresh();
    }

    pub fn actions(&self) -> impl Iterator<Item = H::Action> {
        self.runs.iter().map(|run| run.action)
    }
}

pub struct NodeTable<H: Handles> {
    pub entries: Vec<NodeEntry<H>>,
    places: FxHashMap<H::Node, u32>,
}

impl<H: Handles> NodeTable<H> {
    pub const fn new() -> Self {
        Self { entries: Vec::new(), places: FxHashMap::with_hasher(FxBuildHasher) }
    }

    pub fn node_count(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub fn place_of(&self, node: H::Node) -> Option<usize> {
        self.places.get(&node).map(|&place| place as usize)
    }

    #[inline]
    pub fn entry_of(&self, node: H::Node) -> Option<&NodeEntry<H>> {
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
            self.entries.push(NodeEntry {
                node: Some(node),
                runs: SmallVec::new(),
                paused,
                footprint: Footprint::of_leaf(kind),
                first_running: None,
                next_turn: Cell::new(NextTurn::Whole),
                leaving: 0,
            });
        }
        self.entries[place].runs.push(run);
        self.entries[place].refresh();
        place == end
    }

    #[inline]
    pub fn remove(&mut self, place: usize, index: usize) -> Option<Run<H::Action>> {
        let entry = &mut self.entries[place];
        let removed = (index < entry.runs.len()).then(|| entry.runs.remove(index));
        entry.refresh();
        removed
    }

    /// Turns an entry with no actions into a hole, and gives its node.
    #[inline]
    pub fn unlink(&mut self, place: usize) -> Option<H::Node> {
        let entry = &mut self.entries[place];
        let node = entry.node.take_if(|_| entry.runs.is_empty())?;
        entry.runs = SmallVec::new();
        entry.refresh();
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
    pub fn compact(&mut self, host: impl Batches + Host) {
        host.holes_close(self.entries.iter().map(|entry| entry.node.is_some()));
        self.entries.retain(|entry| entry.node.is_some());
        for (place, entry) in self.entries.iter().enumerate() {
            if let Some(known) = entry.node.and_then(|node| self.places.get_mut(&node)) {
                *known = place as u32;
            }
        }
        shrink_if_sparse!(self.entries);
        shrink_if_sparse!(self.places);
        host.runtime().shrink();
    }
}
