//! With `scene-switching`, each scene that leaves the stack for good is owed one cleanup.

use rustc_hash::FxHashSet;

use super::{SceneHost, SceneSwitcher, TransitionScene, send};
use crate::model::{HeldNode, Lifecycle, Scoped};

pub(super) const WRONG_CLEANUP: &str = "cleaned up a scene that stays, or not one that goes, or one twice";

impl<H: SceneHost> SceneSwitcher<H> {
    pub(super) fn note_discarded(self, scene: H::Node) {
        self.host.retain_node(scene);
        self.host.switching().discarded.borrow_mut().push(scene);
    }

    pub(super) fn discard(self, scene: Option<H::Node>) {
        let Some(scene) = scene else { return };
        self.note_discarded(scene);
        if self.content_of(scene) != scene {
            self.note_discarded(self.content_of(scene));
        }
    }

    pub(super) fn discard_down_to(self, level: usize) {
        for _ in level..self.depth() {
            self.discard(self.top());
            self.drop_top();
        }
    }

    /// As in the engine, a discarded scene that is not showing is cleaned up at once. A script's collector hears only
    /// afterwards that it has left the stack, and of its `successor`.
    pub(super) fn clean_up_idle(self, idle: impl IntoIterator<Item = H::Node>, successor: Option<H::Node>) {
        let (switching, mut idle) = (self.host.switching(), idle.into_iter().peekable());
        let _midway = [Scoped::new(&switching.is_leaving, true), Scoped::new(&switching.is_entering, false)];
        let _held = successor.map(|scene| HeldNode::new(self.host, scene));
        self.clean_up_each(&[self.running()], |scene| {
            if idle.next_if_eq(&scene).is_some() {
                if let Some(successor) = successor {
                    self.host.script_holds_scene(self.id, successor, true);
                }
                self.host.script_holds_scene(self.id, scene, false);
            }
        });
    }

    pub(super) fn is_owed_cleanup(self, scene: H::Node) -> bool {
        self.host.switching().discarded.borrow().contains(&scene) && !self.is_stacked(scene)
    }

    /// Cleans up each discarded scene once, unless it is back on the stack. Those `in_use` wait for the next switch.
    pub(super) fn clean_up_discarded(self, in_use: &[Option<H::Node>]) {
        self.clean_up_each(in_use, |_| {});
    }

    fn clean_up_each(self, in_use: &[Option<H::Node>], mut after: impl FnMut(H::Node)) {
        let switching = self.host.switching();
        let discarded = switching.discarded.take();
        let discarded: Vec<_> = discarded.into_iter().map(|scene| (scene, HeldNode::adopt(self.host, scene))).collect();
        let mut seen = FxHashSet::default();
        for (scene, _held) in discarded {
            if !seen.insert(scene) || !in_use.contains(&Some(scene)) && self.is_stacked(scene) {
                self.applies(WRONG_CLEANUP);
            } else if in_use.contains(&Some(scene)) {
                self.note_discarded(scene);
            } else if switching.discarded.borrow().contains(&scene) {
                // An earlier cleanup has discarded it again, for the next switch.
            } else if switching.cleaned.get() == Some(scene) {
                switching.cleaned.set(None);
            } else {
                send(self.host, Some(scene), Lifecycle::Cleanup);
            }
            after(scene);
        }
    }

    /// Has a transition that has ended pass its cleanup on to its outgoing scene, if both are owed one.
    pub(super) fn pass_cleanup_through(self, transition: TransitionScene<H>, in_use: &[Option<H::Node>]) {
        let is_owed = |&scene: &H::Node| !in_use.contains(&Some(scene)) && self.is_owed_cleanup(scene);
        let outgoing = transition.outgoing().filter(|scene| is_owed(scene) && is_owed(&transition.id));
        let passes = &self.host.transition(transition.id).cleans_up_outgoing;
        let is_as_engine = passes.get() == outgoing.is_some();
        passes.set(outgoing.is_some());
        if let Some(outgoing) = outgoing {
            let mut discarded = self.host.switching().discarded.borrow_mut();
            let count = discarded.len();
            discarded.retain(|&scene| scene != outgoing);
            // The transition holds it too, so no destructor runs.
            (discarded.len()..count).for_each(|_| self.host.release_node(outgoing));
        }
        if !is_as_engine {
            self.applies(WRONG_CLEANUP);
        }
    }
}
