//! What the inspector sees of the stage.

use std::rc::Rc;

use super::StageHost;
use super::scheduler_host::ScheduledCall;
use crate::core::inspector::{
    self, Inspection, InspectorHost, RegisteredName, SeenDispatcher, SeenTimer, Stall, TimerReport,
};
use crate::core::scheduler::Listed;
use crate::model::NodeId;

impl StageHost<'_> {
    pub fn inspect(self) -> Inspection {
        inspector::inspect(self, &[(self.control(), 0, self.clock_stall())])
    }
}

impl InspectorHost for StageHost<'_> {
    fn seen_scenes(self) -> (Option<NodeId>, Vec<NodeId>) {
        (self.switcher().running(), self.switcher().scenes().collect())
    }

    fn clock_stall(self) -> Option<Stall> {
        let frames = &self.frames;
        let stopped = frames.has_ended.get().then_some(Stall::DirectorStopped);
        stopped
            .or(frames.is_paused.get().then_some(Stall::DirectorPaused))
            .or((frames.time_scale.get() == 0.0).then_some(Stall::NoTimeScale))
    }

    fn seen_timers(self, _: &dyn Fn(NodeId) -> bool) -> Option<Vec<SeenTimer<NodeId>>> {
        let seen = |Listed { target, call, name, timing, is_paused, born }: Listed<NodeId, ScheduledCall>| {
            let source =
                if let ScheduledCall::Own(tick) = &call { tick.place().map(inspector::source_line) } else { None };
            let name = match (call, name) {
                (ScheduledCall::StepActions, _) => return None,
                (ScheduledCall::HandOver(_) | ScheduledCall::Watch(_), _) => "the end of the transition".into(),
                (_, Some(key)) => format!("timer {key}"),
                (_, None) => "update".into(),
            };
            let (interval, age, stall) =
                (timing.map(|it| it.interval), self.scheduler.now() - born, self.clock_stall());
            let report = TimerReport { path: String::new(), references: None, name, interval, age, stall, source };
            Some(SeenTimer { target, is_node: true, is_paused, report })
        };
        Some(self.scheduler.list().into_iter().filter_map(seen).collect())
    }

    fn seen_dispatchers(self) -> Option<Vec<SeenDispatcher<NodeId>>> {
        Some(vec![(self.dispatcher().seen(), !self.frames.drops_events.get())])
    }

    fn registered_name(self, scene: NodeId) -> Option<Rc<RegisteredName>> {
        self.registered_names.borrow().get(&scene).cloned()
    }

    fn unadded_nodes(self) -> Vec<NodeId> {
        let floating = self.nodes.rows().filter(|(_, row)| row.is_floating.get());
        floating.filter_map(|(index, row)| Some(NodeId::new(index, row.count.occupant()?))).collect()
    }
}
