//! TransitionScene's life: it enters the incoming scene, plays, and hands the Director over to that scene.

use std::cell::Cell;

use super::overdue::Watch;
use super::poses::ScenePose;
use super::stack::NamedRunning;
use super::switching::TransitionInfo;
use super::{SceneHost, SceneSwitcher, send};
use crate::model::{Corrections, Cue, HeldNode, Lifecycle, Link, MAX_NESTING, Misuse, TransitionState};

const SUBJECT: &str = "TransitionScene";

#[derive(Clone, Copy)]
pub struct TransitionScene<H: SceneHost> {
    pub host: H,
    pub id: H::Node,
}

impl<N: Copy> Cue<N> {
    pub fn fire<H: SceneHost<Node = N>>(self, host: H) {
        let transition = TransitionScene { host, id: self.transition };
        match transition.info() {
            Some(info) if info.serial != self.serial => host.report(SUBJECT, Misuse::TransitionIsGone),
            _ if self.finishes => transition.finish(),
            _ => transition.hide_out_show_in(),
        }
    }
}

impl<H: SceneHost> TransitionScene<H> {
    pub fn of(host: H, scene: H::Node) -> Option<Self> {
        host.is_transition(scene).then_some(Self { host, id: scene })
    }

    fn state(&self) -> &TransitionState<H::Node> {
        self.host.transition(self.id)
    }

    pub fn incoming(self) -> Option<H::Node> {
        self.state().incoming.get()
    }

    pub fn outgoing(self) -> Option<H::Node> {
        self.state().outgoing.get()
    }

    /// The plain scene that this leads to, through any further transitions.
    pub fn content(self) -> Option<H::Node> {
        let scenes = std::iter::successors(self.incoming(), |&scene| Self::of(self.host, scene)?.incoming());
        scenes.take(MAX_NESTING as usize).find(|&scene| !self.host.is_transition(scene))
    }

    pub(super) fn director(self) -> SceneSwitcher<H> {
        SceneSwitcher { host: self.host, id: self.host.director() }
    }

    pub(super) fn info(self) -> Option<TransitionInfo> {
        self.host.switching().transitions.borrow().get(&self.id).copied()
    }

    pub(super) fn edit_info(self, edit: impl FnOnce(&mut TransitionInfo)) {
        self.host.switching().transitions.borrow_mut().get_mut(&self.id).map(edit);
    }

    /// False for one whose class has stayed in C++, and whose fields are unknown.
    pub fn has_moved(self) -> bool {
        self.info().is_some()
    }

    pub fn cue(self, finishes: bool) -> Option<H::Action> {
        // An action that is left waiting would keep an interrupted transition and both its scenes for ever.
        let retains = self.host.profile().cues_retain_their_transition && !self.is_corrected();
        self.host.create_cue(Cue { transition: self.id, serial: self.info()?.serial, finishes, retains })
    }

    /// The constructor. The host has zeroed the fields.
    pub fn construct(self) {
        let switching = &self.host.switching();
        let serial = switching.serials.replace(switching.serials.get().wrapping_add(1));
        switching.transitions.borrow_mut().insert(self.id, TransitionInfo { serial, ..TransitionInfo::default() });
    }

    /// The destructor.
    pub fn destroy(self) {
        self.exit_blank();
        self.host.switching().transitions.borrow_mut().remove(&self.id);
        self.hold(&self.state().incoming, None);
        self.hold(&self.state().outgoing, None);
    }

    fn hold(self, link: &Link<H::Node>, scene: Option<H::Node>) {
        if let Some(replaced) = link.replace(scene.inspect(|&scene| self.host.retain_node(scene))) {
            self.host.release_node(replaced);
        }
    }

    /// Leaves the blank scene of a transition that will never leave it by playing.
    fn exit_blank(self) {
        if self.info().is_some_and(|info| info.has_blank) {
            self.edit_info(|info| info.has_blank = false);
            send(self.host, self.outgoing().filter(|&blank| self.host.is_running(blank)), Lifecycle::Exit);
        }
    }

    /// Leads from the running scene to `scene`. Scenes held before are not released, as in the engine.
    pub fn init(self, duration: f32, scene: Option<H::Node>) -> bool {
        let (host, state) = (self.host, self.state());
        let is_alive = |&scene: &H::Node| scene != self.id && host.node_refs(scene) > 0;
        let Some(scene) = scene.filter(is_alive) else {
            host.report(SUBJECT, Misuse::NoScene);
            return false;
        };
        state.duration.set(duration);
        host.script_holds_incoming(self.id, scene, true);
        host.retain_node(scene);
        state.incoming.set(Some(scene));
        let running = self.director().running().filter(is_alive);
        state.outgoing.set(running.or_else(|| host.create_scene()).inspect(|&outgoing| host.retain_node(outgoing)));
        if running.is_none() {
            self.edit_info(|info| info.has_blank = true);
            let enters = !host.profile().blank_scene_is_not_entered
                || self.director().applies("not entered the blank scene that a first transition leaves");
            send(host, self.outgoing().filter(|_| enters), Lifecycle::Enter);
        }
        host.order_scenes(self.id);
        true
    }

    pub fn enter(self) {
        let host = self.host;
        if host.script_takes(self.id, Lifecycle::Enter) {
            return;
        }
        host.scene_lifecycle(self.id, Lifecycle::Enter);
        host.set_input_enabled(self.id, false);
        send(host, self.outgoing(), Lifecycle::ExitStarted);
        let before = self.pose_of(self.incoming());
        send(host, self.incoming(), Lifecycle::Enter);
        if let Some(own) = self.pose_of(self.incoming()).filter(|&pose| Some(pose) != before) {
            self.edit_info(|info| info.poses[0] = Some(own));
        }
        // What the incoming scene has started on itself so far is its own.
        self.begin_choreography();
    }

