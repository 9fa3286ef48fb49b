//! Cardinal and Catmull-Rom splines through a list of points that the host keeps.

use glam::Vec2;

use super::timing::{Interval, LEAST_TIME};
use super::{ActionClass, Host, This, class};
use crate::model::{Arithmetic, Corrections, Kind, Misuse, Recipe};

pub const CATMULL_ROM_TENSION: f32 = 0.5;
/// A drift of zero, whose sign says that the spline has had no update.
const NO_UPDATE_YET: Vec2 = Vec2::splat(-0.0);

/// The point at `t` on the segment between the middle two of `points`.
pub fn cardinal_at(math: Arithmetic, points: [Vec2; 4], tension: f32, t: f32) -> Vec2 {
    let t2 = t * t;
    let t3 = t2 * t;
    let s = (1.0 - tension) / 2.0;
    let weights = [
        s * ((-t3 + 2.0 * t2) - t),
        math.mul_add(s, -t3 + t2, 2.0 * t3 - 3.0 * t2 + 1.0),
        math.mul_add(s, t3 - 2.0 * t2 + t, -2.0 * t3 + 3.0 * t2),
        s * (t3 - t2),
    ];
    math.weighted_point(points, weights)
}

/// One class's own `updatePosition`.
pub fn place_as<H: Host>(this: This<H>, kind: Kind, mut position: Vec2) {
    if matches!(kind, Kind::CardinalSplineBy | Kind::CatmullRomBy) {
        position += this.host.spline_start(this.id).get();
    }
    if let Some(node) = this.required_target(kind) {
        this.host.set_position(node, position);
    }
    this.host.spline(this.id).previous.set(position);
}

fn points<H: Host>(this: This<H>) -> Vec<Vec2> {
    (0..this.host.spline_len(this.id)).map(|index| this.host.spline_point(this.id, index)).collect()
}

fn reversed_points<H: Host>(this: This<H>) -> Vec<Vec2> {
    let mut points = points(this);
    points.reverse();
    points
}

/// The path that undoes a relative one: it begins at minus the first point, and takes each step backwards.
fn retraced_points<H: Host>(this: This<H>) -> Vec<Vec2> {
    let points = points(this);
    let mut path: Vec<Vec2> = points.first().map(|&first| -first).into_iter().collect();
    for step in points.windows(2).rev() {
        path.push(-(step[1] - step[0]) + path[path.len() - 1]);
    }
    path
}

fn another<H: Host>(this: This<H>, kind: Kind, points: &[Vec2]) -> Option<H::Action> {
    this.host.create_spline(&this.recipe(kind).with([this.host.spline(this.id).tension.get()]), points)
}

/// Takes up what else has `moved` the node, and gives all of that if it is to be added to this update.
fn drift_after<H: Host>(this: This<H>, moved: Vec2, t: f32) -> Option<Vec2> {
    let drift = &this.host.spline(this.id).drift;
    let before = drift.replace(drift.get() + moved);
    if moved == Vec2::ZERO {
        // The engine adds the drift only in a frame in which it grew.
        let is_kept =
            before != Vec2::ZERO && this.applies(Corrections::POSITIONS, "dropped what else has moved a spline's node");
        return is_kept.then_some(before);
    }
    // Games put the node in its place just after `runAction`.
    let is_first = before.x.to_bits() == NO_UPDATE_YET.x.to_bits() && (t * this.duration()).abs() < LEAST_TIME;
    if is_first && this.applies(Corrections::POSITIONS, "shifted a spline's first frame by where its node was placed") {
        drift.set(Vec2::ZERO);
        return None;
    }
    Some(drift.get())
}

/// What 2.2's unsigned index makes of a segment before the first: its cast wraps on x86, and gives 0 on ARM.
#[cold]
fn before_the_path<H: Host>(this: This<H>, index: i64) -> i64 {
    let wraps = cfg!(any(target_arch = "x86", target_arch = "x86_64"))
        && !this.applies(Corrections::EXTREMES, "thrown a node far away as an ease took its spline back");
    if wraps { (index as u32).into() } else { 0 }
}

class!(CardinalSplineTo: Interval {
    // The host has given it its points already.
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let is_catmull_rom = matches!(recipe.class.kind, Kind::CatmullRomTo | Kind::CatmullRomBy);
        this.host.spline(this.id).tension.set(if is_catmull_rom { CATMULL_ROM_TENSION } else { recipe.numbers[0] });
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let state = this.host.spline(this.id);
        state.segment.set(1.0 / (this.host.spline_len(this.id) as i64 - 1) as f32);
        state.previous.set(this.read(Kind::CardinalSplineTo, H::position));
        state.drift.set(if this.host.corrects(Corrections::POSITIONS) { NO_UPDATE_YET } else { Vec2::ZERO });
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let (state, math) = (this.host.spline(this.id), this.host.arithmetic());
        let last = this.host.spline_len(this.id) as i64 - 1;
        if last < 0 {
            return this.host.report(Self::NAME, Misuse::NoPoints);
        }
        let is_unsigned = this.host.profile().spline_index_is_unsigned;
        let is_one_point = || last == 0 && this.applies(Corrections::EXTREMES, "made a spline of one point NaN");
        let (index, along) = if t == 1.0 || is_one_point() {
            (last, 1.0)
        } else {
            let (segment, index) = (state.segment.get(), (t / state.segment.get()) as i64);
            let index = if index < 0 && is_unsigned { before_the_path(this, index) } else { index };
            (index, math.mul_add(-segment, index as f32, t) / segment)
        };
        // Unsigned, the point before the first is the last one.
        let wrapped = |at: i64| if is_unsigned { i64::from(at as u32) } else { at };
        let point = |step: i64| this.host.spline_point(this.id, wrapped(index.saturating_add(step)).clamp(0, last) as usize);
        let mut position = cardinal_at(math, [-1, 0, 1, 2].map(point), state.tension.get(), along);

        if this.host.runtime().profile.get().stackable {
            let Some(node) = this.required_target(Kind::CardinalSplineTo) else { return };
            let moved = this.host.position(node) - state.previous.get();
            if let Some(drift) = drift_after(this, moved, t) {
                position += drift;
            }
        }
        if this.kind().is_foreign() {
            this.host.foreign_update_position(this.id, position);
        } else {
            place_as(this, this.kind(), position);
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        another(this, Kind::CardinalSplineTo, &points(this))
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        another(this, Kind::CardinalSplineTo, &reversed_points(this))
    }
});

class!(CardinalSplineBy: CardinalSplineTo {
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        CardinalSplineTo::start(this, target);
        this.host.spline_start(this.id).set(this.read(Kind::CardinalSplineTo, H::position));
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        another(this, Kind::CardinalSplineBy, &points(this))
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        another(this, Kind::CardinalSplineBy, &retraced_points(this))
    }
});

class!(CatmullRomTo: CardinalSplineTo {
    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        another(this, Kind::CatmullRomTo, &points(this))
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        another(this, Kind::CatmullRomTo, &reversed_points(this))
    }
});

class!(CatmullRomBy: CardinalSplineBy {
    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        another(this, Kind::CatmullRomBy, &points(this))
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        another(this, Kind::CatmullRomBy, &retraced_points(this))
    }
});
