//! The game's grids.

use super::{ActionPtr, Cpp, NodePtr};
use crate::model::{GridShape, GridState, Grids};

#[repr(C)]
#[derive(Clone, Copy)]
pub struct GridCalls {
    is_node_grid: extern "C-unwind" fn(NodePtr) -> bool,
    grid: extern "C-unwind" fn(NodePtr, &mut GridState) -> bool,
    effect_shape: extern "C-unwind" fn(ActionPtr) -> GridShape,
    set_grid_active: extern "C-unwind" fn(NodePtr, bool),
    set_grid_reuses: extern "C-unwind" fn(NodePtr, i32),
    reuse_grid: extern "C-unwind" fn(NodePtr),
    give_grid: extern "C-unwind" fn(ActionPtr, NodePtr),
}

impl Grids for Cpp {
    fn is_node_grid(self, node: NodePtr) -> bool {
        (self.calls().grid.is_node_grid)(node)
    }

    fn grid(self, node: NodePtr) -> Option<GridState> {
        let mut state = GridState::default();
        (self.calls().grid.grid)(node, &mut state).then_some(state)
    }

    fn effect_shape(self, effect: ActionPtr) -> GridShape {
        (self.calls().grid.effect_shape)(effect)
    }

    fn set_grid_active(self, node: NodePtr, active: bool) {
        (self.calls().grid.set_grid_active)(node, active);
    }

    fn set_grid_reuses(self, node: NodePtr, times: i32) {
        (self.calls().grid.set_grid_reuses)(node, times);
    }

    fn reuse_grid_now(self, node: NodePtr) {
        (self.calls().grid.reuse_grid)(node);
    }

    fn give_grid(self, effect: ActionPtr, node: NodePtr) {
        (self.calls().grid.give_grid)(effect, node);
    }
}
