//! The lines along which a block's moves go.

use glam::{Vec3, Vec4, Vec4Swizzles};

use super::block::{Column, FOURS, WIDTH, fours};
use crate::sys::{address_of, prefetch};

#[derive(Clone, Copy)]
pub struct Line {
    pub start: Vec3,
    pub delta: Vec3,
}

impl Line {
    #[inline(always)]
    pub fn at(self, t: f32) -> Vec3 {
        self.start + self.delta * t
    }
}

/// The starts of four lanes and then their deltas, so that vectors can be read whole and one lane's two lie close.
#[derive(Clone, Default)]
pub struct Lines([[[[f32; 3]; 4]; 2]; FOURS]);

impl Lines {
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Line {
        let [start, delta] = self.0[lane / 4].each_ref().map(|points| points[lane % 4].into());
        Line { start, delta }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, line: Line) {
        let [starts, deltas] = &mut self.0[lane / 4];
        (starts[lane % 4], deltas[lane % 4]) = (line.start.into(), line.delta.into());
    }

    #[inline(always)]
    pub fn prefetch(&self, lane: usize) {
        let [starts, deltas] = &self.0[lane / 4];
        [&starts[lane % 4][0], &deltas[lane % 4][2]].into_iter().map(address_of).for_each(prefetch);
    }

    /// What `Line::at` gives for each lane.
    #[inline(always)]
    pub fn all_at(&self, times: &Column) -> [Vec3; WIDTH] {
        let mut points = [[0.0; 3]; WIDTH];
        for (four, t) in fours(times).into_iter().enumerate() {
            for (third, t) in [t.xxxy(), t.yyzz(), t.zwww()].into_iter().enumerate() {
                let read = |which: usize| Vec4::from_slice(&self.0[four][which].as_flattened()[4 * third..]);
                (read(0) + read(1) * t).write_to_slice(&mut points.as_flattened_mut()[12 * four + 4 * third..]);
            }
        }
        points.map(Vec3::from)
    }
}
