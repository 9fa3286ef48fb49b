//! The arguments with which an action is made.

use glam::{Vec2, Vec3};

use super::{Actions, Class, Curve, Handles, Kind};

/// The arguments of a class's `create` function.
pub struct Recipe<H: Handles> {
    pub class: Class,
    pub duration: f32,
    /// The numbers after the duration, in the engine's order. A Bézier's are its end and then its control points.
    pub numbers: [f32; 6],
    /// The one integer or flag: jumps, blinks, laps, a flip, cleanup, a rotation in 3D, or frames in reverse.
    pub count: i32,
    /// The actions to hold. For Animate, ActionFloat and ActionTween, the one whose frames, function or key to take.
    pub parts: [Option<H::Action>; 2],
    /// The node to follow, or to force as the target.
    pub node: Option<H::Node>,
}

impl<H: Actions> Recipe<H> {
    pub fn new(kind: Kind) -> Self {
        Self { class: kind.into(), duration: 0.0, numbers: [0.0; 6], count: 0, parts: [None; 2], node: None }
    }

    pub fn ease(curve: Curve, inner: Option<H::Action>) -> Self {
        Self { class: Class { kind: Kind::Ease, curve }, ..Self::new(Kind::Ease).around(inner) }
    }

    pub fn lasting(self, duration: f32) -> Self {
        Self { duration, ..self }
    }

    pub fn with(mut self, numbers: impl AsRef<[f32]>) -> Self {
        self.numbers[..numbers.as_ref().len()].copy_from_slice(numbers.as_ref());
        self
    }

    pub fn counting(self, count: impl Into<i32>) -> Self {
        Self { count: count.into(), ..self }
    }

    pub fn around(self, inner: Option<H::Action>) -> Self {
        Self { parts: [inner, None], ..self }
    }

    pub fn on(self, node: Option<H::Node>) -> Self {
        Self { node, ..self }
    }

    pub fn create(&self, host: H) -> Option<H::Action> {
        host.create(self)
    }

    /// The `index`th pair of numbers.
    pub fn pair(&self, index: usize) -> Vec2 {
        Vec2::from_slice(&self.numbers[2 * index..])
    }

    pub fn triple(&self) -> Vec3 {
        Vec3::from_slice(&self.numbers)
    }
}
