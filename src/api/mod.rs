//! The Rust API. `Stage`, `Node`, `Running` and `Director` are the built-in stage's face.

pub mod actions;
#[cfg(test)]
mod batch_tests;
mod custom_node;
mod director;
mod node;
mod path;
mod running;
mod spring;
mod stage;

pub use self::custom_node::CustomNode;
pub use self::director::Director;
pub use self::node::Node;
pub use self::path::Path;
pub use self::running::Running;
pub use self::spring::Spring;
pub use self::stage::EngineVersion;
