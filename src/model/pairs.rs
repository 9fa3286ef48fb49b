//! A relation between two sets, for the pointers that the engine does not retain.

use std::collections::BTreeSet;

/// A set of pairs that can be searched by either side.
pub struct Pairs<L, R> {
    // The second of each is always Some. None sorts first, and so marks where a search begins.
    by_left: BTreeSet<(L, Option<R>)>,
    by_right: BTreeSet<(R, Option<L>)>,
}

impl<L, R> Pairs<L, R> {
    pub const fn new() -> Self {
        Self { by_left: BTreeSet::new(), by_right: BTreeSet::new() }
    }
}

fn take<K: Copy + Ord, V: Copy + Ord>(
    by_key: &mut BTreeSet<(K, Option<V>)>,
    by_value: &mut BTreeSet<(V, Option<K>)>,
    key: K,
) -> Option<V> {
    let value = by_key.range((key, None)..).next().filter(|pair| pair.0 == key)?.1?;
    by_key.remove(&(key, Some(value)));
    by_value.remove(&(value, Some(key)));
    Some(value)
}

impl<L: Copy + Ord, R: Copy + Ord> Pairs<L, R> {
    pub fn insert(&mut self, left: L, right: R) {
        if self.by_left.insert((left, Some(right))) {
            self.by_right.insert((right, Some(left)));
        }
    }

    pub fn len(&self) -> usize {
        self.by_left.len()
    }

    pub fn contains(&self, left: L, right: R) -> bool {
        self.by_left.contains(&(left, Some(right)))
    }

    /// Keeps the pairs that `keeps` accepts. It sees those of one left side in a row.
    pub fn retain(&mut self, mut keeps: impl FnMut(L, R) -> bool) {
        self.by_left.retain(|&(left, right)| {
            right.is_some_and(|right| keeps(left, right) || !self.by_right.remove(&(right, Some(left))))
        });
    }

    #[inline]
    pub fn remove_left(&mut self, left: L) {
        while !self.by_left.is_empty() && take(&mut self.by_left, &mut self.by_right, left).is_some() {}
    }

    /// Removes one pair that has `right`, and gives its other side.
    pub fn take_by_right(&mut self, right: R) -> Option<L> {
        take(&mut self.by_right, &mut self.by_left, right)
    }
}
