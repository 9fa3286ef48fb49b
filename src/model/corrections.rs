//! The results that the engine gets wrong, as a set to choose from.

use std::cell::Cell;

use bitflags::bitflags;

/// Repeat runs exactly its number of laps, and RepeatForever loses none on a slow frame.
pub const CCRS_CORRECT_REPEAT_LAPS: u32 = 1;
/// RepeatForever works inside Sequence and Spawn.
pub const CCRS_CORRECT_NESTED_FOREVER: u32 = 2;
/// Stopping an action from its own callback takes effect at once.
pub const CCRS_CORRECT_IMMEDIATE_STOP: u32 = 4;
/// A colour or an opacity stays within its range.
pub const CCRS_CORRECT_COLOR_RANGE: u32 = 8;
/// Every ease ends at exactly 1.
pub const CCRS_CORRECT_EASE_ENDS: u32 = 16;
/// Any order of scene calls ends on the scene last asked for, with balanced lifecycle calls.
pub const CCRS_CORRECT_SCENE_SWITCHING: u32 = 32;
/// A timer or an update is called once when it is due, and never while its target is paused.
pub const CCRS_CORRECT_SCHEDULING: u32 = 64;
/// Every onEnter is paired with one onExit, however callbacks edit the tree.
pub const CCRS_CORRECT_LIFECYCLE: u32 = 128;
/// An ease that turns back, or a ReverseTime, goes back through an action's parts without starting them again.
pub const CCRS_CORRECT_BACKWARD_TIME: u32 = 256;
/// A clone acts as its source does, and the reverse of an ease retraces it.
pub const CCRS_CORRECT_COPIES: u32 = 512;
/// A duration, count or parameter at its extreme still gives a finite result, and the action arrives.
pub const CCRS_CORRECT_EXTREMES: u32 = 1024;
/// RepeatForever stops each lap, and a looping Animate shows every picture.
pub const CCRS_CORRECT_LOOPS: u32 = 2048;
/// A spline keeps what else moved its node, an action in the plane keeps the depth, and Follow centres its node.
pub const CCRS_CORRECT_POSITIONS: u32 = 4096;
/// A transition gives both scenes their poses back, and the scene that has arrived is the running one.
pub const CCRS_CORRECT_TRANSITIONS: u32 = 8192;
/// Follow keeps to its bounds in the map's own units, also where the map is scaled or turned.
pub const CCRS_CORRECT_FOLLOW_BOUNDS: u32 = 16384;
/// A change to the listeners during an event counts for the next event, and the engine's system events always arrive.
pub const CCRS_CORRECT_EVENTS: u32 = 32768;
/// Each touch ends for the listeners that heard it begin, and for no others.
pub const CCRS_CORRECT_TOUCHES: u32 = 65536;
/// Protected children and the notification node hear events in the order in which they are drawn.
pub const CCRS_CORRECT_LISTENER_ORDER: u32 = 131072;
/// An ActionTimeline calls each of its callbacks once, at every frame rate and speed.
pub const CCRS_CORRECT_TIMELINES: u32 = 262144;
/// A node is drawn where it is placed, also with a normalized position or on another camera than its parent.
pub const CCRS_CORRECT_TRANSFORMS: u32 = 524288;
/// Every correction, also those that later releases add: its value grows.
pub const CCRS_CORRECT_ALL: u32 = 1048575;
/// The corrections that are on unless others are chosen: all but nested-forever, immediate-stop and follow-bounds, where
/// working games depend on the engine's result. Its value grows too.
pub const CCRS_CORRECT_DEFAULT: u32 = 1032185;

/// In the order of their bits.
const NAMES: [&str; CCRS_CORRECT_ALL.count_ones() as usize] = [
    "repeat-laps",
    "nested-forever",
    "immediate-stop",
    "color-range",
    "ease-ends",
    "scene-switching",
    "scheduling",
    "lifecycle",
    "backward-time",
    "copies",
    "extremes",
    "loops",
    "positions",
    "transitions",
    "follow-bounds",
    "events",
    "touches",
    "listener-order",
    "timelines",
    "transforms",
];

