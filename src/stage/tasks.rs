//! What the stage's Scheduler runs.

use super::StageHost;
use crate::core::action::Host;
use crate::core::director::TransitionScene;
use crate::core::scheduler::{Callback, Name, REPEAT_FOREVER, Rules, SchedulerHost, Timing};
use crate::model::{Misuse, NodeId, Nodes};

pub const SYSTEM_PRIORITY: i32 = i32::MIN;

/// A task is its own name.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    StepActions,
    HandOver(NodeId),
}

impl Callback for Task {
    type Call = Self;
    type Name = Self;

    fn call(&self) -> Self {
        *self
    }
}

impl Name for Task {
    fn is_empty(self) -> bool {
        false
    }
}

impl SchedulerHost<NodeId, Task> for StageHost<'_> {
    fn rules(self) -> Rules {
        Rules::new(self.runtime.profile.get(), self.runtime.corrections.get())
    }

    fn report_misuse(self, misuse: Misuse) {
        self.report("Scheduler", misuse);
    }

    fn call(self, task: Task, dt: f32) {
        match task {
            Task::StepActions => {
                self.manager.update(self, dt, &|action| self.manager.remove(self, action));
                if let Some(transition) = self.switcher().running().and_then(|scene| TransitionScene::of(self, scene)) {
                    transition.watch(dt);
                }
            }
            Task::HandOver(id) => TransitionScene { host: self, id }.hand_over(),
        }
    }
}

impl StageHost<'_> {
    pub(super) fn schedule_actions(self) {
        self.scheduler.updates.add(self, None, SYSTEM_PRIORITY, false, Task::StepActions);
    }

    pub(super) fn set_handover(self, transition: NodeId, scheduled: bool) {
        let (task, timers) = (Task::HandOver(transition), &self.scheduler.timers);
        if scheduled {
            let each_frame = Timing { interval: 0.0, repeat: REPEAT_FOREVER, delay: 0.0 };
            timers.add(self, (Some(transition), task), (each_frame, !self.is_running(transition)), || (task, task));
        } else {
            timers.remove(Some(transition), task);
        }
    }
}
