//! The built-in host: a headless scene graph in safe Rust. It stores nodes and actions and makes the engine's Node
//! calls in the engine's order. What actions, the manager and the Director do is the core's.

mod action_host;
mod action_rows;
mod actions;
mod arena;
mod building;
mod clipping;
mod content;
mod dispatcher_host;
mod drawing;
mod fast;
mod frame;
mod game_host;
mod inspector_host;
mod labels;
mod listeners;
mod memory;
mod node_host;
mod nodes;
mod order;
mod platform;
mod pose;
mod positions;
mod scene_host;
mod scenes;
mod scheduler_host;
mod services;
mod shapes;
mod sprites;
mod tags;
mod tree;
mod tree_host;

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use glam::{Mat4, Vec2};
use rustc_hash::FxHashMap;

use self::action_rows::ActionRows;
use self::arena::Arena;
use self::content::Contents;
pub use self::drawing::{DrawItem, DrawList};
use self::fast::Batch;
use self::frame::FrameLoop;
use self::listeners::Listeners;
pub use self::nodes::NodeOverrides;
use self::nodes::NodeRow;
use self::order::Order;
pub use self::platform::{Platform, SoundChange};
pub use self::positions::Positions;
use self::scenes::SceneStack;
use self::scheduler_host::ScheduledCall;
use self::services::Services;
pub use self::sprites::SpriteFrame;
use self::tags::Tags;
use crate::core::action::Runtime;
use crate::core::control::{Control, Controls};
use crate::core::director::Switching;
use crate::core::game::{BehaviourList, Events, Rect};
use crate::core::inspector::RegisteredName;
use crate::core::manager::{Manager, Managers};
use crate::core::plan::failure::Panic;
use crate::core::plan::{CallClosure, PlanHost};
use crate::core::scheduler::Scheduler;
use crate::core::tree::TreeCalls;
use crate::model::{ActionId, Actions, Handles, NodeId, Nodes, Profile, SharedStack, StageId};

/// All that a headless stage holds.
pub struct StageState {
    runtime: Runtime<ActionId, NodeId>,
    scheduler: Scheduler<NodeId, ScheduledCall>,
    manager: Manager<Ids>,
    managers: Managers<ActionId, NodeId>,
    controls: Controls<ActionId, NodeId>,
    switching: Switching<NodeId>,
    nodes: Arena<NodeRow>,
    actions: ActionRows,
    callbacks: Arena<Cell<Option<CallClosure>>>,
    batch: Batch,
    scenes: SceneStack,
    contents: Contents,
    services: Services,
    listeners: Listeners,
    events: Rc<Events>,
    tags: Tags,
    order: Order,
    registered_names: RefCell<FxHashMap<NodeId, Rc<RegisteredName>>>,
    behaviours: RefCell<FxHashMap<NodeId, Rc<dyn BehaviourList>>>,
    id: StageId,
    pub(crate) frames: FrameLoop,
    /// References that are given up as the frame ends.
    pool: RefCell<Vec<Pooled>>,
    draining: SharedStack<Pooled>,
    tree_calls: TreeCalls<NodeId>,
    dying: SharedStack<NodeId>,
    names: RefCell<FxHashMap<NodeId, Rc<str>>>,
    /// How a camera action's eye sees each node that one has looked at.
    views: RefCell<FxHashMap<NodeId, Mat4>>,
    /// Where this stage's generations start, so that an id from another stage is stale here.
    seed: u32,
    pub(crate) window: Cell<Vec2>,
    pub(crate) visible: Cell<Option<Rect>>,
    pub(crate) logger: Cell<Option<Logger>>,
    pub(crate) is_in_user_code: Cell<bool>,
    /// The first panic of an action's code in this frame, which goes on once the frame is complete.
    panic: Cell<Option<Panic>>,
}

type Logger = Rc<dyn Fn(&str)>;

#[derive(Clone, Copy)]
enum Pooled {
    Node(NodeId),
    Action(ActionId),
}

impl StageState {
    pub fn new(id: StageId) -> Self {
        let stage = Self {
            runtime: Runtime::new(Profile::V4_0),
            scheduler: Scheduler::new(),
            manager: Manager::new(),
            managers: Managers::new(),
            controls: Controls::new(),
            switching: Switching::new(),
            nodes: Arena::default(),
            actions: ActionRows::default(),
            callbacks: Arena::default(),
            batch: Batch::default(),
            scenes: SceneStack::default(),
            contents: Contents::default(),
            services: Services::default(),
            listeners: Listeners::default(),
            events: Rc::default(),
            tags: Tags::default(),
            order: Order::default(),
            registered_names: RefCell::default(),
            behaviours: RefCell::default(),
            id,
            frames: FrameLoop::default(),
            pool: RefCell::default(),
            draining: SharedStack::new(),
            tree_calls: TreeCalls::new(),
            dying: SharedStack::new(),
            names: RefCell::default(),
            views: RefCell::default(),
            // Multiples of the golden ratio lie far apart.
            seed: id.generation().wrapping_mul(0x9E37_79B9),
            window: Cell::new(Vec2::new(480.0, 320.0)),
            visible: Cell::new(None),
            logger: Cell::new(None),
            is_in_user_code: Cell::new(false),
            panic: Cell::new(None),
        };
        stage.host().schedule_actions();
        stage
    }

    #[inline]
    pub(crate) fn host(&self) -> StageHost<'_> {
        StageHost(self)
    }

    /// Runs the user's code. None, with a report, if it has panicked.
    #[inline]
    pub(crate) fn guarded<T>(&self, code: impl FnOnce() -> T) -> Option<T> {
        self.host().guard("a callback", None, code)
    }
}

/// The stage's handles, for the manager's type.
#[derive(Clone, Copy)]
pub struct Ids;

impl Handles for Ids {
    type Node = NodeId;
    type Action = ActionId;
}

/// A stage as the core sees it.
#[derive(Clone, Copy)]
pub struct StageHost<'a>(&'a StageState);

impl Handles for StageHost<'_> {
    type Node = NodeId;
    type Action = ActionId;
}

impl Deref for StageHost<'_> {
    type Target = StageState;

    #[inline]
    fn deref(&self) -> &StageState {
        self.0
    }
}

impl<'a> StageHost<'a> {
    /// For finding and removing actions. Start them with `run_action` and pause them with `pause_node`, which also
    /// tell the batch.
    pub fn manager(self) -> &'a Manager<Ids> {
        &self.0.manager
    }

    pub fn control(self) -> Control<'a, Self, Ids> {
        Control { host: self, manager: self.manager() }
    }

    /// Releases what was pooled after the first `kept`. What a destructor pools meanwhile waits.
    fn drain_pool(self, kept: usize) {
        let due = self.draining.section();
        while let Some(pooled) = self.take_pooled_after(kept) {
            due.push(pooled);
        }
        while let Some(pooled) = due.pop() {
            match pooled {
                Pooled::Node(node) => self.release_node(node),
                Pooled::Action(action) => self.release_action(action),
            }
        }
    }

    fn take_pooled_after(self, kept: usize) -> Option<Pooled> {
        let mut pool = self.pool.borrow_mut();
        if pool.len() > kept { pool.pop() } else { None }
    }
}
