//! Rotations, in the plane and in 3D.

use std::cell::Cell;

use glam::Vec3;

use super::timing::Interval;
use super::{ActionClass, Host, This, class};
use crate::model::{Flag, Kind, Recipe, Scalar};

/// An angle brought within `period` degrees of zero, and the short way from there to `end`.
pub fn shortest_turn(start: f32, end: f32, period: f32) -> (f32, f32) {
    let start = start % period;
    let mut delta = end - start;
    if delta > 180.0 {
        delta -= 360.0;
    }
    if delta < -180.0 {
        delta += 360.0;
    }
    (start, delta)
}

/// A rotation in the plane has no z, and leaves the field as it is.
fn init_angles<H: Host>(this: This<H>, recipe: &Recipe<H>, is_3d: &Flag, angles: &Cell<Vec3>) -> bool {
    if recipe.count == 0 {
        angles.set(recipe.pair(0).extend(angles.get().z));
    } else {
        angles.set(recipe.triple());
        is_3d.set(true);
    }
    Interval::init(this, recipe)
}

fn read_start<H: Host>(this: This<H>, kind: Kind, is_3d: &Flag, start: &Cell<Vec3>) {
    let angle = |property| this.read(kind, |host, node| host.scalar(node, property));
    start.set(if is_3d.get() {
        this.read(kind, H::rotation_3d)
    } else {
        Vec3::new(angle(Scalar::RotationSkewX), angle(Scalar::RotationSkewY), start.get().z)
    });
}

/// Whether a rotation in the plane sets both axes with one call.
#[inline]
fn turns_as_one<H: Host>(host: H, start: Vec3, delta: Vec3) -> bool {
    host.profile().physics && start.x == start.y && delta.x == delta.y
}

fn rotate<H: Host>(this: This<H>, is_3d: &Flag, start: &Cell<Vec3>, delta: &Cell<Vec3>, t: f32) {
    let Some(node) = this.target() else { return };
    let angle = |axis: usize| this.host.arithmetic().mul_add(delta.get()[axis], t, start.get()[axis]);
    if is_3d.get() {
        this.host.set_rotation_3d(node, Vec3::new(angle(0), angle(1), angle(2)));
    } else if turns_as_one(this.host, start.get(), delta.get()) {
        this.host.set_scalar(node, Scalar::Rotation, angle(0));
    } else {
        this.set_scalar(Scalar::RotationSkewX, angle(0));
        this.set_scalar(Scalar::RotationSkewY, angle(1));
    }
}

class!(RotateTo: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        init_angles(this, recipe, this.host.rotate_to_is_3d(this.id), &this.host.rotate_to(this.id).end)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let state = this.host.rotate_to(this.id);
        read_start(this, Kind::RotateTo, this.host.rotate_to_is_3d(this.id), &state.start);
        let turns = [0, 1, 2].map(|axis| shortest_turn(state.start.get()[axis], state.end.get()[axis], 360.0));
        state.start.set(turns.map(|(start, _)| start).into());
        state.delta.set(turns.map(|(_, delta)| delta).into());
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.rotate_to(this.id);
        rotate(this, this.host.rotate_to_is_3d(this.id), &state.start, &state.delta, t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        let (end, is_3d) = (this.host.rotate_to(this.id).end.get(), this.host.rotate_to_is_3d(this.id).get());
        this.recipe(Kind::RotateTo).with(end.to_array()).counting(is_3d).create(this.host)
    }
});

impl RotateBy {
    fn another<H: Host>(this: This<H>, delta: Vec3) -> Option<H::Action> {
        let is_3d = this.host.rotate_by_is_3d(this.id).get();
        this.recipe(Kind::RotateBy).with(delta.to_array()).counting(is_3d).create(this.host)
    }
}

class!(RotateBy: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        init_angles(this, recipe, this.host.rotate_by_is_3d(this.id), &this.host.rotate_by(this.id).delta)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        read_start(this, Kind::RotateBy, this.host.rotate_by_is_3d(this.id), &this.host.rotate_by(this.id).start);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.rotate_by(this.id);
        rotate(this, this.host.rotate_by_is_3d(this.id), &state.start, &state.delta, t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::another(this, this.host.rotate_by(this.id).delta.get())
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::another(this, -this.host.rotate_by(this.id).delta.get())
    }
});
