//! Two stages get the same seeded calls, and only one batches. No caller may be able to tell them apart.

#![cfg(not(feature = "no-shortcuts"))]

use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;

use crate::game::*;
use crate::{EngineVersion, Positions};

const NODES: usize = 70;
const CURVES: [Curve; 10] = {
    use Curve::*;
    [Linear, QuadOut, QuadInOut, CubicInOut, CircIn, BackInOut, SineIn, ElasticOut, RateIn, BounceOut]
};

#[derive(Default)]
struct World {
    random: Rng,
    nodes: Vec<NodeId>,
    /// The bits of every position that was looked at.
    seen: Vec<[u32; 3]>,
    positions: Positions,
}

type Shared = Rc<RefCell<World>>;

fn number(random: &mut Rng) -> f32 {
    match random.u8(..60) {
        0 => -0.0,
        1 => 0.0,
        2 => 3e38,
        3 => 1e-42,
        _ => random.f32() * 600.0 - 300.0,
    }
}

fn some_move(random: &mut Rng, curve: Curve) -> Action {
    let (seconds, vector) = (random.f32() * 3.0, Vec3::from_array([(); 3].map(|()| number(random))));
    let plain = if random.bool() { move_by_3d(seconds, vector) } else { move_to(seconds, vector.truncate()) };
    (if curve == Curve::Linear { plain } else { plain.ease(curve) }).tag(1)
}

/// Several of these set the same property, so that their order counts.
fn some_turn(random: &mut Rng, seconds: f32) -> Action {
    let pair = Vec2::new(number(random), number(random));
    match random.u8(..8) {
        0 => rotate_to(seconds, pair.x),
        1 => rotate_xy_by(seconds, pair),
        2 => rotate_by_3d(seconds, pair.extend(30.0)),
        3 => scale_xy_by(seconds, pair),
        4 => scale_to(seconds, pair.x),
        5 => tint_to(seconds, [random.u8(..), 0, 0]),
        6 => fade_in(seconds),
        _ => fade_out(seconds).ease(Curve::BackInOut),
    }
}

fn some_tree(random: &mut Rng, depth: u32) -> Action {
    let (seconds, curve) = (random.f32() * 0.6, random.choice(CURVES).unwrap());
    match random.u8(if depth == 0 { 0..8 } else { 5..18 }) {
        16 => spawn((0..3).map(|_| some_turn(random, seconds))),
        17 => sequence((0..random.u8(3..12)).map(|_| some_tree(random, 0))),
        0 | 5 => move_by(seconds, (number(random), 7.0)),
        1 => jump_by(seconds, (9.0, number(random)), 5.0, 2),
        2 => scale_to(seconds, random.f32()).with(rotate_by(0.3, 50.0)),
        3 => fade_to(seconds, random.u8(..)),
        4 => toggle_visibility(),
        6 => delay(seconds),
        7 => move_to(seconds, (number(random), number(random))),
        8 | 9 => some_tree(random, depth - 1).ease(curve),
        10 | 11 => some_tree(random, depth - 1).with(some_tree(random, depth - 1)),
        _ => some_tree(random, depth - 1).then(some_tree(random, depth - 1)),
    }
}

/// Now and then it meddles, with its own node as often as with any other.
#[derive(Clone)]
struct Meddler {
    world: Shared,
    seconds: f32,
}

impl CustomAction for Meddler {
    fn duration(&self) -> f32 {
        self.seconds
    }

    fn update(&mut self, target: Node, t: f32) {
        let (node, luck) = (target, self.world.borrow_mut().random.u8(..24));
        target.set_position((t * 90.0, 1.0));
        if luck < 2 {
            meddle(node.stage(), &self.world, (luck == 0).then_some(node));
        }
    }
}

