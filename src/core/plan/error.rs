//! Why a call was refused.

use std::fmt;

use super::OtherError;
use crate::model::ControlError;

/// Why a call was refused. Nothing has changed then.
///
/// `?` also makes one of any other error, or of a text, so game code can use it on whatever it calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The node has been freed, or belongs to another stage.
    StaleNode,
    /// The action has ended and been freed, or belongs to another stage.
    StaleAction,
    /// An argument is out of range.
    BadInput {
        /// The function that was given it.
        call: &'static str,
        /// What the argument must be.
        rule: &'static str,
    },
    /// An action with no fixed duration was put inside another.
    OpenEnded,
    /// An action that repeats forever was put inside another, without [`Corrections::NESTED_FOREVER`](crate::Corrections).
    NestedForever,
    /// An action was reversed that can only go back to where it started, and it does not run first.
    NoReverse,
    /// Actions, or behaviours that attach others, are nested more than 500 deep.
    TooDeep,
    /// There would be more than 16,777,216 nodes or actions.
    Full,
    /// An attached C++ game cannot make this action.
    Unsupported,
    /// The node is already the child of another.
    HasParent,
    /// The node would be its own ancestor.
    OwnAncestor,
    /// A scene cannot be a child.
    SceneAsChild,
    /// The Director was given a node that is not a scene.
    NotAScene,
    /// The scene stack has too few scenes.
    EmptyStack,
    /// A callback asked for a frame, in the middle of one or of another call.
    InsideCallback,
    /// The action is not running: it has ended, or is only a part of one that runs.
    NotRunning,
    /// The action has no clock to set, as `follow` and the instants have none.
    NoTimeline,
    /// The action is in the middle of a step, a seek or a finish.
    Busy,
    /// The action does not repeat.
    NoLaps,
    /// The action is waiting for something, as a task is, and so cannot be run to its end at once.
    Waiting,
    /// No recording is in progress.
    NotRecording,
    /// There is no such picture or font. The log names it.
    NoAsset,
    /// Nothing is registered under the name. The log names it.
    NotRegistered,
    /// The code that should have made it gave an error or panicked. The log has the cause.
    Failed,
    /// The node shows no text.
    NotALabel,
    /// The call is for a stage of your own. An attached game's engine does this itself.
    InAttachedGame,
    /// In an attached game, the call needs this unit, which has stayed in C++.
    NeedsUnit(&'static str),
    /// An error of another type, which `?` has converted.
    Other(OtherError),
    /// The call is for an attached game. A stage has no such part of the engine.
    NeedsEngine,
}

impl Error {
    /// An error unless `holds`.
    pub(crate) fn unless(holds: bool, call: &'static str, rule: &'static str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::BadInput { call, rule }) }
    }

    pub(crate) fn check_time(call: &'static str, seconds: f32) -> Result<(), Self> {
        Self::unless(seconds >= 0.0 && seconds.is_finite(), call, "a time or a speed must be finite and not negative")
    }

    pub(crate) fn check_finite(call: &'static str, numbers: impl IntoIterator<Item = f32>) -> Result<(), Self> {
        Self::unless(numbers.into_iter().all(f32::is_finite), call, "every number must be finite")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::BadInput { call, rule } => return write!(out, "{call}: {rule}"),
            Self::Other(error) => return error.fmt(out),
            Self::NeedsUnit(unit) => return write!(out, "the call needs the unit {unit}, which has stayed in C++"),
            Self::NotRunning => ControlError::NotRunning.cause(),
            Self::NoTimeline => ControlError::NoTimeline.cause(),
            Self::Busy => ControlError::Busy.cause(),
            Self::NoLaps => ControlError::NoLaps.cause(),
            Self::Waiting => ControlError::Waiting.cause(),
            Self::NotRecording => ControlError::NotRecording.cause(),
            Self::NoAsset => "there is no such picture or font",
            Self::NotRegistered => "nothing is registered under that name",
            Self::Failed => "the code that should have made it has failed",
            Self::NotALabel => "the node is not a label",
            Self::InAttachedGame => "the call is for a stage of your own, and this is an attached game",
            Self::NeedsEngine => "the call needs the engine, and this is a stage of your own",
            Self::StaleNode => "the node has been freed, or belongs to another stage",
            Self::StaleAction => "the action has ended and been freed, or belongs to another stage",
            Self::OpenEnded => "an action with no fixed duration (speed, follow, a spring) cannot be a part of another",
            Self::NestedForever => "an action that repeats forever can be a part only with Corrections::NESTED_FOREVER",
            Self::NoReverse => "the action has no reverse; a \"to\" action has one only once it has started",
            Self::TooDeep => {
                "actions or behaviours are nested more than 500 deep; put a long list in one sequence or spawn"
            }
            Self::Full => "there would be more than 16,777,216 nodes or actions",
            Self::Unsupported => "the game cannot make this action, since its class has stayed in C++",
            Self::HasParent => "the node already has a parent",
            Self::OwnAncestor => "the node would be its own ancestor",
            Self::SceneAsChild => "a scene cannot be a child",
            Self::NotAScene => "the node is not a scene",
            Self::EmptyStack => "the scene stack has too few scenes",
            Self::InsideCallback => "a frame cannot be played from inside a callback",
        })
    }
}

impl std::error::Error for Error {}

// The conversion below would overlap std's of a type to itself. It takes `Unpin` types, which is nearly all, and a bound
// that never holds leaves this one out.
pub trait Unimplemented {}
impl Unpin for Error where for<'a> &'a Self: Unimplemented {}

impl<E: fmt::Display + Unpin + 'static> From<E> for Error {
    #[track_caller]
    fn from(error: E) -> Self {
        Self::Other(OtherError::new(error.to_string()))
    }
}

impl From<ControlError> for Error {
    fn from(error: ControlError) -> Self {
        match error {
            ControlError::NoNode => Self::StaleNode,
            ControlError::BadTime => Self::BadInput { call: "a control", rule: error.cause() },
            ControlError::NoReverse => Self::NoReverse,
            ControlError::NotRunning => Self::NotRunning,
            ControlError::NoTimeline => Self::NoTimeline,
            ControlError::Busy => Self::Busy,
            ControlError::NoLaps => Self::NoLaps,
            ControlError::Waiting => Self::Waiting,
            ControlError::NotRecording => Self::NotRecording,
        }
    }
}
