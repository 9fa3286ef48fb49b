//! The host that is a C++ game.
//!
//! # Safety
//! Every unsafe block here rests on what the adapter promises: it calls `ccrs_engine_attach` before anything else,
//! with the true offsets of the fields; each pointer is to a live object of the class that the function names; and
//! calls come from one thread at a time, but for those on a tree that is in no scene.

mod action_host;
pub mod building;
pub mod calls;
mod classes;
pub mod commands;
pub mod components;
pub mod dispatchers;
pub mod extras;
mod freed_nodes;
pub mod game;
mod grid_host;
mod inspector_host;
mod layout;
mod managers;
mod matrices;
mod node_host;
mod plain_calls;
pub mod plain_nodes;
mod scene_host;
pub mod schedulers;
pub mod studio;
pub mod threads;
pub mod tree_host;
pub mod visit_host;

use std::cell::{Cell, OnceCell, RefCell};
use std::io::Write;
use std::ptr::NonNull;
use std::rc::Rc;

use libc::{c_char, c_void};

use self::calls::Calls;
use self::freed_nodes::FreedNodes;
pub use self::layout::FieldRun;
use self::layout::Layout;
pub use self::managers::ManagerState;
use crate::core::action::Runtime;
use crate::core::control::Controls;
use crate::core::director::Switching;
use crate::core::manager::Managers;
use crate::model::{Corrections, Handles, Lifecycle, Profile};

