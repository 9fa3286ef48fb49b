//! A transition that runs the user's own action on each scene.

use std::cell::Cell;

use super::{Action, PlanHost, Property, PropertyName};
use crate::core::action::group;
use crate::core::director::{SceneHost, TransitionScene};
use crate::model::{Kind, Recipe};

pub struct CustomTransition {
    actions: [Action; 2],
    seconds: f32,
    /// How the outgoing scene looked before its action ran.
    outgoing_looks: Cell<Vec<Property>>,
}

/// The properties that an action can change and the end of a transition does not reset.
fn looks<H: PlanHost>(host: H, scene: H::Node) -> Vec<Property> {
    use PropertyName::*;
    let shape = [Position3d, Rotation3d, SkewX, SkewY, Size, Anchor];
    let surface = [Opacity, Color, FlippedX, FlippedY, Frame, Progress];
    shape.into_iter().chain(surface).filter_map(|which| host.own_property(scene, which)).collect()
}

impl CustomTransition {
    pub fn new(outgoing: &Action, incoming: &Action, seconds: f32) -> Self {
        Self { actions: [outgoing.clone(), incoming.clone()], seconds, outgoing_looks: Cell::default() }
    }

    /// Comes after the transition has entered.
    pub fn perform<H: PlanHost + SceneHost>(&self, transition: TransitionScene<H>) {
        let host = transition.host;
        self.outgoing_looks.set(transition.outgoing().map(|scene| looks(host, scene)).unwrap_or_default());
        for (scene, action) in [transition.outgoing(), transition.incoming()].into_iter().zip(&self.actions) {
            if let Some(Err(error)) = scene.map(|scene| host.start(scene, action)) {
                host.log(&format!("cocos-rs: custom transition: {error}"));
            }
        }
        let wait = Recipe::new(Kind::DelayTime).lasting(self.seconds).create(host);
        let steps = [wait, transition.cue(true)].into_iter().flatten();
        // The manager reaches the transition after both scenes, so they have had their last step by then.
        if let Some(ending) = group::create_list(host, Kind::Sequence, steps) {
            host.run_action(transition.id, ending);
        }
    }

    /// Comes before the transition exits, and undoes what it did to its outgoing scene, which a pop may show again.
    pub fn restore_outgoing<H: PlanHost + SceneHost>(&self, transition: TransitionScene<H>) {
        use Property::{Position3d, Rotation3d};
        let (host, Some(scene)) = (transition.host, transition.outgoing()) else { return };
        for look in self.outgoing_looks.take() {
            // The position in the plane and the spin stay as `finish` has left them.
            let now = host.own_property(scene, look.name());
            let look = match (look, now) {
                (Position3d(at), Some(Position3d(now))) => Position3d(now.with_z(at.z)),
                (Rotation3d(degrees), Some(Rotation3d(now))) => Rotation3d(degrees.with_z(now.z)),
                _ => look,
            };
            if now != Some(look) {
                host.set_property(scene, look);
            }
        }
    }
}
