//! Bends the time of an inner action along a curve. The base class, which does not bend it, has the linear curve.

use super::timing::Interval;
use super::{ActionClass, Host, This, class};
use crate::model::curves::DEFAULT_PERIOD;
use crate::model::{Corrections, Curve, Kind, Profile, Recipe};

/// What a curve needs besides the time, and so which of the engine's base classes its ease has.
enum Tuning {
    None,
    Rate,
    Period,
    Bezier,
}

impl Curve {
    #[inline]
    fn tuning(self) -> Tuning {
        match self {
            Self::RateIn | Self::RateOut | Self::RateInOut => Tuning::Rate,
            Self::ElasticIn | Self::ElasticOut | Self::ElasticInOut => Tuning::Period,
            Self::Bezier => Tuning::Bezier,
            _ => Tuning::None,
        }
    }

    /// As `at`, but with the corrections. `node` gives the one that is eased, if there is one.
    #[inline]
    pub(crate) fn eased<H: Host>(
        self,
        host: H,
        node: impl FnOnce() -> Option<H::Node>,
        t: f32,
        parameters: [f32; 4],
    ) -> f32 {
        let value = self.at_in(host.profile(), t, parameters);
        if may_be_wrong(t, parameters, value) { self.corrected(host, node(), t, parameters, value) } else { value }
    }

    #[cold]
    fn corrected<H: Host>(self, host: H, node: Option<H::Node>, t: f32, parameters: [f32; 4], value: f32) -> f32 {
        let (tuning, within) = (self.tuning(), t.clamp(0.0, 1.0));
        let at = |t, parameters| self.at_in(Profile::V4_0, t, parameters);
        // A Bézier curve may be meant to end elsewhere.
        let must_arrive = t == 1.0 && (self != Self::Bezier || is_near(value, 1.0));
        let not_finite = "given an ease a value that is not finite";
        let (correction, right, engine_would_have) = match tuning {
            _ if must_arrive && host.corrects(Corrections::EASE_ENDS) => {
                (Corrections::EASE_ENDS, 1.0, "ended an ease just off 1")
            }
            // No class of the engine mirrors these curves, so a reverse is marked by a negative rate.
            Tuning::Rate if parameters[0] < 0.0 && host.corrects(Corrections::COPIES) => {
                (Corrections::COPIES, 1.0 - at(1.0 - within, [-parameters[0]; 4]), WRONG_REVERSE)
            }
            _ if value.is_finite() => return value,
            Tuning::Period if parameters[0] == 0.0 => (Corrections::EXTREMES, at(t, [DEFAULT_PERIOD; 4]), not_finite),
            // An outer ease has overshot into times for which the curve has no value.
            _ => {
                let nearest = at(within, parameters);
                (Corrections::EXTREMES, if nearest.is_finite() { nearest } else { within }, not_finite)
            }
        };
        if right != value && host.applies(correction, node, engine_would_have) { right } else { value }
    }
}

const WRONG_REVERSE: &str = "reversed an ease along another curve";

/// False if no correction changes a curve's `value` at `t`.
#[inline]
fn may_be_wrong(t: f32, parameters: [f32; 4], value: f32) -> bool {
    t == 1.0 || !value.is_finite() || parameters[0] < 0.0
}

fn is_near(value: f32, end: f32) -> bool {
    (value - end).abs() <= 0.01
}

/// An ease, and the curve of the class whose function is called. A subclass has no curve of its own.
#[derive(Clone, Copy)]
pub struct EaseAlong<H: Host>(pub This<H>, pub Curve);

impl<H: Host> EaseAlong<H> {
    #[inline]
    pub(super) fn own_curve(this: This<H>) -> Self {
        Self(this, this.host.class(this.id).curve)
    }

    #[inline]
    fn parameters(self) -> [f32; 4] {
        let Self(this, curve) = self;
        match curve.tuning() {
            Tuning::None => [0.0; 4],
            Tuning::Rate => [this.host.ease_rate(this.id).get(); 4],
            Tuning::Period => [this.host.ease_period(this.id).get(); 4],
            Tuning::Bezier => this.host.ease_bezier(this.id).get(),
        }
    }

    /// The inner action's time, unless a correction may change it.
    #[inline]
    pub(super) fn uncorrected_time_at(self, t: f32) -> Option<f32> {
        let (Self(this, curve), parameters) = (self, self.parameters());
        let value = curve.at_in(this.host.profile(), t, parameters);
        (!may_be_wrong(t, parameters, value) && !this.is_endless()).then_some(value)
    }

    #[inline]
    pub fn update(self, t: f32) {
        let Self(this, curve) = self;
        let t = if this.is_endless() { t } else { curve.eased(this.host, || this.target(), t, self.parameters()) };
        this.with_inner(Kind::Ease, |inner| inner.update(t));
    }

    pub fn copy(self) -> Option<H::Action> {
        let Self(this, curve) = self;
        let inner = this.with_inner(Kind::Ease, This::copy)?;
        if curve == Curve::ExpoOut
            && this.host.profile().expo_out_has_no_copy
            && !this.applies(Corrections::EASE_ENDS, "given no clone of an EaseExponentialOut")
        {
            return None;
        }
        Recipe::ease(curve, inner).with(self.parameters()).create(this.host)
    }

    pub fn reverse(self) -> Option<H::Action> {
        let Self(this, curve) = self;
        let inner = this.with_inner(Kind::Ease, This::reverse)?;
        let [a, b, c, d] = self.parameters();
        let retraces = || this.applies(Corrections::COPIES, WRONG_REVERSE);
        let parameters = match curve.tuning() {
            Tuning::Rate if curve == Curve::RateInOut && this.host.profile().in_out_reverse_keeps_its_rate => [a; 4],
            Tuning::Rate if a != 1.0 && retraces() => [if curve == Curve::RateInOut { a } else { -a }; 4],
            Tuning::Rate => [1.0 / a; 4],
            // The engine's runs from 1 down to 0, over an inner action that is reversed as well.
            Tuning::Bezier
                if is_near(a, 0.0)
                    && is_near(d, 1.0)
                    && (retraces() || this.applies(Corrections::EASE_ENDS, WRONG_REVERSE)) =>
            {
                [d, c, b, a].map(|value| 1.0 - value)
            }
            _ => [d, c, b, a],
        };
        let back = if curve.mirrored() != curve.reversed() && retraces() { curve.mirrored() } else { curve.reversed() };
        Recipe::ease(back, inner).with(parameters).create(this.host)
    }
}

class!(Ease: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let Some(inner) = this.adopt(Kind::Ease, recipe.parts[0]) else { return false };
        Interval::set_duration(this, inner.duration());
        let [a, b, c, d, ..] = recipe.numbers;
        match recipe.class.curve.tuning() {
            Tuning::None => {}
            Tuning::Rate => this.host.ease_rate(this.id).set(a),
            Tuning::Period => this.host.ease_period(this.id).set(a),
            Tuning::Bezier => this.host.ease_bezier(this.id).set([a, b, c, d]),
        }
        true
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        if this.can_start(Kind::Ease, target) {
            Interval::start(this, target);
            this.start_inner(Kind::Ease);
        }
    }

    fn stop<H: Host>(this: This<H>) {
        this.with_inner(Kind::Ease, This::stop);
        Interval::stop(this);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        EaseAlong::own_curve(this).update(t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        EaseAlong::own_curve(this).copy()
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        EaseAlong::own_curve(this).reverse()
    }
});
