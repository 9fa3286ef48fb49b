//! The speed and the pause of one running action, and callbacks on its laps and its end.

use std::rc::Rc;

use super::state::{ControlState, Playback, RunEnd};
use super::{Control, ControlHost, state};
use crate::core::action::{This, timeline};
use crate::core::manager::HostOf;
use crate::model::{ControlError, Handles, Kind, Scoped, checked_time};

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

    /// Cancels the run that the innermost update, seek or finish is stepping, and skips the rest of that step.
    #[cold]
    pub fn end_failed_run(self) {
        let (stops, state) = (&self.host.runtime().stops, state(&self.host));
        let level = stops.innermost();
        let sought = state.seeking.borrow().iter().find(|(_, it)| it.level == level).map(|(&action, _)| action);
        if let Some(action) = sought.or(self.manager.stepped_at(level)) {
            stops.fail(level);
            let _failed = Scoped::new(&state.failed, Some(action));
            self.manager.remove(self.host, action);
        }
    }

    pub fn playback(self, action: H::Action) -> Playback {
        state(&self.host).playbacks.borrow().get(&action).copied().unwrap_or(Playback::PLAIN)
    }

    fn set_playback(self, action: H::Action, playback: Playback) -> Result<(), ControlError> {
        self.edit(action, |state| {
            let mut playbacks = state.playbacks.borrow_mut();
            if playback == Playback::PLAIN {
                playbacks.remove(&action);
            } else {
                playbacks.insert(action, playback);
            }
        })
    }

    /// Changes the factor of a Speed, and gives any other action one.
    pub fn set_speed(self, action: H::Action, speed: f32) -> Result<(), ControlError> {
        let speed = checked_time(speed)?;
        if self.host.class(action).kind == Kind::Speed {
            self.host.speed(action).set(speed);
            return Ok(());
        }
        self.set_playback(action, Playback { speed, ..self.playback(action) })
    }

    /// Has an action ignore the time scales of its node, its trees and its Scheduler, or no longer.
    pub fn set_unscaled(self, action: H::Action, is_unscaled: bool) -> Result<(), ControlError> {
        self.set_playback(action, Playback { is_unscaled, ..self.playback(action) })
    }

    pub fn is_paused(self, action: H::Action) -> bool {
        self.playback(action).is_paused
    }

    pub fn pause(self, action: H::Action) -> Result<(), ControlError> {
        self.set_playback(action, Playback { is_paused: true, ..self.playback(action) })?;
        state(&self.host).record(|recording| recording.note(action, "pause"));
        self.save_start_values(action);
        Ok(())
    }

    pub fn resume(self, action: H::Action) -> Result<(), ControlError> {
        let was_paused = self.is_paused(action);
        self.set_playback(action, Playback { is_paused: false, ..self.playback(action) })?;
        state(&self.host).record(|recording| recording.note(action, "resume"));
        if was_paused {
            self.retire_if_sought_to_end(action);
        }
        Ok(())
    }

    /// Calls `callback` if the action ends in this way, and otherwise drops it.
    pub fn on_end(self, action: H::Action, ending: RunEnd, callback: Box<dyn FnOnce()>) -> Result<(), ControlError> {
        self.edit(action, |state| state.on_end.borrow_mut().entry(action).or_default().push((ending, callback)))
    }

    /// Calls `callback` for each lap that ends from now on, with its number from 1, once the step is over.
    pub fn on_lap(self, action: H::Action, callback: Rc<dyn Fn(u32)>) -> Result<(), ControlError> {
        self.node_of(action)?;
        let repeat = timeline::repeat_of(This::new(self.host, action)).ok_or(ControlError::NoLaps)?.id;
        self.edit(action, |state| {
            let repeat = *state.repeats.borrow_mut().entry(action).or_insert(repeat);
            state.laps.borrow_mut().entry(repeat).or_default().callbacks.push(callback);
        })
    }

    /// The fraction of a running action that has run. For RepeatForever it is that of the lap.
    pub fn progress(self, action: H::Action) -> Result<f32, ControlError> {
        self.node_of(action)?;
        timeline::progress(This::new(self.host, action)).ok_or(ControlError::NoTimeline)
    }
}
