//! How time passes on a node, by the pauses and scales on it and above it.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::core::manager::hooks::HostView;
use crate::model::shrink_if_sparse;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct NodeControl {
    pub tree_paused: bool,
    pub own_scale: f32,
    pub tree_scale: f32,
    /// Whether `tree_scale` reaches timers and updates too.
    pub scales_timers: bool,
}

impl NodeControl {
    pub fn reaches_timers(&self) -> bool {
        self.tree_paused || self.scales_timers
    }
}

const UNCONTROLLED: NodeControl =
    NodeControl { tree_paused: false, own_scale: 1.0, tree_scale: 1.0, scales_timers: false };

#[derive(Clone, Copy, PartialEq)]
pub struct NodeTime {
    pub is_paused: bool,
    pub scale: f32,
    pub timer_scale: f32,
}

impl NodeTime {
    pub const PLAIN: Self = Self { is_paused: false, scale: 1.0, timer_scale: 1.0 };

    fn scaled(scale: f32) -> Self {
        Self { scale, ..Self::PLAIN }
    }

    fn below(control: &NodeControl) -> Self {
        let timer_scale = if control.scales_timers { control.tree_scale } else { 1.0 };
        Self { is_paused: control.tree_paused, scale: control.tree_scale, timer_scale }
    }

    fn under(self, above: Self) -> Self {
        // A product that overflowed would make NaN of a frame that takes no time.
        let (scale, timer_scale) = (self.scale * above.scale, self.timer_scale * above.timer_scale);
        let (scale, timer_scale) = (scale.min(f32::MAX), timer_scale.min(f32::MAX));
        Self { is_paused: self.is_paused || above.is_paused, scale, timer_scale }
    }
}

pub(super) struct Trees<N> {
    controls: RefCell<FxHashMap<N, NodeControl>>,
    /// What reaches the nodes with no parent that were met in this update. A stencil does not know its ClippingNode,
    /// so the first of them has the controlled trees searched.
    roots: RefCell<FxHashMap<N, NodeTime>>,
    has_searched: Cell<bool>,
    /// The last parent that was asked about, with what reaches its children. Siblings mostly take their turns together.
    latest: Cell<Option<(N, NodeTime)>>,
}

impl<N> Default for Trees<N> {
    fn default() -> Self {
        Self {
            controls: RefCell::default(),
            roots: RefCell::default(),
            has_searched: Cell::new(false),
            latest: Cell::new(None),
        }
    }
}

impl<N: Copy + Eq + Hash> Trees<N> {
    pub fn is_empty(&self) -> bool {
        self.controls.borrow().is_empty()
    }

    pub fn has(&self, node: N) -> bool {
        self.controls.borrow().contains_key(&node)
    }

    pub fn reaches_timers(&self, node: N) -> bool {
        self.controls.borrow().get(&node).is_some_and(NodeControl::reaches_timers)
    }

    pub fn that_reach_timers(&self) -> Vec<N> {
        let controls = self.controls.borrow();
        controls.iter().filter(|(_, it)| it.reaches_timers()).map(|(&node, _)| node).collect()
    }

    pub fn edit(&self, node: N, edit: impl FnOnce(&mut NodeControl)) {
        let mut controls = self.controls.borrow_mut();
        let mut control = controls.remove(&node).unwrap_or(UNCONTROLLED);
        edit(&mut control);
        if control != UNCONTROLLED {
            controls.insert(node, control);
        }
        shrink_if_sparse!(*controls);
        self.forget_stencils();
    }

    pub fn forget(&self, node: N) {
        self.roots.borrow_mut().remove(&node);
        self.forget_parent();
        if self.has(node) {
            self.edit(node, |control| *control = UNCONTROLLED);
        }
    }

    /// Call this when the tree of nodes may have changed.
    pub fn forget_stencils(&self) {
        self.roots.borrow_mut().clear();
        self.has_searched.set(false);
        self.forget_parent();
    }

    /// Call this when a node has entered a scene, perhaps under another parent.
    pub fn forget_parent(&self) {
        self.latest.set(None);
    }

    pub fn time_on<A>(&self, host: &dyn HostView<A, N>, node: N) -> NodeTime {
        if self.is_empty() {
            return NodeTime::PLAIN;
        }
        let own = self.controls.borrow().get(&node).copied();
        let above = host.parent_of(node).map(|parent| self.time_below(host, parent));
        match (own, above) {
            (None, Some(above)) => above,
            (Some(own), Some(NodeTime::PLAIN)) => NodeTime::scaled(own.own_scale).under(NodeTime::below(&own)),
            _ => self.time_from(host, node, NodeTime::scaled(own.map_or(1.0, |control| control.own_scale))),
        }
    }

    fn time_below<A>(&self, host: &dyn HostView<A, N>, parent: N) -> NodeTime {
        let known = self.latest.get().filter(|&(latest, _)| latest == parent);
        let (_, time) = known.unwrap_or_else(|| (parent, self.time_from(host, parent, NodeTime::PLAIN)));
        self.latest.set(Some((parent, time)));
        time
    }

    fn time_from<A>(&self, host: &dyn HostView<A, N>, node: N, time: NodeTime) -> NodeTime {
        let (time, root) = self.climb(host, node, time);
        time.under(self.time_above(host, root))
    }

    /// Adds the controls of a node and its parents to `time`, and gives the topmost of them.
    fn climb<A>(&self, host: &dyn HostView<A, N>, mut node: N, mut time: NodeTime) -> (NodeTime, N) {
        let controls = self.controls.borrow();
        loop {
            time = controls.get(&node).map_or(time, |control| time.under(NodeTime::below(control)));
            let Some(parent) = host.parent_of(node) else { return (time, node) };
            node = parent;
        }
    }

    fn time_above<A>(&self, host: &dyn HostView<A, N>, root: N) -> NodeTime {
        let is_known = self.roots.borrow().contains_key(&root);
        if !is_known && host.is_possible_stencil(root) && !self.has_searched.replace(true) {
            self.find_stencils(host);
        }
        *self.roots.borrow_mut().entry(root).or_insert(NodeTime::PLAIN)
    }

    #[cold]
    fn find_stencils<A>(&self, host: &dyn HostView<A, N>) {
        let mut owners = FxHashMap::default();
        for_each_below(host, self.controls.borrow().keys().copied().collect(), |node, stencil| {
            owners.extend(stencil.filter(|&stencil| host.parent_of(stencil).is_none()).map(|stencil| (stencil, node)));
        });
        for (&stencil, &owner) in &owners {
            // A ClippingNode may lie in another's stencil, and even in its own.
            let (mut time, mut next) = (NodeTime::PLAIN, Some(owner));
            for _ in 0..owners.len() {
                let Some((reached, root)) = next.map(|owner| self.climb(host, owner, time)) else { break };
                (time, next) = (reached, owners.get(&root).copied());
            }
            self.roots.borrow_mut().insert(stencil, time);
        }
    }
}

/// Visits these nodes and all below them once, stencils included. Each comes with its own stencil.
pub(super) fn for_each_below<A, N: Copy + Eq + Hash>(
    host: &dyn HostView<A, N>,
    mut pending: Vec<N>,
    mut visit: impl FnMut(N, Option<N>),
) {
    let mut seen = FxHashSet::default();
    while let Some(node) = pending.pop() {
        if seen.insert(node) {
            let stencil = host.children_of(node, &mut pending);
            pending.extend(stencil);
            visit(node, stencil);
        }
    }
}
