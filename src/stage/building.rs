//! Makes the stage's actions that hold a part of a description: a closure, a key, frames or the user's own action.

use std::rc::Rc;

use super::action_rows::Payload;
use super::{StageHost, StageTarget};
use crate::core::plan::{Animation, Callback, Custom, Error, FloatCallback, PlanHost, Target};
use crate::model::{ActionId, Kind, NodeId, Recipe};

impl PlanHost for StageHost<'_> {
    const REFUSAL: Error = Error::Full;

    fn create_call(self, callback: Callback) -> Option<ActionId> {
        self.create_with(&Recipe::new(Kind::CallFunc), Some(Rc::new(Payload::Call(callback))))
    }

    fn create_float(self, recipe: &Recipe<Self>, callback: FloatCallback) -> Option<ActionId> {
        self.create_with(recipe, Some(Rc::new(Payload::Float(callback))))
    }

    fn create_tween(self, recipe: &Recipe<Self>, key: &Rc<str>) -> Option<ActionId> {
        self.create_with(recipe, Some(Rc::new(Payload::Key(key.clone()))))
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

    // The stage checks each use of an id, so the node needs no reference.
    fn with_target<T>(self, node: NodeId, code: impl FnOnce(Target<'_>) -> T) -> Option<T> {
        self.guarded(|| code(Target::new(&StageTarget(self.0, node))))
    }

    fn guard<T>(self, code: impl FnOnce() -> T) -> Option<T> {
        self.guarded(code)
    }
}
