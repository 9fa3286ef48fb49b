//! Checks of gameplay in Rust that hold on both hosts.

mod calls;
mod events;
mod failures;
mod inspection;
mod lost_calls;
#[allow(dead_code, reason = "the stand-in cannot run them")]
pub mod menus;
mod nodes;
pub mod programs;
mod seeking;
mod tasks;
mod tweens;
mod world;

pub use self::world::{Checked, World};

pub fn all() -> impl Iterator<Item = (&'static str, fn(&World) -> Checked)> {
    [
        nodes::CHECKS,
        calls::CHECKS,
        events::CHECKS,
        tasks::CHECKS,
        tweens::CHECKS,
        seeking::CHECKS,
        failures::CHECKS,
        lost_calls::CHECKS,
        inspection::CHECKS,
    ]
    .into_iter()
    .flatten()
    .copied()
}
