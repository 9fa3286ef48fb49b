//! The Director's handle.

use std::rc::Rc;

use super::containment::{CodeOrigin, Contained};
use super::hosting::on_host;
use super::{Node, Outcome, Stage};
use crate::core::action::Host;
use crate::core::director::TransitionScene;
use crate::core::game::{ClockCall, GameHost};
use crate::core::plan::{Error, Transition};
use crate::model::{Misuse, NodeId, Scenes, StageId, Switch};

/// A stage's scene stack and clock. A switch that is asked for takes place at the end of the next frame.
///
/// Without a transition, the old scene gets [`ExitStarted`](crate::Lifecycle::ExitStarted) and `Exit`, and then the new
/// one `Enter` and `EnterFinished`. With one, `ExitStarted` and `Enter` come as it begins, and `Exit` and
/// `EnterFinished` as it ends. A scene that leaves the stack also gets `Cleanup`, and is freed unless it is retained.
#[derive(Clone, Copy, Debug)]
pub struct Director {
    pub(super) stage: StageId,
}

/// Evaluates `$body`, a `Result`, with the host and its scene stack.
macro_rules! switching {
    ($director:expr, |$host:ident, $core:ident| $body:expr) => {
        on_host!($director.stage, |$host| $host.scene_switcher().and_then(|$core| $body))
            .unwrap_or(Err(Error::EmptyStack))
    };
}

/// A transition is given as the scene that it leads to.
fn content<H: GameHost>(host: H, scene: H::Node) -> H::Node {
    TransitionScene::of(host, scene).and_then(TransitionScene::content).unwrap_or(scene)
}

fn show<H: GameHost>(host: H, scene: H::Node, through: Option<&Transition>, pushes: bool) -> Result<(), Error> {
    let core = host.scene_switcher()?;
    through.map_or(Ok(()), Transition::check)?;
    if !host.is_scene(scene) {
        return Err(Error::NotAScene);
    }
    let shown = through.map_or(Some(scene), |plan| host.create_transition(plan, scene)).ok_or(H::REFUSAL)?;
    host.sink(scene);
    match pushes {
        // The first scene also starts the clock.
        _ if core.depth() == 0 && core.running().is_none() => core.run_with(Some(shown)),
        true => core.push(Some(shown)),
        false => core.replace(Some(shown)),
    }
    Ok(())
}

impl Director {
    /// Reports a refusal that the caller cannot return.
    fn or_default<T: Default>(self, result: Result<T, Error>) -> T {
        result.unwrap_or_else(|_| {
            on_host!(self.stage, |host| host.report("Director", Misuse::DirectorStays));
            T::default()
        })
    }

    fn show(self, scene: NodeId, through: Option<&Transition>, pushes: bool) -> Result<(), Error> {
        let shown = on_host!(self.stage, |host| host.with_node(scene, |scene| show(host, scene, through, pushes)));
        shown.flatten().ok_or(Error::StaleNode)?
    }

    /// Shows `scene` in place of the top scene, or as the first.
    pub fn replace(self, scene: impl Into<NodeId>) -> Result<(), Error> {
        self.show(scene.into(), None, false)
    }

    /// As [`replace`](Self::replace), through a transition.
    pub fn replace_with(self, scene: impl Into<NodeId>, transition: &Transition) -> Result<(), Error> {
        self.show(scene.into(), Some(transition), false)
    }

    /// Shows `scene`, and keeps the top scene below it with its actions paused.
    pub fn push(self, scene: impl Into<NodeId>) -> Result<(), Error> {
        self.show(scene.into(), None, true)
    }

    /// As [`push`](Self::push), through a transition.
    pub fn push_with(self, scene: impl Into<NodeId>, transition: &Transition) -> Result<(), Error> {
        self.show(scene.into(), Some(transition), true)
    }

    fn require_scenes(self, least: usize) -> Result<(), Error> {
        switching!(self, |host, core| if core.depth() >= least { Ok(()) } else { Err(Error::EmptyStack) })
    }

    /// Goes back to the scene below. Popping the last scene [ends](Self::end) the Director.
    pub fn pop(self) -> Result<(), Error> {
        self.require_scenes(1)?;
        switching!(self, |host, core| Ok(core.pop()))
    }

