//! Sequence: one part and then the other. `split` is the fraction of the time that the first takes.

use super::walk::Part::{Chosen, Other};
use super::walk::Step::{End, Enter, NoteLast, Resume, Start, Stop, StopSelf, Update};
use super::walk::{Call, Program, Step, time_after};
use super::{checked_parts, copy, hold, walk};
use crate::core::action::timing::{Interval, LEAST_TIME};
use crate::core::action::{ActionClass, Host, StepLevel, This, class, fast, rewind};
use crate::model::{Corrections, Kind, Link, Recipe, SHORTCUTS};

/// A value of `last`: time has come back to the first part, after the second has run.
const BACK_IN_FIRST: i32 = 2;

/// The part that was updated last.
pub fn last_side<H: Host>(this: This<H>) -> Option<usize> {
    let last = this.host.sequence(this.id).last.get();
    (0..=BACK_IN_FIRST).contains(&last).then_some(last as usize % 2)
}

/// Which part runs at `t`: 0 or 1.
#[inline]
pub fn side_at(split: f32, t: f32) -> u8 {
    if t < split { 0 } else { 1 }
}

/// A part's own time at `t`. One that takes no time is at its end.
#[inline]
pub fn time_in(split: f32, side: u8, t: f32) -> f32 {
    let (passed, length) = if side == 0 { (t, split) } else { (t - split, 1.0 - split) };
    if split == f32::from(side) { 1.0 } else { passed / length }
}

/// The part that runs at `t`, and its own time. The `t` of an endless Sequence is in seconds.
#[inline]
fn locate<H: Host>(this: This<H>, t: f32) -> (u8, f32) {
    let state = this.host.sequence(this.id);
    if !this.is_endless() {
        let side = side_at(state.split.get(), t);
        return (side, time_in(state.split.get(), side, t));
    }
    let [Some(first), Some(second)] = state.parts.each_ref().map(Link::get) else { return (0, 0.0) };
    let [first, second] = [first, second].map(|part| This::new(this.host, part));
    if t < first.duration() { (0, time_after(first, t)) } else { (1, time_after(second, t - first.duration())) }
}

/// As `locate`, with the part itself, if that part also ran last. An update then only has to pass the time on to it.
#[inline(always)]
pub fn continuing_part<H: Host>(this: This<H>, t: f32) -> Option<(u8, This<H>, f32)> {
    let state = this.host.sequence(this.id);
    // Starting from the last part lets the processor fetch it while `t` is still being divided.
    let (split, side) = (state.split.get(), u8::try_from(state.last.get()).ok()?);
    let part = state.parts.get(usize::from(side))?.get()?;
    if side_at(split, t) != side || this.is_endless() || this.has_stopped() {
        return None;
    }
    Some((side, This::new(this.host, part), time_in(split, side, t)))
}

/// What a Sequence does when it is called.
#[inline]
pub(super) fn begin<H: Host>(this: This<H>, call: Call<H::Node>) -> Program {
    let last = this.host.sequence(this.id).last.get();
    match call {
        Call::Start(target) => {
            Sequence::start(this, target);
            Program::NOTHING
        }
        Call::Update(t) => {
            if last > 0 && turns_back(this, t) {
                return after_the_split(this, t).unwrap_or(Program::NOTHING);
            }
            let (side, t) = match locate(this, t) {
                // An ease that begins by going back would leave a callback here, to fire again at the split.
                (0, _) if last < 0 && t < 0.0 && passes_first_part(this) => {
                    (1, time_from_split(this.host.sequence(this.id).split.get(), t))
                }
                found => found,
            };
            let steps: &[Step] = match (last, side) {
                // The first part has been passed over.
                (-1, 1) => &[Start(Other), End(Other), Stop(Other), Enter, Update(Chosen), NoteLast],
                // Time has crossed the split, forwards or back.
                (0, 1) | (1, 0) => &[End(Other), Stop(Other), Enter, Update(Chosen), NoteLast],
                _ => &[Enter, Update(Chosen), NoteLast],
            };
            Program { steps, side, t: Some(t) }
        }
        Call::Stop => match last_side(this) {
            Some(side) => Program { steps: &[Stop(Chosen), StopSelf], side: side as u8, t: None },
            None => Program { steps: &[StopSelf], ..Program::NOTHING },
        },
    }
}

fn takes_time<H: Host>(part: This<H>) -> bool {
    part.duration() >= LEAST_TIME
}

/// Whether `backward-time` passes over a first part that takes no time, before a second that does.
#[cold]
fn passes_first_part<H: Host>(this: This<H>) -> bool {
    let parts = this.host.sequence(this.id).parts.each_ref().map(Link::get);
    parts.map(|part| part.map(|part| takes_time(This::new(this.host, part)))) == [Some(false), Some(true)]
        && !this.is_endless()
        && this.applies(Corrections::BACKWARD_TIME, "run the first step of a Sequence again as its ease turns")
}

