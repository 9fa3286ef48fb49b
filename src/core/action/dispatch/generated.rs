// Generated from description/ by scripts/generate. Do not edit.

/// Evaluates `$body` with `$class` as the `ActionClass` of `$kind`.
macro_rules! with_class {
    ($kind:expr, $class:ident => $body:expr) => {
        match $kind {
            Kind::Foreign => { type $class = crate::core::action::foreign::Foreign; $body }
            Kind::Action => { type $class = crate::core::action::timing::Action; $body }
            Kind::Follow => { type $class = crate::core::action::follow::Follow; $body }
            Kind::Padding => { type $class = crate::core::action::timing::Padding; $body }
            Kind::ForeignInstant => { type $class = crate::core::action::foreign::Foreign; $body }
            Kind::Instant => { type $class = crate::core::action::timing::Instant; $body }
            Kind::Show => { type $class = crate::core::action::instants::Show; $body }
            Kind::Hide => { type $class = crate::core::action::instants::Hide; $body }
            Kind::ToggleVisibility => { type $class = crate::core::action::instants::ToggleVisibility; $body }
            Kind::RemoveSelf => { type $class = crate::core::action::instants::RemoveSelf; $body }
            Kind::FlipX => { type $class = crate::core::action::instants::FlipX; $body }
            Kind::FlipY => { type $class = crate::core::action::instants::FlipY; $body }
            Kind::Place => { type $class = crate::core::action::instants::Place; $body }
            Kind::CallFunc => { type $class = crate::core::action::instants::CallFunc; $body }
            Kind::StopGrid => { type $class = crate::core::action::grid::StopGrid; $body }
            Kind::ReuseGrid => { type $class = crate::core::action::grid::ReuseGrid; $body }
            Kind::ForeignInterval => { type $class = crate::core::action::foreign::Foreign; $body }
            Kind::GridEffect => { type $class = crate::core::action::grid::GridEffect; $body }
            Kind::Speed => { type $class = crate::core::action::wrappers::Speed; $body }
            Kind::RepeatForever => { type $class = crate::core::action::forever::RepeatForever; $body }
            Kind::Sequence => { type $class = crate::core::action::group::Sequence; $body }
            Kind::Spawn => { type $class = crate::core::action::group::Spawn; $body }
            Kind::Repeat => { type $class = crate::core::action::repeat::Repeat; $body }
            Kind::ReverseTime => { type $class = crate::core::action::wrappers::ReverseTime; $body }
            Kind::TargetedAction => { type $class = crate::core::action::wrappers::TargetedAction; $body }
            Kind::Ease => { type $class = crate::core::action::ease::Ease; $body }
            Kind::AccelDeccelAmplitude => { type $class = crate::core::action::amplitude::AccelDeccelAmplitude; $body }
            Kind::AccelAmplitude => { type $class = crate::core::action::amplitude::AccelAmplitude; $body }
            Kind::DeccelAmplitude => { type $class = crate::core::action::amplitude::DeccelAmplitude; $body }
            Kind::ForeignUpdate => { type $class = crate::core::action::foreign::Foreign; $body }
            Kind::Interval => { type $class = crate::core::action::timing::Interval; $body }
            Kind::RotateTo => { type $class = crate::core::action::rotation::RotateTo; $body }
            Kind::RotateBy => { type $class = crate::core::action::rotation::RotateBy; $body }
            Kind::MoveBy => { type $class = crate::core::action::movement::MoveBy; $body }
            Kind::MoveTo => { type $class = crate::core::action::movement::MoveTo; $body }
            Kind::SkewTo => { type $class = crate::core::action::transform::SkewTo; $body }
            Kind::SkewBy => { type $class = crate::core::action::transform::SkewBy; $body }
            Kind::JumpBy => { type $class = crate::core::action::movement::JumpBy; $body }
            Kind::JumpTo => { type $class = crate::core::action::movement::JumpTo; $body }
            Kind::BezierBy => { type $class = crate::core::action::movement::BezierBy; $body }
            Kind::BezierTo => { type $class = crate::core::action::movement::BezierTo; $body }
            Kind::ResizeTo => { type $class = crate::core::action::transform::ResizeTo; $body }
            Kind::ResizeBy => { type $class = crate::core::action::transform::ResizeBy; $body }
            Kind::ScaleTo => { type $class = crate::core::action::transform::ScaleTo; $body }
            Kind::ScaleBy => { type $class = crate::core::action::transform::ScaleBy; $body }
            Kind::Blink => { type $class = crate::core::action::appearance::Blink; $body }
            Kind::FadeTo => { type $class = crate::core::action::appearance::FadeTo; $body }
            Kind::FadeIn => { type $class = crate::core::action::appearance::FadeIn; $body }
            Kind::FadeOut => { type $class = crate::core::action::appearance::FadeOut; $body }
            Kind::TintTo => { type $class = crate::core::action::appearance::TintTo; $body }
            Kind::TintBy => { type $class = crate::core::action::appearance::TintBy; $body }
            Kind::DelayTime => { type $class = crate::core::action::timing::DelayTime; $body }
            Kind::Animate => { type $class = crate::core::action::animate::Animate; $body }
            Kind::ActionFloat => { type $class = crate::core::action::value::ActionFloat; $body }
            Kind::CardinalSplineTo => { type $class = crate::core::action::spline::CardinalSplineTo; $body }
            Kind::CardinalSplineBy => { type $class = crate::core::action::spline::CardinalSplineBy; $body }
            Kind::CatmullRomTo => { type $class = crate::core::action::spline::CatmullRomTo; $body }
            Kind::CatmullRomBy => { type $class = crate::core::action::spline::CatmullRomBy; $body }
            Kind::ActionCamera => { type $class = crate::core::action::camera::ActionCamera; $body }
            Kind::OrbitCamera => { type $class = crate::core::action::camera::OrbitCamera; $body }
            Kind::ProgressTo => { type $class = crate::core::action::value::ProgressTo; $body }
            Kind::ProgressFromTo => { type $class = crate::core::action::value::ProgressFromTo; $body }
            Kind::ActionTween => { type $class = crate::core::action::value::ActionTween; $body }
            Kind::GridAction => { type $class = crate::core::action::grid::GridAction; $body }
        }
    };
}
pub(super) use with_class;
