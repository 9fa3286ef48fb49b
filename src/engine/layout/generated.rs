// Generated from description/ by scripts/generate. Do not edit.

use std::cell::Cell;

use glam::{Vec2, Vec3};

use super::{field, offset};
use crate::engine::{ActionPtr, Cpp, NodePtr};
use crate::model::{Fields, Flag, Link, state};

#[repr(u8)]
#[derive(Clone, Copy)]
pub enum FieldRun {
    Refs,
    Base,
    ScriptType,
    Duration,
    Speed,
    SpeedInner,
    Follow,
    FollowOffset,
    FollowWorld,
    Clock,
    Sequence,
    Spawn,
    Repeat,
    RepeatInner,
    ForeverInner,
    ReversedInner,
    TargetedInner,
    ForcedTarget,
    RotateToIs3d,
    RotateTo,
    FlatRotateTo,
    RotateByIs3d,
    RotateBy,
    FlatRotateBy,
    MoveIs3d,
    MoveBy,
    FlatMove,
    MoveEnd,
    FlatMoveEnd,
    Skew,
    Jump,
    JumpEnd,
    Bezier,
    BezierGoal,
    ResizeTo,
    ResizeBy,
    ScaleIsFlat,
    Scale,
    FlatScale,
    Blink,
    Fade,
    FadeInSource,
    FadeOutSource,
    TintTo,
    TintBy,
    AnimateNext,
    AnimateShown,
    LoopsDone,
    Float,
    InstantDone,
    RemoveCleansUp,
    FlipX,
    FlipY,
    Place,
    EaseInner,
    EaseRate,
    EasePeriod,
    EaseBezier,
    Spline,
    SplineStart,
    Camera,
    Orbit,
    ProgressTo,
    ProgressFromTo,
    Tween,
    Transition,
    FinishesAwaited,
    Orientation,
    RunningScene,
    NextScene,
    SendsCleanup,
    GridSize,
    GridNode,
    AccelDeccelRate,
    AccelDeccelInner,
    AccelRate,
    AccelInner,
    DeccelRate,
    DeccelInner,
    StopGridNode,
    ReuseGridNode,
    GridReuses,
}

/// cbindgen:ignore
pub const RUNS: usize = 82;

