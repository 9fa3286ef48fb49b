//! 2.2's JumpTo has no field for its goal. It keeps that in place of its delta, and so loses it as it starts.

use glam::Vec2;

use super::{Host, This};
use crate::model::Corrections;

/// The goal of a JumpTo that has started, and the delta that took its place.
#[derive(Clone, Copy)]
pub(super) struct LostGoal {
    goal: Vec2,
    delta: Vec2,
}

/// Where a JumpTo leads. A goal that the engine has lost counts only with `correction`.
pub(super) fn goal<H: Host>(this: This<H>, correction: Corrections) -> Vec2 {
    if !this.host.profile().jump_overwrites_its_goal {
        return this.host.jump_end(this.id).get();
    }
    let delta = this.host.jump(this.id).delta.get();
    let lost = this.host.runtime().jump_goals.borrow().get(&this.id).copied();
    // Another delta is one that the game has given it since.
    let lost = lost.filter(|lost| lost.delta == delta && lost.goal != delta);
    lost.filter(|_| this.applies(correction, "forgotten the goal of a JumpTo that has run")).map_or(delta, |it| it.goal)
}

pub(super) fn remember<H: Host>(this: This<H>, goal: Vec2, delta: Vec2) {
    if this.host.profile().jump_overwrites_its_goal {
        this.host.runtime().jump_goals.borrow_mut().insert(this.id, LostGoal { goal, delta });
    }
}

#[inline]
pub(super) fn forget<H: Host>(host: H, action: H::Action) {
    if host.profile().jump_overwrites_its_goal {
        host.runtime().jump_goals.borrow_mut().remove(&action);
    }
}
