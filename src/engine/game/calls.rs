//! The engine's functions that only gameplay in Rust needs.

use std::sync::OnceLock;

use glam::Vec2;
use libc::{c_char, c_void};

use super::listeners::GameListener;
use crate::core::game::ClockCall;
use crate::engine::extras::{Collect, Write};
use crate::engine::schedulers::SchedulerState;
use crate::engine::{ManagerPtr, MaybeNode, NodePtr};
use crate::model::{Rgb, Style};

/// A text that is valid during the call.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Chars {
    pub first: *const c_char,
    pub length: usize,
}

impl From<&str> for Chars {
    fn from(text: &str) -> Self {
        Self { first: text.as_ptr().cast(), length: text.len() }
    }
}

/// A node's property that is one integer.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum Setting {
    ZOrder,
    Tag,
    CascadesOpacity,
    CascadesColor,
    FlippedX,
    FlippedY,
    Frame,
}

#[repr(u8)]
#[derive(Clone, Copy)]
pub enum ListenerKind {
    Touches,
    WatchedTouches,
    AllTouches,
    Mouse,
    Keys,
    Named,
}

#[repr(u8)]
#[derive(Clone, Copy)]
pub enum Font {
    System,
    TrueType,
    Bitmap,
}

/// A rule of one of the engine's classes about its children, which it only asserts.
#[repr(u8)]
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "C++ makes them")]
pub enum BrokenRule {
    Nothing,
    SpriteBatch,
    ParticleBatch,
    Menu,
    Parallax,
    TileLayer,
    Physics,
}

/// The state of a transition that runs the user's own actions.
pub struct TransitionCode(pub crate::core::plan::CustomTransition);

/// Whatever these make is autoreleased. Each that takes a pointer to code takes it over.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GameCalls {
    pub create_node: extern "C-unwind" fn() -> MaybeNode,
    pub create_layer: extern "C-unwind" fn() -> MaybeNode,
    pub create_sprite: extern "C-unwind" fn(frame: u32) -> MaybeNode,
    pub create_label: extern "C-unwind" fn(text: Chars, font: Chars, Font, size: f32) -> MaybeNode,
    pub has_picture: extern "C-unwind" fn(frame: u32) -> bool,
    /// False for a sprite in a batch of another texture.
    pub can_show: extern "C-unwind" fn(NodePtr, frame: u32) -> bool,
    /// Whether the engine was built with its assertions.
    pub asserts: bool,
    pub has_opacity: extern "C-unwind" fn(NodePtr) -> bool,
    /// Writes the rotation about x and y.
    pub tilt: extern "C-unwind" fn(NodePtr, &mut Vec2),
    pub broken_rule: extern "C-unwind" fn(parent: NodePtr, child: NodePtr) -> BrokenRule,
    pub child_with_tag: extern "C-unwind" fn(NodePtr, i32) -> MaybeNode,
    pub child_with_name: extern "C-unwind" fn(NodePtr, Chars) -> MaybeNode,
    pub autorelease: extern "C-unwind" fn(NodePtr),
    pub add_child: extern "C-unwind" fn(parent: NodePtr, child: NodePtr),
    /// All but a scene's own camera.
    pub children: extern "C-unwind" fn(NodePtr, Collect, *mut c_void),
    pub to_parent: extern "C-unwind" fn(NodePtr, columns: *mut f32),
    /// Gives the opacity.
    pub displayed: extern "C-unwind" fn(NodePtr, &mut Rgb) -> u8,
    /// The engine leaves a node the colour and opacity that have cascaded to it from a parent that it has left.
    pub drop_inherited_tint: extern "C-unwind" fn(NodePtr),
    /// Both are false if the node has no such setting, or the frame no number.
    pub setting: extern "C-unwind" fn(NodePtr, Setting, &mut i32) -> bool,
    pub set_setting: extern "C-unwind" fn(NodePtr, Setting, i32) -> bool,
    pub name: extern "C-unwind" fn(NodePtr, Write, *mut c_void),
    pub set_name: extern "C-unwind" fn(NodePtr, Chars),
    /// Both are false for a node that is no label.
    pub text: extern "C-unwind" fn(NodePtr, Write, *mut c_void) -> bool,
    pub set_text: extern "C-unwind" fn(NodePtr, Chars) -> bool,
    pub set_paused: extern "C-unwind" fn(NodePtr, bool),
    /// A node's, or with null the Director's.
    pub manager: extern "C-unwind" fn(MaybeNode) -> ManagerPtr,
    /// Null if it has stayed in C++.
    pub scheduler: extern "C-unwind" fn(NodePtr) -> *const SchedulerState,
    /// Gives the engine's listener.
    pub listen:
        extern "C-unwind" fn(NodePtr, ListenerKind, name: Chars, priority: i32, *mut GameListener) -> *mut c_void,
    pub remove_listener: extern "C-unwind" fn(NodePtr, *mut c_void),
    pub emit: extern "C-unwind" fn(name: Chars, data: *mut c_void),
    pub moves_director: bool,
    pub create_transition: extern "C-unwind" fn(Style, f32, NodePtr, orientation: i32, Rgb) -> MaybeNode,
    pub create_custom_transition: extern "C-unwind" fn(*mut TransitionCode, f32, NodePtr) -> MaybeNode,
    /// Whether the running scene is such a transition to this scene.
    pub is_custom_arrival: extern "C-unwind" fn(NodePtr) -> bool,
    pub call_clock: extern "C-unwind" fn(ClockCall),
    pub is_clock_paused: extern "C-unwind" fn() -> bool,
    pub set_clock_scale: extern "C-unwind" fn(f32),
    pub is_input_enabled: extern "C-unwind" fn() -> bool,
    /// Calls the function. It lets a panic pass, which sets the flag, and otherwise gives what was thrown, or null.
    pub attempt: extern "C-unwind" fn(Attempt, *mut c_void, is_panic: *const bool) -> *mut c_void,
    pub rethrow: extern "C-unwind" fn(*mut c_void),
}

pub type Attempt = extern "C-unwind" fn(*mut c_void);

#[repr(u8)]
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "C++ makes them")]
pub enum EventKind {
    TouchBegan,
    TouchMoved,
    TouchEnded,
    TouchCancelled,
    MouseDown,
    MouseUp,
    MouseMove,
    MouseScroll,
    KeyDown,
    KeyUp,
    Named,
}

/// Any of the engine's events.
#[repr(C)]
pub struct EngineEvent {
    pub kind: EventKind,
    /// A touch's id, a button or a key.
    pub number: i32,
    pub position: Vec2,
    pub scroll: Vec2,
    pub user_data: *mut c_void,
}

pub(super) static CALLS: OnceLock<GameCalls> = OnceLock::new();

#[inline]
pub(in crate::engine) fn calls() -> &'static GameCalls {
    CALLS.get().expect("the adapter installs them before any code of the user's runs")
}
