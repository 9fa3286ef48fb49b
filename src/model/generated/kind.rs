// Generated from description/ by scripts/generate. Do not edit.

/// An action's class, by the engine's name. A foreign kind stands for the classes that are not built in.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only the adapter names some of them")]
pub enum Kind {
    Foreign,
    Action,
    Follow,
    Padding,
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
    StopGrid,
    ReuseGrid,
    ForeignInterval,
    GridEffect,
    Speed,
    RepeatForever,
    Sequence,
    Spawn,
    Repeat,
    ReverseTime,
    TargetedAction,
    Ease,
    AccelDeccelAmplitude,
    AccelAmplitude,
    DeccelAmplitude,
    ForeignUpdate,
    Interval,
    RotateTo,
    RotateBy,
    MoveBy,
    MoveTo,
    SkewTo,
    SkewBy,
    JumpBy,
    JumpTo,
    BezierBy,
    BezierTo,
    ResizeTo,
    ResizeBy,
    ScaleTo,
    ScaleBy,
    Blink,
    FadeTo,
    FadeIn,
    FadeOut,
    TintTo,
    TintBy,
    DelayTime,
    Animate,
    ActionFloat,
    CardinalSplineTo,
    CardinalSplineBy,
    CatmullRomTo,
    CatmullRomBy,
    ActionCamera,
    OrbitCamera,
    ProgressTo,
    ProgressFromTo,
    ActionTween,
    GridAction,
}

impl Kind {
    /// Whether it is called through its virtual functions.
    #[inline]
    pub fn is_foreign(self) -> bool {
        matches!(self, Self::Foreign | Self::ForeignInstant | Self::ForeignInterval | Self::GridEffect | Self::ForeignUpdate)
    }

    /// Whether it holds other actions.
    #[inline]
    pub fn is_container(self) -> bool {
        matches!(self, Self::Speed | Self::RepeatForever | Self::Sequence | Self::Spawn | Self::Repeat | Self::ReverseTime | Self::TargetedAction | Self::Ease | Self::AccelDeccelAmplitude | Self::AccelAmplitude | Self::DeccelAmplitude)
    }

    /// Whether it derives from ActionInstant.
    #[inline]
    pub fn is_instant(self) -> bool {
        matches!(self, Self::ForeignInstant | Self::Instant | Self::Show | Self::Hide | Self::ToggleVisibility | Self::RemoveSelf | Self::FlipX | Self::FlipY | Self::Place | Self::CallFunc | Self::StopGrid | Self::ReuseGrid)
    }

    /// Whether it derives from ActionInterval, and so has a clock.
    #[inline]
    pub fn is_interval(self) -> bool {
        matches!(self, Self::ForeignInterval | Self::GridEffect | Self::RepeatForever | Self::Sequence | Self::Spawn | Self::Repeat | Self::ReverseTime | Self::TargetedAction | Self::Ease | Self::AccelDeccelAmplitude | Self::AccelAmplitude | Self::DeccelAmplitude | Self::ForeignUpdate | Self::Interval | Self::RotateTo | Self::RotateBy | Self::MoveBy | Self::MoveTo | Self::SkewTo | Self::SkewBy | Self::JumpBy | Self::JumpTo | Self::BezierBy | Self::BezierTo | Self::ResizeTo | Self::ResizeBy | Self::ScaleTo | Self::ScaleBy | Self::Blink | Self::FadeTo | Self::FadeIn | Self::FadeOut | Self::TintTo | Self::TintBy | Self::DelayTime | Self::Animate | Self::ActionFloat | Self::CardinalSplineTo | Self::CardinalSplineBy | Self::CatmullRomTo | Self::CatmullRomBy | Self::ActionCamera | Self::OrbitCamera | Self::ProgressTo | Self::ProgressFromTo | Self::ActionTween | Self::GridAction)
    }

    /// Whether its `step` is ActionInterval's own.
    #[inline]
    pub fn keeps_interval_step(self) -> bool {
        matches!(self, Self::Sequence | Self::Spawn | Self::Repeat | Self::ReverseTime | Self::TargetedAction | Self::Ease | Self::AccelDeccelAmplitude | Self::AccelAmplitude | Self::DeccelAmplitude | Self::ForeignUpdate | Self::Interval | Self::RotateTo | Self::RotateBy | Self::MoveBy | Self::MoveTo | Self::SkewTo | Self::SkewBy | Self::JumpBy | Self::JumpTo | Self::BezierBy | Self::BezierTo | Self::ResizeTo | Self::ResizeBy | Self::ScaleTo | Self::ScaleBy | Self::Blink | Self::FadeTo | Self::FadeIn | Self::FadeOut | Self::TintTo | Self::TintBy | Self::DelayTime | Self::Animate | Self::ActionFloat | Self::CardinalSplineTo | Self::CardinalSplineBy | Self::CatmullRomTo | Self::CatmullRomBy | Self::ActionCamera | Self::OrbitCamera | Self::ProgressTo | Self::ProgressFromTo | Self::ActionTween | Self::GridAction)
    }
}

/// Each kind by its number, and more up to a power of two.
pub const KINDS: [Kind; 64] = [
    Kind::Foreign,
    Kind::Action,
    Kind::Follow,
    Kind::Padding,
    Kind::ForeignInstant,
    Kind::Instant,
    Kind::Show,
    Kind::Hide,
    Kind::ToggleVisibility,
    Kind::RemoveSelf,
    Kind::FlipX,
    Kind::FlipY,
    Kind::Place,
    Kind::CallFunc,
    Kind::StopGrid,
    Kind::ReuseGrid,
    Kind::ForeignInterval,
    Kind::GridEffect,
    Kind::Speed,
    Kind::RepeatForever,
    Kind::Sequence,
    Kind::Spawn,
    Kind::Repeat,
    Kind::ReverseTime,
    Kind::TargetedAction,
    Kind::Ease,
    Kind::AccelDeccelAmplitude,
    Kind::AccelAmplitude,
    Kind::DeccelAmplitude,
    Kind::ForeignUpdate,
    Kind::Interval,
    Kind::RotateTo,
    Kind::RotateBy,
    Kind::MoveBy,
    Kind::MoveTo,
    Kind::SkewTo,
    Kind::SkewBy,
    Kind::JumpBy,
    Kind::JumpTo,
    Kind::BezierBy,
    Kind::BezierTo,
    Kind::ResizeTo,
    Kind::ResizeBy,
    Kind::ScaleTo,
    Kind::ScaleBy,
    Kind::Blink,
    Kind::FadeTo,
    Kind::FadeIn,
    Kind::FadeOut,
    Kind::TintTo,
    Kind::TintBy,
    Kind::DelayTime,
    Kind::Animate,
    Kind::ActionFloat,
    Kind::CardinalSplineTo,
    Kind::CardinalSplineBy,
    Kind::CatmullRomTo,
    Kind::CatmullRomBy,
    Kind::ActionCamera,
    Kind::OrbitCamera,
    Kind::ProgressTo,
    Kind::ProgressFromTo,
    Kind::ActionTween,
    Kind::GridAction,
];
