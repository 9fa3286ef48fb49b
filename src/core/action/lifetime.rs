//! Keeps actions from pointing at dead nodes, and frees trees of any depth.
//!
//! An action does not retain its target, and may go on moving a node that no manager runs it on. So a target is
//! cleared when it dies, and not before. To find the pointers then, every action that points at a node lies in a
//! tree whose root either runs on that node in a manager, which keeps the node alive, or is *watched* for it.
//! An action that is run once and freed is never watched.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashSet;

use super::{Host, This, fade_links, first_lap, grid, jump_goals};
use crate::model::{HeldNode, Kind, Link, MAX_NESTING, Pairs, Scoped, SharedStack, shrink_if_sparse};

/// So many watches are kept before any is looked at again.
const MIN_PRUNED: usize = 64;

pub(super) struct Lifetimes<A, N> {
    /// The watched roots, each with a node that its tree may point at.
    watches: RefCell<Pairs<A, N>>,
    prune_at: Cell<usize>,
    /// The foreign action that a manager or a parent is starting, whose call of its base needs no watch.
    supervised: Cell<Option<(A, Option<N>)>>,
    /// The actions that a walk over a tree has yet to visit or release.
    pending: SharedStack<A>,
    /// How many containers are being destroyed on the machine's stack, and the parts of those that lay too deep.
    freeing_depth: Cell<u32>,
    postponed_releases: RefCell<Vec<A>>,
}

impl<A, N> Lifetimes<A, N> {
    pub const fn new() -> Self {
        Self {
            watches: RefCell::new(Pairs::new()),
            prune_at: Cell::new(MIN_PRUNED),
            supervised: Cell::new(None),
            pending: SharedStack::new(),
            freeing_depth: Cell::new(0),
            postponed_releases: RefCell::new(Vec::new()),
        }
    }

    pub fn shrink(&self) {
        self.pending.shrink();
        shrink_if_sparse!(*self.postponed_releases.borrow_mut());
    }
}

#[cold]
pub(super) fn watch<H: Host>(root: This<H>, node: H::Node) {
    root.host.runtime().lifetimes.watches.borrow_mut().insert(root.id, node);
}

/// The target of an action on which the game has called the inline `setTarget`, unless that node has been freed.
#[cold]
pub(super) fn changed_target<H: Host>(this: This<H>, target: H::Node) -> Option<H::Node> {
    let is_watched = this.host.runtime().lifetimes.watches.borrow().contains(this.id, target);
    if !is_watched && this.host.is_target_freed(this.id, target) {
        this.host.base(this.id).target.set(None);
        return None;
    }
    watch(this, target);
    Some(target)
}

/// Forgets the nodes that a watched tree no longer points at, as often as the growth in watches pays for.
/// No action may be in the middle of its `start`, which is watched before it has its target.
#[inline]
pub fn prune_watches<H: Host>(host: H) {
    #[cold]
    fn prune<H: Host>(host: H) {
        let Lifetimes { watches, prune_at, .. } = &host.runtime().lifetimes;
        let (mut walked, mut targets, mut visits) = (None, FxHashSet::default(), 0);
        watches.borrow_mut().retain(|root, node| {
            if walked.replace(root) != Some(root) {
                targets.clear();
                shrink_if_sparse!(targets);
                for_each_in_tree(This::new(host, root), |part| {
                    targets.extend(host.base(part.id).target.get());
                    visits += 1;
                });
            }
            targets.contains(&node)
        });
        let kept = watches.borrow().len();
        prune_at.set(kept + kept.max(visits / 4).max(MIN_PRUNED));
    }

    if has_many_watches(host) && host.runtime().nesting.is_outermost() {
        prune(host);
    }
}

#[inline]
pub fn has_many_watches<H: Host>(host: H) -> bool {
    let Lifetimes { watches, prune_at, .. } = &host.runtime().lifetimes;
    watches.borrow().len() >= prune_at.get()
}

pub(super) fn supervise<H: Host>(this: &This<H>, target: Option<H::Node>) -> impl Sized {
    Scoped::new(&this.host.runtime().lifetimes.supervised, Some((this.id, target)))
}

/// Starts an action on a node that nothing is known to keep alive for it.
pub fn start_unsupervised<H: Host>(this: This<H>, kind: Kind, target: Option<H::Node>) {
    let is_supervised = this.host.runtime().lifetimes.supervised.get() == Some((this.id, target));
    if let Some(node) = target.filter(|_| !is_supervised) {
        watch(this, node);
    }
    this.start_as(kind, target);
}

/// Watches the nodes that a tree points at now.
pub fn watch_targets<H: Host>(root: This<H>) {
    let base = root.host.base(root.id);
    let children_target = base.original_target.get().filter(|_| root.kind().is_container());
    [root.target(), children_target].into_iter().flatten().for_each(|node| watch(root, node));
}

