//! Actions that drive one number: a callback's, a named property's or a progress bar's.

use super::timing::Interval;
use super::{ActionClass, Host, This, class};
use crate::model::{Kind, Misuse, Recipe, state};

macro_rules! value_action {
    ($name:ident, $field:ident, $send:ident) => {
        class!($name: Interval {
            fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
                let state = this.host.$field(this.id);
                state.from.set(recipe.numbers[0]);
                state.to.set(recipe.numbers[1]);
                Interval::init(this, recipe)
            }

            fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
                Interval::start(this, target);
                let state = this.host.$field(this.id);
                state.delta.set(state.to.get() - state.from.get());
            }

            fn update<H: Host>(this: This<H>, t: f32) {
                let state = this.host.$field(this.id);
                $send(this, this.host.arithmetic().mul_add(-state.delta.get(), 1.0 - t, state.to.get()));
            }

            fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
                let state = this.host.$field(this.id);
                this.recipe(Kind::$name).with([state.from.get(), state.to.get()]).around(Some(this.id)).create(this.host)
            }

            fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
                let state = this.host.$field(this.id);
                this.recipe(Kind::$name).with([state.to.get(), state.from.get()]).around(Some(this.id)).create(this.host)
            }
        });
    };
}
value_action!(ActionFloat, float, send_float);
value_action!(ActionTween, tween, send_tween);

fn send_float<H: Host>(this: This<H>, value: f32) {
    this.host.send_float(this.id, value);
}

fn send_tween<H: Host>(this: This<H>, value: f32) {
    if this.required_target(Kind::ActionTween).is_some_and(|node| !this.host.send_tween(this.id, node, value)) {
        this.host.report_of(Kind::ActionTween, Misuse::NotATweenDelegate);
    }
}

fn show_progress<H: Host>(this: This<H>, kind: Kind, state: &state::ProgressFields, t: f32) {
    let percentage = this.host.arithmetic().mul_add(state.to.get() - state.from.get(), t, state.from.get());
    if this.required_target(kind).is_some_and(|node| !this.host.set_percentage(node, percentage)) {
        this.host.report_of(kind, Misuse::NotAProgressBar);
    }
}

class!(ProgressTo: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.progress_to(this.id).to.set(recipe.numbers[0]);
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let now = this.read(Kind::ProgressTo, H::percentage).unwrap_or_default();
        let restarts = now == 100.0 && this.host.profile().full_progress_restarts;
        this.host.progress_to(this.id).from.set(if restarts { 0.0 } else { now });
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        show_progress(this, Kind::ProgressTo, this.host.progress_to(this.id), t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.recipe(Kind::ProgressTo).with([this.host.progress_to(this.id).to.get()]).create(this.host)
    }
});

class!(ProgressFromTo: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let state = this.host.progress_from_to(this.id);
        state.from.set(recipe.numbers[0]);
        state.to.set(recipe.numbers[1]);
        Interval::init(this, recipe)
    }

    fn update<H: Host>(this: This<H>, t: f32) {
        show_progress(this, Kind::ProgressFromTo, this.host.progress_from_to(this.id), t);
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        let state = this.host.progress_from_to(this.id);
        this.recipe(Kind::ProgressFromTo).with([state.from.get(), state.to.get()]).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        let state = this.host.progress_from_to(this.id);
        this.recipe(Kind::ProgressFromTo).with([state.to.get(), state.from.get()]).create(this.host)
    }
});
