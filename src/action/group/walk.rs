//! Starts, updates and stops a tree of groups, with a stack of its own in place of the machine's.

use super::*;

/// What a group is asked to do, or asks of a part.
#[derive(Clone, Copy)]
pub(super) enum Call<N> {
    Start(Option<N>),
    Update(f32),
    Stop,
}

/// What a group does next.
#[derive(Clone, Copy)]
enum Stage {
    // A Sequence's update. It may first have to run the part that it skips or leaves to that part's end.
    StartSkipped,
    EndOther,
    StopOther,
    Enter,
    Advance,
    Commit,
    // Calls on each part of a Spawn from `side` on, or on the running part of a Sequence.
    StartParts,
    UpdateParts,
    StopParts,
    StopRunningPart,
    StopSelf,
    Return,
}

/// A group in the middle of a call.
#[derive(Clone, Copy)]
pub struct Frame<A> {
    group: A,
    class: Kind,
    /// Sequence or Spawn, also for a subclass.
    kind: Kind,
    stage: Stage,
    side: u8,
    t: f32,
}

/// The time to give a part of an endless group, `seconds` after the part's turn came.
#[cold]
fn time_of_part<H: Host>(part: This<H>, seconds: f32) -> f32 {
    if part.is_endless() { seconds } else { timing::unit_interval(seconds / part.duration()) }
}

#[cold]
fn locate_endless<H: Host>(this: This<H>, seconds: f32) -> (u8, f32) {
    let [Some(first), Some(second)] = this.host.sequence(this.id).parts.each_ref().map(Link::get) else {
        return (0, 0.0);
    };
    let first = This::new(this.host, first);
    match seconds < first.duration() {
        true => (0, time_of_part(first, seconds)),
        false => (1, time_of_part(This::new(this.host, second), seconds - first.duration())),
    }
}

impl<A: Copy> Frame<A> {
    #[inline(always)]
    fn begin<H: Host<Action = A>>(this: This<H>, kind: Kind, call: Call<H::Node>) -> Self {
        let frame = |stage, side, t| Self { group: this.id, class: this.kind(), kind, stage, side, t };
        match (kind, call) {
            (Kind::Sequence, Call::Update(t)) => {
                let state = this.host.sequence(this.id);
                let (split, side) = (state.split.get(), side_at(state.split.get(), t));
                let (side, t) =
                    if this.is_endless() { locate_endless(this, t) } else { (side, time_in(split, side, t)) };
                let stage = match (side, state.last.get()) {
                    (1, -1) => Stage::StartSkipped,
                    (1, 0) | (0, 1) => Stage::EndOther,
                    _ => Stage::Enter,
                };
                frame(stage, side, t)
            }
            (Kind::Sequence, Call::Stop) => frame(Stage::StopRunningPart, 0, 0.0),
            (Kind::Sequence, Call::Start(target)) => {
                Sequence::start(this, target);
                frame(Stage::Return, 0, 0.0)
            }
            (_, Call::Start(target)) if this.can_start(kind, target) => {
                Interval::start(this, target);
                frame(Stage::StartParts, 0, 0.0)
            }
            (_, Call::Start(_)) => frame(Stage::Return, 0, 0.0),
            (_, Call::Update(t)) => frame(Stage::UpdateParts, 0, t),
            (_, Call::Stop) => frame(Stage::StopParts, 0, 0.0),
        }
    }

    /// The next call on a part, or None when the group's own call is over.
    #[inline(always)]
    fn resume<H: Host<Action = A>>(&mut self, this: This<H>, halts: u32) -> Option<(This<H>, Call<H::Node>)> {
        let (host, side, t) = (this.host, self.side, self.t);
        let parts = if self.kind == Kind::Sequence { &host.sequence(this.id).parts } else { host.spawn(this.id) };
        let part = |side: u8| Some(This::new(host, parts.get(usize::from(side))?.get()?));
        let last = || &host.sequence(this.id).last;
        let is_updating =
            !matches!(self.stage, Stage::StartParts | Stage::StopParts | Stage::StopRunningPart | Stage::StopSelf);
        if is_updating && this.is_halted(halts) {
            return None;
        }
        let (stage, part, call) = match self.stage {
            Stage::StartSkipped => (Stage::EndOther, part(0)?, Call::Start(this.target())),
            Stage::EndOther => (Stage::StopOther, part(side ^ 1)?, Call::Update(side.into())),
            Stage::StopOther => (Stage::Enter, part(side ^ 1)?, Call::Stop),
            Stage::Enter if last().get() != side.into() => (Stage::Advance, part(side)?, Call::Start(this.target())),
            Stage::Enter => (Stage::Commit, part(side).filter(|part| !part.is_done())?, Call::Update(t)),
            Stage::Advance => (Stage::Commit, part(side)?, Call::Update(t)),
            Stage::Commit => {
                commit(this, side, halts);
                return None;
            }
            Stage::StartParts => {
                self.side += 1;
                (Stage::StartParts, part(side)?, Call::Start(this.target()))
            }
            Stage::UpdateParts => {
                self.side += 1;
                let part = part(side)?;
                (Stage::UpdateParts, part, Call::Update(if this.is_endless() { time_of_part(part, t) } else { t }))
            }
            Stage::StopParts | Stage::StopRunningPart | Stage::StopSelf => {
                let (next, side) = match self.stage {
                    Stage::StopParts => (Stage::StopParts, Some(side)),
                    Stage::StopRunningPart => (Stage::StopSelf, u8::try_from(last().get()).ok()),
                    _ => (Stage::Return, None),
                };
                self.side += 1;
                let Some(part) = side.and_then(part) else {
                    Interval::stop(this);
                    return None;
                };
                (next, part, Call::Stop)
            }
            Stage::Return => return None,
        };
        self.stage = stage;
        Some((part, call))
    }
}

#[inline(never)]
pub(super) fn run<H: Host>(root: This<H>, kind: Kind, call: Call<H::Node>) {
    let host = root.host;
    let (parents, halts) = (host.runtime().frames.section(), host.runtime().halts.get());
    let mut frame = Frame::begin(root, kind, call);
    loop {
        let this = This { host, id: frame.group, kind: frame.class };
        let Some((part, call)) = frame.resume(this, halts) else {
            let Some(parent) = parents.pop() else { return };
            frame = parent;
            continue;
        };
        match call {
            Call::Update(t) if host.script_updates(this.id, part.id, t) => continue,
            Call::Start(Some(node)) if this.kind().is_foreign() => lifetime::watch(part, node),
            _ => {}
        }
        match call {
            _ if part.kind().is_group() => {
                parents.push(frame);
                frame = Frame::begin(part, part.kind(), call);
            }
            Call::Start(target) => part.start(target),
            Call::Update(t) => part.update(t),
            Call::Stop => part.stop(),
        }
    }
}
