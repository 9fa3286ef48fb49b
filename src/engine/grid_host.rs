//! The game's grids.

use super::{ActionPtr, Cpp, NodePtr};
use crate::model::{GridShape, GridState, Grids};

/// Only a game that links the copy of CCActionGrid.cpp has these.
#[repr(C)]
pub struct GridCalls {
    is_node_grid: extern "C-unwind" fn(NodePtr) -> bool,
    grid: extern "C-unwind" fn(NodePtr, &mut GridState) -> bool,
    effect_shape: extern "C-unwind" fn(ActionPtr) -> GridShape,
    set_grid_active: extern "C-unwind" fn(NodePtr, bool),
    set_grid_reuses: extern "C-unwind" fn(NodePtr, i32),
    reuse_grid: extern "C-unwind" fn(NodePtr),
    give_grid: extern "C-unwind" fn(ActionPtr, NodePtr),
}

impl Cpp {
    fn grid_calls(self) -> &'static GridCalls {
        self.state().grid_calls.get().expect("a grid action's file attaches its calls before it makes any")
    }
}

impl Grids for Cpp {
    fn is_node_grid(self, node: NodePtr) -> bool {
        (self.grid_calls().is_node_grid)(node)
    }

    fn grid(self, node: NodePtr) -> Option<GridState> {
        let mut state = GridState::default();
        (self.grid_calls().grid)(node, &mut state).then_some(state)
    }

    fn effect_shape(self, effect: ActionPtr) -> GridShape {
        (self.grid_calls().effect_shape)(effect)
    }

    fn set_grid_active(self, node: NodePtr, active: bool) {
        (self.grid_calls().set_grid_active)(node, active);
    }

    fn set_grid_reuses(self, node: NodePtr, times: i32) {
        (self.grid_calls().set_grid_reuses)(node, times);
    }

    fn reuse_grid_now(self, node: NodePtr) {
        (self.grid_calls().reuse_grid)(node);
    }

    fn give_grid(self, effect: ActionPtr, node: NodePtr) {
        (self.grid_calls().give_grid)(effect, node);
    }
}
