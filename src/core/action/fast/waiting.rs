//! The step of a DelayTime, alone or in a Sequence, in which only time passes.

use super::groups::running_part;
use crate::core::action::timing::Interval;
use crate::core::action::{Behaviour, Host, This};
use crate::model::Kind;

impl<H: Host> This<H> {
    #[inline(always)]
    pub fn can_wait(self) -> bool {
        matches!(self.kind(), Kind::DelayTime | Kind::Sequence)
    }

    /// Steps an action that `can_wait`, if all it does in this step is to let time pass. Runs no game code.
    #[inline(always)]
    pub fn wait(self, dt: f32) -> bool {
        let (clock, duration) = (self.host.clock(self.id), self.duration());
        let elapsed = clock.elapsed.get() + dt;
        let is_in_delay = || {
            let running = running_part(self, Interval::fraction(self, elapsed));
            running.is_some_and(|(_, part, _)| self.host.class(part).kind == Kind::DelayTime)
        };
        let waits = elapsed + f32::EPSILON < duration
            && !clock.first_tick.get()
            && !self.host.profile().patched_interval_step
            && !self.host.profile().patched_interval_is_done
            && !Interval::is_done(self)
            && !self.host.is_scripted(self.id)
            && (self.kind() == Kind::DelayTime || is_in_delay());
        if waits {
            clock.elapsed.set(elapsed);
        }
        waits
    }
}
