//! Moves the same points with the stage and with other tween crates, and prints the nanoseconds per point and frame.
//! The contenders take turns, each one's fastest round counts, and all must end in the same places.

use std::hint::black_box;
use std::time::{Duration, Instant};

use animato_core::Update;
use bevy::prelude::{App, EaseFunction, Transform};
use bevy_tweening::lens::TransformPositionLens;
use bevy_tweening::{TweenAnim, TweeningPlugin};
use cocos_rs::actions::move_by_3d;
use cocos_rs::{Curve, Node, Positions, Stage, Vec3};

const FRAME: f32 = 1.0 / 60.0;
const SECONDS: f32 = 1000.0;
const ROUNDS: usize = 7;

struct Work {
    offsets: Vec<Vec3>,
    is_eased: bool,
}

trait Contender {
    fn frame(&mut self);
    fn positions(&mut self) -> Vec<Vec3>;
}

struct OnStage {
    stage: &'static Stage,
    nodes: Vec<Node>,
    reading: Reading,
}

/// How each frame reads the positions.
enum Reading {
    Not,
    AtOnce(Positions),
    ByNode(Vec<Vec3>),
}

fn on_stage(work: &Work, reading: Reading) -> Box<dyn Contender> {
    let stage = Box::leak(Box::new(Stage::new()));
    let start = |&offset| {
        let (node, action) = (stage.add_node().unwrap(), move_by_3d(SECONDS, offset));
        node.run(if work.is_eased { action.ease(Curve::QuadOut) } else { action }).unwrap();
        node
    };
    let nodes = work.offsets.iter().map(start).collect();
    // An action's first frame only starts its clock.
    stage.tick(0.0).unwrap();
    Box::new(OnStage { stage, nodes, reading })
}

impl Contender for OnStage {
    fn frame(&mut self) {
        self.stage.tick(FRAME).unwrap();
        match &mut self.reading {
            Reading::Not => {}
            Reading::AtOnce(list) => self.stage.fill_positions(list),
            Reading::ByNode(copies) => {
                copies.iter_mut().zip(&self.nodes).for_each(|(copy, node)| *copy = node.position_3d())
            }
        }
    }

    fn positions(&mut self) -> Vec<Vec3> {
        match &self.reading {
            Reading::Not => self.nodes.iter().map(|node| node.position_3d()).collect(),
            Reading::AtOnce(list) => list.points().to_vec(),
            Reading::ByNode(copies) => copies.clone(),
        }
    }
}

fn in_bevy(work: &Work) -> Box<dyn Contender> {
    let mut app = App::new();
    app.add_plugins(TweeningPlugin);
    for offset in &work.offsets {
        let ease = if work.is_eased { EaseFunction::QuadraticOut } else { EaseFunction::Linear };
        let lens = TransformPositionLens { start: Default::default(), end: offset.to_array().into() };
        let tween = bevy_tweening::Tween::new(ease, Duration::from_secs_f32(SECONDS), lens);
        app.world_mut().spawn((Transform::default(), TweenAnim::new(tween)));
    }
    Box::new(app)
}

impl Contender for App {
    fn frame(&mut self) {
        TweenAnim::step_all(self.world_mut(), Duration::from_secs_f32(FRAME));
    }

    fn positions(&mut self) -> Vec<Vec3> {
        let mut query = self.world_mut().query::<&Transform>();
        query.iter(self.world()).map(|transform| transform.translation.to_array().into()).collect()
    }
}

/// A crate that has no scene gets its best case: a loop over an array of one type, which writes an array.
struct Bare<T, F> {
    tweens: Vec<T>,
    step: F,
    positions: Vec<Vec3>,
}

fn bare<T: 'static>(
    work: &Work,
    make: impl Fn(Vec3) -> T,
    step: impl Fn(&mut T) -> Vec3 + 'static,
) -> Box<dyn Contender> {
    Box::new(Bare { tweens: work.offsets.iter().copied().map(make).collect(), step, positions: work.offsets.clone() })
}

