//! Handles, and the checks that turn one into its object.
//!
//! A handle's `owner` is its kind in the top byte, and below that a serial number that the process uses once: its
//! object's, or for a node or a run its stage's.

mod nodes;

use std::rc::Rc;

use super::objects;
use super::objects::serial_of_stage;
use super::results::{CallResult, Code, Failure};
use crate::api::{Path, Running, Spring, Stage};
use crate::core::plan::failure::note_places_of_panics;
use crate::core::plan::{Action, Error};
use crate::model::{ActionId, StageId};

/// A headless scene graph with a Director.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct StageHandle {
    owner: u64,
    id: u64,
}

/// A node or a scene.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct NodeHandle {
    owner: u64,
    id: u64,
}

/// The description of an action, as C and C++ hold it. Rust makes one from an `Action` with `into`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ActionHandle {
    owner: u64,
    id: u64,
}

/// One run of an action on a node.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct RunHandle {
    owner: u64,
    id: u64,
}

/// A curve that is measured by distance.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PathHandle {
    owner: u64,
    id: u64,
}

/// A spring that pulls one node, and keeps its velocity when its goal changes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SpringHandle {
    owner: u64,
    id: u64,
}

#[derive(Clone, Copy)]
enum HandleKind {
    Stage = 1,
    Node,
    Action,
    Run,
    Path,
    Spring,
}

const KIND_NAMES: [&str; 6] = ["stage", "node", "action", "run", "path", "spring"];
const SERIAL_BITS: u32 = 56;

fn serial_of(owner: u64) -> u64 {
    owner & ((1 << SERIAL_BITS) - 1)
}

impl HandleKind {
    fn owner(self, serial: u64) -> u64 {
        (self as u64) << SERIAL_BITS | serial
    }

    fn name(self) -> &'static str {
        KIND_NAMES[self as usize - 1]
    }

    #[cold]
    fn stale(self) -> Failure {
        let how = if matches!(self, Self::Action) { "was freed or taken over" } else { "is gone" };
        let cause = format!("the handle is stale: its {} {how}, or belongs to another thread", self.name());
        Failure::new(Code::StaleHandle, cause)
    }

    #[cold]
    fn mismatch(self, owner: u64) -> Failure {
        let (wanted, given) = (self.name(), (owner >> SERIAL_BITS) as usize);
        if owner == 0 {
            return Failure::new(Code::NullHandle, format!("the {wanted} handle is null"));
        }
        let given = KIND_NAMES.get(given.wrapping_sub(1)).unwrap_or(&"unknown");
        Failure::new(Code::WrongKind, format!("the {wanted} handle is of the wrong kind ({given})"))
    }

    #[inline]
    fn check(self, owner: u64) -> CallResult {
        if owner >> SERIAL_BITS == self as u64 { Ok(()) } else { Err(self.mismatch(owner)) }
    }

    fn find<T: 'static>(self, owner: u64) -> CallResult<Rc<T>> {
        self.check(owner)?;
        objects::look_up(serial_of(owner)).ok_or_else(|| self.stale())
    }
}

/// The handles whose objects the caller owns.
macro_rules! owned {
    ($($handle:ident: $kind:ident;)*) => {$(
        impl $handle {
            fn keep(object: Rc<$kind>) -> Self {
                Self { owner: HandleKind::$kind.owner(objects::keep(object)), id: 0 }
            }

            pub(in crate::ffi) fn get(self) -> CallResult<Rc<$kind>> {
                HandleKind::$kind.find(self.owner)
            }

            pub(in crate::ffi) fn free(self) -> CallResult {
                self.get().map(|_alive| objects::forget(serial_of(self.owner)))
            }
        }
    )*};
}

owned! {
    StageHandle: Stage;
    ActionHandle: Action;
    PathHandle: Path;
    SpringHandle: Spring;
}

impl From<Action> for ActionHandle {
    fn from(action: Action) -> Self {
        // A game that only adopts actions has no other call from its crate.
        note_places_of_panics();
        Self::of(action)
    }
}

impl From<Path> for PathHandle {
    fn from(path: Path) -> Self {
        Self::keep(path.into())
    }
}

impl From<Spring> for SpringHandle {
    fn from(spring: Spring) -> Self {
        Self::keep(spring.into())
    }
}

impl ActionHandle {
    pub(super) fn of(action: Action) -> Self {
        Self::keep(action.into())
    }

    pub(super) fn is_null(self) -> bool {
        self.owner == 0
    }

    pub(super) fn action(self) -> CallResult<Action> {
        self.get().map(Rc::unwrap_or_clone)
    }

    /// Frees a handle that has been taken over. A list may name it twice.
    pub(super) fn discard(self) {
        self.free().ok();
    }
}

impl StageHandle {
    pub(super) fn open(stage: Stage) -> Self {
        let stage = Rc::new(stage);
        let (id, handle) = (stage.id, Self::keep(stage));
        objects::note_stage(id, serial_of(handle.owner));
        handle
    }

    pub(super) fn close(self) -> CallResult {
        objects::forget_stage(self.get()?.id);
        self.free()
    }

    pub(super) fn of(stage: StageId) -> Self {
        Self { owner: HandleKind::Stage.owner(serial_of_stage(stage)), id: 0 }
    }
}

impl From<Running> for RunHandle {
    fn from(run: Running) -> Self {
        Self { owner: HandleKind::Run.owner(serial_of_stage(run.stage)), id: run.id().to_bits() }
    }
}

impl RunHandle {
    pub(super) fn with<T>(self, call: impl FnOnce(Running) -> Result<T, Error>) -> CallResult<T> {
        let stage = HandleKind::Run.find::<Stage>(self.owner)?;
        let run = ActionId::from_bits(self.id).and_then(|id| stage.action(id).ok());
        Ok(call(run.ok_or_else(|| HandleKind::Run.stale())?)?)
    }
}