impl Fields for Cpp {
    #[inline]
    fn base(&self, action: ActionPtr) -> &state::BaseFields<NodePtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Base) }
    }

    #[inline]
    fn duration(&self, action: ActionPtr) -> &Cell<f32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Duration) }
    }

    #[inline]
    fn speed(&self, action: ActionPtr) -> &Cell<f32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Speed) }
    }

    #[inline]
    fn speed_inner(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::SpeedInner) }
    }

    #[inline]
    fn follow(&self, action: ActionPtr) -> &state::FollowFields<NodePtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Follow) }
    }

    #[inline]
    fn follow_offset(&self, action: ActionPtr) -> &Cell<Vec2> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::FollowOffset) }
    }

    #[inline]
    fn follow_world(&self, action: ActionPtr) -> &Cell<[Vec2; 2]> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::FollowWorld) }
    }

    #[inline]
    fn clock(&self, action: ActionPtr) -> &state::ClockFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Clock) }
    }

    #[inline]
    fn sequence(&self, action: ActionPtr) -> &state::SequenceFields<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Sequence) }
    }

    #[inline]
    fn spawn(&self, action: ActionPtr) -> &[Link<ActionPtr>; 2] {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Spawn) }
    }

    #[inline]
    fn repeat(&self, action: ActionPtr) -> &state::RepeatFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Repeat) }
    }

    #[inline]
    fn repeat_inner(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::RepeatInner) }
    }

    #[inline]
    fn forever_inner(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::ForeverInner) }
    }

    #[inline]
    fn reversed_inner(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::ReversedInner) }
    }

    #[inline]
    fn targeted_inner(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::TargetedInner) }
    }

    #[inline]
    fn forced_target(&self, action: ActionPtr) -> &Link<NodePtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::ForcedTarget) }
    }

    #[inline]
    fn rotate_to_is_3d(&self, action: ActionPtr) -> &Flag {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::RotateToIs3d) }
    }

    #[inline]
    fn rotate_to(&self, action: ActionPtr) -> &state::RotateToFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::RotateTo) }
    }

    #[inline]
    fn flat_rotate_to(&self, action: ActionPtr) -> Option<&state::FlatRotateToFields> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        (offset(FieldRun::FlatRotateTo) != 0).then(|| unsafe { field(action.0, FieldRun::FlatRotateTo) })
    }

    #[inline]
    fn rotate_by_is_3d(&self, action: ActionPtr) -> &Flag {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::RotateByIs3d) }
    }

    #[inline]
    fn rotate_by(&self, action: ActionPtr) -> &state::RotateByFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::RotateBy) }
    }

    #[inline]
    fn flat_rotate_by(&self, action: ActionPtr) -> Option<&state::FlatRotateByFields> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        (offset(FieldRun::FlatRotateBy) != 0).then(|| unsafe { field(action.0, FieldRun::FlatRotateBy) })
    }

    #[inline]
    fn move_is_3d(&self, action: ActionPtr) -> &Flag {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::MoveIs3d) }
    }

    #[inline]
    fn move_by(&self, action: ActionPtr) -> &state::MoveByFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::MoveBy) }
    }

    #[inline]
    fn flat_move(&self, action: ActionPtr) -> Option<&state::FlatMoveFields> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        (offset(FieldRun::FlatMove) != 0).then(|| unsafe { field(action.0, FieldRun::FlatMove) })
    }

    #[inline]
    fn move_end(&self, action: ActionPtr) -> &Cell<Vec3> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::MoveEnd) }
    }

    #[inline]
    fn flat_move_end(&self, action: ActionPtr) -> Option<&Cell<Vec2>> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        (offset(FieldRun::FlatMoveEnd) != 0).then(|| unsafe { field(action.0, FieldRun::FlatMoveEnd) })
    }

    #[inline]
    fn skew(&self, action: ActionPtr) -> &state::SkewFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Skew) }
    }

    #[inline]
    fn jump(&self, action: ActionPtr) -> &state::JumpFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Jump) }
    }

    #[inline]
    fn jump_end(&self, action: ActionPtr) -> &Cell<Vec2> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::JumpEnd) }
    }

    #[inline]
    fn bezier(&self, action: ActionPtr) -> &state::BezierFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Bezier) }
    }

    #[inline]
    fn bezier_goal(&self, action: ActionPtr) -> &Cell<[Vec2; 3]> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::BezierGoal) }
    }

    #[inline]
    fn resize_to(&self, action: ActionPtr) -> &state::ResizeToFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::ResizeTo) }
    }

    #[inline]
    fn resize_by(&self, action: ActionPtr) -> &state::ResizeByFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::ResizeBy) }
    }

    #[inline]
    fn scale_is_flat(&self, action: ActionPtr) -> &Cell<f32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::ScaleIsFlat) }
    }

    #[inline]
    fn scale(&self, action: ActionPtr) -> &state::ScaleFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Scale) }
    }

    #[inline]
    fn flat_scale(&self, action: ActionPtr) -> Option<&state::FlatScaleFields> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        (offset(FieldRun::FlatScale) != 0).then(|| unsafe { field(action.0, FieldRun::FlatScale) })
    }

    #[inline]
    fn blink(&self, action: ActionPtr) -> &state::BlinkFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Blink) }
    }

    #[inline]
    fn fade(&self, action: ActionPtr) -> &state::FadeFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Fade) }
    }

    #[inline]
    fn fade_in_source(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::FadeInSource) }
    }

    #[inline]
    fn fade_out_source(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::FadeOutSource) }
    }

    #[inline]
    fn tint_to(&self, action: ActionPtr) -> &state::TintToFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::TintTo) }
    }

    #[inline]
    fn tint_by(&self, action: ActionPtr) -> &state::TintByFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::TintBy) }
    }

    #[inline]
    fn animate_next(&self, action: ActionPtr) -> &Cell<i32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::AnimateNext) }
    }

    #[inline]
    fn animate_shown(&self, action: ActionPtr) -> &Cell<i32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::AnimateShown) }
    }

    #[inline]
    fn loops_done(&self, action: ActionPtr) -> &Cell<u32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::LoopsDone) }
    }

    #[inline]
    fn float(&self, action: ActionPtr) -> &state::ValueFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Float) }
    }

    #[inline]
    fn instant_done(&self, action: ActionPtr) -> &Flag {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::InstantDone) }
    }

    #[inline]
    fn remove_cleans_up(&self, action: ActionPtr) -> &Flag {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::RemoveCleansUp) }
    }

    #[inline]
    fn flip_x(&self, action: ActionPtr) -> &Flag {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::FlipX) }
    }

    #[inline]
    fn flip_y(&self, action: ActionPtr) -> &Flag {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::FlipY) }
    }

    #[inline]
    fn place(&self, action: ActionPtr) -> &Cell<Vec2> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Place) }
    }

    #[inline]
    fn ease_inner(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::EaseInner) }
    }

    #[inline]
    fn ease_rate(&self, action: ActionPtr) -> &Cell<f32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::EaseRate) }
    }

    #[inline]
    fn ease_period(&self, action: ActionPtr) -> &Cell<f32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::EasePeriod) }
    }

    #[inline]
    fn ease_bezier(&self, action: ActionPtr) -> &Cell<[f32; 4]> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::EaseBezier) }
    }

    #[inline]
    fn spline(&self, action: ActionPtr) -> &state::SplineFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Spline) }
    }

    #[inline]
    fn spline_start(&self, action: ActionPtr) -> &Cell<Vec2> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::SplineStart) }
    }

    #[inline]
    fn camera(&self, action: ActionPtr) -> &state::CameraFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Camera) }
    }

    #[inline]
    fn orbit(&self, action: ActionPtr) -> &state::OrbitFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Orbit) }
    }

    #[inline]
    fn progress_to(&self, action: ActionPtr) -> &state::ProgressFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::ProgressTo) }
    }

    #[inline]
    fn progress_from_to(&self, action: ActionPtr) -> &state::ProgressFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::ProgressFromTo) }
    }

    #[inline]
    fn tween(&self, action: ActionPtr) -> &state::ValueFields {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::Tween) }
    }

    #[inline]
    fn grid_size(&self, action: ActionPtr) -> &Cell<Vec2> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::GridSize) }
    }

    #[inline]
    fn grid_node(&self, action: ActionPtr) -> &Link<NodePtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::GridNode) }
    }

    #[inline]
    fn accel_deccel_rate(&self, action: ActionPtr) -> &Cell<f32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::AccelDeccelRate) }
    }

    #[inline]
    fn accel_deccel_inner(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::AccelDeccelInner) }
    }

    #[inline]
    fn accel_rate(&self, action: ActionPtr) -> &Cell<f32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::AccelRate) }
    }

    #[inline]
    fn accel_inner(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::AccelInner) }
    }

    #[inline]
    fn deccel_rate(&self, action: ActionPtr) -> &Cell<f32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::DeccelRate) }
    }

    #[inline]
    fn deccel_inner(&self, action: ActionPtr) -> &Link<ActionPtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::DeccelInner) }
    }

    #[inline]
    fn stop_grid_node(&self, action: ActionPtr) -> &Link<NodePtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::StopGridNode) }
    }

    #[inline]
    fn reuse_grid_node(&self, action: ActionPtr) -> &Link<NodePtr> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::ReuseGridNode) }
    }

    #[inline]
    fn grid_reuses(&self, action: ActionPtr) -> &Cell<i32> {
        // SAFETY: `Fields` is asked only for runs that the live action has.
        unsafe { field(action.0, FieldRun::GridReuses) }
    }
}
