//! The easing functions of the engine's `tweenfunc`.

use std::f32::consts::{FRAC_PI_2, PI};

use super::{Arithmetic, Profile};

/// An easing function. Up to `BounceInOut`, the numbers are those of the engine's `TweenType`.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "released as exhaustive")]
pub enum Curve {
    /// No easing.
    Linear,
    /// A sine wave, at the start.
    SineIn,
    /// A sine wave, at the end.
    SineOut,
    /// A sine wave, at both ends.
    SineInOut,
    /// The second power, at the start.
    QuadIn,
    /// The second power, at the end.
    QuadOut,
    /// The second power, at both ends.
    QuadInOut,
    /// The third power, at the start.
    CubicIn,
    /// The third power, at the end.
    CubicOut,
    /// The third power, at both ends.
    CubicInOut,
    /// The fourth power, at the start.
    QuartIn,
    /// The fourth power, at the end.
    QuartOut,
    /// The fourth power, at both ends.
    QuartInOut,
    /// The fifth power, at the start.
    QuintIn,
    /// The fifth power, at the end.
    QuintOut,
    /// The fifth power, at both ends.
    QuintInOut,
    /// Powers of two, at the start.
    ExpoIn,
    /// Powers of two, at the end.
    ExpoOut,
    /// Powers of two, at both ends.
    ExpoInOut,
    /// An arc of a circle, at the start.
    CircIn,
    /// An arc of a circle, at the end.
    CircOut,
    /// An arc of a circle, at both ends.
    CircInOut,
    /// A swing with a given period, at the start.
    ElasticIn,
    /// A swing with a given period, at the end.
    ElasticOut,
    /// A swing with a given period, at both ends.
    ElasticInOut,
    /// A small overshoot, at the start.
    BackIn,
    /// A small overshoot, at the end.
    BackOut,
    /// A small overshoot, at both ends.
    BackInOut,
    /// A bouncing ball, at the start.
    BounceIn,
    /// A bouncing ball, at the end.
    BounceOut,
    /// A bouncing ball, at both ends.
    BounceInOut,
    /// The second power, as the engine's EaseQuadraticAction classes compute it, at the start.
    QuadraticIn,
    /// The second power, as the engine's EaseQuadraticAction classes compute it, at the end.
    QuadraticOut,
    /// The second power, as the engine's EaseQuadraticAction classes compute it, at both ends.
    QuadraticInOut,
    /// A given power, at the start.
    RateIn,
    /// A given power, at the end.
    RateOut,
    /// A given power, at both ends.
    RateInOut,
    /// A cubic Bézier polynomial with four given values.
    Bezier,
}

/// The period of an elastic curve when none is given.
pub const DEFAULT_PERIOD: f32 = 0.3;
const OVERSHOOT: f32 = 1.70158;

/// The part of a profile that the curves read. A call would copy the whole one.
#[derive(Clone, Copy)]
struct CurveQuirks {
    bounce_compares_doubles: bool,
    expo_in_out_misses_its_ends: bool,
}

impl CurveQuirks {
    #[inline(always)]
    fn of(Profile { bounce_compares_doubles, expo_in_out_misses_its_ends, .. }: Profile) -> Self {
        Self { bounce_compares_doubles, expo_in_out_misses_its_ends }
    }
}

impl Curve {
    /// The curves that `tweenTo` knows, by their numbers.
    const TWEEN_TYPES: [Self; 31] = {
        use Curve::*;
        [
            Linear,
            SineIn,
            SineOut,
            SineInOut,
            QuadIn,
            QuadOut,
            QuadInOut,
            CubicIn,
            CubicOut,
            CubicInOut,
            QuartIn,
            QuartOut,
            QuartInOut,
            QuintIn,
            QuintOut,
            QuintInOut,
            ExpoIn,
            ExpoOut,
            ExpoInOut,
            CircIn,
            CircOut,
            CircInOut,
            ElasticIn,
            ElasticOut,
            ElasticInOut,
            BackIn,
            BackOut,
            BackInOut,
            BounceIn,
            BounceOut,
            BounceInOut,
        ]
    };

    /// The curve's value at `t`. A rate or a period is the first of `parameters`; a Bézier takes all four.
    #[inline(always)]
    pub fn at(self, t: f32, parameters: [f32; 4]) -> f32 {
        self.formula(Profile::V4_0.arithmetic(), CurveQuirks::of(Profile::V4_0), t, parameters)
    }

    /// As `at`, in one of the engine's releases.
    #[inline(always)]
    pub(crate) fn at_in(self, profile: Profile, t: f32, parameters: [f32; 4]) -> f32 {
        match profile.arithmetic() {
            Arithmetic::Unfused => self.unfused_formula(CurveQuirks::of(profile), t, parameters),
            Arithmetic::Fused => self.fused_formula(CurveQuirks::of(profile), t, parameters),
        }
    }

