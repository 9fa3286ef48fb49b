//! Where an action stands in time.

use super::timing::Instant;
use super::{Host, This};
use crate::model::{Kind, Link, MAX_NESTING};

/// The first action, from `this` inwards, that is not one of the `wrappers`.
fn inside<H: Host>(mut this: This<H>, wrappers: fn(Kind) -> bool) -> Option<This<H>> {
    for _ in 0..MAX_NESTING {
        if !wrappers(this.kind()) {
            return Some(this);
        }
        this = This::new(this.host, this.children(this.kind()).first().and_then(Link::get)?);
    }
    None
}

/// The action whose clock tells the time of `this`. Speed and RepeatForever have none of their own.
pub fn clock_of<H: Host>(this: This<H>) -> Option<This<H>> {
    inside(this, |kind| matches!(kind, Kind::Speed | Kind::RepeatForever)).filter(|inner| inner.kind().is_interval())
}

/// The Repeat or RepeatForever that an action is, or that it speeds up or eases.
pub fn repeat_of<H: Host>(this: This<H>) -> Option<This<H>> {
    let inner = inside(this, |kind| matches!(kind, Kind::Speed | Kind::Ease));
    inner.filter(|inner| matches!(inner.kind(), Kind::Repeat | Kind::RepeatForever))
}

/// Whether an action has reached its end, which one in the middle of its last step has.
pub fn is_at_end<H: Host>(this: This<H>) -> bool {
    let Some(this) = inside(this, |kind| kind == Kind::Speed) else { return false };
    if this.kind().is_instant() {
        return Instant::has_run(this);
    }
    this.kind().is_interval()
        && this.kind() != Kind::RepeatForever
        && !this.host.clock(this.id).first_tick.get()
        && this.clock().has_run_out()
}

/// The seconds that have run and the seconds in all. For RepeatForever they are those of the lap.
pub fn times<H: Host>(this: This<H>) -> Option<(f32, f32)> {
    let timed = clock_of(this)?;
    Some((timed.host.clock(timed.id).elapsed.get().min(timed.duration()), timed.duration()))
}

/// The fraction that has run. None for an action with no end.
pub fn progress<H: Host>(this: This<H>) -> Option<f32> {
    let (elapsed, duration) = times(this).filter(|(_, duration)| duration.is_finite())?;
    Some(if duration > 0.0 { elapsed / duration } else { f32::from(u8::from(is_at_end(this))) })
}
