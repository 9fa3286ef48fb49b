//! The grids through which a NodeGrid draws its children. A host that has none needs none of these functions.

use glam::Vec2;

use super::Handles;

#[repr(u8)]
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[allow(dead_code, reason = "the adapter makes these")]
pub enum GridShape {
    /// A game's own class.
    #[default]
    Other,
    /// A Grid3D, whose cells share their corners.
    Mesh,
    /// A TiledGrid3D, whose cells move apart.
    Tiles,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct GridState {
    /// In cells.
    pub size: Vec2,
    /// How many more effects are to go on from where the last one left it.
    pub reuses: i32,
    pub is_active: bool,
    pub shape: GridShape,
}

/// But for the first, each is called only on a NodeGrid, and the setters only while it has a grid.
pub trait Grids: Handles {
    fn is_node_grid(self, _node: Self::Node) -> bool {
        false
    }
    fn grid(self, _node: Self::Node) -> Option<GridState> {
        None
    }
    /// The shape of grid that an effect's class works on.
    fn effect_shape(self, _effect: Self::Action) -> GridShape {
        GridShape::Other
    }
    fn set_grid_active(self, _node: Self::Node, _active: bool) {}
    fn set_grid_reuses(self, _node: Self::Node, _times: i32) {}
    fn reuse_grid_now(self, _node: Self::Node) {}
    /// Gives the node the grid that the effect makes.
    fn give_grid(self, _effect: Self::Action, _node: Self::Node) {}
}
