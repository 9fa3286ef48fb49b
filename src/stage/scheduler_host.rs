//! What the stage's Scheduler runs.

use super::StageHost;
use crate::core::action::Host;
use crate::core::director::{TransitionScene, time_for_timers};
use crate::core::game::{GameHost, Tick};
use crate::core::scheduler::{Callback, Name, REPEAT_FOREVER, Rules, SchedulerHost, Timing};
use crate::model::{Corrections, Misuse, NodeId, Nodes};

pub const SYSTEM_PRIORITY: i32 = i32::MIN;

/// The keys of a transition's timers. No timer of the user's has either.
const HANDOVER: u64 = 0;
const WATCH: u64 = u64::MAX;

#[derive(Clone)]
pub enum ScheduledCall {
    StepActions,
    HandOver(NodeId),
    Watch(NodeId),
    Own(Tick),
}

impl Callback for ScheduledCall {
    type Call = Self;
    type Name = u64;

    #[inline]
    fn call(&self) -> Self {
        self.clone()
    }
}

impl Name for u64 {
    fn is_empty(self) -> bool {
        false
    }
}

impl SchedulerHost<NodeId, ScheduledCall> for StageHost<'_> {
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
    fn applies(self, target: Option<NodeId>, engine_would_have: &str) -> bool {
        Host::applies(self, Corrections::SCHEDULING, target.filter(|&node| self.is_alive(node)), engine_would_have)
    }

    #[inline(always)]
    fn call(self, call: &ScheduledCall, dt: f32) {
        match *call {
            ScheduledCall::StepActions => self.step_actions(dt),
            ScheduledCall::HandOver(id) => TransitionScene { host: self, id }.hand_over(),
            ScheduledCall::Watch(id) => TransitionScene { host: self, id }.watch(dt),
            ScheduledCall::Own(ref tick) => self.run_tick(tick, dt),
        }
    }

    #[inline]
    fn time_for(self, target: Option<NodeId>, dt: f32) -> Option<f32> {
        time_for_timers(self, target, dt)
    }

    #[inline]
    fn has_plain_time(self) -> bool {
        !self.managers.hooks.changes_time()
    }

    fn update_began(self, dt: f32) {
        self.managers.hooks.frame_began(dt);
    }
}

impl StageHost<'_> {
    #[inline(never)]
    fn step_actions(self, dt: f32) {
        self.manager.update(self, dt, &|action| self.manager.remove(self, action));
    }

    pub(super) fn schedule_actions(self) {
        self.scheduler.updates.add(self, None, SYSTEM_PRIORITY, false, ScheduledCall::StepActions);
    }

    pub(super) fn set_handover(self, transition: NodeId, scheduled: bool) {
        self.set_frame_timer(transition, HANDOVER, scheduled.then_some(ScheduledCall::HandOver(transition)));
    }

    pub(super) fn set_watch(self, transition: NodeId, scheduled: bool) {
        self.set_frame_timer(transition, WATCH, scheduled.then_some(ScheduledCall::Watch(transition)));
    }

    fn set_frame_timer(self, node: NodeId, key: u64, call: Option<ScheduledCall>) {
        match call {
            Some(call) => self.add_timer(node, key, Timing { interval: 0.0, repeat: REPEAT_FOREVER, delay: 0.0 }, call),
            None => self.scheduler.timers.remove(Some(node), key),
        }
    }

    pub(super) fn add_timer(self, node: NodeId, key: u64, timing: Timing, call: ScheduledCall) {
        self.scheduler.timers.add(self, (Some(node), key), (timing, !self.is_running(node)), || (call, key));
    }
}
