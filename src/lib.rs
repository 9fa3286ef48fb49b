//! cocos2d-x's actions, ActionManager and scene switching.
//!
//! All behaviour is generic over a host, which owns the nodes and the actions' state. One host is a C++ game,
//! reached through the C ABI in `include/cocos_rs.h`. The other is the built-in [`Stage`].
//!
//! ```
//! use cocos_rs::prelude::*;
//!
//! let stage = Stage::corrected();
//! let hero = stage.add_node()?;
//! hero.run(move_by(1.0, (100.0, 0.0)).ease(Curve::SineInOut).then(rotate_by(0.5, 90.0)).repeat(3))?;
//! stage.play(5.0)?; // A game calls `stage.tick(dt)` once a frame.
//! assert_eq!((hero.position(), hero.rotation()), (vec2(300.0, 0.0), 270.0));
//! # Ok::<(), Error>(())
//! ```
//!
//! Describe what a node is to do with the functions in [`actions`] and the methods of [`Action`]. Run it on a [`Node`],
//! steer it through [`Running`], and switch scenes with the [`Director`]. Write your own with [`CustomAction`] and
//! [`CustomNode`].

#![warn(missing_docs)]

mod action;
mod api;
mod control;
mod director;
#[allow(unsafe_code)]
mod ffi;
mod host;
mod manager;
mod profile;
mod runtime;
mod stage;

pub use action::Curve;
pub use api::{
    Action, ActionId, Animation, CustomAction, CustomNode, Director, Easing, EngineVersion, Error, Node, NodeId,
    OpenEndedAction, Path, Property, Running, Spring, Switch, Target, Transition, actions,
};
pub use control::{ActionReport, ControlError, Inspection, RunningReport};
pub use director::Style;
pub use ffi::ActionHandle;
pub use glam::{self, Mat4, Vec2, Vec3, vec2, vec3};
pub use host::{Lifecycle, Rgb};
pub use profile::Corrections;
pub use stage::Stage;

#[cfg(doctest)]
#[doc = include_str!("../docs/rust-api.md")]
struct RustApiPage;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// What most programs need: `use cocos_rs::prelude::*;`.
pub mod prelude {
    pub use crate::actions::*;
    pub use crate::{
        Action, ActionId, Animation, Corrections, Curve, CustomAction, CustomNode, Easing, Error, Lifecycle, Node,
        NodeId, OpenEndedAction, Path, Property, Rgb, Running, Spring, Stage, Style, Target, Transition, Vec2, Vec3,
        vec2, vec3,
    };
}
