//! Sorting a list before its event.

use std::rc::Rc;

use super::list::{Entries, Entry, List};
use super::ranking::{ChildSource, Ranking};
use super::{Dispatcher, DispatcherHost, ListenerHandles};
use crate::core::tree::SortKey;
use crate::model::{Corrections, Scoped};

/// Every sort goes through here, so that the library has one copy of it.
#[inline(never)]
pub(super) fn sort(keys: &mut [SortKey<u64, u32>]) {
    keys.sort_by_key(|key| key.order);
}

pub(super) fn sort_by_key<T>(
    items: &mut Vec<T>,
    mut key: impl FnMut(&T) -> u64,
    sort: impl FnOnce(&mut [SortKey<u64, u32>]),
) {
    let mut keys: Vec<_> = items.iter().zip(0..).map(|(item, child)| SortKey { order: key(item), child }).collect();
    sort(&mut keys);
    if !keys.is_sorted_by_key(|key| key.child) {
        let mut old: Vec<_> = items.drain(..).map(Some).collect();
        items.extend(keys.iter().filter_map(|key| old[key.child as usize].take()));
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

    fn sort_entries(self, entries: &mut Entries<K>, mut keys: impl Iterator<Item = u64>) {
        let is_stable = !self.host.profile().listeners_sort_unstably;
        let sort = |keys: &mut [_]| if is_stable { sort(keys) } else { self.host.sort_unstably(keys) };
        sort_by_key(entries, |_| keys.next().unwrap_or_default(), sort);
    }

    fn sort_fixed(self, list: &List<K>) {
        let is_dirty = list.fixed_is_dirty.take();
        let priority = |entry: &_| self.fields(entry).priority.get();
        if is_dirty {
            let fixed = &mut list.edit().fixed;
            let keys: Vec<_> = fixed.iter().map(|entry| priority(entry).abs_diff(i32::MIN).into()).collect();
            self.sort_entries(fixed, keys.into_iter());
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
        let (mut entries, version) = (list.order().on_nodes.clone(), list.version.get());
        let _ranking = Scoped::new(&self.state.nodes.is_ranking, true);
        // One that has been added again is ranked with its new node, if the engine knows that node by now.
        let is_known = |&node: &K::Node| self.state.nodes.get(node).is_some_and(|record| record.has_listed());
        let node_of =
            |entry: &Rc<Entry<K>>| entry.node.get().or_else(|| self.fields(entry).node.get().filter(is_known));
        let mut ranking = Ranking::new(self, entries.iter().map(node_of));
        // Sorting children may run game code, after which the next event tries again.
        if !ranking.rank(&[Some(scene)], ChildSource::Engine) || list.version.get() != version {
            return list.nodes_are_dirty.set(true);
        }
        let is_awake = |entry: &Entry<K>| entry.node.get().is_some() && !self.fields(entry).is_paused.get();
        let is_missed = |(entry, rank): (&Rc<_>, u64)| rank == 0 && is_awake(entry);
        let mut as_drawn = None;
        if self.host.corrects(Corrections::LISTENER_ORDER) && entries.iter().zip(ranking.ranks()).any(is_missed) {
            as_drawn = Some(entries.clone());
        }
        self.sort_entries(&mut entries, ranking.ranks().map(|rank| !rank));

        if let Some(mut as_drawn) = as_drawn {
            let [behind, in_front, notification] = self.host.other_roots();
            if !ranking.rank(&[behind, in_front, Some(scene), notification], ChildSource::Drawn) {
                return list.nodes_are_dirty.set(true);
            }
            self.sort_entries(&mut as_drawn, ranking.ranks().map(|rank| !rank));
            let [drawn, engines] = [&as_drawn, &entries].map(|entries| entries.iter().filter(|entry| is_awake(entry)));
            let first = drawn.zip(engines).find(|(one, other)| !Rc::ptr_eq(one, other));
            let hidden = "called a node's listener after those of the nodes that it is drawn over";
            if first.is_some_and(|(entry, _)| self.applies(Corrections::LISTENER_ORDER, entry, hidden)) {
                entries = as_drawn;
            }
        }
        if list.version.get() == version {
            list.edit().on_nodes = entries;
        } else {
            list.nodes_are_dirty.set(true);
        }
    }
}
