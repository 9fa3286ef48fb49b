//! A user's own timed action that runs alone has a slot too, with its clock and its code. A step between its first and its
//! last then reads no row of the action's. Whatever its code does to the run takes that out of the slot.

use std::rc::Rc;

use super::block::OWN;
use crate::core::action::unit_interval;
use crate::core::plan::PlanHost;
use crate::model::{ActionId, NodeId};
use crate::stage::StageHost;
use crate::stage::action_rows::Payload;
use crate::sys::{address_of, prefetch};

/// How many places ahead memory is asked for.
const LEAD: usize = 12;

#[derive(Clone)]
pub struct OwnRun {
    node: NodeId,
    action: ActionId,
    payload: Rc<Payload>,
    pub elapsed: f32,
    duration: f32,
}

impl StageHost<'_> {
    #[inline(never)]
    pub(super) fn admit_own(self, place: usize, node: NodeId, action: ActionId) -> Option<()> {
        let row = self.current_row(action);
        let (clock, duration) = (&row.clock, row.duration.get());
        let is_own = row.base.target.get() == Some(node) && row.base.original_target.get() == Some(node);
        (is_own && !clock.first_tick.get() && !clock.done.get() && duration >= f32::EPSILON).then_some(())?;
        let has_script =
            |payload: &Rc<Payload>| matches!(&**payload, Payload::Custom(it) if it.idle_script().is_some());
        let payload = self.payload(action).filter(has_script)?;

        let mut runs = self.batch.own_runs.borrow_mut();
        if runs.len() <= place {
            runs.resize(place + 1, None);
        }
        runs[place] = Some(OwnRun { node, action, payload, elapsed: clock.elapsed.get(), duration });
        self.take_for_tree(place, node, [action; 2], (OWN, 0.0));
        Some(())
    }

    #[inline(always)]
    pub(super) fn own_run_at(self, place: usize, dt: f32) -> Option<(NodeId, ActionId)> {
        let runs = self.batch.own_runs.borrow();
        runs.get(place)?.as_ref().filter(|run| run.elapsed + dt < run.duration).map(|run| (run.node, run.action))
    }

    /// None if the run has left its slot meanwhile.
    #[inline(always)]
    pub(super) fn step_own_run(self, place: usize, dt: f32) -> Option<()> {
        let OwnRun { node, payload, elapsed, duration, .. } = {
            let mut runs = self.batch.own_runs.borrow_mut();
            if let Some(Some(coming)) = runs.get(place + LEAD) {
                prefetch(Rc::as_ptr(&coming.payload).addr());
                prefetch(address_of(self.node_row(coming.node)));
            }
            let run = runs.get_mut(place)?.as_mut()?;
            run.elapsed += dt;
            run.clone()
        };
        let Payload::Custom(custom) = &*payload else { return None };
        let mut script = custom.idle_script()?;
        let (script, t) = (&mut **script, unit_interval(elapsed / duration));
        let advance = move || Ok(self.with_target(node, |target| script.advance(target, t)));
        self.guard_step(|| custom.name(), Some(node), advance);
        self.batch.own_runs.borrow().get(place)?.as_ref().map(drop)
    }
}
