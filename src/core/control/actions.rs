//! Pausing one running action, and hearing that it is cancelled.

use super::state::ControlState;
use super::{Control, ControlHost, state};
use crate::core::action::{This, timeline};
use crate::core::manager::HostOf;
use crate::model::{ControlError, Handles};

impl<H: HostOf<K> + ControlHost, K: Handles> Control<'_, H, K> {
    /// The node on which the manager runs an action.
    pub(super) fn node_of(self, action: H::Action) -> Result<H::Node, ControlError> {
        // The target may be dead, so it is only looked up.
        let node = self.host.base(action).original_target.get();
        node.filter(|&node| self.manager.run_of(node, action).is_some()).ok_or(ControlError::NotRunning)
    }

    /// Changes the controls of an action, if it is running.
    pub(super) fn edit(
        self,
        action: H::Action,
        edit: impl FnOnce(&ControlState<H::Action, H::Node>),
    ) -> Result<(), ControlError> {
        self.node_of(action)?;
        edit(state(&self.host));
        self.host.managers().hooks.refresh();
        self.host.leave_batch(action);
        Ok(())
    }

    pub fn is_running(self, action: H::Action) -> bool {
        self.node_of(action).is_ok()
    }

    pub fn is_paused(self, action: H::Action) -> bool {
        state(&self.host).paused.borrow().contains(&action)
    }

    pub fn pause(self, action: H::Action) -> Result<(), ControlError> {
        self.edit(action, |state| _ = state.paused.borrow_mut().insert(action))?;
        state(&self.host).record(|recording| recording.note(action, "pause"));
        Ok(())
    }

    pub fn resume(self, action: H::Action) -> Result<(), ControlError> {
        let was_paused = self.is_paused(action);
        self.edit(action, |state| _ = state.paused.borrow_mut().remove(&action))?;
        state(&self.host).record(|recording| recording.note(action, "resume"));
        if was_paused {
            self.retire_if_sought_to_end(action);
        }
        Ok(())
    }

    /// Calls `callback` if the action is removed before its end, and otherwise drops it.
    pub fn on_cancel(self, action: H::Action, callback: Box<dyn FnOnce()>) -> Result<(), ControlError> {
        self.edit(action, |state| state.on_cancel.borrow_mut().entry(action).or_default().push(callback))
    }

    /// The fraction of a running action that has run. For RepeatForever it is that of the lap.
    pub fn progress(self, action: H::Action) -> Result<f32, ControlError> {
        self.node_of(action)?;
        timeline::progress(This::new(self.host, action)).ok_or(ControlError::NoTimeline)
    }
}
