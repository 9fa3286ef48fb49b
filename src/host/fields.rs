//! Where an action's state lives: one struct of cells for each run of adjacent fields in the engine's classes.

use std::cell::Cell;

use super::Handles;

/// A C++ `bool`, which may be uninitialised and so hold any value.
#[repr(transparent)]
#[derive(Default)]
pub struct Flag(Cell<u8>);

impl Flag {
    #[inline(always)]
    pub fn get(&self) -> bool {
        self.0.get() != 0
    }

    #[inline(always)]
    pub fn set(&self, value: bool) {
        self.0.set(value.into());
    }
}

/// A pointer to a node or an action.
pub type Link<T> = Cell<Option<T>>;

/// Calls a macro with the name and type of every run, for a host whose handles are `$action` and `$node`.
macro_rules! action_fields {
    ($then:ident, $action:ty, $node:ty) => {
        $then! {
            base: $crate::action::state::Base<$node>,
            duration: ::std::cell::Cell<f32>,
            clock: $crate::action::state::Clock,
            instant_done: $crate::host::Flag,
            sequence: $crate::action::state::Sequence<$action>,
            sequence_mark: ::std::cell::Cell<u16>,
            spawn: [$crate::host::Link<$action>; 2],
            repeat: $crate::action::state::Repeat,
            repeat_inner: $crate::host::Link<$action>,
            forever_inner: $crate::host::Link<$action>,
            speed: ::std::cell::Cell<f32>,
            speed_inner: $crate::host::Link<$action>,
            reversed_inner: $crate::host::Link<$action>,
            targeted_inner: $crate::host::Link<$action>,
            forced_target: $crate::host::Link<$node>,
            ease_inner: $crate::host::Link<$action>,
            ease_rate: ::std::cell::Cell<f32>,
            ease_period: ::std::cell::Cell<f32>,
            ease_bezier: ::std::cell::Cell<[f32; 4]>,
            move_is_3d: $crate::host::Flag,
            move_by: $crate::action::state::Move,
            move_end: ::std::cell::Cell<::glam::Vec3>,
            jump: $crate::action::state::Jump,
            jump_end: ::std::cell::Cell<::glam::Vec2>,
            bezier: $crate::action::state::Bezier,
            bezier_goal: ::std::cell::Cell<[::glam::Vec2; 3]>,
            spline: $crate::action::state::Spline,
            spline_start: ::std::cell::Cell<::glam::Vec2>,
            follow: $crate::action::state::Follow<$node>,
            rotate_to_is_3d: $crate::host::Flag,
            rotate_to: $crate::action::state::RotateTo,
            rotate_by_is_3d: $crate::host::Flag,
            rotate_by: $crate::action::state::RotateBy,
            scale: $crate::action::state::Scale,
            skew: $crate::action::state::Skew,
            resize_to: $crate::action::state::ResizeTo,
            resize_by: $crate::action::state::ResizeBy,
            blink: $crate::action::state::Blink,
            fade: $crate::action::state::Fade,
            fade_in_source: $crate::host::Link<$action>,
            fade_out_source: $crate::host::Link<$action>,
            tint_to: $crate::action::state::TintTo,
            tint_by: $crate::action::state::TintBy,
            animate_next: ::std::cell::Cell<i32>,
            animate: $crate::action::state::Animate,
            float: $crate::action::state::Value,
            tween: $crate::action::state::Value,
            progress_to: $crate::action::state::Progress,
            progress_from_to: $crate::action::state::Progress,
            camera: $crate::action::state::Camera,
            orbit: $crate::action::state::Orbit,
            remove_cleans_up: $crate::host::Flag,
            flip_x: $crate::host::Flag,
            flip_y: $crate::host::Flag,
            place: ::std::cell::Cell<::glam::Vec2>,
        }
    };
}
pub(crate) use action_fields;

macro_rules! declare {
    ($($name:ident: $state:ty,)*) => {
        $(fn $name(&self, action: Self::Action) -> &$state;)*
    };
}

/// Each function is called only on a live action of a class that has the run.
pub trait Fields: Handles {
    action_fields!(declare, Self::Action, Self::Node);
}
