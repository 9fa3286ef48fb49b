//! What the controls and the inspector ask of a manager.

use super::*;

pub struct Running<H: Handles> {
    pub node: H::Node,
    pub action: H::Action,
    /// The node's own pause.
    pub paused: bool,
}

impl<H: Handles> Manager<H> {
    pub fn runs(&self, node: H::Node, action: H::Action) -> bool {
        self.table.borrow().entry_of(node).is_some_and(|entry| entry.actions.actions().any(|other| other == action))
    }

    pub fn is_stepping(&self, action: H::Action) -> bool {
        self.turn.is_stepping(action)
    }

    /// Every action, in the order in which they are stepped.
    pub fn running(&self) -> Vec<Running<H>> {
        let table = self.table.borrow();
        let entries = table.entries.iter().filter_map(|entry| Some((entry.node?, entry)));
        let running = entries.flat_map(|(node, entry)| {
            entry.actions.actions().map(move |action| Running { node, action, paused: entry.paused })
        });
        running.collect()
    }
}
