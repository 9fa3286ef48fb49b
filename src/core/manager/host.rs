//! What a manager needs from its host, and what one host's managers share.

use std::cell::Cell;

use super::Run;
use super::fast::{Batches, Prefetches};
use super::hooks::Hooks;
use crate::core::action::{Host, PlainNodes};
use crate::model::{Handles, NodeTree};

/// A host on which managers can run.
pub trait ManagerHost: Host + NodeTree + PlainNodes + Prefetches + Batches {
    fn managers(&self) -> &Managers<Self::Action, Self::Node>;
    /// The runs on a node, in whichever manager.
    fn runs_on(self, node: Self::Node) -> Vec<Run<Self::Action>>;
    /// Visits the runs of every manager. No game code may run meanwhile.
    fn for_each_run(self, visit: &mut dyn FnMut(Run<Self::Action>));
}

/// A host whose handles are those of `K`. A host that borrows its manager cannot name that manager's type itself.
pub trait HostOf<K: Handles>: ManagerHost<Node = K::Node, Action = K::Action> {}

impl<K: Handles, H: ManagerHost<Node = K::Node, Action = K::Action>> HostOf<K> for H {}

pub struct Managers<A, N> {
    starts: Cell<u64>,
    pub choreography: Choreography<N>,
    pub hooks: Hooks<A, N>,
}

impl<A, N> Managers<A, N> {
    pub const fn new() -> Self {
        let choreography = Choreography { scenes: Cell::new([None, None]), first: Cell::new(0), end: Cell::new(0) };
        Self { starts: Cell::new(0), choreography, hooks: Hooks::new() }
    }

    /// The serial that the next run will get.
    #[inline]
    pub fn next_serial(&self) -> u64 {
        self.starts.get()
    }

    #[inline]
    pub(super) fn take_serial(&self) -> u64 {
        self.starts.replace(self.starts.get() + 1)
    }

    /// What is started on these two scenes from now on is a transition's choreography.
    pub fn begin_choreography(&self, scenes: [Option<N>; 2]) {
        self.choreography.scenes.set(scenes);
        self.choreography.first.set(self.next_serial());
        self.choreography.end.set(u64::MAX);
    }

    #[inline]
    pub fn end_choreography(&self) {
        self.choreography.end.set(self.choreography.end.get().min(self.next_serial()));
    }
}

/// The runs that the latest transition started on its two scenes. They are the transition's and not the scenes', so a
/// scene's pause or time scale does not reach them, and they are stopped if it is cut short.
pub struct Choreography<N> {
    scenes: Cell<[Option<N>; 2]>,
    first: Cell<u64>,
    end: Cell<u64>,
}

impl<N: Copy + Eq> Choreography<N> {
    pub fn includes(&self, node: N, serial: u64) -> bool {
        self.started(serial) && self.scenes.get().contains(&Some(node))
    }

    /// Whether the transition started a run, on whichever node.
    pub fn started(&self, serial: u64) -> bool {
        (self.first.get()..self.end.get()).contains(&serial)
    }

    pub fn is_empty(&self) -> bool {
        self.first.get() >= self.end.get()
    }
}
