//! What the controls, the inspector and the hosts ask of a manager.

use super::{Manager, Run};
use crate::core::action::StepLevel;
use crate::model::Handles;

pub struct RunningAction<H: Handles> {
    pub node: H::Node,
    pub run: Run<H::Action>,
    /// The node's own pause.
    pub paused: bool,
}

impl<H: Handles> Manager<H> {
    /// An action's first run on a node.
    pub fn run_of(&self, node: H::Node, action: H::Action) -> Option<Run<H::Action>> {
        self.table.borrow().entry_of(node)?.runs.iter().find(|run| run.action == action).copied()
    }

    /// Whether a node is paused, if this manager runs the action on it.
    pub fn pause_of(&self, node: H::Node, action: H::Action) -> Option<bool> {
        self.table.borrow().entry_of(node).filter(|entry| entry.actions().any(|it| it == action)).map(|it| it.paused)
    }

    pub fn runs_on(&self, node: H::Node) -> Vec<Run<H::Action>> {
        self.table.borrow().entry_of(node).map(|entry| entry.runs.to_vec()).unwrap_or_default()
    }

    /// About how many seconds the manager has been given since a run began.
    pub fn age_of(&self, run: Run<H::Action>) -> f32 {
        self.ages.of(run.serial)
    }

    /// Whether the action that is being stepped has been removed.
    pub fn has_lost_stepped_action(&self) -> bool {
        self.turn.is_salvaged()
    }

    pub fn is_stepping(&self, action: H::Action) -> bool {
        self.turn.is_stepping(action)
    }

    /// The action that is being stepped, if this manager's update has that level.
    pub fn stepped_at(&self, level: StepLevel) -> Option<H::Action> {
        self.turn.stepped_at(level)
    }

    /// How many places the nodes that have actions take up.
    pub fn place_count(&self) -> usize {
        self.table.borrow().entries.len()
    }

    /// Visits every action, in the order in which they are stepped. No game code may run meanwhile.
    pub fn for_each_running(&self, mut visit: impl FnMut(RunningAction<H>)) {
        for entry in &self.table.borrow().entries {
            let Some(node) = entry.node else { continue };
            entry.runs.iter().for_each(|&run| visit(RunningAction { node, run, paused: entry.paused }));
        }
    }
}
