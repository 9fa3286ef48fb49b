//! Descriptions of actions and transitions, from which any host makes its own objects, and the user's own actions.

mod action;
mod animation;
mod custom;
mod custom_transition;
mod easing;
mod error;
pub mod failure;
mod instantiate;
mod numbers;
pub mod pictures;
mod property;
mod prototype;
pub mod timelines;
mod transition;
mod tree;

pub use self::action::Action;
pub use self::animation::Animation;
pub use self::custom::Custom;
pub use self::custom_transition::CustomTransition;
pub use self::easing::Easing;
pub use self::error::Error;
pub use self::failure::OtherError;
pub use self::instantiate::PlanHost;
pub use self::property::{Property, PropertyName};
pub use self::prototype::{Prototype, Script};
pub use self::transition::Transition;
pub use self::tree::{ActionPlan, CAPACITY, CallClosure, Extra, FloatClosure};