    #[inline(never)]
    fn unfused_formula(self, quirks: CurveQuirks, t: f32, parameters: [f32; 4]) -> f32 {
        self.formula(Arithmetic::Unfused, quirks, t, parameters)
    }

    /// A second copy of the curves, so that neither tests the arithmetic at each operation.
    #[inline(never)]
    fn fused_formula(self, quirks: CurveQuirks, t: f32, parameters: [f32; 4]) -> f32 {
        self.formula(Arithmetic::Fused, quirks, t, parameters)
    }

    #[inline(always)]
    fn formula(self, math: Arithmetic, quirks: CurveQuirks, t: f32, parameters: [f32; 4]) -> f32 {
        let bounce = |t| bounce(math, t, quirks.bounce_compares_doubles);
        let power_plus = |x, times: u32, term| math.mul_add(power(1.0, x, times - 1), x, term);
        let arc = |x: f32| math.mul_add(-x, x, 1.0).sqrt();
        let back = |x, overshoot: f32, side: f32| math.mul_add(overshoot + 1.0, x, side * overshoot);
        let two_to = |exponent| two_to(math, exponent);
        let (parameter, before, doubled) = (parameters[0], t - 1.0, t * 2.0);
        let is_first_half = doubled < 1.0;
        match self {
            Self::Linear => t,
            Self::SineIn => -(t * FRAC_PI_2).cos() + 1.0,
            Self::SineOut => (t * FRAC_PI_2).sin(),
            Self::SineInOut => -0.5 * ((PI * t).cos() - 1.0),

            Self::QuadIn | Self::QuadraticIn => t * t,
            Self::QuadOut | Self::QuadraticOut => -t * (t - 2.0),
            Self::QuadInOut if is_first_half => power(0.5, doubled, 2),
            Self::QuadraticInOut if is_first_half => doubled * doubled * 0.5,
            Self::QuadInOut | Self::QuadraticInOut => -0.5 * math.mul_add(doubled - 1.0, doubled - 1.0 - 2.0, -1.0),
            Self::CubicIn => power(1.0, t, 3),
            Self::CubicOut => power_plus(before, 3, 1.0),
            Self::CubicInOut if is_first_half => power(0.5, doubled, 3),
            Self::CubicInOut => 0.5 * power_plus(doubled - 2.0, 3, 2.0),
            Self::QuartIn => power(1.0, t, 4),
            Self::QuartOut => -power_plus(before, 4, -1.0),
            Self::QuartInOut if is_first_half => power(0.5, doubled, 4),
            Self::QuartInOut => -0.5 * power_plus(doubled - 2.0, 4, -2.0),
            Self::QuintIn => power(1.0, t, 5),
            Self::QuintOut => power_plus(before, 5, 1.0),
            Self::QuintInOut if is_first_half => power(0.5, doubled, 5),
            Self::QuintInOut => 0.5 * power_plus(doubled - 2.0, 5, 2.0),

            Self::ExpoIn if t == 0.0 => 0.0,
            Self::ExpoIn => two_to(10.0 * before) - 0.001,
            Self::ExpoOut if t == 1.0 => 1.0,
            Self::ExpoOut => -two_to(-10.0 * t) + 1.0,
            Self::ExpoInOut if (t == 0.0 || t == 1.0) && !quirks.expo_in_out_misses_its_ends => t,
            Self::ElasticIn | Self::ElasticOut | Self::ElasticInOut if t == 0.0 || t == 1.0 => t,
            Self::ExpoInOut if is_first_half => 0.5 * two_to(10.0 * (doubled - 1.0)),
            Self::ExpoInOut => 0.5 * (-two_to(-10.0 * (doubled - 1.0)) + 2.0),

            Self::CircIn => -(arc(t) - 1.0),
            Self::CircOut => arc(before),
            Self::CircInOut if is_first_half => -0.5 * (arc(doubled) - 1.0),
            Self::CircInOut => 0.5 * (arc(doubled - 2.0) + 1.0),

            Self::ElasticIn => -two_to(10.0 * before) * swing(before, parameter),
            Self::ElasticOut => math.mul_add(two_to(-10.0 * t), swing(t, parameter), 1.0),
            Self::ElasticInOut => elastic_in_out(math, doubled - 1.0, parameter),

            Self::BackIn => t * t * back(t, OVERSHOOT, -1.0),
            Self::BackOut => math.mul_add(before * before, back(before, OVERSHOOT, 1.0), 1.0),
            Self::BackInOut if is_first_half => doubled * doubled * back(doubled, OVERSHOOT * 1.525, -1.0) / 2.0,
            Self::BackInOut => power(1.0, doubled - 2.0, 2) * back(doubled - 2.0, OVERSHOOT * 1.525, 1.0) / 2.0 + 1.0,

            Self::BounceIn => 1.0 - bounce(1.0 - t),
            Self::BounceOut => bounce(t),
            Self::BounceInOut if is_first_half => (1.0 - bounce(1.0 - doubled)) * 0.5,
            Self::BounceInOut => bounce(doubled - 1.0) * 0.5 + 0.5,

            Self::RateIn => t.powf(parameter),
            Self::RateOut => t.powf(1.0 / parameter),
            Self::RateInOut if is_first_half => 0.5 * doubled.powf(parameter),
            Self::RateInOut => 1.0 - 0.5 * (2.0 - doubled).powf(parameter),

            Self::Bezier => math.weighted_sum(parameters, bezier_weights(t)),
        }
    }

