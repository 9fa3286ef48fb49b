//! The core's calls on the stage's scenes and Director.

use std::rc::Rc;

use glam::Vec2;

use super::StageHost;
use super::action_rows::Payload;
use super::arena::peek;
use super::nodes::NodeRole;
use crate::core::director::{SceneHost, Switching, TransitionScene, choreography};
use crate::core::game::{Content, GameHost};
use crate::core::plan::{Property, PropertyName};
use crate::model::{
    ActionId, Cue, Directors, Flag, HeldNode, Kind, Lifecycle, Link, NodeId, Nodes, Recipe, Scenes, Style, Switch,
    TransitionState,
};

impl Directors for StageHost<'_> {
    type Director = ();

    fn running_scene(&self, (): ()) -> &Link<NodeId> {
        &self.scenes.running
    }

    fn next_scene(&self, (): ()) -> &Link<NodeId> {
        &self.scenes.next
    }

    fn sends_cleanup(&self, (): ()) -> &Flag {
        &self.scenes.sends_cleanup
    }

    fn stack_len(self, (): ()) -> usize {
        self.scenes.stack.borrow().len()
    }

    fn stack_at(self, (): (), index: usize) -> Option<NodeId> {
        self.scenes.stack.borrow().get(index).copied()
    }

    fn stack_push(self, (): (), scene: NodeId) {
        self.retain_node(scene);
        self.scenes.stack.borrow_mut().push(scene);
    }

    fn stack_pop(self, (): ()) {
        let top = self.scenes.stack.borrow_mut().pop();
        drop(top.map(|top| HeldNode::adopt(self, top)));
    }

    fn start_animation(self, (): ()) {
        self.frames.start();
    }

    fn request_end(self, (): ()) {
        self.frames.is_ending.set(true);
    }

    fn announce_switch(self, (): (), is_over: bool) {
        if let Some(listener) = peek(&self.frames.switch_listener) {
            self.guarded(move || listener(if is_over { Switch::After } else { Switch::Before }));
        }
    }
}

impl Scenes for StageHost<'_> {
    fn director(self) {}

    fn replace_scene(self, (): (), scene: NodeId) {
        self.switcher().replace(Some(scene));
    }

    fn lifecycle(self, scene: NodeId, call: Lifecycle) {
        match (TransitionScene::of(self, scene), call) {
            (Some(transition), Lifecycle::Enter) => {
                transition.enter();
                self.perform(transition);
            }
            (Some(transition), Lifecycle::Exit) => {
                if let Some(custom) = self.custom_transition(scene) {
                    custom.restore_outgoing(transition);
                }
                transition.exit_fade();
            }
            (Some(transition), Lifecycle::Cleanup) => transition.cleanup(),
            _ => self.pass_down(scene, call),
        }
    }

    fn scene_lifecycle(self, transition: NodeId, call: Lifecycle) {
        self.pass_down(transition, call);
    }

    fn create_scene(self) -> Option<NodeId> {
        let scene = self.create_floating_scene()?;
        self.sink(scene);
        Some(scene)
    }

    fn anchor(self, scene: NodeId) -> Vec2 {
        if let Property::Anchor(anchor) = self.stored(scene, PropertyName::Anchor) { anchor } else { Vec2::ZERO }
    }

    fn set_anchor(self, scene: NodeId, anchor: Vec2) {
        self.set(scene, Property::Anchor(anchor));
    }

    fn clear_camera(self, scene: NodeId) {
        self.views.borrow_mut().remove(&scene);
    }

    fn run_action(self, node: NodeId, action: ActionId) {
        self.unbatch_node(node);
        self.manager.add(self, Some(action), Some(node), !self.is_running(node));
    }

    // Only a transition that is cut short calls this.
    fn stop_action(self, scene: NodeId, action: ActionId) {
        if self.is_custom_arrival(scene) {
            self.complete_arrival(scene, action);
        }
        self.manager.remove(self, action);
    }

    fn is_transition(self, scene: NodeId) -> bool {
        matches!(self.node_row(scene).role.get(), NodeRole::Transition(_))
    }

    fn transition(&self, transition: NodeId) -> &TransitionState<NodeId> {
        &self.transition_row(transition).state
    }

    fn set_input_enabled(self, _: NodeId, enabled: bool) {
        self.frames.drops_events.set(!enabled);
    }

    fn schedule_handover(self, transition: NodeId, scheduled: bool) {
        self.set_handover(transition, scheduled);
    }

    fn schedule_watch(self, transition: NodeId, scheduled: bool) {
        self.set_watch(transition, scheduled);
    }

    fn create_cue(self, cue: Cue<NodeId>) -> Option<ActionId> {
        self.create_with(&Recipe::new(Kind::CallFunc), Some(Rc::new(Payload::Cue(cue))))
    }

    fn add_curtain(self, fade: NodeId) -> Option<NodeId> {
        let (color, curtain) = (self.plan(fade)?.fade_color(), self.make_node(Content::Color).ok()?);
        for value in [Property::Size(self.window.get()), Property::Color(color), Property::Opacity(0)] {
            self.store(curtain, value);
        }
        self.add_child(fade, curtain);
        self.transition_row(fade).curtain.set(Some(curtain));
        Some(curtain)
    }

    fn remove_curtain(self, fade: NodeId) {
        if let Some(curtain) = self.transition_row(fade).curtain.take() {
            self.remove_child(curtain, false);
        }
    }

    fn order_scenes(self, transition: NodeId) {
        let built = self.plan(transition).and_then(|plan| plan.as_built());
        let incoming_on_top = built.is_none_or(|(style, _)| style.has_incoming_on_top());
        self.transition(transition).incoming_on_top.set(incoming_on_top);
    }

    fn place_scenes(self, transition: NodeId, style: Style) {
        choreography::place_scenes(self, transition, style);
    }

    fn transition_move(self, transition: NodeId, style: Style) -> Option<ActionId> {
        choreography::movement(self, transition, style)
    }

    fn transition_ease(self, _: NodeId, _: Style, action: Option<ActionId>) -> Option<ActionId> {
        choreography::eased(self, action)
    }
}

impl SceneHost for StageHost<'_> {
    fn switching(&self) -> &Switching<NodeId> {
        &self.0.switching
    }
}
