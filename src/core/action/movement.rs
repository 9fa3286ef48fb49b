//! Moves, jumps and Bézier curves.

use std::cell::Cell;
use std::ops::{Add, Mul, Sub};

use glam::{Vec2, Vec3};

use super::timing::Interval;
use super::{ActionClass, Host, This, class};
use crate::model::{Corrections, Kind, Misuse, Recipe, curves};

/// Where a move has got to at `t`. The stage's batch passes the coordinates and times of several moves at once.
#[inline]
pub fn move_position<V: Add<Output = V> + Mul<T, Output = V>, T>(start: V, delta: V, t: T) -> V {
    start + delta * t
}

/// Puts the target where `from_start` says. When actions stack, the start first takes up whatever else has moved
/// the node since the last update.
#[inline(always)]
fn displace<H: Host, V: Copy + Add<Output = V> + Sub<Output = V>>(
    this: This<H>,
    (start, previous): (&Cell<V>, &Cell<V>),
    from_start: impl Fn(V) -> V,
    target: impl Fn(This<H>) -> Option<H::Node>,
    get: impl Fn(H, H::Node) -> V,
    set: impl Fn(H, H::Node, V),
) {
    let Some(node) = target(this) else { return };
    if !this.host.runtime().profile.get().stackable {
        return set(this.host, node, from_start(start.get()));
    }
    let drift = get(this.host, node) - previous.get();
    start.set(start.get() + drift);
    let position = from_start(start.get());
    if let Some(node) = target(this) {
        set(this.host, node, position);
    }
    previous.set(position);
}

impl MoveBy {
    #[inline(always)]
    pub(super) fn update_by<H: Host>(
        this: This<H>,
        t: f32,
        target: impl Fn(This<H>) -> Option<H::Node>,
        get: impl Fn(H, H::Node) -> Vec3,
        set: impl Fn(H, H::Node, Vec3),
    ) {
        let state = this.host.move_by(this.id);
        let delta = state.delta.get();
        displace(this, (&state.start, &state.previous), |start| move_position(start, delta, t), target, get, set);
    }
}

class!(MoveBy: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.move_by(this.id).delta.set(recipe.triple());
        this.host.move_is_3d(this.id).set(true);
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let (state, at) = (this.host.move_by(this.id), this.read(Kind::MoveBy, H::position_3d));
        state.start.set(at);
        state.previous.set(at);
    }

    #[inline]
    fn update<H: Host>(this: This<H>, t: f32) {
        Self::update_by(this, t, This::target, H::position_3d, H::set_position_3d);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::MoveBy).with(this.host.move_by(this.id).delta.get().to_array()).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::MoveBy).with((-this.host.move_by(this.id).delta.get()).to_array()).create(this.host)
    }
});

impl MoveTo {
    /// Whether it was given no depth, and is to leave the node's as it is.
    pub(super) fn is_flat<H: Host>(this: This<H>) -> bool {
        let has_depth = || this.host.move_is_3d(this.id).get() || this.host.move_end(this.id).get().z != 0.0;
        this.host.corrects(Corrections::POSITIONS) && !has_depth()
    }
}

class!(MoveTo: MoveBy {
    // The count says that it was given no depth.
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        if this.host.corrects(Corrections::POSITIONS) {
            this.host.move_is_3d(this.id).set(recipe.count == 0);
        }
        this.host.move_end(this.id).set(recipe.triple());
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        MoveBy::start(this, target);
        let at = this.read(Kind::MoveBy, H::position_3d);
        let delta = this.host.move_end(this.id).get() - at;
        let keeps_depth = delta.z != 0.0
            && Self::is_flat(this)
            && this.applies(Corrections::POSITIONS, "taken the depth to 0 in a MoveTo of x and y");
        this.host.move_by(this.id).delta.set(if keeps_depth { delta.with_z(0.0) } else { delta });
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::MoveTo).with(this.host.move_end(this.id).get().to_array()).counting(Self::is_flat(this)).create(this.host)
    }
});

impl JumpBy {
    fn init_to<H: Host>(this: This<H>, recipe: &Recipe<H>, destination: &Cell<Vec2>) -> bool {
        if recipe.count < 0 {
            this.host.report_of(recipe.class.kind, Misuse::NegativeCount);
            return false;
        }
        let state = this.host.jump(this.id);
        destination.set(recipe.pair(0));
        state.height.set(recipe.numbers[2]);
        state.jumps.set(recipe.count);
        Interval::init(this, recipe)
    }

    fn another<H: Host>(this: This<H>, kind: Kind, to: Vec2) -> Option<H::Action> {
        let state = this.host.jump(this.id);
        this.recipe(kind).with([to.x, to.y, state.height.get()]).counting(state.jumps.get()).create(this.host)
    }
}

class!(JumpBy: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        Self::init_to(this, recipe, &this.host.jump(this.id).delta)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let (state, at) = (this.host.jump(this.id), this.read(Kind::JumpBy, H::position));
        state.start.set(at);
        state.previous.set(at);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.jump(this.id);
        let phase = (t * state.jumps.get() as f32) % 1.0;
        let lift = state.height.get() * 4.0 * phase * (1.0 - phase);
        let delta = state.delta.get();
        let offset = Vec2::new(delta.x * t, this.host.arithmetic().mul_add(delta.y, t, lift));
        displace(this, (&state.start, &state.previous), |start| start + offset, This::target, H::position, H::set_position);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::another(this, Kind::JumpBy, this.host.jump(this.id).delta.get())
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::another(this, Kind::JumpBy, -this.host.jump(this.id).delta.get())
    }
});

class!(JumpTo: JumpBy {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        JumpBy::init_to(this, recipe, this.host.jump_end(this.id))
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        JumpBy::start(this, target);
        let state = this.host.jump(this.id);
        state.delta.set(this.host.jump_end(this.id).get() - state.start.get());
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        JumpBy::another(this, Kind::JumpTo, this.host.jump_end(this.id).get())
    }
});

impl BezierBy {
    fn another<H: Host>(this: This<H>, kind: Kind, points: [Vec2; 3]) -> Option<H::Action> {
        this.recipe(kind).with(points.map(|point| point.to_array()).as_flattened()).create(this.host)
    }
}

class!(BezierBy: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.bezier(this.id).points.set([0, 1, 2].map(|index| recipe.pair(index)));
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let (state, at) = (this.host.bezier(this.id), this.read(Kind::BezierBy, H::position));
        state.start.set(at);
        state.previous.set(at);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.bezier(this.id);
        let [end, first, second] = state.points.get();
        let offset = this.host.arithmetic().weighted_point([Vec2::ZERO, first, second, end], curves::bezier_weights(t));
        displace(this, (&state.start, &state.previous), |start| start + offset, This::target, H::position, H::set_position);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::another(this, Kind::BezierBy, this.host.bezier(this.id).points.get())
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        let [end, first, second] = this.host.bezier(this.id).points.get();
        Self::another(this, Kind::BezierBy, [-end, second - end, first - end])
    }
});

class!(BezierTo: BezierBy {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.bezier_goal(this.id).set([0, 1, 2].map(|index| recipe.pair(index)));
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        BezierBy::start(this, target);
        let state = this.host.bezier(this.id);
        state.points.set(this.host.bezier_goal(this.id).get().map(|point| point - state.start.get()));
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        BezierBy::another(this, Kind::BezierTo, this.host.bezier_goal(this.id).get())
    }
});
