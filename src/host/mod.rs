//! What the behaviour needs from whoever owns the nodes and the actions.
//!
//! Nodes and actions are handles with the engine's reference counts. Any call that sets, gets, creates or releases
//! may run game code, which may come back in: no borrow is held across one, and fields are read again after it.

mod fields;
mod held;
mod nodes;
mod scenes;

use std::hash::Hash;

use glam::Vec2;

pub(crate) use self::fields::action_fields;
pub use self::fields::{Fields, Flag, Link};
pub use self::held::{HeldAction, HeldNode};
pub use self::nodes::{Axis, NodePart, Nodes, Rgb, Scalar};
pub use self::scenes::{Directors, Lifecycle, Scenes, TransitionState};
use crate::action::{Class, Kind, Recipe, fade_links};
use crate::profile::Corrections;
use crate::runtime::{Misuse, Runtime};

/// The types that name a host's objects. A host is itself a cheap handle.
pub trait Handles: Copy {
    type Node: Copy + Ord + Hash + 'static;
    type Action: Copy + Ord + Hash + 'static;
}

/// A host whose handles are those of `K`. A host that borrows its manager cannot name that manager's type itself.
pub trait HostOf<K: Handles>: Host<Node = K::Node, Action = K::Action> {}

impl<K: Handles, H: Host<Node = K::Node, Action = K::Action>> HostOf<K> for H {}

/// What a place in a manager's order holds, once it has had its turn.
pub enum Standing<N, A> {
    Hole,
    Paused(N),
    /// A node with one action.
    Alone(N, A),
    Busy,
}

/// The timing of the animation that an Animate plays.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct AnimationInfo {
    pub frames: usize,
    pub loops: u32,
    pub seconds_per_loop: f32,
    pub delay_units: f32,
    pub restores_frame: bool,
}

pub trait Host: Nodes + Fields {
    fn runtime(&self) -> &Runtime<Self::Action, Self::Node>;
    fn log(self, message: &str);

    fn class(self, action: Self::Action) -> Class;
    /// A new action that dies at the end of the frame unless it is retained. Runs `init` on it.
    fn create(self, recipe: &Recipe<Self>) -> Option<Self::Action>;
    /// As `create`, for a spline through `points`.
    fn create_spline(self, recipe: &Recipe<Self>, points: &[Vec2]) -> Option<Self::Action>;
    fn action_refs(self, action: Self::Action) -> u32;
    fn retain_action(self, action: Self::Action);
    /// Freeing an action calls `This::destroy` for its kind and then `lifetime::action_died`.
    fn release_action(self, action: Self::Action);
    /// A reference held for the length of one call.
    fn hold_action(self, action: Self::Action) {
        self.retain_action(action);
    }
    fn unhold_action(self, action: Self::Action) {
        self.release_action(action);
    }

    /// Whether game code can change an action's target without a call.
    const SETS_TARGETS_UNSEEN: bool = false;

    /// Where an action's fields begin in memory, for fetching them ahead.
    fn action_address(self, action: Self::Action) -> usize;

    /// Gives the places from `place` on their turns, for as long as no game code could tell. Returns the first that
    /// the manager must step itself.
    #[inline(always)]
    fn step_batch(self, place: usize, _dt: f32) -> usize {
        place
    }
    /// The manager has given a place its turn, and `step_batch` may give it the next ones.
    #[inline(always)]
    fn offer_to_batch(self, _place: usize, _standing: impl FnOnce() -> Standing<Self::Node, Self::Action>) {}
    /// Every place that was offered may now hold something else.
    fn places_moved(self) {}
    /// The manager must give this action its next turn.
    fn leave_batch(self, _action: Self::Action) {}

    // What the controls ask. None may run game code.
    fn parent_node(self, _node: Self::Node) -> Option<Self::Node> {
        None
    }
    /// What the inspector and a recording call a node.
    fn node_label(self, _node: Self::Node) -> String {
        String::new()
    }
    /// The class of an action that is not built in.
    fn foreign_name(self, _action: Self::Action) -> Option<String> {
        None
    }

    /// The action to which one that is not built in passes its time on, if the host knows of one.
    fn foreign_inner(self, _action: Self::Action) -> Option<Self::Action> {
        None
    }
    /// The controls have made the calls that were due, and game code may run.
    fn controls_settled(self) {}

    // The virtual functions of an action that is not built in.
    fn foreign_start(self, action: Self::Action, target: Option<Self::Node>);
    fn foreign_stop(self, action: Self::Action);
    fn foreign_step(self, action: Self::Action, dt: f32);
    fn foreign_update(self, action: Self::Action, t: f32);
    fn foreign_is_done(self, action: Self::Action) -> bool;
    fn foreign_clone(self, action: Self::Action) -> Option<Self::Action>;
    fn foreign_reverse(self, action: Self::Action) -> Option<Self::Action>;
    fn foreign_update_position(self, spline: Self::Action, position: Vec2);

    /// Whether a script made the action, and wants its updates.
    fn is_scripted(self, _action: Self::Action) -> bool {
        false
    }
    /// Offers an update of `updated` to the script that made `owner`. True if the script took it.
    fn script_updates(self, _owner: Self::Action, _updated: Self::Action, _t: f32) -> bool {
        false
    }

    /// Makes a FadeIn or FadeOut the reverse of `source`. The C++ host goes through that class's own setter.
    fn set_fade_source(self, fade: Self::Action, kind: Kind, source: Self::Action) {
        fade_links::set_source(self, fade, kind, Some(source));
    }
    /// Runs a CallFunc's function.
    fn execute(self, call: Self::Action);
    /// Hands a value to an ActionFloat's function.
    fn send_float(self, action: Self::Action, value: f32);
    /// Hands a value and an ActionTween's key to a node. False if the node takes none.
    fn send_tween(self, action: Self::Action, node: Self::Node, value: f32) -> bool;
    /// Shows a node as a camera action's eye sees it.
    fn apply_camera(self, camera: Self::Action, node: Self::Node);

    fn spline_len(self, spline: Self::Action) -> usize;
    fn spline_point(self, spline: Self::Action, index: usize) -> Vec2;

    fn animation(self, animate: Self::Action) -> Option<AnimationInfo>;
    fn frame_delay_units(self, animate: Self::Action, frame: usize) -> f32;
    fn push_split_time(self, animate: Self::Action, time: f32);
    fn split_time(self, animate: Self::Action, frame: usize) -> Option<f32>;
    /// Drops the frame that was saved, and saves the one that `sprite` shows.
    fn save_frame(self, animate: Self::Action, sprite: Option<Self::Node>);
    fn restore_frame(self, animate: Self::Action, sprite: Self::Node);
    /// Shows a frame, and sends its event if it has one.
    fn show_frame(self, animate: Self::Action, sprite: Self::Node, frame: usize);

    #[inline(always)]
    fn corrects(self, correction: Corrections) -> bool {
        self.runtime().corrections.get().contains(correction)
    }

    /// Logs a misuse, once for each subject and cause.
    #[cold]
    fn report(self, subject: &'static str, misuse: Misuse) {
        if self.runtime().reports.is_first(subject, misuse) {
            self.log(&["cocos-rs: ", subject, ": ", misuse.cause()].concat());
        }
    }

    /// Logs a misuse of an action class.
    #[cold]
    fn report_of(self, kind: Kind, misuse: Misuse) {
        self.report(kind.name(), misuse);
    }
}
