//! The Rust API. `Stage`, `Node`, `Running` and `Director` are one face for both hosts.
#![allow(clippy::unit_arg, reason = "`Ok(call())` keeps a method to one line")]

pub mod actions;
#[cfg(test)]
mod batch_tests;
mod behaviour;
mod containment;
mod custom_node;
mod director;
mod hosting;
mod inbox;
mod node;
mod node_actions;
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
pub use self::containment::Outcome;
pub use self::custom_node::CustomNode;
pub use self::director::Director;
pub use self::hosting::{Face, Stage};
pub use self::node::Node;
pub use self::path::Path;
pub use self::running::Running;
pub use self::spring::Spring;
pub use self::stage::EngineVersion;
pub use self::subscriptions::Subscription;
