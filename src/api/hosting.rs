//! Which host a `StageId` names, and the macros that write a method once for both hosts.

use std::cell::{Cell, OnceCell, RefCell};
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::sync::atomic::{AtomicPtr, AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};

use super::calls::CallState;
use super::registry::Registry;
use crate::core::plan::Error;
use crate::core::plan::failure::note_places_of_panics;
use crate::engine::Cpp;
use crate::engine::game::{GameMutex, GameStatic};
use crate::model::StageId;
use crate::stage::{DrawList, StageHost, StageState};

/// Where a game's nodes live: a headless scene graph of your own, or the cocos2d-x engine of an attached game.
///
/// A headless stage draws nothing. Call [`tick`](Self::tick) once a frame, and draw what [`fill`](Self::fill) lists.
/// Every method takes `&self`, so callbacks can use the stage while it runs them. A stage stays on the thread that made
/// it. Dropping it frees its nodes, whose handles are then stale.
pub struct Stage {
    pub(crate) id: StageId,
    /// False for the stage that a node or a callback is given.
    is_owner: bool,
}

/// What the API keeps for a stage, on either host.
#[derive(Default)]
pub(super) struct ApiState {
    pub registry: Registry,
    pub calls: CallState,
    /// What `Stage::draw` fills.
    pub spare_list: Cell<DrawList>,
    latest_key: Cell<u64>,
    reference: OnceCell<&'static Stage>,
}

struct StageRow {
    id: StageId,
    state: Rc<StageState>,
    api: Rc<ApiState>,
}

/// The headless stages that are alive, each at its id's index.
struct Stages(Vec<Option<StageRow>>);

thread_local! {
    // It has no destructor, since a stage in another thread-local or in a C++ static may be dropped later.
    static OF_THREAD: ManuallyDrop<RefCell<Stages>> = const { ManuallyDrop::new(RefCell::new(Stages(Vec::new()))) };
}

/// The stages that C has made in an attached game, which may move to another thread.
static OF_GAME: GameMutex<Stages> = GameMutex::new(Stages(Vec::new()));

impl Stages {
    fn open(&mut self) -> Stage {
        static GENERATIONS: AtomicU32 = AtomicU32::new(0);
        let index = self.0.iter().position(Option::is_none).unwrap_or(self.0.len());
        let id = StageId::new(index as u32, GENERATIONS.fetch_add(1, Ordering::Relaxed));
        self.0.resize_with(self.0.len().max(index + 1), || None);
        self.0[index] = Some(StageRow { id, state: Rc::new(StageState::new(id)), api: Rc::default() });
        Stage { id, is_owner: true }
    }

    fn close(&mut self, id: StageId) -> Option<StageRow> {
        let row = self.0.get_mut(id.index())?.take_if(|row| row.id == id);
        if self.0.iter().all(Option::is_none) {
            self.0 = Vec::new();
        }
        row
    }

    #[inline]
    fn row(&self, id: StageId) -> Option<&StageRow> {
        self.0.get(id.index())?.as_ref().filter(|row| row.id == id)
    }
}

/// Asks the thread's table, and then the game's. `ask` must run no code of the user's.
#[inline(never)]
fn search<T>(ask: impl Fn(&mut Stages) -> Option<T>) -> Option<T> {
    OF_THREAD.with(|stages| ask(&mut stages.borrow_mut())).or_else(|| OF_GAME.with(ask))
}

impl StageId {
    /// None for the attached game, and once the stage is dropped.
    #[inline]
    pub(super) fn state(self) -> Option<Rc<StageState>> {
        search(|stages| Some(stages.row(self)?.state.clone()))
    }

    /// Empty once the stage is dropped.
    pub(super) fn api(self) -> Rc<ApiState> {
        static GAME: GameStatic<Rc<ApiState>> = GameStatic::new();
        if self == Self::GAME {
            return GAME.get_or_init(Rc::default).clone();
        }
        search(|stages| Some(stages.row(self)?.api.clone())).unwrap_or_default()
    }

