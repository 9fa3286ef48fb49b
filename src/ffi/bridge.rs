//! The types that a `cxx` bridge can share with the game's C++. `include/cocos_rs_cxx.h` is their other side.

use cxx::kind::Trivial;
use cxx::{ExternType, type_id};
use glam::Vec2;

use crate::api::Node;

// SAFETY: `ccrs::RustNode` is a trivial class of the same layout, and its id is never zero.
unsafe impl ExternType for Node {
    type Id = type_id!("ccrs::RustNode");
    type Kind = Trivial;
}

/// The engine's `Vec2` in a bridge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(transparent)]
pub struct CppVec2(pub Vec2);

// SAFETY: both are two floats, which the engine's constructors only copy.
unsafe impl ExternType for CppVec2 {
    type Id = type_id!("cocos2d::Vec2");
    type Kind = Trivial;
}

/// The engine's `Size` in a bridge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(transparent)]
pub struct CppSize(pub Vec2);

// SAFETY: as for `CppVec2`.
unsafe impl ExternType for CppSize {
    type Id = type_id!("cocos2d::Size");
    type Kind = Trivial;
}
