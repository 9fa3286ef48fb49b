//! The way that a tree's time takes through its running Sequences and eases, written flat.

use std::ops::Range;

use super::block::ease_one;
use crate::core::action::This;
use crate::model::{ActionId, Class, Curve, Kind, NodeId};
use crate::stage::StageHost;
use crate::sys::{address_of, prefetch};

const MAX_LEGS: usize = 5;
/// How many Spawns may lie within one another.
const MAX_FORKS: u8 = 8;
/// How many rows of a list are worth asking for at once.
const MAX_ROWS: u32 = 48;

/// The tree's own time, and the time at the end of each leg. Its length is a power of two, to spare a check of bounds.
#[derive(Default)]
pub struct Times([f32; 8]);

/// An index among those.
pub type Time = u8;

impl Times {
    #[inline(always)]
    pub fn at(&self, time: Time) -> f32 {
        self.0[usize::from(time) % self.0.len()]
    }
}

/// Goes down links of a list, into one part of a Sequence, and through an ease. Each of the three may be left out.
#[derive(Clone, Copy, Default)]
struct Leg {
    from: Time,
    links: u8,
    /// The part runs from the first of these times to the second, and a first part before that too.
    part: [f32; 2],
    curve: Option<Curve>,
    tuning: f32,
}

/// As a leg's part, none.
const WHOLE: [f32; 2] = [f32::NEG_INFINITY, f32::INFINITY];

#[derive(Default)]
#[repr(C)]
pub struct Way {
    /// The splits of the legs' links. A link is a Sequence whose first part runs.
    splits: Vec<f32>,
    len: u8,
    /// How many rows from `first_row` on hold the tree's root and its Sequences.
    row_count: u8,
    end: f32,
    legs: [Leg; MAX_LEGS],
    first_row: u32,
}

struct Tracer<'a, F> {
    host: StageHost<'a>,
    node: NodeId,
    leaf: F,
    /// That of the last Sequence on the way.
    last_row: u32,
}

impl Leg {
    /// Where the part begins, and its length.
    #[inline(always)]
    fn span(&self) -> (f32, f32) {
        let start = if self.part[0] > 0.0 { self.part[0] } else { 0.0 };
        (start, self.part[1] - start)
    }
}

impl Way {
    /// Writes down the way from `root`, and shows each leaf with its time. None if there is anything else on the way.
    pub fn trace<'a>(
        &mut self,
        host: StageHost<'a>,
        root: ActionId,
        node: NodeId,
        leaf: &mut impl FnMut(This<StageHost<'a>>, Time) -> Option<()>,
    ) -> Option<()> {
        self.splits.clear();
        self.len = 0;
        let mut tracer = Tracer { host, node, leaf, last_row: root.index() };
        self.trace_branch(&mut tracer, root, 0, 0)?;
        // The links of a list are made one after another, and the root last.
        self.first_row = tracer.last_row;
        self.row_count =
            (root.index().saturating_sub(self.first_row) + 1).min(2 * self.splits.len() as u32 + 2).min(MAX_ROWS) as u8;
        self.end = self.find_end();
        Some(())
    }

