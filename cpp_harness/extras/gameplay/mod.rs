//! Checks of gameplay in Rust that hold on both hosts.

mod events;
mod nodes;
mod tasks;
mod tweens;
mod world;

pub use self::world::{Checked, World};

pub fn all() -> impl Iterator<Item = (&'static str, fn(&World) -> Checked)> {
    [nodes::CHECKS, events::CHECKS, tasks::CHECKS, tweens::CHECKS].into_iter().flatten().copied()
}