fn look(stage: &Stage, world: &Shared) {
    let World { nodes, seen, positions, .. } = &mut *world.borrow_mut();
    let bits = |number: f32| if number.is_nan() { u32::MAX } else { number.to_bits() };
    seen.extend(nodes.iter().flat_map(|&id| stage.node(id)).map(|node| node.position_3d().to_array().map(bits)));
    stage.fill_positions(positions);
    assert!(
        nodes
            .iter()
            .flat_map(|&id| stage.node(id))
            .all(|it| it.action_count() == 0 || positions.nodes().contains(&it.id()))
    );
    for (&id, point) in positions.nodes().iter().zip(positions.points()) {
        assert_eq!(stage.node(id).unwrap().position_3d().to_array().map(bits), point.to_array().map(bits));
    }
    let looks = |node: Node| {
        let Property::RotationSkewY(skew) = node.get(PropertyName::RotationSkewY) else { unreachable!() };
        let shown = [node.opacity().into(), node.color().r.into(), node.is_visible().into()];
        [[node.scale_x(), node.scale_y(), skew].map(bits), node.rotation_3d().to_array().map(bits), shown]
    };
    seen.extend(nodes.iter().flat_map(|&id| stage.node(id)).flat_map(looks));
    seen.push([stage.action_count() as u32, stage.node_count() as u32, 0]);
}

fn meddle(stage: &Stage, world: &Shared, chosen: Option<Node>) -> Option<()> {
    let random = &mut world.borrow_mut().random.fork();
    let [node, other] = [(); 2].map(|()| stage.node(world.borrow().nodes[random.usize(..NODES)]).ok());
    let (node, other, curve, world) = (chosen.or(node)?, other?, random.choice(CURVES)?, world.clone());
    match random.u8(..20) {
        0 => _ = node.set_position((number(random), number(random))),
        1 => _ = node.pause(),
        2 => _ = node.resume().resume_tree(),
        3 => _ = node.stop_by_tag(1),
        4 => node.remove(),
        5 => other.add_child(node.detach()).ok()?,
        6 => _ = node.run(some_move(random, curve).on(other)),
        7 => _ = node.run(follow(other)),
        8 => node.action_by_tag(1)?.pause().ok()?,
        9 => node.action_by_tag(1)?.seek(random.f32()).ok()?,
        10 => node.action_by_tag(1)?.on_cancel(move |stage| look(stage, &world)).ok()?,
        11 => node.set_tree_time_scale(random.choice([0.5, 1.0, 2.0])?).ok()?,
        12 => _ = node.pause_tree(),
        13 => _ = node.action_by_tag(1)?.reverse(),
        14 | 15 => {
            let intrude = call(move |node| {
                look(node.stage(), &world);
                meddle(node.stage(), &world, None);
            });
            node.run(delay(random.f32() * 0.2).then(intrude)).ok()?;
        }
        16 => _ = node.stop_all().run(some_tree(random, 3).tag(1)),
        18 => _ = node.stop_all().run(custom(Meddler { world, seconds: random.f32() }).tag(1)),
        17 => _ = node.action_by_tag(1)?.progress().inspect(|it| world.borrow_mut().seen.push([it.to_bits(); 3])),
        _ => _ = node.run(some_move(random, curve)),
    }
    Some(())
}

/// A fused stage batches no eased move, and so takes far fewer steps in the batch.
const FIRST_FUSED_SEED: u64 = 120;

/// What was seen, and how many steps the batch took.
fn play(seed: u64, is_batching: bool) -> (Vec<[u32; 3]>, usize) {
    let (stage, world, mut random) = (Stage::new(), Shared::default(), Rng::with_seed(seed));
    stage.set_batching(is_batching);
    stage.set_engine_version(if seed % 7 == 0 { EngineVersion::V3_17_2 } else { EngineVersion::V4_0 });
    stage.set_stackable(seed % 3 != 0);
    stage.set_fused_multiply_add(seed >= FIRST_FUSED_SEED);
    stage.set_corrections(if seed % 5 == 0 { Corrections::ALL } else { Corrections::NONE });
    world.borrow_mut().random = random.fork();
    let shared_curve = random.choice(CURVES).filter(|_| seed % 4 != 0);
    for _ in 0..NODES {
        let (node, curve) = (stage.add_node().unwrap(), shared_curve.or(random.choice(CURVES)).unwrap());
        // Half the seeds fill whole blocks with long, ordinary moves.
        let long = move_by(5.0 + random.f32(), (random.f32(), 70.0)).ease(curve).tag(1);
        let tree = some_tree(&mut random, 4);
        let tree = if random.bool() { tree.forever() } else { tree }.tag(1);
        node.run(if seed >= 100 && random.bool() {
            custom(Meddler { world: world.clone(), seconds: random.f32() * 4.0 }).tag(1)
        } else if (60..100).contains(&seed) && random.bool() {
            tree
        } else if seed % 2 == 1 {
            long
        } else {
            some_move(&mut random, curve)
        })
        .unwrap();
        world.borrow_mut().nodes.push(node.id());
    }
    let mut batched = 0;
    for _ in 0..80 {
        if random.bool() {
            meddle(&stage, &world, None);
        }
        batched += stage.id.headless(|host| host.batched_runs()).unwrap();
        stage.tick(if random.u8(..10) == 0 { 0.0 } else { random.f32() * 0.08 }).unwrap();
        look(&stage, &world);
    }
    (world.take().seen, batched)
}