/// Gives up a manager's or a parent's reference. An action that lives on is now the root of a tree.
#[inline]
pub fn let_go<H: Host>(host: H, action: H::Action) {
    if host.action_refs(action) > 1 {
        watch_targets(This::new(host, action));
    }
    host.release_action(action);
}

/// Calls `visit` once on each action that can be reached from `root`. No game code runs meanwhile.
pub fn for_each_in_tree<H: Host>(root: This<H>, mut visit: impl FnMut(This<H>)) {
    let (pending, mut shared) = (root.host.runtime().lifetimes.pending.section(), FxHashSet::default());
    let mut next = Some(root);
    while let Some(this) = next {
        visit(this);
        let children = this.children(this.kind()).iter().filter_map(Link::get);
        let is_new =
            |&child: &H::Action| child != root.id && (this.host.action_refs(child) == 1 || shared.insert(child));
        children.filter(is_new).for_each(|child| pending.push(child));
        next = pending.pop().map(|child| This::new(this.host, child));
    }
}

/// Whether the death of any node or action may concern a watch or a grid effect.
#[inline(always)]
fn heeds_deaths<H: Host>(host: H) -> bool {
    host.runtime().lifetimes.watches.borrow().len() > 0 || !host.runtime().started_effects.is_empty()
}

#[inline(always)]
pub fn node_died<H: Host>(host: H, node: H::Node) {
    if heeds_deaths(host) {
        clear_pointers_to(host, node);
    }
}

#[inline(never)]
fn clear_pointers_to<H: Host>(host: H, node: H::Node) {
    grid::node_died(host, node);
    let next_root = || host.runtime().lifetimes.watches.borrow_mut().take_by_right(node);
    while let Some(root) = next_root() {
        for_each_in_tree(This::new(host, root), |this| {
            let target = &host.base(this.id).target;
            target.set(target.get().filter(|&target| target != node));
        });
    }
}

#[inline(always)]
pub fn action_died<H: Host>(host: H, action: H::Action) {
    #[inline(never)]
    fn forget<H: Host>(host: H, action: H::Action) {
        host.runtime().lifetimes.watches.borrow_mut().remove_left(action);
        fade_links::action_died(host, action);
        grid::action_died(host, action);
        jump_goals::forget(host, action);
    }
    if heeds_deaths(host) || !host.runtime().fade_links.is_empty() || host.profile().jump_overwrites_its_goal {
        forget(host, action);
    }
}

impl<H: Host> This<H> {
    /// Watches the parts that will outlive a dying tree, before a destructor of another part can free their target.
    fn watch_shared_parts(self, kind: Kind) {
        let pending = self.host.runtime().lifetimes.pending.section();
        let mut next = Some((self, kind));
        while let Some((this, kind)) = next {
            for child in this.children(kind).iter().filter_map(Link::get) {
                match self.host.action_refs(child) {
                    1 => pending.push(child),
                    _ => watch_targets(Self::new(self.host, child)),
                }
            }
            next = pending.pop().map(|child| Self::new(self.host, child)).map(|child| (child, child.kind()));
        }
    }

    /// The destructor of a container class. Leaves are freed in the engine's order, but without recursion: a child
    /// that is about to die is emptied first.
    pub fn destroy(self, kind: Kind) {
        let host = self.host;
        let levels = &host.runtime().lifetimes.freeing_depth;
        self.watch_shared_parts(kind);
        let (pending, _deeper) = (host.runtime().lifetimes.pending.section(), Scoped::new(levels, levels.get() + 1));
        let empty = |this: Self, kind| {
            this.children(kind).iter().rev().filter_map(Link::take).for_each(|child| pending.push(child));
        };
        empty(self, kind);
        if kind == Kind::TargetedAction {
            drop(host.forced_target(self.id).take().map(|node| HeldNode::adopt(host, node)));
        } else if kind == Kind::Repeat {
            first_lap::forget(self);
        }
        // A subclass cannot be emptied, so its destructor comes back here. Deep down it leaves its parts to the outermost.
        let postponed = &host.runtime().lifetimes.postponed_releases;
        if levels.get() > MAX_NESTING {
            return postponed.borrow_mut().extend(std::iter::from_fn(|| pending.pop()));
        }
        let next_postponed = || if levels.get() == 1 { postponed.borrow_mut().pop() } else { None };
        while let Some(child) = pending.pop().or_else(next_postponed) {
            if host.action_refs(child) == 1 {
                let child = Self::new(host, child);
                empty(child, child.kind());
            }
            let_go(host, child);
        }
    }
}
