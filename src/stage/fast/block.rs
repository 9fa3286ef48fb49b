//! Sixteen moves side by side, and their step.

use std::array::from_fn;

use glam::{BVec4A, Vec4};

use crate::core::action::unit_interval;
use crate::model::Curve;

pub const WIDTH: usize = 16;
pub const FOURS: usize = WIDTH / 4;
/// As a duration, one that no step stays within, and one that every step does.
pub const VACANT: f32 = f32::NEG_INFINITY;
pub const IDLE: f32 = f32::INFINITY;
/// The duration of a lane whose place has a user's own action. No step stays within it either.
pub const OWN: f32 = -2.0;
/// A time that is eased beyond this, or to NaN, could make a position infinite. It is left to the manager.
const MAX_OVERSHOOT: f32 = 1e3;

pub type Column = [f32; WIDTH];

#[derive(Clone, Default)]
#[repr(C, align(64))]
pub struct Block {
    pub duration: Column,
    pub elapsed: Column,
    /// How far along its line each move is.
    pub time: Column,
}

#[inline(always)]
pub fn fours(column: &Column) -> [Vec4; FOURS] {
    from_fn(|four| Vec4::from_slice(&column[4 * four..]))
}

#[inline(always)]
fn every_four(holds: impl Fn(usize) -> BVec4A) -> bool {
    (1..FOURS).fold(holds(0), |all, four| all & holds(four)).all()
}

#[inline(never)]
pub fn ease_one(curve: Curve, tuning: f32, t: f32) -> f32 {
    curve.at(t, [tuning; 4])
}

/// A move's time on its line. None if the step to `elapsed` is the manager's.
#[inline(always)]
pub fn time_of(elapsed: f32, duration: f32, curve: Curve, tuning: &f32) -> Option<f32> {
    // The time of an action that goes on stays below 1, where no correction applies.
    let eased = |t| if curve == Curve::Linear { t } else { ease_one(curve, *tuning, t) };
    (elapsed < duration).then(|| eased(unit_interval(elapsed / duration))).filter(|t| t.abs() < MAX_OVERSHOOT)
}

/// Eases a block's times. Where all share a curve that needs no call into libm, that has a loop of its own.
#[inline(never)]
fn ease_all(curves: &[Curve; WIDTH], tunings: &Column, times: [Vec4; FOURS]) -> [Vec4; FOURS] {
    let mut times: Column = from_fn(|lane| times[lane / 4][lane % 4]);
    macro_rules! loops {
        ($($curve:ident)*) => {
            match (curves.map(|curve| curve as u8) == [curves[0] as u8; WIDTH]).then_some(curves[0]) {
                $(Some(Curve::$curve) => (0..WIDTH).for_each(|lane| times[lane] = Curve::$curve.at(times[lane], [0.0; 4])),)*
                _ => (0..WIDTH).for_each(|lane| times[lane] = ease_one(curves[lane], tunings[lane], times[lane])),
            }
        };
    }
    loops! {
        QuadIn QuadOut QuadInOut QuadraticIn QuadraticOut QuadraticInOut CubicIn CubicOut CubicInOut
        QuartIn QuartOut QuartInOut QuintIn QuintOut QuintInOut CircIn CircOut CircInOut BackIn BackOut BackInOut
    }
    fours(&times)
}

impl Block {
    /// A bit for each lane that has this duration.
    #[inline(always)]
    pub fn lanes_with(&self, duration: f32) -> u32 {
        let bits = fours(&self.duration).map(|four| four.cmpeq(Vec4::splat(duration)).bitmask());
        bits.into_iter().rfold(0, |all, four| all << 4 | four)
    }

    /// As `step_all`, for a block without moves.
    #[inline(always)]
    pub fn step_clocks(&mut self, dt: f32) -> bool {
        let Some(elapsed) = self.clocks_after(dt) else { return false };
        (0..FOURS).for_each(|four| elapsed[four].write_to_slice(&mut self.elapsed[4 * four..]));
        true
    }

    /// None if one of them runs out.
    #[inline(always)]
    fn clocks_after(&self, dt: f32) -> Option<[Vec4; FOURS]> {
        let (elapsed, duration) = (fours(&self.elapsed).map(|elapsed| elapsed + dt), fours(&self.duration));
        every_four(|four| elapsed[four].cmplt(duration[four])).then_some(elapsed)
    }

    /// Does what `step_lane` does for every lane, unless one of them needs more.
    #[inline(always)]
    pub fn step_all(&mut self, curves: &[Curve; WIDTH], tunings: &Column, dt: f32) -> bool {
        let (Some(elapsed), duration) = (self.clocks_after(dt), fours(&self.duration)) else { return false };
        let mut times: [Vec4; FOURS] = from_fn(|four| {
            let t = elapsed[four] / duration[four];
            let t = Vec4::select(t.cmplt(Vec4::ONE), t, Vec4::ONE);
            Vec4::select(t.cmpgt(Vec4::ZERO), t, Vec4::ZERO)
        });
        if curves.map(|curve| curve as u8) != [Curve::Linear as u8; WIDTH] {
            times = ease_all(curves, tunings, times);
            if !every_four(|four| times[four].abs().cmplt(Vec4::splat(MAX_OVERSHOOT))) {
                return false;
            }
        }
        for (four, t) in times.into_iter().enumerate() {
            elapsed[four].write_to_slice(&mut self.elapsed[4 * four..]);
            t.write_to_slice(&mut self.time[4 * four..]);
        }
        true
    }

    /// None if the step is the manager's.
    #[inline(always)]
    pub fn step_lane(&mut self, lane: usize, curve: Curve, tuning: &f32, dt: f32) -> Option<()> {
        let elapsed = self.elapsed[lane] + dt;
        (self.time[lane], self.elapsed[lane]) = (time_of(elapsed, self.duration[lane], curve, tuning)?, elapsed);
        Some(())
    }
}
