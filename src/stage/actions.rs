//! The life of a stage's action: making and freeing it.

use std::rc::Rc;

use super::action_rows::Payload;
use super::arena::peek;
use super::{Pooled, StageHost};
use crate::core::action::{This, lifetime};
use crate::core::plan::Custom;
use crate::model::{ActionId, Class, Fields, Kind, Nodes, Recipe};

impl StageHost<'_> {
    /// A new action that dies at the end of the frame unless it is retained. It has not run its `init`.
    pub(super) fn pooled_action(self, class: Class, payload: Option<Rc<Payload>>) -> Option<This<Self>> {
        let id = self.construct_action(class)?;
        self.action_row(id).payload.set(payload);
        self.pool.borrow_mut().push(Pooled::Action(id));
        Some(This::of_kind(self, id, class.kind))
    }

    pub(super) fn create_with(self, recipe: &Recipe<Self>, payload: Option<Rc<Payload>>) -> Option<ActionId> {
        let this = self.pooled_action(recipe.class, payload)?;
        this.init_as(recipe).then_some(this.id)
    }

    #[inline]
    pub(super) fn payload(self, action: ActionId) -> Option<Rc<Payload>> {
        peek(&self.action_row(action).payload)
    }

    /// Calls `call` if the action is the user's own.
    pub fn with_custom<T>(self, action: ActionId, call: impl FnOnce(&Custom<ActionId>, This<Self>) -> T) -> Option<T> {
        let Payload::Custom(custom) = &*self.payload(action)? else { return None };
        Some(call(custom, This::new(self, action)))
    }

    #[inline(never)]
    pub(super) fn destroy_action(self, action: ActionId) {
        let (this, payload) = (This::new(self, action), self.action_row(action).payload.take());
        if this.kind().is_container() {
            this.destroy(this.kind());
        } else if let Some(Payload::Custom(custom)) = payload.as_deref() {
            custom.destroy(self);
        } else if this.kind() == Kind::Follow {
            if let Some(node) = self.follow(action).followed.take() {
                self.release_node(node);
            }
        }
        lifetime::action_died(self, action);
        let callback = if this.kind() == Kind::CallFunc { self.callback(action).take() } else { None };
        self.vacate_action(action);
        if payload.is_some() || callback.is_some() {
            self.guarded(|| drop((payload, callback)));
        }
    }
}
