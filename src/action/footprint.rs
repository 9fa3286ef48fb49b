//! What an action's next step is likely to touch. A wrong guess costs only time.

use std::ops::BitOrAssign;

use super::*;
use crate::host::NodePart;

/// The parts of a node that its actions set, and how many objects they go through.
#[derive(Clone, Copy, Default)]
pub struct Footprint(u8);

impl Footprint {
    const POSE: Self = Self(1);
    const COLOR: Self = Self(2);
    /// More than its one action, and more than half a trail besides.
    pub const TRAIL: Self = Self(4);
    pub const LONG_TRAIL: Self = Self(8);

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

/// Something that a container's next update goes to.
pub enum Touch<A> {
    Part(A),
    /// An address, of something that need not be read to find the rest.
    Memory(usize),
}

impl<H: Host> This<H> {
    /// Visits what a container's next update will go to, unless one of its parts ends.
    #[inline(always)]
    pub fn for_each_touch(self, visit: impl FnMut(Touch<H::Action>)) {
        match self.kind() {
            Kind::Sequence => group::look_ahead(self, visit),
            kind => self.children(kind).iter().filter_map(Link::get).map(Touch::Part).for_each(visit),
        }
    }
}
