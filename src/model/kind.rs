//! The classes of action.

use super::Curve;

/// An action's class, by the engine's name. The order makes each test below a comparison or two.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only the adapter names some of them")]
pub enum Kind {
    /// Any other class. It is called through its virtual functions.
    Foreign,
    Action,
    /// What a group of one action has for its second part.
    Padding,
    Follow,
    /// Another class that derives from ActionInstant.
    ForeignInstant,
    Instant,
    Show,
    Hide,
    ToggleVisibility,
    RemoveSelf,
    FlipX,
    FlipY,
    Place,
    CallFunc,
    /// Another class that derives from ActionInterval.
    ForeignInterval,
    Speed,
    RepeatForever,
    Repeat,
    Sequence,
    Spawn,
    ReverseTime,
    TargetedAction,
    Ease,
    /// Another class that keeps ActionInterval's own `step` and `isDone`.
    ForeignUpdate,
    Interval,
    MoveBy,
    MoveTo,
    JumpBy,
    JumpTo,
    BezierBy,
    BezierTo,
    CardinalSplineTo,
    CardinalSplineBy,
    CatmullRomTo,
    CatmullRomBy,
    RotateTo,
    RotateBy,
    ScaleTo,
    ScaleBy,
    SkewTo,
    SkewBy,
    ResizeTo,
    ResizeBy,
    Blink,
    FadeTo,
    FadeIn,
    FadeOut,
    TintTo,
    TintBy,
    DelayTime,
    Animate,
    ActionFloat,
    ActionTween,
    ProgressTo,
    ProgressFromTo,
    ActionCamera,
    OrbitCamera,
}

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
    pub fn is_foreign(self) -> bool {
        matches!(self, Self::Foreign | Self::ForeignInstant | Self::ForeignInterval | Self::ForeignUpdate)
    }

    pub fn is_group(self) -> bool {
        matches!(self, Self::Sequence | Self::Spawn)
    }

    /// Whether it holds other actions.
    pub fn is_container(self) -> bool {
        use Kind::*;
        matches!(self, Sequence | Spawn | Repeat | RepeatForever | Speed | ReverseTime | TargetedAction | Ease)
    }

    /// Whether it derives from ActionInstant.
    pub fn is_instant(self) -> bool {
        use Kind::*;
        matches!(
            self,
            ForeignInstant | Instant | Show | Hide | ToggleVisibility | RemoveSelf | FlipX | FlipY | Place | CallFunc
        )
    }

    /// Whether its `step` is ActionInterval's own.
    #[inline(always)]
    pub fn keeps_interval_step(self) -> bool {
        self.is_interval() && !matches!(self, Self::ForeignInterval | Self::RepeatForever)
    }

    /// Whether it derives from ActionInterval, and so has a clock.
    pub fn is_interval(self) -> bool {
        use Kind::*;
        !self.is_instant() && !matches!(self, Foreign | Action | Padding | Speed | Follow)
    }
}
