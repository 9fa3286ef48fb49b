//! Scale, skew and size.

use glam::{Vec2, Vec3};

use super::axes::Axes;
use super::rotation::shortest_turn;
use super::timing::Interval;
use super::{ActionClass, Host, This, class};
use crate::model::{Corrections, Kind, Recipe, Scalar};

const SCALES: [Scalar; 3] = [Scalar::ScaleX, Scalar::ScaleY, Scalar::ScaleZ];

impl ScaleTo {
    /// Its start, its end and its delta.
    #[inline]
    pub(super) fn fields<H: Host>(this: &This<H>) -> [Axes<'_>; 3] {
        if let Some(state) = this.host.flat_scale(this.id) {
            return [&state.start, &state.end, &state.delta].map(Axes::Plane);
        }
        let state = this.host.scale(this.id);
        [&state.start, &state.end, &state.delta].map(Axes::Space)
    }

    fn end<H: Host>(this: This<H>) -> Vec3 {
        let [_, end, _] = Self::fields(&this);
        if end.has_z() { end.get() } else { end.get().with_z(1.0) }
    }

    /// Whether it was given no scale along z, and may leave the node's as it is.
    fn is_flat<H: Host>(this: This<H>) -> bool {
        let [_, end, _] = Self::fields(&this);
        let was_given_two = || end.get().z == 1.0 && this.host.scale_is_flat(this.id).get() == 1.0;
        this.host.corrects(Corrections::POSITIONS) && was_given_two()
    }

    /// Starts the clock, and gives the node's scale.
    fn begin<H: Host>(this: This<H>, target: Option<H::Node>) -> Vec3 {
        Interval::start(this, target);
        let start = SCALES.map(|axis| this.read(Kind::ScaleTo, |host, node| host.scalar(node, axis))).into();
        Self::fields(&this)[0].set(start);
        start
    }
}

class!(ScaleTo: Interval {
    // The count says that it was given no scale along z.
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let [_, end, _] = Self::fields(&this);
        if this.host.corrects(Corrections::POSITIONS) && end.has_z() {
            this.host.scale_is_flat(this.id).set(recipe.count as f32);
        }
        end.set(recipe.triple());
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        let (start, [_, end, field]) = (Self::begin(this, target), Self::fields(&this));
        let delta = end.get() - start;
        // `setScale` with one number sets z too, and games count on its reset: with a z of 0 a node takes no touch.
        let keeps_depth = ![0.0, 1.0, start.x, start.y].contains(&start.z)
            && Self::is_flat(this)
            && this.applies(Corrections::POSITIONS, "taken the scale along z to 1 in a ScaleTo of x and y");
        field.set(if keeps_depth { delta.with_z(0.0) } else { delta });
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let [start, _, delta] = Self::fields(&this);
        for (axis, property) in SCALES.into_iter().enumerate().filter(|&(axis, _)| axis < 2 || start.has_z()) {
            this.set_scalar(property, this.host.arithmetic().mul_add(delta.get()[axis], t, start.get()[axis]));
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::ScaleTo).with(Self::end(this).to_array()).counting(Self::is_flat(this)).create(this.host)
    }
});

class!(ScaleBy: ScaleTo {
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        let (start, [_, end, field]) = (ScaleTo::begin(this, target), ScaleTo::fields(&this));
        let delta = |axis: usize| this.host.arithmetic().mul_add(start[axis], end.get()[axis], -start[axis]);
        field.set(Vec3::new(delta(0), delta(1), delta(2)));
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::ScaleBy).with(ScaleTo::end(this).to_array()).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        // No factor undoes one of zero.
        let is_kept = |factor: f32| factor.is_finite() || !this.applies(Corrections::EXTREMES, "reversed a ScaleBy of 0 to infinity");
        let factors = (1.0 / ScaleTo::end(this)).map(|factor| if is_kept(factor) { factor } else { 1.0 });
        this.recipe(Kind::ScaleBy).with(factors.to_array()).create(this.host)
    }
});

class!(SkewTo: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.skew(this.id).end.set(recipe.pair(0));
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let state = this.host.skew(this.id);
        let skew = |property| this.read(Kind::SkewTo, |host, node| host.scalar(node, property));
        // The engine wraps the two axes at different angles.
        let x = shortest_turn(skew(Scalar::SkewX), state.end.get().x, 180.0);
        let y = shortest_turn(skew(Scalar::SkewY), state.end.get().y, 360.0);
        state.start.set(Vec2::new(x.0, y.0));
        state.delta.set(Vec2::new(x.1, y.1));
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.skew(this.id);
        if this.required_target(Kind::SkewTo).is_some() {
            let skew = |axis: usize| this.host.arithmetic().mul_add(state.delta.get()[axis], t, state.start.get()[axis]);
            this.set_scalar(Scalar::SkewX, skew(0));
            this.set_scalar(Scalar::SkewY, skew(1));
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::SkewTo).with(this.host.skew(this.id).end.get().to_array()).create(this.host)
    }
});

class!(SkewBy: SkewTo {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.skew(this.id).by.set(recipe.pair(0));
        SkewTo::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        SkewTo::start(this, target);
        let state = this.host.skew(this.id);
        state.delta.set(state.by.get());
        state.end.set(state.start.get() + state.by.get());
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::SkewBy).with(this.host.skew(this.id).by.get().to_array()).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::SkewBy).with((-this.host.skew(this.id).by.get()).to_array()).create(this.host)
    }
});

fn resize<H: Host>(this: This<H>, size: Vec2) {
    if let Some(node) = this.target() {
        this.host.set_content_size(node, size);
    }
}

class!(ResizeTo: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.resize_to(this.id).end.set(recipe.pair(0));
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let state = this.host.resize_to(this.id);
        state.start.set(this.read(Kind::ResizeTo, H::content_size));
        state.delta.set(state.end.get() - state.start.get());
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.resize_to(this.id);
        resize(this, state.start.get() + state.delta.get() * t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::ResizeTo).with(this.host.resize_to(this.id).end.get().to_array()).create(this.host)
    }
});

class!(ResizeBy: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.resize_by(this.id).delta.set(recipe.pair(0));
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let state = this.host.resize_by(this.id);
        state.start.set(this.read(Kind::ResizeBy, H::content_size));
        state.previous.set(state.start.get());
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.resize_by(this.id);
        resize(this, state.start.get() + state.delta.get() * t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::ResizeBy).with(this.host.resize_by(this.id).delta.get().to_array()).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::ResizeBy).with((-this.host.resize_by(this.id).delta.get()).to_array()).create(this.host)
    }
});
