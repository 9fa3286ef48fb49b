//! The words that the core and its hosts share: state structs, host traits and the profile. Nothing here acts.
//!
//! Nodes and actions are handles with the engine's reference counts. Any call that sets, gets, creates or releases
//! may run game code, which may come back in: no borrow is held across one, and fields are read again after it.

mod actions;
mod arithmetic;
mod control_error;
mod corrections;
pub mod curves;
mod fields;
mod generated;
mod grids;
mod held;
mod ids;
mod kind;
mod limits;
mod misuse;
mod nodes;
mod pairs;
mod recipe;
mod scenes;
mod scoped;
mod shared_stack;
pub mod transform;
mod transitions;

use std::hash::Hash;

pub use self::actions::{Actions, AnimationInfo, Blend, ForeignActions, Members, Patched};
pub use self::arithmetic::Arithmetic;
pub use self::control_error::{ControlError, checked_time};
pub use self::corrections::{Applied, Corrections};
pub use self::curves::Curve;
pub use self::fields::{Flag, Link, MatrixCell, NO_TAG};
pub use self::generated::kind::{KINDS, Kind};
pub use self::generated::profile::Profile;
pub use self::generated::state::{self, Fields, TransitionState};
pub use self::grids::{GridShape, GridState, Grids};
pub use self::held::{HeldAction, HeldNode};
pub use self::ids::{ActionId, NodeId, NodeRef, StageId};
pub use self::kind::Class;
pub(crate) use self::limits::shrink_if_sparse;
pub use self::limits::{MAX_NESTING, MAX_PER_FRAME, NestingDepth, push_live};
pub use self::misuse::{Misuse, Reports};
pub use self::nodes::{Axis, NodeTree, Nodes, Rgb, Scalar, TimerPauses};
pub use self::pairs::Pairs;
pub use self::recipe::Recipe;
pub use self::scenes::{Directors, Lifecycle, Scenes, Switch};
pub use self::scoped::Scoped;
pub use self::shared_stack::SharedStack;
pub use self::transitions::{Cue, Style};

/// Whether the code in the `fast` modules runs. Without it every result is the same, from the plain versions alone.
pub const SHORTCUTS: bool = !cfg!(feature = "no-shortcuts");

/// The types that name a host's objects. A host is itself a cheap handle.
pub trait Handles: Copy {
    type Node: Copy + Ord + Hash + 'static;
    type Action: Copy + Ord + Hash + 'static;
}
