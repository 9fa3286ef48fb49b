//! Sequence and Spawn. Each holds two parts, and a list is a chain of them as deep as the list is long, so nothing
//! here recurses from one group into another.

mod copy;
mod route;
mod steady;
mod walk;

use self::route::disturb;
pub use self::route::{Routes, close, look_ahead};
pub use self::steady::is_waiting;
use self::walk::Call;
pub use self::walk::Frame;
use super::*;

fn pair<H: Host>(host: H, kind: Kind, first: Option<H::Action>, second: Option<H::Action>) -> Option<H::Action> {
    Recipe { parts: [first, second], ..Recipe::new(kind) }.create(host)
}

/// The two parts of the group that runs a whole list, whose length is at least 1.
pub fn split_list<H: Host>(host: H, kind: Kind, list: impl IntoIterator<Item = H::Action>) -> [Option<H::Action>; 2] {
    let mut list = list.into_iter();
    let (mut earlier, mut last) = (list.next(), list.next());
    if earlier.is_some() && last.is_none() {
        last = Recipe::new(Kind::Padding).create(host);
    }
    for next in list {
        earlier = pair(host, kind, earlier, last);
        last = Some(next);
    }
    [earlier, last]
}

/// A new Sequence or Spawn of a list. None if the list is empty.
pub fn create_list<H: Host>(host: H, kind: Kind, list: impl IntoIterator<Item = H::Action>) -> Option<H::Action> {
    let [first, second] = split_list(host, kind, list);
    pair(host, kind, first, second)
}

/// A recipe's parts, if a group can hold them.
fn checked_parts<H: Host>(this: This<H>, recipe: &Recipe<H>) -> Option<[This<H>; 2]> {
    let [Some(first), Some(second)] = recipe.parts else {
        this.host.report_of(recipe.class.kind, Misuse::NoInnerAction);
        return None;
    };
    let parts = [first, second].map(|part| This::new(this.host, part));
    let mut holds_itself = first == this.id || second == this.id;
    // A new group has one reference, so nothing can hold it yet.
    if this.host.action_refs(this.id) > 1 {
        parts.into_iter().for_each(|part| lifetime::for_each_in_tree(part, |held| holds_itself |= held.id == this.id));
    }
    if holds_itself {
        this.host.report_of(recipe.class.kind, Misuse::HoldsItself);
    }
    (!holds_itself).then_some(parts)
}

/// Parts held before are not released, as in the engine: they may be running.
fn hold<H: Host>(this: This<H>, kind: Kind, parts: [H::Action; 2]) {
    for (link, part) in this.children(kind).iter().zip(parts) {
        this.host.retain_action(part);
        link.set(Some(part));
    }
}

/// Which part of a Sequence runs at `t`.
#[inline(always)]
fn side_at(split: f32, t: f32) -> u8 {
    if t < split { 0 } else { 1 }
}

/// The time of a Sequence's part at `t`.
#[inline(always)]
fn time_in(split: f32, side: u8, t: f32) -> f32 {
    if split == f32::from(side) { 1.0 } else { time_in_lasting(split, side, t) }
}

/// As `time_in`, for a part that takes time.
#[inline(always)]
fn time_in_lasting(split: f32, side: u8, t: f32) -> f32 {
    let (passed, length) = if side == 0 { (t, split) } else { (t - split, 1.0 - split) };
    passed / length
}

/// Ends a Sequence's update by noting which part ran.
#[inline(always)]
fn commit<H: Host>(this: This<H>, side: u8, halts: u32) {
    let last = &this.host.sequence(this.id).last;
    if last.get() != side.into() && !this.is_halted(halts) {
        disturb(this);
        last.set(side.into());
        this.host.runtime().has_turned.set(true);
    }
}

class!(Sequence: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let Some([first, second]) = checked_parts(this, recipe) else { return false };
        let state = this.host.sequence(this.id);
        if state.parts[0].get().is_none() {
            route::mark_new(this, [first, second]);
            state.last.set(-1);
        }
        disturb(this);
        Interval::set_duration(this, first.duration() + second.duration());
        hold(this, Kind::Sequence, [first.id, second.id]);
        true
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        let state = this.host.sequence(this.id);
        let (true, Some(first)) = (this.can_start(Kind::Sequence, target), state.parts[0].get()) else { return };
        disturb(this);
        if let Some(side) = state.parts.iter().position(|part| repeat::has_no_middle(this.host, part.get())) {
            state.split.set(side as f32);
        } else if this.duration() > f32::EPSILON {
            let first = this.host.duration(first).get();
            state.split.set(if first > f32::EPSILON { first / this.duration() } else { 0.0 });
        }
        Interval::start(this, target);
        state.last.set(-1);
    }

    fn stop<H: Host>(this: This<H>) {
        walk::run(this, Kind::Sequence, Call::Stop);
    }

    #[inline]
    fn update<H: Host>(this: This<H>, t: f32) {
        steady::update_sequence(this, t);
    }

    #[inline]
    fn is_done<H: Host>(this: This<H>) -> bool {
        let has_run = |last: This<H>| !last.kind().is_instant() || last.is_done();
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

class!(Spawn: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let Some(parts) = checked_parts(this, recipe) else { return false };
        let [first, second] = parts.map(This::duration);
        Interval::set_duration(this, if first < second { second } else { first });
        // Both parts get the same time, so the shorter one is made to wait for the other.
        let padded = |part: This<H>, own: f32, other: f32| match own < other {
            true => {
                let wait = Recipe::new(Kind::DelayTime).lasting(other - own).create(this.host);
                pair(this.host, Kind::Sequence, Some(part.id), wait)
            }
            false => Some(part.id),
        };
        let (Some(one), Some(two)) = (padded(parts[0], first, second), padded(parts[1], second, first)) else {
            return false;
        };
        hold(this, Kind::Spawn, [one, two]);
        true
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        walk::run(this, Kind::Spawn, Call::Start(target));
    }

    fn stop<H: Host>(this: This<H>) {
        walk::run(this, Kind::Spawn, Call::Stop);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        steady::update_spawn(this, t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        copy::tree(this, Kind::Spawn, false)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        copy::tree(this, Kind::Spawn, true)
    }
});