#[test]
fn batching_changes_no_bit() {
    for seed in 0..FIRST_FUSED_SEED + 12 {
        let ((scalar, none), (batched, steps)) = (play(seed, false), play(seed, true));
        let least = if seed < FIRST_FUSED_SEED { 300 } else { 0 };
        assert!(none == 0 && steps > least, "seed {seed}: the batch took {none:?} and {steps:?} steps");
        assert_eq!(scalar.len(), batched.len(), "seed {seed}");
        assert_eq!(scalar.iter().zip(&batched).position(|(one, other)| one != other), None, "seed {seed}");
    }
}

#[test]
fn a_control_takes_only_what_it_reaches_out_of_the_batch() {
    let stage = Stage::new();
    let runs = [(); 3].map(|()| stage.add_node().unwrap().run(move_by(9.0, Vec2::X)).unwrap());
    runs[0].pause().unwrap();
    runs[1].on_cancel(|_| {}).unwrap();
    stage.play(0.1).unwrap();
    assert_eq!(stage.id.headless(|host| host.batched_runs()).unwrap(), 2);
}

#[test]
fn the_batch_is_taken_along_when_holes_are_closed() {
    let play = |is_batching: bool| {
        let (stage, mut random) = (Stage::new(), Rng::with_seed(1));
        stage.set_batching(is_batching);
        let nodes = [(); 90].map(|()| stage.add_node().unwrap());
        let (mut seen, mut least_batched) = (Vec::new(), usize::MAX);
        for frame in 0..60 {
            for node in nodes.iter().filter(|_| frame == 0 || random.u8(..5) == 0).collect::<Vec<_>>() {
                let (step, pause) = (move_by(random.f32() + 1.0, (50.0, 9.0)), delay(random.f32() * 0.1));
                let kinds = [step.clone(), step.clone().ease(Curve::QuadOut), pause.then(step), move_x_to(2.0, 9.0)];
                node.stop_all().run(random.choice(kinds).unwrap()).unwrap();
                (random.u8(..6) == 0).then(|| node.pause());
            }
            if frame > 2 {
                least_batched = least_batched.min(stage.id.headless(|host| host.batched_runs()).unwrap());
            }
            stage.tick(0.02).unwrap();
            nodes[frame].resume();
            seen.extend(nodes.map(|node| node.position().to_array().map(f32::to_bits)));
        }
        (seen, least_batched)
    };
    let ((scalar, _), (batched, least_batched)) = (play(false), play(true));
    assert!(scalar == batched && least_batched > 30, "{least_batched} stayed in the batch");
}

#[test]
fn a_batched_action_of_the_users_may_stop_itself() {
    #[derive(Clone)]
    struct Quitter;

    impl CustomAction for Quitter {
        fn duration(&self) -> f32 {
            1.0
        }

        fn update(&mut self, target: Node, t: f32) {
            target.set_position((t, 0.0));
            (t >= 0.5).then(|| target.stop_by_tag(1));
        }
    }

    let stage = Stage::new();
    let nodes = [(); 3].map(|()| stage.add_node().unwrap());
    nodes.iter().for_each(|node| _ = node.run(custom(Quitter).tag(1)).unwrap());
    (0..12).for_each(|_| stage.tick(0.125).unwrap());
    assert_eq!((nodes.map(|node| node.position().x), stage.action_count()), ([0.5; 3], 0));
}
