//! The workloads of cpp_harness/scenarios/frame_bench.cpp, but for `ranked-churn`: a behaviour has no priority.

use std::cell::Cell;

use cocos_rs::game::*;

use crate::{FRAME, add_nodes, add_sprite, below, fastest, real, shuffle};

thread_local! {
    static CALLS: Cell<u64> = const { Cell::new(0) };
}

#[derive(Clone, Copy)]
pub struct Actor {
    node: Node,
    number: u64,
}

impl Actor {
    fn new(node: Node) -> Self {
        Self { node, number: below(1 << 20) as u64 }
    }

    fn called(self) {
        CALLS.set(CALLS.get().wrapping_mul(31).wrapping_add(self.number));
    }
}

impl Behaviour for Actor {
    fn update(&self, _: Node, _: f32) -> Result<(), Error> {
        self.called();
        Ok(())
    }
}

fn updating(actor: Actor) {
    actor.node.attach(actor).unwrap();
}

fn every(actor: Actor, seconds: f32) {
    actor.node.schedule(seconds, move |_, _| actor.called()).unwrap();
}

fn thinking(actor: Actor) {
    every(actor, real(0, 3));
}

fn busy(actor: Actor) {
    updating(actor);
    thinking(actor);
    if below(100) < 30 {
        actor.node.run(rotate_by(real(1, 3), 360.0).forever()).unwrap();
    }
}

fn cool_some(actors: &mut [Actor], frame: usize) {
    for &actor in actors.iter().skip(frame % 16).step_by(16) {
        actor.node.schedule_once(0.2, move |_| actor.called()).unwrap();
    }
}

fn replace_some(actors: &mut [Actor], frame: usize) {
    for actor in actors.iter_mut().skip(frame % 50).step_by(50) {
        let scene = actor.node.parent().unwrap();
        actor.node.remove();
        *actor = Actor::new(add_sprite(scene).unwrap());
        busy(*actor);
    }
}

fn reorder_some(actors: &mut [Actor], frame: usize) {
    for actor in actors.iter().skip(frame % 20).step_by(20) {
        actor.node.set_z_order(actor.node.z_order() + below(3) as i32 - 1);
    }
}

const DEPTH_SORT: &str = "depth-sort";

/// A name, a number of nodes, what each is given, and what happens before each frame.
pub type Workload = (&'static str, usize, fn(Actor), fn(&mut [Actor], usize));

pub const WORKLOADS: [Workload; 7] = [
    ("updates", 10_000, updating, |_, _| ()),
    ("slow-timers", 10_000, thinking, |_, _| ()),
    ("frame-timers", 10_000, |actor| every(actor, 0.0), |_, _| ()),
    ("cooldowns", 10_000, |_| (), cool_some),
    ("busy-churn", 5000, busy, replace_some),
    ("small-churn", 200, busy, replace_some),
    (DEPTH_SORT, 2000, |actor| _ = actor.node.set_z_order(1000 + below(2001) as i32), reorder_some),
];

pub fn measure((name, count, prepare, each_frame): Workload) -> Result<(f64, u64), Error> {
    CALLS.set(0);
    let stage = Stage::new();
    let mut actors = add_nodes(&stage, count, Actor::new)?;
    shuffle(&mut actors);
    actors.iter().copied().for_each(prepare);
    let (scene, first) = (actors[0].node.parent().unwrap(), actors.clone());
    // The stage gives children only as a copy, so the front one is looked for outside the timed part.
    let call_front = || {
        if name == DEPTH_SORT {
            let front = scene.children().into_iter().last();
            first.iter().find(|actor| Some(actor.node) == front).unwrap().called();
        }
    };
    let play = |frame| {
        each_frame(&mut actors, frame);
        stage.tick(FRAME)
    };
    Ok((fastest(count, 600_000, play, call_front)?, CALLS.get()))
}
