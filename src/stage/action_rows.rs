//! Where the stage keeps actions: one row for what every class has, and one in its family's arena for the rest.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::{Vec2, Vec3};

use super::StageHost;
use super::arena::{Arena, RefCount};
use super::fast::Slot;
use crate::core::plan::{Animation, Callback, Custom, FloatCallback};
use crate::model::{ActionId, Class, Cue, Curve, Fields, Flag, Kind, Link, NodeId, state};

/// What an action holds besides plain numbers.
pub enum Payload {
    Call(Callback),
    Cue(Cue<NodeId>),
    Float(FloatCallback),
    Key(Rc<str>),
    Points(Vec<Vec2>),
    Frames { animation: Animation, split_times: RefCell<Vec<f32>>, saved: Cell<Option<u32>> },
    Custom(Custom<ActionId>),
}

pub struct ActionRow {
    pub count: RefCount,
    pub class: Cell<Class>,
    pub slot: Cell<Slot>,
    pub base: state::Base<NodeId>,
    pub duration: Cell<f32>,
    pub clock: state::Clock,
    /// Every container keeps its children here.
    pub group: state::Sequence<ActionId>,
    /// An instant is done, or a move or a rotation is in 3D.
    flag: Flag,
    /// An instant's argument.
    option: Flag,
    pub is_kept: Cell<bool>,
    /// A speed, a rate or a period.
    pub tuning: Cell<f32>,
    pub family_row: Cell<u32>,
    pub payload: Cell<Option<Rc<Payload>>>,
}

impl Default for ActionRow {
    fn default() -> Self {
        Self {
            count: RefCount::default(),
            class: Cell::new(Kind::Action.into()),
            slot: Cell::default(),
            base: state::Base::default(),
            duration: Cell::default(),
            clock: state::Clock::default(),
            group: state::Sequence::default(),
            flag: Flag::default(),
            option: Flag::default(),
            is_kept: Cell::default(),
            tuning: Cell::default(),
            family_row: Cell::default(),
            payload: Cell::default(),
        }
    }
}

#[derive(Default)]
pub struct Moves {
    pub by: state::Move,
    end: Cell<Vec3>,
}

#[derive(Default)]
struct Paths {
    jump: state::Jump,
    bezier: state::Bezier,
    goal: Cell<[Vec2; 3]>,
    spline: state::Spline,
    point: Cell<Vec2>,
}

#[derive(Default)]
struct Turns {
    rotate_to: state::RotateTo,
    rotate_by: state::RotateBy,
    scale: state::Scale,
}

#[derive(Default)]
struct Counters {
    repeat: state::Repeat,
    blink: state::Blink,
    fade: state::Fade,
    fade_source: Link<ActionId>,
    tint_to: state::TintTo,
    tint_by: state::TintBy,
    animate_next: Cell<i32>,
    animate: state::Animate,
    value: state::Value,
    progress: state::Progress,
}

#[derive(Default)]
struct Rare {
    forced_target: Link<NodeId>,
    polynomial: Cell<[f32; 4]>,
    follow: state::Follow<NodeId>,
    skew: state::Skew,
    resize_to: state::ResizeTo,
    resize_by: state::ResizeBy,
    camera: state::Camera,
    orbit: state::Orbit,
}

#[derive(Default)]
pub struct ActionRows {
    pub common: Arena<ActionRow>,
    pub moves: Arena<Moves>,
    paths: Arena<Paths>,
    turns: Arena<Turns>,
    counters: Arena<Counters>,
    rare: Arena<Rare>,
}

/// Evaluates `$body` with `$arena` as the arena of a class's family, if it has one.
macro_rules! with_family {
    ($rows:expr, $class:expr, $arena:ident => $body:expr) => {{
        use Kind::*;
        match $class.kind {
            MoveBy | MoveTo => with_family!(@ $rows.moves, $arena, $body),
            JumpBy | JumpTo | BezierBy | BezierTo | CardinalSplineTo | CardinalSplineBy | CatmullRomTo
            | CatmullRomBy | Place => with_family!(@ $rows.paths, $arena, $body),
            RotateTo | RotateBy | ScaleTo | ScaleBy => with_family!(@ $rows.turns, $arena, $body),
            Repeat | Blink | FadeTo | FadeIn | FadeOut | TintTo | TintBy | Animate | ActionFloat | ActionTween
            | ProgressTo | ProgressFromTo => with_family!(@ $rows.counters, $arena, $body),
            TargetedAction | Follow | SkewTo | SkewBy | ResizeTo | ResizeBy | ActionCamera | OrbitCamera => {
                with_family!(@ $rows.rare, $arena, $body)
            }
            Ease if $class.curve == Curve::Bezier => with_family!(@ $rows.rare, $arena, $body),
            Foreign | ForeignInstant | ForeignInterval | ForeignUpdate | Action | Interval | Instant | Padding
            | Sequence | Spawn | RepeatForever | Speed | ReverseTime | Ease | DelayTime | Show | Hide
            | ToggleVisibility | RemoveSelf | FlipX | FlipY | CallFunc => None,
        }
    }};
    (@ $family:expr, $arena:ident, $body:expr) => {{
        let $arena = &$family;
        Some($body)
    }};
}

