//! Which host stands behind a `Stage`, and the two macros that write a method once for both.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::registry::Registry;
use crate::core::plan::Error;
use crate::stage::{DrawList, StageHost, StageState};

/// Where a game's nodes live: a headless scene graph of your own, or the cocos2d-x engine of an attached game.
///
/// A headless stage draws nothing. Call [`tick`](Self::tick) once a frame, and draw what [`fill`](Self::fill) lists.
/// Every method takes `&self`, so callbacks can use the stage while it runs them. It stays on the thread that made
/// it, and stages share nothing. Dropping it frees its nodes, whose handles are then stale.
pub struct Stage {
    pub(super) face: &'static Face,
    is_owner: bool,
}

#[derive(Clone)]
pub enum Hosting {
    Headless(Rc<StageState>),
    Game,
}

/// What handles point at. They may outlive their stage, so this is never freed: the thread's next stage takes it over,
/// and refuses the old ids.
#[derive(Default)]
pub struct Face {
    hosting: RefCell<Option<Hosting>>,
    stage: OnceCell<Stage>,
    pub(super) registry: Registry,
    /// What `Stage::draw` fills.
    pub(super) spare_list: Cell<DrawList>,
    keys: Cell<u64>,
    next_spare: Cell<Option<&'static Face>>,
}

thread_local! {
    static SPARE: Cell<Option<&'static Face>> = const { Cell::new(None) };
    static GAME: Cell<Option<&'static Face>> = const { Cell::new(None) };
}

impl Face {
    fn open(hosting: impl FnOnce(&'static Self) -> Hosting) -> &'static Self {
        let face = SPARE.get().unwrap_or_else(|| Box::leak(Box::default()));
        SPARE.set(face.next_spare.take());
        face.hosting.replace(Some(hosting(face)));
        face
    }

    /// That of the attached game. Only the adapter may ask for it.
    pub fn of_game() -> &'static Self {
        let face = GAME.get().unwrap_or_else(|| Self::open(|_| Hosting::Game));
        GAME.set(Some(face));
        face
    }

    pub fn stage(&'static self) -> &'static Stage {
        self.stage.get_or_init(|| Stage { face: self, is_owner: false })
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
            Hosting::Headless(state) => Ok(state.call(call)),
            Hosting::Game => Err(Error::InAttachedGame),
        }
    }

    /// A key for a timer or a listener, later than all before it.
    pub fn new_key(&self) -> u64 {
        self.keys.set(self.keys.get() + 1);
        self.keys.get()
    }
}

impl Stage {
    /// The same for a stage and for what its nodes give as theirs.
    pub(crate) fn address(&self) -> *const Self {
        self.face.stage()
    }
}

impl Default for Stage {
    fn default() -> Self {
        Self { face: Face::open(|face| Hosting::Headless(Rc::new(StageState::new(face)))), is_owner: true }
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if self.is_owner {
            drop((self.face.hosting.take(), self.face.registry.take(), self.face.spare_list.take()));
            self.face.next_spare.set(SPARE.replace(Some(self.face)));
        }
    }
}

/// Evaluates `$body` with the host of a face. None once the stage is dropped.
macro_rules! on_host {
    ($face:expr, |$host:ident| $body:expr) => {
        match $face.hosting() {
            Some($crate::api::hosting::Hosting::Headless(state)) => Some(state.call(|$host| $body)),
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

#[inline(never)]
pub fn in_game<T>(call: impl FnOnce(crate::engine::Cpp) -> T) -> T {
    call(crate::engine::Cpp)
}

pub(super) use on_host;
pub(super) use on_node;
