//! The engine's curves with their parameters, CSS's cubic-bezier, and the user's own functions.

use std::fmt;
use std::rc::Rc;

use super::Error;
use crate::model::Curve;
use crate::model::curves::DEFAULT_PERIOD;

/// A function from the fraction of an action's time to the fraction of its way, for [`Action::ease`](crate::Action::ease).
///
/// Every [`Curve`] converts to one. A rate is then 2 and an elastic period 0.3.
#[derive(Clone)]
pub struct Easing(Function);

#[derive(Clone)]
enum Function {
    Engine(Curve, [f32; 4]),
    /// x1, y1, x2, y2.
    CubicBezier([f32; 4]),
    Custom {
        function: Rc<dyn Fn(f32) -> Option<f32>>,
        is_mirrored: bool,
    },
}

impl Easing {
    /// CSS's `ease`.
    pub const CSS_EASE: Self = Self::cubic_bezier(0.25, 0.1, 0.25, 1.0);
    /// CSS's `ease-in`.
    pub const CSS_EASE_IN: Self = Self::cubic_bezier(0.42, 0.0, 1.0, 1.0);
    /// CSS's `ease-out`.
    pub const CSS_EASE_OUT: Self = Self::cubic_bezier(0.0, 0.0, 0.58, 1.0);
    /// CSS's `ease-in-out`.
    pub const CSS_EASE_IN_OUT: Self = Self::cubic_bezier(0.42, 0.0, 0.58, 1.0);

    /// A rate curve with its power, or an elastic curve with its period.
    pub const fn tuned(curve: Curve, parameter: f32) -> Self {
        Self(Function::Engine(curve, [parameter; 4]))
    }

    /// A cubic Bézier polynomial with these four values: the engine's EaseBezierAction.
    pub const fn polynomial(values: [f32; 4]) -> Self {
        Self(Function::Engine(Curve::Bezier, values))
    }

    /// CSS's `cubic-bezier(x1, y1, x2, y2)`. Each x must lie from 0 to 1.
    pub const fn cubic_bezier(x1: f32, y1: f32, x2: f32, y2: f32) -> Self {
        Self(Function::CubicBezier([x1, y1, x2, y2]))
    }

    /// Any function. It should give 0 for 0 and 1 for 1.
    pub fn custom(function: impl Fn(f32) -> f32 + 'static) -> Self {
        Self::fallible(move |t| Some(function(t)))
    }

    /// A function that gives None if it has failed and has reported that.
    pub(crate) fn fallible(function: impl Fn(f32) -> Option<f32> + 'static) -> Self {
        Self(Function::Custom { function: Rc::new(function), is_mirrored: false })
    }

    /// Its value at `t`.
    pub fn at(&self, t: f32) -> f32 {
        self.try_at(t).unwrap_or(f32::NAN)
    }

    pub(crate) fn try_at(&self, t: f32) -> Option<f32> {
        Some(match &self.0 {
            Function::Engine(curve, parameters) => curve.at(t, *parameters),
            Function::CubicBezier(points) => cubic_bezier(points.map(f64::from), t.into()) as f32,
            Function::Custom { function, is_mirrored: false } => function(t)?,
            Function::Custom { function, is_mirrored: true } => 1.0 - function(1.0 - t)?,
        })
    }

    /// An error if a parameter is out of range.
    pub fn check(&self) -> Result<(), Error> {
        match self.0 {
            Function::Engine(_, parameters) => Error::check_finite("ease", parameters),
            Function::CubicBezier(points @ [x1, _, x2, _]) => {
                Error::check_finite("cubic_bezier", points)?;
                let is_in_range = [x1, x2].iter().all(|x| (0.0..=1.0).contains(x));
                Error::unless(is_in_range, "cubic_bezier", "x1 and x2 must lie from 0 to 1")
            }
            Function::Custom { .. } => Ok(()),
        }
    }

    pub(crate) fn as_engine_curve(&self) -> Option<(Curve, [f32; 4])> {
        if let Function::Engine(curve, parameters) = self.0 { Some((curve, parameters)) } else { None }
    }

    pub(crate) fn name(&self) -> &'static str {
        if matches!(self.0, Function::CubicBezier(_)) { "EaseCubicBezier" } else { "EaseCustom" }
    }

    /// The easing with which a reversed action retraces the same motion.
    pub(crate) fn mirrored(&self) -> Self {
        match self.0.clone() {
            Function::CubicBezier([x1, y1, x2, y2]) => Self::cubic_bezier(1.0 - x2, 1.0 - y2, 1.0 - x1, 1.0 - y1),
            Function::Custom { function, is_mirrored } => {
                Self(Function::Custom { function, is_mirrored: !is_mirrored })
            }
            Function::Engine(curve, parameters) => Self::custom(move |t| curve.at(t, parameters)).mirrored(),
        }
    }
}

impl From<Curve> for Easing {
    fn from(curve: Curve) -> Self {
        match curve {
            Curve::Bezier => Self::polynomial([0.0, 0.0, 1.0, 1.0]),
            Curve::RateIn | Curve::RateOut | Curve::RateInOut => Self::tuned(curve, 2.0),
            _ => Self::tuned(curve, DEFAULT_PERIOD),
        }
    }
}

impl fmt::Debug for Easing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Function::Engine(curve, parameters) => write!(out, "{curve:?}{parameters:?}"),
            Function::CubicBezier(points) => write!(out, "CubicBezier{points:?}"),
            Function::Custom { .. } => out.write_str("Custom"),
        }
    }
}

/// The curve's y where its x is `x`. Outside 0 to 1 it goes on along the tangent at the nearer end, as in CSS.
fn cubic_bezier([x1, y1, x2, y2]: [f64; 4], x: f64) -> f64 {
    let slope =
        |offsets: [(f64, f64); 2]| offsets.iter().find(|(run, _)| *run > 0.0).map_or(0.0, |(run, rise)| rise / run);
    if x <= 0.0 {
        return x * slope([(x1, y1), (x2, y2)]);
    } else if x >= 1.0 {
        return 1.0 + (x - 1.0) * slope([(1.0 - x2, 1.0 - y2), (1.0 - x1, 1.0 - y1)]);
    }
    let value = |a: f64, b: f64, s: f64| 3.0 * (1.0 - s) * s * ((1.0 - s) * a + s * b) + s * s * s;
    let derivative = |s: f64| 3.0 * ((1.0 - s) * (1.0 - s) * x1 + 2.0 * (1.0 - s) * s * (x2 - x1) + s * s * (1.0 - x2));

    // Newton's method, which halves the bracket where a flat stretch would throw it out.
    let (mut low, mut high, mut s) = (0.0, 1.0, x);
    for _ in 0..f64::MANTISSA_DIGITS {
        let error = value(x1, x2, s) - x;
        if error.abs() < 1e-14 {
            break;
        }
        *(if error < 0.0 { &mut low } else { &mut high }) = s;
        let next = s - error / derivative(s);
        s = if low < next && next < high { next } else { (low + high) / 2.0 };
    }
    value(y1, y2, s)
}
