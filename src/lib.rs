//! cocos2d-x's actions, ActionManager and scene switching.
//!
//! All behaviour is generic over a host, which owns the nodes and the actions' state. One host is a C++ game,
//! reached through the C ABI in `include/cocos_rs.h`.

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

/// What most programs need: `use cocos_rs::prelude::*;`.
pub mod prelude {
    pub use crate::actions::*;
    pub use crate::{
        Action, ActionId, Animation, Corrections, Curve, CustomAction, CustomNode, Easing, Error, Lifecycle, Node,
        NodeId, OpenEndedAction, Path, Property, Rgb, Running, Spring, Stage, Style, Target, Transition, Vec2, Vec3,
        vec2, vec3,
    };
}
