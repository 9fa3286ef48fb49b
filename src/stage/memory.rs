//! Giving back the memory of nodes and actions that are gone.

use super::StageState;
use crate::model::shrink_if_sparse;

impl StageState {
    pub fn has_spare_memory(&self) -> bool {
        self.nodes.is_sparse() || self.actions.common.is_sparse()
    }

    /// Takes `&mut`, since a call in progress may have a row in hand.
    #[cold]
    pub fn free_spare_memory(&mut self) {
        let Self { nodes, actions, callbacks, seed, .. } = self;
        nodes.free_empty_pages(|row| *seed = row.count.next_seed(*seed));
        actions.common.free_empty_pages(|row| *seed = row.count.next_seed(*seed));
        actions.counters.free_empty_pages(|_| ());
        actions.moves.free_empty_pages(|_| ());
        actions.paths.free_empty_pages(|_| ());
        actions.rare.free_empty_pages(|_| ());
        actions.turns.free_empty_pages(|_| ());
        callbacks.free_empty_pages(|_| ());

        shrink_if_sparse!(*self.pool.get_mut());
        shrink_if_sparse!(*self.behaviours.get_mut());
        shrink_if_sparse!(*self.names.get_mut());
        shrink_if_sparse!(*self.views.get_mut());
        self.draining.shrink();
        self.dying.shrink();
        self.contents.shrink();
        self.order.shrink();
    }
}
