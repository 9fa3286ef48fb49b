//! The workloads of cpp_harness/scenarios/bench.cpp.

use std::cell::Cell;

use cocos_rs::Positions;
use cocos_rs::game::*;

use crate::{FRAME, add_nodes, below, fastest, real, shuffle};

thread_local! {
    static CALLBACKS: Cell<u32> = const { Cell::new(0) };
}

fn seconds() -> f32 {
    real(1, 3)
}

fn offset() -> Vec2 {
    vec2(real(-200, 200), real(-200, 200))
}

fn counted() -> Action {
    call(|_| CALLBACKS.set(CALLBACKS.get() + 1))
}

fn long_move() -> Action {
    move_by(1000.0, offset() * 100.0)
}

fn bob() -> Action {
    move_by(seconds(), offset()).ease(Curve::SineInOut).there_and_back().forever()
}

fn popup() -> Action {
    let time = seconds() / 4.0;
    let appear = scale_to(time, 1.5).ease(Curve::BackOut).with(fade_in(time));
    let vanish = scale_to(time, 0.5).ease(Curve::RateIn).with(fade_out(time));
    appear.then(delay(time)).then(vanish).then(counted()).forever()
}

fn patrol() -> Action {
    sequence((0..16).flat_map(|_| [move_to(seconds() / 8.0, offset()), counted()])).forever()
}

fn timer() -> Action {
    delay(1000.0 + seconds()).then(counted())
}

fn mixed() -> Action {
    [long_move, bob, bob, popup, patrol, timer][below(6)]()
}

#[derive(Clone)]
struct Drift;

impl CustomAction for Drift {
    fn duration(&self) -> f32 {
        1000.0
    }

    fn update(&mut self, target: Node, t: f32) {
        target.set_position((t * 5000.0, 0.0));
    }
}

fn shoot(nodes: &[Node], frame: usize) {
    for node in nodes.iter().skip(frame % 16).step_by(16) {
        node.run(move_to(seconds() / 12.0, offset()).then(counted())).unwrap();
    }
}

fn retarget(nodes: &[Node], frame: usize) {
    for node in nodes.iter().skip(frame % 4).step_by(4) {
        node.stop_by_tag(1).run(move_to(0.5, offset()).tag(1)).unwrap();
    }
}

fn pause_most(nodes: &[Node], frame: usize) {
    if frame == 0 {
        for node in nodes.chunks(10).flat_map(|ten| &ten[1..]) {
            node.pause();
        }
    }
}

fn fire(nodes: &[Node], _: usize) {
    nodes[0].add_node().unwrap().run(sequence([move_by(0.5, offset()), counted(), remove_self()])).unwrap();
}

fn fire_among_paused(nodes: &[Node], frame: usize) {
    pause_most(nodes, frame);
    fire(nodes, frame);
}

fn nothing(_: &[Node], _: usize) {}

/// It fills the draw list in place of the array of positions.
const WHOLE_FRAME: &str = "whole-frame";

/// A name, a number of nodes, what each node runs, and what happens before each frame.
pub type Workload = (&'static str, usize, Option<fn() -> Action>, fn(&[Node], usize));

pub const WORKLOADS: [Workload; 16] = [
    ("move", 10_000, Some(long_move), nothing),
    ("move-100k", 100_000, Some(long_move), nothing),
    ("move-1m", 1_000_000, Some(long_move), nothing),
    ("move-eased", 10_000, Some(|| long_move().ease(Curve::QuadOut)), nothing),
    ("bob", 10_000, Some(bob), nothing),
    ("popup", 10_000, Some(popup), nothing),
    ("patrol", 10_000, Some(patrol), nothing),
    ("timers", 10_000, Some(timer), nothing),
    ("shots", 10_000, None, shoot),
    ("retarget", 10_000, None, retarget),
    ("paused", 10_000, Some(long_move), pause_most),
    ("custom", 10_000, Some(|| custom(Drift)), nothing),
    ("small-game", 200, Some(mixed), nothing),
    ("bullets", 200, Some(mixed), fire),
    ("bullets-paused", 1000, Some(mixed), fire_among_paused),
    (WHOLE_FRAME, 100_000, Some(long_move), nothing),
];

/// C's `%.9g`.
fn nine_digits(value: f32) -> String {
    let scientific = format!("{value:.8e}");
    let (digits, exponent) = scientific.split_once('e').unwrap();
    let trimmed = |number: &str| number.trim_end_matches('0').trim_end_matches('.').to_owned();
    match exponent.parse::<i32>().unwrap() {
        exponent @ -4..8 => trimmed(&format!("{value:.*}", (8 - exponent) as usize)),
        8 => format!("{value:.0}"),
        exponent => format!("{}e{exponent:+03}", trimmed(digits)),
    }
}

/// FNV-1a, from zero.
fn checksum(nodes: &[Node]) -> u64 {
    let state = |node: &Node| [node.position().x, node.position().y, node.scale_x(), node.opacity().into()];
    let texts = nodes.iter().map(|node| state(node).map(nine_digits).join(" "));
    let bytes = [CALLBACKS.get().to_string()].into_iter().chain(texts).flat_map(String::into_bytes);
    bytes.fold(0, |digest, byte| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub fn measure((name, count, action, each_frame): Workload) -> Result<(f64, u64), Error> {
    CALLBACKS.set(0);
    let (stage, mut list, mut positions) = (Stage::new(), DrawList::default(), Positions::default());
    let mut nodes = add_nodes(&stage, count, |node| node)?;
    shuffle(&mut nodes);
    if let Some(action) = action {
        nodes.iter().try_for_each(|node| node.run(action()).map(drop))?;
    }
    let play = |frame| {
        each_frame(&nodes, frame);
        stage.tick(FRAME)?;
        // A batched move's position is computed only when it is read, so a frame is not complete without this.
        if name == WHOLE_FRAME {
            stage.fill(&mut list);
        } else {
            stage.fill_positions(&mut positions);
        }
        Ok(())
    };
    let time = fastest(count, 1_200_000, play, || ())?;
    Ok((time, checksum(&nodes)))
}
