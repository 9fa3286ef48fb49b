//! Why a control was refused.

/// Why a control was refused. Nothing has changed then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlError {
    /// The node is gone.
    NoNode,
    /// The action is not running: it has ended, was never run, or is only a part of one that runs.
    NotRunning,
    /// The action has no clock to set, as Follow and the instants have none.
    NoTimeline,
    /// The action is in the middle of a step, a seek or a finish.
    Busy,
    /// A time or a time scale is negative or not finite.
    BadTime,
    /// The action has no reverse, or has a "To" part that has not started yet.
    NoReverse,
    /// No recording is in progress.
    NotRecording,
    /// The action does not repeat.
    NoLaps,
    /// The action is waiting for something, as a task is, and so cannot be run to its end at once.
    Waiting,
}

impl ControlError {
    pub(crate) fn cause(self) -> &'static str {
        match self {
            Self::NoNode => "the node is null or gone",
            Self::NotRunning => "the action is not running (it has ended, was never run, or is a part of another)",
            Self::NoTimeline => "the action has no duration to seek in",
            Self::Busy => "an action cannot be sought or finished from inside its own step",
            Self::BadTime => "a time or a time scale must be finite and not negative",
            Self::NoReverse => "the action has no reverse, or has a \"To\" part that has not started yet",
            Self::NotRecording => "no recording is in progress",
            Self::Waiting => "a task cannot be finished at once, since it waits for what has yet to happen",
            Self::NoLaps => "the action has no laps: it must be a Repeat or a RepeatForever",
        }
    }
}

pub fn checked_time(seconds: f32) -> Result<f32, ControlError> {
    if seconds >= 0.0 && seconds.is_finite() { Ok(seconds) } else { Err(ControlError::BadTime) }
}