/// Whether `backward-time` takes over an update that comes after the second part has run.
#[inline]
fn turns_back<H: Host>(this: This<H>, t: f32) -> bool {
    let state = this.host.sequence(this.id);
    // The engine leaves a part that is done, such as a Repeat, at its end.
    let rewinds_second = |second: This<H>| takes_time(second) && second.is_done();
    let is_back = state.last.get() == BACK_IN_FIRST
        || side_at(state.split.get(), t) == 0
        || this.host.runtime().is_rewinding.get()
            && state.parts[1].get().is_some_and(|second| rewinds_second(This::new(this.host, second)));
    is_back
        && !this.is_endless()
        && this.applies(Corrections::BACKWARD_TIME, "started a step of a Sequence again as time went back")
}

/// The time of a second part that cannot be left, and so waits at its start.
fn time_from_split(split: f32, t: f32) -> f32 {
    time_in(split, 1, if split > 0.0 && t < split { split } else { t })
}

/// An update once the second part has run, in which no part is started again and none that takes no time runs again.
fn after_the_split<H: Host>(this: This<H>, t: f32) -> Option<Program> {
    let (host, state) = (this.host, this.host.sequence(this.id));
    let [first, second] = [state.parts[0].get()?, state.parts[1].get()?].map(|part| This::new(host, part));
    let is_rewinding = host.runtime().is_rewinding.get();
    let (split, is_back) = (state.split.get(), state.last.get() == BACK_IN_FIRST);
    let goes_back = || takes_time(first) && (is_back || is_rewinding || rewind::can_resume(first));
    let side = u8::from(side_at(split, t) == 1 || !goes_back());
    let steps: &[Step] = match (is_back, side, takes_time(second)) {
        (false, 0, true) => &[End(Other), Stop(Other), Resume(BACK_IN_FIRST), Update(Chosen)],
        (false, 0, false) => &[Stop(Other), Resume(BACK_IN_FIRST), Update(Chosen)],
        (true, 0, _) => &[Update(Chosen)],
        (true, _, true) => &[End(Other), Stop(Other), Resume(1), Update(Chosen)],
        (true, _, false) => &[End(Other), Stop(Other), Resume(1)],
        (false, _, true) if is_rewinding => &[Update(Chosen)],
        (false, ..) => &[Enter, Update(Chosen)],
    };
    Some(Program { steps, side, t: Some(if side == 1 { time_from_split(split, t) } else { time_in(split, 0, t) }) })
}

/// Ends an update by noting which part ran.
#[inline]
pub fn note_last<H: Host>(this: This<H>, side: u8, level: StepLevel) {
    let last = &this.host.sequence(this.id).last;
    if last.get() != i32::from(side) && !this.is_stopped(level) {
        last.set(side.into());
        this.host.runtime().hints.note_part_change();
    }
}

class!(Sequence: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let Some([first, second]) = checked_parts(this, recipe) else { return false };
        if this.is_untouched() {
            this.host.sequence(this.id).last.set(-1);
        }
        Interval::set_duration(this, first.duration() + second.duration());
        hold(this, Kind::Sequence, [first.id, second.id]);
        true
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        let state = this.host.sequence(this.id);
        let (true, Some(first)) = (this.can_start(Kind::Sequence, target), state.parts[0].get()) else { return };
        if this.duration() > f32::EPSILON || this.host.profile().sequence_always_splits {
            let first = this.host.duration(first).get();
            let has_share = first > f32::EPSILON || this.host.profile().tiny_first_part_has_a_share;
            state.split.set(if has_share { first / this.duration() } else { 0.0 });
        }
        Interval::start(this, target);
        state.last.set(-1);
    }

    fn stop<H: Host>(this: This<H>) {
        walk::run(this, Kind::Sequence, Call::Stop);
    }

    #[inline]
    fn update<H: Host>(this: This<H>, t: f32) {
        if !(SHORTCUTS && fast::update_sequence(this, t)) {
            walk::run(this, Kind::Sequence, Call::Update(t));
        }
    }

    #[inline]
    fn is_done<H: Host>(this: This<H>) -> bool {
        let has_run = |last: This<H>| this.host.profile().sequence_ends_with_clock || !last.kind().is_instant() || last.is_done();
        Interval::is_done(this)
            && this.host.sequence(this.id).parts[1].get().is_none_or(|last| has_run(This::new(this.host, last)))
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        copy::tree(this, Kind::Sequence, false)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        copy::tree(this, Kind::Sequence, true)
    }
});
