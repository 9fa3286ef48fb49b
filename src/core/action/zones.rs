//! 2.2's `copyWithZone`, which keeps the tag, and which some classes only inherit.

use super::timing::Interval;
use super::{Host, This};
use crate::model::{Corrections, Kind};

/// The class whose `copyWithZone` this one has.
fn copied_as(kind: Kind) -> Kind {
    use Kind::*;
    match kind {
        SkewBy => SkewTo,
        CardinalSplineBy | CatmullRomBy => CardinalSplineTo,
        ActionTween | AccelAmplitude | DeccelAmplitude | AccelDeccelAmplitude => Interval,
        StopGrid | ReuseGrid => Instant,
        _ => kind,
    }
}

/// Runs the `copyWithZone` of `kind`, which is the action's own class or one of its bases.
#[cold]
#[inline(never)]
pub(super) fn copy<H: Host>(this: This<H>, kind: Kind) -> Option<H::Action> {
    let own = if copied_as(this.kind()) == kind { this.kind() } else { kind };
    let is_own = copied_as(own) == own || this.applies(Corrections::COPIES, "copied an action as its base class");
    let kind = if is_own { own } else { copied_as(own) };
    let copy = match kind {
        Kind::Interval | Kind::Instant => this.recipe(kind).create(this.host)?,
        _ => this.clone_as(kind)?,
    };
    if kind == Kind::RepeatForever {
        Interval::set_duration(This::new(this.host, copy), this.duration());
    }
    if !kind.is_foreign() && kind != Kind::Ease {
        this.host.base(copy).tag.set(this.host.base(this.id).tag.get());
    }
    Some(copy)
}
