//! Keeps a layer placed so that one node stays in view.

use std::cell::Cell;

use glam::{Affine2, Vec2};

use super::timing::Action;
use super::{ActionClass, Host, This, class};
use crate::model::{Corrections, Kind, Misuse, Recipe};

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

/// The origin and the size of its world. 2.2 keeps only the bounds that follow from those.
fn world_of<H: Host>(this: This<H>) -> [Vec2; 2] {
    let state = this.host.follow(this.id);
    if !this.host.profile().follow_forgets_its_world {
        return this.host.follow_world(this.id).get();
    }
    let (low, high) = (Vec2::new(state.left.get(), state.bottom.get()), Vec2::new(state.right.get(), state.top.get()));
    if state.bounded.get() { [-high, state.screen.get() - low + high] } else { [Vec2::ZERO; 2] }
}

fn followed<H: Host>(this: This<H>) -> Option<H::Node> {
    let node = this.host.follow(this.id).followed.get();
    if node.is_none() {
        this.host.report(Follow::NAME, Misuse::NoNode);
    }
    node
}

/// From a node's own space to that of `ancestor`, or with None to its scene's. None if it is not below that one.
fn placement_in<H: Host>(host: H, mut node: H::Node, ancestor: Option<H::Node>) -> Option<Affine2> {
    let mut placement = Affine2::IDENTITY;
    while Some(node) != ancestor {
        let (own, Some(parent)) = host.placement(node) else { return ancestor.is_none().then_some(placement) };
        (placement, node) = (own * placement, parent);
    }
    Some(placement)
}

/// The origin and the size of the upright rectangle around a placed one.
fn around(placement: Affine2, origin: Vec2, size: Vec2) -> (Vec2, Vec2) {
    let corners =
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| placement.transform_point2(origin + size * corner));
    let (low, high) =
        corners.into_iter().fold((Vec2::INFINITY, Vec2::NEG_INFINITY), |(low, high), it| (low.min(it), high.max(it)));
    (low, high - low)
}

/// Where the target must be for the followed node to be centred, however the nodes between that and the scene are
/// placed. None if the engine's sum is right or is kept, or the followed node is not on the target.
fn centring_position<H: Host>(this: This<H>, followed: H::Node) -> Option<Vec2> {
    let (host, state, map) = (this.host, this.host.follow(this.id), this.target()?);
    let below = placement_in(host, host.placement(followed).1?, Some(map))?;
    let (mut own, parent) = host.placement(map);
    own.translation -= host.position(this.target()?);
    let above = parent.map_or(Some(Affine2::IDENTITY), |parent| placement_in(host, parent, None))?.inverse();
    // A layer's anchor is added and taken off again, which leaves a rounding error.
    let is_plain = |it: &Affine2| it.matrix2 == glam::Mat2::IDENTITY && it.translation.abs().max_element() < 0.01;
    // Games scale the bounds by hand.
    let has_scaled_bounds =
        state.bounded.get() && [below, own, above].iter().any(|it| it.matrix2 != glam::Mat2::IDENTITY);
    let correction = if has_scaled_bounds { Corrections::FOLLOW_BOUNDS } else { Corrections::POSITIONS };
    if [below, own, above].iter().all(is_plain) || !host.corrects(correction) {
        return None;
    }
    let mut wanted =
        above.transform_point2(state.half_screen.get()) - (own * below).transform_point2(host.position(followed));
    if state.bounded.get() {
        let [origin, size] = world_of(this);
        let ((origin, size), (corner, screen)) =
            (around(own, origin, size), around(above, Vec2::ZERO, state.screen.get()));
        for axis in 0..2 {
            let (low, high) = bounds(origin[axis] - corner[axis], size[axis], screen[axis]);
            wanted[axis] = clamp(wanted[axis], low, high);
        }
    }
    (wanted.is_finite() && this.applies(correction, "missed the node that a Follow is to centre")).then_some(wanted)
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
        if !this.host.profile().follow_forgets_its_world {
            this.host.follow_world(this.id).set([origin, size]);
        }
        state.bounded.set(!recipe.numbers[2..].iter().all(|number| number.abs() < f32::EPSILON));
        state.fully_covered.set(false);
        state.screen.set(screen);
        if let Some(field) = offset_of(&this) {
            field.set(offset);
        }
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
        if this.host.corrects(Corrections::POSITIONS) || this.host.corrects(Corrections::FOLLOW_BOUNDS) {
            let wanted = state.followed.get().and_then(|followed| centring_position(this, followed));
            if let (Some(wanted), Some(node)) = (wanted, this.target()) {
                return this.host.set_position(node, wanted);
            }
        }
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
        let [origin, size] = world_of(this);
        let numbers = [offset_of(&this).map_or(Vec2::ZERO, Cell::get), origin, size].map(|pair| pair.to_array());
        let copy = Recipe::new(Kind::Follow).with(numbers.as_flattened()).on(this.host.follow(this.id).followed.get()).create(this.host)?;
        let [is_bounded, of_copy] = [this.id, copy].map(|follow| &this.host.follow(follow).bounded);
        if of_copy.get() != is_bounded.get() && this.applies(Corrections::COPIES, "lost setBoundarySet in a Follow's clone") {
            of_copy.set(is_bounded.get());
        }
        Some(copy)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.copy()
    }
});
