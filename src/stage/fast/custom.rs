//! A timed `CustomAction` that runs alone has a slot too, with its clock and its code. A step between its first and its last
//! then reads none of the action's rows. Whatever its code does to the run takes the run out of its slot.

use std::rc::Rc;

use super::batch::Occupant;
use super::block::CUSTOM;
use crate::core::action::Clock;
use crate::core::plan::PlanHost;
use crate::model::{ActionId, NodeId};
use crate::stage::StageHost;
use crate::stage::action_rows::Payload;
use crate::sys::{address_of, prefetch};

/// How many places ahead a run and its node are prefetched.
const PREFETCH_DISTANCE: usize = 12;

#[derive(Clone)]
pub struct CustomRun {
    node: NodeId,
    action: ActionId,
    payload: Rc<Payload>,
    pub clock: Clock,
}

impl StageHost<'_> {
    #[inline(never)]
    pub(super) fn batch_custom(self, place: usize, node: NodeId, action: ActionId) -> bool {
        let row = self.current_row(action);
        let (Some(clock), Some(payload)) = (row.running_clock(node), self.payload(action)) else { return false };
        let has_script = matches!(&*payload, Payload::Custom(custom) if custom.idle_script().is_some());
        if !has_script || row.base.original_target.get() != Some(node) || clock.duration < f32::EPSILON {
            return false;
        }
        let mut runs = self.batch.custom_runs.borrow_mut();
        if runs.len() <= place {
            runs.resize(place + 1, None);
        }
        runs[place] = Some(CustomRun { node, action, payload, clock });
        let occupant = Occupant { node: Some(node), actions: Some([action; 2]) };
        self.fill_slot(place, occupant, Clock { elapsed: 0.0, duration: CUSTOM }, None);
        true
    }

    #[inline]
    pub(super) fn custom_run_at(self, place: usize, dt: f32) -> Option<(NodeId, ActionId)> {
        let runs = self.batch.custom_runs.borrow();
        runs.get(place)?.as_ref().filter(|run| run.clock.after(dt).is_midway()).map(|run| (run.node, run.action))
    }

    /// False if the run has left its slot meanwhile.
    #[inline]
    pub(super) fn step_custom_run(self, place: usize, dt: f32) -> bool {
        let CustomRun { node, payload, clock, .. } = {
            let mut runs = self.batch.custom_runs.borrow_mut();
            if let Some(Some(coming)) = runs.get(place + PREFETCH_DISTANCE) {
                prefetch(Rc::as_ptr(&coming.payload).addr());
                prefetch(address_of(self.node_row(coming.node)));
            }
            let Some(Some(run)) = runs.get_mut(place) else { return false };
            run.clock = run.clock.after(dt);
            run.clone()
        };
        let Payload::Custom(custom) = &*payload else { return false };
        let Some(mut script) = custom.idle_script() else { return false };
        let (script, t) = (&mut **script, clock.fraction());
        let advance = move || Ok(self.with_target(node, |target| script.advance(target, t)));
        self.guard_step(|| custom.name(), Some(node), advance);
        matches!(self.batch.custom_runs.borrow().get(place), Some(Some(_)))
    }
}
