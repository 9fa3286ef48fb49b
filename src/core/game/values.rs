//! The plain values that the engine's calls take and give.

use glam::Vec2;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// Its corner with the least x and y.
    pub origin: Vec2,
    /// Its width and height.
    pub size: Vec2,
}

impl Rect {
    /// The rectangle that reaches from `origin` to `origin + size`.
    pub fn new(origin: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        Self { origin: origin.into(), size: size.into() }
    }

    /// Its corner with the greatest x and y.
    pub fn max(self) -> Vec2 {
        self.origin + self.size
    }

    /// Its middle.
    pub fn center(self) -> Vec2 {
        self.origin + self.size / 2.0
    }

    /// Whether a point is inside it or on its edge.
    pub fn contains(self, point: impl Into<Vec2>) -> bool {
        let point = point.into();
        point.cmpge(self.origin).all() && point.cmple(self.max()).all()
    }

    /// Whether the two overlap or touch.
    pub fn intersects(self, other: Self) -> bool {
        !(self.max().cmplt(other.origin).any() || other.max().cmplt(self.origin).any())
    }
}

/// One playing of a sound or of music. Once that has ended, calls on it do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sound(pub(crate) i32);

/// Where text lies in its box, along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(clippy::exhaustive_enums, reason = "an axis has no other place")]
pub enum Align {
    /// At the left, or at the top.
    #[default]
    Start,
    /// In the middle.
    Center,
    /// At the right, or at the bottom.
    End,
}

/// How what a node draws is mixed with what lies behind it: one of the engine's `BlendFunc` constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blending {
    /// `DISABLE`: one and zero.
    Opaque,
    /// `ALPHA_PREMULTIPLIED`: one, and one minus the source's alpha.
    Premultiplied,
    /// `ALPHA_NON_PREMULTIPLIED`: the source's alpha, and one minus that.
    Straight,
    /// `ADDITIVE`: the source's alpha, and one.
    Additive,
}
