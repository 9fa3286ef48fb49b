//! Sixteen slots side by side. Their loops call the core's arithmetic, and the compiler makes vector instructions of them.

use std::array::from_fn;

use glam::{Vec3, Vec4, Vec4Swizzles};

use crate::core::action::{Clock, move_position};
use crate::model::Curve;

pub const WIDTH: usize = 16;
/// The duration of an empty slot, and of one with a custom action. Neither is ever midway, so the manager gets its turn.
pub const VACANT: f32 = f32::NEG_INFINITY;
pub const CUSTOM: f32 = -1.0;
/// The duration of a hole or a paused node. It is always midway, so it is passed over.
pub const IDLE: f32 = f32::INFINITY;
/// A time that is eased beyond this, or to NaN, could make a position infinite. It is left to the manager.
const MAX_OVERSHOOT: f32 = 1e3;

type Column = [f32; WIDTH];

/// A move's numbers, apart from its clock.
#[derive(Clone, Copy)]
pub struct Move {
    pub start: Vec3,
    pub delta: Vec3,
    pub curve: Curve,
    /// The curve's rate or period.
    pub tuning: f32,
}

impl Move {
    /// The eased time. None if the step that leads to `clock` is the manager's.
    pub fn time(&self, clock: Clock) -> Option<f32> {
        // Midway the time stays below 1, where no correction applies.
        let time = clock.is_midway().then(|| ease(self.curve, self.tuning, clock.fraction()));
        time.filter(|&time| is_in_range(time))
    }
}

#[inline(never)]
fn ease(curve: Curve, tuning: f32, t: f32) -> f32 {
    curve.at(t, [tuning; 4])
}

fn is_in_range(time: f32) -> bool {
    time.abs() < MAX_OVERSHOOT
}

/// Unlike `Iterator::all` it does not stop early, which would take a branch for each slot.
#[inline]
fn for_all(holds: impl Fn(usize) -> bool) -> bool {
    (0..WIDTH).fold(true, |all, index| all & holds(index))
}

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Block {
    pub duration: Column,
    pub elapsed: Column,
    /// Each move's eased time.
    pub time: Column,
    starts: [[f32; 3]; WIDTH],
    deltas: [[f32; 3]; WIDTH],
    tunings: Column,
    curves: [Curve; WIDTH],
    /// A bit for each slot that has a move.
    moves: u16,
}

impl Block {
    pub const EMPTY: Self = Self {
        duration: [VACANT; WIDTH],
        elapsed: [0.0; WIDTH],
        time: [0.0; WIDTH],
        starts: [[0.0; 3]; WIDTH],
        deltas: [[0.0; 3]; WIDTH],
        tunings: [0.0; WIDTH],
        curves: [Curve::Linear; WIDTH],
        moves: 0,
    };

    #[inline]
    pub fn clock(&self, index: usize) -> Clock {
        Clock { elapsed: self.elapsed[index], duration: self.duration[index] }
    }

    #[inline]
    fn move_at(&self, index: usize) -> Move {
        let (start, delta) = (self.starts[index].into(), self.deltas[index].into());
        Move { start, delta, curve: self.curves[index], tuning: self.tunings[index] }
    }

    pub fn put_move(&mut self, index: usize, Move { start, delta, curve, tuning }: Move, time: f32) {
        (self.starts[index], self.deltas[index]) = (start.into(), delta.into());
        (self.curves[index], self.tunings[index], self.time[index]) = (curve, tuning, time);
        self.moves |= 1 << index;
    }

    /// Empties a slot, and gives its move if it had one.
    pub fn vacate(&mut self, index: usize) -> Option<Move> {
        let taken = (self.moves & 1 << index != 0).then(|| self.move_at(index));
        self.moves &= !(1 << index);
        (self.duration[index], self.curves[index]) = (VACANT, Curve::Linear);
        taken
    }

    pub fn has_only_moves(&self) -> bool {
        self.moves == u16::MAX
    }

    #[inline]
    pub fn position(&self, index: usize) -> Vec3 {
        move_position(Vec3::from(self.starts[index]), Vec3::from(self.deltas[index]), self.time[index])
    }

    /// Every slot's `position`. The coordinates of four slots fill three vectors.
    #[inline]
    pub fn positions(&self) -> [Vec3; WIDTH] {
        let mut points = [[0.0; 3]; WIDTH];
        for first in (0..WIDTH).step_by(4) {
            let t = Vec4::from_slice(&self.time[first..]);
            for (third, t) in [t.xxxy(), t.yyzz(), t.zwww()].into_iter().enumerate() {
                let at = 3 * first + 4 * third;
                let [start, delta] =
                    [&self.starts, &self.deltas].map(|all| Vec4::from_slice(&all.as_flattened()[at..]));
                move_position(start, delta, t).write_to_slice(&mut points.as_flattened_mut()[at..]);
            }
        }
        points.map(Vec3::from)
    }

    /// Steps the slots from `first` on, and gives the first whose step is the manager's.
    #[inline]
    pub fn step_from(&mut self, first: usize, dt: f32) -> Option<usize> {
        if first == 0 && self.step_all(dt) { None } else { self.step_singly(first, dt) }
    }

    #[inline(never)]
    fn step_singly(&mut self, first: usize, dt: f32) -> Option<usize> {
        for index in first..WIDTH {
            if self.duration[index] != IDLE {
                let clock = self.clock(index).after(dt);
                let Some(time) = self.move_at(index).time(clock) else { return Some(index) };
                (self.elapsed[index], self.time[index]) = (clock.elapsed, time);
            }
        }
        None
    }

    /// Steps every slot, or none if the step of one is the manager's.
    #[inline]
    fn step_all(&mut self, dt: f32) -> bool {
        let clock = |index| self.clock(index).after(dt);
        if !for_all(|index| clock(index).is_midway()) {
            return false;
        }
        let mut times: Column = from_fn(|index| clock(index).fraction());
        if !self.all_have(Curve::Linear) && !self.ease_all(&mut times) {
            return false;
        }
        (self.elapsed, self.time) = (from_fn(|index| clock(index).elapsed), times);
        true
    }

    #[inline]
    fn all_have(&self, curve: Curve) -> bool {
        self.curves.map(|curve| curve as u8) == [curve as u8; WIDTH]
    }

    /// False if a time is then out of range. Each curve that needs no call into libm has a loop of its own.
    #[inline(never)]
    fn ease_all(&self, times: &mut Column) -> bool {
        macro_rules! loops {
            ($($curve:ident)*) => {
                match self.curves[0] {
                    $(Curve::$curve if self.all_have(Curve::$curve) => {
                        times.iter_mut().for_each(|t| *t = Curve::$curve.at(*t, [0.0; 4]));
                    })*
                    _ => *times = from_fn(|index| ease(self.curves[index], self.tunings[index], times[index])),
                }
            };
        }
        loops! {
            QuadIn QuadOut QuadInOut QuadraticIn QuadraticOut QuadraticInOut CubicIn CubicOut CubicInOut
            QuartIn QuartOut QuartInOut QuintIn QuintOut QuintInOut CircIn CircOut CircInOut BackIn BackOut BackInOut
        }
        for_all(|index| is_in_range(times[index]))
    }
}
