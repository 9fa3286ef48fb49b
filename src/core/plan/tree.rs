//! What an `Action` is made of: the arguments of each instance, and the rules that a tree must keep.

use std::rc::Rc;

use glam::Vec2;

use super::failure::FailureText;
use super::{Action, Animation, Easing, Error, Prototype};
use crate::core::control::overwrites;
use crate::model::{Class, Kind, MAX_NESTING, NodeId, NodeRef};

/// How many nodes a stage holds at once, and how many actions. No plan may have more parts.
pub const CAPACITY: usize = 1 << 24;

pub type CallClosure = Rc<dyn Fn(NodeRef) -> Result<(), FailureText>>;
pub type FloatClosure = Rc<dyn Fn(NodeRef, f32) -> Result<(), FailureText>>;

/// What a plan holds besides numbers and parts.
#[derive(Clone)]
pub enum Extra {
    None,
    Points(Rc<[Vec2]>),
    Frames(Animation),
    Key(Rc<str>),
    Call(CallClosure),
    Float(FloatClosure),
    Node(NodeId),
    Custom(Rc<Prototype>),
    /// An ease that the engine does not have.
    Easing(Easing),
    /// The reverse of the one part, which may have to wait until that has started.
    Reverse {
        needs_start: bool,
    },
}

/// How an action takes time, which decides what may hold it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DurationKind {
    Instant,
    Interval,
    OpenEnded,
}

#[derive(Clone)]
pub struct ActionPlan {
    pub class: Class,
    pub duration_kind: DurationKind,
    /// Infinite if it repeats forever.
    pub duration: f32,
    /// As in a `Recipe`.
    pub numbers: [f32; 6],
    pub count: i32,
    pub extra: Extra,
    pub parts: Vec<Action>,
    /// The levels of parts below it.
    pub depth: u32,
    /// How many plans an instance is made from.
    pub size: usize,
    /// It or a part of it is a reverse.
    pub has_reverse: bool,
    /// An instance keeps a node alive.
    pub holds_node: bool,
    /// A part of it overwrites a value without keeping it, so a seek backwards needs the run's start values.
    pub overwrites: bool,
    /// The same would hold if it were repeated.
    pub overwrites_in_laps: bool,
}

impl ActionPlan {
    pub fn new(kind: Kind) -> Self {
        let duration_kind = match (kind.is_instant(), kind.is_interval()) {
            (true, _) => DurationKind::Instant,
            (_, true) => DurationKind::Interval,
            _ => DurationKind::OpenEnded,
        };
        Self {
            class: kind.into(),
            duration_kind,
            duration: 0.0,
            numbers: [0.0; 6],
            count: 0,
            extra: Extra::None,
            parts: Vec::new(),
            depth: 0,
            size: 1,
            has_reverse: false,
            holds_node: false,
            overwrites: false,
            overwrites_in_laps: overwrites(kind, true),
        }
    }

    /// A plan whose duration and numbers are checked on behalf of `call`.
    pub fn checked(call: &'static str, kind: Kind, seconds: f32, numbers: &[f32]) -> Result<Self, Error> {
        Error::check_time(call, seconds)?;
        Error::check_finite(call, numbers.iter().copied())?;
        let mut plan = Self { duration: seconds, ..Self::new(kind) };
        plan.numbers[..numbers.len()].copy_from_slice(numbers);
        Ok(plan)
    }

    pub fn holding(self, extra: Extra) -> Self {
        Self { holds_node: matches!(extra, Extra::Node(_)), extra, ..self }
    }

    pub fn counting(self, call: &'static str, count: u32) -> Result<Self, Error> {
        Error::unless(i32::try_from(count).is_ok(), call, "a count must be below 2,147,483,648")?;
        Ok(Self { count: count as i32, ..self })
    }

    /// Adds a part, and its time to the whole's.
    pub fn around(mut self, part: Action) -> Result<Self, Error> {
        let inner = part.plan()?;
        let is_reverse = matches!(self.extra, Extra::Reverse { .. });
        if inner.duration_kind == DurationKind::OpenEnded && !is_reverse {
            return Err(Error::OpenEnded);
        } else if inner.depth + 1 >= MAX_NESTING {
            return Err(Error::TooDeep);
        } else if self.size + inner.size > CAPACITY {
            return Err(Error::Full);
        }
        self.duration = match self.class.kind {
            Kind::Spawn => self.duration.max(inner.duration),
            Kind::Repeat if self.count > 0 => inner.duration * self.count as f32,
            Kind::Repeat => 0.0,
            Kind::RepeatForever => f32::INFINITY,
            _ => self.duration + inner.duration,
        };
        self.depth = self.depth.max(inner.depth + 1);
        self.size += inner.size;
        self.has_reverse |= inner.has_reverse || is_reverse;
        self.holds_node |= inner.holds_node;
        // A seek replays a lone action from its start, which overwrites the same value again.
        let is_lone = matches!(self.class.kind, Kind::RepeatForever | Kind::Speed);
        self.overwrites |= inner.overwrites || !is_lone && overwrites(inner.class.kind, false);
        self.overwrites |= inner.overwrites_in_laps && self.class.kind == Kind::Repeat;
        self.overwrites_in_laps |= inner.overwrites_in_laps;
        self.parts.push(part);
        Ok(self)
    }

    /// Whether its reverse leads to where it started, which only an instance that has started knows.
    pub fn reverse_needs_start(&self) -> bool {
        use Kind::*;
        match (&self.extra, self.class.kind) {
            (Extra::Custom(prototype), _) => !prototype.has_reverse(),
            (Extra::Reverse { .. }, _) | (_, ReverseTime) => false,
            (_, MoveTo | JumpTo | BezierTo | RotateTo | ScaleTo | SkewTo | ResizeTo | FadeTo | TintTo | ProgressTo) => {
                true
            }
            _ => self.parts.iter().any(|part| part.plan().is_ok_and(|part| part.reverse_needs_start())),
        }
    }
}
