//! The stage's public methods.

use std::fmt;
use std::rc::Rc;

use glam::{Mat4, Vec2};

use super::{Director, Node, Running};
use crate::core::action::Host;
use crate::core::control;
use crate::core::control::Inspection;
use crate::core::plan::Error;
use crate::model::{ActionId, Corrections, NodeId, Profile};
use crate::stage::Stage;

const FRAMES_PER_SECOND: f32 = 60.0;

/// The release of cocos2d-x whose results a stage gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineVersion {
    /// 3.17.2, in which a zero duration and an action's first frame each take a microsecond.
    V3_17,
    /// 4.0.
    #[default]
    V4_0,
}

impl Stage {
    /// A stage with no scene, which behaves as cocos2d-x 4.0 does in a window of 480 by 320.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`new`](Self::new), with [every correction](Corrections::ALL). Choose this unless you need the engine's very
    /// results.
    pub fn corrected() -> Self {
        let stage = Self::new();
        stage.set_corrections(Corrections::ALL);
        stage
    }

    #[inline(always)]
    pub(crate) fn handle(&self, id: NodeId) -> Node<'_> {
        Node { stage: self, id }
    }

    /// A new node in the scene on top of the stack. If there is none, an empty scene is made and entered first.
    pub fn add_node(&self) -> Result<Node<'_>, Error> {
        self.director().top_scene_or_new()?.add_node()
    }

    /// A new node that is in no tree yet.
    pub fn create_node(&self) -> Result<Node<'_>, Error> {
        self.host().create_node().map(|id| self.handle(id)).ok_or(Error::Full)
    }

    /// A new scene of the window's size, for the [`Director`].
    pub fn create_scene(&self) -> Result<Node<'_>, Error> {
        self.host().create_floating_scene().map(|id| self.handle(id)).ok_or(Error::Full)
    }

    /// The node that has this id.
    #[inline]
    pub fn node(&self, id: NodeId) -> Result<Node<'_>, Error> {
        Some(self.handle(id)).filter(|node| node.is_alive()).ok_or(Error::StaleNode)
    }

    /// The run of an action that has this id.
    pub fn action(&self, id: ActionId) -> Result<Running<'_>, Error> {
        let running = Running { stage: self, id };
        running.call(|_| running)
    }

    /// The scene stack and the clock.
    pub fn director(&self) -> Director<'_> {
        Director { stage: self }
    }

    /// How many nodes and scenes are alive.
    pub fn node_count(&self) -> usize {
        self.host().live_nodes()
    }

    /// How many actions run, on all nodes.
    pub fn action_count(&self) -> usize {
        self.host().manager().count()
    }

    /// Stops every action where it is.
    pub fn stop_all(&self) {
        self.call(|host| host.manager().remove_all(|node| host.manager().remove_all_from(host, node)));
    }
}

/// Frames.
impl Stage {
    /// Plays one frame that took `dt` seconds: steps every action, and then switches scenes if that was asked for.
    ///
    /// A panic in a callback is held back until the frame is complete, so the stage is sound if you catch it.
    pub fn tick(&self, dt: f32) -> Result<(), Error> {
        Error::check_time("tick", dt)?;
        self.call(|host| host.play_frame(dt))
    }

    /// Plays as many frames of 1/60 s as make up `seconds`, without waiting between them. The limit is a day.
    pub fn play(&self, seconds: f32) -> Result<(), Error> {
        Error::unless((0.0..=86_400.0).contains(&seconds), "play", "the time must lie from 0 to 86,400 seconds")?;
        (0..(seconds * FRAMES_PER_SECOND).round() as u32).try_for_each(|_| self.tick(1.0 / FRAMES_PER_SECOND))
    }

    /// Calls `draw` on each visible node of the running scene, back to front, with the transform from the node's own
    /// space to the window. A transition draws both its scenes, and a fade then a node of its colour.
    pub fn draw(&self, mut draw: impl FnMut(Node<'_>, Mat4)) {
        let Some(scene) = self.director().running_scene() else { return };
        for (id, transform) in self.call(|host| host.drawing_order(scene.id)) {
            self.node(id).into_iter().for_each(|node| draw(node, transform));
        }
    }

    /// Every running action tree. Print it, or take its [JSON](Inspection::to_json).
    pub fn inspect(&self) -> Inspection {
        self.host().control().inspect()
    }

    /// Begins to record when actions start and end, and each scene's lifecycle.
    pub fn start_recording(&self) {
        control::start_recording(self.host().control());
    }

    /// Ends the recording, and gives it in the Chrome trace format, which Perfetto opens.
    pub fn stop_recording(&self) -> Result<String, Error> {
        Ok(control::stop_recording(self.host())?)
    }
}

/// Settings. Choose them before making the actions and scenes that they should affect.
impl Stage {
    /// The results that it gets right where the engine gets them wrong.
    pub fn corrections(&self) -> Corrections {
        self.host().runtime().corrections.get()
    }

    /// Chooses the results to get right. A new stage has none, like an attached game.
    pub fn set_corrections(&self, corrections: Corrections) {
        self.host().runtime().corrections.set(corrections);
    }

    fn edit_profile(&self, edit: impl FnOnce(Profile) -> Profile) {
        let host = self.host();
        host.unbatch_all();
        host.runtime().profile.set(edit(host.runtime().profile.get()));
    }

    /// Chooses the release to match.
    pub fn set_engine_version(&self, version: EngineVersion) {
        let release = match version {
            EngineVersion::V3_17 => Profile::V3_17_2,
            EngineVersion::V4_0 => Profile::V4_0,
        };
        self.edit_profile(|Profile { stackable, .. }| Profile { stackable, ..release });
    }

    /// Whether moves that run at once on a node add up: the engine's `CC_ENABLE_STACKABLE_ACTIONS`. It starts on.
    pub fn set_stackable(&self, stackable: bool) {
        self.edit_profile(|profile| Profile { stackable, ..profile });
    }

    /// Whether plain moves are stepped several at a time. It starts on, and changes nothing but the speed.
    pub fn set_batching(&self, enabled: bool) {
        self.host().set_batching(enabled);
    }

    /// The size of scenes, which transitions and `follow` go by.
    pub fn window_size(&self) -> Vec2 {
        self.window.get()
    }

    /// Sets the size of the scenes that are made from now on.
    pub fn set_window_size(&self, size: impl Into<Vec2>) -> Result<(), Error> {
        let size = size.into();
        Error::unless(
            size.is_finite() && size.min_element() > 0.0,
            "set_window_size",
            "a size must be finite and above 0",
        )?;
        self.window.set(size);
        Ok(())
    }

    /// Sends reports of misuse that no call could return to `listener`, and not to standard error. Each comes once.
    pub fn on_log(&self, listener: impl Fn(&str) + 'static) {
        self.logger.set(Some(Rc::new(listener)));
        self.host().runtime().reports.forget();
    }
}

impl fmt::Debug for Stage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (nodes, actions) = (self.node_count(), self.action_count());
        out.debug_struct("Stage").field("nodes", &nodes).field("actions", &actions).finish_non_exhaustive()
    }
}
