//! Actions that look at a node from a moving eye.

use std::f32::consts::PI;

use glam::Vec3;

use super::timing::Interval;
use super::{ActionClass, Host, This, class};
use crate::model::{Corrections, Kind, Recipe};

const RADIANS_PER_DEGREE: f32 = 0.017_453_292;
const DEGREES_PER_RADIAN: f32 = 57.295_78;

/// Shows the target from where the eye now is. Before the action starts there is nothing to show.
pub fn look<H: Host>(this: This<H>) {
    if let Some(node) = this.required_target(Kind::ActionCamera) {
        this.host.apply_camera(this.id, node);
    }
}

/// The eye's radius, zenith and azimuth. The radius is in units of `f32::EPSILON`.
pub fn spherical<H: Host>(this: This<H>) -> Vec3 {
    let camera = this.host.camera(this.id);
    let Vec3 { x, y, z } = match this.host.profile().camera_is_the_nodes {
        true => this.read(Kind::OrbitCamera, H::camera_offset),
        false => camera.eye.get() - camera.center.get(),
    };
    let nonzero = |length: f32| if length == 0.0 { f32::EPSILON } else { length };
    let radius = nonzero((x * x + y * y + z * z).sqrt());
    let slope = (y / nonzero((x * x + y * y).sqrt())).asin();
    Vec3::new(radius / f32::EPSILON, (z / radius).acos(), if x < 0.0 { PI - slope } else { slope })
}

/// With `copies`, gives a copy the eye, the centre and the up vector that were set on its source.
fn with_view_of<H: Host>(this: This<H>, copy: Option<H::Action>) -> Option<H::Action> {
    let (from, to) = (this.host.camera(this.id), this.host.camera(copy?));
    let view = [(&from.center, &to.center), (&from.eye, &to.eye), (&from.up, &to.up)];
    if view.iter().any(|(from, to)| from != to)
        && !this.host.profile().copies_fill_zones
        && this.applies(Corrections::COPIES, "lost a camera's view in its clone")
    {
        view.iter().for_each(|(from, to)| to.set(from.get()));
    }
    copy
}

class!(ActionCamera: Interval {
    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Recipe::new(Kind::ReverseTime).around(Some(this.id)).create(this.host)
    }
});

class!(OrbitCamera: ActionCamera {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let orbit = this.host.orbit(this.id);
        orbit.radius.set(recipe.pair(0));
        orbit.zenith_degrees.set(recipe.pair(1));
        orbit.azimuth_degrees.set(recipe.pair(2));
        orbit.zenith.set(orbit.zenith.get().with_y(recipe.pair(1).y * RADIANS_PER_DEGREE));
        orbit.azimuth.set(orbit.azimuth.get().with_y(recipe.pair(2).y * RADIANS_PER_DEGREE));
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let orbit = this.host.orbit(this.id);
        // A start of NaN means wherever the eye is.
        let now = spherical(this) * Vec3::new(1.0, DEGREES_PER_RADIAN, DEGREES_PER_RADIAN);
        for (range, now) in [&orbit.radius, &orbit.zenith_degrees, &orbit.azimuth_degrees].into_iter().zip(now.to_array()) {
            if range.get().x.is_nan() {
                range.set(range.get().with_x(now));
            }
        }
        orbit.zenith.set(orbit.zenith.get().with_x(orbit.zenith_degrees.get().x * RADIANS_PER_DEGREE));
        orbit.azimuth.set(orbit.azimuth.get().with_x(orbit.azimuth_degrees.get().x * RADIANS_PER_DEGREE));
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let (orbit, camera) = (this.host.orbit(this.id), this.host.camera(this.id));
        let math = this.host.arithmetic();
        let [radius, zenith, azimuth] =
            [&orbit.radius, &orbit.zenith, &orbit.azimuth].map(|range| math.mul_add(range.get().y, t, range.get().x));
        let direction = Vec3::new(zenith.sin() * azimuth.cos(), zenith.sin() * azimuth.sin(), zenith.cos());
        let eye = |axis: usize| math.mul_add(direction[axis], radius * f32::EPSILON, camera.center.get()[axis]);
        camera.eye.set(Vec3::new(eye(0), eye(1), eye(2)));
        look(this);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        let orbit = this.host.orbit(this.id);
        let ranges = [&orbit.radius, &orbit.zenith_degrees, &orbit.azimuth_degrees].map(|range| range.get().to_array());
        with_view_of(this, this.recipe(Kind::OrbitCamera).with(ranges.as_flattened()).create(this.host))
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        ActionCamera::reverse(this)
    }
});
