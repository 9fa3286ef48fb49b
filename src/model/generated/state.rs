// Generated from description/ by scripts/generate. Do not edit.
//! One struct of cells for each run of adjacent fields in the engine's classes.

use std::cell::Cell;

use glam::{Vec2, Vec3};

use crate::model::{Flag, Handles, Kind, Link, Rgb};

#[repr(C)]
pub struct BaseFields<N> {
    pub original_target: Link<N>,
    pub target: Link<N>,
    pub tag: Cell<i32>,
    pub flags: Cell<u32>,
}

impl<N> Default for BaseFields<N> {
    fn default() -> Self {
        Self { original_target: Default::default(), target: Default::default(), tag: Default::default(), flags: Default::default() }
    }
}

#[repr(C)]
pub struct FollowFields<N> {
    pub followed: Link<N>,
    pub bounded: Flag,
    pub fully_covered: Flag,
    pub half_screen: Cell<Vec2>,
    pub screen: Cell<Vec2>,
    pub left: Cell<f32>,
    pub right: Cell<f32>,
    pub top: Cell<f32>,
    pub bottom: Cell<f32>,
}

impl<N> Default for FollowFields<N> {
    fn default() -> Self {
        Self { followed: Default::default(), bounded: Default::default(), fully_covered: Default::default(), half_screen: Default::default(), screen: Default::default(), left: Default::default(), right: Default::default(), top: Default::default(), bottom: Default::default() }
    }
}

#[repr(C)]
#[derive(Default)]
pub struct ClockFields {
    pub elapsed: Cell<f32>,
    pub first_tick: Flag,
    pub done: Flag,
}

#[repr(C)]
pub struct SequenceFields<A> {
    pub parts: [Link<A>; 2],
    pub split: Cell<f32>,
    pub last: Cell<i32>,
}

impl<A> Default for SequenceFields<A> {
    fn default() -> Self {
        Self { parts: Default::default(), split: Default::default(), last: Default::default() }
    }
}

#[repr(C)]
#[derive(Default)]
pub struct RepeatFields {
    pub times: Cell<u32>,
    pub total: Cell<u32>,
    pub lap_end: Cell<f32>,
    pub inner_is_instant: Flag,
}

#[repr(C)]
#[derive(Default)]
pub struct RotateToFields {
    pub end: Cell<Vec3>,
    pub start: Cell<Vec3>,
    pub delta: Cell<Vec3>,
}

#[repr(C)]
#[derive(Default)]
pub struct FlatRotateToFields {
    pub end_x: Cell<f32>,
    pub start_x: Cell<f32>,
    pub delta_x: Cell<f32>,
    pub end_y: Cell<f32>,
    pub start_y: Cell<f32>,
    pub delta_y: Cell<f32>,
}

#[repr(C)]
#[derive(Default)]
pub struct RotateByFields {
    pub delta: Cell<Vec3>,
    pub start: Cell<Vec3>,
}

#[repr(C)]
#[derive(Default)]
pub struct FlatRotateByFields {
    pub delta_x: Cell<f32>,
    pub start_x: Cell<f32>,
    pub delta_y: Cell<f32>,
    pub start_y: Cell<f32>,
}

#[repr(C)]
#[derive(Default)]
pub struct MoveByFields {
    pub delta: Cell<Vec3>,
    pub start: Cell<Vec3>,
    pub previous: Cell<Vec3>,
}

#[repr(C)]
#[derive(Default)]
pub struct FlatMoveFields {
    pub delta: Cell<Vec2>,
    pub start: Cell<Vec2>,
    pub previous: Cell<Vec2>,
}

#[repr(C)]
#[derive(Default)]
pub struct SkewFields {
    pub by: Cell<Vec2>,
    pub start: Cell<Vec2>,
    pub end: Cell<Vec2>,
    pub delta: Cell<Vec2>,
}

#[repr(C)]
#[derive(Default)]
pub struct JumpFields {
    pub start: Cell<Vec2>,
    pub delta: Cell<Vec2>,
    pub height: Cell<f32>,
    pub jumps: Cell<i32>,
    pub previous: Cell<Vec2>,
}

#[repr(C)]
#[derive(Default)]
pub struct BezierFields {
    pub points: Cell<[Vec2; 3]>,
    pub start: Cell<Vec2>,
    pub previous: Cell<Vec2>,
}

#[repr(C)]
#[derive(Default)]
pub struct ResizeToFields {
    pub start: Cell<Vec2>,
    pub end: Cell<Vec2>,
    pub delta: Cell<Vec2>,
}

#[repr(C)]
#[derive(Default)]
pub struct ResizeByFields {
    pub delta: Cell<Vec2>,
    pub start: Cell<Vec2>,
    pub previous: Cell<Vec2>,
}

#[repr(C)]
#[derive(Default)]
pub struct ScaleFields {
    pub start: Cell<Vec3>,
    pub end: Cell<Vec3>,
    pub delta: Cell<Vec3>,
}

