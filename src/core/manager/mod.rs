//! The ActionManager: which actions run on which nodes, and in what order.
//!
//! Game code may call any function here from inside any other, so the table is borrowed only between calls out.

mod ages;
pub mod fast;
pub mod hooks;
mod host;
mod inspect;
mod removal;
mod stepping;
mod table;

use std::cell::{Cell, RefCell};

use self::ages::Ages;
pub use self::host::{HostOf, ManagerHost, Managers};
pub use self::inspect::RunningAction;
use self::stepping::NodeTurn;
use self::table::NodeTable;
pub use self::table::Run;
use crate::core::action::{This, lifetime};
use crate::model::{Handles, HeldAction, Misuse, Scoped};

const SUBJECT: &str = "ActionManager";

/// Holds one reference to each running action, and one to each node that has any.
/// Its owner calls `remove_all` before dropping it.
pub struct Manager<H: Handles> {
    table: RefCell<NodeTable<H>>,
    /// A call in progress knows an entry by its place, so none may move.
    places_in_use: Cell<bool>,
    turn: NodeTurn<H>,
    /// Counts the actions added and removed, so that a caller can tell that game code has done neither.
    changes: Cell<u32>,
    ages: Ages,
}

impl<H: Handles> Manager<H> {
    pub const fn new() -> Self {
        Self {
            table: RefCell::new(NodeTable::new()),
            places_in_use: Cell::new(false),
            turn: NodeTurn::new(),
            changes: Cell::new(0),
            ages: Ages::new(),
        }
    }

    fn use_places(&self) -> Scoped<'_, bool> {
        Scoped::new(&self.places_in_use, true)
    }

    fn note_change(&self) {
        self.changes.set(self.changes.get().wrapping_add(1));
    }

    #[inline(always)]
    fn reclaim_memory(&self, host: impl HostOf<H>) {
        lifetime::prune_watches(host);
        if !self.places_in_use.get() && self.table.borrow().is_sparse() {
            self.table.borrow_mut().compact(host);
        }
    }

    /// Starts an action on a node. `paused` counts only if the node has no actions yet.
    pub fn add(&self, host: impl HostOf<H>, action: Option<H::Action>, node: Option<H::Node>, paused: bool) {
        let Some(action) = action.filter(|&action| host.action_refs(action) > 0) else {
            return host.report(SUBJECT, Misuse::NoAction);
        };
        let this = This::new(host, action);
        let Some(node) = node.filter(|&node| host.node_refs(node) > 0) else {
            return host.report_of(this.kind(), Misuse::NoNode);
        };
        self.reclaim_memory(host);
        let Some(_level) = host.runtime().nesting.enter() else {
            return host.report_of(this.kind(), Misuse::TooDeep);
        };
        let run = Run { action, serial: host.managers().take_serial() };
        if self.table.borrow_mut().push(node, run, this.kind(), paused) {
            host.retain_node(node);
        }
        self.note_change();
        host.retain_action(action);
        if let Some(listener) = host.managers().hooks.listener() {
            listener.started(&host, node, action);
        }

        let (_held, changes) = (HeldAction::new(host, action), self.changes.get());
        this.start(Some(node));
        if self.changes.get() != changes {
            // It may have been removed before it had a target to be watched for.
            lifetime::watch_targets(this);
        }
    }

    #[inline(always)]
    pub fn set_paused(&self, node: H::Node, paused: bool) {
        let place = self.table.borrow().place_of(node);
        if let Some(place) = place {
            self.set_paused_at(place, paused);
        }
    }

    #[inline(never)]
    fn set_paused_at(&self, place: usize, paused: bool) {
        self.table.borrow_mut().entries[place].set_paused(paused);
    }

    /// Pauses every node, and gives those that were not paused before, or on axmol all.
    pub fn pause_all(&self, host: impl HostOf<H>) -> Vec<H::Node> {
        let mut table = self.table.borrow_mut();
        let lists_all = host.profile().pause_all_lists_every_node;
        let newly_paused = table.entries.iter_mut().filter(|entry| lists_all || !entry.paused).filter_map(|entry| {
            entry.set_paused(true);
            entry.node
        });
        newly_paused.collect()
    }

    /// The first action on `node` that has this tag.
    pub fn find_by_tag(&self, host: impl HostOf<H>, node: H::Node, tag: i32) -> Option<H::Action> {
        self.table.borrow().entry_of(node)?.actions().find(|&action| host.base(action).tag.get() == tag)
    }

    pub fn count_by_tag(&self, host: impl HostOf<H>, node: H::Node, tag: i32) -> usize {
        let has_tag = |action: &H::Action| host.base(*action).tag.get() == tag;
        self.table.borrow().entry_of(node).map_or(0, |entry| entry.actions().filter(has_tag).count())
    }

    pub fn count_on(&self, node: H::Node) -> usize {
        self.table.borrow().entry_of(node).map_or(0, |entry| entry.runs.len() + entry.leaving as usize)
    }

    pub fn node_count(&self) -> usize {
        self.table.borrow().node_count()
    }

    pub fn list_nodes(&self, nodes: &mut Vec<H::Node>) {
        nodes.extend(self.table.borrow().entries.iter().filter_map(|entry| entry.node));
    }

    pub fn count(&self) -> usize {
        let table = self.table.borrow();
        let entries = table.entries.iter().filter(|entry| entry.node.is_some());
        entries.map(|entry| entry.runs.len() + entry.leaving as usize).sum()
    }
}
