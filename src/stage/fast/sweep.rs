//! Gives the places that have a slot their turns.

use super::batch::{LOOKAHEAD, Slots};
use super::block::{COURSE, IDLE, WIDTH};
use super::way::Times;
use crate::stage::StageHost;
use crate::sys::{CACHED_PLACES, prefetch_all};

const ALL_LANES: u32 = (1 << WIDTH) - 1;

#[inline(always)]
fn each_lane(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % WIDTH)?;
        bits &= bits - 1;
        Some(lane)
    })
}

impl StageHost<'_> {
    /// Steps the slots from `place` on, and gives the first place that needs the manager.
    #[inline(never)]
    pub(super) fn sweep(self, mut place: usize, dt: f32) -> usize {
        loop {
            let slots = &mut *self.batch.slots.borrow_mut();
            let index = place / WIDTH;
            if index >= slots.blocks.len() {
                return place;
            }
            if place % WIDTH == 0 {
                slots.blocks.get(index + LOOKAHEAD).inspect(|&ahead| prefetch_all(ahead));
                if slots.blocks[index].step_all(&slots.curves[index], &slots.tunings[index], dt) {
                    place += WIDTH;
                    continue;
                }
            }
            if let Some(stop) = self.step_lanes(slots, place, dt) {
                return stop;
            }
            place = (index + 1) * WIDTH;
        }
    }

    /// Steps the rest of a block one by one, up to a place that needs the manager.
    #[inline(never)]
    fn step_lanes(self, Slots { blocks, curves, tunings, .. }: &mut Slots, first: usize, dt: f32) -> Option<usize> {
        let (index, courses, times) = (first / WIDTH, &mut *self.batch.courses.borrow_mut(), &mut Times::default());
        let from_first = ALL_LANES & ALL_LANES << (first % WIDTH);
        let courses_of = |ahead: usize| {
            let block = blocks.get(index + ahead).filter(|_| courses.len() >= CACHED_PLACES);
            block.map_or(0, |block| block.lanes_with(COURSE) & from_first)
        };
        let (near, far) = (courses_of(1), courses_of(2));
        let (block, curves, tunings) = (&mut blocks[index], &curves[index], &tunings[index]);
        for lane in each_lane(!block.lanes_with(IDLE) & from_first | near | far) {
            let place = index * WIDTH + lane;
            // The courses two blocks ahead are asked for, and what those of the next block lead to.
            if far >> lane & 1 != 0 {
                courses[place + 2 * WIDTH].prefetch_self();
            }
            if near >> lane & 1 != 0 {
                courses[place + WIDTH].prefetch(self, dt);
            }
            let stepped = match block.duration[lane] {
                COURSE => courses[place].step(self, dt, times),
                IDLE => continue,
                _ => block.step_lane(lane, curves[lane], &tunings[lane], dt),
            };
            if stepped.is_none() {
                return Some(place);
            }
        }
        None
    }
}
