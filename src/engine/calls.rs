//! The table of functions through which Rust reaches the engine. Each is the host function of the same name.

use std::mem::MaybeUninit;

use glam::{Vec2, Vec3};
use libc::{c_char, c_void};

use super::extras::Write;
use super::grid_host::GridCalls;
use super::plain_nodes::{PlainClass, PositionFields};
use super::tree_host::NodeTreeCalls;
use super::{ActionPtr, Cpp, DirectorPtr, ManagerPtr, MaybeAction, MaybeNode, NodePtr};
use crate::model::{AnimationInfo, Axis, Blend, Class, Cue, Kind, Lifecycle, Patched, Recipe, Rgb, Scalar, Style};

/// A `Recipe`, as C++ sees it.
#[repr(C)]
pub struct Arguments {
    pub of: Class,
    pub duration: f32,
    pub numbers: [f32; 6],
    pub count: i32,
    pub parts: [MaybeAction; 2],
    pub node: MaybeNode,
}

impl From<&Recipe<Cpp>> for Arguments {
    fn from(&Recipe { class, duration, numbers, count, parts, node }: &Recipe<Cpp>) -> Self {
        Self { of: class, duration, numbers, count, parts, node }
    }
}

impl From<&Arguments> for Recipe<Cpp> {
    fn from(&Arguments { of, duration, numbers, count, parts, node }: &Arguments) -> Self {
        Self { class: of, duration, numbers, count, parts, node }
    }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct NodeCalls {
    pub retain: extern "C-unwind" fn(NodePtr),
    pub release: extern "C-unwind" fn(NodePtr),
    /// Compares addresses only, since the node may be dead.
    pub is_pooled: extern "C-unwind" fn(NodePtr) -> bool,
    /// Searches the running scene for the node at an address, which may be that of anything.
    pub find: extern "C-unwind" fn(*const c_void) -> MaybeNode,
    pub label: extern "C-unwind" fn(NodePtr, Write, *mut c_void),
    pub window_size: extern "C-unwind" fn() -> Vec2,
    pub animation_interval: extern "C-unwind" fn() -> f32,
    pub is_running: extern "C-unwind" fn(NodePtr) -> bool,
    pub remove_from_parent: extern "C-unwind" fn(NodePtr, bool),
    /// Writes three columns, and gives the parent.
    pub placement: extern "C-unwind" fn(NodePtr, *mut Vec2) -> MaybeNode,
    pub position: extern "C-unwind" fn(NodePtr) -> Vec2,
    pub set_position: extern "C-unwind" fn(NodePtr, &Vec2),
    pub set_position_xy: extern "C-unwind" fn(NodePtr, f32, f32),
    pub position_3d: extern "C-unwind" fn(NodePtr) -> Vec3,
    pub set_position_3d: extern "C-unwind" fn(NodePtr, &Vec3),
    pub rotation_3d: extern "C-unwind" fn(NodePtr) -> Vec3,
    pub set_rotation_3d: extern "C-unwind" fn(NodePtr, Vec3),
    pub scalar: extern "C-unwind" fn(NodePtr, Scalar) -> f32,
    /// One for each `Scalar`.
    pub set_scalar: [extern "C-unwind" fn(NodePtr, f32); 9],
    pub content_size: extern "C-unwind" fn(NodePtr) -> Vec2,
    pub set_content_size: extern "C-unwind" fn(NodePtr, Vec2),
    pub is_visible: extern "C-unwind" fn(NodePtr) -> bool,
    pub set_visible: extern "C-unwind" fn(NodePtr, bool),
    pub opacity: extern "C-unwind" fn(NodePtr) -> u8,
    pub set_opacity: extern "C-unwind" fn(NodePtr, u8),
    pub color: extern "C-unwind" fn(NodePtr) -> Rgb,
    pub set_color: extern "C-unwind" fn(NodePtr, Rgb),
    pub is_sprite: extern "C-unwind" fn(NodePtr) -> bool,
    pub set_flipped: extern "C-unwind" fn(NodePtr, Axis, bool),
    pub percentage: extern "C-unwind" fn(NodePtr, &mut f32) -> bool,
    pub set_percentage: extern "C-unwind" fn(NodePtr, f32) -> bool,
    /// `Other` for every node, unless the setters of a position are known.
    pub plain_class: extern "C-unwind" fn(NodePtr) -> PlainClass,
    pub position_fields: PositionFields,
    /// The offsets of fields on each cache line that setting a pose touches, and setting a colour.
    pub pose_fields: [u32; 5],
    pub color_fields: [u32; 8],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ActionCalls {
    pub retain: extern "C-unwind" fn(ActionPtr),
    pub release: extern "C-unwind" fn(ActionPtr),
    pub create: extern "C-unwind" fn(&Arguments) -> MaybeAction,
    pub create_spline: extern "C-unwind" fn(&Arguments, *const Vec2, usize) -> MaybeAction,
    pub start: extern "C-unwind" fn(ActionPtr, MaybeNode),
    pub stop: extern "C-unwind" fn(ActionPtr),
    pub step: extern "C-unwind" fn(ActionPtr, f32),
    pub update: extern "C-unwind" fn(ActionPtr, f32),
    pub is_done: extern "C-unwind" fn(ActionPtr) -> bool,
    pub clone: extern "C-unwind" fn(ActionPtr) -> MaybeAction,
    pub reverse: extern "C-unwind" fn(ActionPtr) -> MaybeAction,
    pub call_patched: extern "C-unwind" fn(Patched, ActionPtr, MaybeNode, f32) -> bool,
    /// The first action's own `sendUpdateEventToScript`, for an update of the second.
    pub patched_script_update: extern "C-unwind" fn(ActionPtr, ActionPtr, f32) -> bool,
    pub update_position: extern "C-unwind" fn(ActionPtr, Vec2),
    pub script_updates: extern "C-unwind" fn(ActionPtr, f32) -> bool,
    pub set_fade_source: extern "C-unwind" fn(ActionPtr, Kind, ActionPtr),
    pub execute: extern "C-unwind" fn(ActionPtr),
    pub send_float: extern "C-unwind" fn(ActionPtr, f32),
    pub send_tween: extern "C-unwind" fn(ActionPtr, NodePtr, f32) -> bool,
    pub apply_camera: extern "C-unwind" fn(ActionPtr),
    pub camera_offset: extern "C-unwind" fn(NodePtr) -> Vec3,
    pub spline_len: extern "C-unwind" fn(ActionPtr) -> usize,
    pub spline_point: extern "C-unwind" fn(ActionPtr, usize) -> Vec2,
    pub animation: extern "C-unwind" fn(ActionPtr, &mut AnimationInfo) -> bool,
    pub create_rearranged: extern "C-unwind" fn(ActionPtr, *const usize, usize) -> MaybeAction,
    pub frame_delay_units: extern "C-unwind" fn(ActionPtr, usize) -> f32,
    pub push_split_time: extern "C-unwind" fn(ActionPtr, f32),
    pub split_time: extern "C-unwind" fn(ActionPtr, usize, &mut f32) -> bool,
    pub save_frame: extern "C-unwind" fn(ActionPtr, MaybeNode),
    pub restore_frame: extern "C-unwind" fn(ActionPtr, NodePtr),
    pub show_frame: extern "C-unwind" fn(ActionPtr, NodePtr, usize),
    pub announce_frame: extern "C-unwind" fn(ActionPtr, usize),
    pub blend: extern "C-unwind" fn(NodePtr) -> Blend,
    pub set_blend: extern "C-unwind" fn(NodePtr, Blend),
    /// The function through which a Scheduler updates a manager of no subclass.
    pub manager_update: extern "C-unwind" fn(*mut c_void, f32),
    pub manager_remove: extern "C-unwind" fn(ManagerPtr, ActionPtr),
    pub manager_remove_all_from: extern "C-unwind" fn(ManagerPtr, NodePtr),
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct SceneCalls {
    pub stack_len: extern "C-unwind" fn(DirectorPtr) -> usize,
    pub stack_at: extern "C-unwind" fn(DirectorPtr, usize) -> MaybeNode,
    pub stack_push: extern "C-unwind" fn(DirectorPtr, NodePtr),
    pub stack_pop: extern "C-unwind" fn(DirectorPtr),
    pub start_animation: extern "C-unwind" fn(DirectorPtr),
    pub request_end: extern "C-unwind" fn(DirectorPtr),
    pub announce_switch: extern "C-unwind" fn(DirectorPtr, bool),
    pub script_holds_scene: extern "C-unwind" fn(DirectorPtr, NodePtr, bool),
    pub director: extern "C-unwind" fn() -> DirectorPtr,
    pub replace_scene: extern "C-unwind" fn(DirectorPtr, NodePtr),
    pub lifecycle: extern "C-unwind" fn(NodePtr, Lifecycle),
    pub scene_lifecycle: extern "C-unwind" fn(NodePtr, Lifecycle),
    pub create_scene: extern "C-unwind" fn() -> MaybeNode,
    pub anchor: extern "C-unwind" fn(NodePtr) -> Vec2,
    pub set_anchor: extern "C-unwind" fn(NodePtr, Vec2),
    pub clear_camera: extern "C-unwind" fn(NodePtr),
    pub run_action: extern "C-unwind" fn(NodePtr, ActionPtr),
    pub stop_action: extern "C-unwind" fn(NodePtr, ActionPtr),
    pub is_transition: extern "C-unwind" fn(NodePtr) -> bool,
    pub set_input_enabled: extern "C-unwind" fn(NodePtr, bool),
    pub is_plain_transition: extern "C-unwind" fn(NodePtr) -> bool,
    pub schedule_watch: extern "C-unwind" fn(NodePtr, bool),
    pub schedule_handover: extern "C-unwind" fn(NodePtr, bool),
    pub create_cue: extern "C-unwind" fn(&Cue<NodePtr>) -> MaybeAction,
    pub add_curtain: extern "C-unwind" fn(NodePtr) -> MaybeNode,
    pub remove_curtain: extern "C-unwind" fn(NodePtr),
    pub order_scenes: extern "C-unwind" fn(NodePtr),
    pub place_scenes: extern "C-unwind" fn(NodePtr, Style),
    pub transition_move: extern "C-unwind" fn(NodePtr, Style) -> MaybeAction,
    pub transition_ease: extern "C-unwind" fn(NodePtr, Style, MaybeAction) -> MaybeAction,
    pub script_takes: extern "C-unwind" fn(NodePtr, Lifecycle) -> bool,
    pub script_holds_incoming: extern "C-unwind" fn(NodePtr, NodePtr, bool),
    pub script_collect_garbage: extern "C-unwind" fn(),
}

/// No function is null, also where its unit has stayed in C++.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Calls {
    pub log: extern "C-unwind" fn(*const c_char),
    pub classify: extern "C-unwind" fn(ActionPtr) -> Class,
    pub node: NodeCalls,
    pub action: ActionCalls,
    pub grid: GridCalls,
    pub scene: SceneCalls,
    /// Set only if the unit NodeTree has moved, since its functions name private parts of Node.
    pub tree: MaybeUninit<NodeTreeCalls>,
}

/// Implements host functions by the table's functions of the same arguments.
macro_rules! forward {
    ($table:ident; $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? $(= $call:ident)?;)*) => {$(
        #[inline]
        fn $name(self, $($argument: $type),*) $(-> $result)? {
            forward!(@function self, $table, $($call)? $name)($($argument),*)
        }
    )*};
    (@function $host:ident, $table:ident, $call:ident $($name:ident)?) => {
        $host.calls().$table.$call
    };
}
pub(super) use forward;
