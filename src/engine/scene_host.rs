//! The game's Director, scenes and transitions.

use glam::Vec2;

use super::calls::forward;
use super::layout::{FieldRun, field};
use super::{ActionPtr, Cpp, DirectorPtr, MaybeAction, MaybeNode, NodePtr};
use crate::core::action::Host;
use crate::core::director::{SceneHost, Switching};
use crate::model::{Cue, Directors, Flag, Lifecycle, Link, Scenes, Style, TransitionState};

impl Cpp {
    /// Of a TransitionSceneOriented.
    pub fn orientation(self, transition: NodePtr) -> i32 {
        // SAFETY: only that class's functions ask.
        unsafe { field::<std::cell::Cell<i32>>(transition.0, FieldRun::Orientation) }.get()
    }
}

impl Directors for Cpp {
    type Director = DirectorPtr;

    fn running_scene(&self, director: DirectorPtr) -> &Link<NodePtr> {
        // SAFETY: the Director is alive, and a scene's address is that of its Node.
        unsafe { field(director.0, FieldRun::RunningScene) }
    }

    fn next_scene(&self, director: DirectorPtr) -> &Link<NodePtr> {
        // SAFETY: as for the running scene.
        unsafe { field(director.0, FieldRun::NextScene) }
    }

    fn sends_cleanup(&self, director: DirectorPtr) -> &Flag {
        // SAFETY: the Director is alive.
        unsafe { field(director.0, FieldRun::SendsCleanup) }
    }

    fn announce_switch(self, director: DirectorPtr, is_over: bool) {
        (self.calls().scene.announce_switch)(director, is_over);
        if let Some(hooks) = self.state().game_hooks.get() {
            (hooks.switched)(is_over);
        }
    }

    forward! { scene;
        fn stack_len(director: DirectorPtr) -> usize;
        fn stack_at(director: DirectorPtr, index: usize) -> MaybeNode;
        fn stack_push(director: DirectorPtr, scene: NodePtr);
        fn stack_pop(director: DirectorPtr);
        fn start_animation(director: DirectorPtr);
        fn request_end(director: DirectorPtr);
        fn script_holds_scene(director: DirectorPtr, scene: NodePtr, holds: bool);
    }
}

impl Scenes for Cpp {
    fn transition(&self, transition: NodePtr) -> &TransitionState<NodePtr> {
        // SAFETY: this is asked only of a live TransitionScene.
        unsafe { field(transition.0, FieldRun::Transition) }
    }

    fn finishes_awaited(&self, transition: NodePtr) -> Option<&std::cell::Cell<i32>> {
        // SAFETY: as for its other fields, in an engine that has this one.
        self.profile().transitions_count_finishes.then(|| unsafe { field(transition.0, FieldRun::FinishesAwaited) })
    }

    fn stop_action(self, scene: NodePtr, action: ActionPtr) {
        if let Some(hooks) = self.state().game_hooks.get() {
            (hooks.cutting_short)(scene, action);
        }
        (self.calls().scene.stop_action)(scene, action);
    }

    fn create_cue(self, cue: Cue<NodePtr>) -> MaybeAction {
        (self.calls().scene.create_cue)(&cue)
    }

    forward! { scene;
        fn director() -> DirectorPtr;
        fn replace_scene(director: DirectorPtr, scene: NodePtr);
        fn lifecycle(scene: NodePtr, call: Lifecycle);
        fn scene_lifecycle(transition: NodePtr, call: Lifecycle);
        fn create_scene() -> MaybeNode;
        fn anchor(scene: NodePtr) -> Vec2;
        fn is_plain_transition(transition: NodePtr) -> bool;
        fn schedule_watch(transition: NodePtr, scheduled: bool);
        fn set_anchor(scene: NodePtr, anchor: Vec2);
        fn clear_camera(scene: NodePtr);
        fn run_action(node: NodePtr, action: ActionPtr);
        fn is_transition(scene: NodePtr) -> bool;
        fn set_input_enabled(transition: NodePtr, enabled: bool);
        fn schedule_handover(transition: NodePtr, scheduled: bool);
        fn add_curtain(fade: NodePtr) -> MaybeNode;
        fn remove_curtain(fade: NodePtr);
        fn order_scenes(transition: NodePtr);
        fn place_scenes(transition: NodePtr, style: Style);
        fn transition_move(transition: NodePtr, style: Style) -> MaybeAction;
        fn transition_ease(transition: NodePtr, style: Style, action: MaybeAction) -> MaybeAction;
        fn script_takes(transition: NodePtr, call: Lifecycle) -> bool;
        fn script_holds_incoming(transition: NodePtr, scene: NodePtr, holds: bool);
        fn script_collect_garbage();
    }
}

impl SceneHost for Cpp {
    fn switching(&self) -> &Switching<NodePtr> {
        &self.state().switching
    }
}
