//! Pausing one running action, and hearing that it is cancelled.

use super::state::ActionControl;
use super::*;

impl<H: HostOf<K>, K: Handles> Control<'_, H, K> {
    /// The node on which the manager runs an action.
    pub(super) fn node_of(self, action: H::Action) -> Result<H::Node, ControlError> {
        // The target may be dead, so it is only looked up.
        let node = self.host.base(action).original_target.get();
        node.filter(|&node| self.manager.runs(node, action)).ok_or(ControlError::NotRunning)
    }

    pub(super) fn edit(self, action: H::Action, edit: impl FnOnce(&mut ActionControl)) -> Result<(), ControlError> {
        self.node_of(action)?;
        edit(state(&self.host).actions.borrow_mut().entry(action).or_default());
        refresh(self.host);
        self.host.leave_batch(action);
        Ok(())
    }

    pub fn is_running(self, action: H::Action) -> bool {
        self.node_of(action).is_ok()
    }

    pub fn is_paused(self, action: H::Action) -> bool {
        state(&self.host).is_paused(action)
    }

    pub fn pause(self, action: H::Action) -> Result<(), ControlError> {
        self.edit(action, |control| control.paused = true)?;
        state(&self.host).record(|recording| recording.note(action, "pause"));
        Ok(())
    }

    pub fn resume(self, action: H::Action) -> Result<(), ControlError> {
        let was_paused = self.is_paused(action);
        self.edit(action, |control| control.paused = false)?;
        state(&self.host).record(|recording| recording.note(action, "resume"));
        if was_paused {
            self.retire_if_sought_to_end(action);
        }
        Ok(())
    }

    /// Calls `callback` if the action is removed before its end, and otherwise drops it.
    pub fn on_cancel(self, action: H::Action, callback: Box<dyn FnOnce()>) -> Result<(), ControlError> {
        self.edit(action, |control| control.on_cancel.push(callback))
    }
}
