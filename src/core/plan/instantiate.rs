//! From a description to a host's own actions.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::failure::{FailureText, Panic, cause_of_panic, missing_frame};
use super::{Action, ActionPlan, Animation, CallClosure, Custom, Error, Extra, FloatClosure, Property, PropertyName};
use crate::core::action::{Host, This, group};
use crate::model::{Corrections, Kind, NodeId, NodeRef, NodeTree, Recipe, Scenes, StageId};

/// A host that can run a description. Each new action dies at the end of the frame unless it is retained.
pub trait PlanHost: Host + Scenes + NodeTree {
    /// Why a `create` function gives None.
    const REFUSAL: Error;

    fn stage_id(self) -> StageId;

    /// A CallFunc that hands its target to `call_back`.
    fn create_call(self, callback: CallClosure) -> Option<Self::Action>;
    fn create_float(self, recipe: &Recipe<Self>, callback: FloatClosure) -> Option<Self::Action>;
    fn create_tween(self, recipe: &Recipe<Self>, key: &Rc<str>) -> Option<Self::Action>;
    fn has_picture(self, frame: u32) -> bool;
    fn create_animate(self, animation: &Animation) -> Option<Self::Action>;
    /// A foreign action of `custom.kind()` whose virtual functions are `custom`'s. The host calls `custom.init` now,
    /// and `custom.destroy` when it frees the action or cannot make it.
    fn create_custom(self, custom: Custom<Self::Action>) -> Option<Self::Action>;
    /// None if the node is gone, or another host's.
    fn node_of(self, node: NodeId) -> Option<Self::Node>;

    /// A property as the node keeps it, or None if its class has none such.
    fn own_property(self, node: Self::Node, which: PropertyName) -> Option<Property>;
    fn set_property(self, node: Self::Node, value: Property);

    /// An error if running `action` on the node would break a rule of the node's class.
    fn check_target(self, _node: Self::Node, _action: &Action) -> Result<(), Error> {
        Ok(())
    }
    /// Starts a new instance of `action`.
    fn start(self, node: Self::Node, action: &Action) -> Result<Self::Action, Error>;

    /// Runs game code, and catches its panic. A C++ exception goes on.
    fn catch<T>(self, code: impl FnOnce() -> T) -> Result<T, Panic>;
    /// Names a node to game code. None if the node is being destroyed.
    fn with_target<T>(self, node: Self::Node, code: impl FnOnce(NodeRef) -> T) -> Option<T>;
    /// Stops the run whose step is in progress, and what is left of that step.
    fn end_failed_run(self, node: Option<Self::Node>);
    /// Takes the panic of a step, once that has been reported.
    fn step_panicked(self, _panic: Panic) {}

    #[cold]
    fn report_end(self, what: &str, node: Option<Self::Node>, cause: &str) {
        let node = node.filter(|&node| self.node_refs(node) > 0).map(|node| format!(" on {}", self.node_label(node)));
        self.log(&format!("cocos-rs: {what}{} has ended: {cause}", node.unwrap_or_default()));
    }

    /// Runs game code. None, with a report, if it has panicked.
    #[inline]
    fn guard<T>(self, what: &str, node: Option<Self::Node>, code: impl FnOnce() -> T) -> Option<T> {
        self.catch(code).map_err(|panic| self.report_end(what, node, &cause_of_panic(&panic, None))).ok()
    }

    /// Runs game code in the step of an action. None if it has failed, which ends the run.
    #[inline]
    fn guard_step<'a, T>(
        self,
        what: impl FnOnce() -> &'a str,
        node: Option<Self::Node>,
        code: impl FnOnce() -> Result<T, FailureText>,
    ) -> Option<T> {
        match self.catch(code) {
            Ok(Ok(result)) => return Some(result),
            Ok(Err(cause)) => self.report_end(what(), node, &cause),
            Err(panic) => {
                self.report_end(what(), node, &cause_of_panic(&panic, None));
                self.step_panicked(panic);
            }
        }
        self.end_failed_run(node);
        None
    }

    /// Runs a callback, which the engine also does for an action that has been stopped and so has no node.
    fn call_back(self, node: Option<Self::Node>, callback: impl FnOnce(NodeRef) -> Result<(), FailureText>) {
        let node = node.filter(|&node| self.node_refs(node) > 0);
        let run = |target: NodeRef| self.guard_step(|| "an action", node, || callback(target));
        match node {
            Some(node) => self.with_target(node, run).flatten(),
            None => run(NodeRef::stale(self.stage_id())),
        };
    }
}

