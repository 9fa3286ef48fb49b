//! A function for each built-in action. Times are in seconds, and angles in degrees clockwise.
//!
//! A "by" action is relative to where the node is when it starts, and a "to" action is absolute. Moves, jumps and
//! curves that run at once add up.

use std::panic::Location;
use std::rc::Rc;

use glam::{Vec2, Vec3};

use super::containment::cause_of;
use super::custom_action::{open_ended_plan, timed_plan};
use super::path::Travel;
use super::swings::{AxisMove, Swing};
pub use super::task::task;
use super::{CustomAction, Node, OpenEndedAction, Outcome, Path};
use crate::core::plan::{Action, ActionPlan, Animation, Error, Extra, Property};
use crate::model::{Kind, NodeId, Rgb};

/// Declares actions that are a kind, a duration, a few numbers and perhaps a count.
macro_rules! timed {
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) = $kind:ident $numbers:expr $(, $count:expr)?;)*) => {$(
        $(#[$doc])*
        pub fn $name(seconds: f32 $(, $argument: $type)*) -> Action {
            let call = stringify!($name);
            Action::build(|| ActionPlan::checked(call, Kind::$kind, seconds, &$numbers)$(?.counting(call, $count))?)
        }
    )*};
}

fn xy(pair: impl Into<Vec2>) -> [f32; 2] {
    pair.into().to_array()
}

fn xyz(triple: impl Into<Vec3>) -> [f32; 3] {
    triple.into().to_array()
}

fn xy_and(pair: impl Into<Vec2>, third: f32) -> [f32; 3] {
    pair.into().extend(third).to_array()
}

fn pairs([a, b, c]: [Vec2; 3]) -> [f32; 6] {
    [a.x, a.y, b.x, b.y, c.x, c.y]
}

fn channels(Rgb { r, g, b }: Rgb) -> [f32; 3] {
    [r, g, b].map(f32::from)
}

