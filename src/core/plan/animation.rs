//! Frame animations. A frame is a number, whose picture is the user's affair.

use std::rc::Rc;

use super::Error;
use super::pictures::picture;
use crate::model::AnimationInfo;

/// The frames that [`animate`](crate::actions::animate) shows, each by setting
/// [`Property::Frame`](crate::Property::Frame).
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Animation {
    frames: Rc<[(u32, f32)]>,
    seconds_per_unit: f32,
    units: f32,
    loops: u32,
    restores_frame: bool,
}

impl Animation {
    /// Frames that each show for the same time, once through.
    pub fn new(frames: impl IntoIterator<Item = u32>, seconds_per_frame: f32) -> Self {
        Self::weighted(frames.into_iter().map(|frame| (frame, 1.0)), seconds_per_frame)
    }

    /// As [`new`](Self::new), with the frames of these [pictures](crate::picture).
    pub fn of_pictures(names: impl IntoIterator<Item: AsRef<str>>, seconds_per_frame: f32) -> Self {
        Self::new(names.into_iter().map(|name| picture(name.as_ref())), seconds_per_frame)
    }

    /// Frames that each show for their own number of units.
    pub fn weighted(frames: impl IntoIterator<Item = (u32, f32)>, seconds_per_unit: f32) -> Self {
        let frames: Rc<[_]> = frames.into_iter().collect();
        let units = frames.iter().fold(0.0, |sum, &(_, units)| sum + units);
        Self { frames, seconds_per_unit, units, loops: 1, restores_frame: false }
    }

    /// Plays the frames this many times.
    pub fn loops(self, loops: u32) -> Self {
        Self { loops, ..self }
    }

    /// Goes back to the node's earlier frame at the end.
    pub fn restoring_frame(self) -> Self {
        Self { restores_frame: true, ..self }
    }

    pub(crate) fn frames(&self) -> &[(u32, f32)] {
        &self.frames
    }

    pub(crate) fn seconds_per_unit(&self) -> f32 {
        self.seconds_per_unit
    }

    pub(crate) fn rearranged(&self, order: &[usize]) -> Self {
        let Self { loops, restores_frame, .. } = *self;
        Self {
            loops,
            restores_frame,
            ..Self::weighted(order.iter().map(|&frame| self.frames[frame]), self.seconds_per_unit)
        }
    }

    pub(crate) fn info(&self) -> AnimationInfo {
        AnimationInfo {
            frames: self.frames.len(),
            loops: self.loops,
            seconds_per_loop: self.units * self.seconds_per_unit,
            delay_units: self.units,
            restores_frame: self.restores_frame,
        }
    }

    pub(crate) fn checked_duration(&self) -> Result<f32, Error> {
        Error::unless(!self.frames.is_empty(), "animate", "there must be at least one frame")?;
        let mut times = self.frames.iter().map(|&(_, units)| units).chain([self.seconds_per_unit]);
        times.try_for_each(|time| Error::check_time("animate", time))?;
        Ok(self.info().seconds_per_loop * self.loops as f32)
    }
}
