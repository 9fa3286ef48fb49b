//! The description of an action, and the methods that chain descriptions together.

use std::fmt;
use std::rc::Rc;

use super::tree::DurationKind;
use super::{ActionPlan, Easing, Error, Extra};
use crate::model::{Class, Kind, NodeId};

/// From this depth on, appending to a list that is shared copies the list and does not nest it.
const MAX_NESTED_LISTS: u32 = 64;

/// A description of what a node is to do. Make one with the functions in [`actions`](crate::actions), chain it with
/// the methods here, and start it with [`Node::run`](crate::Node::run).
///
/// Each run gets its own state, so one description serves any number of nodes, and cloning it is cheap. Building never
/// fails: a mistake is carried along the chain, and `run` or [`check`](Self::check) returns it.
///
/// ```
/// use cocos_rs::game::*;
///
/// let hop = move_by(1.0, (0.0, 40.0)).ease(Curve::QuadOut).there_and_back();
/// let routine = hop.with(rotate_by(2.0, 360.0)).then(delay(0.5)).repeat(3);
/// assert_eq!(routine.duration(), Some(7.5));
/// ```
#[derive(Clone)]
#[must_use = "an action does nothing until a node runs it"]
pub struct Action {
    plan: Result<Rc<ActionPlan>, Error>,
    pub(super) tag: Option<i32>,
    pub(super) flags: u32,
}

impl Action {
    pub(crate) fn build(plan: impl FnOnce() -> Result<ActionPlan, Error>) -> Self {
        Self { plan: plan().map(Rc::new), tag: None, flags: 0 }
    }

    pub(crate) fn plan(&self) -> Result<&Rc<ActionPlan>, Error> {
        self.plan.as_ref().map_err(|&error| error)
    }

    pub(crate) fn list(call: &'static str, kind: Kind, parts: impl IntoIterator<Item = Action>) -> Self {
        Self::build(|| {
            let plan = parts.into_iter().try_fold(ActionPlan::new(kind), ActionPlan::around)?;
            Error::unless(!plan.parts.is_empty(), call, "there must be at least one action").map(|()| plan)
        })
    }

    /// Whether `test` holds for each frame that it shows. It also gets the node that the frame is aimed at, or `aim`.
    pub(crate) fn all_frames(&self, aim: Option<NodeId>, test: &impl Fn(Option<NodeId>, u32) -> bool) -> bool {
        let Ok(plan) = self.plan() else { return true };
        match plan.extra {
            Extra::Frames(ref animation) => animation.frames().iter().all(|&(frame, _)| test(aim, frame)),
            Extra::Node(node) => plan.parts.iter().all(|part| part.all_frames(Some(node), test)),
            _ => plan.parts.iter().all(|part| part.all_frames(aim, test)),
        }
    }

    /// The first mistake made in building it, if any.
    pub fn check(&self) -> Result<(), Error> {
        self.plan().map(drop)
    }

    /// The seconds that it takes. None if it has no fixed end, or holds a mistake.
    pub fn duration(&self) -> Option<f32> {
        let plan = self.plan().ok()?;
        (plan.duration_kind != DurationKind::OpenEnded && plan.duration.is_finite()).then_some(plan.duration)
    }

    /// This, and then `next`.
    pub fn then(self, next: Action) -> Self {
        self.extend(Kind::Sequence, next)
    }

    /// This and `other` at once, for as long as the longer takes.
    pub fn with(self, other: Action) -> Self {
        self.extend(Kind::Spawn, other)
    }

    /// This, with `part` beginning `seconds` after its start.
    pub fn at(self, seconds: f32, part: Action) -> Self {
        self.with(part.after("at", seconds))
    }

    pub(crate) fn after(self, call: &'static str, seconds: f32) -> Self {
        if seconds == 0.0 {
            self
        } else {
            Self::build(|| ActionPlan::checked(call, Kind::DelayTime, seconds, &[])).then(self)
        }
    }

    /// The engine's list is a chain of pairs that leans to the left, so a longer list is the same as a nested one.
    fn extend(self, kind: Kind, part: Action) -> Self {
        let is_list = |plan: &Rc<ActionPlan>| {
            let is_cheap = Rc::strong_count(plan) == 1 || plan.depth >= MAX_NESTED_LISTS;
            plan.class.kind == kind && plan.parts.len() > 1 && is_cheap
        };
        Self::build(|| match self.plan().is_ok_and(is_list) && self.tag.is_none() && self.flags == 0 {
            true => Rc::unwrap_or_clone(self.plan?).around(part),
            false => ActionPlan::new(kind).around(self)?.around(part),
        })
    }

