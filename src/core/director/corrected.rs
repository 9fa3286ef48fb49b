//! Scene switching that holds up under any order of calls.
//!
//! A call edits the stack and notes what it discards. Scenes are left and entered by the switch alone, which runs to its
//! end whatever they ask for meanwhile: that waits for the next frame. Where the engine is right, the calls are its own.

use super::discarded::WRONG_CLEANUP;
use super::stack::NamedRunning;
use super::{SceneHost, SceneSwitcher, TransitionScene, send};
use crate::model::{HeldNode, Lifecycle, Scoped};

const ENTERED_AGAIN: &str = "left, cleaned up and entered again the scene that is showing";

/// Has the next frame try again, if game code throws before a switch has replaced the running scene.
struct Retry<H: SceneHost>(SceneSwitcher<H>);

impl<H: SceneHost> Drop for Retry<H> {
    fn drop(&mut self) {
        self.0.set_next(self.0.top());
    }
}

impl<H: SceneHost> SceneSwitcher<H> {
    /// The scene that is left showing once `scene` has played, if it is a transition.
    pub(super) fn content_of(self, scene: H::Node) -> H::Node {
        TransitionScene::of(self.host, scene).and_then(TransitionScene::content).unwrap_or(scene)
    }

    /// Puts the scene that a transition on top of the stack leads to in its place, so that it never plays again.
    pub(super) fn unwrap_top(self) {
        if let Some(top) = self.top().filter(|&top| self.content_of(top) != top) {
            self.note_discarded(top);
            drop(self.exchange_top(self.content_of(top)));
        }
    }

    /// Begins a call that edits the stack. False if it comes in the middle of a switch or of a transition.
    pub(super) fn begin_call(self) -> bool {
        let switching = self.host.switching();
        let has_transition = [self.running(), self.next()].into_iter().flatten().any(|it| self.host.is_transition(it));
        let is_midway = has_transition || switching.is_leaving.get() && !switching.is_entering.get();
        !(is_midway && self.applies("lost or doubled calls on the scenes, for a call in the middle of a switch"))
    }

    pub(super) fn replace_corrected(self, scene: H::Node) {
        let is_settled = self.begin_call();
        if self.top() == Some(scene) {
            self.applies(ENTERED_AGAIN);
            return;
        }
        self.discard(self.top());
        if !is_settled || self.top() == self.running() {
            return self.swap_top(scene);
        }
        if self.host.profile().replace_only_swaps {
            self.applies(WRONG_CLEANUP);
        }
        let replaced = self.top();
        self.stack_pop();
        self.host.stack_push(self.id, scene);
        self.return_to_top();
        self.clean_up_idle(replaced, Some(scene));
    }

    pub(super) fn pop_to_corrected(self, level: usize) {
        let is_settled = self.begin_call();
        if self.host.profile().popping_leaves_at_once {
            self.applies("left the running scene twice, the first time in the middle of a frame");
        }
        let idle_end = self.depth() - usize::from(self.top() == self.running());
        let idle: Vec<_> = (level..idle_end).rev().filter_map(|index| self.host.stack_at(self.id, index)).collect();
        if idle.iter().any(|&scene| Some(scene) == self.running()) {
            self.applies(WRONG_CLEANUP);
        }
        if !is_settled {
            self.discard_down_to(level);
            return self.return_to_top();
        }
        self.discard_down_to(idle_end);
        for &scene in &idle {
            self.discard(Some(scene));
            self.stack_pop();
        }
        self.return_to_top();
        self.clean_up_idle(idle, None);
    }

    /// Ends a transition, if that is what runs, and gives the one scene that is then entered.
    fn end_transition(self, running: Option<H::Node>) -> Option<(H::Node, HeldNode<H>)> {
        let mut shown = running?;
        if let Some(transition) = TransitionScene::of(self.host, shown) {
            if !transition.has_handed_over() {
                self.applies("not ended a transition that is interrupted");
                transition.cut_short();
            }
            send(self.host, Some(shown), Lifecycle::ExitStarted);
            send(self.host, Some(shown), Lifecycle::Exit);
            shown = transition.incoming()?;
        }
        Some((shown, HeldNode::new(self.host, shown)?))
    }

