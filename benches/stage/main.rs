//! What a frame costs on the built-in stage: `cargo bench --bench stage [-- WORKLOAD]`.
//!
//! Prints "WORKLOAD NANOSECONDS CHECKSUM": the time per node and frame in the fastest of seven rounds, and a digest of
//! the final state. The work and the digest are those of the drop-in's benchmarks, so the two can be compared.

mod actions;
mod scheduler;

use std::cell::Cell;
use std::time::{Duration, Instant};

use cocos_rs::game::*;

const FRAME: f32 = 1.0 / 60.0;
const ROUNDS: usize = 7;

thread_local! {
    static RANDOM: Cell<u64> = const { Cell::new(0) };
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

fn add_sprite(scene: Node) -> Result<Node, Error> {
    scene.append(scene.stage().create_sprite("sprite.png")?)
}

fn add_nodes<T>(stage: &Stage, count: usize, each: impl Fn(Node) -> T) -> Result<Vec<T>, Error> {
    stage.set_measure(|_| Some(Vec2::ZERO));
    let scene = stage.create_scene()?;
    stage.director().push(scene)?;
    stage.tick(0.0)?;
    RANDOM.set(1);
    (0..count).map(|_| add_sprite(scene).map(&each)).collect()
}

/// Games do not start things in the order in which their nodes lie in memory.
fn shuffle<T>(nodes: &mut [T]) {
    (1..nodes.len()).rev().for_each(|index| nodes.swap(index, below(index + 1)));
}

/// Each round takes about `steps` steps of a node.
fn fastest(
    count: usize,
    steps: usize,
    mut play: impl FnMut(usize) -> Result<(), Error>,
    untimed: impl Fn(),
) -> Result<f64, Error> {
    let (frames, mut best) = ((steps / count).max(20), Duration::MAX);
    for round in 0..ROUNDS {
        let mut took = Duration::ZERO;
        for frame in round * frames..(round + 1) * frames {
            let began = Instant::now();
            play(frame)?;
            took += began.elapsed();
            untimed();
        }
        best = best.min(took);
    }
    Ok(best.as_secs_f64() * 1e9 / (frames * count) as f64)
}

fn main() -> Result<(), Error> {
    if cfg!(debug_assertions) {
        eprintln!("this is an unoptimised build: run `cargo bench`");
        return Ok(());
    }
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_chosen = |name: &str| chosen.as_ref().is_none_or(|chosen| chosen == name);
    let actions =
        actions::WORKLOADS.into_iter().filter(|work| is_chosen(work.0)).map(|work| (work.0, actions::measure(work)));
    let others = scheduler::WORKLOADS
        .into_iter()
        .filter(|work| is_chosen(work.0))
        .map(|work| (work.0, scheduler::measure(work)));
    actions
        .chain(others)
        .try_for_each(|(name, result)| result.map(|(time, checksum)| println!("{name} {time:.2} {checksum:016x}")))
}
