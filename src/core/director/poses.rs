//! The pose that a scene had before a transition, and gets back with `transitions`.

use glam::Vec2;

use super::SceneHost;
use crate::model::Scalar;

const SCALARS: [Scalar; 5] =
    [Scalar::ScaleX, Scalar::ScaleY, Scalar::ScaleZ, Scalar::RotationSkewX, Scalar::RotationSkewY];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pose {
    position: Vec2,
    anchor: Vec2,
    scalars: [f32; 5],
}

impl Pose {
    pub fn of<H: SceneHost>(host: H, scene: H::Node) -> Self {
        let scalars = SCALARS.map(|property| host.scalar(scene, property));
        Self { position: host.position(scene), anchor: host.anchor(scene), scalars }
    }

    pub fn put_on<H: SceneHost>(self, host: H, scene: H::Node) {
        host.set_anchor(scene, self.anchor);
        host.set_position_xy(scene, self.position.x, self.position.y);
        SCALARS.into_iter().zip(self.scalars).for_each(|(property, value)| host.set_scalar(scene, property, value));
    }
}