impl<T, F: Fn(&mut T) -> Vec3> Contender for Bare<T, F> {
    fn frame(&mut self) {
        self.positions.iter_mut().zip(&mut self.tweens).for_each(|(position, tween)| *position = (self.step)(tween));
    }

    fn positions(&mut self) -> Vec<Vec3> {
        self.positions.clone()
    }
}

/// The `tween` crate's values need its own trait.
#[derive(Clone, Copy, Debug)]
struct Point(Vec3);

impl std::ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl std::ops::Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl tween::TweenValue for Point {
    fn scale(self, scale: f32) -> Self {
        Self(self.0 * scale)
    }
}

fn in_tween(work: &Work) -> Box<dyn Contender> {
    fn along(work: &Work, curve: impl tween::Tween<Point> + Copy + 'static) -> Box<dyn Contender> {
        bare(work, |end| tween::Tweener::new(Point(Vec3::ZERO), Point(end), SECONDS, curve), |it| it.move_by(FRAME).0)
    }
    if work.is_eased { along(work, tween::QuadOut) } else { along(work, tween::Linear) }
}

fn in_animato(work: &Work) -> Box<dyn Contender> {
    let easing = || if work.is_eased { animato_core::Easing::EaseOutQuad } else { animato_core::Easing::Linear };
    let make =
        |end: Vec3| animato_tween::Tween::new([0.0; 3], end.to_array()).duration(SECONDS).easing(easing()).build();
    bare(work, make, |tween| {
        tween.update(FRAME);
        tween.value().into()
    })
}

fn in_keyframe(work: &Work) -> Box<dyn Contender> {
    use keyframe::functions::{EaseOutQuad, Linear};
    let first = || match work.is_eased {
        true => keyframe::Keyframe::new([0.0; 3], 0.0, EaseOutQuad),
        false => keyframe::Keyframe::new([0.0; 3], 0.0, Linear),
    };
    let make = |end: Vec3| vec![first(), keyframe::Keyframe::new(end.to_array(), SECONDS, Linear)].into();
    bare(work, make, |sequence: &mut keyframe::AnimationSequence<[f32; 3]>| {
        sequence.advance_by(FRAME.into());
        sequence.now().into()
    })
}

fn main() {
    for (count, is_eased) in
        [false, true].into_iter().flat_map(|eased| [10_000, 100_000, 1_000_000].map(|n| (n, eased)))
    {
        let offsets = (0..count).map(|index| Vec3::new(1000.0 + (index % 977) as f32, (index % 631) as f32, 0.0));
        let work = Work { offsets: offsets.collect(), is_eased };
        let mut contenders = [
            ("cocos-rs", on_stage(&work, Reading::Not)),
            ("cocos-rs, with fill_positions", on_stage(&work, Reading::AtOnce(Positions::default()))),
            ("cocos-rs, read by node", on_stage(&work, Reading::ByNode(work.offsets.clone()))),
            ("tween", in_tween(&work)),
            ("animato", in_animato(&work)),
            ("keyframe", in_keyframe(&work)),
            ("bevy_tweening", in_bevy(&work)),
        ]
        .map(|(name, contender)| (name, contender, f64::INFINITY));

        let frames = (2_000_000 / count).max(4);
        for _ in 0..ROUNDS {
            for (_, contender, best) in &mut contenders {
                // Another contender has just had the caches.
                contender.frame();
                let began = Instant::now();
                (0..frames).for_each(|_| black_box(&mut *contender).frame());
                *best = best.min(began.elapsed().as_secs_f64() * 1e9 / f64::from(frames * count));
            }
        }

        println!("{count} {} moves", if is_eased { "eased" } else { "linear" });
        let expected = contenders[0].1.positions();
        for (name, contender, best) in &mut contenders {
            let positions = contender.positions();
            let agrees = |(one, other): (&Vec3, &Vec3)| one.distance(*other) < one.length() * 1e-3;
            assert!(
                positions.len() == expected.len() && expected.iter().zip(&positions).all(agrees),
                "{name} ends elsewhere"
            );
            println!("  {name:32}{best:8.2}");
        }
    }
}
