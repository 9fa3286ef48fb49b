//! The visit: the walk of the scene that brings each node's transform up to date and has the node drawn.
//!
//! A function is *plain* in a class that does not override it, and Rust then runs its own version with no virtual call.
//! Every other call is *foreign*, and may run game code.

mod culling;
mod fast;
mod host;
mod level;
mod order;
mod own_loops;
mod removal;
pub mod transforms;
mod triangles;
mod walk;

pub use self::culling::{CameraMatrices, View};
pub use self::fast::{CommandFields, CommandHost, Triangles, VisitTrail};
pub use self::host::{NodeClass, NodeFields, VisitHost};
pub use self::level::VisitLevel;
pub use self::order::{DrawPhase, DrawTurn, Siblings};
pub use self::own_loops::OwnLoops;
pub use self::removal::note_removal;
pub use self::triangles::{USUAL_STRIDE, place_indices, place_vertices};
pub use self::walk::Visit;

/// The flags that a visit passes down.
const TRANSFORM_DIRTY: u32 = 1;
const CONTENT_SIZE_DIRTY: u32 = 2;
const DIRTY_MASK: u32 = TRANSFORM_DIRTY | CONTENT_SIZE_DIRTY;
const RENDER_AS_3D: u32 = 8;
