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

// From the top layer down. Each imports only those below it, which `tests/layers.rs` checks.
#[allow(unsafe_code)]
mod ffi;

mod api;

#[allow(unsafe_code)]
mod engine;
mod stage;

mod core;

mod model;

#[allow(unsafe_code)]
mod sys;

pub use glam::{self, Mat4, Vec2, Vec3, vec2, vec3};

pub use self::api::{CustomNode, Director, EngineVersion, Node, Path, Running, Spring, actions};
pub use self::core::control::{ActionReport, Inspection, RunningReport};
pub use self::core::plan::{
    Action, Animation, CustomAction, Easing, Error, OpenEndedAction, Property, Target, Transition,
};
pub use self::ffi::ActionHandle;
pub use self::model::{ActionId, ControlError, Corrections, Curve, Lifecycle, NodeId, Rgb, Style, Switch};
pub use self::stage::Stage;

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
