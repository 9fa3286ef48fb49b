//! Generational ids. A row of the stage is used again, but never under the same id.

use std::fmt;
use std::num::{NonZeroU32, NonZeroU64};

const GENERATION: NonZeroU64 = NonZeroU64::new(1 << 32).unwrap();

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        // The generation above the index. As two fields, it would be stored in halves and then stall a whole load.
        pub struct $name(NonZeroU64);

        impl $name {
            pub(crate) fn new(index: u32, generation: NonZeroU32) -> Self {
                Self(NonZeroU64::from(generation).saturating_mul(GENERATION) | u64::from(index))
            }

            #[inline(always)]
            pub(crate) fn index(self) -> u32 {
                self.0.get() as u32
            }

            #[inline(always)]
            pub(crate) fn generation(self) -> u32 {
                (self.0.get() >> 32) as u32
            }

            /// The id as a number, which is never zero.
            #[inline]
            pub fn to_bits(self) -> u64 {
                self.0.get()
            }

            /// Undoes [`to_bits`](Self::to_bits). Any other number gives None, or an id that a stage will check.
            pub fn from_bits(bits: u64) -> Option<Self> {
                Some(Self::new(bits as u32, NonZeroU32::new((bits >> 32) as u32)?))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(out, "{}({}v{})", stringify!($name), self.index(), self.generation())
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
