//! Moves, jumps and Bézier curves.

use std::cell::Cell;
use std::ops::{Add, Mul, Sub};

use glam::{Vec2, Vec3};

use super::axes::Axes;
use super::timing::Interval;
use super::{ActionClass, Host, This, class, jump_goals};
use crate::model::state::FlatMoveFields;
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
    /// Its delta, its start, and where it last put its node.
    #[inline]
    pub(super) fn fields<H: Host>(this: &This<H>) -> [Axes<'_>; 3] {
        if let Some(state) = this.host.flat_move(this.id) {
            return [&state.delta, &state.start, &state.previous].map(Axes::Plane);
        }
        let state = this.host.move_by(this.id);
        [&state.delta, &state.start, &state.previous].map(Axes::Space)
    }

    fn another<H: Host>(this: This<H>, sign: impl FnOnce(Vec3) -> Vec3) -> Option<H::Action> {
        let [delta, ..] = Self::fields(&this);
        this.recipe(Kind::MoveBy).with(sign(delta.get()).to_array()).create(this.host)
    }

    #[inline(never)]
    fn update_flat<H: Host>(this: This<H>, state: &FlatMoveFields, t: f32) {
        Self::update_flat_by(this, state, t, This::target, H::position, H::set_position);
    }

    #[inline]
    pub(super) fn update_flat_by<H: Host>(
        this: This<H>,
        state: &FlatMoveFields,
        t: f32,
        target: impl Fn(This<H>) -> Option<H::Node>,
        get: impl Fn(H, H::Node) -> Vec2,
        set: impl Fn(H, H::Node, Vec2),
    ) {
        let delta = state.delta.get();
        displace(this, (&state.start, &state.previous), |start| move_position(start, delta, t), target, get, set);
    }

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
        let [delta, ..] = Self::fields(&this);
        delta.set(recipe.triple());
        if delta.has_z() {
            this.host.move_is_3d(this.id).set(true);
        }
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let (at, [_, start, previous]) = (this.read(Kind::MoveBy, H::position_3d), Self::fields(&this));
        start.set(at);
        previous.set(at);
    }

    #[inline]
    fn update<H: Host>(this: This<H>, t: f32) {
        match this.host.flat_move(this.id) {
            Some(state) => Self::update_flat(this, state, t),
            None => Self::update_by(this, t, This::target, H::position_3d, H::set_position_3d),
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::another(this, |delta| delta)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::another(this, |delta| -delta)
    }
});

impl MoveTo {
    #[inline]
    pub(super) fn end<H: Host>(this: &This<H>) -> Axes<'_> {
        this.host.flat_move_end(this.id).map_or_else(|| Axes::Space(this.host.move_end(this.id)), Axes::Plane)
    }

    /// Whether it was given no depth, and is to leave the node's as it is.
    pub(super) fn is_flat<H: Host>(this: This<H>) -> bool {
        let has_depth = || this.host.move_is_3d(this.id).get() || this.host.move_end(this.id).get().z != 0.0;
        this.host.corrects(Corrections::POSITIONS) && Self::end(&this).has_z() && !has_depth()
    }
}

class!(MoveTo: MoveBy {
    // The count says that it was given no depth.
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let end = Self::end(&this);
        if this.host.corrects(Corrections::POSITIONS) && end.has_z() {
            this.host.move_is_3d(this.id).set(recipe.count == 0);
        }
        end.set(recipe.triple());
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        MoveBy::start(this, target);
        let at = this.read(Kind::MoveBy, H::position_3d);
        let delta = Self::end(&this).get() - at;
        let keeps_depth = delta.z != 0.0
            && Self::is_flat(this)
            && this.applies(Corrections::POSITIONS, "taken the depth to 0 in a MoveTo of x and y");
        let [field, ..] = MoveBy::fields(&this);
        field.set(if keeps_depth { delta.with_z(0.0) } else { delta });
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::MoveTo).with(Self::end(&this).get().to_array()).counting(Self::is_flat(this)).create(this.host)
    }
});

impl JumpBy {
    fn init_to<H: Host>(this: This<H>, recipe: &Recipe<H>, destination: &Cell<Vec2>) -> bool {
        if this.count(recipe.count).is_none() {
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
        let phase = (t * this.count(state.jumps.get()).unwrap_or(state.jumps.get() as f32)) % 1.0;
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
        match this.host.profile().jump_overwrites_its_goal {
            true => JumpBy::init(this, recipe),
            false => JumpBy::init_to(this, recipe, this.host.jump_end(this.id)),
        }
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        JumpBy::start(this, target);
        let (state, goal) = (this.host.jump(this.id), jump_goals::goal(this, Corrections::POSITIONS));
        state.delta.set(goal - state.start.get());
        jump_goals::remember(this, goal, state.delta.get());
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        JumpBy::another(this, Kind::JumpTo, jump_goals::goal(this, Corrections::COPIES))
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
        let (goal, path) = (this.host.bezier_goal(this.id).get(), this.host.bezier(this.id).points.get());
        let takes_path = this.host.profile().bezier_copy_loses_its_goal
            && goal != path
            && !this.applies(Corrections::COPIES, "given the copy of a BezierTo another goal");
        BezierBy::another(this, Kind::BezierTo, if takes_path { path } else { goal })
    }
});
