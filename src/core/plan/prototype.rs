//! The user's own action, in one object-safe form for both kinds.

use std::rc::Rc;

use super::{ActionPlan, Error, Extra};
use crate::model::{Kind, NodeRef};

pub trait Script {
    fn start(&mut self, target: NodeRef);
    /// Takes a fraction if the action is timed, and otherwise seconds. Says whether an open-ended one is done.
    fn advance(&mut self, target: NodeRef, time: f32) -> bool;
    fn stop(&mut self, target: NodeRef);
    fn copy(&self) -> Box<dyn Script>;
    fn reverse(&self) -> Option<Prototype>;
    fn waits_for(&self) -> Option<String> {
        None
    }
}

/// The user's action as it was before any run.
pub struct Prototype {
    pub name: String,
    /// None if it is open-ended.
    pub duration: Option<f32>,
    pub script: Box<dyn Script>,
}

impl Prototype {
    pub fn into_plan(self, call: &'static str) -> Result<ActionPlan, Error> {
        let plan = match self.duration {
            Some(seconds) => ActionPlan::checked(call, Kind::ForeignUpdate, seconds, &[])?,
            None => ActionPlan::new(Kind::Foreign),
        };
        Ok(plan.holding(Extra::Custom(Rc::new(self))))
    }

    pub fn has_reverse(&self) -> bool {
        self.script.reverse().is_some()
    }
}
