//! A node of the stage, as the code in an action sees it.

use std::any::Any;

use super::StageState;
use super::nodes::NodeRow;
use crate::core::game::GameHost;
use crate::core::plan::{Access, Action, Error, PlanHost, Property};
use crate::model::NodeId;

#[derive(Clone, Copy)]
pub struct StageTarget<'a>(pub &'a StageState, pub NodeId);

impl<'a> super::StageHost<'a> {
    pub fn target(self, node: NodeId) -> StageTarget<'a> {
        StageTarget(self.0, node)
    }
}

impl StageTarget<'_> {
    #[inline(never)]
    fn set_any(self, value: Property) {
        self.0.call_on(self.1, |host| host.set(self.1, value));
    }
}

impl Access for StageTarget<'_> {
    #[inline(never)]
    fn get(&self, which: Property) -> Property {
        let Self(stage, node) = *self;
        stage.call_on(node, |host| host.read(node, which, |found| found)).unwrap_or(which)
    }

    #[inline]
    fn set(&self, value: Property) {
        let Self(stage, node) = *self;
        let is_plain = |row: &&NodeRow| {
            row.count.refs_of(node.generation()) > 0
                && !row.is_custom.get()
                && row.slot.get().if_move().place().is_none()
        };
        match (value, stage.nodes.get(node.index()).filter(is_plain)) {
            // Most set a position, which for a plain node runs no code of the user's.
            (Property::Position(to), Some(row)) => row.pose.set(Property::Position(to)),
            _ => self.set_any(value),
        }
    }

    fn run(&self, action: &Action) -> Result<(), Error> {
        let Self(stage, node) = *self;
        if stage.host().is_alive(node) { stage.host().start(node, action).map(drop) } else { Err(Error::StaleNode) }
    }

    fn remove(&self) {
        self.0.call_on(self.1, |host| host.remove_node(self.1));
    }

    fn stage_node(&self) -> Option<(&'static dyn Any, NodeId)> {
        Some((self.0.face, self.1))
    }
}