    /// Some wrappers need a clock, which a sequence gives to an instant.
    fn with_clock(self) -> Self {
        let is_instant = self.plan().is_ok_and(|plan| plan.duration_kind == DurationKind::Instant);
        if is_instant { Self::list("sequence", Kind::Sequence, [self]) } else { self }
    }

    /// The same action as an ActionInterval.
    pub(crate) fn with_duration(self) -> Result<Self, Error> {
        if self.plan()?.duration_kind == DurationKind::OpenEnded {
            Err(Error::OpenEnded)
        } else {
            Ok(self.with_clock())
        }
    }

    /// Bends its time along a [`Curve`](crate::Curve) or an [`Easing`].
    pub fn ease(self, easing: impl Into<Easing>) -> Self {
        let easing = easing.into();
        Self::build(|| {
            easing.check()?;
            let plan = match easing.as_engine_curve() {
                Some((curve, parameters)) => ActionPlan {
                    class: Class { kind: Kind::Ease, curve },
                    ..ActionPlan::checked("ease", Kind::Ease, 0.0, &parameters)?
                },
                None => ActionPlan::new(Kind::ForeignUpdate).holding(Extra::Easing(easing)),
            };
            let plan = plan.around(self.with_clock())?;
            Error::unless(plan.duration.is_finite(), "ease", "the action must have an end").map(|()| plan)
        })
    }

    /// Bends its time with a function from the fraction of time to the fraction of the way.
    pub fn ease_with(self, function: impl Fn(f32) -> f32 + 'static) -> Self {
        self.ease(Easing::custom(function))
    }

    /// Runs it `times` times.
    pub fn repeat(self, times: u32) -> Self {
        Self::build(|| ActionPlan::new(Kind::Repeat).counting("repeat", times)?.around(self))
    }

    /// Runs it again and again.
    pub fn forever(self) -> Self {
        Self::build(|| ActionPlan::new(Kind::RepeatForever).around(self.with_clock()))
    }

    /// Runs it `factor` times as fast, which [`Running::set_speed`](crate::Running::set_speed) can change. The result
    /// has no fixed duration, so this comes last in a chain.
    pub fn speed(self, factor: f32) -> Self {
        Self::build(|| {
            Error::check_time("speed", factor)?;
            ActionPlan::checked("speed", Kind::Speed, 0.0, &[factor])?.around(self.with_clock())
        })
    }

    /// The action that undoes this one.
    ///
    /// A "to" action goes back to where it started, so it must run first, in the same tree:
    /// `there.clone().then(delay(1.0)).then(there.reverse())`. A fade that runs first does the same.
    pub fn reverse(&self) -> Self {
        Self::build(|| {
            let (plan, extra) = (self.plan()?, Extra::Reverse { needs_start: self.plan()?.reverse_needs_start() });
            ActionPlan { duration_kind: plan.duration_kind, ..ActionPlan::new(Kind::Action).holding(extra) }
                .around(self.clone())
        })
    }

    /// This, and then its [`reverse`](Self::reverse).
    pub fn there_and_back(self) -> Self {
        let back = self.reverse();
        Self::list("sequence", Kind::Sequence, [self, back])
    }

    /// Plays it from its end to its start: the engine's ReverseTime.
    pub fn reverse_time(self) -> Self {
        Self::build(|| ActionPlan::new(Kind::ReverseTime).around(self.with_clock()))
    }

    /// Aims it at `node`, whichever node runs it: the engine's TargetedAction. A run keeps `node` alive.
    pub fn on(self, node: impl Into<NodeId>) -> Self {
        Self::build(|| ActionPlan::new(Kind::TargetedAction).holding(Extra::Node(node.into())).around(self))
    }

    /// Gives it a tag, by which a node finds and stops it. A node sees only the tag at the end of a chain.
    pub fn tag(self, tag: i32) -> Self {
        Self { tag: Some(tag), ..self }
    }

    /// Gives it flags, by which a node stops it. A node sees only the flags at the end of a chain.
    pub fn flags(self, flags: u32) -> Self {
        Self { flags, ..self }
    }
}

impl Unpin for Action {}

impl AsRef<Action> for Action {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plan = match self.plan() {
            Ok(plan) => plan,
            Err(error) => return write!(out, "Invalid({error})"),
        };
        let mut tuple = out.debug_tuple(match &plan.extra {
            Extra::Custom(prototype) => &prototype.name,
            Extra::Easing(easing) => easing.name(),
            Extra::Reverse { .. } => "Reverse",
            _ => plan.class.kind.name(),
        });
        if let (DurationKind::Interval, true) = (plan.duration_kind, plan.parts.is_empty()) {
            tuple.field(&plan.duration);
        }
        plan.parts.iter().fold(&mut tuple, |tuple, part| tuple.field(part)).finish()
    }
}
