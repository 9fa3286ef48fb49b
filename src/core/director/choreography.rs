//! The poses and actions of the transitions that need no rendering of their own.

use glam::Vec2;

use super::{SceneHost, TransitionScene};
use crate::core::action::{This, group};
use crate::model::{Curve, Handles, HeldNode, Kind, Recipe, Scalar, Style};

/// Sliding scenes overlap by this much, so that no gap shows between them.
const OVERLAP: f32 = 0.5;
const CENTER: Vec2 = Vec2::splat(0.5);

impl Style {
    fn slides(self) -> bool {
        matches!(self, Self::SlideInL | Self::SlideInR | Self::SlideInT | Self::SlideInB)
    }

    /// Whether the incoming scene is drawn over the outgoing one.
    pub(crate) fn has_incoming_on_top(self) -> bool {
        !matches!(self, Self::SlideInL | Self::SlideInT)
    }

    /// How far off the screen the incoming scene starts, times `sign`. The other axis is always positive zero.
    fn entrance(self, window: Vec2, sign: f32) -> Vec2 {
        let reach = (if self.slides() { window - OVERLAP } else { window }) * sign;
        match self {
            Self::MoveInL | Self::SlideInL => Vec2::new(-reach.x, 0.0),
            Self::MoveInR | Self::SlideInR => Vec2::new(reach.x, 0.0),
            Self::MoveInT | Self::SlideInT => Vec2::new(0.0, reach.y),
            _ => Vec2::new(0.0, -reach.y),
        }
    }
}

/// `initScenes` of a transition that moves or slides in.
pub fn place_scenes<H: SceneHost>(host: H, transition: H::Node, style: Style) {
    if let Some(incoming) = host.transition(transition).incoming.get() {
        let start = style.entrance(host.window_size(), 1.0);
        host.set_position_xy(incoming, start.x, start.y);
    }
}

/// `action` of a transition that moves or slides in.
pub fn movement<H: SceneHost>(host: H, transition: H::Node, style: Style) -> Option<H::Action> {
    let recipe = match style.slides() {
        true => Recipe::new(Kind::MoveBy).with(style.entrance(host.window_size(), -1.0).to_array()),
        false => Recipe::new(Kind::MoveTo).counting(true),
    };
    recipe.lasting(host.transition(transition).duration.get()).create(host)
}

/// `easeActionWithAction`.
pub fn eased<H: SceneHost>(host: H, action: Option<H::Action>) -> Option<H::Action> {
    Recipe::ease(Curve::RateOut, action).with([2.0]).create(host)
}

/// What a transition's own `onEnter` does after TransitionScene's. `orientation` is the engine's number, for flips.
pub fn perform<H: SceneHost>(transition: TransitionScene<H>, style: Style, orientation: i32) {
    let (Some(incoming), Some(outgoing)) = (transition.incoming(), transition.outgoing()) else { return };
    let host = transition.host;
    let _held = [transition.id, incoming, outgoing].map(|scene| HeldNode::new(host, scene));
    let choreographer =
        Choreographer { host, transition, incoming, outgoing, seconds: host.transition(transition.id).duration.get() };
    use Style::*;
    match style {
        RotoZoom => choreographer.roto_zoom(),
        JumpZoom => choreographer.jump_zoom(),
        ShrinkGrow => choreographer.shrink_grow(),
        Fade => choreographer.fade(),
        MoveInL | MoveInR | MoveInT | MoveInB => choreographer.move_in(style),
        SlideInL | SlideInR | SlideInT | SlideInB => choreographer.slide_in(style),
        FlipX | FlipY | FlipAngular | ZoomFlipX | ZoomFlipY | ZoomFlipAngular => choreographer.flip(style, orientation),
    }
}

struct Choreographer<H: SceneHost> {
    host: H,
    transition: TransitionScene<H>,
    incoming: H::Node,
    outgoing: H::Node,
    seconds: f32,
}

type MaybeStep<H> = Option<<H as Handles>::Action>;

impl<H: SceneHost> Choreographer<H> {
    /// An action that takes one `parts`th of the transition.
    fn step(&self, kind: Kind, parts: f32, numbers: &[f32]) -> MaybeStep<H> {
        Recipe::new(kind).lasting(self.seconds / parts).with(numbers).create(self.host)
    }

    fn instant(&self, kind: Kind) -> MaybeStep<H> {
        Recipe::new(kind).create(self.host)
    }

    fn scale_to(&self, parts: f32, scale: f32) -> MaybeStep<H> {
        self.step(Kind::ScaleTo, parts, &[scale; 3])
    }

    fn wait_half(&self) -> MaybeStep<H> {
        self.step(Kind::DelayTime, 2.0, &[])
    }

    fn finish(&self) -> MaybeStep<H> {
        self.transition.cue(true)
    }

    fn group(&self, kind: Kind, steps: &[MaybeStep<H>]) -> MaybeStep<H> {
        group::create_list(self.host, kind, steps.iter().map_while(|&step| step))
    }

    fn sequence(&self, steps: &[MaybeStep<H>]) -> MaybeStep<H> {
        self.group(Kind::Sequence, steps)
    }

    /// The steps of the scene whose end cocos2d-x does not wait for. On axmol they end with a `finish` of their own.
    fn other_scene(&self, steps: &[MaybeStep<H>]) -> MaybeStep<H> {
        match (self.host.finishes_awaited(self.transition.id), steps) {
            (None, [step]) => *step,
            (None, _) => self.sequence(steps),
            (Some(awaited), _) => {
                awaited.set(2);
                self.sequence(&[steps, &[self.finish()]].concat())
            }
        }
    }

