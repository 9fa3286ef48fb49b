//! Keeps a layer placed so that one node stays in view.

use std::cell::Cell;

use glam::Vec2;

use super::timing::Action;
use super::{Behaviour, Host, This, class};
use crate::model::{Kind, Misuse, Recipe};

/// The engine's `clampf`, which takes its bounds in either order and turns NaN into the upper one.
fn clamp(value: f32, a: f32, b: f32) -> f32 {
    let (low, high) = if a > b { (b, a) } else { (a, b) };
    if value < low {
        low
    } else if value < high {
        value
    } else {
        high
    }
}

/// The least and greatest offset along one axis. A world smaller than the screen is centred.
fn bounds(origin: f32, size: f32, screen: f32) -> (f32, f32) {
    let (low, high) = (-((origin + size) - screen), -origin);
    if high < low { ((low + high) / 2.0, (low + high) / 2.0) } else { (low, high) }
}

fn offset_of<H: Host>(this: &This<H>) -> Option<&Cell<Vec2>> {
    (!this.host.profile().follow_has_no_offset).then(|| this.host.follow_offset(this.id))
}

fn followed<H: Host>(this: This<H>) -> Option<H::Node> {
    let node = this.host.follow(this.id).followed.get();
    if node.is_none() {
        this.host.report(Follow::NAME, Misuse::NoNode);
    }
    node
}

class!(Follow: Action {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        let Some(node) = recipe.node.filter(|&node| this.host.node_refs(node) > 0) else {
            this.host.report(Self::NAME, Misuse::NoNode);
            return false;
        };
        this.host.retain_node(node);
        let (offset, origin, size, screen) = (recipe.pair(0), recipe.pair(1), recipe.pair(2), this.host.window_size());
        let state = this.host.follow(this.id);
        state.followed.set(Some(node));
        this.host.follow_world(this.id).set([origin, size]);
        state.bounded.set(!recipe.numbers[2..].iter().all(|number| number.abs() < f32::EPSILON));
        state.fully_covered.set(false);
        state.screen.set(screen);
        offset_of(&this).inspect(|field| field.set(offset));
        state.half_screen.set(screen * 0.5 + offset);
        if state.bounded.get() {
            let ((left, right), (bottom, top)) = (bounds(origin.x, size.x, screen.x), bounds(origin.y, size.y, screen.y));
            state.left.set(left);
            state.right.set(right);
            state.bottom.set(bottom);
            state.top.set(top);
            state.fully_covered.set(left == right && bottom == top);
        }
        true
    }

    fn step<H: Host>(this: This<H>, _: f32) {
        let state = this.host.follow(this.id);
        if state.bounded.get() && state.fully_covered.get() {
            return;
        }
        let Some(followed) = followed(this) else { return };
        let wanted = state.half_screen.get() - this.host.position(followed);
        let Some(node) = this.required_target(Kind::Follow) else { return };
        if state.bounded.get() {
            let x = clamp(wanted.x, state.left.get(), state.right.get());
            this.host.set_position_xy(node, x, clamp(wanted.y, state.bottom.get(), state.top.get()));
        } else {
            this.host.set_position(node, wanted);
        }
    }

    fn is_done<H: Host>(this: This<H>) -> bool {
        !followed(this).is_some_and(|node| this.host.is_running(node))
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        let [origin, size] = this.host.follow_world(this.id).get();
        let numbers = [offset_of(&this).map_or(Vec2::ZERO, Cell::get), origin, size].map(|pair| pair.to_array());
        Recipe::new(Kind::Follow).with(numbers.as_flattened()).on(this.host.follow(this.id).followed.get()).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.copy()
    }
});
