//! Putting both scenes back in place as a transition ends.

use glam::Vec2;

use super::{SceneHost, TransitionScene};
use crate::core::action::{This, timeline};
use crate::model::{Corrections, HeldAction, Scalar};

const SCALARS: [Scalar; 5] =
    [Scalar::ScaleX, Scalar::ScaleY, Scalar::ScaleZ, Scalar::RotationSkewX, Scalar::RotationSkewY];

/// A new scene's anchor, and those that the engine's transitions leave it with.
const PLAIN_ANCHORS: [Vec2; 3] = [Vec2::splat(0.5), Vec2::new(2.0 / 3.0, 0.5), Vec2::new(1.0 / 3.0, 0.5)];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct ScenePose {
    position: Vec2,
    anchor: Vec2,
    scalars: [f32; 5],
}

impl ScenePose {
    pub fn of<H: SceneHost>(host: H, scene: H::Node) -> Self {
        let scalars = SCALARS.map(|property| host.scalar(scene, property));
        Self { position: host.position(scene), anchor: host.anchor(scene), scalars }
    }

    /// Whether it is where the engine's reset leaves a scene.
    fn is_reset(self) -> bool {
        self.position == Vec2::ZERO && self.scalars == [1.0, 1.0, 1.0, 0.0, 0.0]
    }

    fn is_games_own(self) -> bool {
        !self.is_reset() || !PLAIN_ANCHORS.contains(&self.anchor)
    }

    fn put_on<H: SceneHost>(self, host: H, scene: H::Node) {
        host.set_anchor(scene, self.anchor);
        host.set_position_xy(scene, self.position.x, self.position.y);
        SCALARS.into_iter().zip(self.scalars).for_each(|(property, value)| host.set_scalar(scene, property, value));
    }
}

impl<H: SceneHost> TransitionScene<H> {
    /// Resets both scenes. With `transitions`, one that has a pose of its own keeps it.
    pub(super) fn reset_poses(self) {
        let (host, info) = (self.host, self.info().unwrap_or_default());
        let keeps = |scene| host.applies(Corrections::TRANSITIONS, Some(scene), "reset the scene's own pose");
        for (side, own) in info.poses.into_iter().enumerate() {
            let Some(scene) = self.scenes()[side] else { continue };
            host.set_visible(scene, side == 0);
            if own.is_some() && !info.moves_scenes && !ScenePose::of(host, scene).is_reset() && keeps(scene) {
                continue;
            }
            host.set_position_xy(scene, 0.0, 0.0);
            host.set_scalar(scene, Scalar::Scale, 1.0);
            host.set_scalar(scene, Scalar::Rotation, 0.0);
            host.clear_camera(scene);
            if let Some(own) = own.filter(|&own| info.moves_scenes && own.is_games_own()) {
                if own != ScenePose::of(host, scene) && keeps(scene) {
                    own.put_on(host, scene);
                }
            }
        }
    }

    fn scenes(self) -> [Option<H::Node>; 2] {
        [self.incoming(), self.outgoing()]
    }

    /// The actions that the transition has started on a scene, and that are still there.
    fn actions_on(self, scene: H::Node) -> Vec<(H::Action, HeldAction<H>)> {
        let (host, choreography) = (self.host, &self.host.managers().choreography);
        let own = host.runs_on(scene).into_iter().filter(|run| choreography.includes(scene, run.serial));
        own.map(|run| (run.action, HeldAction::new(host, run.action))).collect()
    }

    fn stop_actions_on(self, scene: H::Node) {
        for (action, _held) in self.actions_on(scene) {
            self.host.stop_action(scene, action);
        }
    }

    /// Leaves both scenes as `finish` and `hand_over` would, wherever the choreography has got to.
    pub(super) fn cut_short(self) {
        self.scenes().into_iter().flatten().for_each(|scene| self.stop_actions_on(scene));
        self.host.schedule_handover(self.id, false);
        // Also after `finish`: the other scene's action may have had its last step since.
        self.reset_poses();
        self.show(self.outgoing(), true);
    }

    /// One scene's action calls `finish`, and the other's may have its last step after that.
    pub(super) fn note_unfinished(self) {
        let host = self.host;
        let is_unfinished = |&scene: &H::Node| {
            self.is_corrected()
                && self.actions_on(scene).iter().any(|&(it, _)| !timeline::is_at_end(This::new(host, it)))
        };
        let place = |scene| (ScenePose::of(host, scene), host.placement(scene).0);
        let unfinished = self.scenes().map(|scene| scene.filter(is_unfinished).map(place));
        self.edit_info(|info| info.unfinished = unfinished);
    }

    /// Puts a scene that stays back where `finish` left it, if such a step has moved it since.
    pub(super) fn undo_late_steps(self) {
        let (host, director) = (self.host, self.director());
        for (side, finished) in self.info().unwrap_or_default().unfinished.into_iter().enumerate() {
            let (Some(scene), Some((pose, placement))) = (self.scenes()[side], finished) else { continue };
            let is_moving = !self.actions_on(scene).is_empty();
            // A game's own transition may let the new scene go on arriving.
            let is_left_alone = if side == 0 { is_moving } else { !director.is_stacked(scene) };
            if !is_left_alone && (is_moving || host.placement(scene).0 != placement) {
                host.note_applied(
                    Corrections::SCENE_SWITCHING,
                    Some(scene),
                    "let a transition move it after the reset",
                );
                self.stop_actions_on(scene);
                pose.put_on(host, scene);
                host.clear_camera(scene);
            }
        }
    }
}