macro_rules! pointers {
    ($($(#[$doc:meta])* $name:ident)*) => {$(
        $(#[$doc])*
        #[repr(transparent)]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) NonNull<u8>);
    )*};
}

pointers! {
    /// A `cocos2d::Node*`.
    NodePtr
    /// A `cocos2d::Action*`.
    ActionPtr
    /// A `cocos2d::Director*`.
    DirectorPtr
    /// A `cocos2d::ActionManager*`.
    ManagerPtr
    /// What a Scheduler takes as a target: any address.
    TargetPtr
    /// A `cocos2d::EventDispatcher*`.
    DispatcherPtr
    /// A `cocos2d::EventListener*`.
    ListenerPtr
    /// A `cocos2d::Event*`.
    EventPtr
    /// A `cocos2d::EventTouch*`.
    TouchEventPtr
    /// A `cocos2d::Touch*`.
    TouchPtr
}

pub type MaybeNode = Option<NodePtr>;
pub type MaybeAction = Option<ActionPtr>;
pub type MaybeManager = Option<ManagerPtr>;
pub type MaybeTarget = Option<TargetPtr>;
pub type MaybeListener = Option<ListenerPtr>;
pub type MaybeTouch = Option<TouchPtr>;

/// Receives one report of misuse, as a line that is valid during the call.
pub type LogCallback = Option<unsafe extern "C-unwind" fn(message: *const c_char, user: *mut c_void)>;

/// The attached game.
#[derive(Clone, Copy)]
pub struct Cpp;

impl Handles for Cpp {
    type Node = NodePtr;
    type Action = ActionPtr;
}

/// Where gameplay in Rust hears from the engine. A game that has none links none of it.
pub struct GameHooks {
    pub lifecycle: fn(NodePtr, Lifecycle),
    /// The node's destructor makes this call too.
    pub actions_stopped: fn(NodePtr),
    pub switched: fn(is_over: bool),
    /// A transition that is cut short is about to stop its action on a scene.
    pub cutting_short: fn(NodePtr, ActionPtr),
    /// A custom event is about to reach its listeners.
    pub event_sent: fn(name: &[u8], user_data: *mut c_void),
}

pub struct EngineState {
    calls: OnceCell<Calls>,
    pub layout: Layout,
    runtime: Runtime<ActionPtr, NodePtr>,
    managers: Managers<ActionPtr, NodePtr>,
    all_managers: RefCell<Vec<Rc<ManagerState>>>,
    all_schedulers: RefCell<Vec<Rc<schedulers::SchedulerState>>>,
    dispatchers: dispatchers::Dispatchers,
    pub freed_nodes: FreedNodes,
    controls: Controls<ActionPtr, NodePtr>,
    switching: Switching<NodePtr>,
    pub game_hooks: Cell<Option<&'static GameHooks>>,
    /// The corrections that the game has asked for at run time.
    chosen: Cell<Option<Corrections>>,
    /// Those whose code has moved. None until an engine is attached.
    possible: Cell<Option<Corrections>>,
    pub listener: Cell<(LogCallback, *mut c_void)>,
}

// SAFETY: only the Director's thread calls in.
unsafe impl Sync for EngineState {}

static STATE: EngineState = EngineState {
    calls: OnceCell::new(),
    layout: Layout::new(),
    runtime: Runtime::new(Profile::V4_0),
    managers: Managers::new(),
    all_managers: RefCell::new(Vec::new()),
    all_schedulers: RefCell::new(Vec::new()),
    dispatchers: dispatchers::Dispatchers::new(),
    freed_nodes: FreedNodes::new(),
    controls: Controls::new(),
    switching: Switching::new(),
    game_hooks: Cell::new(None),
    chosen: Cell::new(None),
    possible: Cell::new(None),
    listener: Cell::new((None, std::ptr::null_mut())),
};

impl Cpp {
    #[inline]
    pub fn state(self) -> &'static EngineState {
        &STATE
    }

    #[inline]
    pub fn calls(self) -> &'static Calls {
        STATE.calls.get().expect("an engine is attached")
    }

    /// As `calls`, where a check in each use would show in a frame's time.
    ///
    /// # Safety
    /// An engine is attached, as it is wherever there is one of its objects.
    #[inline]
    unsafe fn attached_calls(self) -> &'static Calls {
        // SAFETY: the caller vouches for it.
        unsafe { STATE.calls.get().unwrap_unchecked() }
    }

    /// `corrections` are the build's, which a choice at run time overrides. Those outside `possible` stay off.
    ///
    /// # Safety
    /// The adapter keeps the promises at the top of this module. All other unsafe code here relies on that.
    pub unsafe fn attach(self, calls: &Calls, profile: Profile, corrections: Corrections, possible: Corrections) {
        STATE.calls.get_or_init(|| *calls);
        STATE.runtime.profile.set(profile);
        STATE.possible.set(Some(possible));
        self.choose_corrections(STATE.chosen.get().unwrap_or(corrections));
    }

    pub fn choose_corrections(self, corrections: Corrections) {
        STATE.chosen.set(Some(corrections));
        let possible = STATE.possible.get().unwrap_or(Corrections::NONE);
        STATE.runtime.corrections.set(corrections & possible);
    }

    /// False in a program with no engine, and in a game's static constructors that run before the adapter's.
    pub fn is_attached(self) -> bool {
        STATE.possible.get().is_some()
    }

    /// Whether the unit Scheduler has moved, which is all that its correction needs.
    pub fn runs_schedulers(self) -> bool {
        STATE.possible.get().is_some_and(|possible| possible.contains(Corrections::SCHEDULING))
    }

    /// The same for the unit NodeTree.
    pub fn runs_tree(self) -> bool {
        STATE.possible.get().is_some_and(|possible| possible.contains(Corrections::LIFECYCLE))
    }

    pub fn write_log(self, message: &str) {
        let line = [message, "\0"].concat();
        match STATE.listener.get() {
            // SAFETY: `ccrs_set_log_callback` requires that this call is allowed.
            (Some(callback), user) => unsafe { callback(line.as_ptr().cast(), user) },
            _ if !self.is_attached() => _ = std::io::stderr().write_all([message, "\n"].concat().as_bytes()),
            _ => (self.calls().log)(line.as_ptr().cast()),
        }
    }
}
