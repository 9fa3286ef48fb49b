//! The visit's shortcuts.

mod prefetching;
mod sprites;

pub use self::prefetching::VisitTrail;
pub use self::sprites::{CommandFields, CommandHost, SpriteBatch, Triangles};
