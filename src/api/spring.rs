//! A damped spring. Each step is the exact solution, so the motion is the same at any frame rate.

use std::cell::Cell;
use std::f64::consts::TAU;
use std::rc::Rc;

use glam::{DVec2, Vec2};

use super::custom_action::open_ended_plan;
use super::{Node, OpenEndedAction};
use crate::core::plan::{Action, Error};

/// A spring is at rest once it cannot swing farther than this from its goal.
const REST_DISTANCE: f64 = 0.01;

/// A spring that pulls one node towards a goal, and keeps its velocity when the goal changes. Clones share one spring.
///
/// ```
/// use cocos_rs::game::*;
///
/// let stage = Stage::new();
/// let cursor = stage.add_node()?;
/// let spring = Spring::new(0.4, 0.7)?;
/// cursor.run(spring.move_to((100.0, 0.0)))?;
/// stage.play(0.1)?;
/// cursor.run(spring.move_to((0.0, 50.0)))?; // It swerves, without a jolt.
/// stage.play(2.0)?;
/// assert_eq!(cursor.position(), vec2(0.0, 50.0));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spring(Rc<SpringState>);

#[derive(Debug, Default)]
struct SpringState {
    /// Radians a second, were it undamped.
    frequency: f64,
    damping: f64,
    goal: Cell<Vec2>,
    velocity: Cell<DVec2>,
    /// Counts the actions that have started. Only the latest pulls.
    pulls: Cell<u64>,
}

impl Spring {
    /// A spring that would swing to and fro once in `period` seconds if it were not damped. With a `damping` ratio of
    /// 1 it arrives soonest without overshooting. With less it bounces, and with more it creeps.
    pub fn new(period: f32, damping: f32) -> Result<Self, Error> {
        Error::check_finite("Spring::new", [period, damping])?;
        Error::unless(
            period > 0.0 && damping >= 0.0,
            "Spring::new",
            "the period must be above 0, and the damping 0 or more",
        )?;
        Ok(Self(Rc::new(SpringState {
            frequency: TAU / f64::from(period),
            damping: damping.into(),
            ..SpringState::default()
        })))
    }

    /// An action that pulls its node to `goal`, and ends at rest there. It takes over from the spring's earlier action,
    /// at that one's velocity.
    pub fn move_to(&self, goal: impl Into<Vec2>) -> Action {
        let pull = Pull {
            spring: self.clone(),
            goal: goal.into(),
            serial: 0,
            position: DVec2::ZERO,
            shown: None,
            is_done: false,
        };
        Action::build(|| {
            Error::check_finite("Spring::move_to", pull.goal.to_array())?;
            open_ended_plan("Spring::move_to", pull)
        })
    }

    /// Changes the goal of the action that is running. Once that has come to rest, run [`move_to`](Self::move_to) again.
    pub fn retarget(&self, goal: impl Into<Vec2>) -> Result<(), Error> {
        let goal = goal.into();
        Error::check_finite("Spring::retarget", goal.to_array()).map(|()| self.0.goal.set(goal))
    }

    /// Where it pulls to.
    pub fn goal(&self) -> Vec2 {
        self.0.goal.get()
    }

    /// In points a second. An action that is stopped on its way leaves it for the next.
    pub fn velocity(&self) -> Vec2 {
        self.0.velocity.get().as_vec2()
    }

    /// Gives it a velocity, such as that of the finger that lets the node go.
    pub fn set_velocity(&self, velocity: impl Into<Vec2>) -> Result<(), Error> {
        let velocity = velocity.into();
        Error::check_finite("Spring::set_velocity", velocity.to_array()).map(|()| self.0.velocity.set(velocity.into()))
    }
}

impl SpringState {
    /// The offset from the goal and the velocity, `dt` seconds on.
    fn after(&self, offset: DVec2, dt: f64) -> (DVec2, DVec2) {
        let (frequency, decay, velocity) = (self.frequency, self.frequency * self.damping, self.velocity.get());
        let swing = frequency * (1.0 - self.damping * self.damping).abs().sqrt();
        // The two solutions, which start as 1 and as `dt` do.
        let (even, odd) = if self.damping > 1.0 {
            let (slow, fast) = ((-frequency * frequency / (decay + swing) * dt).exp(), (-(decay + swing) * dt).exp());
            ((slow + fast) / 2.0, (slow - fast) / (2.0 * swing))
        } else {
            let envelope = (-decay * dt).exp();
            (envelope * (swing * dt).cos(), envelope * if swing > 0.0 { (swing * dt).sin() / swing } else { dt })
        };
        let pull = velocity * decay + offset * (frequency * frequency);
        (offset * even + (velocity + offset * decay) * odd, velocity * even - pull * odd)
    }
}

#[derive(Clone)]
struct Pull {
    spring: Spring,
    goal: Vec2,
    serial: u64,
    /// Finer than the node's, whose rounding could keep a slow spring from ever arriving.
    position: DVec2,
    /// What the node made of that position. Any other means that something else has moved it.
    shown: Option<Vec2>,
    is_done: bool,
}

impl OpenEndedAction for Pull {
    fn start(&mut self, _: Node) {
        let state = &self.spring.0;
        (self.serial, self.shown, self.is_done) = (state.pulls.get() + 1, None, false);
        state.pulls.set(self.serial);
        state.goal.set(self.goal);
    }

    fn step(&mut self, target: Node, dt: f32) {
        let state = &self.spring.0;
        self.is_done = state.pulls.get() != self.serial;
        if self.is_done {
            return;
        }
        let (shown, goal) = (target.position(), state.goal.get().as_dvec2());
        let from = if Some(shown) == self.shown { self.position } else { shown.into() };
        let (offset, velocity) = state.after(from - goal, dt.max(0.0).into());
        let reach = offset.length().hypot(velocity.length() / state.frequency);
        self.is_done = reach < REST_DISTANCE || reach.is_nan();
        self.position = if self.is_done { goal } else { goal + offset };
        state.velocity.set(if self.is_done { DVec2::ZERO } else { velocity });
        self.shown = Some(target.set_position(self.position.as_vec2()).position());
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn name(&self) -> &str {
        "Spring"
    }
}
