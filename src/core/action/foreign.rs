//! Actions of the game's own classes, and of any class that stays in C++.

use super::timing::Action;
use super::{ActionClass, Host, This, class, lifetime};

class!(Foreign: Action {
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        let _supervised = lifetime::supervise(&this, target);
        this.host.foreign_start(this.id, target);
    }

    fn stop<H: Host>(this: This<H>) {
        this.check_target();
        this.host.foreign_stop(this.id);
    }

    #[inline(always)]
    fn step<H: Host>(this: This<H>, dt: f32) {
        this.check_target();
        this.host.foreign_step(this.id, dt);
    }

    #[inline]
    fn update<H: Host>(this: This<H>, t: f32) {
        this.check_target();
        this.host.foreign_update(this.id, t);
    }

    #[inline(always)]
    fn is_done<H: Host>(this: This<H>) -> bool {
        this.check_target();
        this.host.foreign_is_done(this.id)
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.host.foreign_clone(this.id)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.host.foreign_reverse(this.id)
    }
});
