//! The stage's scenes and transitions, and its Director's fields.

use std::cell::{Cell, RefCell};

use glam::Vec2;

use super::StageHost;
use super::arena::{Arena, peek};
use super::nodes::Role;
use crate::action::{Kind, Recipe, group};
use crate::api::{self, NodeId, Property, Routine};
use crate::director::{Director, Transition, choreography};
use crate::host::{Flag, Host, Link, Scenes, TransitionState};

#[derive(Default)]
pub struct SceneStack {
    pub running: Link<NodeId>,
    pub next: Link<NodeId>,
    pub sends_cleanup: Flag,
    pub stack: RefCell<Vec<NodeId>>,
    transitions: Arena<TransitionRow>,
}

pub struct TransitionRow {
    pub state: TransitionState<NodeId>,
    plan: Cell<Option<api::Transition>>,
    pub curtain: Link<NodeId>,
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

    pub(super) fn transition_row(&self, transition: NodeId) -> &TransitionRow {
        match self.node_row(transition).role.get() {
            Role::Transition(row) => self.scenes.transitions.at(row),
            _ => unreachable!("the core asks only about transitions"),
        }
    }

    pub(super) fn plan(self, transition: NodeId) -> Option<api::Transition> {
        peek(&self.transition_row(transition).plan)
    }

    pub(super) fn perform(self, transition: Transition<Self>) {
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
