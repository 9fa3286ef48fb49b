//! The stage's public methods.

use std::fmt;
use std::rc::Rc;

use glam::{Mat4, Vec2};

use super::hosting::on_host;
use super::{Director, Node, Running, Stage};
use crate::core::action::Host;
use crate::core::control;
use crate::core::game::{Content, GameHost, Label, Rect};
use crate::core::inspector::Inspection;
use crate::core::manager::ManagerHost;
use crate::core::plan::Error;
use crate::core::plan::pictures::picture;
use crate::engine::Cpp;
use crate::model::{ActionId, Corrections, Misuse, NodeId, Nodes, Profile, Rgb, StageId};
use crate::stage::{DrawList, Platform, Positions, StageHost};

const FRAMES_PER_SECOND: f32 = 60.0;

/// The release of cocos2d-x whose results a stage gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineVersion {
    /// 3.17.2, in which a zero duration and an action's first frame each take a microsecond.
    V3_17_2,
    /// 4.0.
    #[default]
    V4_0,
}

impl Stage {
    /// A stage with no scene, in a window of 480 by 320. It behaves as cocos2d-x 4.0 does, with the
    /// [default corrections](Corrections::DEFAULT).
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`new`](Self::new), with [every correction](Corrections::ALL). This suits new code.
    pub fn corrected() -> Self {
        Self::with_corrections(Corrections::ALL)
    }

    /// As [`new`](Self::new), with no correction: the original's bits, faults included.
    pub fn exact() -> Self {
        Self::with_corrections(Corrections::NONE)
    }

    fn with_corrections(corrections: Corrections) -> Self {
        let stage = Self::new();
        stage.set_corrections(corrections);
        stage
    }

    /// Makes a call that only a headless stage takes, and reports it in an attached game.
    pub(super) fn headless<T>(&self, subject: &'static str, call: impl FnOnce(StageHost<'_>) -> T) -> Option<T> {
        if self.is_attached_game() {
            Cpp.report(subject, Misuse::InAttachedGame);
        }
        self.id.headless(call).ok()
    }

    /// Whether this is the engine of an attached game, and no stage of your own.
    pub fn is_attached_game(&self) -> bool {
        self.id == StageId::GAME
    }

    /// A new node in the scene on top of the stack. If there is none, an empty scene is made and entered first.
    pub fn add_node(&self) -> Result<Node, Error> {
        self.director().top_scene_or_new()?.add_node()
    }

    /// A new node that is in no tree yet.
    pub fn create_node(&self) -> Result<Node, Error> {
        self.create(Content::Plain)
    }

    pub(crate) fn create(&self, content: Content) -> Result<Node, Error> {
        let made = on_host!(self.id, |host| host.make_node(content).map(|node| self.id.node_of(host, node)));
        made.transpose()?.flatten().ok_or(Error::StaleNode)
    }

    /// A new sprite that shows the [`picture`] of this name, at that picture's size, anchored in its middle.
    pub fn create_sprite(&self, name: &str) -> Result<Node, Error> {
        self.create(Content::Sprite { frame: picture(name), flips: [false; 2] })
    }

    /// A new label, anchored in its middle. `font` is a `.ttf`, `.otf` or `.fnt` file, or a system font, and empty for the
    /// default one. Its size depends on the host's fonts.
    pub fn create_label(&self, text: &str, font: &str, size: f32) -> Result<Node, Error> {
        Error::unless(size > 0.0 && size.is_finite(), "create_label", "a size must be finite and above 0")?;
        self.create(Content::Label(Rc::new(Label::new(text, font.into(), size))))
    }

    /// A new rectangle of colour, which is placed by its bottom left corner: the engine's LayerColor.
    pub fn create_color_layer(&self, color: impl Into<Rgb>, size: impl Into<Vec2>) -> Result<Node, Error> {
        Ok(self.create(Content::Color)?.set_size(size).set_color(color))
    }

    /// A new scene of the window's size, for the [`Director`].
    pub fn create_scene(&self) -> Result<Node, Error> {
        let made = on_host!(self.id, |host| host.make_scene().map(|scene| self.id.node_of(host, scene)));
        made.transpose()?.flatten().ok_or(Error::StaleNode)
    }

    /// The node that has this id.
    #[inline]
    pub fn node(&self, id: NodeId) -> Result<Node, Error> {
        Some(self.id.node(id)).filter(|node| node.is_alive()).ok_or(Error::StaleNode)
    }

    /// The run of an action that has this id.
    pub fn action(&self, id: ActionId) -> Result<Running, Error> {
        on_host!(self.id, |host| host.find_action(id).map(|_| self.id.running(id))).flatten().ok_or(Error::StaleAction)
    }

    /// The scene stack and the clock.
    pub fn director(&self) -> Director {
        Director { stage: self.id }
    }

    /// How many nodes and scenes are alive on a headless stage.
    pub fn node_count(&self) -> usize {
        self.headless("node_count", |host| host.live_nodes()).unwrap_or_default()
    }

    /// How many actions run, on all nodes.
    pub fn action_count(&self) -> usize {
        let mut count = 0;
        on_host!(self.id, |host| host.for_each_run(&mut |_| count += 1));
        count
    }

    /// Stops every action where it is.
    pub fn stop_all(&self) {
        on_host!(self.id, |host| {
            host.with_control(None, |it| it.manager.remove_all(|node| it.manager.remove_all_from(host, node)))
        });
    }
}