    /// Comes before `onEnter`, in which a subclass may do anything before it calls its base.
    pub(super) fn prepare(self) {
        let poses = [self.incoming(), self.outgoing()].map(|scene| self.pose_of(scene));
        self.edit_info(|info| {
            let TransitionInfo { serial, has_blank, .. } = *info;
            let watch = Some(Watch::default());
            *info = TransitionInfo { serial, has_blank, poses, moves_scenes: true, watch, ..TransitionInfo::default() };
        });
        self.begin_choreography();
    }

    fn pose_of(self, scene: Option<H::Node>) -> Option<ScenePose> {
        scene.filter(|_| self.host.corrects(Corrections::TRANSITIONS)).map(|scene| ScenePose::of(self.host, scene))
    }

    fn begin_choreography(self) {
        self.host.managers().begin_choreography([self.incoming(), self.outgoing()]);
    }

    pub fn exit(self) {
        let host = self.host;
        if host.script_takes(self.id, Lifecycle::Exit) {
            return;
        }
        host.scene_lifecycle(self.id, Lifecycle::Exit);
        self.stop_watching();
        host.set_input_enabled(self.id, true);
        send(host, self.outgoing(), Lifecycle::Exit);
        // `getRunningScene` is inline, so whether this changes anything cannot be seen.
        let is_named = host.corrects(Corrections::TRANSITIONS) && self.director().running() == Some(self.id);
        let arrived = self.incoming().filter(|_| is_named).map(|scene| NamedRunning::new(self.director(), scene));
        send(host, self.incoming(), Lifecycle::EnterFinished);
        drop(arrived);
        host.script_collect_garbage();
    }

    pub fn exit_fade(self) {
        self.exit();
        self.host.remove_curtain(self.id);
    }

    pub fn cleanup(self) {
        if !self.host.script_takes(self.id, Lifecycle::Cleanup) {
            self.host.scene_lifecycle(self.id, Lifecycle::Cleanup);
            send(self.host, self.outgoing().filter(|_| self.state().cleans_up_outgoing.get()), Lifecycle::Cleanup);
        }
    }

    pub(super) fn is_corrected(self) -> bool {
        self.host.corrects(Corrections::SCENE_SWITCHING)
    }

    /// Holds the transition for a call that an action makes. Such a call may come after it was destroyed, or, with
    /// `scene-switching`, after it was cut short.
    pub(super) fn answer(self) -> Option<HeldNode<H>> {
        let held = self.info().and_then(|_| HeldNode::new(self.host, self.id));
        if held.is_none() {
            self.host.report(SUBJECT, Misuse::TransitionIsGone);
        }
        held.filter(|_| {
            self.host.is_running(self.id) || !self.director().applies("let a transition that is over finish")
        })
    }

    pub(super) fn show(self, scene: Option<H::Node>, visible: bool) {
        if let Some(scene) = scene {
            self.host.set_visible(scene, visible);
        }
    }

    pub fn hide_out_show_in(self) {
        if let Some(_held) = self.answer() {
            self.show(self.incoming(), true);
            self.show(self.outgoing(), false);
        }
    }

    pub fn finish(self) {
        let Some(_held) = self.answer() else { return };
        let is_last = |awaited: &Cell<i32>| awaited.replace(awaited.get().wrapping_sub(1)) == 1;
        if self.host.finishes_awaited(self.id).is_none_or(is_last) {
            self.stop_watching();
            self.reset_poses();
            self.note_unfinished();
            self.host.schedule_handover(self.id, true);
        }
    }

    /// Asks the Director for the incoming scene, a frame or two after `finish`.
    pub fn hand_over(self) {
        let (host, director) = (self.host, self.director());
        let _held = HeldNode::new(host, self.id);
        host.schedule_handover(self.id, false);
        let Some(incoming) = self.incoming() else { return host.report(SUBJECT, Misuse::NoScene) };
        self.state().cleans_up_outgoing.set(host.sends_cleanup(director.id).get());
        if self.is_corrected() {
            self.undo_late_steps();
            self.edit_info(|info| info.has_handed_over = true);
            if director.top() == Some(self.id) {
                director.unwrap_top();
                director.return_to_top();
            }
        } else {
            host.replace_scene(director.id, incoming);
        }
        host.script_holds_incoming(self.id, incoming, false);
        self.show(self.outgoing(), true);
    }

    pub(super) fn has_handed_over(self) -> bool {
        self.info().is_some_and(|info| info.has_handed_over)
    }

    /// Whether there are two scenes to play between, if `showing` is the one that is entered.
    pub(super) fn can_follow(self, showing: Option<H::Node>) -> bool {
        self.content() != showing && (showing.is_some() || self.info().is_some_and(|info| info.has_blank))
    }

    /// Makes the transition lead from the scene that is showing now, and straight to a plain one.
    pub(super) fn begin_from(self, shown: Option<H::Node>) {
        let is_stale = self.incoming() != self.content() || shown.is_some() && self.outgoing() != shown;
        self.state().cleans_up_outgoing.set(false);
        self.hold(&self.state().incoming, self.content());
        if shown.is_some() {
            self.exit_blank();
            self.hold(&self.state().outgoing, shown);
        }
        if is_stale {
            self.director()
                .applies("played a transition from a scene that is no longer showing, or to another transition");
        }
    }
}
