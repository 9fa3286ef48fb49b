//! The wrappers that are meant to swell or fade a grid effect.
//!
//! In the engine none does: the `setAmplitudeRate` that they call is not virtual, and only asserts. Nor do they stop
//! their inner action.

use std::cell::Cell;

use super::timing::Interval;
use super::{ActionClass, Host, This, class};
use crate::model::{Corrections, Kind, Recipe};

fn init<H: Host>(this: This<H>, kind: Kind, recipe: &Recipe<H>, rate: &Cell<f32>) -> bool {
    if this.is_untouched() {
        // The constructor leaves it unset, and after a refusal the destructor reads it.
        this.children(kind)[0].set(None);
    }
    let Some(_) = this.adopt(kind, recipe.parts[0]) else { return false };
    rate.set(1.0);
    Interval::init(this, recipe)
}

/// A wrapper of the same class around what `make` makes of this one's inner action.
fn around<H: Host>(
    this: This<H>,
    kind: Kind,
    seconds: f32,
    make: fn(This<H>) -> Option<H::Action>,
) -> Option<H::Action> {
    Recipe::new(kind).lasting(seconds).around(this.with_inner(kind, make)?).create(this.host)
}

macro_rules! amplitude {
    ($name:ident, $rate:ident, updates_inner: $updates:literal, copy_lasts: $seconds:ident) => {
        class!($name: Interval {
            fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
                init(this, Kind::$name, recipe, this.host.$rate(this.id))
            }

            fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
                Interval::start(this, target);
                this.start_inner(Kind::$name);
            }

            fn update<H: Host>(this: This<H>, t: f32) {
                if $updates {
                    this.with_inner(Kind::$name, |inner| inner.update(t));
                }
            }

            fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
                let seconds = this.host.$seconds(this.id).get();
                let is_right = seconds == this.duration() && this.host.$rate(this.id).get() == 1.0;
                if is_right || !this.applies(Corrections::COPIES, "lost an amplitude's rate or duration in its clone") {
                    return around(this, Kind::$name, seconds, This::copy);
                }
                let copy = around(this, Kind::$name, this.duration(), This::copy)?;
                this.host.$rate(copy).set(this.host.$rate(this.id).get());
                Some(copy)
            }

            fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
                around(this, Kind::$name, this.duration(), This::reverse)
            }
        });
    };
}

amplitude!(AccelAmplitude, accel_rate, updates_inner: true, copy_lasts: duration);
amplitude!(DeccelAmplitude, deccel_rate, updates_inner: true, copy_lasts: duration);
// The engine's takes its rate for the duration of a copy.
amplitude!(AccelDeccelAmplitude, accel_deccel_rate, updates_inner: false, copy_lasts: accel_deccel_rate);