    /// The curve with one of the engine's `TweenType` numbers. An unknown number is a sine.
    pub(crate) fn from_tween_type(number: i32) -> Self {
        usize::try_from(number).ok().and_then(|index| Self::TWEEN_TYPES.get(index).copied()).unwrap_or(Self::SineInOut)
    }

    /// The curve that the engine gives to a reversed ease. Its powers and circles stay as they are.
    pub(crate) fn reversed(self) -> Self {
        use Curve::*;
        self.opposite([
            (SineIn, SineOut),
            (ExpoIn, ExpoOut),
            (ElasticIn, ElasticOut),
            (BackIn, BackOut),
            (BounceIn, BounceOut),
        ])
    }

    /// The curve that retraces this one, but for a rate's.
    pub(crate) fn mirrored(self) -> Self {
        use Curve::*;
        let powers = [
            (QuadIn, QuadOut),
            (QuadraticIn, QuadraticOut),
            (CubicIn, CubicOut),
            (QuartIn, QuartOut),
            (QuintIn, QuintOut),
        ];
        self.reversed().opposite(powers).opposite([(CircIn, CircOut)])
    }

    fn opposite<const N: usize>(self, pairs: [(Self, Self); N]) -> Self {
        pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == self).map_or(self, |pair| pair.1)
    }
}

/// `factor` multiplied by `x`, `times` times over, from the left.
#[inline]
fn power(factor: f32, x: f32, times: u32) -> f32 {
    (0..times).fold(factor, |product, _| product * x)
}

/// The engine's `powf(2, x)`. Clang makes that `exp2f`, as rustc would, and a libm's two need not agree.
fn two_to(math: Arithmetic, exponent: f32) -> f32 {
    let is_clang = math == Arithmetic::Fused
        || cfg!(any(target_os = "android", target_vendor = "apple", target_os = "emscripten"));
    if is_clang { exponent.exp2() } else { std::hint::black_box(2f32).powf(exponent) }
}

fn swing(t: f32, period: f32) -> f32 {
    ((t - period / 4.0) * PI * 2.0 / period).sin()
}

/// `t` runs from -1 to 1.
fn elastic_in_out(math: Arithmetic, t: f32, period: f32) -> f32 {
    let swing = swing(t, if period == 0.0 { DEFAULT_PERIOD * 1.5 } else { period });
    if t < 0.0 { -0.5 * two_to(math, 10.0 * t) * swing } else { two_to(math, -10.0 * t) * swing * 0.5 + 1.0 }
}

#[inline]
fn bounce(math: Arithmetic, t: f32, compares_doubles: bool) -> f32 {
    let is_before = |end: f32| if compares_doubles { f64::from(t) < f64::from(end) / 2.75 } else { t < end / 2.75 };
    let hop = |peak: f32, floor: f32| math.mul_add(7.5625 * (t - peak / 2.75), t - peak / 2.75, floor);
    if is_before(1.0) {
        hop(0.0, 0.0)
    } else if is_before(2.0) {
        hop(1.5, 0.75)
    } else if is_before(2.5) {
        hop(2.25, 0.9375)
    } else {
        hop(2.625, 0.984_375)
    }
}

/// The weights of a cubic Bézier polynomial's four values. C++ compilers turn the squares into products, and
/// leave the cubes to `powf`.
#[inline]
pub fn bezier_weights(t: f32) -> [f32; 4] {
    let rest = 1.0 - t;
    [rest.powf(3.0), 3.0 * t * (rest * rest), 3.0 * (t * t) * rest, t.powf(3.0)]
}

/// The same polynomial in the order of the engine's `customEase`.
pub fn custom(math: Arithmetic, [a, b, c, d]: [f32; 4], t: f32) -> f32 {
    let rest = 1.0 - t;
    math.weighted_sum([a * rest * rest, 3.0 * b * t * rest, 3.0 * c * t * t, d * t * t], [rest, rest, rest, t])
}
