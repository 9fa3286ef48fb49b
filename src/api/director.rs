//! The stage's Director, in hand.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::Node;
use crate::core::director::{SceneSwitcher, TransitionScene};
use crate::core::plan::{Error, Transition};
use crate::model::{NodeId, Scenes, Switch};
use crate::stage::{Stage, StageHost};

/// A stage's scene stack and clock. A switch that is asked for takes place at the end of the next frame.
///
/// Without a transition, the old scene gets [`ExitStarted`](crate::Lifecycle::ExitStarted) and `Exit`, and then the new
/// one `Enter` and `EnterFinished`. With one, `ExitStarted` and `Enter` come as it begins, and `Exit` and
/// `EnterFinished` as it ends. A scene that leaves the stack also gets `Cleanup`, and is freed unless it is retained.
#[derive(Clone, Copy, Debug)]
pub struct Director<'a> {
    pub(super) stage: &'a Stage,
}

type Core<'a> = SceneSwitcher<StageHost<'a>>;

impl<'a> Director<'a> {
    fn core(self) -> Core<'a> {
        self.stage.host().switcher()
    }

    fn show(self, scene: NodeId, through: Option<&Transition>, ask: fn(Core<'a>, Option<NodeId>)) -> Result<(), Error> {
        self.stage.node(scene)?;
        through.map_or(Ok(()), Transition::check)?;
        self.stage.call(|host| {
            if !host.is_scene(scene) {
                return Err(Error::NotAScene);
            }
            let shown = through.map_or(Some(scene), |plan| host.create_transition(plan, scene)).ok_or(Error::Full)?;
            host.sink(scene);
            // The first scene also starts the clock.
            (if self.depth() == 0 && self.running_scene().is_none() { Core::run_with } else { ask })(
                self.core(),
                Some(shown),
            );
            Ok(())
        })
    }

    /// Shows `scene` in place of the top scene, or as the first.
    pub fn replace(self, scene: impl Into<NodeId>) -> Result<(), Error> {
        self.show(scene.into(), None, Core::replace)
    }

    /// As [`replace`](Self::replace), through a transition.
    pub fn replace_with(self, scene: impl Into<NodeId>, transition: &Transition) -> Result<(), Error> {
        self.show(scene.into(), Some(transition), Core::replace)
    }

    /// Shows `scene`, and keeps the top scene below it with its actions paused.
    pub fn push(self, scene: impl Into<NodeId>) -> Result<(), Error> {
        self.show(scene.into(), None, Core::push)
    }

    /// As [`push`](Self::push), through a transition.
    pub fn push_with(self, scene: impl Into<NodeId>, transition: &Transition) -> Result<(), Error> {
        self.show(scene.into(), Some(transition), Core::push)
    }

    fn with_scenes(self, least: usize, call: impl FnOnce(Core<'a>)) -> Result<(), Error> {
        (self.depth() >= least).then(|| self.stage.call(|_| call(self.core()))).ok_or(Error::EmptyStack)
    }

    /// Goes back to the scene below. Popping the last scene [ends](Self::end) the Director.
    pub fn pop(self) -> Result<(), Error> {
        self.with_scenes(1, Core::pop)
    }

    /// Goes back to the scene below, through a transition.
    pub fn pop_with(self, transition: &Transition) -> Result<(), Error> {
        transition.check()?;
        self.with_scenes(2, |core| _ = core.pop_through(|below| core.host.create_transition(transition, below)))
    }

    /// Pops scenes until `depth` are left. 1 goes back to the first scene, and 0 [ends](Self::end) the Director.
    pub fn pop_to(self, depth: usize) -> Result<(), Error> {
        self.with_scenes(1, |core| core.pop_to(depth.try_into().unwrap_or(i32::MAX)))
    }

    /// Makes the next frame leave the running scene and empty the stack. Showing another scene then starts afresh.
    pub fn end(self) {
        self.stage.frames.is_ending.set(true);
    }

    /// Whether it has ended.
    pub fn has_ended(self) -> bool {
        self.stage.frames.has_ended.get()
    }

    /// The scene that is showing. During a transition, that is a scene of the transition's own.
    pub fn running_scene(self) -> Option<Node<'a>> {
        self.stage.node(self.core().running()?).ok()
    }

    /// How many scenes the stack holds.
    pub fn depth(self) -> usize {
        self.core().depth()
    }

    /// The stack from the bottom. A transition is given as the scene that it leads to.
    pub fn scenes(self) -> Vec<Node<'a>> {
        self.core().scenes().map(|scene| self.content(scene)).collect()
    }

    fn content(self, scene: NodeId) -> Node<'a> {
        let transition = TransitionScene::of(self.stage.host(), scene);
        self.stage.handle(transition.and_then(TransitionScene::content).unwrap_or(scene))
    }

    pub(super) fn top_scene_or_new(self) -> Result<Node<'a>, Error> {
        if self.depth() == 0 {
            self.push(self.stage.create_scene()?)?;
            if self.running_scene().is_none() {
                self.stage.call(|_| self.core().switch());
            }
        }
        self.core().top().map(|scene| self.content(scene)).ok_or(Error::EmptyStack)
    }

    /// Whether a transition is playing.
    pub fn is_in_transition(self) -> bool {
        self.running_scene().is_some_and(|scene| self.stage.host().is_transition(scene.id))
    }

    /// False while a transition asks that input be ignored.
    pub fn is_input_enabled(self) -> bool {
        !self.stage.frames.blocks_input.get()
    }

    /// Calls `listener` before and after each change of the running scene, in place of any earlier listener.
    pub fn on_switch(self, listener: impl Fn(&Stage, Switch) + 'static) {
        self.stage.frames.switch_listener.set(Some(Rc::new(listener)));
    }

    /// Holds every action. Frames still switch scenes.
    pub fn pause(self) {
        self.stage.frames.is_paused.set(true);
    }

    /// Undoes [`pause`](Self::pause). The next frame takes no time.
    pub fn resume(self) {
        if self.stage.frames.is_paused.take() {
            self.stage.frames.skips_time.set(true);
        }
    }

    /// Whether [`pause`](Self::pause) is in force.
    pub fn is_paused(self) -> bool {
        self.stage.frames.is_paused.get()
    }

    /// Makes time pass `scale` times as fast for every action.
    pub fn set_time_scale(self, scale: f32) -> Result<(), Error> {
        Error::check_time("set_time_scale", scale).map(|()| self.stage.frames.time_scale.set(scale))
    }

    /// Plays a frame every `interval` by the wall clock, and calls `draw` after each, until the Director has ended.
    pub fn run(self, interval: Duration, mut draw: impl FnMut(&Stage)) -> Result<(), Error> {
        let mut last = Instant::now();
        while !self.has_ended() {
            std::thread::sleep(interval.saturating_sub(last.elapsed()));
            let earlier = std::mem::replace(&mut last, Instant::now());
            self.stage.tick((last - earlier).as_secs_f32())?;
            draw(self.stage);
        }
        Ok(())
    }
}
