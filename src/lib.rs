//! cocos2d-x's actions, ActionManager and scene switching.
//!
//! All behaviour is generic over a host, which owns the nodes and the actions' state. One host is a C++ game,
//! reached through the C ABI in `include/cocos_rs.h`.

mod action;
mod control;
mod director;
#[allow(unsafe_code)]
mod ffi;
mod host;
mod manager;
mod profile;
mod runtime;

pub use action::Curve;
pub use profile::Corrections;
