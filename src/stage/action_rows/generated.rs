// Generated from description/ by scripts/generate. Do not edit.

use std::cell::Cell;

use glam::{Vec2, Vec3};

use super::ActionRow;
use crate::model::{ActionId, Fields, Flag, Link, NodeId, state};
use crate::stage::StageHost;
use crate::stage::arena::Arena;

#[derive(Default)]
pub struct Counters {
    pub repeat: state::RepeatFields,
    pub blink: state::BlinkFields,
    pub fade: state::FadeFields,
    pub fade_in_source: Link<ActionId>,
    pub tint_to: state::TintToFields,
    pub tint_by: state::TintByFields,
    pub animate_next: Cell<i32>,
    pub animate_shown: Cell<i32>,
    pub loops_done: Cell<u32>,
    pub float: state::ValueFields,
    pub progress_to: state::ProgressFields,
}

#[derive(Default)]
pub struct Moves {
    pub move_by: state::MoveByFields,
    pub move_end: Cell<Vec3>,
}

#[derive(Default)]
pub struct Paths {
    pub jump: state::JumpFields,
    pub jump_end: Cell<Vec2>,
    pub bezier: state::BezierFields,
    pub bezier_goal: Cell<[Vec2; 3]>,
    pub spline: state::SplineFields,
}

#[derive(Default)]
pub struct Rare {
    pub follow: state::FollowFields<NodeId>,
    pub follow_offset: Cell<Vec2>,
    pub follow_world: Cell<[Vec2; 2]>,
    pub forced_target: Link<NodeId>,
    pub skew: state::SkewFields,
    pub resize_to: state::ResizeToFields,
    pub resize_by: state::ResizeByFields,
    pub ease_bezier: Cell<[f32; 4]>,
    pub camera: state::CameraFields,
    pub orbit: state::OrbitFields,
    pub grid_reuses: Cell<i32>,
}

#[derive(Default)]
pub struct Turns {
    pub rotate_to: state::RotateToFields,
    pub rotate_by: state::RotateByFields,
    pub scale: state::ScaleFields,
}

#[derive(Default)]
pub struct ActionRows {
    pub common: Arena<ActionRow>,
    pub counters: Arena<Counters>,
    pub moves: Arena<Moves>,
    pub paths: Arena<Paths>,
    pub rare: Arena<Rare>,
    pub turns: Arena<Turns>,
}

/// Evaluates `$body` with `$arena` as the arena of a class, if it has one.
macro_rules! with_family {
    ($rows:expr, $class:expr, $arena:ident => $body:expr) => {
        match $class.kind {
            Kind::Follow => { let $arena = &$rows.rare; Some($body) }
            Kind::Repeat => { let $arena = &$rows.counters; Some($body) }
            Kind::TargetedAction => { let $arena = &$rows.rare; Some($body) }
            Kind::RotateTo => { let $arena = &$rows.turns; Some($body) }
            Kind::RotateBy => { let $arena = &$rows.turns; Some($body) }
            Kind::MoveBy => { let $arena = &$rows.moves; Some($body) }
            Kind::MoveTo => { let $arena = &$rows.moves; Some($body) }
            Kind::SkewTo => { let $arena = &$rows.rare; Some($body) }
            Kind::SkewBy => { let $arena = &$rows.rare; Some($body) }
            Kind::JumpBy => { let $arena = &$rows.paths; Some($body) }
            Kind::JumpTo => { let $arena = &$rows.paths; Some($body) }
            Kind::BezierBy => { let $arena = &$rows.paths; Some($body) }
            Kind::BezierTo => { let $arena = &$rows.paths; Some($body) }
            Kind::ResizeTo => { let $arena = &$rows.rare; Some($body) }
            Kind::ResizeBy => { let $arena = &$rows.rare; Some($body) }
            Kind::ScaleTo => { let $arena = &$rows.turns; Some($body) }
            Kind::ScaleBy => { let $arena = &$rows.turns; Some($body) }
            Kind::Blink => { let $arena = &$rows.counters; Some($body) }
            Kind::FadeTo => { let $arena = &$rows.counters; Some($body) }
            Kind::FadeIn => { let $arena = &$rows.counters; Some($body) }
            Kind::FadeOut => { let $arena = &$rows.counters; Some($body) }
            Kind::TintTo => { let $arena = &$rows.counters; Some($body) }
            Kind::TintBy => { let $arena = &$rows.counters; Some($body) }
            Kind::Animate => { let $arena = &$rows.counters; Some($body) }
            Kind::ActionFloat => { let $arena = &$rows.counters; Some($body) }
            Kind::Place => { let $arena = &$rows.paths; Some($body) }
            Kind::Ease if $class.curve == crate::model::Curve::Bezier => { let $arena = &$rows.rare; Some($body) }
            Kind::CardinalSplineTo => { let $arena = &$rows.paths; Some($body) }
            Kind::CardinalSplineBy => { let $arena = &$rows.paths; Some($body) }
            Kind::CatmullRomTo => { let $arena = &$rows.paths; Some($body) }
            Kind::CatmullRomBy => { let $arena = &$rows.paths; Some($body) }
            Kind::ActionCamera => { let $arena = &$rows.rare; Some($body) }
            Kind::OrbitCamera => { let $arena = &$rows.rare; Some($body) }
            Kind::ProgressTo => { let $arena = &$rows.counters; Some($body) }
            Kind::ProgressFromTo => { let $arena = &$rows.counters; Some($body) }
            Kind::ActionTween => { let $arena = &$rows.counters; Some($body) }
            Kind::GridAction => { let $arena = &$rows.rare; Some($body) }
            Kind::StopGrid => { let $arena = &$rows.rare; Some($body) }
            Kind::ReuseGrid => { let $arena = &$rows.rare; Some($body) }
            _ => None,
        }
    };
}
pub(super) use with_family;

