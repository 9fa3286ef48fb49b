//! What scene switching keeps besides the Director's and the transitions' own fields.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::host::Host;
use crate::runtime::Nesting;

/// A transition that has been constructed and not yet destroyed.
#[derive(Clone, Copy)]
pub(super) struct Life {
    /// Tells it from an earlier transition at the same address.
    pub serial: u32,
    /// Its outgoing scene is a blank one that it made and entered itself.
    pub has_blank: bool,
}

pub struct Switching<A, N> {
    /// The running scene is being left, so no other switch may begin.
    pub(super) is_leaving: Cell<bool>,
    /// Lifecycle calls count apart from actions, so that an action that lies too deep costs no scene a call.
    pub(super) nesting: Nesting,
    /// A reference to a next scene that is no longer on the stack.
    pub(super) orphan: Cell<Option<N>>,
    /// A reference to each scene that is owed a cleanup, in corrected mode.
    pub(super) discarded: RefCell<Vec<N>>,
    /// Changes whenever a scene is put on the stack.
    pub(super) pushes: Cell<u32>,
    pub(super) transitions: RefCell<FxHashMap<N, Life>>,
    pub(super) serials: Cell<u32>,
    /// The two scenes on which an entering transition may now start its actions, in corrected mode.
    pub(super) recording: Cell<Option<[Option<N>; 2]>>,
    /// A reference to each of those actions, so that they can be stopped if it is cut short.
    pub(super) recorded: RefCell<Vec<(N, A)>>,
}

impl<A, N> Switching<A, N> {
    pub const fn new() -> Self {
        Self {
            is_leaving: Cell::new(false),
            nesting: Nesting::new(),
            orphan: Cell::new(None),
            discarded: RefCell::new(Vec::new()),
            pushes: Cell::new(0),
            transitions: RefCell::new(FxHashMap::with_hasher(FxBuildHasher)),
            serials: Cell::new(0),
            recording: Cell::new(None),
            recorded: RefCell::new(Vec::new()),
        }
    }
}

impl<A: Copy, N: Copy + Eq> Switching<A, N> {
    #[inline(always)]
    pub fn note_started<H: Host<Action = A, Node = N>>(&self, host: H, node: N, action: A) {
        if self.recording.get().is_some_and(|scenes| scenes.contains(&Some(node))) {
            host.retain_action(action);
            self.recorded.borrow_mut().push((node, action));
        }
    }
}
