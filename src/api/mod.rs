//! The Rust API. An `Action` is a description that any host can instantiate; `Stage`, `Node`, `Running` and
//! `Director` are the built-in stage's face.

mod action;
pub mod actions;
mod animation;
mod custom;
mod custom_action;
mod custom_node;
mod director;
mod easing;
mod error;
mod ids;
mod instantiate;
mod node;
mod path;
mod plan;
mod property;
mod running;
mod spring;
mod stage;
mod target;
mod transition;

pub use self::action::Action;
pub use self::animation::Animation;
pub(crate) use self::custom::Custom;
pub use self::custom_action::{CustomAction, OpenEndedAction};
pub use self::custom_node::CustomNode;
pub use self::director::{Director, Switch};
pub use self::easing::Easing;
pub use self::error::Error;
pub use self::ids::{ActionId, NodeId};
pub(crate) use self::instantiate::Builds;
pub use self::node::Node;
pub use self::path::Path;
pub(crate) use self::plan::{Callback, FloatCallback};
pub use self::property::Property;
pub use self::running::Running;
pub use self::spring::Spring;
pub use self::stage::EngineVersion;
pub use self::target::Target;
pub(crate) use self::transition::Routine;
pub use self::transition::Transition;
