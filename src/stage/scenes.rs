//! The stage's scenes and transitions, and its Director's fields.

use std::cell::{Cell, RefCell};

use glam::Vec2;

use super::StageHost;
use super::arena::{Arena, peek};
use super::nodes::Role;
use crate::core::action::{Host, group};
use crate::core::director::{SceneSwitcher, TransitionScene, choreography};
use crate::core::plan::{Property, Routine, Transition};
use crate::model::{Flag, Kind, Link, NodeId, Recipe, Scenes, TransitionState};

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
    /// How the outgoing scene looked before the user's own action ran on it.
    outgoing_looks: Cell<Vec<Property>>,
}

impl StageHost<'_> {
    pub fn switcher(self) -> SceneSwitcher<Self> {
        SceneSwitcher { host: self, id: () }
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
    pub fn create_transition(self, plan: &Transition, scene: NodeId) -> Option<NodeId> {
        let id = self.create_scene()?;
        self.node_row(id).role.set(Role::Transition(self.scenes.transitions.occupy()?));
        let (row, transition) = (self.transition_row(id), TransitionScene { host: self, id });
        row.state.cleans_up_outgoing.set(false);
        row.curtain.set(None);
        row.outgoing_looks.take();
        row.plan.set(Some(plan.clone()));
        transition.construct();
        transition.init(plan.seconds(), Some(scene)).then_some(id)
    }

    pub(super) fn vacate_transition(self, transition: NodeId, row: u32) {
        TransitionScene { host: self, id: transition }.destroy();
        self.schedule_handover(transition, false);
        let plan = self.transition_row(transition).plan.take();
        self.scenes.transitions.vacate(row);
        self.guarded(|| drop(plan));
    }

    pub(super) fn transition_row(&self, transition: NodeId) -> &TransitionRow {
        match self.node_row(transition).role.get() {
            Role::Transition(row) => self.scenes.transitions.at(row),
            _ => unreachable!("the core asks only about transitions"),
        }
    }

    pub(super) fn plan(self, transition: NodeId) -> Option<Transition> {
        peek(&self.transition_row(transition).plan)
    }

    /// Undoes what the user's own transition has done to its outgoing scene, which a pop may show again.
    pub(super) fn restore_outgoing(self, transition: TransitionScene<Self>) {
        let Some(scene) = transition.outgoing() else { return };
        for look in self.transition_row(transition.id).outgoing_looks.take() {
            // The position in the plane and the spin stay as `finish` has left them.
            let look = match (look, self.stored(scene, look)) {
                (Property::Position3d(at), Property::Position3d(now)) => Property::Position3d(now.with_z(at.z)),
                (Property::Rotation3d(degrees), Property::Rotation3d(now)) => {
                    Property::Rotation3d(degrees.with_z(now.z))
                }
                _ => look,
            };
            if self.stored(scene, look) != look {
                self.set(scene, look);
            }
        }
    }

    /// Whether the running scene is the user's own transition to `scene`.
    pub(super) fn is_custom_arrival(self, scene: NodeId) -> bool {
        let running = self.switcher().running().and_then(|running| TransitionScene::of(self, running));
        let plan =
            running.filter(|running| running.incoming() == Some(scene)).and_then(|running| self.plan(running.id));
        plan.is_some_and(|plan| matches!(plan.routine(), Routine::Custom { .. }))
    }

    pub(super) fn perform(self, transition: TransitionScene<Self>) {
        let Some(plan) = self.plan(transition.id) else { return };
        match plan.routine() {
            Routine::Built(style) => choreography::perform(transition, *style, plan.orientation(*style)),
            Routine::Custom { outgoing, incoming } => {
                let looks = transition.outgoing().map(|scene| {
                    self.unbatch_node(scene);
                    self.node_row(scene).pose.looks()
                });
                self.transition_row(transition.id).outgoing_looks.set(looks.unwrap_or_default());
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