    /// Goes back to the scene below, through a transition.
    pub fn pop_with(self, transition: &Transition) -> Result<(), Error> {
        transition.check()?;
        self.require_scenes(2)?;
        switching!(self, |host, core| Ok(_ = core.pop_through(|below| host.create_transition(transition, below))))
    }

    /// Pops scenes until `depth` are left. 1 goes back to the first scene, and 0 [ends](Self::end) the Director.
    pub fn pop_to(self, depth: usize) -> Result<(), Error> {
        self.require_scenes(1)?;
        switching!(self, |host, core| Ok(core.pop_to(depth.try_into().unwrap_or(i32::MAX))))
    }

    /// Makes the next frame leave the running scene and empty the stack. On a headless stage, showing another scene
    /// then starts afresh. An attached game quits.
    pub fn end(self) {
        on_host!(self.stage, |host| host.call_clock(ClockCall::End));
    }

    /// Whether it has ended.
    pub fn has_ended(self) -> bool {
        self.stage.headless(|host| host.frames.has_ended.get()) == Ok(true)
    }

    /// The scene that is showing. During a transition, that is a scene of the transition's own.
    pub fn running_scene(self) -> Option<Node> {
        self.or_default(switching!(self, |host, core| Ok(core
            .running()
            .and_then(|scene| self.stage.node_of(host, scene)))))
    }

    /// How many scenes the stack holds.
    pub fn depth(self) -> usize {
        self.or_default(switching!(self, |host, core| Ok(core.depth())))
    }

    /// The stack from the bottom. A transition is given as the scene that it leads to.
    pub fn scenes(self) -> Vec<Node> {
        self.or_default(switching!(self, |host, core| {
            Ok(core.scenes().filter_map(|scene| self.stage.node_of(host, content(host, scene))).collect())
        }))
    }

    pub(super) fn top_scene_or_new(self) -> Result<Node, Error> {
        if switching!(self, |host, core| Ok(core.depth()))? == 0 {
            self.push(self.stage.borrowed().create_scene()?)?;
            switching!(self, |host, core| {
                if core.running().is_none() {
                    core.switch();
                }
                Ok(())
            })?;
        }
        switching!(self, |host, core| {
            core.top().and_then(|scene| self.stage.node_of(host, content(host, scene))).ok_or(Error::EmptyStack)
        })
    }

    /// Whether a transition is playing.
    pub fn is_in_transition(self) -> bool {
        self.or_default(switching!(self, |host, core| Ok(core
            .running()
            .is_some_and(|scene| host.is_transition(scene)))))
    }

    /// False while a transition asks that input be ignored.
    pub fn is_input_enabled(self) -> bool {
        on_host!(self.stage, |host| host.is_input_enabled()) == Some(true)
    }

    /// Calls `listener` before and after each change of the running scene, in place of any earlier listener.
    #[track_caller]
    pub fn on_switch<R: Outcome>(self, listener: impl Fn(&Stage, Switch) -> R + 'static) {
        let stage = self.stage;
        let listener = Contained::new(stage, CodeOrigin::here("on_switch"), listener);
        let listener = Rc::new(listener.until_failure(move |own, moment| own(&stage.borrowed(), moment).into_result()));
        self.or_default(switching!(self, |host, _core| Ok(host.set_switch_listener(listener))));
    }

    /// Holds every action and timer. Frames still switch scenes.
    pub fn pause(self) {
        on_host!(self.stage, |host| host.call_clock(ClockCall::Pause));
    }

    /// Undoes [`pause`](Self::pause). The next frame takes no time.
    pub fn resume(self) {
        on_host!(self.stage, |host| host.call_clock(ClockCall::Resume));
    }

    /// Whether [`pause`](Self::pause) is in force.
    pub fn is_paused(self) -> bool {
        on_host!(self.stage, |host| host.is_clock_paused()) == Some(true)
    }

    /// Makes time pass `scale` times as fast for every action and timer.
    pub fn set_time_scale(self, scale: f32) -> Result<(), Error> {
        Error::check_time("set_time_scale", scale)?;
        on_host!(self.stage, |host| host.set_clock_scale(scale));
        Ok(())
    }
}
