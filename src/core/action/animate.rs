//! Frame animation. The host keeps the frames; this decides which one shows when.

use super::timing::Interval;
use super::{Behaviour, Host, This, class};
use crate::model::{AnimationInfo, HeldNode, Kind, Misuse, Recipe};

impl Animate {
    fn animation<H: Host>(this: This<H>) -> Option<AnimationInfo> {
        let animation = this.host.animation(this.id);
        if animation.is_none() {
            this.host.report(Self::NAME, Misuse::NoAnimation);
        }
        animation
    }

    fn sprite<H: Host>(this: This<H>) -> Option<H::Node> {
        let node = this.required_target(Kind::Animate)?;
        if !this.host.is_sprite(node) {
            this.host.report(Self::NAME, Misuse::NotASprite);
            return None;
        }
        Some(node)
    }

    /// A new picture would reset the sprite's blend function.
    fn keeping_blend<H: Host>(host: H, sprite: H::Node, show: impl FnOnce()) {
        let _held = HeldNode::new(host, sprite);
        let blend = (!host.profile().animate_resets_blend).then(|| host.blend(sprite));
        show();
        blend.inspect(|&blend| host.set_blend(sprite, blend));
    }

    fn rewind<H: Host>(this: This<H>) {
        this.host.animate_next(this.id).set(0);
        this.host.animate(this.id).loops_done.set(0);
    }

    fn another<H: Host>(this: This<H>, reversed: bool) -> Option<H::Action> {
        Self::animation(this)?;
        Recipe::new(Kind::Animate).around(Some(this.id)).counting(reversed).create(this.host)
    }
}

class!(Animate: Interval {
    // The host has given it its animation already, unless the count says that it was offered none.
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        if recipe.count != 0 {
            this.host.report(Self::NAME, Misuse::NoAnimation);
            return false;
        }
        let Some(animation) = Self::animation(this) else { return false };
        this.host.save_frame(this.id, None);
        let seconds = animation.seconds_per_loop;
        Interval::set_duration(this, seconds * animation.loops as f32);
        Self::rewind(this);
        let seconds_per_unit = seconds / animation.delay_units;
        let mut units = 0.0;
        for frame in 0..animation.frames {
            this.host.push_split_time(this.id, units * seconds_per_unit / seconds);
            units += this.host.frame_delay_units(this.id, frame);
        }
        true
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let restores = Self::animation(this).is_some_and(|animation| animation.restores_frame);
        this.host.save_frame(this.id, if restores { Self::sprite(this) } else { None });
        Self::rewind(this);
    }

    fn stop<H: Host>(this: This<H>) {
        if Self::animation(this).is_some_and(|animation| animation.restores_frame) && this.target().is_some() {
            if let Some(sprite) = Self::sprite(this) {
                Self::keeping_blend(this.host, sprite, || this.host.restore_frame(this.id, sprite));
            }
        }
        Interval::stop(this);
    }

    fn update<H: Host>(this: This<H>, mut t: f32) {
        let Some(animation) = Self::animation(this) else { return };
        let (next, state) = (this.host.animate_next(this.id), this.host.animate(this.id));
        if t < 1.0 {
            t *= animation.loops as f32;
            // The engine's cast of a negative time wraps on x86, and gives 0 on ARM.
            let lap = if cfg!(any(target_arch = "x86", target_arch = "x86_64")) { t as i64 as u32 } else { t as u32 };
            if lap > state.loops_done.get() {
                next.set(0);
                state.loops_done.set(state.loops_done.get() + 1);
            }
            t %= 1.0;
        }
        let level = this.level();
        for frame in next.get().max(0) as usize..animation.frames {
            match this.host.split_time(this.id, frame) {
                Some(time) if time <= t => {}
                Some(_) => return,
                None => return this.host.report(Self::NAME, Misuse::UntimedFrame),
            }
            let Some(sprite) = Self::sprite(this) else { return };
            state.shown.set(frame as i32);
            Self::keeping_blend(this.host, sprite, || this.host.show_frame(this.id, sprite, frame));
            this.host.announce_frame(this.id, frame);
            if this.is_stopped(level) {
                return;
            }
            next.set(frame as i32 + 1);
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::another(this, false)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::another(this, true)
    }
});