timed! {
    /// Moves by an offset.
    move_by(offset: impl Into<Vec2>) = MoveBy xy(offset);
    /// Moves to a position. The depth goes to zero, unless [`POSITIONS`](crate::Corrections::POSITIONS) keeps it.
    move_to(position: impl Into<Vec2>) = MoveTo xy(position), 1;
    /// Moves by an offset with depth.
    move_by_3d(offset: impl Into<Vec3>) = MoveBy xyz(offset);
    /// Moves to a position with depth.
    move_to_3d(position: impl Into<Vec3>) = MoveTo xyz(position);
    /// Moves by an offset in `jumps` parabolas.
    jump_by(offset: impl Into<Vec2>, height: f32, jumps: u32) = JumpBy xy_and(offset, height), jumps;
    /// Moves to a position in `jumps` parabolas.
    jump_to(position: impl Into<Vec2>, height: f32, jumps: u32) = JumpTo xy_and(position, height), jumps;
    /// Moves along a cubic Bézier curve whose two control points and end are offsets.
    bezier_by(first: impl Into<Vec2>, second: impl Into<Vec2>, end: impl Into<Vec2>) =
        BezierBy pairs([end.into(), first.into(), second.into()]);
    /// Moves along a cubic Bézier curve whose two control points and end are positions.
    bezier_to(first: impl Into<Vec2>, second: impl Into<Vec2>, end: impl Into<Vec2>) =
        BezierTo pairs([end.into(), first.into(), second.into()]);

    /// Turns by an angle.
    rotate_by(degrees: f32) = RotateBy [degrees; 2];
    /// Turns to an angle, the short way round.
    rotate_to(degrees: f32) = RotateTo [degrees; 2];
    /// Turns the two rotational skews by different angles.
    rotate_xy_by(degrees: impl Into<Vec2>) = RotateBy xy(degrees);
    /// Turns the two rotational skews to different angles.
    rotate_xy_to(degrees: impl Into<Vec2>) = RotateTo xy(degrees);
    /// Turns by an angle about each axis.
    rotate_by_3d(degrees: impl Into<Vec3>) = RotateBy xyz(degrees), 1;
    /// Turns to an angle about each axis.
    rotate_to_3d(degrees: impl Into<Vec3>) = RotateTo xyz(degrees), 1;

    /// Multiplies the scale.
    scale_by(factor: f32) = ScaleBy [factor; 3];
    /// Goes to a scale.
    scale_to(scale: f32) = ScaleTo [scale; 3];
    /// Multiplies the scales along x and y.
    scale_xy_by(factors: impl Into<Vec2>) = ScaleBy xy_and(factors, 1.0);
    /// Goes to a scale along x and another along y. That along z goes to 1, unless
    /// [`POSITIONS`](crate::Corrections::POSITIONS) keeps it.
    scale_xy_to(scales: impl Into<Vec2>) = ScaleTo xy_and(scales, 1.0), 1;
    /// Multiplies the scale along each axis.
    scale_by_3d(factors: impl Into<Vec3>) = ScaleBy xyz(factors);
    /// Goes to a scale along each axis.
    scale_to_3d(scales: impl Into<Vec3>) = ScaleTo xyz(scales);
    /// Skews by two angles.
    skew_by(degrees: impl Into<Vec2>) = SkewBy xy(degrees);
    /// Skews to two angles.
    skew_to(degrees: impl Into<Vec2>) = SkewTo xy(degrees);
    /// Adds to the size.
    resize_by(change: impl Into<Vec2>) = ResizeBy xy(change);
    /// Goes to a size.
    resize_to(size: impl Into<Vec2>) = ResizeTo xy(size);

    /// Goes to full opacity.
    fade_in() = FadeIn [];
    /// Goes to no opacity.
    fade_out() = FadeOut [];
    /// Goes to an opacity.
    fade_to(opacity: u8) = FadeTo [opacity.into()];
    /// Adds to the red, green and blue.
    tint_by(change: [i16; 3]) = TintBy change.map(f32::from);
    /// Goes to a colour.
    tint_to(color: impl Into<Rgb>) = TintTo channels(color.into());
    /// Hides and shows the node `times` times, and leaves it as it was.
    blink(times: u32) = Blink [], times;
    /// Goes to a percentage.
    progress_to(percent: f32) = ProgressTo [percent];
    /// Goes from one percentage to another.
    progress_from_to(from: f32, to: f32) = ProgressFromTo [from, to];
    /// Waits.
    delay() = DelayTime [];
    /// Looks at the node from an eye that orbits it. Each pair is a start and a change.
    orbit_camera(radius: impl Into<Vec2>, zenith: impl Into<Vec2>, azimuth: impl Into<Vec2>) =
        OrbitCamera pairs([radius.into(), zenith.into(), azimuth.into()]);
}

fn spline(call: &'static str, kind: Kind, seconds: f32, points: Rc<[Vec2]>, tension: f32) -> Action {
    Action::build(|| {
        Error::unless(!points.is_empty(), call, "there must be at least one point")?;
        Error::check_finite(call, points.iter().flat_map(Vec2::to_array))?;
        Ok(ActionPlan::checked(call, kind, seconds, &[tension])?.holding(Extra::Points(points)))
    })
}

fn collect(points: impl IntoIterator<Item: Into<Vec2>>) -> Rc<[Vec2]> {
    points.into_iter().map(Into::into).collect()
}

/// Moves through offsets along a cardinal spline. A tension of 1 gives straight lines.
pub fn cardinal_spline_by(seconds: f32, offsets: impl IntoIterator<Item: Into<Vec2>>, tension: f32) -> Action {
    spline("cardinal_spline_by", Kind::CardinalSplineBy, seconds, collect(offsets), tension)
}

/// Moves through positions along a cardinal spline. A tension of 1 gives straight lines.
pub fn cardinal_spline_to(seconds: f32, positions: impl IntoIterator<Item: Into<Vec2>>, tension: f32) -> Action {
    spline("cardinal_spline_to", Kind::CardinalSplineTo, seconds, collect(positions), tension)
}