    fn trace_branch<'a>(
        &mut self,
        tracer: &mut Tracer<'a, impl FnMut(This<StageHost<'a>>, Time) -> Option<()>>,
        mut action: ActionId,
        mut time: Time,
        forks: u8,
    ) -> Option<()> {
        // The leg that is being made longer, in which no ease has come yet.
        let (host, node, mut open) = (tracer.host, tracer.node, None::<Leg>);
        loop {
            let row = host.action_row(action);
            let is_own = row.base.target.get() == Some(node) && !row.is_batched.get();
            (is_own && row.duration.get() < f32::INFINITY && !row.clock.done.get()).then_some(())?;
            let (Class { kind, curve }, parts) = (row.class.get(), &row.group.parts);
            if kind == Kind::Sequence {
                let (side, split) = (usize::try_from(row.group.last.get()).ok()?, row.group.split.get());
                let (part, has_time) = match side {
                    0 => ([f32::NEG_INFINITY, split], split > 0.0 && split <= 1.0),
                    _ => ([split, 1.0], (0.0..1.0).contains(&split)),
                };
                (action, tracer.last_row) = (parts.get(side)?.get().filter(|_| has_time)?, action.index());
                if let Some(leg) = open.as_mut().filter(|leg| leg.part[0] < 0.0 && leg.links < u8::MAX) {
                    self.splits.push(leg.part[1]);
                    (leg.links, leg.part) = (leg.links + 1, part);
                } else {
                    time = open.map_or(Some(time), |leg| self.push(leg))?;
                    open = Some(Leg { from: time, part, ..Leg::default() });
                }
            } else if kind == Kind::Ease && curve != Curve::Bezier && row.tuning.get() >= 0.0 {
                let leg = open.take().unwrap_or(Leg { from: time, part: WHOLE, ..Leg::default() });
                time = self.push(Leg { curve: Some(curve), tuning: row.tuning.get(), ..leg })?;
                action = parts[0].get()?;
            } else {
                time = open.take().map_or(Some(time), |leg| self.push(leg))?;
                if kind != Kind::Spawn || forks == MAX_FORKS {
                    return (tracer.leaf)(This::of_kind(host, action, kind), time);
                }
                self.trace_branch(tracer, parts[0].get()?, time, forks + 1)?;
                action = parts[1].get()?;
            }
        }
    }

    /// Gives the time at its end.
    fn push(&mut self, leg: Leg) -> Option<Time> {
        *self.legs.get_mut(usize::from(self.len))? = leg;
        self.len += 1;
        Some(self.len)
    }

    /// Passes `t` down the way. None if a part would start or end.
    #[inline(always)]
    pub fn pass(&self, t: f32, times: &mut Times) -> Option<()> {
        times.0[0] = t;
        let mut links = self.splits.as_slice();
        for (index, leg) in self.legs.iter().enumerate().take(self.len.into()) {
            let mut t = times.at(leg.from);
            if leg.part[1] <= 1.0 {
                // A time that has left a link's first part comes out of it, and of all below, as 1 or more.
                let own;
                (own, links) = links.split_at_checked(leg.links.into())?;
                t = own.iter().fold(t, |t, split| t / split);
                (t >= leg.part[0] && t < leg.part[1]).then_some(())?;
                t = (t - leg.span().0) / leg.span().1;
            }
            if let Some(curve) = leg.curve {
                // A correction may apply to any other.
                t = Some(t).filter(|&t| t != 1.0).map(|t| ease_one(curve, leg.tuning, t)).filter(|t| t.is_finite())?;
            }
            times.0[index + 1] = t;
        }
        Some(())
    }

    /// Whether a later time of the tree is later in each part too.
    pub fn keeps_order(&self) -> bool {
        self.legs[..self.len.into()].iter().all(|leg| leg.curve.is_none())
    }

    /// About the time at which the first part ends, if no ease comes before it.
    #[inline(always)]
    pub fn end(&self) -> f32 {
        self.end
    }

    fn find_end(&self) -> f32 {
        let (mut spans, mut end, mut links) = ([(0.0, 1.0); MAX_LEGS + 1], 1f32, self.splits.iter());
        for (index, leg) in self.legs[..self.len.into()].iter().enumerate() {
            let (start, length) = spans[usize::from(leg.from)];
            let length = links.by_ref().take(leg.links.into()).fold(length, |length, split| length * split);
            let (from, share) = if leg.part == WHOLE { (0.0, 1.0) } else { leg.span() };
            spans[index + 1] = (start + length * from, length * share);
            end = end.min(start + length * from + length * share);
        }
        end
    }

    /// Asks for what lies outside its first cache line.
    #[inline(always)]
    pub fn prefetch(&self) {
        self.splits.first().inspect(|first| prefetch(address_of(*first)));
        self.splits.last().inspect(|last| prefetch(address_of(*last)));
        if self.len > 2 {
            prefetch(address_of(&self.legs[2]));
        }
    }

    /// Where its Sequences are likely to lie.
    pub fn rows(&self) -> Range<u32> {
        self.first_row..self.first_row + u32::from(self.row_count)
    }
}
