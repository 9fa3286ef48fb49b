//! The transitions' classes and fields.

/// A transition's class, by the engine's name.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "released as exhaustive")]
pub enum Style {
    /// The outgoing scene spins away to a point, and the incoming one spins out of it.
    RotoZoom,
    /// The outgoing scene shrinks and jumps off, and the incoming one jumps in and grows.
    JumpZoom,
    /// The outgoing scene shrinks as the incoming one grows.
    ShrinkGrow,
    /// Through a colour.
    Fade,
    /// The incoming scene covers the other from the left.
    MoveInL,
    /// The incoming scene covers the other from the right.
    MoveInR,
    /// The incoming scene covers the other from the top.
    MoveInT,
    /// The incoming scene covers the other from the bottom.
    MoveInB,
    /// The incoming scene pushes the other out from the left.
    SlideInL,
    /// The incoming scene pushes the other out from the right.
    SlideInR,
    /// The incoming scene pushes the other out from the top.
    SlideInT,
    /// The incoming scene pushes the other out from the bottom.
    SlideInB,
    /// A card turned over sideways.
    FlipX,
    /// A card turned over upwards.
    FlipY,
    /// A card turned over its diagonal.
    FlipAngular,
    /// As `FlipX`, at half size in the middle.
    ZoomFlipX,
    /// As `FlipY`, at half size in the middle.
    ZoomFlipY,
    /// As `FlipAngular`, at half size in the middle.
    ZoomFlipAngular,
}

/// A call that an action makes on a transition, which may be gone by then.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Cue<N> {
    pub transition: N,
    pub serial: u32,
    /// It calls `finish`, and not `hide_out_show_in`.
    pub finishes: bool,
    /// The action retains the transition, as 2.2's does.
    pub retains: bool,
}
