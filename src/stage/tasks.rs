//! What the stage's Scheduler runs.

use std::rc::Rc;

use super::StageHost;
use crate::core::action::Host;
use crate::core::director::{TransitionScene, time_for_timers};
use crate::core::game::{GameHost, Tick};
use crate::core::scheduler::{Callback, Name, REPEAT_FOREVER, Rules, SchedulerHost, Timing};
use crate::model::{Corrections, Misuse, NodeId, Nodes};
use crate::sys::prefetch;

pub const SYSTEM_PRIORITY: i32 = i32::MIN;

/// The key of a transition's timer. No timer of the user's has it.
const HANDOVER: u64 = 0;

#[derive(Clone)]
pub enum Task {
    StepActions,
    HandOver(NodeId),
    /// With its `state_address`.
    Own(Tick, usize),
}

impl Task {
    pub fn own(tick: Tick) -> Self {
        let state = tick.state_address();
        Self::Own(tick, state)
    }
}

impl Callback for Task {
    type Call = Self;
    type Name = u64;

    #[inline(always)]
    fn call(&self) -> Self {
        self.clone()
    }
}

impl Name for u64 {
    fn is_empty(self) -> bool {
        false
    }
}

impl SchedulerHost<NodeId, Task> for StageHost<'_> {
    fn rules(self) -> Rules {
        Rules::new(self.runtime.profile.get(), self.runtime.corrections.get())
    }

    fn now(self) -> f32 {
        self.scheduler.now()
    }

    fn report_misuse(self, misuse: Misuse) {
        self.report("Scheduler", misuse);
    }

    #[cold]
    fn corrects_for(self, target: Option<NodeId>, engine_would_have: &str) -> bool {
        self.applies(Corrections::SCHEDULING, target.filter(|&node| self.is_alive(node)), engine_would_have)
    }

    #[inline(always)]
    fn call(self, task: &Task, dt: f32) {
        match *task {
            Task::StepActions => self.step_actions(dt),
            Task::HandOver(id) => TransitionScene { host: self, id }.hand_over(),
            Task::Own(ref tick, _) => self.run_tick(tick, dt),
        }
    }

    #[inline(always)]
    fn prefetch_call(self, task: &Task) {
        if let Task::Own(tick, state) = task {
            // The user's state follows its reference counts.
            [Rc::as_ptr(tick).addr(), Rc::as_ptr(tick).addr() + 32, state - size_of::<[usize; 2]>(), *state]
                .into_iter()
                .for_each(prefetch);
        }
    }

    #[inline(always)]
    fn time_for(self, target: Option<NodeId>, dt: f32) -> Option<f32> {
        time_for_timers(self, target, dt)
    }

    #[inline(always)]
    fn has_plain_time(self) -> bool {
        !self.managers.hooks.changes_time()
    }

    fn update_began(self, dt: f32) {
        self.managers.hooks.frame_began(dt);
    }

    fn note_active(self, target: Option<NodeId>) {
        self.managers.hooks.listener().zip(target).inspect(|&(listener, node)| listener.timers_started(node));
    }

    fn note_gone(self, target: NodeId) {
        self.managers.hooks.listener().inspect(|listener| listener.timers_ended(target));
    }
}

impl StageHost<'_> {
    #[inline(never)]
    fn step_actions(self, dt: f32) {
        self.manager.update(self, dt, &|action| self.manager.remove(self, action));
        if let Some(transition) = self.switcher().running().and_then(|scene| TransitionScene::of(self, scene)) {
            transition.watch(dt);
        }
    }

    pub(super) fn schedule_actions(self) {
        self.scheduler.updates.add(self, None, SYSTEM_PRIORITY, false, Task::StepActions);
    }

    pub(super) fn set_handover(self, transition: NodeId, scheduled: bool) {
        if scheduled {
            let each_frame = Timing { interval: 0.0, repeat: REPEAT_FOREVER, delay: 0.0 };
            self.add_timer(transition, HANDOVER, each_frame, Task::HandOver(transition));
        } else {
            self.scheduler.timers.remove(Some(transition), HANDOVER);
        }
    }

    pub(super) fn add_timer(self, node: NodeId, key: u64, timing: Timing, task: Task) {
        self.scheduler.timers.add(self, (Some(node), key), (timing, !self.is_running(node)), || (task, key));
    }
}
