//! The traits for the user's own actions, and the one object-safe form that both take.

use std::rc::Rc;

use super::{Error, Extra, Plan, Target};
use crate::model::Kind;

/// An action of your own with a fixed duration. [`custom`](crate::actions::custom) makes it an
/// [`Action`](crate::Action) like any other, which runs on a stage and in an attached C++ game.
///
/// ```
/// use cocos_rs::prelude::*;
///
/// #[derive(Clone)]
/// struct Shake {
///     home: Vec2,
/// }
///
/// impl CustomAction for Shake {
///     fn duration(&self) -> f32 {
///         0.5
///     }
///
///     fn start(&mut self, target: Target) {
///         self.home = target.position();
///     }
///
///     fn update(&mut self, target: Target, t: f32) {
///         target.set_position(self.home + Vec2::X * (t * 40.0).sin() * 8.0 * (1.0 - t));
///     }
/// }
///
/// let hit = custom(Shake { home: Vec2::ZERO }).then(fade_out(0.2));
/// # hit.check().unwrap();
/// ```
pub trait CustomAction: Clone + 'static {
    /// The seconds that it takes. This is asked once.
    fn duration(&self) -> f32;

    /// Called as each run or lap begins.
    fn start(&mut self, _target: Target<'_>) {}

    /// Shows the action at `t`, which goes from 0 to 1. An ease may take it outside that range, and a seek backwards.
    fn update(&mut self, target: Target<'_>, t: f32);

    /// Called when it has run to its end. As in the engine, it is not called on an action that is cut short.
    fn stop(&mut self, _target: Target<'_>) {}

    /// The action that undoes this one. One that can tell only once it has started gives None until then.
    fn reverse(&self) -> Option<Self> {
        None
    }

    /// What the inspector calls it.
    fn name(&self) -> &str {
        short_name::<Self>()
    }
}

/// An action of your own that decides when it is done. [`open_ended`](crate::actions::open_ended) makes it an
/// [`Action`](crate::Action), which cannot be a part of another.
pub trait OpenEndedAction: Clone + 'static {
    /// Called as each run begins.
    fn start(&mut self, _target: Target<'_>) {}

    /// Advances by `dt` seconds.
    fn step(&mut self, target: Target<'_>, dt: f32);

    /// Asked after each step.
    fn is_done(&self) -> bool;

    /// Called when it is done.
    fn stop(&mut self, _target: Target<'_>) {}

    /// What the inspector says that it is waiting for.
    fn waits_for(&self) -> Option<String> {
        None
    }

    /// What the inspector calls it.
    fn name(&self) -> &str {
        short_name::<Self>()
    }
}

pub fn short_name<T>() -> &'static str {
    let path = std::any::type_name::<T>().split('<').next().unwrap_or_default();
    path.rsplit(':').next().unwrap_or(path)
}

pub trait Script {
    fn start(&mut self, target: Target<'_>);
    /// Takes a fraction if the action is timed, and otherwise seconds. Says whether an open-ended one is done.
    fn advance(&mut self, target: Target<'_>, time: f32) -> bool;
    fn stop(&mut self, target: Target<'_>);
    fn copy(&self) -> Box<dyn Script>;
    fn reverse(&self) -> Option<Prototype>;
    fn waits_for(&self) -> Option<String> {
        None
    }
}

struct Timed<T>(T);

impl<T: CustomAction> Script for Timed<T> {
    fn start(&mut self, target: Target<'_>) {
        self.0.start(target);
    }

    fn advance(&mut self, target: Target<'_>, t: f32) -> bool {
        self.0.update(target, t);
        false
    }

    fn stop(&mut self, target: Target<'_>) {
        self.0.stop(target);
    }

    fn copy(&self) -> Box<dyn Script> {
        Box::new(Self(self.0.clone()))
    }

    fn reverse(&self) -> Option<Prototype> {
        self.0.reverse().map(Prototype::of_timed)
    }
}

struct OpenEnded<T>(T);

impl<T: OpenEndedAction> Script for OpenEnded<T> {
    fn start(&mut self, target: Target<'_>) {
        self.0.start(target);
    }

    fn advance(&mut self, target: Target<'_>, dt: f32) -> bool {
        self.0.step(target, dt);
        self.0.is_done()
    }

    fn stop(&mut self, target: Target<'_>) {
        self.0.stop(target);
    }

    fn copy(&self) -> Box<dyn Script> {
        Box::new(Self(self.0.clone()))
    }

    fn reverse(&self) -> Option<Prototype> {
        None
    }

    fn waits_for(&self) -> Option<String> {
        self.0.waits_for()
    }
}

/// The user's action as it was before any run.
pub struct Prototype {
    pub name: String,
    /// None if it is open-ended.
    pub duration: Option<f32>,
    pub script: Box<dyn Script>,
}

impl Prototype {
    fn of_timed(action: impl CustomAction) -> Self {
        Self { name: action.name().into(), duration: Some(action.duration()), script: Box::new(Timed(action)) }
    }

    pub fn timed(call: &'static str, action: impl CustomAction) -> Result<Plan, Error> {
        let prototype = Self::of_timed(action);
        let plan = Plan::checked(call, Kind::ForeignUpdate, prototype.duration.unwrap_or_default(), &[])?;
        Ok(plan.holding(Extra::Custom(Rc::new(prototype))))
    }

    pub fn open_ended(action: impl OpenEndedAction) -> Plan {
        let prototype = Self { name: action.name().into(), duration: None, script: Box::new(OpenEnded(action)) };
        Plan::new(Kind::Foreign).holding(Extra::Custom(Rc::new(prototype)))
    }

    pub fn has_reverse(&self) -> bool {
        self.script.reverse().is_some()
    }
}
