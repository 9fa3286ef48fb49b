//! The Director's scene stack, and the transitions between scenes.

mod as_engine;
pub mod choreography;
mod corrected;
mod discarded;
mod overdue;
mod poses;
mod stack;
mod stacked;
mod switching;
mod transition;

pub use self::switching::Switching;
pub use self::transition::TransitionScene;
use crate::core::manager::ManagerHost;
use crate::model::{Corrections, HeldNode, Lifecycle, Misuse, Scenes, Scoped};

/// A host on which scenes can be switched.
pub trait SceneHost: ManagerHost + Scenes {
    fn switching(&self) -> &Switching<Self::Node>;
}

/// Makes a lifecycle call on a scene, which the call may discard.
fn send<H: SceneHost>(host: H, scene: Option<H::Node>, call: Lifecycle) {
    let Some((scene, _held)) = scene.and_then(|scene| Some((scene, HeldNode::new(host, scene)?))) else { return };
    let Some(_level) = host.switching().nesting.enter() else {
        return host.report("Director", Misuse::TooDeep);
    };
    if let Some(listener) = host.managers().hooks.listener() {
        listener.scene_call(&host, scene, call);
    }
    let entering = if call == Lifecycle::Enter { TransitionScene::of(host, scene) } else { None };
    if let Some(transition) = entering {
        transition.prepare();
    }
    host.lifecycle(scene, call);
    if let Some(transition) = entering {
        host.managers().end_choreography();
        transition.begin_watching();
    }
}

/// The scene functions of one Director.
#[derive(Clone, Copy)]
pub struct SceneSwitcher<H: SceneHost> {
    pub host: H,
    pub id: H::Director,
}

impl<H: SceneHost> SceneSwitcher<H> {
    fn is_corrected(self) -> bool {
        self.host.corrects(Corrections::SCENE_SWITCHING)
    }

    /// `Host::applies` for `scene-switching`, on the scene that is showing or arriving.
    #[cold]
    fn applies(self, engine_would_have: &str) -> bool {
        let scene = self.running().or(self.top()).filter(|&scene| self.host.node_refs(scene) > 0);
        self.host.applies(Corrections::SCENE_SWITCHING, scene.map(|scene| self.content_of(scene)), engine_would_have)
    }

    /// Holds a scene that a game asks for, unless it cannot be shown.
    fn accept(self, call: &'static str, scene: Option<H::Node>) -> Option<(H::Node, HeldNode<H>)> {
        let is_whole = |&scene: &H::Node| TransitionScene::of(self.host, scene).is_none_or(|it| it.content().is_some());
        let accepted =
            scene.and_then(|scene| Some((scene, HeldNode::new(self.host, scene)?))).filter(|it| is_whole(&it.0));
        if accepted.is_none() {
            self.host.report(call, Misuse::NoScene);
        }
        accepted
    }

    fn has_scenes(self, call: &'static str) -> bool {
        if self.depth() == 0 {
            self.host.report(call, Misuse::EmptyStack);
        }
        self.depth() > 0
    }

    pub fn run_with(self, scene: Option<H::Node>) {
        if let Some((scene, _held)) = self.accept("Director::runWithScene", scene) {
            self.push(Some(scene));
            self.host.start_animation(self.id);
        }
    }

    pub fn push(self, scene: Option<H::Node>) {
        let Some((scene, _held)) = self.accept("Director::pushScene", scene) else { return };
        if self.is_corrected() {
            self.begin_call();
            self.unwrap_top();
        }
        self.host.sends_cleanup(self.id).set(false);
        self.put_on_top(scene);
        self.set_next(Some(scene));
    }

    pub fn replace(self, scene: Option<H::Node>) {
        const CALL: &str = "Director::replaceScene";
        let Some((scene, _held)) = self.accept(CALL, scene) else { return };
        let only_swaps = self.host.profile().replace_only_swaps;
        if self.running().is_none()
            && (self.depth() == 0 || !only_swaps && !self.applies("pushed the scene, since none was running yet"))
        {
            self.run_with(Some(scene));
        } else if self.next() == Some(scene) && !only_swaps || !self.has_scenes(CALL) {
        } else if self.is_corrected() {
            self.replace_corrected(scene);
        } else {
            self.replace_as_engine(scene);
        }
    }