impl Action {
    /// A new tree of the host's actions, which dies at the end of the frame unless it is retained.
    pub(crate) fn instantiate<H: PlanHost>(&self, host: H) -> Result<H::Action, Error> {
        Builder { host, latest: self.plan()?.has_reverse.then(FxHashMap::default) }.build(self)
    }
}

struct Builder<H: PlanHost> {
    host: H,
    /// The latest instance of each plan, in a tree that has a reverse. A reverse may ask its source where it started.
    latest: Option<FxHashMap<*const ActionPlan, H::Action>>,
}

impl<H: PlanHost> Builder<H> {
    fn build(&mut self, action: &Action) -> Result<H::Action, Error> {
        let plan = action.plan()?;
        let made = if plan.parts.is_empty() { self.leaf(plan)? } else { self.container(plan)? }.ok_or(H::REFUSAL)?;
        let base = self.host.base(made);
        if let Some(tag) = action.tag {
            base.tag.set(tag);
        }
        if action.flags != 0 {
            Error::unless(!self.host.profile().actions_have_no_flags, "flags", "this engine's actions have none")?;
            base.flags.set(action.flags);
        }
        if let Some(latest) = &mut self.latest {
            latest.insert(Rc::as_ptr(plan), made);
        }
        Ok(made)
    }

    fn recipe(&self, plan: &ActionPlan) -> Result<Recipe<H>, Error> {
        let node = match &plan.extra {
            Extra::Node(node) => Some(self.host.node_of(*node).ok_or(Error::StaleNode)?),
            _ => None,
        };
        let ActionPlan { class, duration, numbers, count, .. } = *plan;
        let has_depth = match class.kind {
            Kind::MoveBy | Kind::MoveTo => numbers[2] != 0.0,
            Kind::RotateBy | Kind::RotateTo => count != 0,
            _ => false,
        };
        let is_lacking = has_depth && self.host.profile().actions_are_flat;
        Error::unless(!is_lacking, "an action in 3D", "this engine's moves and rotations are flat")?;
        Ok(Recipe { class, duration, numbers, count, parts: [None; 2], node })
    }

    // Apart from `container`, to keep its locals out of each level of the recursion.
    #[inline(never)]
    fn leaf(&self, plan: &ActionPlan) -> Result<Option<H::Action>, Error> {
        let (host, recipe) = (self.host, self.recipe(plan)?);
        Ok(match &plan.extra {
            Extra::Points(points) => host.create_spline(&recipe, points),
            Extra::Frames(animation) => match animation.frames().iter().find(|(frame, _)| !host.has_picture(*frame)) {
                Some(&(frame, _)) => return Err(missing_frame(host, frame)),
                None => host.create_animate(animation),
            },
            Extra::Key(key) => host.create_tween(&recipe, key),
            Extra::Call(callback) => host.create_call(callback.clone()),
            Extra::Float(callback) => host.create_float(&recipe, callback.clone()),
            Extra::Custom(prototype) => Some(Custom::from_prototype(host, prototype)?),
            _ => recipe.create(host),
        })
    }

    fn container(&mut self, plan: &ActionPlan) -> Result<Option<H::Action>, Error> {
        let (host, kind, first) = (self.host, plan.class.kind, &plan.parts[0]);
        if let Extra::Reverse { needs_start } = plan.extra {
            return self.reverse(first, needs_start);
        }
        let holds_forever = plan.parts.iter().any(|part| part.duration().is_none());
        if holds_forever && kind != Kind::Speed && !host.corrects(Corrections::NESTED_FOREVER) {
            return Err(Error::NestedForever);
        }
        if kind.is_group() {
            let mut parts = Vec::with_capacity(plan.parts.len());
            for part in &plan.parts {
                parts.push(self.build(part)?);
            }
            return Ok(group::create_list(host, kind, parts));
        }
        let inner = self.build(first)?;
        Ok(match &plan.extra {
            Extra::Easing(easing) => Custom::eased(host, easing.clone(), inner),
            _ => self.recipe(plan)?.around(Some(inner)).create(host),
        })
    }

    fn reverse(&mut self, source: &Action, needs_start: bool) -> Result<Option<H::Action>, Error> {
        let key = Rc::as_ptr(source.plan()?);
        let source = match self.latest.as_ref().and_then(|latest| latest.get(&key).copied()) {
            Some(earlier) if needs_start => return Ok(Custom::way_back(self.host, earlier)),
            Some(earlier) => earlier,
            None if needs_start => return Err(Error::NoReverse),
            None => self.build(source)?,
        };
        This::new(self.host, source).reverse().ok_or(Error::NoReverse).map(Some)
    }
}
