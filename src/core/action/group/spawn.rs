//! Spawn: both parts at once.

use super::walk::Part::{Chosen as First, Other as Second};
use super::walk::Step::{Start, Stop, StopSelf, Update};
use super::walk::{Call, Program};
use super::{checked_parts, copy, hold, pair, walk};
use crate::core::action::timing::{Instant, Interval};
use crate::core::action::{ActionClass, Host, This, class, fast};
use crate::model::{Kind, Recipe, SHORTCUTS};

/// What a Spawn does when it is called.
#[inline]
pub(super) fn begin<H: Host>(this: This<H>, call: Call<H::Node>) -> Program {
    match call {
        Call::Start(target) if this.can_start(Kind::Spawn, target) => {
            Interval::start(this, target);
            Program { steps: &[Start(First), Start(Second)], ..Program::NOTHING }
        }
        Call::Start(_) => Program::NOTHING,
        Call::Update(_) if Instant::spares_all_in(this, Kind::Spawn) => Program::NOTHING,
        Call::Update(t) => Program { steps: &[Update(First), Update(Second)], side: 0, t: Some(t) },
        Call::Stop => Program { steps: &[Stop(First), Stop(Second), StopSelf], ..Program::NOTHING },
    }
}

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
        if !(SHORTCUTS && fast::update_spawn(this, t)) {
            walk::run(this, Kind::Spawn, Call::Update(t));
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        copy::tree(this, Kind::Spawn, false)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        copy::tree(this, Kind::Spawn, true)
    }
});
