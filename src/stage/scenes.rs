//! The stage's scenes and transitions, and its Director's fields.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::Vec2;

use super::StageHost;
use super::arena::{Arena, peek};
use super::nodes::NodeRole;
use crate::core::director::{SceneSwitcher, TransitionScene, choreography};
use crate::core::plan::{CustomTransition, Property, Transition};
use crate::model::{Flag, Link, NodeId, Scenes, TransitionState};

#[derive(Default)]
pub struct SceneStack {
    pub running: Link<NodeId>,
    pub next: Link<NodeId>,
    pub sends_cleanup: Flag,
    pub stack: RefCell<Vec<NodeId>>,
    transitions: Arena<TransitionRow>,
}

#[derive(Default)]
pub struct TransitionRow {
    pub state: TransitionState<NodeId>,
    plan: Cell<Option<Transition>>,
    pub curtain: Link<NodeId>,
    custom: Cell<Option<Rc<CustomTransition>>>,
}

impl StageHost<'_> {
    pub fn switcher(self) -> SceneSwitcher<Self> {
        SceneSwitcher { host: self, id: () }
    }

    /// As `create_node`, for a scene.
    pub fn create_floating_scene(self) -> Option<NodeId> {
        let scene = self.create_node()?;
        self.node_row(scene).role.set(NodeRole::Scene);
        self.store(scene, Property::Anchor(Vec2::splat(0.5)));
        self.store(scene, Property::Size(self.window.get()));
        Some(scene)
    }

    pub(super) fn make_transition(self, plan: &Transition, scene: NodeId) -> Option<NodeId> {
        let id = self.create_scene()?;
        self.node_row(id).role.set(NodeRole::Transition(self.scenes.transitions.occupy()?));
        let (row, transition) = (self.transition_row(id), TransitionScene { host: self, id });
        row.state.cleans_up_outgoing.set(false);
        row.curtain.set(None);
        row.custom.set(plan.as_custom().map(Rc::new));
        row.plan.set(Some(plan.clone()));
        transition.construct();
        transition.init(plan.seconds(), Some(scene)).then_some(id)
    }

    pub(super) fn vacate_transition(self, transition: NodeId, row: u32) {
        TransitionScene { host: self, id: transition }.destroy();
        self.schedule_handover(transition, false);
        let plan = (self.transition_row(transition).plan.take(), self.transition_row(transition).custom.take());
        self.scenes.transitions.vacate(row);
        self.guarded(|| drop(plan));
    }

    pub(super) fn transition_row(&self, transition: NodeId) -> &TransitionRow {
        match self.node_row(transition).role.get() {
            NodeRole::Transition(row) => self.scenes.transitions.at(row),
            _ => unreachable!("the core asks only about transitions"),
        }
    }

    pub(super) fn plan(self, transition: NodeId) -> Option<Transition> {
        peek(&self.transition_row(transition).plan)
    }

    pub(super) fn custom_transition(self, transition: NodeId) -> Option<Rc<CustomTransition>> {
        peek(&self.transition_row(transition).custom)
    }

    /// Whether the running scene is the user's own transition to `scene`.
    pub(super) fn is_custom_arrival(self, scene: NodeId) -> bool {
        let running = self.switcher().running().and_then(|running| TransitionScene::of(self, running));
        running.is_some_and(|it| it.incoming() == Some(scene) && self.custom_transition(it.id).is_some())
    }

    pub(super) fn perform(self, transition: TransitionScene<Self>) {
        if let Some(custom) = self.custom_transition(transition.id) {
            custom.perform(transition);
        } else if let Some((style, orientation)) = self.plan(transition.id).and_then(|plan| plan.as_built()) {
            choreography::perform(transition, style, orientation);
        }
    }
}
