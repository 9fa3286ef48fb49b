//! Shakes, punches and moves along one axis.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::custom_action::timed_plan;
use super::{CustomAction, Node};
use crate::core::plan::{Action, Error, Property};

/// Swings a property about where it is, less and less. It takes up whatever else changes that property.
#[derive(Clone)]
pub struct Swing {
    seconds: f32,
    amount: Property,
    swings: u32,
    is_shake: bool,
    home: Vec3,
    previous: Vec3,
}

impl Swing {
    pub fn action(call: &'static str, seconds: f32, amount: Property, swings: u32) -> Action {
        use Property::*;
        Action::build(|| {
            let is_smooth = amount.as_scalar().is_some()
                || matches!(amount, Position(_) | PositionXy(_) | Position3d(_) | Rotation3d(_) | Size(_) | Anchor(_));
            Error::unless(is_smooth, call, "the property must be a position, an angle, a scale, a size or the anchor")?;
            Error::unless(swings > 0, call, "there must be at least one swing")?;
            Error::check_finite(call, amount.numbers().to_array())?;
            let (home, previous, is_shake) = (Vec3::ZERO, Vec3::ZERO, call == "shake");
            timed_plan(call, Self { seconds, amount, swings, is_shake, home, previous })
        })
    }

    /// The turning points of a shake: from side to side, each by half to all of the amount. They are the same in every
    /// run, so that a replay is too.
    fn turning_point(&self, index: u32) -> Vec3 {
        let reach = |axis: u32| {
            let noise = (index.wrapping_mul(3).wrapping_add(axis) ^ 0x5bd1_e995).wrapping_mul(0x9E37_79B9);
            let noise = (noise ^ noise >> 15).wrapping_mul(0x85EB_CA6B);
            let side = if (if axis == 0 { index } else { noise >> 9 }) % 2 == 1 { 1.0 } else { -1.0 };
            side * (0.5 + (noise >> 16) as f32 / 131_072.0)
        };
        if index == 0 { Vec3::ZERO } else { [0, 1, 2].map(reach).into() }
    }
}

impl CustomAction for Swing {
    fn duration(&self) -> f32 {
        self.seconds
    }

    fn start(&mut self, target: Node) {
        self.home = target.get(self.amount.name()).numbers();
        self.previous = self.home;
    }

    fn update(&mut self, target: Node, t: f32) {
        let (t, swings) = (t.clamp(0.0, 1.0), self.swings as f32);
        let wave = if self.is_shake {
            let place = t * swings * 2.0;
            self.turning_point(place as u32).lerp(self.turning_point((place as u32).wrapping_add(1)), place.fract())
        } else {
            Vec3::splat((t * swings * TAU).sin())
        };
        self.home += target.get(self.amount.name()).numbers() - self.previous;
        self.previous = self.home + self.amount.numbers() * wave * (1.0 - t);
        target.set(self.amount.name().with(self.previous));
    }

    fn reverse(&self) -> Option<Self> {
        Some(Self { amount: self.amount.name().with(-self.amount.numbers()), ..self.clone() })
    }

    fn name(&self) -> &str {
        if self.is_shake { "Shake" } else { "Punch" }
    }
}

/// Takes one coordinate of the position to a goal, and leaves the other to other actions.
#[derive(Clone)]
pub struct AxisMove {
    seconds: f32,
    axis: usize,
    goal: f32,
    start: Option<f32>,
}

impl AxisMove {
    pub fn action(call: &'static str, seconds: f32, axis: usize, goal: f32) -> Action {
        Action::build(|| {
            Error::check_finite(call, [goal]).and(timed_plan(call, Self { seconds, axis, goal, start: None }))
        })
    }
}

impl CustomAction for AxisMove {
    fn duration(&self) -> f32 {
        self.seconds
    }

    fn start(&mut self, target: Node) {
        self.start = Some(target.position()[self.axis]);
    }

    fn update(&mut self, target: Node, t: f32) {
        let (mut position, start): (Vec2, _) = (target.position(), self.start.unwrap_or_default());
        position[self.axis] = if t == 1.0 { self.goal } else { start + (self.goal - start) * t };
        target.set_position(position);
    }

    fn reverse(&self) -> Option<Self> {
        Some(Self { goal: self.start?, start: None, ..*self })
    }

    fn name(&self) -> &str {
        ["MoveXTo", "MoveYTo"][self.axis]
    }
}
