//! Scene switching that holds up under any order of calls.
//!
//! A call only edits the stack and notes what it discards. Every lifecycle call is made by the switch, which runs to
//! its end whatever the scenes ask for meanwhile: that waits for the next frame.

use rustc_hash::FxHashSet;

use super::{SceneHost, SceneSwitcher, TransitionScene, send};
use crate::model::{HeldNode, Lifecycle};

/// Has the next frame try again, if game code throws before a switch has replaced the running scene.
struct Retry<H: SceneHost>(SceneSwitcher<H>);

impl<H: SceneHost> Drop for Retry<H> {
    fn drop(&mut self) {
        self.0.set_next(self.0.top());
    }
}

impl<H: SceneHost> SceneSwitcher<H> {
    fn note_discarded(self, scene: H::Node) {
        self.host.retain_node(scene);
        self.host.switching().discarded.borrow_mut().push(scene);
    }

    /// The scene that is left showing once `scene` has played, if it is a transition.
    pub(super) fn content_of(self, scene: H::Node) -> H::Node {
        TransitionScene::of(self.host, scene).and_then(TransitionScene::content).unwrap_or(scene)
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

    /// Puts the scene that a transition on top of the stack leads to in its place, so that it never plays again.
    pub(super) fn unwrap_top(self) {
        if let Some(top) = self.top().filter(|&top| self.content_of(top) != top) {
            self.note_discarded(top);
            drop(self.exchange_top(self.content_of(top)));
        }
    }

    pub(super) fn replace_corrected(self, scene: H::Node) {
        if self.top() != Some(scene) {
            self.discard(self.top());
            self.swap_top(scene);
        }
    }

    pub(super) fn pop_to_corrected(self, level: usize) {
        self.discard_down_to(level);
        self.return_to_top();
    }

    /// Cleans up each discarded scene once, unless it is back on the stack. Those `in_use` wait for the next switch.
    pub(super) fn clean_up_discarded<const N: usize>(self, in_use: [Option<H::Node>; N]) {
        let discarded = self.host.switching().discarded.take();
        let discarded: Vec<_> = discarded.into_iter().map(|scene| (scene, HeldNode::adopt(self.host, scene))).collect();
        let mut seen = FxHashSet::default();
        for &(scene, _) in discarded.iter().filter(|(scene, _)| seen.insert(*scene)) {
            if in_use.contains(&Some(scene)) {
                self.note_discarded(scene);
            } else if !self.is_stacked(scene) {
                send(self.host, Some(scene), Lifecycle::Cleanup);
            }
        }
    }

    /// Ends the running transition, if there is one, and gives the one scene that is then entered.
    fn end_transition(self) -> Option<(H::Node, HeldNode<H>)> {
        let mut shown = self.running()?;
        if let Some(transition) = TransitionScene::of(self.host, shown) {
            transition.cut_short();
            send(self.host, Some(shown), Lifecycle::Exit);
            shown = transition.incoming()?;
        }
        Some((shown, HeldNode::new(self.host, shown)?))
    }

    pub(super) fn switch_corrected(self) {
        let host = self.host;
        let Some(mut target) = self.next() else { return };
        let _asked_for = HeldNode::new(host, target);
        let showing = self.running().map(|running| self.content_of(running));
        let playable = TransitionScene::of(host, target).filter(|transition| transition.can_follow(showing));
        if playable.is_none() {
            if self.top() == Some(target) {
                self.unwrap_top();
            }
            target = self.content_of(target);
        }
        let held_target = HeldNode::new(host, target);
        self.set_next(None);

        let retry = Retry(self);
        let (shown, held_shown) = self.end_transition().unzip();
        if let Some(transition) = playable {
            transition.begin_from(shown);
        } else if shown != Some(target) {
            send(host, shown, Lifecycle::ExitStarted);
            send(host, shown, Lifecycle::Exit);
        }
        self.clean_up_discarded([Some(target), Some(self.content_of(target)), shown.filter(|_| playable.is_some())]);
        drop(held_shown);
        self.release_running();
        host.running_scene(self.id).set(Some(target));
        std::mem::forget((held_target, retry));

        if shown != Some(target) {
            send(host, Some(target), Lifecycle::Enter);
            send(host, Some(target), Lifecycle::EnterFinished);
        }
    }

    pub(super) fn leave_corrected(self) {
        let shown = self.end_transition();
        send(self.host, shown.as_ref().map(|(scene, _)| *scene), Lifecycle::Exit);
        self.discard(self.running());
        self.discard_down_to(0);
        self.clean_up_discarded([]);
    }
}
