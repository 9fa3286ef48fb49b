//! The workloads of `gameplay.cpp`, in Rust. Each is a behaviour for a node whose children are the sprites.

use std::cell::Cell;
use std::hint::black_box;

use cocos_rs::game::*;

cocos_rs::on_load!(register);

type Setup = fn(Node) -> Result<(), Error>;

struct Workload(Setup);

impl Behaviour for Workload {
    fn attached(&self, root: Node) -> Result<(), Error> {
        self.0(root)
    }
}

struct Drifting {
    speed: Cell<f32>,
}

impl Behaviour for Drifting {
    fn update(&self, node: Node, dt: f32) -> Result<(), Error> {
        self.speed.set(self.speed.get() + dt);
        node.set_position(node.position() + vec2(self.speed.get(), 1.0));
        Ok(())
    }
}

struct Health(Cell<f32>);

impl Behaviour for Health {}

fn turn(node: Node) {
    node.set_rotation(node.rotation() + 1.0);
}

fn each(root: Node, start: impl Fn(Node) -> Result<(), Error>) -> Result<(), Error> {
    root.children().into_iter().try_for_each(start)
}

/// Calls `work` for each sprite in every frame.
fn each_frame(root: Node, work: impl Fn(Node) + 'static) -> Result<(), Error> {
    let nodes = root.children();
    root.schedule(0.0, move |_, _| nodes.iter().copied().for_each(&work)).map(drop)
}

fn cool_down(node: Node) -> Result<(), Error> {
    node.schedule_once(0.1, |node| {
        turn(node);
        cool_down(node)
    })
    .map(drop)
}

fn hop(node: Node) -> Result<(), Error> {
    node.run(move_by(0.11, (1.0, 2.0)).then(call(hop))).map(drop)
}

fn patrol(node: Node) -> Result<(), Error> {
    node.spawn(async move {
        while node.is_alive() {
            rotate_by(0.51, 90.0).await;
            delay(0.26).await;
            node.set_position(node.position() + Vec2::X);
        }
    })
    .map(drop)
}

fn shoot(gun: Node) -> Result<(), Error> {
    let fire = |gun: Node, _| {
        let bullet = gun.add_node()?.set_position((1.0, 2.0));
        turn(gun);
        bullet.run(move_by(0.11, (0.0, 300.0)).then(remove_self()))
    };
    gun.schedule(0.11, fire).map(drop)
}

fn register(stage: &Stage) {
    let add = |name, setup: Setup| stage.register_behaviour(name, move || Workload(setup));
    add("updates", |root| each(root, |node| node.attach(Drifting { speed: Cell::new(0.0) }).map(drop)));
    add("timers", |root| each(root, |node| node.schedule(0.05, |node, _| turn(node)).map(drop)));
    add("cooldowns", |root| each(root, cool_down));
    add("actions", |root| each(root, hop));
    add("tasks", |root| each(root, patrol));
    add("bullets", |root| each(root, shoot));
    add("properties", |root| {
        each_frame(root, |node| {
            node.set_position(node.position() + Vec2::ONE).set_opacity(node.opacity().wrapping_sub(1));
            turn(node);
        })
    });
    add("events", |root| {
        each(root, |node| node.on_event("beat", |node, _| turn(node)).map(drop))?;
        root.schedule(0.0, |root, _| root.stage().emit("beat")).map(drop)
    });
    add("children", |root| root.schedule(0.0, |root, _| root.children().into_iter().for_each(turn)).map(drop));
    add("names", |root| {
        each(root, |node| {
            ["body", "shadow", "bar"].iter().try_for_each(|name| node.add_node().map(|part| _ = part.set_name(name)))
        })?;
        each_frame(root, |node| _ = black_box(node.child_by_name("bar")))
    });
    add("hit-tests", |root| {
        each_frame(root, |node| {
            if node.contains((12.5, 12.5)) {
                node.set_opacity(node.opacity().wrapping_sub(1));
            }
        })
    });
    add("state", |root| {
        each(root, |node| node.attach(Health(Cell::new(0.0))).map(drop))?;
        each_frame(root, |node| {
            if let Some(health) = node.behaviour::<Health>() {
                health.0.set(health.0.get() + 1.0);
                node.set_rotation(health.0.get());
            }
        })
    });
}
