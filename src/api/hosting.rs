//! Which host stands behind a `Stage`, and the two macros that write a method once for both.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::Relaxed;

use super::registry::Registry;
use crate::core::plan::Error;
use crate::core::plan::failure::note_places_of_panics;
use crate::engine::game::GameStatic;
use crate::stage::{DrawList, StageHost, StageState};

/// Where a game's nodes live: a headless scene graph of your own, or the cocos2d-x engine of an attached game.
///
/// A headless stage draws nothing. Call [`tick`](Self::tick) once a frame, and draw what [`fill`](Self::fill) lists.
/// Every method takes `&self`, so callbacks can use the stage while it runs them. It stays on the thread that made
/// it. Dropping it frees its nodes, whose handles are then stale. They point at 80 bytes, which stay allocated.
pub struct Stage {
    pub(super) face: &'static Face,
    ownership: Ownership,
}

#[derive(PartialEq)]
enum Ownership {
    /// It is what a node gives as its stage.
    Borrowed,
    Owned,
    /// No handle outlives it, so the next such stage can take its face.
    OwnedWithHandles,
}

#[derive(Clone)]
pub enum Hosting {
    Headless(Rc<StageState>),
    Game,
}

/// What handles point at. They may outlive their stage, so this is never freed.
#[derive(Default)]
pub struct Face {
    hosting: RefCell<Option<Hosting>>,
    stage: OnceCell<Stage>,
    shared: RefCell<Option<Rc<Shared>>>,
    keys: Cell<u64>,
    next_spare: Cell<Option<&'static Face>>,
    /// All faces are in one chain, so that a leak checker sees that they are kept.
    earlier: AtomicPtr<Face>,
}

/// What the API keeps for a stage, on either host.
#[derive(Default)]
pub(super) struct Shared {
    pub registry: Registry,
    /// What `Stage::draw` fills.
    pub spare_list: Cell<DrawList>,
}

thread_local! {
    static SPARE: Cell<Option<&'static Face>> = const { Cell::new(None) };
}

impl Face {
    /// That of the attached game. Only the adapter may ask for it.
    pub fn of_game() -> &'static Self {
        static GAME: GameStatic<Face> = GameStatic::new();
        GAME.get_or_init(|| Self {
            hosting: RefCell::new(Some(Hosting::Game)),
            shared: RefCell::new(Some(Rc::default())),
            ..Self::default()
        })
    }

    fn new_kept() -> &'static Self {
        static LATEST: AtomicPtr<Face> = AtomicPtr::new(std::ptr::null_mut());
        let face: &Self = Box::leak(Box::default());
        face.earlier.store(LATEST.swap(std::ptr::from_ref(face).cast_mut(), Relaxed), Relaxed);
        face
    }

    fn open(&'static self, ownership: Ownership) -> Stage {
        self.hosting.replace(Some(Hosting::Headless(Rc::new(StageState::new(self)))));
        self.shared.replace(Some(Rc::default()));
        Stage { face: self, ownership }
    }

    pub fn stage(&'static self) -> &'static Stage {
        self.stage.get_or_init(|| Stage { face: self, ownership: Ownership::Borrowed })
    }

    /// Empty once the stage is dropped.
    pub(super) fn shared(&self) -> Rc<Shared> {
        self.shared.borrow().clone().unwrap_or_default()
    }

    /// None once the stage is dropped.
    #[inline(always)]
    pub fn hosting(&self) -> Option<Hosting> {
        self.hosting.borrow().clone()
    }

    /// For what runs no code of the user's. None unless the stage is headless.
    #[inline(always)]
    pub fn peek<T>(&self, read: impl FnOnce(StageHost<'_>) -> Option<T>) -> Option<T> {
        if let Some(Hosting::Headless(state)) = &*self.hosting.borrow() { read(state.host()) } else { None }
    }

    pub fn headless<T>(&self, call: impl FnOnce(StageHost<'_>) -> T) -> Result<T, Error> {
        match self.hosting().ok_or(Error::StaleNode)? {
            Hosting::Headless(state) => Ok(call(state.host())),
            Hosting::Game => Err(Error::InAttachedGame),
        }
    }

    /// Does nothing while a call on the stage is in progress.
    pub(super) fn free_spare_memory(&self) {
        let Some(Hosting::Headless(state)) = &mut *self.hosting.borrow_mut() else { return };
        if let Some(state) = Rc::get_mut(state).filter(|state| state.has_spare_memory()) {
            state.free_spare_memory();
        }
    }

    /// A key for a timer or a listener, later than all before it.
    pub fn new_key(&self) -> u64 {
        self.keys.set(self.keys.get() + 1);
        self.keys.get()
    }
}

impl Stage {
    /// A stage for C, whose handles are checked against a table and so leave nothing behind.
    pub(crate) fn for_checked_handles() -> Self {
        let face = SPARE.get().unwrap_or_else(Face::new_kept);
        SPARE.set(face.next_spare.take());
        face.open(Ownership::OwnedWithHandles)
    }

    /// The same for a stage and for what its nodes give as theirs.
    pub(crate) fn address(&self) -> *const Self {
        self.face.stage()
    }
}

impl Default for Stage {
    fn default() -> Self {
        note_places_of_panics();
        Face::new_kept().open(Ownership::Owned)
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if self.ownership != Ownership::Borrowed {
            drop((self.face.hosting.take(), self.face.shared.take()));
        }
        if self.ownership == Ownership::OwnedWithHandles {
            self.face.next_spare.set(SPARE.replace(Some(self.face)));
        }
    }
}

/// Evaluates `$body` with the host of a face. None once the stage is dropped.
macro_rules! on_host {
    ($face:expr, |$host:ident| $body:expr) => {
        match $face.hosting() {
            Some($crate::api::hosting::Hosting::Headless(state)) => {
                Some($crate::api::hosting::on_stage(&state, |$host| $body))
            }
            Some($crate::api::hosting::Hosting::Game) => Some($crate::api::hosting::in_game(|$host| $body)),
            None => None,
        }
    };
}

/// Evaluates `$body` with a node's host and that host's handle. None once the node is freed.
macro_rules! on_node {
    ($handle:expr, |$host:ident, $node:pat_param| $body:expr) => {
        $crate::api::hosting::on_host!($handle.face, |$host| $host.with_node($handle.id, |$node| $body)).flatten()
    };
}

#[inline(always)]
pub fn on_stage<'a, T>(state: &'a StageState, call: impl FnOnce(StageHost<'a>) -> T) -> T {
    call(state.host())
}

#[inline(never)]
pub fn in_game<T>(call: impl FnOnce(crate::engine::Cpp) -> T) -> T {
    call(crate::engine::Cpp)
}

pub(super) use on_host;
pub(super) use on_node;
