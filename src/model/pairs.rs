//! A relation between two sets, for the pointers that the engine does not retain.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::iter::successors;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::shrink_if_sparse;

/// The values of each key. Nearly every key has only one.
struct MultiMap<K, V> {
    firsts: FxHashMap<K, V>,
    /// The values of a key that has several are a circular list. This has the previous and the next of each.
    links: FxHashMap<(K, V), [V; 2]>,
}

impl<K, V> MultiMap<K, V> {
    const fn new() -> Self {
        Self { firsts: FxHashMap::with_hasher(FxBuildHasher), links: FxHashMap::with_hasher(FxBuildHasher) }
    }
}

impl<K: Copy + Eq + Hash, V: Copy + Eq + Hash> MultiMap<K, V> {
    /// The key must not have that value yet.
    #[inline(never)]
    fn insert(&mut self, key: K, value: V) {
        let first = *self.firsts.entry(key).or_insert(value);
        if first != value {
            let last = self.links_of(key, first)[0];
            self.link(key, last, value);
            self.link(key, value, first);
        }
    }

    #[inline(never)]
    fn links_of(&mut self, key: K, value: V) -> &mut [V; 2] {
        self.links.entry((key, value)).or_insert([value; 2])
    }

    fn link(&mut self, key: K, previous: V, next: V) {
        self.links_of(key, previous)[1] = next;
        self.links_of(key, next)[0] = previous;
    }

    /// The key must have that value.
    #[inline(never)]
    fn remove(&mut self, key: K, value: V) {
        let Entry::Occupied(mut first) = self.firsts.entry(key) else { return };
        match self.links.remove(&(key, value)).filter(|&[_, next]| next != value) {
            Some([previous, next]) => {
                first.insert(next);
                self.link(key, previous, next);
            }
            None => _ = first.remove(),
        }
        shrink_if_sparse!(self.firsts);
        shrink_if_sparse!(self.links);
    }
}

/// A set of pairs that can be searched by either side.
pub struct Pairs<L, R> {
    by_left: MultiMap<L, R>,
    by_right: MultiMap<R, L>,
    len: usize,
}

impl<L, R> Pairs<L, R> {
    pub const fn new() -> Self {
        Self { by_left: MultiMap::new(), by_right: MultiMap::new(), len: 0 }
    }
}

impl<L: Copy + Eq + Hash, R: Copy + Eq + Hash> Pairs<L, R> {
    pub fn insert(&mut self, left: L, right: R) {
        if !self.contains(left, right) {
            self.by_left.insert(left, right);
            self.by_right.insert(right, left);
            self.len += 1;
        }
    }

    #[inline(never)]
    fn remove(&mut self, left: L, right: R) {
        self.by_left.remove(left, right);
        self.by_right.remove(right, left);
        self.len -= 1;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn contains(&self, left: L, right: R) -> bool {
        self.by_left.firsts.get(&left) == Some(&right) || self.by_left.links.contains_key(&(left, right))
    }

    /// Keeps the pairs that `keeps` accepts. It sees those of one left side in a row.
    pub fn retain(&mut self, mut keeps: impl FnMut(L, R) -> bool) {
        let mut unwanted = Vec::new();
        for (&left, &first) in &self.by_left.firsts {
            let next = |&right: &R| Some(self.by_left.links.get(&(left, right))?[1]).filter(|&next| next != first);
            let rights = successors(Some(first), next);
            unwanted.extend(rights.filter(|&right| !keeps(left, right)).map(|right| (left, right)));
        }
        unwanted.into_iter().for_each(|(left, right)| self.remove(left, right));
    }

    #[inline]
    pub fn remove_left(&mut self, left: L) {
        while let Some(&right) = self.by_left.firsts.get(&left) {
            self.remove(left, right);
        }
    }

    /// Removes one pair that has `right`, and gives its other side.
    #[inline]
    pub fn take_by_right(&mut self, right: R) -> Option<L> {
        let left = *self.by_right.firsts.get(&right)?;
        self.remove(left, right);
        Some(left)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn holds_what_a_plain_set_does() {
        let (mut random, mut pairs, mut plain) = (fastrand::Rng::with_seed(1), Pairs::new(), BTreeSet::new());
        for _ in 0..5000 {
            let (left, right) = (random.u8(0..8), random.u8(0..8));
            match random.u8(0..8) {
                0 => {
                    pairs.remove_left(left);
                    plain.retain(|&(other, _)| other != left);
                }
                1 => match pairs.take_by_right(right) {
                    Some(taken) => assert!(plain.remove(&(taken, right))),
                    None => assert!(plain.iter().all(|&(_, other)| other != right)),
                },
                2 => {
                    pairs.retain(|one, other| one + other != left);
                    plain.retain(|(one, other)| one + other != left);
                }
                _ => {
                    pairs.insert(left, right);
                    plain.insert((left, right));
                }
            }
            assert_eq!((pairs.len(), pairs.contains(right, left)), (plain.len(), plain.contains(&(right, left))));
        }
    }
}