    pub(super) fn switch_corrected(self) {
        let (host, switching) = (self.host, self.host.switching());
        let Some(mut target) = self.next() else { return };
        let _asked_for = HeldNode::new(host, target);
        let showing = self.running().map(|running| self.content_of(running));
        let playable = TransitionScene::of(host, target).filter(|transition| transition.can_follow(showing));
        if playable.is_none() && host.is_transition(target) {
            if self.top() == Some(target) {
                self.unwrap_top();
            }
            target = self.content_of(target);
            self.applies("played a transition that does not lead from one scene to another");
        }
        let held_target = HeldNode::new(host, target);
        self.set_next(None);

        let (retry, running) = (Retry(self), self.running());
        let named = host.profile().switch_sets_running_first.then(|| NamedRunning::new(self, target));
        let ended = running.and_then(|running| TransitionScene::of(host, running));
        let (shown, held_shown) = self.end_transition(running).unzip();
        if let Some(transition) = playable {
            transition.begin_from(shown);
        } else if shown != Some(target) {
            send(host, shown, Lifecycle::ExitStarted);
            send(host, shown, Lifecycle::Exit);
            if shown.is_some_and(|shown| self.is_owed_cleanup(shown) != host.sends_cleanup(self.id).get()) {
                self.applies(WRONG_CLEANUP);
            }
        } else if ended.is_none() {
            self.applies(ENTERED_AGAIN);
        }
        let in_use = [Some(target), Some(self.content_of(target)), shown.filter(|_| playable.is_some())];
        if let Some(transition) = ended {
            self.pass_cleanup_through(transition, &in_use);
        }
        self.clean_up_discarded(&in_use);
        drop((named, held_shown));
        self.release_running();
        host.running_scene(self.id).set(Some(target));
        std::mem::forget((held_target, retry));

        if shown != Some(target) {
            switching.cleaned.set(switching.cleaned.get().filter(|&cleaned| cleaned != self.content_of(target)));
            let _entering = Scoped::new(&switching.is_entering, true);
            send(host, Some(target), Lifecycle::Enter);
            send(host, Some(target), Lifecycle::EnterFinished);
        }
    }

    pub(super) fn leave_corrected(self) {
        let switching = self.host.switching();
        let _not_entering = Scoped::new(&switching.is_entering, false);
        // If game code threw in the middle of the last ending, the scene that it had cleaned up may be freed by now.
        let is_held = |&scene: &H::Node| self.is_stacked(scene) || self.is_owed_cleanup(scene);
        let only =
            self.running().or(switching.cleaned.get().filter(is_held)).filter(|&scene| !self.host.is_transition(scene));
        let has_no_other = self.scenes().chain(switching.discarded.borrow().iter().copied()).all(|it| Some(it) == only);
        if has_no_other && only == self.running() {
            switching.discarded.take().into_iter().for_each(|scene| self.host.release_node(scene));
            self.leave_as_engine();
            return switching.cleaned.set(only.filter(is_held));
        } else if !has_no_other || self.running().is_some() {
            self.applies("ended with no onExit or no cleanup for a scene");
        }
        let shown = self.end_transition(self.running());
        let shown_scene = shown.as_ref().map(|(scene, _)| *scene);
        self.start_exit(shown_scene);
        send(self.host, shown_scene, Lifecycle::Exit);
        self.discard(self.running());
        self.discard_down_to(0);
        if let Some(transition) = self.running().and_then(|running| TransitionScene::of(self.host, running)) {
            self.pass_cleanup_through(transition, &[]);
        }
        self.clean_up_discarded(&[]);
    }
}
