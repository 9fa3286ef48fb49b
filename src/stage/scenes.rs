//! The stage's scenes and transitions, and its Director's fields.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::Vec2;

use super::StageHost;
use super::action_rows::Payload;
use super::arena::{Arena, peek};
use super::nodes::Role;
use crate::action::{Kind, Recipe, group};
use crate::api::{self, ActionId, NodeId, Property, Routine, Switch};
use crate::director::{Cue, Director, Transition, choreography};
use crate::host::{Directors, Flag, HeldNode, Host, Lifecycle, Link, Nodes, Scenes, TransitionState};

#[derive(Default)]
pub struct SceneStack {
    running: Link<NodeId>,
    next: Link<NodeId>,
    sends_cleanup: Flag,
    stack: RefCell<Vec<NodeId>>,
    transitions: Arena<TransitionRow>,
}

struct TransitionRow {
    state: TransitionState<NodeId>,
    plan: Cell<Option<api::Transition>>,
    curtain: Link<NodeId>,
}

impl Default for TransitionRow {
    fn default() -> Self {
        let state = TransitionState {
            incoming: Link::default(),
            outgoing: Link::default(),
            duration: Cell::default(),
            incoming_on_top: Flag::default(),
            cleans_up_outgoing: Flag::default(),
        };
        Self { state, plan: Cell::default(), curtain: Link::default() }
    }
}

impl StageHost<'_> {
    /// The core's Director.
    pub fn switcher(self) -> Director<Self> {
        Director { host: self, id: () }
    }

    pub fn is_scene(self, node: NodeId) -> bool {
        self.node_row(node).role.get() != Role::Node
    }

    /// As `create_node`, for a scene.
    pub fn create_floating_scene(self) -> Option<NodeId> {
        let scene = self.create_node()?;
        self.node_row(scene).role.set(Role::Scene);
        self.store(scene, Property::Anchor(Vec2::splat(0.5)));
        self.store(scene, Property::Size(self.window.get()));
        Some(scene)
    }

    /// A new transition from the running scene to `scene`. It dies at the end of the frame unless it is retained.
    pub fn create_transition(self, plan: &api::Transition, scene: NodeId) -> Option<NodeId> {
        let id = self.create_scene()?;
        self.node_row(id).role.set(Role::Transition(self.scenes.transitions.occupy()?));
        let (row, transition) = (self.transition_row(id), Transition { host: self, id });
        row.state.cleans_up_outgoing.set(false);
        row.curtain.set(None);
        row.plan.set(Some(plan.clone()));
        transition.construct();
        transition.init(plan.seconds(), Some(scene)).then_some(id)
    }

    pub(super) fn vacate_transition(self, transition: NodeId, row: u32) {
        Transition { host: self, id: transition }.destroy();
        self.schedule_handover(transition, false);
        let plan = self.transition_row(transition).plan.take();
        self.scenes.transitions.vacate(row);
        self.guarded(|| drop(plan));
    }

    fn transition_row(&self, transition: NodeId) -> &TransitionRow {
        match self.node_row(transition).role.get() {
            Role::Transition(row) => self.scenes.transitions.at(row),
            _ => unreachable!("the core asks only about transitions"),
        }
    }

    fn plan(self, transition: NodeId) -> Option<api::Transition> {
        peek(&self.transition_row(transition).plan)
    }

    fn perform(self, transition: Transition<Self>) {
        let Some(plan) = self.plan(transition.id) else { return };
        match plan.routine() {
            Routine::Built(style) => choreography::perform(transition, *style, plan.orientation(*style)),
            Routine::Custom { outgoing, incoming } => {
                for (scene, action) in [(transition.outgoing(), outgoing), (transition.incoming(), incoming)] {
                    if let Some(Err(error)) = scene.map(|scene| self.start(scene, action)) {
                        self.log(&format!("cocos-rs: custom transition: {error}"));
                    }
                }
                let wait = Recipe::new(Kind::DelayTime).lasting(plan.seconds()).create(self);
                let steps = [wait, transition.cue(true)].into_iter().flatten();
                // The manager reaches the transition after both scenes, so they have had their last step by then.
                if let Some(ending) = group::create_list(self, Kind::Sequence, steps) {
                    self.run_action(transition.id, ending);
                }
            }
        }
    }
}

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
            self.guarded(move || listener(self.0, if is_over { Switch::After } else { Switch::Before }));
        }
    }
}

impl Scenes for StageHost<'_> {
    fn director(self) {}

    fn replace_scene(self, (): (), scene: NodeId) {
        self.switcher().replace(Some(scene));
    }

    fn lifecycle(self, scene: NodeId, call: Lifecycle) {
        match (Transition::of(self, scene), call) {
            (Some(transition), Lifecycle::Enter) => {
                transition.enter();
                self.perform(transition);
            }
            (Some(transition), Lifecycle::Exit) => {
                transition.exit();
                if let Some(curtain) = self.transition_row(scene).curtain.take() {
                    self.remove_child(curtain, false);
                }
            }
            (Some(transition), Lifecycle::Cleanup) => transition.cleanup(),
            _ => self.pass_down(scene, call),
        }
    }

    fn scene_lifecycle(self, transition: NodeId, call: Lifecycle) {
        self.pass_down(transition, call);
    }

    fn create_scene(self) -> Option<NodeId> {
        self.create_floating_scene().inspect(|&scene| self.sink(scene))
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

    fn stop_action(self, _: NodeId, action: ActionId) {
        self.manager.remove(self, action);
    }

    fn is_transition(self, scene: NodeId) -> bool {
        matches!(self.node_row(scene).role.get(), Role::Transition(_))
    }

    fn transition(&self, transition: NodeId) -> &TransitionState<NodeId> {
        &self.transition_row(transition).state
    }

    fn set_input_enabled(self, _: NodeId, enabled: bool) {
        self.frames.blocks_input.set(!enabled);
    }

    fn schedule_handover(self, transition: NodeId, scheduled: bool) {
        self.frames.schedule_handover(transition, scheduled);
    }

    fn create_cue(self, cue: Cue<NodeId>) -> Option<ActionId> {
        self.create_with(&Recipe::new(Kind::CallFunc), Some(Rc::new(Payload::Cue(cue))))
    }

    fn add_curtain(self, fade: NodeId) -> Option<NodeId> {
        let (color, curtain) = (self.plan(fade)?.fade_color(), self.create_node()?);
        for value in [Property::Size(self.window.get()), Property::Color(color), Property::Opacity(0)] {
            self.store(curtain, value);
        }
        self.add_child(fade, curtain).ok()?;
        self.transition_row(fade).curtain.set(Some(curtain));
        Some(curtain)
    }

    fn order_scenes(self, transition: NodeId) {
        let incoming_on_top = self.plan(transition).is_none_or(|plan| match plan.routine() {
            Routine::Built(style) => style.has_incoming_on_top(),
            Routine::Custom { .. } => true,
        });
        self.transition(transition).incoming_on_top.set(incoming_on_top);
    }
}