bitflags! {
    /// A set of results to get right, where the original engine gets them wrong. Add to it with `|`, and take from it
    /// with `-`. Its bits are the `CCRS_CORRECT_*` constants of C.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Corrections: u32 {
        /// Repeat runs exactly its number of laps, and RepeatForever loses none on a slow frame.
        const REPEAT_LAPS = CCRS_CORRECT_REPEAT_LAPS;
        /// RepeatForever works inside Sequence and Spawn.
        const NESTED_FOREVER = CCRS_CORRECT_NESTED_FOREVER;
        /// Stopping an action from its own callback takes effect at once.
        const IMMEDIATE_STOP = CCRS_CORRECT_IMMEDIATE_STOP;
        /// A colour or an opacity stays within its range.
        const COLOR_RANGE = CCRS_CORRECT_COLOR_RANGE;
        /// Every ease ends at exactly 1.
        const EASE_ENDS = CCRS_CORRECT_EASE_ENDS;
        /// Any order of scene calls ends on the scene last asked for, with balanced lifecycle calls.
        const SCENE_SWITCHING = CCRS_CORRECT_SCENE_SWITCHING;
        /// A timer or an update is called once when it is due, and never while its target is paused.
        const SCHEDULING = CCRS_CORRECT_SCHEDULING;
        /// Every onEnter is paired with one onExit, however callbacks edit the tree.
        const LIFECYCLE = CCRS_CORRECT_LIFECYCLE;
        /// An ease that turns back, or a ReverseTime, goes back through an action's parts without starting them again.
        const BACKWARD_TIME = CCRS_CORRECT_BACKWARD_TIME;
        /// A clone acts as its source does, and the reverse of an ease retraces it.
        const COPIES = CCRS_CORRECT_COPIES;
        /// A duration, count or parameter at its extreme still gives a finite result, and the action arrives.
        const EXTREMES = CCRS_CORRECT_EXTREMES;
        /// RepeatForever stops each lap, and a looping Animate shows every picture.
        const LOOPS = CCRS_CORRECT_LOOPS;
        /// A spline keeps what else moved its node, an action in the plane keeps the depth, and Follow centres its node.
        const POSITIONS = CCRS_CORRECT_POSITIONS;
        /// A transition gives both scenes their poses back, and the scene that has arrived is the running one.
        const TRANSITIONS = CCRS_CORRECT_TRANSITIONS;
        /// Follow keeps to its bounds in the map's own units, also where the map is scaled or turned.
        const FOLLOW_BOUNDS = CCRS_CORRECT_FOLLOW_BOUNDS;
        /// A change to the listeners during an event counts for the next event, and the engine's system events always arrive.
        const EVENTS = CCRS_CORRECT_EVENTS;
        /// Each touch ends for the listeners that heard it begin, and for no others.
        const TOUCHES = CCRS_CORRECT_TOUCHES;
        /// Protected children and the notification node hear events in the order in which they are drawn.
        const LISTENER_ORDER = CCRS_CORRECT_LISTENER_ORDER;
        /// An ActionTimeline calls each of its callbacks once, at every frame rate and speed.
        const TIMELINES = CCRS_CORRECT_TIMELINES;
        /// A node is drawn where it is placed, also with a normalized position or on another camera than its parent.
        const TRANSFORMS = CCRS_CORRECT_TRANSFORMS;
    }
}

/// cbindgen:ignore
impl Corrections {
    /// The original's results.
    pub const NONE: Self = Self::empty();
    /// Those of a new stage and of an attached game: all but `NESTED_FOREVER`, `IMMEDIATE_STOP` and `FOLLOW_BOUNDS`.
    pub const DEFAULT: Self = Self::from_bits_truncate(CCRS_CORRECT_DEFAULT);
    /// Every correction.
    pub const ALL: Self = Self::all();

    /// The names of its corrections, as the log and `cocos_rs_attach` spell them.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES.into_iter().enumerate().filter(move |(bit, _)| self.bits() >> bit & 1 == 1).map(|(_, name)| name)
    }
}

impl Default for Corrections {
    fn default() -> Corrections {
        Self::DEFAULT
    }
}

/// The corrections that have changed a call or a value.
pub struct Applied {
    /// Since the game last took them.
    pub for_game: Cell<Corrections>,
    /// Since the probe of `cocos-rs compare` did, which must not take them from the game.
    pub for_probe: Cell<Corrections>,
    pub logged: Cell<Corrections>,
}

impl Applied {
    pub const fn new() -> Self {
        let none = Corrections::NONE;
        Self { for_game: Cell::new(none), for_probe: Cell::new(none), logged: Cell::new(none) }
    }

    /// True if the correction has yet to be logged.
    pub fn add(&self, correction: Corrections) -> bool {
        let is_first = !self.logged.get().contains(correction);
        for set in [&self.for_game, &self.for_probe, &self.logged] {
            set.set(set.get() | correction);
        }
        is_first
    }
}