impl StageHost<'_> {
    /// The engine's constructor: a new action with one reference. None if the stage is full.
    pub(super) fn construct_action(self, class: Class) -> Option<ActionId> {
        let index = self.actions.common.occupy()?;
        let row = self.actions.common.at(index);
        // No family has more rows than the common arena, so none is full.
        row.family_row.set(with_family!(self.actions, class, arena => arena.occupy()).flatten().unwrap_or_default());
        let action = ActionId::new(index, row.count.begin(self.seed));
        row.class.set(class);
        row.base.original_target.set(None);
        row.base.target.set(None);
        row.base.tag.set(state::NO_TAG);
        row.base.flags.set(0);
        row.duration.set(0.0);
        row.clock.elapsed.set(0.0);
        row.clock.first_tick.set(true);
        row.clock.done.set(false);
        row.group.split.set(0.0);
        row.flag.set(false);
        match class.kind {
            Kind::FadeIn | Kind::FadeOut => self.fade_in_source(action).set(None),
            Kind::ActionCamera | Kind::OrbitCamera => {
                self.camera(action).center.set(Vec3::ZERO);
                self.camera(action).eye.set(Vec3::new(0.0, 0.0, f32::EPSILON));
                self.camera(action).up.set(Vec3::Y);
            }
            _ => {}
        }
        Some(action)
    }

    pub(super) fn vacate_action(self, action: ActionId) {
        let row = self.action_row(action);
        with_family!(self.actions, row.class.get(), arena => arena.vacate(row.family_row.get()));
        self.actions.common.vacate(action.index());
    }

    #[inline(always)]
    pub(super) fn action_row(&self, action: ActionId) -> &ActionRow {
        self.actions.common.at(action.index())
    }

    /// As `action_row`, with whatever the batch has done to the action written back.
    #[inline(always)]
    pub(super) fn current_row(&self, action: ActionId) -> &ActionRow {
        let row = self.action_row(action);
        self.unbatch(row.slot.get());
        row
    }
}

macro_rules! accessors {
    ($($name:ident: $state:ty = $row:ident $(in $family:ident)? => $(.$field:ident)+ $([$index:literal])?;)*) => {$(
        #[inline(always)]
        fn $name(&self, action: ActionId) -> &$state {
            let row = self.$row(action);
            $(let row = self.actions.$family.at(row.family_row.get());)?
            &row$(.$field)+$([$index])?
        }
    )*};
}

impl Fields for StageHost<'_> {
    accessors! {
        base: state::Base<NodeId> = action_row => .base;
        duration: Cell<f32> = action_row => .duration;
        clock: state::Clock = current_row => .clock;
        instant_done: Flag = action_row => .flag;
        sequence: state::Sequence<ActionId> = action_row => .group;
        spawn: [Link<ActionId>; 2] = action_row => .group.parts;
        repeat: state::Repeat = action_row in counters => .repeat;
        repeat_inner: Link<ActionId> = action_row => .group.parts[0];
        forever_inner: Link<ActionId> = action_row => .group.parts[0];
        speed: Cell<f32> = action_row => .tuning;
        speed_inner: Link<ActionId> = action_row => .group.parts[0];
        reversed_inner: Link<ActionId> = action_row => .group.parts[0];
        targeted_inner: Link<ActionId> = action_row => .group.parts[0];
        forced_target: Link<NodeId> = action_row in rare => .forced_target;
        ease_inner: Link<ActionId> = action_row => .group.parts[0];
        ease_rate: Cell<f32> = action_row => .tuning;
        ease_period: Cell<f32> = action_row => .tuning;
        ease_bezier: Cell<[f32; 4]> = action_row in rare => .polynomial;
        move_is_3d: Flag = action_row => .flag;
        move_by: state::Move = current_row in moves => .by;
        move_end: Cell<Vec3> = action_row in moves => .end;
        jump: state::Jump = action_row in paths => .jump;
        jump_end: Cell<Vec2> = action_row in paths => .point;
        bezier: state::Bezier = action_row in paths => .bezier;
        bezier_goal: Cell<[Vec2; 3]> = action_row in paths => .goal;
        spline: state::Spline = action_row in paths => .spline;
        spline_start: Cell<Vec2> = action_row in paths => .point;
        follow: state::Follow<NodeId> = action_row in rare => .follow;
        rotate_to_is_3d: Flag = action_row => .flag;
        rotate_to: state::RotateTo = action_row in turns => .rotate_to;
        rotate_by_is_3d: Flag = action_row => .flag;
        rotate_by: state::RotateBy = action_row in turns => .rotate_by;
        scale: state::Scale = action_row in turns => .scale;
        skew: state::Skew = action_row in rare => .skew;
        resize_to: state::ResizeTo = action_row in rare => .resize_to;
        resize_by: state::ResizeBy = action_row in rare => .resize_by;
        blink: state::Blink = action_row in counters => .blink;
        fade: state::Fade = action_row in counters => .fade;
        fade_in_source: Link<ActionId> = action_row in counters => .fade_source;
        fade_out_source: Link<ActionId> = action_row in counters => .fade_source;
        tint_to: state::TintTo = action_row in counters => .tint_to;
        tint_by: state::TintBy = action_row in counters => .tint_by;
        animate_next: Cell<i32> = action_row in counters => .animate_next;
        animate: state::Animate = action_row in counters => .animate;
        float: state::Value = action_row in counters => .value;
        tween: state::Value = action_row in counters => .value;
        progress_to: state::Progress = action_row in counters => .progress;
        progress_from_to: state::Progress = action_row in counters => .progress;
        camera: state::Camera = action_row in rare => .camera;
        orbit: state::Orbit = action_row in rare => .orbit;
        remove_cleans_up: Flag = action_row => .option;
        flip_x: Flag = action_row => .option;
        flip_y: Flag = action_row => .option;
        place: Cell<Vec2> = action_row in paths => .point;
    }
}
