//! Checks of the calls that only a real engine can run.

#[cfg(feature = "attached")]
mod bridge;
#[path = "../../gameplay/calls.rs"]
pub mod calls;
pub mod drawing;
#[path = "../../gameplay/menus.rs"]
pub mod menus;
pub mod physics;
#[cfg(feature = "attached")]
mod runner;
pub mod widgets;
#[path = "../../gameplay/world.rs"]
pub mod world;
