//! What gives a NodeGrid its grid. The effects, which move the grid's vertices, stay in C++.

use std::cell::RefCell;

use glam::Vec2;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::foreign::Foreign;
use super::timing::{Instant, Interval};
use super::{ActionClass, Host, This, class};
use crate::model::{GridShape, GridState, HeldNode, Kind, Misuse, Pairs, Recipe, shrink_if_sparse};

/// The effects that have started. Each keeps a pointer to its NodeGrid, even once it has stopped.
pub(super) struct StartedEffects<A, N>(RefCell<(FxHashSet<A>, Pairs<A, N>)>);

impl<A, N> StartedEffects<A, N> {
    pub const fn new() -> Self {
        Self(RefCell::new((FxHashSet::with_hasher(FxBuildHasher), Pairs::new())))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.borrow().0.is_empty()
    }
}

#[inline]
pub(super) fn action_died<H: Host>(host: H, action: H::Action) {
    let (effects, nodes) = &mut *host.runtime().started_effects.0.borrow_mut();
    if !effects.is_empty() && effects.remove(&action) {
        nodes.remove_left(action);
        shrink_if_sparse!(*effects);
    }
}

#[inline]
pub(super) fn node_died<H: Host>(host: H, node: H::Node) {
    let (effects, nodes) = &mut *host.runtime().started_effects.0.borrow_mut();
    while let Some(effect) = (!effects.is_empty()).then(|| nodes.take_by_right(node)).flatten() {
        host.grid_node(effect).set(None);
    }
}

fn node_grid<H: Host>(this: This<H>, kind: Kind) -> Option<H::Node> {
    let node = this.required_target(kind)?;
    if !this.host.is_node_grid(node) {
        this.host.report_of(kind, Misuse::NotANodeGrid);
        return None;
    }
    Some(node)
}

fn switch_off<H: Host>(host: H, node: H::Node) {
    if host.grid(node).is_some_and(|grid| grid.is_active) {
        host.set_grid_active(node, false);
    }
}

class!(GridAction: Interval {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.grid_size(this.id).set(recipe.pair(0));
        Interval::init(this, recipe)
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Interval::start(this, target);
        let (host, node) = (this.host, node_grid(this, Kind::GridAction));
        // A node that is being destroyed would leave the pointer dangling.
        let held = node.and_then(|node| HeldNode::new(host, node));
        let node = node.filter(|_| held.is_some());
        host.grid_node(this.id).set(node);
        {
            let (effects, nodes) = &mut *host.runtime().started_effects.0.borrow_mut();
            effects.insert(this.id);
            nodes.remove_left(this.id);
            if let Some(node) = node {
                nodes.insert(this.id, node);
            }
        }
        let Some(node) = node else { return };
        match host.grid(node).filter(|grid| grid.reuses > 0) {
            Some(grid) if grid.is_active && grid.size == host.grid_size(this.id).get() => host.reuse_grid_now(node),
            Some(_) => host.report(Self::NAME, Misuse::CannotReuseGrid),
            None => {
                switch_off(host, node);
                host.give_grid(this.id, node);
                if host.grid(node).is_some() {
                    host.set_grid_active(node, true);
                }
            }
        }
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        let inner = if this.host.profile().reverse_time_shares_its_action { Some(this.id) } else { this.copy() };
        Recipe::new(Kind::ReverseTime).around(inner).create(this.host)
    }
});

/// Whether the last vertex or tile that an effect of this size writes lies in the grid's memory.
fn fits(shape: GridShape, size: Vec2, grid: GridState) -> bool {
    match shape {
        _ if grid.shape != shape && grid.shape != GridShape::Other => shape == GridShape::Other,
        GridShape::Mesh => size.x * (grid.size.y + 1.0) + size.y <= grid.size.x * (grid.size.y + 1.0) + grid.size.y,
        GridShape::Tiles => (size.x - 1.0) * grid.size.y + size.y <= grid.size.x * grid.size.y,
        GridShape::Other => true,
    }
}

// Any subclass of GridAction. Another effect, or the game, may have changed the grid since this one started.
class!(GridEffect: Foreign {
    fn update<H: Host>(this: This<H>, t: f32) {
        let host = this.host;
        // One that starts by itself has its own way to its grid.
        if host.runtime().started_effects.0.borrow().0.contains(&this.id) {
            let Some(node) = host.grid_node(this.id).get() else { return };
            let (shape, size) = (host.effect_shape(this.id), host.grid_size(this.id).get());
            if !host.grid(node).is_some_and(|grid| fits(shape, size, grid)) {
                return host.report(GridAction::NAME, Misuse::WrongGrid);
            }
        }
        Foreign::update(this, t);
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Foreign::reverse(this)
    }
});

class!(StopGrid: Instant {
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Instant::start(this, target);
        let node = node_grid(this, Kind::StopGrid);
        this.host.stop_grid_node(this.id).set(node);
        if let Some(node) = node {
            switch_off(this.host, node);
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Recipe::new(Kind::StopGrid).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.copy()
    }
});

class!(ReuseGrid: Instant {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.grid_reuses(this.id).set(recipe.count);
        true
    }

    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Instant::start(this, target);
        let node = node_grid(this, Kind::ReuseGrid);
        this.host.reuse_grid_node(this.id).set(node);
        let Some(node) = node else { return };
        if let Some(grid) = this.host.grid(node).filter(|grid| grid.is_active) {
            this.host.set_grid_reuses(node, grid.reuses.wrapping_add(this.host.grid_reuses(this.id).get()));
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Recipe::new(Kind::ReuseGrid).counting(this.host.grid_reuses(this.id).get()).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.copy()
    }
});
