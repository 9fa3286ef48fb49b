//! What the behaviour needs from whoever owns the actions, in one trait for each concern.

use glam::{Vec2, Vec3};

use super::{Class, Handles, Kind, Recipe};

/// Making actions, and their classes and reference counts.
pub trait Actions: Handles {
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

    /// Whether the node that game code has made an action's target, with no call, has been freed since.
    fn is_target_freed(self, _action: Self::Action, _target: Self::Node) -> bool {
        false
    }
}

/// A function of a base class that a game may have patched.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum Patched {
    ActionStart,
    ActionStop,
    IntervalInit,
    IntervalStart,
    IntervalStep,
    IntervalIsDone,
    InstantStep,
}

/// The virtual functions of an action that is not built in, and the hooks of one that a script made.
pub trait ForeignActions: Handles {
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

    /// Calls a function that the profile says is the game's own. Each takes those arguments that it has.
    fn call_patched(self, _: Patched, _action: Self::Action, _target: Option<Self::Node>, _seconds: f32) -> bool {
        false
    }

    /// The class of an action that is not built in.
    fn foreign_name(self, _action: Self::Action) -> Option<String> {
        None
    }

    /// What a task or another open-ended action of the user's says that it is waiting for.
    fn foreign_wait(self, action: Self::Action) -> Option<String>;
    /// The action to which one that is not built in passes its time on, if the host knows of one.
    fn foreign_inner(self, _action: Self::Action) -> Option<Self::Action> {
        None
    }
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

/// How a sprite is mixed with what lies behind it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Blend {
    pub source: u32,
    pub destination: u32,
}

/// An action's members that are not plain data.
pub trait Members: Handles {
    /// Makes a FadeIn or FadeOut the reverse of `source`, through that class's own setter.
    fn set_fade_source(self, fade: Self::Action, kind: Kind, source: Self::Action);
    /// Runs a CallFunc's function.
    fn execute(self, call: Self::Action);
    /// Hands a value to an ActionFloat's function.
    fn send_float(self, action: Self::Action, value: f32);
    /// Hands a value and an ActionTween's key to a node. False if the node takes none.
    fn send_tween(self, action: Self::Action, node: Self::Node, value: f32) -> bool;
    /// Shows a node as a camera action's eye sees it.
    fn apply_camera(self, camera: Self::Action, node: Self::Node);
    /// From the centre to the eye of a node's own camera, which only 2.2 has.
    fn camera_offset(self, _: Self::Node) -> Vec3 {
        Vec3::ZERO
    }

    fn spline_len(self, spline: Self::Action) -> usize;
    fn spline_point(self, spline: Self::Action, index: usize) -> Vec2;

    fn animation(self, animate: Self::Action) -> Option<AnimationInfo>;
    /// A new Animate like this one, with these of its frames.
    fn create_rearranged(self, animate: Self::Action, frames: &[usize]) -> Option<Self::Action>;
    fn frame_delay_units(self, animate: Self::Action, frame: usize) -> f32;
    fn push_split_time(self, animate: Self::Action, time: f32);
    fn split_time(self, animate: Self::Action, frame: usize) -> Option<f32>;
    /// Drops the frame that was saved, and saves the one that `sprite` shows.
    fn save_frame(self, animate: Self::Action, sprite: Option<Self::Node>);
    fn restore_frame(self, animate: Self::Action, sprite: Self::Node);
    fn show_frame(self, animate: Self::Action, sprite: Self::Node, frame: usize);
    /// Sends a frame's event, if it has one.
    fn announce_frame(self, _animate: Self::Action, _frame: usize) {}
    fn blend(self, _sprite: Self::Node) -> Blend {
        Blend::default()
    }
    fn set_blend(self, _sprite: Self::Node, _blend: Blend) {}
}
