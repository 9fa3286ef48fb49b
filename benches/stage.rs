//! What actions cost a frame on the built-in stage: `cargo bench --bench stage [-- WORKLOAD]`.
//!
//! Prints "WORKLOAD NANOSECONDS CHECKSUM": the time per node and frame in the fastest of seven rounds, and a digest of
//! the final state. The work and the digest are those of the drop-in's benchmark, so the two can be compared.

use std::cell::Cell;
use std::time::Instant;

use cocos_rs::prelude::*;

const FRAME: f32 = 1.0 / 60.0;
const ROUNDS: usize = 7;

thread_local! {
    static RANDOM: Cell<u64> = const { Cell::new(0) };
    static CALLBACKS: Cell<u32> = const { Cell::new(0) };
}

/// SplitMix64.
fn below(limit: usize) -> usize {
    RANDOM.set(RANDOM.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
    let mix = |z: u64, shift: u32, factor: u64| (z ^ (z >> shift)).wrapping_mul(factor);
    let mixed = mix(mix(mix(RANDOM.get(), 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb), 31, 1);
    (mixed % limit as u64) as usize
}

fn real(low: i32, high: i32) -> f32 {
    (low * 100 + below((high - low) as usize * 100 + 1) as i32) as f32 / 100.0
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

    fn update(&mut self, target: Target, t: f32) {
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
        nodes.chunks(10).flat_map(|ten| &ten[1..]).for_each(|node| _ = node.pause());
    }
}

fn unbatch(nodes: &[Node], frame: usize) {
    if frame == 0 {
        nodes[0].stage().set_batching(false);
    }
}

fn nothing(_: &[Node], _: usize) {}

/// A name, a number of nodes, what each node runs, and what happens before each frame.
type Workload = (&'static str, usize, Option<fn() -> Action>, fn(&[Node], usize));

const WORKLOADS: [Workload; 13] = [
    ("move", 10_000, Some(long_move), nothing),
    ("move-100k", 100_000, Some(long_move), nothing),
    ("move-1m", 1_000_000, Some(long_move), nothing),
    ("move-unbatched", 10_000, Some(long_move), unbatch),
    ("bob", 10_000, Some(bob), nothing),
    ("popup", 10_000, Some(popup), nothing),
    ("patrol", 10_000, Some(patrol), nothing),
    ("timers", 10_000, Some(timer), nothing),
    ("shots", 10_000, None, shoot),
    ("retarget", 10_000, None, retarget),
    ("paused", 10_000, Some(long_move), pause_most),
    ("custom", 10_000, Some(|| custom(Drift)), nothing),
    ("small-game", 200, Some(mixed), nothing),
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

fn measure((name, count, action, each_frame): Workload) -> Result<(), Error> {
    RANDOM.set(1);
    CALLBACKS.set(0);
    let stage = Stage::new();
    let mut nodes = (0..count).map(|_| stage.add_node()).collect::<Result<Vec<_>, _>>()?;
    stage.tick(0.0)?;
    // Games do not start actions in the order in which their nodes lie in memory.
    (1..count).rev().for_each(|index| nodes.swap(index, below(index + 1)));
    if let Some(action) = action {
        nodes.iter().try_for_each(|node| node.run(action()).map(drop))?;
    }

    let (frames, mut best) = ((1_200_000 / count).max(20), f64::INFINITY);
    for round in 0..ROUNDS {
        let began = Instant::now();
        for frame in round * frames..(round + 1) * frames {
            each_frame(&nodes, frame);
            stage.tick(FRAME)?;
        }
        best = best.min(began.elapsed().as_secs_f64() * 1e9 / (frames * count) as f64);
    }
    println!("{name} {best:.2} {:016x}", checksum(&nodes));
    Ok(())
}

fn main() -> Result<(), Error> {
    if cfg!(debug_assertions) {
        eprintln!("this is an unoptimised build: run `cargo bench`");
        return Ok(());
    }
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    WORKLOADS.into_iter().filter(|work| chosen.as_ref().is_none_or(|name| name == work.0)).try_for_each(measure)
}
