//! Blinks, fades and tints.

use super::timing::Interval;
use super::{ActionClass, Host, This, class, fade_links};
use crate::model::{Corrections, Kind, Misuse, Recipe, Rgb};

/// A colour channel on its way. Out of range it wraps, as the engine's cast does.
#[inline]
fn channel<H: Host>(host: H, from: i32, delta: i32, t: f32) -> u8 {
    let value = channel_value(host, from, delta, t);
    let stops_at_zero = value < 0.0 && host.runtime().profile.get().negatives_cast_to_zero;
    if stops_at_zero { 0 } else { value as i32 as u8 }
}

#[inline]
fn channel_value<H: Host>(host: H, from: i32, delta: i32, t: f32) -> f32 {
    host.arithmetic().mul_add(delta as f32, t, from as f32)
}

#[inline]
fn corrected_channel<H: Host>(this: This<H>, from: i32, delta: i32, t: f32) -> u8 {
    #[cold]
    fn out_of_range<H: Host>(this: This<H>, from: i32, delta: i32, t: f32) -> u8 {
        let (wrapped, clamped) = (channel(this.host, from, delta, t), channel_value(this.host, from, delta, t) as u8);
        let is_clamped =
            wrapped != clamped && this.applies(Corrections::COLOR_RANGE, "wrapped a colour or an opacity around");
        if is_clamped { clamped } else { wrapped }
    }
    u8::try_from(channel_value(this.host, from, delta, t) as i32).unwrap_or_else(|_| out_of_range(this, from, delta, t))
}

class!(Blink: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        if this.count(recipe.count).is_none() {
            this.host.report(Self::NAME, Misuse::NegativeCount);
            return false;
        }
        this.host.blink(this.id).times.set(recipe.count);
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        this.host.blink(this.id).was_visible.set(this.read(Kind::Blink, H::is_visible));
    }

    fn stop<H: Host>(this: This<H>) {
        if let Some(node) = this.target() {
            this.host.set_visible(node, this.host.blink(this.id).was_visible.get());
        }
        Interval::stop(this);
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        if this.target().is_none() || this.is_done() {
            return;
        }
        let times = this.host.blink(this.id).times.get();
        let period = 1.0 / this.count(times).unwrap_or(times as f32);
        if let Some(node) = this.target() {
            this.host.set_visible(node, t % period > period / 2.0);
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::Blink).counting(this.host.blink(this.id).times.get()).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::copy(this)
    }
});

#[inline]
fn fade<H: Host>(this: This<H>, from: i32, to: i32, t: f32) {
    let opacity = corrected_channel(this, from, to - from, t);
    if let Some(node) = this.target() {
        this.host.set_opacity(node, opacity);
    }
}

class!(FadeTo: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let (state, to) = (this.host.fade(this.id), recipe.numbers[0] as u8);
        state.to.set(to);
        if this.is_untouched() {
            // The reverse of a fade that never ran goes to this value.
            state.from.set(u8::MAX - to);
        }
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        if let Some(node) = this.target() {
            this.host.fade(this.id).from.set(this.host.opacity(node));
        }
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.fade(this.id);
        fade(this, state.from.get().into(), state.to.get().into(), t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::FadeTo).with([this.host.fade(this.id).to.get().into()]).create(this.host)
    }
});

/// FadeIn and FadeOut. As the reverse of another fade, one goes to where that fade began.
/// In 2.2 they are plain intervals with no fields, and always cover the whole range.
macro_rules! full_fade {
    ($name:ident to $opacity:expr, opposite $opposite:ident) => {
        class!($name: FadeTo {
            fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
                if this.host.profile().fades_ignore_opacity {
                    return Interval::init(this, recipe);
                }
                FadeTo::init(this, &Recipe::new(Kind::FadeTo).lasting(recipe.duration).with([f32::from($opacity)]))
            }

            fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
                if this.host.profile().fades_ignore_opacity {
                    return Interval::start(this, target);
                }
                let to = fade_links::source_opacity(this, Kind::$name).unwrap_or($opacity);
                this.host.fade(this.id).to.set(to);
                FadeTo::start(this, target);
                if to != $opacity && fade_links::is_linked_copy(this) {
                    this.applies(Corrections::COPIES, "forgotten, in the clone of a reversed fade, where its source began");
                }
            }

            fn update<H: Host>(this: This<H>, t: f32) {
                match this.host.profile().fades_ignore_opacity {
                    true => fade(this, 0, u8::MAX.into(), if $opacity == 0 { 1.0 - t } else { t }),
                    false => FadeTo::update(this, t),
                }
            }

            fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
                let copy = this.recipe(Kind::$name).create(this.host)?;
                fade_links::note_copy(this, Kind::$name, copy);
                Some(copy)
            }

            fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
                let opposite = this.recipe(Kind::$opposite).create(this.host)?;
                if !this.host.profile().fades_ignore_opacity {
                    this.host.set_fade_source(opposite, Kind::$opposite, this.id);
                }
                Some(opposite)
            }
        });
    };
}
full_fade!(FadeIn to u8::MAX, opposite FadeOut);
full_fade!(FadeOut to u8::MIN, opposite FadeIn);

fn channels(color: Rgb) -> [i16; 3] {
    [color.r, color.g, color.b].map(i16::from)
}

fn tint<H: Host>(this: This<H>, from: [i16; 3], delta: [i16; 3], t: f32) {
    let [r, g, b] = [0, 1, 2].map(|index| corrected_channel(this, from[index].into(), delta[index].into(), t));
    if let Some(node) = this.target() {
        this.host.set_color(node, Rgb { r, g, b });
    }
}

class!(TintTo: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let [r, g, b] = recipe.triple().to_array().map(|channel| channel as u8);
        this.host.tint_to(this.id).to.set(Rgb { r, g, b });
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        if let Some(node) = this.target() {
            this.host.tint_to(this.id).from.set(this.host.color(node));
        }
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.tint_to(this.id);
        let (from, to) = (channels(state.from.get()), channels(state.to.get()));
        tint(this, from, [0, 1, 2].map(|index| to[index] - from[index]), t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::TintTo).with(channels(this.host.tint_to(this.id).to.get()).map(f32::from)).create(this.host)
    }
});

class!(TintBy: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.tint_by(this.id).delta.set(recipe.triple().to_array().map(|channel| channel as i16));
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        if let Some(node) = this.target() {
            this.host.tint_by(this.id).from.set(channels(this.host.color(node)));
        }
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        let state = this.host.tint_by(this.id);
        tint(this, state.from.get(), state.delta.get(), t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        let delta = this.host.tint_by(this.id).delta.get();
        let bytes = delta.map(|channel| channel & 0xFF);
        let takes_bytes = this.host.profile().tint_copy_takes_bytes
            && bytes != delta
            && !this.applies(Corrections::COPIES, "lost the sign of a TintBy in its copy");
        this.recipe(Kind::TintBy).with(if takes_bytes { bytes } else { delta }.map(f32::from)).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        let back = this.host.tint_by(this.id).delta.get().map(i16::wrapping_neg);
        this.recipe(Kind::TintBy).with(back.map(f32::from)).create(this.host)
    }
});
