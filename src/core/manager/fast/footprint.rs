//! What an action's next step is likely to touch. A wrong guess costs only time.

use std::ops::BitOrAssign;

use super::NodePart;
use crate::model::Kind;

/// The parts of a node that its actions set, and how many objects they go through.
#[derive(Clone, Copy, Default)]
pub struct Footprint(u8);

impl Footprint {
    const POSE: Self = Self(1);
    const COLOR: Self = Self(2);
    /// It has a prefetch list, and one that is more than half full.
    pub const LIST: Self = Self(4);
    pub const LONG_LIST: Self = Self(8);

    #[inline(always)]
    pub fn of(kind: Kind) -> Self {
        use Kind::*;
        match kind {
            _ if kind.is_container() => Self(0),
            DelayTime | ActionFloat | Padding | CallFunc => Self(0),
            FadeTo | FadeIn | FadeOut | TintTo | TintBy | Animate => Self::COLOR,
            _ => Self::POSE,
        }
    }

    #[inline(always)]
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn sets_node(self) -> bool {
        self.has(Self::POSE) || self.has(Self::COLOR)
    }

    #[inline(always)]
    pub fn for_each_part(self, mut visit: impl FnMut(NodePart)) {
        if self.has(Self::POSE) {
            visit(NodePart::Pose);
        }
        if self.has(Self::COLOR) {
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
