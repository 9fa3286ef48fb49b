//! Scene switching with the engine's calls in the engine's order, its lost and doubled ones included.

use super::{SceneHost, SceneSwitcher, TransitionScene, send};
use crate::model::{HeldNode, Lifecycle, Scoped};

impl<H: SceneHost> SceneSwitcher<H> {
    /// Leaves a scene that is taken off the stack without having become the running one.
    fn abandon(self, scene: impl Fn() -> Option<H::Node>) {
        let entered = || scene().filter(|&scene| self.host.is_running(scene));
        let is_started = self.start_exit(entered());
        send(self.host, if is_started { scene() } else { entered() }, Lifecycle::Exit);
        send(self.host, scene(), Lifecycle::Cleanup);
    }

    /// Outside a switch, only 2.2 tells a scene that its exit begins. True if it has.
    pub(super) fn start_exit(self, scene: Option<H::Node>) -> bool {
        let scene = scene.filter(|_| self.host.profile().every_exit_is_started);
        send(self.host, scene, Lifecycle::ExitStarted);
        scene.is_some()
    }

    pub(super) fn replace_as_engine(self, scene: H::Node) {
        if !self.host.profile().replace_only_swaps {
            self.abandon(|| self.next());
            self.set_next(None);
        }
        self.swap_top(scene);
    }

    pub(super) fn pop_to_as_engine(self, level: usize) {
        let mut surplus = self.depth() - level;
        let leaves_running = self.host.profile().popping_leaves_at_once;
        if self.top() == self.running() && !leaves_running {
            self.drop_top();
            surplus -= 1;
        }
        for _ in 0..surplus {
            let top = self.top();
            let held = top.and_then(|top| HeldNode::new(self.host, top));
            self.abandon(|| top);
            drop(held);
            self.drop_top();
        }
        self.return_to_top();
        self.host.sends_cleanup(self.id).set(!leaves_running);
        if self.depth() == 0 {
            self.host.request_end(self.id);
        }
    }

    pub(super) fn leave_as_engine(self) {
        let Some(running) = self.running() else { return };
        self.host.script_holds_scene(self.id, running, false);
        self.start_exit(self.running());
        send(self.host, self.running(), Lifecycle::Exit);
        if self.host.runtime().profile.get().reset_exits_incoming_scene {
            let transition = self.running().and_then(|scene| TransitionScene::of(self.host, scene));
            send(self.host, transition.and_then(TransitionScene::incoming), Lifecycle::Exit);
        }
        send(self.host, self.running(), Lifecycle::Cleanup);
    }

    /// A transition makes the calls on both its scenes itself, so neither gets one here.
    pub(super) fn switch_as_engine(self, leaving: Scoped<'_, bool>) {
        let host = self.host;
        let is_transition = |scene: Option<H::Node>| scene.is_some_and(|scene| host.is_transition(scene));
        let ends_transition = is_transition(self.running());
        let starts_transition = is_transition(self.next());
        if self.next().is_none() {
            return;
        }
        let leave = |scene: &dyn Fn() -> Option<H::Node>| {
            if !starts_transition {
                send(host, scene(), Lifecycle::ExitStarted);
                send(host, scene(), Lifecycle::Exit);
                send(host, scene().filter(|_| host.sends_cleanup(self.id).get()), Lifecycle::Cleanup);
            }
        };
        let take_next = || {
            host.running_scene(self.id).set(self.next().inspect(|&next| host.retain_node(next)));
            self.set_next(None);
        };
        if host.runtime().profile.get().switch_sets_running_first {
            let outgoing = self.running();
            let _held = outgoing.map(|scene| HeldNode::adopt(host, scene));
            take_next();
            leave(&|| outgoing);
        } else {
            leave(&|| self.running());
            self.release_running();
            take_next();
        }
        drop(leaving);
        if !ends_transition {
            send(host, self.running(), Lifecycle::Enter);
            send(host, self.running(), Lifecycle::EnterFinished);
        }
    }
}
