//! What an action's next step is likely to touch. A wrong guess costs only time.

use std::ops::BitOrAssign;

use super::*;
use crate::host::NodePart;

/// The parts of a node that its actions set.
#[derive(Clone, Copy, Default)]
pub struct Footprint(u8);

impl Footprint {
    const POSE: u8 = 1;
    const COLOR: u8 = 2;
    const WAITING: u8 = 4;
    /// It depends on which parts of a container are running, or on which actions are left.
    pub const VARYING: Self = Self(8);

    #[inline(always)]
    pub fn of(kind: Kind) -> Self {
        use Kind::*;
        match kind {
            _ if kind.is_container() => Self::VARYING,
            DelayTime | ActionFloat | Padding | CallFunc => Self(0),
            FadeTo | FadeIn | FadeOut | TintTo | TintBy | Animate => Self(Self::COLOR),
            _ => Self(Self::POSE),
        }
    }

    #[inline(always)]
    pub fn varies(self) -> bool {
        self.0 & (Self::VARYING.0 | Self::WAITING) == Self::VARYING.0
    }

    /// A wait touches nothing, and is likely to go on.
    #[inline(always)]
    pub fn set_waiting(&mut self, is_waiting: bool) {
        self.0 = self.0 & !Self::WAITING | if is_waiting { Self::WAITING } else { 0 };
    }

    #[inline(always)]
    pub fn for_each_part(self, mut visit: impl FnMut(NodePart)) {
        if self.0 & Self::POSE != 0 {
            visit(NodePart::Pose);
        }
        if self.0 & Self::COLOR != 0 {
            visit(NodePart::Color);
        }
    }
}

impl BitOrAssign for Footprint {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl<H: Host> This<H> {
    /// Visits the actions that a container's next update will go to, unless one of them ends.
    #[inline(always)]
    pub fn for_each_running_part(self, visit: impl FnMut(H::Action)) {
        match self.kind() {
            Kind::Sequence => group::look_ahead(self, visit),
            kind => self.children(kind).iter().filter_map(Link::get).for_each(visit),
        }
    }
}