/// Moves through offsets along a cardinal spline of tension 0.5.
pub fn catmull_rom_by(seconds: f32, offsets: impl IntoIterator<Item: Into<Vec2>>) -> Action {
    spline("catmull_rom_by", Kind::CatmullRomBy, seconds, collect(offsets), 0.0)
}

/// Moves through positions along a cardinal spline of tension 0.5.
pub fn catmull_rom_to(seconds: f32, positions: impl IntoIterator<Item: Into<Vec2>>) -> Action {
    spline("catmull_rom_to", Kind::CatmullRomTo, seconds, collect(positions), 0.0)
}

/// Moves along a path of positions at constant speed. For a given speed, take `path.length() / speed` seconds.
pub fn move_along(seconds: f32, path: &Path) -> Action {
    Action::build(|| timed_plan("move_along", Travel::new(seconds, path, false)))
}

/// As [`move_along`], with the path shifted so that it begins where the node is.
pub fn move_along_by(seconds: f32, path: &Path) -> Action {
    Action::build(|| timed_plan("move_along_by", Travel::new(seconds, path, true)))
}

/// Moves sideways to `x`, and leaves y to other actions.
pub fn move_x_to(seconds: f32, x: f32) -> Action {
    AxisMove::action("move_x_to", seconds, 0, x)
}

/// Moves up or down to `y`, and leaves x to other actions.
pub fn move_y_to(seconds: f32, y: f32) -> Action {
    AxisMove::action("move_y_to", seconds, 1, y)
}

/// Jolts a property to and fro `swings` times, unevenly and by up to `amount`, and ends where it began. It adds to
/// moves that run at once. For example `shake(0.4, Property::Position(vec2(8.0, 3.0)), 6)`.
pub fn shake(seconds: f32, amount: Property, swings: u32) -> Action {
    Swing::action("shake", seconds, amount, swings)
}

/// As [`shake`], but smoothly and along one line, first towards `amount`: `punch(0.3, Property::Scale(0.2), 2)`.
pub fn punch(seconds: f32, amount: Property, swings: u32) -> Action {
    Swing::action("punch", seconds, amount, swings)
}

/// Shows the frames of an animation.
pub fn animate(animation: &Animation) -> Action {
    Action::build(|| {
        let plan = ActionPlan::checked("animate", Kind::Animate, animation.checked_duration()?, &[])?;
        Ok(plan.holding(Extra::Frames(animation.clone())))
    })
}

/// Hands `apply` a number that goes from `from` to `to`: the engine's ActionFloat.
#[track_caller]
pub fn tween<R: Outcome>(seconds: f32, from: f32, to: f32, apply: impl Fn(Node, f32) -> R + 'static) -> Action {
    let given_at = Location::caller();
    let extra = Extra::Float(Rc::new(move |node, value| cause_of(apply(Node::of(node), value), given_at)));
    Action::build(|| Ok(ActionPlan::checked("tween", Kind::ActionFloat, seconds, &[from, to])?.holding(extra)))
}

/// Hands a key and a number to the node's [`CustomNode::tween`](crate::CustomNode::tween): the engine's ActionTween.
pub fn tween_key(seconds: f32, key: &str, from: f32, to: f32) -> Action {
    let extra = Extra::Key(key.into());
    Action::build(|| Ok(ActionPlan::checked("tween_key", Kind::ActionTween, seconds, &[from, to])?.holding(extra)))
}

/// Moves a layer so that `leader` stays in the middle of the window. It ends when the leader leaves the scene.
pub fn follow(leader: impl Into<NodeId>) -> Action {
    follow_within(leader, Vec2::ZERO, Vec2::ZERO, Vec2::ZERO)
}

