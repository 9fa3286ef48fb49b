//! What scene switching needs from a host. A scene is a node, and a transition is a scene.

use glam::Vec2;

use super::{Cue, Flag, Handles, Link, Style, TransitionState};

/// The five calls that tell a scene where it stands.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::exhaustive_enums, reason = "released as exhaustive")]
pub enum Lifecycle {
    /// `onEnter`.
    Enter,
    /// `onEnterTransitionDidFinish`.
    EnterFinished,
    /// `onExitTransitionDidStart`.
    ExitStarted,
    /// `onExit`.
    Exit,
    /// `cleanup`.
    Cleanup,
}

/// The two moments of a switch, for [`Director::on_switch`](crate::Director::on_switch).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "released as exhaustive")]
pub enum Switch {
    /// The running scene is about to change.
    Before,
    /// It has changed.
    After,
}

/// A Director's state, and its calls out.
pub trait Directors: Handles {
    type Director: Copy;

    /// Holds a reference.
    fn running_scene(&self, director: Self::Director) -> &Link<Self::Node>;
    /// Holds no reference: the stack has one.
    fn next_scene(&self, director: Self::Director) -> &Link<Self::Node>;
    fn sends_cleanup(&self, director: Self::Director) -> &Flag;

    fn stack_len(self, director: Self::Director) -> usize;
    /// Counts from the bottom. None past the top.
    fn stack_at(self, director: Self::Director, index: usize) -> Option<Self::Node>;
    /// Retains the scene.
    fn stack_push(self, director: Self::Director, scene: Self::Node);
    /// Takes the top scene off a stack that has one, and then releases it.
    fn stack_pop(self, director: Self::Director);

    fn start_animation(self, director: Self::Director);
    /// Asks the Director to end before its next frame.
    fn request_end(self, director: Self::Director);
    /// Sends the event that comes before a switch, or after it.
    fn announce_switch(self, director: Self::Director, is_over: bool);
    /// Tells a script's garbage collector that the Director holds a scene, or no longer does.
    fn script_holds_scene(self, _director: Self::Director, _scene: Self::Node, _holds: bool) {}
}

/// Scenes and transitions.
pub trait Scenes: Directors {
    fn director(self) -> Self::Director;
    /// The Director's `replaceScene`, which a game may have kept in C++.
    fn replace_scene(self, director: Self::Director, scene: Self::Node);

    /// The virtual call. For a transition it reaches `Transition::enter`, `exit` and `cleanup`.
    fn lifecycle(self, scene: Self::Node, call: Lifecycle);
    /// A plain scene's own version of the call, for a transition.
    fn scene_lifecycle(self, transition: Self::Node, call: Lifecycle);
    /// A new scene that dies at the end of the frame unless it is retained.
    fn create_scene(self) -> Option<Self::Node>;
    fn anchor(self, scene: Self::Node) -> Vec2;
    fn set_anchor(self, scene: Self::Node, anchor: Vec2);
    /// Undoes `apply_camera`.
    fn clear_camera(self, scene: Self::Node);
    fn run_action(self, node: Self::Node, action: Self::Action);
    fn stop_action(self, node: Self::Node, action: Self::Action);

    fn is_transition(self, scene: Self::Node) -> bool;
    fn transition(&self, transition: Self::Node) -> &TransitionState<Self::Node>;
    /// How many calls of `finish` it still waits for, in an engine that counts them.
    fn finishes_awaited(&self, _transition: Self::Node) -> Option<&std::cell::Cell<i32>> {
        None
    }
    fn set_input_enabled(self, transition: Self::Node, enabled: bool);
    /// Whether it is of a base class, which plays nothing and never finishes.
    fn is_plain_transition(self, _transition: Self::Node) -> bool {
        false
    }
    /// Has `TransitionScene::watch` called in each frame, or no longer.
    fn schedule_watch(self, transition: Self::Node, scheduled: bool);
    /// Has the scheduler call `Transition::hand_over` each frame from its second on, or no longer.
    fn schedule_handover(self, transition: Self::Node, scheduled: bool);
    /// A new CallFunc that calls `cue.fire`.
    fn create_cue(self, cue: Cue<Self::Node>) -> Option<Self::Action>;
    /// Adds the clear layer of colour that a fade draws over both scenes.
    fn add_curtain(self, fade: Self::Node) -> Option<Self::Node>;
    fn remove_curtain(self, fade: Self::Node);

    // The virtual functions through which a game's subclass changes a transition.
    fn order_scenes(self, transition: Self::Node);
    fn place_scenes(self, transition: Self::Node, style: Style);
    fn transition_move(self, transition: Self::Node, style: Style) -> Option<Self::Action>;
    fn transition_ease(
        self,
        transition: Self::Node,
        style: Style,
        action: Option<Self::Action>,
    ) -> Option<Self::Action>;

    /// Offers a transition's lifecycle call to the script that made it. True if the script took it.
    fn script_takes(self, _transition: Self::Node, _call: Lifecycle) -> bool {
        false
    }
    fn script_holds_incoming(self, _transition: Self::Node, _scene: Self::Node, _holds: bool) {}
    fn script_collect_garbage(self) {}
}
