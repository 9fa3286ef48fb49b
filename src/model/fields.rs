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
            base: $crate::model::state::Base<$node>,
            duration: ::std::cell::Cell<f32>,
            clock: $crate::model::state::Clock,
            instant_done: $crate::model::Flag,
            sequence: $crate::model::state::Sequence<$action>,
            spawn: [$crate::model::Link<$action>; 2],
            repeat: $crate::model::state::Repeat,
            repeat_inner: $crate::model::Link<$action>,
            forever_inner: $crate::model::Link<$action>,
            speed: ::std::cell::Cell<f32>,
            speed_inner: $crate::model::Link<$action>,
            reversed_inner: $crate::model::Link<$action>,
            targeted_inner: $crate::model::Link<$action>,
            forced_target: $crate::model::Link<$node>,
            ease_inner: $crate::model::Link<$action>,
            ease_rate: ::std::cell::Cell<f32>,
            ease_period: ::std::cell::Cell<f32>,
            ease_bezier: ::std::cell::Cell<[f32; 4]>,
            move_is_3d: $crate::model::Flag,
            move_by: $crate::model::state::Move,
            move_end: ::std::cell::Cell<::glam::Vec3>,
            jump: $crate::model::state::Jump,
            jump_end: ::std::cell::Cell<::glam::Vec2>,
            bezier: $crate::model::state::Bezier,
            bezier_goal: ::std::cell::Cell<[::glam::Vec2; 3]>,
            spline: $crate::model::state::Spline,
            spline_start: ::std::cell::Cell<::glam::Vec2>,
            follow: $crate::model::state::Follow<$node>,
            rotate_to_is_3d: $crate::model::Flag,
            rotate_to: $crate::model::state::RotateTo,
            rotate_by_is_3d: $crate::model::Flag,
            rotate_by: $crate::model::state::RotateBy,
            scale: $crate::model::state::Scale,
            skew: $crate::model::state::Skew,
            resize_to: $crate::model::state::ResizeTo,
            resize_by: $crate::model::state::ResizeBy,
            blink: $crate::model::state::Blink,
            fade: $crate::model::state::Fade,
            fade_in_source: $crate::model::Link<$action>,
            fade_out_source: $crate::model::Link<$action>,
            tint_to: $crate::model::state::TintTo,
            tint_by: $crate::model::state::TintBy,
            animate_next: ::std::cell::Cell<i32>,
            animate: $crate::model::state::Animate,
            float: $crate::model::state::Value,
            tween: $crate::model::state::Value,
            progress_to: $crate::model::state::Progress,
            progress_from_to: $crate::model::state::Progress,
            camera: $crate::model::state::Camera,
            orbit: $crate::model::state::Orbit,
            remove_cleans_up: $crate::model::Flag,
            flip_x: $crate::model::Flag,
            flip_y: $crate::model::Flag,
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
