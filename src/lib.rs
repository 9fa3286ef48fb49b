//! cocos2d-x's actions, Scheduler, node tree, events and scene switching, and one API for gameplay on top of them.
//!
//! All behaviour is generic over a host, which owns the nodes and the actions' state. One host is a C++ game,
//! reached through the C ABI in `include/cocos_rs.h`. The other is the built-in [`Stage`].
//!
//! ```
//! use cocos_rs::game::*;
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
//! steer it through [`Running`], and switch scenes with the [`Director`]. Give a node state with a [`Behaviour`],
//! and a script with [`Node::spawn`]. The same code runs on both hosts.

#![warn(missing_docs)]

// The checks that `api::gameplay_tests` shares with other crates use this name.
#[cfg(test)]
extern crate self as cocos_rs;

// The web has no C library, and its `libc` crate lacks these two types.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
extern crate self as libc;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use std::ffi::{c_char, c_void};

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

pub use self::api::classes::*;
pub use self::api::{
    Behaviour, CustomAction, CustomNode, Director, EngineVersion, Node, OpenEndedAction, Outcome, Path, Priority,
    Running, Spring, Stage, Subscription, actions, wait,
};
pub use self::core::dispatcher::Phase;
pub use self::core::game::{Align, Blending, Rect, Sound};
pub use self::core::game::{ClipStep, ShapeVertex, Shapes};
pub use self::core::game::{Content, Event, Input, Key, Label, Mouse, MouseAction, MouseButton, Touch};
pub use self::core::inspector::{
    ActionReport, Inspection, ListenerReport, RunningReport, SceneReport, Stall, TimerReport,
};
// For `on_load!`. Called from there, it links std's panic hook only into a game that has a crate.
#[doc(hidden)]
pub use self::core::plan::failure::note_places_of_panics;
pub use self::core::plan::pictures::{picture, picture_name};
pub use self::core::plan::{Action, Animation, Easing, Error, OtherError, Property, PropertyName, Transition};
pub use self::ffi::ActionHandle;
#[cfg(feature = "cxx")]
pub use self::ffi::bridge::{CppSize, CppVec2};
pub use self::model::{ActionId, Corrections, Curve, Lifecycle, NodeId, Rgb, Style, Switch};
pub use self::stage::{DrawItem, DrawList, Platform, Positions, SoundChange, SpriteFrame};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Names the function, a `fn(&Stage)`, that registers a crate's scenes, behaviours and actions. An attached game runs it
/// with `ccrs::loadCrate()`. With a stage of your own, call the function yourself.
#[macro_export]
macro_rules! on_load {
    ($register:path) => {
        #[unsafe(no_mangle)]
        extern "C" fn ccrs_crate_has_on_load() -> *const ::std::ffi::c_void {
            $crate::note_places_of_panics();
            $register as fn(&'static $crate::Stage) as *const ::std::ffi::c_void
        }
    };
}

/// What a game needs: `use cocos_rs::game::*;`.
pub mod game {
    pub use crate::actions::*;
    pub use crate::api::classes::*;
    pub use crate::wait::*;
    pub use crate::{
        Action, ActionId, Align, Animation, Behaviour, Blending, Content, Corrections, Curve, CustomAction, CustomNode,
        DrawList, Easing, Error, Event, Input, Key, Lifecycle, Mouse, MouseAction, MouseButton, Node, NodeId,
        OpenEndedAction, Path, Phase, Property, PropertyName, Rect, Rgb, Running, Sound, Spring, Stage, Style,
        Subscription, Touch, Transition, Vec2, Vec3, picture, picture_name, vec2, vec3,
    };
}
