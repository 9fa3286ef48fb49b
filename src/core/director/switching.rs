//! What scene switching keeps besides the Director's and the transitions' own fields.

use std::cell::{Cell, RefCell};

use glam::Affine2;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::overdue::Watch;
use super::poses::ScenePose;
use super::stacked::Stacked;
use crate::model::NestingDepth;

/// A transition that has been constructed and not yet destroyed.
#[derive(Clone, Copy, Default)]
pub(super) struct TransitionInfo {
    /// Tells it from an earlier transition at the same address.
    pub serial: u32,
    /// Its outgoing scene is a blank one that it made and entered itself.
    pub has_blank: bool,
    /// Those of the incoming and the outgoing scene, with `transitions`.
    pub poses: [Option<ScenePose>; 2],
    /// False only if it is known to leave the poses alone.
    pub moves_scenes: bool,
    /// Where `finish` has put each scene that still had an action of the transition to run.
    pub unfinished: [Option<(ScenePose, Affine2)>; 2],
    pub has_handed_over: bool,
    /// From its entry until it finishes.
    pub watch: Option<Watch>,
}

pub struct Switching<N> {
    /// The running scene is being left, so no other switch may begin.
    pub(super) is_leaving: Cell<bool>,
    /// With `scene-switching`, which counts this as leaving too, the switch has come to entering the new scene.
    pub(super) is_entering: Cell<bool>,
    /// Lifecycle calls count apart from actions, so that an action that lies too deep costs no scene a call.
    pub(super) nesting: NestingDepth,
    /// A reference to a next scene that is no longer on the stack.
    pub(super) orphan: Cell<Option<N>>,
    /// A reference to each scene that is owed a cleanup, with `scene-switching`.
    pub(super) discarded: RefCell<Vec<N>>,
    /// The scene that ending the Director has cleaned up, for as long as the stack or `discarded` holds it.
    pub(super) cleaned: Cell<Option<N>>,
    pub(super) stacked: Stacked<N>,
    pub(super) transitions: RefCell<FxHashMap<N, TransitionInfo>>,
    pub(super) serials: Cell<u32>,
}

impl<N> Switching<N> {
    pub const fn new() -> Self {
        Self {
            is_leaving: Cell::new(false),
            is_entering: Cell::new(false),
            nesting: NestingDepth::new(),
            orphan: Cell::new(None),
            discarded: RefCell::new(Vec::new()),
            cleaned: Cell::new(None),
            stacked: Stacked::new(),
            transitions: RefCell::new(FxHashMap::with_hasher(FxBuildHasher)),
            serials: Cell::new(0),
        }
    }
}
