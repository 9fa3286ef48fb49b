//! Generational ids. A row of the stage is used again, but never under the same id.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::num::NonZeroU32;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name {
            index: u32,
            generation: NonZeroU32,
        }

        impl $name {
            pub(crate) fn new(index: u32, generation: NonZeroU32) -> Self {
                Self { index, generation }
            }

            #[inline(always)]
            pub(crate) fn index(self) -> u32 {
                self.index
            }

            #[inline(always)]
            pub(crate) fn generation(self) -> NonZeroU32 {
                self.generation
            }

            /// The id as a number, which is never zero.
            #[inline]
            pub fn to_bits(self) -> u64 {
                u64::from(self.generation.get()) << 32 | u64::from(self.index)
            }

            /// Undoes [`to_bits`](Self::to_bits). Any other number gives None, or an id that a stage will check.
            pub fn from_bits(bits: u64) -> Option<Self> {
                Some(Self::new(bits as u32, NonZeroU32::new((bits >> 32) as u32)?))
            }
        }

        impl Hash for $name {
            #[inline]
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                hasher.write_u64(self.to_bits());
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(out, "{}({}v{})", stringify!($name), self.index, self.generation)
            }
        }
    };
}

id! {
    /// Names a node without borrowing its stage. [`Stage::node`](crate::Stage::node) refuses it once the node is freed.
    NodeId
}

id! {
    /// Names one run of an action without borrowing its stage. [`Stage::action`](crate::Stage::action) refuses it once
    /// that run is over.
    ActionId
}
