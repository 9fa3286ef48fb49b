//! The traits for the user's own actions.

use super::Node;
use crate::core::plan::{ActionPlan, Error, Prototype, Script};
use crate::model::NodeRef;

/// An action of your own with a fixed duration. [`custom`](crate::actions::custom) makes it an
/// [`Action`](crate::Action) like any other, which runs on a stage and in an attached C++ game.
///
/// ```
/// use cocos_rs::game::*;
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
///     fn start(&mut self, node: Node) {
///         self.home = node.position();
///     }
///
///     fn update(&mut self, node: Node, t: f32) {
///         node.set_position(self.home + Vec2::X * (t * 40.0).sin() * 8.0 * (1.0 - t));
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
    fn start(&mut self, _node: Node) {}

    /// Shows the action at `t`, which goes from 0 to 1. An ease may take it outside that range, and a seek backwards.
    fn update(&mut self, node: Node, t: f32);

    /// Called when it has run to its end. As in the engine, it is not called on an action that is cut short.
    fn stop(&mut self, _node: Node) {}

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
    fn start(&mut self, _node: Node) {}

    /// Advances by `dt` seconds.
    fn step(&mut self, node: Node, dt: f32);

    /// Asked after each step.
    fn is_done(&self) -> bool;

    /// Called when it is done.
    fn stop(&mut self, _node: Node) {}

    /// What the inspector says that it is waiting for.
    fn waits_for(&self) -> Option<String> {
        None
    }

    /// What the inspector calls it.
    fn name(&self) -> &str {
        short_name::<Self>()
    }
}

pub(super) fn short_name<T>() -> &'static str {
    let path = std::any::type_name::<T>().split('<').next().unwrap_or_default();
    path.rsplit(':').next().unwrap_or(path)
}

struct Timed<T>(T);

impl<T: CustomAction> Script for Timed<T> {
    fn start(&mut self, target: NodeRef) {
        self.0.start(Node::of(target));
    }

    fn advance(&mut self, target: NodeRef, t: f32) -> bool {
        self.0.update(Node::of(target), t);
        false
    }

    fn stop(&mut self, target: NodeRef) {
        self.0.stop(Node::of(target));
    }

    fn copy(&self) -> Box<dyn Script> {
        Box::new(Self(self.0.clone()))
    }

    fn reverse(&self) -> Option<Prototype> {
        self.0.reverse().map(prototype_of)
    }
}

struct OpenEnded<T>(T);

impl<T: OpenEndedAction> Script for OpenEnded<T> {
    fn start(&mut self, target: NodeRef) {
        self.0.start(Node::of(target));
    }

    fn advance(&mut self, target: NodeRef, dt: f32) -> bool {
        self.0.step(Node::of(target), dt);
        self.0.is_done()
    }

    fn stop(&mut self, target: NodeRef) {
        self.0.stop(Node::of(target));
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

fn prototype_of(action: impl CustomAction) -> Prototype {
    Prototype { name: action.name().into(), duration: Some(action.duration()), script: Box::new(Timed(action)) }
}

/// `call` is the function that an error names.
pub(super) fn timed_plan(call: &'static str, action: impl CustomAction) -> Result<ActionPlan, Error> {
    prototype_of(action).into_plan(call)
}

pub(super) fn open_ended_plan(call: &'static str, action: impl OpenEndedAction) -> Result<ActionPlan, Error> {
    Prototype { name: action.name().into(), duration: None, script: Box::new(OpenEnded(action)) }.into_plan(call)
}