    /// A quicker way to a headless stage of this thread, for a `call` that runs no code of the user's.
    #[inline(always)]
    pub(super) fn peek<T>(self, call: impl FnOnce(StageHost<'_>) -> Option<T>) -> Option<T> {
        if self == Self::GAME { None } else { OF_THREAD.with(|stages| call(stages.borrow().row(self)?.state.host())) }
    }

    pub(super) fn headless<T>(self, call: impl FnOnce(StageHost<'_>) -> T) -> Result<T, Error> {
        let state = self.state().ok_or(if self == Self::GAME { Error::InAttachedGame } else { Error::StaleNode })?;
        Ok(call(state.host()))
    }

    /// Does nothing while a call on the stage is in progress.
    pub(super) fn free_spare_memory(self) {
        search(|stages| {
            let row = stages.0.get_mut(self.index())?.as_mut().filter(|row| row.id == self)?;
            if let Some(state) = Rc::get_mut(&mut row.state).filter(|state| state.has_spare_memory()) {
                state.free_spare_memory();
            }
            Some(())
        });
    }

    /// A key for a timer or a listener, later than all before it.
    pub(super) fn new_key(self) -> u64 {
        let latest = &self.api().latest_key;
        latest.set(latest.get() + 1);
        latest.get()
    }

    /// A `Stage` that does not own the stage.
    pub(crate) const fn borrowed(self) -> Stage {
        Stage { id: self, is_owner: false }
    }

    /// What `Node::stage` gives. A reference that may outlive its stage needs an address that no other stage will have,
    /// so the first call for a stage allocates a `Stage` for good.
    pub(crate) fn reference(self) -> &'static Stage {
        /// Lets a leak checker see that they are kept.
        static KEPT: Mutex<Vec<AtomicPtr<Stage>>> = Mutex::new(Vec::new());
        if self == Self::GAME {
            return const { &Self::GAME.borrowed() };
        }
        let keep = || {
            let stage: &Stage = Box::leak(Box::new(self.borrowed()));
            KEPT.lock().unwrap_or_else(PoisonError::into_inner).push(std::ptr::from_ref(stage).cast_mut().into());
            stage
        };
        let kept = search(|stages| Some(*stages.row(self)?.api.reference.get_or_init(keep)));
        kept.unwrap_or(const { &Self::DROPPED.borrowed() })
    }
}

impl Stage {
    /// A stage for C, whose handles follow an attached game from thread to thread.
    pub(crate) fn for_handles() -> Self {
        if Cpp.is_attached() { OF_GAME.with(Stages::open) } else { OF_THREAD.with(|stages| stages.borrow_mut().open()) }
    }
}

impl Default for Stage {
    fn default() -> Self {
        note_places_of_panics();
        OF_THREAD.with(|stages| stages.borrow_mut().open())
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if self.is_owner {
            drop(search(|stages| stages.close(self.id)));
        }
    }
}

/// Evaluates `$body` with the host of a `StageId`. None once the stage is dropped.
macro_rules! on_host {
    ($stage:expr, |$host:ident| $body:expr) => {
        match $stage {
            $crate::model::StageId::GAME => Some($crate::api::hosting::in_game(|$host| $body)),
            stage => stage.state().map(|state| $crate::api::hosting::on_stage(&state, |$host| $body)),
        }
    };
}

/// Evaluates `$body` with a node's host and that host's handle. None once the node is freed.
macro_rules! on_node {
    ($handle:expr, |$host:ident, $node:pat_param| $body:expr) => {
        $crate::api::hosting::on_host!($handle.stage, |$host| $host.with_node($handle.id, |$node| $body)).flatten()
    };
}

/// As `on_node!`, for a method that is inlined into the game's code. Each host's version is a function of its own.
macro_rules! on_node_apart {
    ($handle:expr, |$host:ident, $node:ident| $body:expr) => {{
        let $crate::api::Node { stage, id } = $handle;
        match stage {
            $crate::model::StageId::GAME => {
                $crate::api::hosting::in_game(move |$host| $host.with_node(id, |$node| $body))
            }
            _ => $crate::api::hosting::apart(move || {
                $crate::api::hosting::on_stage(&*stage.state()?, |$host| $host.with_node(id, |$node| $body))
            }),
        }
    }};
}

#[inline]
pub fn on_stage<'a, T>(state: &'a StageState, call: impl FnOnce(StageHost<'a>) -> T) -> T {
    call(state.host())
}

#[inline(never)]
pub fn in_game<T>(call: impl FnOnce(Cpp) -> T) -> T {
    call(Cpp)
}

#[inline(never)]
pub fn apart<T>(call: impl FnOnce() -> T) -> T {
    call()
}

pub(super) use on_host;
pub(super) use on_node;
pub(super) use on_node_apart;
