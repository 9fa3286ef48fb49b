//! The reverse of a "To" action, which the engine lacks: it leads to where the action started.

use glam::Vec2;

use super::movement::{MoveBy, MoveTo};
use super::rotation::RotateTo;
use super::transform::ScaleTo;
use super::{Host, This, jump_goals};
use crate::model::{ControlError, Corrections, Kind, Recipe, Scoped};

/// The reverse of a tree in which every "To" action has started.
pub fn reverse_to_start<H: Host>(host: H, action: H::Action) -> Result<H::Action, ControlError> {
    let _reversing = Scoped::new(&host.runtime().is_reversing, true);
    This::new(host, action).reverse().ok_or(ControlError::NoReverse)
}

/// Whether an action of this kind ends at a value of its own, wherever it starts.
pub(super) fn leads_to_a_value(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        MoveTo
            | JumpTo
            | BezierTo
            | RotateTo
            | ScaleTo
            | SkewTo
            | ResizeTo
            | FadeTo
            | FadeIn
            | FadeOut
            | TintTo
            | ProgressTo
    )
}

/// Where a move to `end` began. Its own `start` takes up whatever else moves the node, so it counts only while it
/// still explains `delta`. Subtracting alone could be off in the last bit.
fn origin<V: Copy + PartialEq + std::ops::Sub<Output = V>>(start: V, delta: V, end: V) -> V {
    if end - start == delta { start } else { end - delta }
}

/// In 2.2 three classes have their base's reverse, which goes back by as much as the latest run has moved.
fn inherited<H: Host>(this: This<H>) -> Option<H::Action> {
    let base = match this.kind() {
        _ if !this.host.profile().goals_inherit_reverse => return None,
        Kind::MoveTo => Kind::MoveBy,
        Kind::JumpTo => Kind::JumpBy,
        Kind::BezierTo => Kind::BezierBy,
        _ => return None,
    };
    this.reverse_as(base)
}

/// The reverse of an action whose class has none, if `reverse_to_start` is what asks.
#[cold]
#[inline(never)]
pub(super) fn way_back<H: Host>(this: This<H>) -> Option<H::Action> {
    let (host, id) = (this.host, this.id);
    if !host.runtime().is_reversing.get() || host.base(id).original_target.get().is_none() {
        return inherited(this);
    }
    let mut count = 0;
    let pairs = |a: Vec2, b: Vec2, c: Vec2| [a.x, a.y, b.x, b.y, c.x, c.y];
    let few = |[a, b, c]: [f32; 3]| [a, b, c, 0.0, 0.0, 0.0];
    let numbers = match this.kind() {
        Kind::MoveTo => {
            let [delta, start, _] = MoveBy::fields(&this).map(|field| field.get());
            count = MoveTo::is_flat(this).into();
            let end = MoveTo::end(&this).get();
            let end = if count == 0 { end } else { end.with_z(start.z) };
            let start = origin(start, delta, end);
            few((if count == 0 { start } else { start.with_z(0.0) }).into())
        }
        Kind::JumpTo => {
            let state = host.jump(id);
            count = state.jumps.get();
            let goal = jump_goals::goal(this, Corrections::BACKWARD_TIME);
            few(origin(state.start.get(), state.delta.get(), goal).extend(state.height.get()).into())
        }
        Kind::BezierTo => {
            let (state, [end, first, second]) = (host.bezier(id), host.bezier_goal(id).get());
            pairs(origin(state.start.get(), state.points.get()[0], end), second, first)
        }
        Kind::RotateTo => {
            let (turn, _) = RotateTo::fields(&this);
            count = turn.is_3d().into();
            few(turn.start.get().into())
        }
        Kind::ScaleTo => few(ScaleTo::fields(&this)[0].get().into()),
        Kind::SkewTo => few(host.skew(id).start.get().extend(0.0).into()),
        Kind::ResizeTo => few(host.resize_to(id).start.get().extend(0.0).into()),
        Kind::FadeTo => few([host.fade(id).from.get().into(), 0.0, 0.0]),
        Kind::TintTo => {
            let from = host.tint_to(id).from.get();
            few([from.r, from.g, from.b].map(f32::from))
        }
        Kind::ProgressTo => few([host.progress_to(id).from.get(), 0.0, 0.0]),
        _ => return None,
    };
    Recipe { numbers, count, ..Recipe::new(this.kind()).lasting(this.duration()) }.create(host)
}
