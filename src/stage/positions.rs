//! The positions of all the nodes that have actions, read at once.

use glam::Vec3;

use super::StageHost;
use crate::model::NodeId;

/// Where the nodes that have actions are, which [`Stage::fill_positions`](crate::Stage::fill_positions) writes. Keep it
/// from frame to frame, so that filling it allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Positions {
    nodes: Vec<NodeId>,
    points: Vec<Vec3>,
    /// The stage, its next run and its number of nodes with actions. While those stay, so do the nodes.
    version: Option<(u32, u64, usize)>,
}

impl Positions {
    /// In the order in which they are stepped.
    pub fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    /// The stored position of each of those, in its parent's space.
    pub fn points(&self) -> &[Vec3] {
        &self.points
    }
}

impl StageHost<'_> {
    pub fn fill_positions(self, Positions { nodes, points, version }: &mut Positions) {
        let now = Some((self.seed, self.managers.next_serial(), self.manager.node_count()));
        if std::mem::replace(version, now) != now {
            nodes.clear();
            self.manager.list_nodes(nodes);
            points.resize(nodes.len(), Vec3::ZERO);
        }
        let mut index = 0;
        while let Some(row) = nodes.get(index).map(|node| self.nodes.at(node.index())) {
            points[index] = self.stored_position(row);
            index += self.batch.copy_positions(row.slot.get(), &mut points[index..]).max(1);
        }
    }
}
