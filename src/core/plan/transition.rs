//! The description of a transition between scenes.

use super::{Action, CustomTransition, Error};
use crate::model::{Rgb, Style};

/// How one scene gives way to the next, for [`Director::replace_with`](crate::Director::replace_with) and its like.
#[derive(Clone, Debug)]
#[must_use]
pub struct Transition {
    routine: Routine,
    seconds: f32,
    color: Rgb,
    turns_back: bool,
}

#[derive(Clone, Debug)]
enum Routine {
    Built(Style),
    Custom { outgoing: Action, incoming: Action },
}

impl Transition {
    /// One of the engine's transitions.
    pub fn new(style: Style, seconds: f32) -> Self {
        Self { routine: Routine::Built(style), seconds, color: Rgb::default(), turns_back: false }
    }

    /// A fade through a colour.
    pub fn fade(seconds: f32, color: impl Into<Rgb>) -> Self {
        Self { color: color.into(), ..Self::new(Style::Fade, seconds) }
    }

    /// Runs an action on each scene, with the incoming one in front, for as long as the longer takes. Each scene's
    /// position, scale, rotation and visibility are then reset, and the outgoing one gets the rest of its looks back.
    pub fn custom(outgoing: Action, incoming: Action) -> Self {
        let seconds = outgoing.duration().zip(incoming.duration()).map_or(f32::INFINITY, |(one, other)| one.max(other));
        Self { routine: Routine::Custom { outgoing, incoming }, ..Self::new(Style::Fade, seconds) }
    }

    /// Makes a flip turn the other way: to the left, or downwards.
    pub fn turning_back(self) -> Self {
        Self { turns_back: true, ..self }
    }

    /// An error if its time is out of range, or one of its actions holds a mistake.
    pub fn check(&self) -> Result<(), Error> {
        if let Routine::Custom { outgoing, incoming } = &self.routine {
            outgoing.check().and(incoming.check())?;
        }
        Error::check_time("Transition", self.seconds)
    }

    pub(crate) fn as_custom(&self) -> Option<CustomTransition> {
        let Routine::Custom { outgoing, incoming } = &self.routine else { return None };
        Some(CustomTransition::new(outgoing, incoming, self.seconds))
    }

    pub(crate) fn seconds(&self) -> f32 {
        self.seconds
    }

    pub(crate) fn fade_color(&self) -> Rgb {
        self.color
    }

    /// With the engine's number for its orientation. Flips turn up by default, which is 0, or to the right, which is 1.
    pub(crate) fn as_built(&self) -> Option<(Style, i32)> {
        let Routine::Built(style) = self.routine else { return None };
        Some((style, (matches!(style, Style::FlipY | Style::ZoomFlipY) == self.turns_back).into()))
    }
}
