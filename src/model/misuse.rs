//! What a game can do wrong, in words.

use std::cell::RefCell;

use super::ControlError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misuse {
    NoTarget,
    NoInnerAction,
    NoReverse,
    NoNode,
    NoAction,
    NoAnimation,
    NoPoints,
    UntimedFrame,
    NegativeCount,
    NotASprite,
    NotANodeGrid,
    WrongGrid,
    CannotReuseGrid,
    NotAProgressBar,
    NotATweenDelegate,
    HoldsItself,
    TooDeep,
    TooManyLaps,
    TooManyStarts,
    TooManyCalls,
    TooManyUpdates,
    NoFunction,
    SchedulerStays,
    DirectorStays,
    InAttachedGame,
    NoSuchProperty,
    UnknownFrame,
    NoMeasure,
    NotFinite,
    NoStartValue,
    OutsideBatch,
    ReservedEvent,
    DispatcherIsOff,
    TooManyEvents,
    NoListener,
    NoEvent,
    IsRegistered,
    NoPriority,
    NoSuchType,
    HasParent,
    IsLeaving,
    OwnAncestor,
    NoComponent,
    HasOwner,
    NameIsTaken,
    TooManyComponents,
    UpdateInsideUpdate,
    WrongThread,
    NoScene,
    EmptyStack,
    StackChanged,
    NegativeLevel,
    SwitchInsideSwitch,
    TransitionIsGone,
    CorrectionStaysOff,
    NoEngine,
    Refused(ControlError),
}

impl Misuse {
    pub fn cause(self) -> &'static str {
        match self {
            Self::NoTarget => {
                "it has no target (it was stopped or never started, or its node is gone), so it is skipped"
            }
            Self::NoInnerAction => "the action that it should hold is null",
            Self::NoReverse => "it has no reverse",
            Self::NoNode => "the node is null or being destroyed",
            Self::NoAction => "the action is null or being destroyed",
            Self::NoAnimation => "its animation is null",
            Self::NoPoints => "it has no control points, so it does nothing",
            Self::UntimedFrame => "its animation has gained frames since it was made, which are not shown",
            Self::NegativeCount => "its count is negative",
            Self::NotASprite => "its target is not a Sprite, so it does nothing",
            Self::NotANodeGrid => "its target is not a NodeGrid, so it does nothing",
            Self::WrongGrid => "its node's grid is gone, too small or of another shape, so it does nothing",
            Self::CannotReuseGrid => "the grid that it should reuse is stopped or of another size",
            Self::NotAProgressBar => "its target is not a ProgressTimer, so it does nothing",
            Self::NotATweenDelegate => "its target is not an ActionTweenDelegate, so it does nothing",
            Self::HoldsItself => "it would hold itself",
            Self::TooDeep => "it is nested more than 500 deep, or inside itself, so the call is skipped",
            Self::TooManyLaps => "more than 250,000 laps fall in one frame, and the rest are not run in it",
            Self::TooManyStarts => {
                "more than 250,000 actions were started in one frame, and the rest wait for the next"
            }
            Self::TooManyCalls => "more than 250,000 calls of one timer fall in one frame, and the rest are not made",
            Self::TooManyUpdates => {
                "more than 250,000 updates were scheduled in one frame, and the rest wait for the next"
            }
            Self::NoFunction => "the function is empty, so it is skipped",
            Self::SchedulerStays => "it needs the unit Scheduler, which has stayed in C++",
            Self::DirectorStays => "it needs the unit Director, which has stayed in C++",
            Self::InAttachedGame => "it is for a stage of your own, and does nothing in an attached game",
            Self::NoSuchProperty => {
                "only a Sprite has flips and a frame, only a progress bar a progress, and a MotionStreak has no opacity"
            }
            Self::UnknownFrame => "no number stands for the sprite's frame",
            Self::NotFinite => "it has given a number that is not finite, so that step is not eased",
            Self::NoStartValue => {
                "the action had overwritten a value before its first pause or seek, so going back does not restore it"
            }
            Self::OutsideBatch => "a sprite in a SpriteBatchNode can show only the frames of that node's texture",
            Self::ReservedEvent => {
                "a name that begins with __cc_ or __ax_ is that of the engine's input, so it is not sent"
            }
            Self::DispatcherIsOff => "the EventDispatcher is disabled, so it is dropped",
            Self::TooManyEvents => "more than 16,384 have waited for one task, which has missed the oldest",
            Self::NoMeasure => "the stage has no `set_measure`, so a sprite has no size until it is given one",
            Self::NoListener => "the listener is null",
            Self::NoEvent => "the event is null",
            Self::IsRegistered => "the listener has been added already, and is now called twice. Add a clone",
            Self::NoPriority => "a fixed priority must not be 0, so the listener is called after those of nodes",
            Self::NoSuchType => "listeners of that type cannot be removed by their type, so none is",
            Self::HasParent => "it has a parent already, and is now in the lists of both",
            Self::IsLeaving => "that parent is removing it, so it is not added again",
            Self::OwnAncestor => "it would be its own ancestor, so it is not added",
            Self::NoComponent => "it is null or being destroyed",
            Self::HasOwner => "it has an owner already, and is now in the lists of both",
            Self::NameIsTaken => "the node has a component of that name, so it is not added",
            Self::TooManyComponents => "more than 250,000 were added in one pass over them, and the rest are not added",
            Self::UpdateInsideUpdate => "it was called from inside itself, so the inner call is skipped",
            Self::WrongThread => "it was called off the thread that runs the Director",
            Self::NoScene => "the scene is null, being destroyed, or a transition to a null scene",
            Self::EmptyStack => "the scene stack is empty",
            Self::StackChanged => "the scene stack changed while the transition was being made, so nothing is popped",
            Self::NegativeLevel => "the level is negative",
            Self::SwitchInsideSwitch => "a frame was drawn while a scene was being left, so the switch waits",
            Self::TransitionIsGone => "the transition was destroyed before it could finish",
            Self::CorrectionStaysOff => {
                "a correction that needs a unit which has stayed in C++ is off: see ccrs_get_corrections"
            }
            Self::NoEngine => {
                "no engine is attached so far, and a stage takes its corrections from ccrs_stage_set_corrections"
            }
            Self::Refused(error) => error.cause(),
        }
    }
}

/// The misuses that have been logged.
pub struct Reports(RefCell<Vec<(&'static str, Misuse)>>);

impl Reports {
    pub const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    pub fn is_first(&self, subject: &'static str, misuse: Misuse) -> bool {
        let mut logged = self.0.borrow_mut();
        let is_first = !logged.contains(&(subject, misuse));
        if is_first {
            logged.push((subject, misuse));
        }
        is_first
    }

    pub fn forget(&self) {
        self.0.borrow_mut().clear();
    }
}
