//! Starts, updates and stops a tree of groups. A list is as deep as it is long, so a group does not call its parts: it
//! names its steps, and they are taken here with a stack that is not the machine's.
//!
//! The recursive form would be three ordinary methods. `Spawn::update(t)` would be `first.update(t); second.update(t)`.
//! `Sequence::update(t)` would find the part that runs at `t`, end and stop the other part if time has left it, start this
//! one if it is new, update it, and note it as the last. `start` and `stop` would likewise call the parts' own. Here each
//! such method body is a `Program`, each of its statements a `Step`, and each stack frame a `GroupCall`. Where the method
//! would call a part that is a group, `run` pushes its frame and begins that part's program.

use super::{sequence, spawn};
use crate::core::action::timing::{Clock, Interval};
use crate::core::action::{ActionClass, Host, StepLevel, This, lifetime, rewind};
use crate::model::Kind;

/// What a group is asked to do, or asks of a part.
#[derive(Clone, Copy)]
pub enum Call<N> {
    Start(Option<N>),
    Update(f32),
    Stop,
}

/// The part on a program's `side`, or the other one.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Chosen,
    Other,
}

/// A step on a part that is null is left out.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Start(Part),
    Update(Part),
    /// Updates a part to the end that it is left by: the first to 1, and the second to 0.
    End(Part),
    Stop(Part),
    /// Starts a Sequence's chosen part if another ran last. If it did run last and is done, the call is over.
    Enter,
    /// Gives a Sequence this `last`, and lets its chosen part go on from where it was stopped.
    Resume(i32),
    /// Notes that a Sequence's chosen part ran last.
    NoteLast,
    StopSelf,
}

/// What is left of one call on a group.
#[derive(Clone, Copy)]
pub(super) struct Program {
    pub steps: &'static [Step],
    pub side: u8,
    /// The time for `Update`, if the call is an update.
    pub t: Option<f32>,
}

impl Program {
    pub const NOTHING: Self = Self { steps: &[], side: 0, t: None };
}

#[derive(Clone, Copy)]
pub struct GroupCall<A> {
    group: A,
    /// The group's own kind, which is foreign for a subclass, and whose function runs: Sequence's or Spawn's.
    own_kind: Kind,
    runs_as: Kind,
    program: Program,
}

/// The time to give a part of an endless group, `seconds` after the part's turn came.
#[cold]
pub(super) fn time_after<H: Host>(part: This<H>, seconds: f32) -> f32 {
    if part.is_endless() { seconds } else { Clock { elapsed: seconds, duration: part.duration() }.fraction() }
}

impl<A: Copy> GroupCall<A> {
    #[inline]
    fn begin<H: Host<Action = A>>(this: This<H>, runs_as: Kind, call: Call<H::Node>) -> Self {
        let program = if runs_as == Kind::Sequence { sequence::begin(this, call) } else { spawn::begin(this, call) };
        Self { group: this.id, own_kind: this.kind(), runs_as, program }
    }

    /// The next call on a part, or None when the group's own call is over.
    #[inline]
    fn next<H: Host<Action = A>>(&mut self, this: This<H>, level: StepLevel) -> Option<(This<H>, Call<H::Node>)> {
        let (host, Program { side, t, .. }) = (this.host, self.program);
        let is_spawn = self.runs_as == Kind::Spawn;
        let links = if is_spawn { host.spawn(this.id) } else { &host.sequence(this.id).parts };
        let part = |which: Part| Some(This::new(host, links[usize::from((side ^ which as u8) & 1)].get()?));
        loop {
            let step;
            (step, self.program.steps) = self.program.steps.split_first()?;
            if t.is_some() && !matches!(step, Step::NoteLast) && this.skips_rest(level) {
                return None;
            }
            let (which, call) = match *step {
                Step::Start(which) => (which, Call::Start(this.target())),
                Step::Update(which) => match part(which).filter(|_| is_spawn && this.is_endless()) {
                    Some(part) => (which, Call::Update(time_after(part, t?))),
                    None => (which, Call::Update(t?)),
                },
                Step::End(which) => (which, Call::Update((side ^ which as u8 ^ 1).into())),
                Step::Stop(which) => (which, Call::Stop),
                Step::Enter if host.sequence(this.id).last.get() != i32::from(side) => {
                    (Part::Chosen, Call::Start(this.target()))
                }
                Step::Enter if part(Part::Chosen)?.is_done() => return None,
                Step::Enter => continue,
                Step::Resume(last) => {
                    host.sequence(this.id).last.set(last);
                    host.runtime().hints.note_part_change();
                    if rewind::resume(part(Part::Chosen)?, this.target()) || part(Part::Chosen)?.kind().is_instant() {
                        continue;
                    }
                    (Part::Chosen, Call::Start(this.target()))
                }
                Step::NoteLast => {
                    sequence::note_last(this, side, level);
                    continue;
                }
                Step::StopSelf => {
                    Interval::stop(this);
                    continue;
                }
            };
            if let Some(part) = part(which) {
                return Some((part, call));
            }
        }
    }
}

#[inline(never)]
pub fn run<H: Host>(root: This<H>, runs_as: Kind, call: Call<H::Node>) {
    let (host, level) = (root.host, root.level());
    let callers = host.runtime().group_calls.section();
    let mut current = GroupCall::begin(root, runs_as, call);
    loop {
        let this = This::of_kind(host, current.group, current.own_kind);
        let Some((part, call)) = current.next(this, level) else {
            let Some(caller) = callers.pop() else { return };
            current = caller;
            continue;
        };
        match call {
            Call::Update(t) if host.script_updates(this.id, part.id, t) => continue,
            Call::Start(Some(node)) if this.kind().is_foreign() => lifetime::watch(part, node),
            _ => {}
        }
        match call {
            _ if part.kind().is_group() => {
                callers.push(current);
                current = GroupCall::begin(part, part.kind(), call);
            }
            Call::Start(target) => part.start(target),
            Call::Update(t) => part.update(t),
            Call::Stop => part.stop(),
        }
    }
}
