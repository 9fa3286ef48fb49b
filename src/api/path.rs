//! Curves measured by distance, and the action that travels one at constant speed.

use std::cell::Cell;
use std::rc::Rc;

use glam::Vec2;

use super::{CustomAction, Node};
use crate::core::action::spline;
use crate::core::plan::Error;
use crate::model::{Arithmetic, curves};

/// A curved segment is measured as this many chords.
const CHORDS: usize = 128;

/// A curve measured by distance, for [`move_along`](crate::actions::move_along). Cloning it is cheap.
///
/// The engine's own curves give each segment the same time and hurry where control points lie far apart. A path has
/// the same shapes, to within 128 chords a segment.
#[derive(Clone, Debug)]
pub struct Path {
    /// Points in order, each with its distance from the first. Never empty, and no two have the same distance.
    marks: Rc<[(f64, Vec2)]>,
    facing: Option<f32>,
}

impl Path {
    /// Straight lines through at least one point.
    pub fn lines(points: impl IntoIterator<Item: Into<Vec2>>) -> Result<Self, Error> {
        let mut marks: Vec<(f64, Vec2)> = Vec::new();
        for point in points.into_iter().map(Into::into) {
            Error::check_finite("Path", point.to_array())?;
            let distance =
                marks.last().map_or(0.0, |(so_far, last)| so_far + last.as_dvec2().distance(point.as_dvec2()));
            if marks.last().is_none_or(|&(so_far, _)| distance > so_far) {
                marks.push((distance, point));
            }
        }
        Error::unless(!marks.is_empty(), "Path", "there must be at least one point")?;
        Ok(Self { marks: marks.into(), facing: None })
    }

    /// A cubic Bézier curve: its start, its two control points and its end.
    pub fn bezier(points: [impl Into<Vec2>; 4]) -> Result<Self, Error> {
        let points = points.map(Into::into);
        Self::lines(
            fractions()
                .map(|t| Arithmetic::Unfused.weighted_point(points, curves::bezier_weights(t)))
                .chain([points[3]]),
        )
    }

    /// The curve of [`cardinal_spline_to`](crate::actions::cardinal_spline_to).
    pub fn cardinal_spline(points: impl IntoIterator<Item: Into<Vec2>>, tension: f32) -> Result<Self, Error> {
        let points: Vec<Vec2> = points.into_iter().map(Into::into).collect();
        let samples = (1..points.len()).flat_map(|end| {
            let around =
                [end.saturating_sub(2), end - 1, end, (end + 1).min(points.len() - 1)].map(|index| points[index]);
            fractions().map(move |t| spline::cardinal_at(Arithmetic::Unfused, around, tension, t))
        });
        Self::lines(samples.chain(points.last().copied()))
    }

    /// The curve of [`catmull_rom_to`](crate::actions::catmull_rom_to).
    pub fn catmull_rom(points: impl IntoIterator<Item: Into<Vec2>>) -> Result<Self, Error> {
        Self::cardinal_spline(points, spline::CATMULL_ROM_TENSION)
    }

    /// The same path, along which a node also turns to face the way that it goes. `degrees` is the rotation at which
    /// the node faces right: 0 for a picture that points right, and 90 for one that points up.
    pub fn facing(&self, degrees: f32) -> Result<Self, Error> {
        Error::check_finite("facing", [degrees]).map(|()| Self { facing: Some(degrees), ..self.clone() })
    }

    /// The marks on either side of a distance. There must be two. `next` keeps the index of the second from call to call,
    /// because a search through each of many paths would miss the cache.
    fn chord(&self, distance: f64, next: &Cell<usize>) -> [(f64, Vec2); 2] {
        let holds = |next: &usize| matches!(self.marks.get(next - 1..=*next), Some([from, to]) if (from.0..to.0).contains(&distance));
        let search = || self.marks.partition_point(|mark| mark.0 <= distance).clamp(1, self.marks.len() - 1);
        next.set((next.get()..next.get() + 4).find(holds).unwrap_or_else(search));
        [self.marks[next.get() - 1], self.marks[next.get()]]
    }

    /// The distance from its start to its end.
    pub fn length(&self) -> f32 {
        self.end().0 as f32
    }

    /// The point at a fraction of its length. Outside 0 to 1 it goes straight on.
    pub fn at(&self, fraction: f32) -> Vec2 {
        self.at_near(fraction, &Cell::new(1))
    }

    fn at_near(&self, fraction: f32, next: &Cell<usize>) -> Vec2 {
        if fraction == 1.0 || self.marks.len() == 1 {
            return self.end().1;
        }
        let distance = f64::from(fraction) * self.end().0;
        let [(near, from), (far, to)] = self.chord(distance, next);
        from + (to - from) * ((distance - near) / (far - near)) as f32
    }

    fn end(&self) -> (f64, Vec2) {
        self.marks[self.marks.len() - 1]
    }
}

fn fractions() -> impl Iterator<Item = f32> {
    (0..CHORDS).map(|chord| chord as f32 / CHORDS as f32)
}

#[derive(Clone)]
pub struct Travel {
    seconds: f32,
    path: Path,
    is_relative: bool,
    is_backwards: bool,
    /// What is added to the path's points. It takes up whatever else moves the node.
    shift: Vec2,
    previous: Vec2,
    next_mark: Cell<usize>,
}

impl Travel {
    pub fn new(seconds: f32, path: &Path, is_relative: bool) -> Self {
        Self {
            seconds,
            path: path.clone(),
            is_relative,
            is_backwards: false,
            shift: Vec2::ZERO,
            previous: Vec2::ZERO,
            next_mark: Cell::new(1),
        }
    }

    fn at(&self, t: f32) -> Vec2 {
        self.path.at_near(self.fraction(t), &self.next_mark)
    }

    fn fraction(&self, t: f32) -> f32 {
        if self.is_backwards { 1.0 - t } else { t }
    }

    fn rotation(&self, t: f32) -> Option<f32> {
        let facing = self.path.facing.filter(|_| self.path.marks.len() > 1)?;
        let [(_, from), (_, to)] = self.path.chord(f64::from(self.fraction(t)) * self.path.end().0, &self.next_mark);
        let heading = if self.is_backwards { from - to } else { to - from };
        Some(facing - heading.y.atan2(heading.x).to_degrees())
    }
}

impl CustomAction for Travel {
    fn duration(&self) -> f32 {
        self.seconds
    }

    fn start(&mut self, target: Node) {
        self.previous = target.position();
        self.shift = if self.is_relative { self.previous - self.at(0.0) } else { Vec2::ZERO };
    }

    fn update(&mut self, target: Node, t: f32) {
        if self.is_relative {
            self.shift += target.position() - self.previous;
        }
        self.previous = self.at(t) + self.shift;
        target.set_position(self.previous);
        if let Some(degrees) = self.rotation(t) {
            target.set_rotation(degrees);
        }
    }

    fn reverse(&self) -> Option<Self> {
        Some(Self { is_backwards: !self.is_backwards, ..self.clone() })
    }

    fn name(&self) -> &str {
        if self.is_relative { "MoveAlongBy" } else { "MoveAlong" }
    }
}