#[repr(C)]
#[derive(Default)]
pub struct FlatScaleFields {
    pub start: Cell<Vec2>,
    pub end: Cell<Vec2>,
    pub delta: Cell<Vec2>,
}

#[repr(C)]
#[derive(Default)]
pub struct BlinkFields {
    pub times: Cell<i32>,
    pub was_visible: Flag,
}

#[repr(C)]
#[derive(Default)]
pub struct FadeFields {
    pub to: Cell<u8>,
    pub from: Cell<u8>,
}

#[repr(C)]
#[derive(Default)]
pub struct TintToFields {
    pub to: Cell<Rgb>,
    pub from: Cell<Rgb>,
}

#[repr(C)]
#[derive(Default)]
pub struct TintByFields {
    pub delta: Cell<[i16; 3]>,
    pub from: Cell<[i16; 3]>,
}

#[repr(C)]
#[derive(Default)]
pub struct ValueFields {
    pub from: Cell<f32>,
    pub to: Cell<f32>,
    pub delta: Cell<f32>,
}

#[repr(C)]
#[derive(Default)]
pub struct SplineFields {
    pub segment: Cell<f32>,
    pub tension: Cell<f32>,
    pub previous: Cell<Vec2>,
    pub drift: Cell<Vec2>,
}

#[repr(C)]
#[derive(Default)]
pub struct CameraFields {
    pub center: Cell<Vec3>,
    pub eye: Cell<Vec3>,
    pub up: Cell<Vec3>,
}

#[repr(C)]
#[derive(Default)]
pub struct OrbitFields {
    pub radius: Cell<Vec2>,
    pub zenith_degrees: Cell<Vec2>,
    pub azimuth_degrees: Cell<Vec2>,
    pub zenith: Cell<Vec2>,
    pub azimuth: Cell<Vec2>,
}

#[repr(C)]
#[derive(Default)]
pub struct ProgressFields {
    pub to: Cell<f32>,
    pub from: Cell<f32>,
}

#[repr(C)]
pub struct TransitionState<N> {
    pub incoming: Link<N>,
    pub outgoing: Link<N>,
    pub duration: Cell<f32>,
    pub incoming_on_top: Flag,
    pub cleans_up_outgoing: Flag,
}

impl<N> Default for TransitionState<N> {
    fn default() -> Self {
        Self { incoming: Default::default(), outgoing: Default::default(), duration: Default::default(), incoming_on_top: Default::default(), cleans_up_outgoing: Default::default() }
    }
}

