//! Sixteen moves side by side, and their step. The loops over lanes have no branch, so they are vectorised.

use glam::Vec3;

use crate::core::action::unit_interval;
use crate::model::Curve;

pub const WIDTH: usize = 16;
/// As a duration, one that no step stays within, and one that every step does.
pub const VACANT: f32 = f32::NEG_INFINITY;
pub const IDLE: f32 = f32::INFINITY;
/// A time that is eased beyond this, or to NaN, could make a position infinite. It is left to the manager.
const MAX_OVERSHOOT: f32 = 1e3;

pub type Column = [f32; WIDTH];

#[derive(Clone, Default)]
#[repr(align(64))]
pub struct Block {
    pub duration: Column,
    pub elapsed: Column,
    pub start: [Column; 3],
    pub delta: [Column; 3],
    pub position: [Column; 3],
}

pub fn lane_of(columns: &[Column; 3], lane: usize) -> Vec3 {
    Vec3::new(columns[0][lane], columns[1][lane], columns[2][lane])
}

pub fn set_lane(columns: &mut [Column; 3], lane: usize, value: Vec3) {
    [columns[0][lane], columns[1][lane], columns[2][lane]] = value.to_array();
}

#[inline(always)]
fn every_lane(holds: impl Fn(usize) -> bool) -> bool {
    (0..WIDTH).fold(true, |all, lane| all & holds(lane))
}

#[inline(always)]
fn is_moderate(t: f32) -> bool {
    t.abs() < MAX_OVERSHOOT
}

#[inline(never)]
fn ease_one(curve: Curve, tuning: f32, t: f32) -> f32 {
    curve.at(t, [tuning; 4])
}

/// Eases a block's times. Where all share a curve that needs no call into libm, that has a loop of its own.
#[inline(always)]
fn ease_all(curves: &[Curve; WIDTH], tunings: &Column, times: &mut Column) {
    macro_rules! loops {
        ($($curve:ident)*) => {
            match every_lane(|lane| curves[lane] == curves[0]).then_some(curves[0]) {
                $(Some(Curve::$curve) => (0..WIDTH).for_each(|lane| times[lane] = Curve::$curve.at(times[lane], [0.0; 4])),)*
                _ => (0..WIDTH).for_each(|lane| times[lane] = ease_one(curves[lane], tunings[lane], times[lane])),
            }
        };
    }
    loops! {
        Linear QuadIn QuadOut QuadInOut QuadraticIn QuadraticOut QuadraticInOut CubicIn CubicOut CubicInOut
        QuartIn QuartOut QuartInOut QuintIn QuintOut QuintInOut CircIn CircOut CircInOut BackIn BackOut BackInOut
    }
}

impl Block {
    /// Whether every lane has a move.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        every_lane(|lane| self.duration[lane].is_finite())
    }

    /// Whether the lane is taken, and its action will not be done after this step. Its time then stays below 1, where
    /// no correction applies.
    #[inline(always)]
    fn goes_on(&self, lane: usize, dt: f32) -> bool {
        self.elapsed[lane] + dt < self.duration[lane]
    }

    #[inline(always)]
    fn time_after(&self, lane: usize, dt: f32) -> f32 {
        unit_interval((self.elapsed[lane] + dt) / self.duration[lane])
    }

    #[inline(always)]
    fn advance(&mut self, lane: usize, dt: f32, t: f32) {
        self.elapsed[lane] += dt;
        for axis in 0..3 {
            self.position[axis][lane] = self.start[axis][lane] + self.delta[axis][lane] * t;
        }
    }

    /// Steps the lanes from `first` on. Gives the first that needs the manager, or `WIDTH`.
    #[inline(always)]
    pub fn step(&mut self, curves: &[Curve; WIDTH], tunings: &Column, first: usize, dt: f32) -> usize {
        if first == 0 && every_lane(|lane| self.goes_on(lane, dt)) {
            let mut times = std::array::from_fn(|lane| self.time_after(lane, dt));
            ease_all(curves, tunings, &mut times);
            if every_lane(|lane| is_moderate(times[lane])) {
                (0..WIDTH).for_each(|lane| self.advance(lane, dt, times[lane]));
                return WIDTH;
            }
        }
        for lane in first..WIDTH {
            let t = self.goes_on(lane, dt).then(|| ease_one(curves[lane], tunings[lane], self.time_after(lane, dt)));
            let Some(t) = t.filter(|&t| is_moderate(t)) else { return lane };
            self.advance(lane, dt, t);
        }
        WIDTH
    }
}
