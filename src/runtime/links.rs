//! The tables behind the pointers that the engine does not retain.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use super::Scoped;
use crate::action::Kind;

/// A set of pairs that can be searched by either side.
pub struct Pairs<L, R> {
    // The second of each is always Some. None sorts first, and so marks where a search begins.
    by_left: BTreeSet<(L, Option<R>)>,
    by_right: BTreeSet<(R, Option<L>)>,
}

impl<L, R> Pairs<L, R> {
    const fn new() -> Self {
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

    #[inline]
    pub fn remove_left(&mut self, left: L) {
        while !self.by_left.is_empty() && take(&mut self.by_left, &mut self.by_right, left).is_some() {}
    }

    /// Removes one pair that has `right`, and gives its other side.
    pub fn take_by_right(&mut self, right: R) -> Option<L> {
        take(&mut self.by_right, &mut self.by_left, right)
    }
}

pub struct Fades<A> {
    /// Each reversed fade with its source, while that lives.
    pub pairs: Pairs<A, A>,
    /// Each reversed fade's kind, and the opacity at which its dead source began.
    pub remembered: BTreeMap<A, (Kind, Option<u8>)>,
}

pub struct Links<A, N> {
    /// The watched roots, each with a node that its tree may point at.
    pub targets: RefCell<Pairs<A, N>>,
    pub fades: RefCell<Fades<A>>,
    supervised: Cell<Option<(A, Option<N>)>>,
}

impl<A, N> Links<A, N> {
    pub const fn new() -> Self {
        Self {
            targets: RefCell::new(Pairs::new()),
            fades: RefCell::new(Fades { pairs: Pairs::new(), remembered: BTreeMap::new() }),
            supervised: Cell::new(None),
        }
    }
}

impl<A: Copy + Eq, N: Copy + Eq> Links<A, N> {
    /// Notes that a manager or a parent is starting a foreign action, whose call of its base then needs no watch.
    pub fn supervise(&self, action: A, target: Option<N>) -> Scoped<'_, Option<(A, Option<N>)>> {
        Scoped::new(&self.supervised, Some((action, target)))
    }

    pub fn is_supervised(&self, action: A, target: Option<N>) -> bool {
        self.supervised.get() == Some((action, target))
    }
}