    /// Popping the last scene ends the Director.
    pub fn pop(self) {
        if !self.has_scenes("Director::popScene") {
            return;
        }
        if self.is_corrected() {
            self.begin_call();
            if self.top() != self.running() {
                self.applies("popped a scene that was not running with no cleanup");
            }
            self.discard(self.top());
        }
        self.drop_top();
        if self.depth() == 0 {
            self.host.request_end(self.id);
        } else {
            self.return_to_top();
        }
    }

    /// Pops a scene, and goes back to the one below through the transition that `through` makes for it. If that makes
    /// none, or changes the stack, nothing is popped and the result is false.
    pub fn pop_through(self, through: impl FnOnce(H::Node) -> Option<H::Node>) -> bool {
        const CALL: &str = "popScene with a transition";
        let state = || {
            (self.depth(), self.top(), self.depth().checked_sub(2).and_then(|index| self.host.stack_at(self.id, index)))
        };
        let before @ (depth, _, below) = state();
        let Some((below, _held)) = below.and_then(|below| Some((below, HeldNode::new(self.host, below)?))) else {
            self.pop();
            return depth > 0;
        };
        let Some((transition, _held)) = self.accept(CALL, through(below)) else { return false };
        if state() != before {
            self.host.report(CALL, Misuse::StackChanged);
            return false;
        }
        self.pop();
        if self.top() == Some(below) {
            self.swap_top(transition);
        }
        true
    }

    /// Pops scenes until `level` are left. Level 0 ends the Director.
    pub fn pop_to(self, level: i32) {
        match usize::try_from(level) {
            Err(_) => self.host.report("Director::popToSceneStackLevel", Misuse::NegativeLevel),
            Ok(0) => self.host.request_end(self.id),
            Ok(level) if level >= self.depth() => {}
            Ok(level) if self.is_corrected() => self.pop_to_corrected(level),
            Ok(level) => self.pop_to_as_engine(level),
        }
    }

    /// Makes the next scene the running one. A frame calls this when there is a next scene.
    pub fn switch(self) {
        let switching = &self.host.switching();
        if switching.is_leaving.get() {
            if switching.is_entering.get() {
                self.applies("switched scenes inside a scene's onEnter");
            }
            return self.host.report("Director", Misuse::SwitchInsideSwitch);
        } else if self.host.runtime().nesting.has_overflowed() {
            // A transition could start none of its actions now, so the switch waits for another frame.
            return self.host.report("Director", Misuse::TooDeep);
        }
        let leaving = Scoped::new(&switching.is_leaving, true);
        self.host.announce_switch(self.id, false);
        if self.is_corrected() {
            self.switch_corrected();
            drop(leaving);
        } else {
            self.switch_as_engine(leaving);
        }
        self.host.announce_switch(self.id, true);
    }

    /// The first thing that ending or restarting does to the scenes.
    pub fn leave_running_scene(self) {
        let _leaving = Scoped::new(&self.host.switching().is_leaving, true);
        if self.is_corrected() {
            self.leave_corrected();
        } else {
            self.leave_as_engine();
        }
        self.release_running();
        self.set_next(None);
    }

    /// The last thing that ending or restarting does to the scenes.
    pub fn drop_stack(self) {
        let _leaving = Scoped::new(&self.host.switching().is_leaving, true);
        if self.is_corrected() {
            // Game code may have shown another since the first was left, and its cleanup may push one more.
            self.leave_running_scene();
            self.discard_down_to(0);
        }
        self.clean_up_discarded(&[]);
        self.host.switching().cleaned.set(None);
        self.empty_stack();
    }
}

/// The time that the timers of a Scheduler's target get, or None if they are held. The target may be no node.
#[inline]
pub fn time_for_timers<H: SceneHost>(host: H, target: Option<H::Node>, dt: f32) -> Option<f32> {
    #[cold]
    fn controlled<H: SceneHost>(host: H, node: H::Node, dt: f32) -> Option<f32> {
        let time = host.managers().hooks.listener().map_or(Some(dt), |it| it.time_for_timers(&host, node, dt));
        // Only a node's time is changed. A transition's timer is what ends it and turns input back on.
        if time.map(f32::to_bits) != Some(dt.to_bits()) && host.is_transition(node) { Some(dt) } else { time }
    }
    target.filter(|_| host.managers().hooks.changes_time()).map_or(Some(dt), |node| controlled(host, node, dt))
}
