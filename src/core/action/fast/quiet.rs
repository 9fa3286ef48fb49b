//! A step is *quiet* if it runs no game code: its time passes down lists and eases in which no part starts or ends, to a
//! DelayTime or to the move of a plain node, or on a stage its rotation.
//! Such a step needs none of the guards of an ordinary one.

use std::cell::Cell;

use glam::{Vec2, Vec3};

use crate::core::action::ease::EaseAlong;
use crate::core::action::group::sequence::continuing_part;
use crate::core::action::movement::MoveBy;
use crate::core::action::timing::{Interval, LEAST_TIME};
use crate::core::action::wrappers::Speed;
use crate::core::action::{Host, This};
use crate::model::{Handles, Kind};

/// A list may have been made to hold itself.
const MAX_LINKS: usize = 2048;

/// A node is *plain* if its position's getter and setter are known to run no game code.
pub trait PlainNodes: Handles {
    /// Whether the same is known of a plain node's setters of rotation.
    const ROTATION_IS_PLAIN: bool = false;

    fn is_plain(self, node: Self::Node) -> bool;
    /// These do what the virtual calls would.
    fn plain_position(self, node: Self::Node) -> Vec3;
    fn set_plain_position(self, node: Self::Node, position: Vec3);
    /// The position of a plain node of 2.2, which then counts as moved. None for any other node.
    fn moving_flat(&self, _: Self::Node) -> Option<&Cell<Vec2>> {
        None
    }
}

impl<H: Host + PlainNodes> This<H> {
    /// Whether this engine's base classes let any step be quiet.
    pub fn has_quiet_steps(host: H) -> bool {
        !host.profile().patched_interval_step && !host.profile().patched_interval_is_done
    }

    /// Steps an action that runs on `node`, if that step is quiet. False if nothing was done.
    #[inline(always)]
    pub fn step_quietly(self, node: H::Node, dt: f32) -> bool {
        if matches!(self.kind(), Kind::MoveBy | Kind::MoveTo) {
            return self.step_midway(dt, |t| self.move_quietly(node, t));
        }
        let (mut tree, mut dt) = (self, dt);
        if tree.kind() == Kind::Speed {
            let Some(inner) = self.host.speed_inner(tree.id).get() else { return false };
            (tree, dt) = (Self::new(self.host, inner), Speed::time_of_inner(tree, dt));
        }
        if tree.kind() == Kind::RepeatForever {
            let Some(lap) = self.host.forever_inner(tree.id).get() else { return false };
            tree = Self::new(self.host, lap);
        }
        tree.kind().is_interval() && tree.duration() >= LEAST_TIME && tree.step_tree(node, dt)
    }

    #[inline(always)]
    fn step_tree(self, node: H::Node, dt: f32) -> bool {
        self.step_midway(dt, |t| {
            // A delay before a call is so common that it is found without a call to the loop.
            let part = if self.kind() == Kind::Sequence { self.quiet_part(t) } else { Some((self, t)) };
            part.is_some_and(|(part, t)| part.kind() == Kind::DelayTime || part.update_quietly(node, t))
        })
    }

    /// An interval's step, unless it is the first or the last, or `update` declines.
    #[inline(always)]
    fn step_midway(self, dt: f32, update: impl FnOnce(f32) -> bool) -> bool {
        let (fields, clock) = (self.host.clock(self.id), self.clock().after(dt));
        let is_midway = 0.0 < clock.elapsed && clock.is_midway() && clock.duration < f32::INFINITY;
        if !is_midway || fields.first_tick.get() || self.host.is_scripted(self.id) {
            return false;
        }
        // Midway there is nothing to clamp.
        if !update(clock.unclamped_fraction()) {
            return false;
        }
        fields.elapsed.set(clock.elapsed);
        Interval::set_done(self, false);
        true
    }

    #[inline(always)]
    fn targets(self, node: H::Node) -> bool {
        let base = self.host.base(self.id);
        base.target.get() == Some(node) && base.original_target.get() == Some(node)
    }

    #[inline(always)]
    fn move_quietly(self, node: H::Node, t: f32) -> bool {
        if !self.targets(node) {
            return false;
        }
        if self.host.is_plain(node) {
            MoveBy::update_by(self, t, |_| Some(node), H::plain_position, H::set_plain_position);
            return true;
        }
        let Some(state) = self.host.flat_move(self.id) else { return false };
        let Some(position) = self.host.moving_flat(node) else { return false };
        MoveBy::update_flat_by(self, state, t, |_| Some(node), |_, _| position.get(), |_, _, to| position.set(to));
        true
    }

    /// The part of a Sequence that goes on at `t`, and its own time.
    #[inline(always)]
    fn quiet_part(self, t: f32) -> Option<(Self, f32)> {
        let (_, part, t) = continuing_part(self, t)?;
        (part.kind() == Kind::DelayTime || part.kind().is_interval() && !Interval::has_ended(part)).then_some((part, t))
    }

    #[inline(never)]
    fn update_quietly(self, node: H::Node, mut t: f32) -> bool {
        let (mut this, host) = (self, self.host);
        for _ in 0..MAX_LINKS {
            let below = match this.kind() {
                Kind::Sequence if !host.is_scripted(this.id) => this.quiet_part(t),
                Kind::Ease => {
                    let inner = this.children(Kind::Ease)[0].get().map(|inner| Self::new(host, inner));
                    inner.zip(EaseAlong::own_curve(this).uncorrected_time_at(t))
                }
                Kind::MoveBy | Kind::MoveTo => return this.move_quietly(node, t),
                Kind::RotateBy | Kind::RotateTo
                    if H::ROTATION_IS_PLAIN && this.targets(node) && host.is_plain(node) =>
                {
                    this.update(t);
                    return true;
                }
                kind => return kind == Kind::DelayTime,
            };
            let Some(below) = below else { return false };
            (this, t) = below;
        }
        false
    }
}