/// As [`follow`], at `offset` from the middle, and showing nothing outside the world at `origin` of size `size`.
/// A world that is all zeros has no bounds.
pub fn follow_within(
    leader: impl Into<NodeId>,
    offset: impl Into<Vec2>,
    origin: impl Into<Vec2>,
    size: impl Into<Vec2>,
) -> Action {
    let (frame, leader) = ([offset.into(), origin.into(), size.into()], leader.into());
    Action::build(|| Ok(ActionPlan::checked("follow", Kind::Follow, 0.0, &pairs(frame))?.holding(Extra::Node(leader))))
}

fn instant(kind: Kind, option: bool) -> Action {
    Action::build(|| ActionPlan::new(kind).counting(kind.name(), option.into()))
}

/// Makes the node visible.
pub fn show() -> Action {
    instant(Kind::Show, false)
}

/// Makes the node invisible.
pub fn hide() -> Action {
    instant(Kind::Hide, false)
}

/// Shows a hidden node, and hides a visible one.
pub fn toggle_visibility() -> Action {
    instant(Kind::ToggleVisibility, false)
}

/// Mirrors the picture sideways, or no longer.
pub fn flip_x(flipped: bool) -> Action {
    instant(Kind::FlipX, flipped)
}

/// Turns the picture upside down, or back.
pub fn flip_y(flipped: bool) -> Action {
    instant(Kind::FlipY, flipped)
}

/// Takes the node out of its parent, and stops its actions.
pub fn remove_self() -> Action {
    instant(Kind::RemoveSelf, true)
}

/// Takes the node out of its parent, and only pauses its actions. It is freed unless it is
/// [retained](crate::Node::retain).
pub fn remove_self_without_cleanup() -> Action {
    instant(Kind::RemoveSelf, false)
}

/// Puts the node at a position.
pub fn place(position: impl Into<Vec2>) -> Action {
    Action::build(|| ActionPlan::checked("place", Kind::Place, 0.0, &xy(position)))
}

/// Calls a closure with the node that runs the action. Every run shares the closure.
///
/// As in the engine, the closure may be called on an action that has just been stopped. Its node is then stale.
#[track_caller]
pub fn call<R: Outcome>(callback: impl Fn(Node) -> R + 'static) -> Action {
    let given_at = Location::caller();
    let extra = Extra::Call(Rc::new(move |node| cause_of(callback(Node::of(node)), given_at)));
    Action::build(|| Ok(ActionPlan::new(Kind::CallFunc).holding(extra)))
}

/// Sets a property.
pub fn set(value: Property) -> Action {
    setting("set", value)
}

fn setting(call: &'static str, value: Property) -> Action {
    Action::build(|| {
        Error::check_finite(call, value.numbers().to_array())?;
        Ok(ActionPlan::new(Kind::CallFunc).holding(Extra::Call(Rc::new(move |node| Ok(_ = Node::of(node).set(value))))))
    })
}

impl Action {
    /// Sets a property as this begins, so that a "to" action goes from there and not from where the node is. Ease the
    /// action first.
    pub fn starting_from(self, value: Property) -> Self {
        setting("starting_from", value).then(self)
    }
}

/// Runs actions one after another.
pub fn sequence(parts: impl IntoIterator<Item = Action>) -> Action {
    Action::list("sequence", Kind::Sequence, parts)
}

/// Runs actions at once.
pub fn spawn(parts: impl IntoIterator<Item = Action>) -> Action {
    Action::list("spawn", Kind::Spawn, parts)
}

/// Runs actions at once, each beginning `gap` seconds after the one before. Aim them at several nodes with
/// [`on`](Action::on).
pub fn stagger(gap: f32, parts: impl IntoIterator<Item = Action>) -> Action {
    let parts = parts.into_iter().enumerate().map(|(index, part)| part.after("stagger", gap * index as f32));
    Action::list("stagger", Kind::Spawn, parts)
}

/// An action of your own. Each run gets a clone.
pub fn custom(action: impl CustomAction) -> Action {
    Action::build(|| timed_plan("custom", action))
}

/// An action of your own that decides when it is done. Each run gets a clone.
pub fn open_ended(action: impl OpenEndedAction) -> Action {
    Action::build(|| open_ended_plan("open_ended", action))
}
