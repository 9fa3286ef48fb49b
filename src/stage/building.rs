//! Makes the stage's actions that hold a part of a description: a closure, a key, frames or the user's own action.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use super::StageHost;
use super::action_rows::Payload;
use crate::core::plan::failure::Panic;
use crate::core::plan::{
    Action, Animation, CallClosure, Custom, Error, FloatClosure, PlanHost, Property, PropertyName,
};
use crate::model::{ActionId, HeldAction, Kind, NodeId, NodeRef, Recipe, Scenes, Scoped, StageId};

impl PlanHost for StageHost<'_> {
    const REFUSAL: Error = Error::Full;

    fn stage_id(self) -> StageId {
        self.id
    }

    fn create_call(self, callback: CallClosure) -> Option<ActionId> {
        let call = self.create_with(&Recipe::new(Kind::CallFunc), None)?;
        self.callback(call).set(Some(callback));
        Some(call)
    }

    fn create_float(self, recipe: &Recipe<Self>, callback: FloatClosure) -> Option<ActionId> {
        self.create_with(recipe, Some(Rc::new(Payload::Float(callback))))
    }

    fn create_tween(self, recipe: &Recipe<Self>, key: &Rc<str>) -> Option<ActionId> {
        self.create_with(recipe, Some(Rc::new(Payload::Key(key.clone()))))
    }

    fn has_picture(self, frame: u32) -> bool {
        self.knows_frame(frame)
    }

    fn create_animate(self, animation: &Animation) -> Option<ActionId> {
        let frames =
            Payload::Frames { animation: animation.clone(), split_times: Vec::new().into(), saved: None.into() };
        self.create_with(&Recipe::new(Kind::Animate), Some(Rc::new(frames)))
    }

    fn create_custom(self, custom: Custom<ActionId>) -> Option<ActionId> {
        let Some(this) = self.pooled_action(custom.kind().into(), None) else {
            custom.destroy(self);
            return None;
        };
        custom.init(this);
        self.action_row(this.id).payload.set(Some(Rc::new(Payload::Custom(custom))));
        Some(this.id)
    }

    fn node_of(self, node: NodeId) -> Option<NodeId> {
        self.is_alive(node).then_some(node)
    }

    fn own_property(self, node: NodeId, which: PropertyName) -> Option<Property> {
        Some(self.stored(node, which))
    }

    #[inline]
    fn set_property(self, node: NodeId, value: Property) {
        self.set(node, value);
    }

    // It does not wait in the pool, so a stage that starts many between two frames keeps only those that still run.
    fn start(self, node: NodeId, action: &Action) -> Result<ActionId, Error> {
        let kept = self.pool.borrow().len();
        let made = action.instantiate(self);
        let _held = made.map(|action| HeldAction::new(self, action));
        // In the engine it waits, and so does a node that only it holds.
        if !action.plan()?.holds_node {
            self.drain_pool(kept);
        }
        self.run_action(node, made?);
        made
    }

    // The stage checks each use of an id, so the node needs no reference.
    #[inline]
    fn with_target<T>(self, node: NodeId, code: impl FnOnce(NodeRef) -> T) -> Option<T> {
        Some(code(NodeRef { stage: self.id, id: node }))
    }

    #[inline]
    fn catch<T>(self, code: impl FnOnce() -> T) -> Result<T, Panic> {
        let _inside = Scoped::new(&self.is_in_user_code, true);
        catch_unwind(AssertUnwindSafe(code))
    }

    fn end_failed_run(self, _: Option<NodeId>) {
        self.control().end_failed_run();
    }

    fn step_panicked(self, panic: Panic) {
        self.panic.set(self.panic.take().or(Some(panic)));
    }
}
