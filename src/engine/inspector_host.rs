//! What the inspector sees of the game.

use std::ptr::null_mut;
use std::rc::Rc;

use libc::c_void;

use super::extras::{CALLS, ExtrasCalls, read};
use super::game::{known_nodes, timers};
use super::schedulers::{GameCallback, SchedulerState};
use super::{ActionPtr, Cpp, ManagerPtr, MaybeAction, MaybeNode, NodePtr, TargetPtr};
use crate::core::control::Control;
use crate::core::inspector::{
    self, Inspection, InspectorHost, RegisteredName, SeenDispatcher, SeenTimer, Stall, TimerReport,
};
use crate::core::scheduler::Listed;
use crate::model::{Directors, Scenes};

fn calls() -> &'static ExtrasCalls {
    CALLS.get().expect("the adapter installs them before any call of the extras")
}

fn locate(action: MaybeAction, node: MaybeNode, script_entry: *mut c_void) -> Option<String> {
    Some(read(|write, sink| (calls().locate)(action, node, script_entry, write, sink)))
        .filter(|place| !place.is_empty())
}

/// What holds the calls of a Scheduler. One may be updated by another, up to `levels` deep.
fn scheduler_stall(scheduler: *mut c_void, levels: usize) -> Option<Stall> {
    let director = (calls().director)();
    let above = match scheduler == director.scheduler {
        true => director
            .is_stopped
            .then_some(Stall::DirectorStopped)
            .or(director.is_paused.then_some(Stall::DirectorPaused)),
        false => update_stall(scheduler, levels.checked_sub(1)?),
    };
    above.or(((calls().time_scale)(scheduler) == 0.0).then_some(Stall::NoTimeScale))
}

/// What holds the update of a manager or of a Scheduler.
fn update_stall(target: *mut c_void, levels: usize) -> Option<Stall> {
    if !Cpp.runs_schedulers() {
        return scheduler_stall((calls().director)().scheduler, 0);
    }
    let target = std::ptr::NonNull::new(target.cast()).map(TargetPtr);
    let Some(state) = Cpp.all_schedulers().into_iter().find(|state| state.scheduler.has_target(target)) else {
        return Some(Stall::Unscheduled);
    };
    state.scheduler.is_paused(target).then_some(Stall::UpdatePaused).or_else(|| scheduler_stall(state.owner, levels))
}

impl Cpp {
    /// With the actions of one manager, or of all.
    pub fn inspect_only(self, only: Option<ManagerPtr>) -> Inspection {
        let (mut all, directors, levels) =
            (self.all_managers(), (calls().director)().manager, Cpp.all_schedulers().len());
        if let Some(at) = all.iter().position(|state| state.owner == directors) {
            all[..=at].rotate_right(1);
        }
        let chosen = all.iter().enumerate().filter(|(_, state)| only.is_none_or(|only| only == state.owner));
        let seen = chosen.map(|(number, state)| {
            (
                Control { host: self, manager: &state.manager },
                number,
                update_stall(state.owner.0.as_ptr().cast(), levels),
            )
        });
        inspector::inspect(self, &seen.collect::<Vec<_>>())
    }

    pub fn inspect(self) -> Inspection {
        self.inspect_only(None)
    }
}

fn seen_timer(
    Listed { target, call, name, timing, is_paused, born }: Listed<TargetPtr, GameCallback>,
    (now, stall): (f32, Option<Stall>),
    is_node: &dyn Fn(NodePtr) -> bool,
) -> Option<SeenTimer<NodePtr>> {
    let (target, is_node_update) = (target.map(|it| NodePtr(it.0)), (calls().updates_node)(call));
    let address = target.map_or(0, |it| it.0.addr().get());
    // Rust's update is listed by the timer that ties it to its node.
    let is_twin = address % 2 == 1
        && target
            .and_then(|it| std::ptr::NonNull::new(it.0.as_ptr().wrapping_sub(1)))
            .is_some_and(|it| known_nodes::edit(NodePtr(it), |_| ()).is_some());
    let is_manager = target.is_some_and(|it| Cpp.manager_state(ManagerPtr(it.0)).is_some());
    if timing.is_none() && (is_twin || is_manager) {
        return None;
    }
    let (name, source) = match (name, timing) {
        (Some(name), _) => {
            let name = name.key().map_or("a selector".into(), |key| String::from_utf8_lossy(key).into_owned());
            (name, timers::place_of(call).map(inspector::source_line))
        }
        (None, Some(_)) => ("a script's timer".into(), locate(None, None, call.object)),
        (None, None) => {
            ("update".into(), target.filter(|_| is_node_update).and_then(|node| locate(None, Some(node), null_mut())))
        }
    };
    let interval = timing.map(|it| it.interval).filter(|_| name != timers::UPDATE);
    let path = if target.is_some() { format!("{address:#x}") } else { "no target".into() };
    let is_node = is_node_update || target.is_some_and(|it| is_node(it) || known_nodes::edit(it, |_| ()).is_some());
    let report = TimerReport { path, references: None, name, interval, age: now - born, stall, source };
    Some(SeenTimer { target, is_node, is_paused, report })
}

impl InspectorHost for Cpp {
    fn seen_scenes(self) -> (MaybeNode, Vec<NodePtr>) {
        ((calls().director)().running_scene, (0..).map_while(|index| self.stack_at(self.director(), index)).collect())
    }

    fn clock_stall(self) -> Option<Stall> {
        scheduler_stall((calls().director)().scheduler, 0)
    }

    fn seen_timers(self, is_node: &dyn Fn(NodePtr) -> bool) -> Option<Vec<SeenTimer<NodePtr>>> {
        let all = Cpp.all_schedulers();
        let of = |state: &Rc<SchedulerState>| {
            let (now, stall) = (state.scheduler.now(), scheduler_stall(state.owner, all.len()));
            state
                .scheduler
                .list()
                .into_iter()
                .filter_map(move |listed| seen_timer(listed, (now, stall.clone()), is_node))
        };
        self.runs_schedulers().then(|| all.iter().flat_map(of).collect())
    }

    fn seen_dispatchers(self) -> Option<Vec<SeenDispatcher<NodePtr>>> {
        let all = self.dispatchers().all();
        (!all.is_empty()).then(|| all.iter().map(|state| (state.get().seen(), state.is_enabled())).collect())
    }

    fn registered_name(self, scene: NodePtr) -> Option<Rc<RegisteredName>> {
        known_nodes::edit(scene, |known| known.registered_name.clone())?
    }

    fn unadded_nodes(self) -> Vec<NodePtr> {
        known_nodes::floating()
    }

    fn source_of(self, action: ActionPtr) -> Option<String> {
        locate(Some(action), None, null_mut())
    }
}
