//! Scene switching with the engine's calls in the engine's order, its lost and doubled ones included.

use super::{SceneHost, SceneSwitcher, send};
use crate::model::{HeldNode, Lifecycle, Scoped};

impl<H: SceneHost> SceneSwitcher<H> {
    /// Leaves a scene that is taken off the stack without having become the running one.
    fn abandon(self, scene: impl Fn() -> Option<H::Node>) {
        send(self.host, scene().filter(|&scene| self.host.is_running(scene)), Lifecycle::Exit);
        send(self.host, scene(), Lifecycle::Cleanup);
    }

    pub(super) fn replace_as_engine(self, scene: H::Node) {
        self.abandon(|| self.next());
        self.set_next(None);
        self.swap_top(scene);
    }

    pub(super) fn pop_to_as_engine(self, level: usize) {
        let mut surplus = self.depth() - level;
        if self.top() == self.running() {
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
        if self.depth() == 0 {
            self.host.request_end(self.id);
        }
    }

    /// A transition makes the calls on both its scenes itself, so neither gets one here.
    pub(super) fn switch_as_engine(self, leaving: Scoped<'_, bool>) {
        let host = self.host;
        let is_transition = |scene: Option<H::Node>| scene.is_some_and(|scene| host.is_transition(scene));
        let ends_transition = is_transition(self.running());
        if self.next().is_none() {
            return;
        }
        if !is_transition(self.next()) {
            send(host, self.running(), Lifecycle::ExitStarted);
            send(host, self.running(), Lifecycle::Exit);
            send(host, self.running().filter(|_| host.sends_cleanup(self.id).get()), Lifecycle::Cleanup);
        }
        self.release_running();
        host.running_scene(self.id).set(self.next().inspect(|&next| host.retain_node(next)));
        self.set_next(None);
        drop(leaving);
        if !ends_transition {
            send(host, self.running(), Lifecycle::Enter);
            send(host, self.running(), Lifecycle::EnterFinished);
        }
    }
}