/// Each function is called only on a live action of a class that has the run.
pub trait Fields: Handles {
    fn base(&self, action: Self::Action) -> &BaseFields<Self::Node>;
    fn duration(&self, action: Self::Action) -> &Cell<f32>;
    fn speed(&self, action: Self::Action) -> &Cell<f32>;
    fn speed_inner(&self, action: Self::Action) -> &Link<Self::Action>;
    fn follow(&self, action: Self::Action) -> &FollowFields<Self::Node>;
    fn follow_offset(&self, action: Self::Action) -> &Cell<Vec2>;
    fn follow_world(&self, action: Self::Action) -> &Cell<[Vec2; 2]>;
    fn clock(&self, action: Self::Action) -> &ClockFields;
    fn sequence(&self, action: Self::Action) -> &SequenceFields<Self::Action>;
    fn spawn(&self, action: Self::Action) -> &[Link<Self::Action>; 2];
    fn repeat(&self, action: Self::Action) -> &RepeatFields;
    fn repeat_inner(&self, action: Self::Action) -> &Link<Self::Action>;
    fn forever_inner(&self, action: Self::Action) -> &Link<Self::Action>;
    fn reversed_inner(&self, action: Self::Action) -> &Link<Self::Action>;
    fn targeted_inner(&self, action: Self::Action) -> &Link<Self::Action>;
    fn forced_target(&self, action: Self::Action) -> &Link<Self::Node>;
    fn rotate_to_is_3d(&self, action: Self::Action) -> &Flag;
    fn rotate_to(&self, action: Self::Action) -> &RotateToFields;
    #[inline]
    fn flat_rotate_to(&self, _: Self::Action) -> Option<&FlatRotateToFields> {
        None
    }
    fn rotate_by_is_3d(&self, action: Self::Action) -> &Flag;
    fn rotate_by(&self, action: Self::Action) -> &RotateByFields;
    #[inline]
    fn flat_rotate_by(&self, _: Self::Action) -> Option<&FlatRotateByFields> {
        None
    }
    fn move_is_3d(&self, action: Self::Action) -> &Flag;
    fn move_by(&self, action: Self::Action) -> &MoveByFields;
    #[inline]
    fn flat_move(&self, _: Self::Action) -> Option<&FlatMoveFields> {
        None
    }
    fn move_end(&self, action: Self::Action) -> &Cell<Vec3>;
    #[inline]
    fn flat_move_end(&self, _: Self::Action) -> Option<&Cell<Vec2>> {
        None
    }
    fn skew(&self, action: Self::Action) -> &SkewFields;
    fn jump(&self, action: Self::Action) -> &JumpFields;
    fn jump_end(&self, action: Self::Action) -> &Cell<Vec2>;
    fn bezier(&self, action: Self::Action) -> &BezierFields;
    fn bezier_goal(&self, action: Self::Action) -> &Cell<[Vec2; 3]>;
    fn resize_to(&self, action: Self::Action) -> &ResizeToFields;
    fn resize_by(&self, action: Self::Action) -> &ResizeByFields;
    fn scale_is_flat(&self, action: Self::Action) -> &Cell<f32>;
    fn scale(&self, action: Self::Action) -> &ScaleFields;
    #[inline]
    fn flat_scale(&self, _: Self::Action) -> Option<&FlatScaleFields> {
        None
    }
    fn blink(&self, action: Self::Action) -> &BlinkFields;
    fn fade(&self, action: Self::Action) -> &FadeFields;
    fn fade_in_source(&self, action: Self::Action) -> &Link<Self::Action>;
    fn fade_out_source(&self, action: Self::Action) -> &Link<Self::Action>;
    fn tint_to(&self, action: Self::Action) -> &TintToFields;
    fn tint_by(&self, action: Self::Action) -> &TintByFields;
    fn animate_next(&self, action: Self::Action) -> &Cell<i32>;
    fn animate_shown(&self, action: Self::Action) -> &Cell<i32>;
    fn loops_done(&self, action: Self::Action) -> &Cell<u32>;
    fn float(&self, action: Self::Action) -> &ValueFields;
    fn instant_done(&self, action: Self::Action) -> &Flag;
    fn remove_cleans_up(&self, action: Self::Action) -> &Flag;
    fn flip_x(&self, action: Self::Action) -> &Flag;
    fn flip_y(&self, action: Self::Action) -> &Flag;
    fn place(&self, action: Self::Action) -> &Cell<Vec2>;
    fn ease_inner(&self, action: Self::Action) -> &Link<Self::Action>;
    fn ease_rate(&self, action: Self::Action) -> &Cell<f32>;
    fn ease_period(&self, action: Self::Action) -> &Cell<f32>;
    fn ease_bezier(&self, action: Self::Action) -> &Cell<[f32; 4]>;
    fn spline(&self, action: Self::Action) -> &SplineFields;
    fn spline_start(&self, action: Self::Action) -> &Cell<Vec2>;
    fn camera(&self, action: Self::Action) -> &CameraFields;
    fn orbit(&self, action: Self::Action) -> &OrbitFields;
    fn progress_to(&self, action: Self::Action) -> &ProgressFields;
    fn progress_from_to(&self, action: Self::Action) -> &ProgressFields;
    fn tween(&self, action: Self::Action) -> &ValueFields;
    fn grid_size(&self, action: Self::Action) -> &Cell<Vec2>;
    fn grid_node(&self, action: Self::Action) -> &Link<Self::Node>;
    fn accel_deccel_rate(&self, action: Self::Action) -> &Cell<f32>;
    fn accel_deccel_inner(&self, action: Self::Action) -> &Link<Self::Action>;
    fn accel_rate(&self, action: Self::Action) -> &Cell<f32>;
    fn accel_inner(&self, action: Self::Action) -> &Link<Self::Action>;
    fn deccel_rate(&self, action: Self::Action) -> &Cell<f32>;
    fn deccel_inner(&self, action: Self::Action) -> &Link<Self::Action>;
    fn stop_grid_node(&self, action: Self::Action) -> &Link<Self::Node>;
    fn reuse_grid_node(&self, action: Self::Action) -> &Link<Self::Node>;
    fn grid_reuses(&self, action: Self::Action) -> &Cell<i32>;

    /// The links to the actions that a container of this kind holds.
    #[inline]
    fn child_links(&self, action: Self::Action, kind: Kind) -> &[Link<Self::Action>] {
        match kind {
            Kind::Speed => std::slice::from_ref(self.speed_inner(action)),
            Kind::Sequence => &self.sequence(action).parts,
            Kind::Spawn => self.spawn(action),
            Kind::Repeat => std::slice::from_ref(self.repeat_inner(action)),
            Kind::RepeatForever => std::slice::from_ref(self.forever_inner(action)),
            Kind::ReverseTime => std::slice::from_ref(self.reversed_inner(action)),
            Kind::TargetedAction => std::slice::from_ref(self.targeted_inner(action)),
            Kind::Ease => std::slice::from_ref(self.ease_inner(action)),
            Kind::AccelDeccelAmplitude => std::slice::from_ref(self.accel_deccel_inner(action)),
            Kind::AccelAmplitude => std::slice::from_ref(self.accel_inner(action)),
            Kind::DeccelAmplitude => std::slice::from_ref(self.deccel_inner(action)),
            _ => &[],
        }
    }
}
