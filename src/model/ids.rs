//! Generational ids. A row of the stage is used again, but never under the same id.

use std::fmt;
use std::marker::PhantomData;
use std::num::{NonZeroU32, NonZeroU64};

const GENERATION: NonZeroU64 = NonZeroU64::new(1 << 32).unwrap();

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        // The generation above the index. As two fields, it would be stored in halves and then stall a whole load.
        #[repr(transparent)]
        pub struct $name(NonZeroU64);

        impl $name {
            pub(crate) fn new(index: u32, generation: NonZeroU32) -> Self {
                Self(NonZeroU64::from(generation).saturating_mul(GENERATION) | u64::from(index))
            }

            #[inline]
            pub(crate) fn index(self) -> u32 {
                self.0.get() as u32
            }

            #[inline]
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
    /// A number for a node. [`Stage::node`](crate::Stage::node) refuses it once the node is freed.
    NodeId
}

id! {
    /// A number for one run of an action. [`Stage::action`](crate::Stage::action) refuses it once
    /// that run is over.
    ActionId
}

/// Names a headless stage by its row in a table and a generation that no other stage has, or names the attached game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct StageId {
    /// As in the other ids, so that a handle passes in two registers.
    bits: u64,
    /// A handle stays on the thread that drives its stage.
    not_send: PhantomData<*const ()>,
}

impl StageId {
    pub const GAME: Self = Self::new(u32::MAX, 0);
    /// Stands for any stage that has been dropped.
    pub const DROPPED: Self = Self::new(u32::MAX, 1);

    pub const fn new(index: u32, generation: u32) -> Self {
        Self { bits: (generation as u64) << 32 | index as u64, not_send: PhantomData }
    }

    #[inline]
    pub fn index(self) -> usize {
        self.bits as u32 as usize
    }

    pub fn generation(self) -> u32 {
        (self.bits >> 32) as u32
    }
}

/// A node with its stage, as the user's code is given it.
#[derive(Clone, Copy)]
pub struct NodeRef {
    pub stage: StageId,
    pub id: NodeId,
}

impl NodeRef {
    /// Names no node of this stage.
    pub fn stale(stage: StageId) -> Self {
        Self { stage, id: NodeId(NonZeroU64::MAX) }
    }
}
