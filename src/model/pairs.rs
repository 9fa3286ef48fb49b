//! A relation between two sets, for the pointers that the engine does not retain.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::shrink_if_sparse;

/// The values of each key. Nearly every key has only one.
struct MultiMap<K, V> {
    firsts: FxHashMap<K, V>,
    // The second of each is always Some. None sorts first, and so marks where a search begins.
    others: BTreeSet<(K, Option<V>)>,
}

impl<K, V> MultiMap<K, V> {
    const fn new() -> Self {
        Self { firsts: FxHashMap::with_hasher(FxBuildHasher), others: BTreeSet::new() }
    }
}

impl<K: Copy + Ord + Hash, V: Copy + Ord> MultiMap<K, V> {
    fn insert(&mut self, key: K, value: V) {
        if *self.firsts.entry(key).or_insert(value) != value {
            self.others.insert((key, Some(value)));
        }
    }

    fn others_of(others: &BTreeSet<(K, Option<V>)>, key: K) -> impl Iterator<Item = V> {
        others.range((key, None)..).map_while(move |&(other, value)| value.filter(|_| other == key))
    }

    #[inline(never)]
    fn remove(&mut self, key: K, mut value: V) {
        let Entry::Occupied(mut first) = self.firsts.entry(key) else { return };
        if *first.get() == value {
            let Some(next) = Self::others_of(&self.others, key).next() else {
                first.remove();
                return shrink_if_sparse!(self.firsts);
            };
            first.insert(next);
            value = next;
        }
        self.others.remove(&(key, Some(value)));
    }
}

/// A set of pairs that can be searched by either side.
pub struct Pairs<L, R> {
    by_left: MultiMap<L, R>,
    by_right: MultiMap<R, L>,
}

impl<L, R> Pairs<L, R> {
    pub const fn new() -> Self {
        Self { by_left: MultiMap::new(), by_right: MultiMap::new() }
    }
}

impl<L: Copy + Ord + Hash, R: Copy + Ord + Hash> Pairs<L, R> {
    pub fn insert(&mut self, left: L, right: R) {
        self.by_left.insert(left, right);
        self.by_right.insert(right, left);
    }

    fn remove(&mut self, left: L, right: R) {
        self.by_left.remove(left, right);
        self.by_right.remove(right, left);
    }

    pub fn len(&self) -> usize {
        self.by_left.firsts.len() + self.by_left.others.len()
    }

    pub fn contains(&self, left: L, right: R) -> bool {
        self.by_left.firsts.get(&left) == Some(&right) || self.by_left.others.contains(&(left, Some(right)))
    }

    /// Keeps the pairs that `keeps` accepts. It sees those of one left side in a row.
    pub fn retain(&mut self, mut keeps: impl FnMut(L, R) -> bool) {
        let mut unwanted = Vec::new();
        for (&left, &first) in &self.by_left.firsts {
            let rights = std::iter::once(first).chain(MultiMap::others_of(&self.by_left.others, left));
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