/// Frames. An attached game plays and draws its own.
impl Stage {
    /// Plays one frame that took `dt` seconds: steps every action, update and timer, and then switches scenes if that was asked for.
    ///
    /// Game code that fails ends alone, with a report, and the frame goes on. Once it is complete, the panic of an action's
    /// closure or of a custom action also reaches the caller. The stage is sound if you catch it.
    pub fn tick(&self, dt: f32) -> Result<(), Error> {
        Error::check_time("tick", dt)?;
        self.id.headless(|host| host.play_frame(dt))??;
        self.id.free_spare_memory();
        Ok(())
    }

    /// Plays as many frames of 1/60 s as make up `seconds`, without waiting between them. The limit is a day.
    pub fn play(&self, seconds: f32) -> Result<(), Error> {
        Error::unless((0.0..=86_400.0).contains(&seconds), "play", "the time must lie from 0 to 86,400 seconds")?;
        (0..(seconds * FRAMES_PER_SECOND).round() as u32).try_for_each(|_| self.tick(1.0 / FRAMES_PER_SECOND))
    }

    /// Lists the sprites, labels, colour layers and shapes of the running scene that are visible, back to front. A transition
    /// lists both its scenes, and a fade then its curtain.
    pub fn fill(&self, list: &mut DrawList) {
        self.headless("fill", |host| host.fill(list, false));
    }

    /// Lists every node that has an action, with its position. For many nodes that is far quicker than asking each.
    pub fn fill_positions(&self, list: &mut Positions) {
        self.headless("fill_positions", |host| host.fill_positions(list));
    }

    /// Calls `draw` on each node that [`fill`](Self::fill) would list and on the plain ones too, with the transform from
    /// the node's own space to the window.
    pub fn draw(&self, mut draw: impl FnMut(Node, Mat4)) {
        let mut list = self.id.api().spare_list.take();
        self.headless("draw", |host| host.fill(&mut list, true));
        for item in list.items.drain(..) {
            if let Ok(node) = self.node(item.node) {
                draw(node, item.transform);
            }
        }
        self.id.api().spare_list.set(list);
    }

    /// Every action, task, timer and scene, with why any is stalled. Print it, or take its [JSON](Inspection::to_json).
    pub fn inspect(&self) -> Inspection {
        on_host!(self.id, |host| host.inspect()).unwrap_or_default()
    }

    /// Begins to record when actions start and end, and each scene's lifecycle.
    pub fn start_recording(&self) {
        on_host!(self.id, |host| host.with_control(None, control::start_recording));
    }

    /// Ends the recording, and gives it in the Chrome trace format, which Perfetto opens.
    pub fn stop_recording(&self) -> Result<String, Error> {
        Ok(on_host!(self.id, |host| control::stop_recording(host)).ok_or(Error::StaleNode)??)
    }
}

/// Settings. Choose them before making the actions and scenes that they should affect.
impl Stage {
    /// The results that it gets right where the engine gets them wrong.
    pub fn corrections(&self) -> Corrections {
        on_host!(self.id, |host| host.runtime().corrections.get()).unwrap_or(Corrections::NONE)
    }

