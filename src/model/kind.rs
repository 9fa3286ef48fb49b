//! The classes of action.

use super::{Curve, Kind};

/// A kind, and for an ease its curve.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    pub kind: Kind,
    pub curve: Curve,
}

impl From<Kind> for Class {
    fn from(kind: Kind) -> Self {
        Self { kind, curve: Curve::Linear }
    }
}

impl Kind {
    pub fn is_group(self) -> bool {
        matches!(self, Self::Sequence | Self::Spawn)
    }
}
