//! What the inspector has found.

/// Every action, task, timer and scene, with why any of them makes no progress. `Display` gives it as text.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Inspection {
    /// One report for each action or task that was run on a node, in the order in which each manager steps them.
    pub running: Vec<RunningReport>,
    /// One for each update and timer, in the order in which each Scheduler calls them. None if the Scheduler has stayed
    /// in C++.
    pub timers: Option<Vec<TimerReport>>,
    /// One for each listener, event by event, in the order of that event's last call. None if the EventDispatcher has stayed
    /// in C++.
    pub listeners: Option<Vec<ListenerReport>>,
    /// The scene stack, from the bottom.
    pub scenes: Vec<SceneReport>,
    /// The nodes that Rust has made or detached, and that nothing has adopted. Each lives until it is removed.
    pub unadded: Vec<String>,
    /// What holds all the actions of the Director's manager, such as the Director's pause.
    pub stall: Option<Stall>,
}

/// Why an action or a timer makes no progress, or a listener does not hear.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stall {
    /// Its node is in no scene. The text is the top of that node's tree. This is how a leak looks.
    OutsideScenes(String),
    /// This node, which is its own or one above it, is in the running scene and has not entered.
    NotEntered(String),
    /// Its scene, of this name, lies under another on the stack.
    CoveredScene(String),
    /// Its scene is yet to be shown.
    SceneNotShown,
    /// Its node is running, and has been paused.
    NodePaused,
    /// Its target is paused, and is no node of any scene.
    TargetPaused,
    /// Its node lies in a paused tree.
    TreePaused,
    /// The action itself is paused.
    ActionPaused,
    /// Its own speed is 0, or the time scale of its node or of a tree.
    NoSpeed,
    /// Its Scheduler's time scale is 0.
    NoTimeScale,
    /// No Scheduler updates its manager or its Scheduler.
    Unscheduled,
    /// The update of its manager or its Scheduler is paused.
    UpdatePaused,
    /// The Director is paused.
    DirectorPaused,
    /// The Director plays no frames.
    DirectorStopped,
    /// The listener itself is disabled.
    ListenerDisabled,
    /// A transition has disabled the EventDispatcher.
    InTransition,
    /// The EventDispatcher is disabled, and no transition is running.
    DispatcherDisabled,
    /// No visible camera of the running scene shows its node, so no touch and no mouse event reaches it.
    NoCamera,
    /// The last touch was swallowed before it got here, by the listener that the text names.
    Swallowed(String),
}

/// An action or a task that was run on a node.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RunningReport {
    /// The node's name, or what else tells it from the others.
    pub node: String,
    /// The same for each node from the top of its tree down to it, with `/` between.
    pub path: String,
    /// The node's reference count, of which the manager holds one.
    pub references: u32,
    /// 0 for the Director's manager, and from 1 for the others.
    pub manager: usize,
    /// The seconds that its manager has been given since it began. A great age may be up to a fifth too high.
    pub age: f32,
    /// None while it makes progress.
    pub stall: Option<Stall>,
    /// What a task awaits, such as `the action MoveTo`. In a race or a join, each wait, with commas between.
    pub waits_for: Option<String>,
    /// The seconds that have run. For RepeatForever, those of the lap.
    pub elapsed: Option<f32>,
    /// The fraction that has run. None for an action with no end.
    pub progress: Option<f32>,
    /// The product of the time scales that reach the node.
    pub time_scale: f32,
    /// The action itself is paused.
    pub paused: bool,
    /// Its node is paused, or not in the running scene.
    pub node_paused: bool,
    /// Its node lies in a paused tree.
    pub tree_paused: bool,
    /// The action and its parts.
    pub action: ActionReport,
}

/// An action or a part of one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActionReport {
    /// The engine's name for its class.
    pub name: String,
    /// None if it has no tag.
    pub tag: Option<i32>,
    /// In seconds. None if it has no end.
    pub duration: Option<f32>,
    /// It has started and not stopped.
    pub active: bool,
    /// The actions that it holds. A list's are given side by side.
    pub parts: Vec<ActionReport>,
    /// It has more parts than are given: a tree is cut off at 64 levels or 100,000 parts.
    pub truncated: bool,
    /// The file and line of a script's callback.
    pub source: Option<String>,
}

/// An update, a timer or a script's entry.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TimerReport {
    /// Its node's path, or the address of a target that is not known to be a node.
    pub path: String,
    /// The node's reference count.
    pub references: Option<u32>,
    /// Its key, or what kind it is.
    pub name: String,
    /// The seconds between its calls. None for an update.
    pub interval: Option<f32>,
    /// The seconds that its Scheduler has been given since it was made.
    pub age: f32,
    /// None while it makes progress.
    pub stall: Option<Stall>,
    /// The file and line of a script's callback, or of the Rust code that has scheduled it.
    pub source: Option<String>,
}

/// One listener of an EventDispatcher.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ListenerReport {
    /// What it listens to: `touches`, `touches at once`, `the mouse`, `keys`, or `event` and a name.
    pub event: String,
    /// Its node's path. None if it has a fixed priority.
    pub path: Option<String>,
    /// Its fixed priority, or 0 if it has a node.
    pub priority: i32,
    /// None while it hears.
    pub stall: Option<Stall>,
}

/// A scene on the stack, or the running one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SceneReport {
    /// Its name, or the name that it is registered under, or its class.
    pub name: String,
    /// Its reference count.
    pub references: u32,
    /// It is the Director's running scene.
    pub is_shown: bool,
    /// For a transition, the scenes that it leads from and to.
    pub between: Option<[String; 2]>,
    /// It is a transition that nothing will end, since its actions or its timer have been removed.
    pub is_frozen: bool,
}
