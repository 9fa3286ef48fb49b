//! Ranks the nodes that have listeners in the order of drawing.
//!
//! The engine walks the whole scene for that, and sorts every node's children on its way. This walks only the branches that
//! lead to a listener or to children that need sorting.

use std::iter::successors;
use std::rc::Rc;

use smallvec::SmallVec;

use super::nodes::NodeRecord;
use super::order::Sorted;
use super::{Dispatcher, DispatcherHost, ListenerHandles, Sought, order};
use crate::core::tree::{ChildList, Children, SortKey};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ChildSource {
    /// Through the lists that the engine's dispatcher reads.
    Engine,
    /// Through those that drawing reads.
    Drawn,
}

struct Branch<K: ListenerHandles> {
    node: K::Node,
    record: Rc<NodeRecord<K>>,
    first_child: Option<u32>,
    next: Option<u32>,
    has_listener: bool,
    is_unsorted: bool,
    /// Greater in front, and zero if the node was not found.
    rank: u64,
}

/// Marks a step that ranks its branch. Any other step enters its branch.
const ITSELF: u32 = 1 << 31;

pub(super) struct Ranking<'a, H, K: ListenerHandles> {
    dispatcher: Dispatcher<'a, H, K>,
    number: u64,
    /// The count of dropped records at which every branch's node is known to be alive.
    dropped: u64,
    branches: Vec<Branch<K>>,
    of_listeners: Vec<Option<u32>>,
}

/// None for NaN, which the engine never finds again in its map.
fn in_order(z_order: f32) -> Option<u64> {
    let bits = (z_order + 0.0).to_bits();
    (!z_order.is_nan()).then_some(u64::from(if bits >> 31 == 0 { bits | 1 << 31 } else { !bits }))
}

impl<'a, K: ListenerHandles, H: DispatcherHost<K>> Ranking<'a, H, K> {
    pub fn new(dispatcher: Dispatcher<'a, H, K>, nodes: impl ExactSizeIterator<Item = Option<K::Node>>) -> Self {
        let records = &dispatcher.state.nodes;
        records.rankings.set(records.rankings.get() + 1);
        let (number, dropped, branches) = (records.rankings.get(), records.dropped.get(), Vec::new());
        let mut ranking = Self { dispatcher, number, dropped, branches, of_listeners: Vec::new() };
        ranking.branches.reserve(nodes.len() + 8);
        let mut last_parent = None;
        ranking.of_listeners = nodes.map(|node| Some(ranking.grow(node?, &mut last_parent))).collect();
        for &at in ranking.of_listeners.iter().flatten() {
            ranking.branches[at as usize].has_listener = true;
        }
        for node in dispatcher.host.unsorted_nodes() {
            let at = ranking.grow(node, &mut last_parent);
            ranking.branches[at as usize].is_unsorted = true;
        }
        ranking
    }

    /// A node's branch, and whether it is new.
    fn branch(&mut self, node: K::Node) -> (u32, bool) {
        let record = self.dispatcher.state.nodes.record(node);
        let (number, at) = record.branch.get();
        if number == self.number {
            return (at, false);
        }
        let at = self.branches.len() as u32;
        record.branch.set((self.number, at));
        let (first_child, next, has_listener, is_unsorted, rank) = Default::default();
        self.branches.push(Branch { node, record, first_child, next, has_listener, is_unsorted, rank });
        (at, true)
    }

    /// Gives a node's branch, joined to those above it. Listeners mostly follow their siblings, so the last parent is kept.
    fn grow(&mut self, node: K::Node, last_parent: &mut Option<(K::Node, u32)>) -> u32 {
        let (own, mut is_new) = self.branch(node);
        let mut at = own;
        while is_new {
            let Some(parent) = self.dispatcher.host.parent_of(self.branches[at as usize].node) else { break };
            let above;
            (above, is_new) = match *last_parent {
                Some((last, above)) if last == parent => (above, false),
                _ => self.branch(parent),
            };
            if at == own {
                *last_parent = Some((parent, above));
            }
            self.branches[above as usize].record.is_above_others.set(true);
            self.branches[at as usize].next = self.branches[above as usize].first_child.replace(at);
            at = above;
        }
        own
    }

