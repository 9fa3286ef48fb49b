//! The Rust API. `Stage`, `Node`, `Running` and `Director` each work on both hosts.
#![allow(clippy::unit_arg, reason = "`Ok(call())` keeps a method to one line")]

pub mod actions;
mod awaited;
#[cfg(test)]
mod batch_tests;
mod behaviour;
mod calls;
mod containment;
mod custom_action;
mod custom_node;
mod director;
#[cfg(test)]
mod gameplay_tests;
mod hosting;
mod inbox;
mod listeners;
mod node;
mod node_actions;
mod node_properties;
mod node_tree;
mod path;
mod registry;
mod running;
mod spring;
mod stage;
mod subscriptions;
mod swings;
mod task;
pub mod wait;

pub use self::behaviour::Behaviour;
pub use self::calls::generated as classes;
pub use self::containment::Outcome;
pub use self::custom_action::{CustomAction, OpenEndedAction};
pub use self::custom_node::CustomNode;
pub use self::director::Director;
pub use self::hosting::Stage;
pub use self::listeners::Priority;
pub use self::node::Node;
pub use self::path::Path;
pub use self::running::Running;
pub use self::spring::Spring;
pub use self::stage::EngineVersion;
pub use self::subscriptions::Subscription;
