//! Rotations, in the plane and in 3D.

use glam::Vec3;

use super::axes::Axes;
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

/// The fields that both rotations have. In 2.2 there is no flag.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    is_3d: Option<&'a Flag>,
    pub start: Axes<'a>,
    delta: Axes<'a>,
}

impl Turn<'_> {
    #[inline]
    pub fn is_3d(self) -> bool {
        self.is_3d.is_some_and(Flag::get)
    }

    /// A rotation in the plane has no z, and leaves the field as it is.
    fn init<H: Host>(self, this: This<H>, recipe: &Recipe<H>, angles: Axes) -> bool {
        if let Some(is_3d) = self.is_3d.filter(|_| recipe.count != 0) {
            angles.set(recipe.triple());
            is_3d.set(true);
        } else {
            angles.set(recipe.pair(0).extend(angles.get().z));
        }
        Interval::init(this, recipe)
    }

    fn read_start<H: Host>(self, this: This<H>, kind: Kind) {
        let angle = |property| this.read(kind, |host, node| host.scalar(node, property));
        self.start.set(if self.is_3d() {
            this.read(kind, H::rotation_3d)
        } else {
            Vec3::new(angle(Scalar::RotationSkewX), angle(Scalar::RotationSkewY), self.start.get().z)
        });
    }

    #[inline(always)]
    fn rotate<H: Host>(self, this: This<H>, t: f32) {
        let (Some(node), Self { start, delta, .. }) = (this.target(), self) else { return };
        let angle = |axis: usize| this.host.arithmetic().mul_add(delta.get()[axis], t, start.get()[axis]);
        if self.is_3d() {
            this.host.set_rotation_3d(node, Vec3::new(angle(0), angle(1), angle(2)));
        } else if turns_as_one(this.host, start.get(), delta.get()) {
            this.host.set_scalar(node, Scalar::Rotation, angle(0));
        } else {
            this.set_scalar(Scalar::RotationSkewX, angle(0));
            this.set_scalar(Scalar::RotationSkewY, angle(1));
        }
    }

    fn another<H: Host>(self, this: This<H>, kind: Kind, angles: Vec3) -> Option<H::Action> {
        this.recipe(kind).with(angles.to_array()).counting(self.is_3d()).create(this.host)
    }
}

/// Whether a rotation in the plane sets both axes with one call.
#[inline]
fn turns_as_one<H: Host>(host: H, start: Vec3, delta: Vec3) -> bool {
    host.profile().physics && start.x == start.y && delta.x == delta.y
}

impl RotateTo {
    /// With its end.
    #[inline]
    pub(super) fn fields<H: Host>(this: &This<H>) -> (Turn<'_>, Axes<'_>) {
        if let Some(it) = this.host.flat_rotate_to(this.id) {
            let (start, delta) = (Axes::Apart(&it.start_x, &it.start_y), Axes::Apart(&it.delta_x, &it.delta_y));
            return (Turn { is_3d: None, start, delta }, Axes::Apart(&it.end_x, &it.end_y));
        }
        let (it, is_3d) = (this.host.rotate_to(this.id), Some(this.host.rotate_to_is_3d(this.id)));
        (Turn { is_3d, start: Axes::Space(&it.start), delta: Axes::Space(&it.delta) }, Axes::Space(&it.end))
    }
}

class!(RotateTo: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let (turn, end) = Self::fields(&this);
        turn.init(this, recipe, end)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let (turn, end) = Self::fields(&this);
        turn.read_start(this, Kind::RotateTo);
        let turns = [0, 1, 2].map(|axis| shortest_turn(turn.start.get()[axis], end.get()[axis], 360.0));
        turn.start.set(turns.map(|(start, _)| start).into());
        turn.delta.set(turns.map(|(_, delta)| delta).into());
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        Self::fields(&this).0.rotate(this, t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        let (turn, end) = Self::fields(&this);
        turn.another(this, Kind::RotateTo, end.get())
    }
});

impl RotateBy {
    #[inline]
    fn fields<H: Host>(this: &This<H>) -> Turn<'_> {
        if let Some(it) = this.host.flat_rotate_by(this.id) {
            let (start, delta) = (Axes::Apart(&it.start_x, &it.start_y), Axes::Apart(&it.delta_x, &it.delta_y));
            return Turn { is_3d: None, start, delta };
        }
        let (it, is_3d) = (this.host.rotate_by(this.id), Some(this.host.rotate_by_is_3d(this.id)));
        Turn { is_3d, start: Axes::Space(&it.start), delta: Axes::Space(&it.delta) }
    }
}

class!(RotateBy: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let turn = Self::fields(&this);
        turn.init(this, recipe, turn.delta)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        Self::fields(&this).read_start(this, Kind::RotateBy);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        Self::fields(&this).rotate(this, t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        let turn = Self::fields(&this);
        turn.another(this, Kind::RotateBy, turn.delta.get())
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        let turn = Self::fields(&this);
        turn.another(this, Kind::RotateBy, -turn.delta.get())
    }
});
