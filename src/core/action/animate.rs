//! Frame animation. The host keeps the frames; this decides which one shows when.

use std::cmp::Ordering;

use super::timing::Interval;
use super::{ActionClass, Host, This, class};
use crate::model::{AnimationInfo, Corrections, HeldNode, Kind, MAX_PER_FRAME, Misuse, Recipe};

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
        if let Some(blend) = blend {
            host.set_blend(sprite, blend);
        }
    }

    fn rewind<H: Host>(this: This<H>) {
        this.host.animate_next(this.id).set(0);
        this.host.loops_done(this.id).set(0);
    }

    /// False if nothing more is to be shown in this update.
    fn show<H: Host>(this: This<H>, frame: usize) -> bool {
        let (Some(sprite), level) = (Self::sprite(this), this.level()) else { return false };
        if !this.host.profile().animate_has_no_index {
            this.host.animate_shown(this.id).set(frame as i32);
        }
        Self::keeping_blend(this.host, sprite, || this.host.show_frame(this.id, sprite, frame));
        this.host.announce_frame(this.id, frame);
        let goes_on = !this.skips_rest(level);
        if goes_on {
            this.host.animate_next(this.id).set(frame as i32 + 1);
        }
        goes_on
    }

    /// Whether a frame's turn has come at `t` of a loop. In an animation with no delay, no frame has a time.
    fn is_due<H: Host>(this: This<H>, frame: usize, t: f32) -> bool {
        let time = this.host.split_time(this.id, frame);
        if time.is_none() {
            this.host.report(Self::NAME, Misuse::UntimedFrame);
        }
        let shows_untimed = || this.applies(Corrections::EXTREMES, "shown no frame of an animation with no delay");
        time.is_some_and(|time| time <= t || (time.is_nan() && shows_untimed()))
    }

    /// Whether `t` lies in the first loop, and before the second frame.
    pub(super) fn shows_first_frame<H: Host>(this: This<H>, t: f32) -> bool {
        let end = this.host.split_time(this.id, 1).unwrap_or(1.0);
        this.host.animation(this.id).is_some_and(|animation| (0.0..end).contains(&(t * animation.loops as f32)))
    }

    /// Shows the loop's frames that have yet to be shown, up to `t`. True if none is left.
    fn show_due<H: Host>(this: This<H>, animation: AnimationInfo, t: f32) -> bool {
        let mut frames = this.host.animate_next(this.id).get().max(0) as usize..animation.frames;
        frames.all(|frame| Self::is_due(this, frame, t) && Self::show(this, frame))
    }

    /// The loop that plays at `t`, and the time in it.
    fn locate(animation: AnimationInfo, t: f32) -> (u32, f32) {
        let loops = t.max(0.0) * animation.loops as f32;
        if loops < animation.loops as f32 {
            (loops as u32, loops % 1.0)
        } else {
            (animation.loops.saturating_sub(1), 1.0)
        }
    }

    /// Whether the engine's update would lose frames of a loop, or show some out of turn.
    #[inline]
    fn would_lose_order<H: Host>(this: This<H>, animation: AnimationInfo, t: f32) -> bool {
        let (loops_done, (wanted, in_loop)) = (this.host.loops_done(this.id).get(), Self::locate(animation, t));
        let next = this.host.animate_next(this.id).get().max(0) as usize;
        match wanted.cmp(&loops_done) {
            _ if t < 0.0 => t * animation.loops as f32 <= -1.0,
            Ordering::Equal => t < 1.0 && in_loop == 1.0,
            Ordering::Greater => next < animation.frames || wanted - loops_done > 1 || t >= 1.0,
            Ordering::Less => next < animation.frames && Self::is_due(this, next, in_loop),
        }
    }

    fn show_every_loop<H: Host>(this: This<H>, animation: AnimationInfo, t: f32) {
        let (loops_done, (wanted, t)) = (this.host.loops_done(this.id), Self::locate(animation, t));
        for _ in 0..MAX_PER_FRAME {
            if loops_done.get() == wanted {
                Self::show_due(this, animation, t);
            }
            if loops_done.get() >= wanted || !Self::show_due(this, animation, f32::INFINITY) {
                return;
            }
            this.host.animate_next(this.id).set(0);
            loops_done.set(loops_done.get().saturating_add(1));
        }
        this.host.report(Self::NAME, Misuse::TooManyLaps);
    }

    /// Under a ReverseTime: begins with the frame at `t`, and from there shows each earlier one in turn.
    fn show_backwards<H: Host>(this: This<H>, animation: AnimationInfo, t: f32) {
        let (loops_done, (in_loop, t)) = (this.host.loops_done(this.id), Self::locate(animation, t));
        let Some(frame) = (0..animation.frames).take_while(|&frame| Self::is_due(this, frame, t)).last() else {
            return;
        };
        let place = |in_loop: u32, frame: usize| u64::from(in_loop) * animation.frames as u64 + frame as u64;
        let shown = usize::try_from(this.host.animate_next(this.id).get() - 1).ok();
        let (wanted, shown) = (place(in_loop, frame), shown.map(|frame| place(loops_done.get(), frame)));
        let end = shown.filter(|&shown| shown >= wanted).unwrap_or(wanted + 1).min(wanted + u64::from(MAX_PER_FRAME));
        for place in (wanted..end).rev() {
            loops_done.set((place / animation.frames as u64) as u32);
            if !Self::show(this, (place % animation.frames as u64) as usize) {
                return;
            }
        }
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
        let (next, loops_done) = (this.host.animate_next(this.id), this.host.loops_done(this.id));
        if this.host.runtime().is_rewinding.get() {
            this.applies(Corrections::BACKWARD_TIME, "not gone back through the frames of an Animate");
            return Self::show_backwards(this, animation, t);
        } else if (animation.loops != 1 || t < 0.0)
            && Self::would_lose_order(this, animation, t)
            && this.applies(Corrections::LOOPS, "lost or repeated frames of a looping Animate")
        {
            return Self::show_every_loop(this, animation, t);
        } else if t < 1.0 {
            t *= animation.loops as f32;
            // The engine's cast of a negative time wraps on x86, and gives 0 on ARM.
            let lap = if cfg!(any(target_arch = "x86", target_arch = "x86_64")) { t as i64 as u32 } else { t as u32 };
            if lap > loops_done.get() {
                next.set(0);
                loops_done.set(loops_done.get() + 1);
            }
            t %= 1.0;
        }
        Self::show_due(this, animation, t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::animation(this)?;
        Recipe::new(Kind::Animate).around(Some(this.id)).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.host.create_rearranged(this.id, &(0..Self::animation(this)?.frames).rev().collect::<Vec<_>>())
    }
});
