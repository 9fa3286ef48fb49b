//! A *quiet* step runs no game code: its time passes down lists and eases in which no part starts or ends, to a DelayTime
//! or to the move of a plain node. So it needs none of the guards of an ordinary step.

use glam::Vec3;

use super::groups::{next_link, running_part};
use crate::core::action::ease::EaseAlong;
use crate::core::action::movement::MoveBy;
use crate::core::action::timing::{Interval, LEAST_TIME};
use crate::core::action::{Host, This};
use crate::model::{Handles, Kind};

/// A list may have been made to hold itself.
const MAX_LINKS: usize = 2048;

/// A node is *plain* if its position's getter and setter are known to run no game code.
pub trait PlainNodes: Handles {
    fn is_plain(self, node: Self::Node) -> bool;
    /// These do what the virtual calls would.
    fn plain_position(self, node: Self::Node) -> Vec3;
    fn set_plain_position(self, node: Self::Node, position: Vec3);
}

impl<H: Host + PlainNodes> This<H> {
    /// Whether this engine's base classes let any step be quiet.
    pub fn has_quiet_steps(host: H) -> bool {
        !host.profile().patched_interval_step && !host.profile().patched_interval_is_done
    }

    /// Steps an action that runs on `node`, if that step is quiet.
    #[inline(always)]
    pub fn step_quietly(self, node: H::Node, dt: f32) -> Option<()> {
        match self.kind() {
            Kind::MoveBy | Kind::MoveTo => self.advance(dt, |t| self.move_quietly(node, t)),
            Kind::RepeatForever => {
                let lap = Self::new(self.host, self.host.forever_inner(self.id).get()?);
                (lap.kind().is_interval() && lap.duration() >= LEAST_TIME).then(|| lap.step_tree(node, dt))?
            }
            kind => kind.is_interval().then(|| self.step_tree(node, dt))?,
        }
    }

    #[inline(always)]
    fn step_tree(self, node: H::Node, dt: f32) -> Option<()> {
        self.advance(dt, |t| {
            let (part, t) = if self.kind() == Kind::Sequence { self.quiet_part(t)? } else { (self, t) };
            (part.kind() == Kind::DelayTime).then_some(()).or_else(|| part.update_quietly(node, t))
        })
    }

    /// An interval's step, unless it is the first or the last, or `update` declines.
    #[inline(always)]
    fn advance(self, dt: f32, update: impl FnOnce(f32) -> Option<()>) -> Option<()> {
        let (clock, duration) = (self.host.clock(self.id), self.duration());
        let elapsed = clock.elapsed.get() + dt;
        let is_midway = 0.0 < elapsed && elapsed + f32::EPSILON < duration && duration < f32::INFINITY;
        (is_midway && !clock.first_tick.get() && !self.host.is_scripted(self.id)).then_some(())?;
        // Midway there is nothing to clamp.
        update(elapsed / duration)?;
        clock.elapsed.set(elapsed);
        Interval::set_done(self, false);
        Some(())
    }

    #[inline(always)]
    fn move_quietly(self, node: H::Node, t: f32) -> Option<()> {
        let base = self.host.base(self.id);
        let is_own = base.target.get() == Some(node) && base.original_target.get() == Some(node);
        (is_own && self.host.is_plain(node))
            .then(|| MoveBy::update_by(self, t, |_| Some(node), H::plain_position, H::set_plain_position))
    }

    /// The part of a Sequence that goes on at `t`, and its own time.
    #[inline(always)]
    fn quiet_part(self, t: f32) -> Option<(Self, f32)> {
        let (_, part, t) = running_part(self, t)?;
        let part = Self::new(self.host, part);
        (part.kind() == Kind::DelayTime || part.kind().is_interval() && !Interval::has_ended(part)).then_some((part, t))
    }

    #[inline(never)]
    fn update_quietly(self, node: H::Node, mut t: f32) -> Option<()> {
        let (mut this, host, mut links) = (self, self.host, 0..MAX_LINKS);
        loop {
            links.next()?;
            (this, t) = match this.kind() {
                Kind::Sequence => {
                    while let Some(below) = next_link(this, t) {
                        (this, t) = links.next().and(Some(below))?;
                    }
                    this.quiet_part(t).filter(|_| !host.is_scripted(this.id))?
                }
                Kind::Ease => (
                    Self::new(host, this.children(Kind::Ease).first()?.get()?),
                    EaseAlong::own_curve(this).uncorrected_time_at(t)?,
                ),
                Kind::MoveBy | Kind::MoveTo => return this.move_quietly(node, t),
                kind => return (kind == Kind::DelayTime).then_some(()),
            };
        }
    }
}