    fn run(&self, node: H::Node, step: MaybeStep<H>) {
        if let Some(action) = step {
            self.host.run_action(node, action);
        }
    }

    fn scale(&self, scene: H::Node, scale: f32) {
        self.host.set_scalar(scene, Scalar::Scale, scale);
    }

    fn anchor(&self, incoming: Vec2, outgoing: Vec2) {
        self.host.set_anchor(self.incoming, incoming);
        self.host.set_anchor(self.outgoing, outgoing);
    }

    fn roto_zoom(&self) {
        self.scale(self.incoming, 0.001);
        self.scale(self.outgoing, 1.0);
        self.anchor(CENTER, CENTER);
        let spin = [self.step(Kind::ScaleBy, 2.0, &[0.001; 3]), self.step(Kind::RotateBy, 2.0, &[720.0; 2])];
        let away = self.sequence(&[self.group(Kind::Spawn, &spin), self.wait_half()]);
        self.run(self.outgoing, self.other_scene(&[away]));
        let back = away.and_then(|away| This::new(self.host, away).reverse());
        self.run(self.incoming, self.sequence(&[back, self.finish()]));
    }

    fn jump_zoom(&self) {
        let width = self.host.window_size().x;
        self.scale(self.incoming, 0.5);
        self.host.set_position_xy(self.incoming, width, 0.0);
        self.anchor(CENTER, CENTER);
        // Both scenes share this one action, as in the engine.
        let jump = Recipe::new(Kind::JumpBy).lasting(self.seconds / 4.0).with([-width, 0.0, width / 4.0]).counting(2);
        let jump = jump.create(self.host);
        let arrive = self.sequence(&[jump, self.scale_to(4.0, 1.0)]);
        self.run(self.outgoing, self.other_scene(&[self.sequence(&[self.scale_to(4.0, 0.5), jump])]));
        self.run(self.incoming, self.sequence(&[self.wait_half(), arrive, self.finish()]));
    }

    fn shrink_grow(&self) {
        self.scale(self.incoming, 0.001);
        self.scale(self.outgoing, 1.0);
        self.anchor(Vec2::new(2.0 / 3.0, 0.5), Vec2::new(1.0 / 3.0, 0.5));
        let eased = |scale| self.host.transition_ease(self.transition.id, Style::ShrinkGrow, self.scale_to(1.0, scale));
        self.run(self.incoming, self.other_scene(&[eased(1.0)]));
        self.run(self.outgoing, self.sequence(&[eased(0.01), self.finish()]));
    }

    fn fade(&self) {
        self.transition.edit_info(|info| info.moves_scenes = false);
        self.host.set_visible(self.incoming, false);
        let Some(curtain) = self.host.add_curtain(self.transition.id) else { return };
        let (close, open) = (self.step(Kind::FadeIn, 2.0, &[]), self.step(Kind::FadeOut, 2.0, &[]));
        self.run(curtain, self.sequence(&[close, self.transition.cue(false), open, self.finish()]));
    }

    fn move_in(&self, style: Style) {
        let (host, id) = (self.host, self.transition.id);
        host.place_scenes(id, style);
        let arrive = host.transition_ease(id, style, host.transition_move(id, style));
        self.run(self.incoming, self.sequence(&[arrive, self.finish()]));
    }

    fn slide_in(&self, style: Style) {
        let (host, id) = (self.host, self.transition.id);
        host.place_scenes(id, style);
        let moves = [host.transition_move(id, style), host.transition_move(id, style)];
        let [arrive, leave] = moves.map(|slide| host.transition_ease(id, style, slide));
        self.run(self.incoming, self.other_scene(&[arrive]));
        self.run(self.outgoing, self.sequence(&[leave, self.finish()]));
    }

    fn flip(&self, style: Style, orientation: i32) {
        use Style::*;
        self.host.set_visible(self.incoming, false);
        // RIGHT_OVER is 1, and UP_OVER is 0.
        let (forwards, [tilt_in, tilt_out]) = match style {
            FlipX | ZoomFlipX => (orientation == 1, [0.0, 0.0]),
            FlipY | ZoomFlipY => (orientation == 0, [90.0, 90.0]),
            _ => (orientation == 1, [-45.0, 45.0]),
        };
        let (edge_on, turn) = if forwards { (270.0, 90.0) } else { (90.0, -90.0) };
        let orbit = |from, tilt| self.step(Kind::OrbitCamera, 2.0, &[1.0, 0.0, from, turn, tilt, 0.0]);
        let (mut turn_in, mut turn_out, show) =
            (orbit(edge_on, tilt_in), orbit(0.0, tilt_out), self.instant(Kind::Show));
        let arrive = if matches!(style, FlipX | FlipY | FlipAngular) {
            self.sequence(&[self.wait_half(), show, turn_in, self.finish()])
        } else {
            turn_in = self.group(Kind::Spawn, &[turn_in, self.scale_to(2.0, 1.0), show]);
            turn_out = self.group(Kind::Spawn, &[turn_out, self.scale_to(2.0, 0.5)]);
            self.scale(self.incoming, 0.5);
            match style {
                ZoomFlipAngular => self.sequence(&[self.wait_half(), turn_in, self.instant(Kind::Show), self.finish()]),
                _ => self.sequence(&[self.wait_half(), turn_in, self.finish()]),
            }
        };
        self.run(self.incoming, arrive);
        self.run(self.outgoing, self.other_scene(&[turn_out, self.instant(Kind::Hide), self.wait_half()]));
    }
}
