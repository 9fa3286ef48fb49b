//! Sequence: one part and then the other. `split` is the fraction of the time that the first takes.

use super::walk::Part::{Chosen, Other};
use super::walk::Step::{End, Enter, NoteLast, Start, Stop, StopSelf, Update};
use super::walk::{Call, Program, Step, time_after};
use super::{checked_parts, copy, hold, walk};
use crate::core::action::timing::Interval;
use crate::core::action::{Behaviour, Host, StepLevel, This, class, fast, repeat};
use crate::model::{Kind, Link, Recipe, SHORTCUTS};

/// Which part runs at `t`: 0 or 1.
#[inline(always)]
pub fn side_at(split: f32, t: f32) -> u8 {
    if t < split { 0 } else { 1 }
}

/// A part's own time at `t`. One that takes no time is at its end.
#[inline(always)]
pub fn time_in(split: f32, side: u8, t: f32) -> f32 {
    let (passed, length) = if side == 0 { (t, split) } else { (t - split, 1.0 - split) };
    if split == f32::from(side) { 1.0 } else { passed / length }
}

/// The part that runs at `t`, and its own time. The `t` of an endless Sequence is in seconds.
#[inline(always)]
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

/// What a Sequence does when it is called.
#[inline(always)]
pub(super) fn begin<H: Host>(this: This<H>, call: Call<H::Node>) -> Program {
    let last = this.host.sequence(this.id).last.get();
    match call {
        Call::Start(target) => {
            Sequence::start(this, target);
            Program::NOTHING
        }
        Call::Update(t) => {
            let (side, t) = locate(this, t);
            let steps: &[Step] = match (last, side) {
                // The first part has been passed over.
                (-1, 1) => &[Start(Other), End(Other), Stop(Other), Enter, Update(Chosen), NoteLast],
                // Time has crossed the split, forwards or back.
                (0, 1) | (1, 0) => &[End(Other), Stop(Other), Enter, Update(Chosen), NoteLast],
                _ => &[Enter, Update(Chosen), NoteLast],
            };
            Program { steps, side, t: Some(t) }
        }
        Call::Stop if matches!(last, 0 | 1) => Program { steps: &[Stop(Chosen), StopSelf], side: last as u8, t: None },
        Call::Stop => Program { steps: &[StopSelf], ..Program::NOTHING },
    }
}

/// Ends an update by noting which part ran.
#[inline(always)]
pub fn note_last<H: Host>(this: This<H>, side: u8, level: StepLevel) {
    let last = &this.host.sequence(this.id).last;
    if last.get() != side.into() && !this.is_stopped(level) {
        last.set(side.into());
        this.host.runtime().hints.note_other_parts();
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
        if let Some(side) = state.parts.iter().position(|part| repeat::has_no_middle(this.host, part.get())) {
            state.split.set(side as f32);
        } else if this.duration() > f32::EPSILON || this.host.profile().sequence_always_splits {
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