    /// The corrections that have changed a call or a value since this was last called. The first time that each does is
    /// also [logged](Self::on_log).
    pub fn take_applied_corrections(&self) -> Corrections {
        on_host!(self.id, |host| host.runtime().applied.for_game.replace(Corrections::NONE))
            .unwrap_or(Corrections::NONE)
    }

    /// Chooses the results to get right.
    pub fn set_corrections(&self, corrections: Corrections) {
        if self.is_attached_game() {
            return Cpp.choose_corrections(corrections);
        }
        self.headless("set_corrections", |host| {
            host.unbatch_all();
            host.runtime().corrections.set(corrections);
        });
    }

    fn edit_profile(&self, edit: impl FnOnce(Profile) -> Profile) {
        self.headless("the engine's version and macros", |host| {
            host.unbatch_all();
            host.runtime().profile.set(edit(host.runtime().profile.get()));
        });
    }

    /// Chooses the release to match.
    pub fn set_engine_version(&self, version: EngineVersion) {
        let release = match version {
            EngineVersion::V3_17_2 => Profile::V3_17_2,
            EngineVersion::V4_0 => Profile::V4_0,
        };
        self.edit_profile(|Profile { stackable, fuses_multiply_add, .. }| Profile {
            stackable,
            fuses_multiply_add,
            ..release
        });
    }

    /// Whether moves that run at once on a node add up: the engine's `CC_ENABLE_STACKABLE_ACTIONS`. It starts on.
    pub fn set_stackable(&self, stackable: bool) {
        self.edit_profile(|profile| Profile { stackable, ..profile });
    }

    /// Whether actions fuse multiplications with additions, as an engine that clang builds for arm64 does. It starts
    /// off, on every processor. Matrices are never fused.
    pub fn set_fused_multiply_add(&self, is_fused: bool) {
        self.edit_profile(|profile| Profile { fuses_multiply_add: is_fused, ..profile });
    }

    /// Whether the batch is used, which changes nothing but the speed.
    #[cfg(test)]
    pub(super) fn set_batching(&self, enabled: bool) {
        self.headless("set_batching", |host| host.set_batching(enabled));
    }

    /// The size of scenes, which transitions and `follow` go by.
    pub fn window_size(&self) -> Vec2 {
        on_host!(self.id, |host| host.window_size()).unwrap_or_default()
    }

    /// Sets the size of the scenes that are made from now on.
    pub fn set_window_size(&self, size: impl Into<Vec2>) -> Result<(), Error> {
        let size = size.into();
        Error::unless(
            size.is_finite() && size.min_element() > 0.0,
            "set_window_size",
            "a size must be finite and above 0",
        )?;
        self.id.headless(|host| host.window.set(size))
    }

    /// Tells a headless stage the sizes of pictures and texts, which its sprites and labels take. None says that there is
    /// no such picture or font.
    pub fn set_measure(&self, measure: impl Fn(&Content) -> Option<Vec2> + 'static) {
        self.headless("set_measure", |host| host.set_measure(Rc::new(measure)));
    }

    /// Gives a headless stage its files, saves and sound. Until then, it has the [defaults](Platform) of that trait.
    pub fn set_platform(&self, platform: Rc<dyn Platform>) {
        self.headless("set_platform", |host| host.set_platform(platform));
    }

    /// Tells a headless stage which part of its window the player sees. Until then, that is all of it.
    pub fn set_visible_rect(&self, rect: Rect) -> Result<(), Error> {
        Error::check_finite("set_visible_rect", [rect.origin, rect.size].into_iter().flat_map(<[f32; 2]>::from))?;
        self.id.headless(|host| host.visible.set(Some(rect)))
    }

    /// Sends reports to `listener`, and not to standard error: those of corrections, and of misuse that no call could
    /// return. Each comes once.
    pub fn on_log(&self, listener: impl Fn(&str) + 'static) {
        self.headless("on_log", |host| {
            host.logger.set(Some(Rc::new(listener)));
            host.runtime().forget_logged();
        });
    }
}

impl fmt::Debug for Stage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (nodes, actions) = (self.id.headless(|host| host.live_nodes()).unwrap_or_default(), self.action_count());
        out.debug_struct("Stage").field("nodes", &nodes).field("actions", &actions).finish_non_exhaustive()
    }
}
