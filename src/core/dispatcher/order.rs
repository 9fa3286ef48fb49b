//! Sorting a list before its event.

use std::rc::Rc;

use smallvec::SmallVec;

use super::list::{Callee, List};
use super::ranking::{ChildSource, Ranking};
use super::{Dispatcher, DispatcherHost, ListenerHandles};
use crate::core::tree::SortKey;
use crate::model::{Corrections, Scoped};

/// Every sort goes through here, so that the library has one copy of it.
#[inline(never)]
pub(super) fn sort(keys: &mut [SortKey<u64, u32>]) {
    // Listeners are added from the back, and called from the front.
    if keys.is_sorted_by(|one, next| one.order > next.order) {
        keys.reverse()
    } else {
        keys.sort_by_key(|key| key.order)
    }
}

/// Each item's index with its key, in the order in which the items are to stand.
pub(super) type Sorted = SmallVec<[SortKey<u64, u32>; 16]>;

fn rearrange<T>(items: &mut [T], sorted: &mut [SortKey<u64, u32>]) {
    // Follows each cycle of the permutation, and marks its places as done.
    for first in 0..items.len() {
        let mut at = first;
        loop {
            let from = std::mem::replace(&mut sorted[at].child, at as u32) as usize;
            if from == first || from == at {
                break;
            }
            items.swap(at, from);
            at = from;
        }
    }
}

impl<K: ListenerHandles, H: DispatcherHost<K>> Dispatcher<'_, H, K> {
    /// Makes the lists of one event ready. A move that sorting the first brings to light counts for the next event.
    #[inline]
    pub(super) fn prepare<const COUNT: usize>(self, lists: [Option<&List<K>>; COUNT]) {
        let dirty =
            lists.map(|list| list.filter(|list| list.is_stale(self.state.nodes.moves.get()) && self.tidy(list)));
        dirty.into_iter().flatten().for_each(|list| self.sort_by_nodes(list));
    }

    /// Does all but sort the nodes' listeners, and says whether those need it.
    #[inline(never)]
    fn tidy(self, list: &List<K>) -> bool {
        if !list.waiting.borrow().is_empty() {
            self.join_early(list);
        }
        if list.holes() > 0 {
            list.close_holes();
        }
        self.sort_fixed(list);
        let moves = self.state.nodes.moves.get();
        let is_dirty = list.nodes_are_dirty.take() || list.checked_at.get() != moves && self.has_any_moved(list);
        list.checked_at.set(moves);
        is_dirty
    }

    fn sorted(self, keys: impl Iterator<Item = u64>) -> Sorted {
        let mut sorted: Sorted = keys.zip(0..).map(|(order, child)| SortKey { order, child }).collect();
        if self.host.profile().listeners_sort_unstably {
            self.host.sort_unstably(&mut sorted);
        } else {
            sort(&mut sorted);
        }
        sorted
    }

    fn sort_fixed(self, list: &List<K>) {
        let is_dirty = list.fixed_is_dirty.take();
        let priority = |item: &Callee<K>| self.host.listener_fields(&item.listener).priority.get();
        let is_stable = !self.host.profile().listeners_sort_unstably;
        let unsorted = if is_dirty { list.unsorted.take() } else { 0 };
        if unsorted > 1 || is_dirty && !is_stable {
            let fixed = &mut list.edit().fixed;
            let mut sorted = self.sorted(fixed.iter().map(|item| priority(item).abs_diff(i32::MIN).into()));
            rearrange(fixed, &mut sorted);
        } else if unsorted == 1 {
            let fixed = &mut list.edit().fixed;
            if let Some(last) = fixed.pop() {
                fixed.insert(fixed.partition_point(|item| priority(item) <= priority(&last)), last);
            }
        }
        let order = list.order();
        let early = order.fixed.partition_point(|entry| priority(entry) < 0);
        // The engine's count still has the listeners that left after its last sort.
        let is_wrong = early < order.early.min(order.fixed.len()) && !order.on_nodes.is_empty();
        let too_early = "called a listener of a positive priority before those of nodes";
        if early != order.early && (is_dirty || is_wrong && self.host.applies(Corrections::EVENTS, None, too_early)) {
            drop(order);
            list.edit().early = early;
        }
    }

    #[inline(never)]
    fn sort_by_nodes(self, list: &List<K>) {
        let Some(scene) = self.host.running_scene().filter(|_| !self.state.nodes.is_ranking.get()) else {
            return list.nodes_are_dirty.set(true);
        };
        let (order, version) = (list.order(), list.version.get());
        let sorted = self.rank(&order.on_nodes, scene);
        drop(order);
        // Sorting children may run game code, after which the next event tries again.
        match sorted.filter(|_| list.version.get() == version) {
            Some(mut sorted) => rearrange(&mut list.edit().on_nodes, &mut sorted),
            None => list.nodes_are_dirty.set(true),
        }
    }

    fn rank(self, items: &[Callee<K>], scene: K::Node) -> Option<Sorted> {
        let _ranking = Scoped::new(&self.state.nodes.is_ranking, true);
        // One that has been added again is ranked with its new node, if the engine knows that node by now.
        let is_known = |&node: &K::Node| self.state.nodes.get(node).is_some_and(|record| record.has_listed());
        let node_of = |item: &Callee<K>| item.node.get().or_else(|| self.fields(item).node.get().filter(is_known));
        let mut ranking = Ranking::new(self, items.iter().map(node_of));
        ranking.rank(&[Some(scene)], ChildSource::Engine)?;
        let engines = self.sorted(ranking.ranks().map(|rank| !rank));

        let is_awake = |item: &&Callee<K>| item.node.get().is_some() && !self.fields(item).is_paused.get();
        let is_missed = |(item, rank)| rank == 0 && is_awake(&item);
        if !self.host.corrects(Corrections::LISTENER_ORDER) || !items.iter().zip(ranking.ranks()).any(is_missed) {
            return Some(engines);
        }
        let [behind, in_front, notification] = self.host.other_roots();
        ranking.rank(&[behind, in_front, Some(scene), notification], ChildSource::Drawn)?;
        let drawn = self.sorted(ranking.ranks().map(|rank| !rank));
        let [one, other] =
            [&drawn, &engines].map(|all| all.iter().map(|key| &items[key.child as usize]).filter(is_awake));
        let first = one.zip(other).find(|(one, other)| !Rc::ptr_eq(one, other));
        let hidden = "called a node's listener after those of the nodes that it is drawn over";
        let is_corrected = first.is_some_and(|(item, _)| self.applies(Corrections::LISTENER_ORDER, item, hidden));
        Some(if is_corrected { drawn } else { engines })
    }
}
