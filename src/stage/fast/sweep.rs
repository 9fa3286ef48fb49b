//! Gives the places that have a slot their turns.

use super::batch::{LOOKAHEAD, Slots};
use super::block::{IDLE, WIDTH};
use crate::stage::StageHost;
use crate::sys::prefetch_all;

const ALL_LANES: u32 = (1 << WIDTH) - 1;

#[inline(always)]
fn each_lane(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % WIDTH)?;
        bits &= bits - 1;
        Some(lane)
    })
}

impl Slots {
    /// False if its lanes must be stepped one by one.
    #[inline(always)]
    fn step_block(&mut self, index: usize, dt: f32) -> bool {
        self.blocks.get(index + 2 * LOOKAHEAD).inspect(|&ahead| prefetch_all(ahead));
        match self.moves[index] {
            0 => self.blocks[index].step_clocks(dt),
            _ => self.blocks[index].step_all(&self.curves[index], &self.tunings[index], dt),
        }
    }
}

impl StageHost<'_> {
    /// Steps the slots from `place` on, and gives the first place that needs the manager.
    #[inline(never)]
    pub(super) fn sweep(self, mut place: usize, dt: f32) -> usize {
        let slots = &mut *self.batch.slots.borrow_mut();
        while place / WIDTH < slots.blocks.len() {
            let index = place / WIDTH;
            if place % WIDTH != 0 || !slots.step_block(index, dt) {
                if let Some(stop) = self.step_lanes(slots, place, dt) {
                    return stop;
                }
            }
            place = (index + 1) * WIDTH;
        }
        place
    }

    /// Steps the rest of a block one by one, up to a place that needs the manager.
    #[inline(never)]
    fn step_lanes(self, Slots { blocks, curves, tunings, .. }: &mut Slots, first: usize, dt: f32) -> Option<usize> {
        let index = first / WIDTH;
        let (block, curves, tunings) = (&mut blocks[index], &curves[index], &tunings[index]);
        each_lane(!block.lanes_with(IDLE) & ALL_LANES & ALL_LANES << (first % WIDTH))
            .find(|&lane| block.step_lane(lane, curves[lane], &tunings[lane], dt).is_none())
            .map(|lane| index * WIDTH + lane)
    }
}