impl Fields for StageHost<'_> {
    #[inline]
    fn base(&self, action: ActionId) -> &state::BaseFields<NodeId> {
        &self.action_row(action).base
    }
    #[inline]
    fn duration(&self, action: ActionId) -> &Cell<f32> {
        &self.action_row(action).duration
    }
    #[inline]
    fn speed(&self, action: ActionId) -> &Cell<f32> {
        &self.action_row(action).tuning
    }
    #[inline]
    fn speed_inner(&self, action: ActionId) -> &Link<ActionId> {
        &self.action_row(action).group.parts[0]
    }
    #[inline]
    fn follow(&self, action: ActionId) -> &state::FollowFields<NodeId> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).follow
    }
    #[inline]
    fn follow_offset(&self, action: ActionId) -> &Cell<Vec2> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).follow_offset
    }
    #[inline]
    fn follow_world(&self, action: ActionId) -> &Cell<[Vec2; 2]> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).follow_world
    }
    #[inline]
    fn clock(&self, action: ActionId) -> &state::ClockFields {
        &self.current_row(action).clock
    }
    #[inline]
    fn sequence(&self, action: ActionId) -> &state::SequenceFields<ActionId> {
        &self.action_row(action).group
    }
    #[inline]
    fn spawn(&self, action: ActionId) -> &[Link<ActionId>; 2] {
        &self.action_row(action).group.parts
    }
    #[inline]
    fn repeat(&self, action: ActionId) -> &state::RepeatFields {
        &self.actions.counters.at(self.action_row(action).family_row.get()).repeat
    }
    #[inline]
    fn repeat_inner(&self, action: ActionId) -> &Link<ActionId> {
        &self.action_row(action).group.parts[0]
    }
    #[inline]
    fn forever_inner(&self, action: ActionId) -> &Link<ActionId> {
        &self.action_row(action).group.parts[0]
    }
    #[inline]
    fn reversed_inner(&self, action: ActionId) -> &Link<ActionId> {
        &self.action_row(action).group.parts[0]
    }
    #[inline]
    fn targeted_inner(&self, action: ActionId) -> &Link<ActionId> {
        &self.action_row(action).group.parts[0]
    }
    #[inline]
    fn forced_target(&self, action: ActionId) -> &Link<NodeId> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).forced_target
    }
    #[inline]
    fn rotate_to_is_3d(&self, action: ActionId) -> &Flag {
        &self.action_row(action).flag
    }
    #[inline]
    fn rotate_to(&self, action: ActionId) -> &state::RotateToFields {
        &self.actions.turns.at(self.action_row(action).family_row.get()).rotate_to
    }
    #[inline]
    fn rotate_by_is_3d(&self, action: ActionId) -> &Flag {
        &self.action_row(action).flag
    }
    #[inline]
    fn rotate_by(&self, action: ActionId) -> &state::RotateByFields {
        &self.actions.turns.at(self.action_row(action).family_row.get()).rotate_by
    }
    #[inline]
    fn move_is_3d(&self, action: ActionId) -> &Flag {
        &self.action_row(action).flag
    }
    #[inline]
    fn move_by(&self, action: ActionId) -> &state::MoveByFields {
        &self.actions.moves.at(self.current_row(action).family_row.get()).move_by
    }
    #[inline]
    fn move_end(&self, action: ActionId) -> &Cell<Vec3> {
        &self.actions.moves.at(self.action_row(action).family_row.get()).move_end
    }
    #[inline]
    fn skew(&self, action: ActionId) -> &state::SkewFields {
        &self.actions.rare.at(self.action_row(action).family_row.get()).skew
    }
    #[inline]
    fn jump(&self, action: ActionId) -> &state::JumpFields {
        &self.actions.paths.at(self.action_row(action).family_row.get()).jump
    }
    #[inline]
    fn jump_end(&self, action: ActionId) -> &Cell<Vec2> {
        &self.actions.paths.at(self.action_row(action).family_row.get()).jump_end
    }
    #[inline]
    fn bezier(&self, action: ActionId) -> &state::BezierFields {
        &self.actions.paths.at(self.action_row(action).family_row.get()).bezier
    }
    #[inline]
    fn bezier_goal(&self, action: ActionId) -> &Cell<[Vec2; 3]> {
        &self.actions.paths.at(self.action_row(action).family_row.get()).bezier_goal
    }
    #[inline]
    fn resize_to(&self, action: ActionId) -> &state::ResizeToFields {
        &self.actions.rare.at(self.action_row(action).family_row.get()).resize_to
    }
    #[inline]
    fn resize_by(&self, action: ActionId) -> &state::ResizeByFields {
        &self.actions.rare.at(self.action_row(action).family_row.get()).resize_by
    }
    #[inline]
    fn scale_is_flat(&self, action: ActionId) -> &Cell<f32> {
        &self.action_row(action).tuning
    }
    #[inline]
    fn scale(&self, action: ActionId) -> &state::ScaleFields {
        &self.actions.turns.at(self.action_row(action).family_row.get()).scale
    }
    #[inline]
    fn blink(&self, action: ActionId) -> &state::BlinkFields {
        &self.actions.counters.at(self.action_row(action).family_row.get()).blink
    }
    #[inline]
    fn fade(&self, action: ActionId) -> &state::FadeFields {
        &self.actions.counters.at(self.action_row(action).family_row.get()).fade
    }
    #[inline]
    fn fade_in_source(&self, action: ActionId) -> &Link<ActionId> {
        &self.actions.counters.at(self.action_row(action).family_row.get()).fade_in_source
    }
    #[inline]
    fn fade_out_source(&self, action: ActionId) -> &Link<ActionId> {
        &self.actions.counters.at(self.action_row(action).family_row.get()).fade_in_source
    }
    #[inline]
    fn tint_to(&self, action: ActionId) -> &state::TintToFields {
        &self.actions.counters.at(self.action_row(action).family_row.get()).tint_to
    }
    #[inline]
    fn tint_by(&self, action: ActionId) -> &state::TintByFields {
        &self.actions.counters.at(self.action_row(action).family_row.get()).tint_by
    }
    #[inline]
    fn animate_next(&self, action: ActionId) -> &Cell<i32> {
        &self.actions.counters.at(self.action_row(action).family_row.get()).animate_next
    }
    #[inline]
    fn animate_shown(&self, action: ActionId) -> &Cell<i32> {
        &self.actions.counters.at(self.action_row(action).family_row.get()).animate_shown
    }
    #[inline]
    fn loops_done(&self, action: ActionId) -> &Cell<u32> {
        &self.actions.counters.at(self.action_row(action).family_row.get()).loops_done
    }
    #[inline]
    fn float(&self, action: ActionId) -> &state::ValueFields {
        &self.actions.counters.at(self.action_row(action).family_row.get()).float
    }
    #[inline]
    fn instant_done(&self, action: ActionId) -> &Flag {
        &self.action_row(action).flag
    }
    #[inline]
    fn remove_cleans_up(&self, action: ActionId) -> &Flag {
        &self.action_row(action).option
    }
    #[inline]
    fn flip_x(&self, action: ActionId) -> &Flag {
        &self.action_row(action).option
    }
    #[inline]
    fn flip_y(&self, action: ActionId) -> &Flag {
        &self.action_row(action).option
    }
    #[inline]
    fn place(&self, action: ActionId) -> &Cell<Vec2> {
        &self.actions.paths.at(self.action_row(action).family_row.get()).jump_end
    }
    #[inline]
    fn ease_inner(&self, action: ActionId) -> &Link<ActionId> {
        &self.action_row(action).group.parts[0]
    }
    #[inline]
    fn ease_rate(&self, action: ActionId) -> &Cell<f32> {
        &self.action_row(action).tuning
    }
    #[inline]
    fn ease_period(&self, action: ActionId) -> &Cell<f32> {
        &self.action_row(action).tuning
    }
    #[inline]
    fn ease_bezier(&self, action: ActionId) -> &Cell<[f32; 4]> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).ease_bezier
    }
    #[inline]
    fn spline(&self, action: ActionId) -> &state::SplineFields {
        &self.actions.paths.at(self.action_row(action).family_row.get()).spline
    }
    #[inline]
    fn spline_start(&self, action: ActionId) -> &Cell<Vec2> {
        &self.actions.paths.at(self.action_row(action).family_row.get()).jump_end
    }
    #[inline]
    fn camera(&self, action: ActionId) -> &state::CameraFields {
        &self.actions.rare.at(self.action_row(action).family_row.get()).camera
    }
    #[inline]
    fn orbit(&self, action: ActionId) -> &state::OrbitFields {
        &self.actions.rare.at(self.action_row(action).family_row.get()).orbit
    }
    #[inline]
    fn progress_to(&self, action: ActionId) -> &state::ProgressFields {
        &self.actions.counters.at(self.action_row(action).family_row.get()).progress_to
    }
    #[inline]
    fn progress_from_to(&self, action: ActionId) -> &state::ProgressFields {
        &self.actions.counters.at(self.action_row(action).family_row.get()).progress_to
    }
    #[inline]
    fn tween(&self, action: ActionId) -> &state::ValueFields {
        &self.actions.counters.at(self.action_row(action).family_row.get()).float
    }
    #[inline]
    fn grid_size(&self, action: ActionId) -> &Cell<Vec2> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).follow_offset
    }
    #[inline]
    fn grid_node(&self, action: ActionId) -> &Link<NodeId> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).forced_target
    }
    #[inline]
    fn accel_deccel_rate(&self, action: ActionId) -> &Cell<f32> {
        &self.action_row(action).tuning
    }
    #[inline]
    fn accel_deccel_inner(&self, action: ActionId) -> &Link<ActionId> {
        &self.action_row(action).group.parts[0]
    }
    #[inline]
    fn accel_rate(&self, action: ActionId) -> &Cell<f32> {
        &self.action_row(action).tuning
    }
    #[inline]
    fn accel_inner(&self, action: ActionId) -> &Link<ActionId> {
        &self.action_row(action).group.parts[0]
    }
    #[inline]
    fn deccel_rate(&self, action: ActionId) -> &Cell<f32> {
        &self.action_row(action).tuning
    }
    #[inline]
    fn deccel_inner(&self, action: ActionId) -> &Link<ActionId> {
        &self.action_row(action).group.parts[0]
    }
    #[inline]
    fn stop_grid_node(&self, action: ActionId) -> &Link<NodeId> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).forced_target
    }
    #[inline]
    fn reuse_grid_node(&self, action: ActionId) -> &Link<NodeId> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).forced_target
    }
    #[inline]
    fn grid_reuses(&self, action: ActionId) -> &Cell<i32> {
        &self.actions.rare.at(self.action_row(action).family_row.get()).grid_reuses
    }
}
