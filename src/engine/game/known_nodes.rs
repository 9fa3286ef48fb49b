//! The game's nodes that Rust has an id for. An id goes stale as its node's destructor runs.

use std::cell::RefCell;
use std::num::NonZeroU32;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{GameStatic, listeners};
use crate::core::game::BehaviourList;
use crate::core::inspector::RegisteredName;
use crate::engine::{Cpp, MaybeNode, NodePtr};
use crate::model::{NodeId, NodeTree, Nodes};

/// Far from the generations of the first stages, which so refuse these ids.
const FIRST_GENERATION: NonZeroU32 = NonZeroU32::new(0xC0C0_2D00).unwrap();

#[derive(Default)]
pub struct Known {
    pub behaviours: Option<Rc<dyn BehaviourList>>,
    pub registered_name: Option<Rc<RegisteredName>>,
    /// Rust holds a reference to it, until something adopts it.
    pub is_floating: bool,
    /// How many of its references the user holds.
    pub retains: u32,
    /// The keys of its listeners of a fixed priority, which the dispatcher ties to no node.
    pub fixed_listeners: SmallVec<[u64; 1]>,
}

#[derive(Default)]
struct KnownNodes {
    /// Each row's latest id, and its node while that lives.
    rows: Vec<(NodeId, MaybeNode)>,
    /// By row too, and apart so that the rows of many nodes share a cache line.
    known: Vec<Known>,
    vacant: Vec<u32>,
    by_address: FxHashMap<NodePtr, NodeId>,
}

/// `call` must run no game code.
#[inline(always)]
fn with_table<T>(call: impl FnOnce(&mut KnownNodes) -> T) -> T {
    static TABLE: GameStatic<RefCell<KnownNodes>> = GameStatic::new();
    call(&mut TABLE.get_or_init(RefCell::default).borrow_mut())
}

#[inline]
pub fn id_of(node: NodePtr) -> Option<NodeId> {
    if Cpp.node_refs(node) == 0 {
        return None;
    }
    Some(with_table(|table| table.by_address.get(&node).copied()).unwrap_or_else(|| add(node)))
}

#[inline(never)]
fn add(node: NodePtr) -> NodeId {
    let id = with_table(|KnownNodes { rows, known, vacant, by_address }| {
        let index = vacant.pop().unwrap_or(rows.len() as u32);
        let next = rows.get(index as usize).and_then(|(id, _)| NonZeroU32::new(id.generation().wrapping_add(1)));
        let id = NodeId::new(index, next.unwrap_or(FIRST_GENERATION));
        rows.resize(rows.len().max(index as usize + 1), (id, None));
        known.resize_with(rows.len(), Known::default);
        rows[index as usize] = (id, Some(node));
        by_address.insert(node, id);
        id
    });
    Cpp.watch_deletion(node);
    id
}

/// The node in a row, with its id.
#[inline(always)]
pub fn at(index: u32) -> Option<(NodeId, NodePtr)> {
    let (id, node) = with_table(|table| table.rows.get(index as usize).copied())?;
    node.filter(|&node| Cpp.node_refs(node) > 0).map(|node| (id, node))
}

#[inline(always)]
pub fn find(id: NodeId) -> MaybeNode {
    at(id.index()).filter(|&(own, _)| own == id).map(|(_, node)| node)
}

#[inline]
pub fn behaviours(id: NodeId) -> Option<Rc<dyn BehaviourList>> {
    find(id)?;
    with_table(|table| table.known[id.index() as usize].behaviours.clone())
}

/// None if Rust does not know the node. `call` must run no game code.
pub fn edit<T>(node: NodePtr, call: impl FnOnce(&mut Known) -> T) -> Option<T> {
    with_table(|table| table.by_address.get(&node).map(|id| call(&mut table.known[id.index() as usize])))
}

pub fn floating() -> Vec<NodePtr> {
    let nodes = with_table(|table| table.rows.iter().filter_map(|row| row.1).collect::<Vec<_>>());
    nodes.into_iter().filter(|&node| edit(node, |known| known.is_floating) == Some(true)).collect()
}

pub fn forget_if_dying(node: NodePtr) {
    if edit(node, |_| ()).is_some() && (Cpp.node_refs(node) == 0 || Cpp.is_being_deleted(node)) {
        let known = with_table(|table| {
            let id = table.by_address.remove(&node)?;
            table.rows[id.index() as usize].1 = None;
            table.vacant.push(id.index());
            Some(std::mem::take(&mut table.known[id.index() as usize]))
        });
        known.iter().flat_map(|known| &known.fixed_listeners).for_each(|&key| listeners::remove(node, key));
    }
}
