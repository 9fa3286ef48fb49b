//! Whether a scene is on the stack, without going through all of a deep one.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{SceneHost, SceneSwitcher};
use crate::model::shrink_if_sparse;

pub(super) struct Stacked<N> {
    /// The stack as it was last asked about: each scene, and the one that it leads to if it is a transition.
    copy: RefCell<Vec<[N; 2]>>,
    counts: RefCell<FxHashMap<N, u32>>,
    /// How much of the copy no pop has reached since.
    unchanged: Cell<usize>,
}

impl<N> Stacked<N> {
    pub const fn new() -> Self {
        let counts = RefCell::new(FxHashMap::with_hasher(FxBuildHasher));
        Self { copy: RefCell::new(Vec::new()), counts, unchanged: Cell::new(0) }
    }

    pub fn note_pop(&self, depth: usize) {
        self.unchanged.set(self.unchanged.get().min(depth));
    }
}

impl<H: SceneHost> SceneSwitcher<H> {
    /// Whether the stack holds a scene, or a transition to it.
    pub(super) fn is_stacked(self, scene: H::Node) -> bool {
        let Stacked { copy, counts, unchanged } = &self.host.switching().stacked;
        let (mut copy, mut counts) = (copy.borrow_mut(), counts.borrow_mut());
        let scene_at = |index| self.host.stack_at(self.id, index);
        // A function that a game has added to the Director may have edited the stack too.
        let is_intact = unchanged.get().checked_sub(1).is_none_or(|top| scene_at(top) == Some(copy[top][0]));
        for gone in copy.drain(if is_intact { unchanged.get() } else { 0 }..).flatten() {
            if let Some(count) = counts.remove(&gone).filter(|&count| count > 1) {
                counts.insert(gone, count - 1);
            }
        }
        for added in (copy.len()..).map_while(scene_at).map(|added| [added, self.content_of(added)]) {
            added.into_iter().for_each(|added| *counts.entry(added).or_default() += 1);
            copy.push(added);
        }
        shrink_if_sparse!(*copy);
        shrink_if_sparse!(*counts);
        unchanged.set(copy.len());
        counts.contains_key(&scene)
    }
}
