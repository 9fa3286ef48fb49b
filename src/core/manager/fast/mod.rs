//! Shortcuts through a manager's update. None changes the order of calls or a bit of the results.

mod custom_actions;
mod idle;
mod prefetching;
mod stepping;

pub(super) use self::prefetching::Footprint;
pub(super) use self::stepping::NextTurn;
use super::Run;
use crate::model::Handles;

/// Fields of a node that are used together.
#[derive(Clone, Copy, PartialEq)]
pub enum NodePart {
    /// Its reference count.
    Count,
    Pose,
    Color,
}

/// Where a host's objects lie in memory.
pub trait Prefetches: Handles {
    /// Hints that a part of the node is about to be used. The node may be dead.
    fn prefetch_node(self, node: Self::Node, part: NodePart);
    /// Where an action's fields begin.
    fn action_address(self, action: Self::Action) -> usize;
}

/// What a place in a manager's order holds, once it has had its turn.
pub enum Occupancy<N, A> {
    Hole,
    Paused(N),
    /// A node with one action.
    Alone(N, Run<A>),
    Several,
}

/// A host that can step some of its actions in bulk. The defaults are those of one that cannot.
pub trait Batches: Handles {
    /// Gives the places from `place` on their turns, for as long as no game code could tell. Returns the first that
    /// the manager must step itself.
    #[inline]
    fn step_batch(self, place: usize, _dt: f32) -> usize {
        place
    }
    /// The manager has given a place its turn or has emptied it. True if `step_batch` will give it the next ones.
    #[inline]
    fn offer_to_batch(self, _place: usize, _occupancy: impl FnOnce() -> Occupancy<Self::Node, Self::Action>) -> bool {
        false
    }
    /// The node and the action of a place whose step `step_custom_action` can take: a custom action that is alone and midway.
    #[inline]
    fn custom_action_at(self, _place: usize, _dt: f32) -> Option<(Self::Node, Self::Action)> {
        None
    }
    /// Runs game code. False if that has touched the run or its node, so that the rest of the turn is the manager's.
    fn step_custom_action(self, _place: usize, _dt: f32) -> bool {
        false
    }
    /// The holes among the places are about to be closed. `kept` says of each place whether it stays.
    fn holes_close(self, _kept: impl Iterator<Item = bool>) {}
    /// The manager must give this action its next turn.
    fn leave_batch(self, _action: Self::Action) {}
    /// A control has changed how time passes on this node, and perhaps below it.
    fn time_changed(self, _node: Self::Node) {}
}