    fn find(&self, node: K::Node) -> Option<u32> {
        let (number, at) = self.dispatcher.state.nodes.get(node)?.branch.get();
        (number == self.number).then_some(at)
    }

    /// The rank of each listener's node, in the order in which they were given.
    pub fn ranks(&self) -> impl Iterator<Item = u64> {
        self.of_listeners.iter().map(|at| at.map_or(0, |at| self.branches[at as usize].rank))
    }

    /// The last of the roots is drawn after all that the others hold, whatever their global z-order. None if game code may
    /// have freed a node meanwhile.
    pub fn rank(&mut self, roots: &[Option<K::Node>], source: ChildSource) -> Option<()> {
        let (host, mut count) = (self.dispatcher.host, 0);
        let (mut steps, mut parts) = (SmallVec::<[u32; 32]>::new(), Sorted::new());
        self.branches.iter_mut().for_each(|branch| branch.rank = 0);
        for (index, root) in roots.iter().enumerate() {
            let pass = u64::from(index + 1 == roots.len()) << 63;
            steps.extend(root.and_then(|root| self.find(root)));
            while let Some(step) = steps.pop() {
                let branch = &mut self.branches[(step & !ITSELF) as usize];
                if step & ITSELF == 0 && (branch.first_child.is_some() || branch.is_unsorted) {
                    self.enter(step, source, &mut parts)?;
                    order::sort(&mut parts);
                    steps.extend(parts.iter().rev().map(|part| part.child));
                    parts.clear();
                } else if branch.has_listener {
                    count += 1;
                    branch.rank = in_order(host.global_z_order(branch.node)).map_or(0, |z| pass | z << 31 | count);
                }
            }
        }
        Some(())
    }

    /// Sorts a branch's children, and lists the steps for it and for those of them that are branches.
    fn enter(&self, at: u32, source: ChildSource, parts: &mut Sorted) -> Option<()> {
        let (host, parent) = (self.dispatcher.host, self.branches[at as usize].node);
        let (profile, is_drawn) = (host.profile(), source == ChildSource::Drawn);
        let children_of = |at: Option<u32>| {
            let first = at.and_then(|at| self.branches[at as usize].first_child);
            successors(first, |&at| self.branches[at as usize].next)
        };
        // Each list's place among the five parts: behind its parent, whose own place is 2, and in front of it.
        let (in_front, protected_in_front) =
            if profile.protected_listeners_lead && !is_drawn { (3, 4) } else { (4, 3) };
        let lists = [
            (if is_drawn { ChildList::Own } else { ChildList::Public }, [in_front, 0]),
            (ChildList::Protected, [protected_in_front, 1]),
        ];
        for (list, places) in lists {
            let children = Children { parent, list };
            // Drawing sorts the lists that the engine's search has left, and says so for all but the protected ones.
            if list != ChildList::Own {
                host.sort_list(children);
            }
            if self.dispatcher.state.nodes.dropped.get() != self.dropped {
                return None;
            }
            let owner = host.list_owner(children);
            let below = children_of(if owner == parent { Some(at) } else { self.find(owner) });
            let mut sought: SmallVec<[_; 16]> = (below.clone().map(|at| &self.branches[at as usize]))
                .map(|branch| Sought { child: branch.node, place: branch.record.place.get(), is_behind: None })
                .collect();
            host.find_children(children, &mut sought);
            if list == ChildList::Public {
                let mut found = sought.iter().map(|it| it.is_behind.is_some() && owner == parent);
                for child in children_of(Some(at)).map(|child| &self.branches[child as usize]) {
                    child.record.is_unlisted.set(found.next() != Some(true) && child.node != owner);
                }
            }
            for (child, &Sought { place, is_behind, .. }) in below.zip(&sought) {
                let Some(is_behind) = is_behind else { continue };
                self.branches[child as usize].record.place.set(place);
                parts.push(SortKey { order: places[usize::from(is_behind)] << 32 | place as u64, child });
            }
            let has_all = owner == parent && parts.len() == sought.len();
            if has_all || !(is_drawn || profile.protected_children_listen) {
                break;
            }
        }
        parts.push(SortKey { order: 2 << 32, child: at | ITSELF });
        Some(())
    }
}
