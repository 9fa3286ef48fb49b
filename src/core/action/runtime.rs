//! What actions need from a host, and what one host's actions share.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Stops;
use super::fade_links::FadeLinks;
use super::fast::Hints;
use super::grid::StartedEffects;
use super::group::walk::GroupCall;
use super::jump_goals::LostGoal;
use super::lifetime::Lifetimes;
use crate::model::{
    Actions, Applied, Arithmetic, Corrections, Fields, ForeignActions, Grids, Kind, Members, Misuse, NestingDepth,
    Nodes, Profile, Reports, SharedStack,
};

pub struct Runtime<A, N> {
    pub profile: Cell<Profile>,
    pub corrections: Cell<Corrections>,
    pub applied: Applied,
    pub nesting: NestingDepth,
    pub reports: Reports,
    pub stops: Stops,
    /// A seek is replaying what has already happened, so no CallFunc calls its function.
    pub is_replaying: Cell<bool>,
    /// `reverse_to_start` is in progress, so a "To" action has a reverse.
    pub(super) is_reversing: Cell<bool>,
    /// A ReverseTime is being updated, with `backward-time`.
    pub(super) is_rewinding: Cell<bool>,
    /// The laps finished in the update of the outermost Repeat, while there is one.
    pub(super) laps: Cell<Option<u32>>,
    /// The instant that ran last, in a release whose instants have no flag for it.
    pub(super) last_instant: Cell<Option<A>>,
    pub(super) lifetimes: Lifetimes<A, N>,
    pub(super) fade_links: FadeLinks<A>,
    /// Repeats, each with a reference to the reverse of its first lap.
    pub(super) first_laps: RefCell<FxHashMap<A, A>>,
    pub(super) jump_goals: RefCell<FxHashMap<A, LostGoal>>,
    pub(super) started_effects: StartedEffects<A, N>,
    pub(super) group_calls: SharedStack<GroupCall<A>>,
    pub hints: Hints,
}

impl<A, N> Runtime<A, N> {
    pub const fn new(profile: Profile) -> Self {
        Self {
            profile: Cell::new(profile),
            corrections: Cell::new(Corrections::DEFAULT),
            applied: Applied::new(),
            nesting: NestingDepth::new(),
            reports: Reports::new(),
            stops: Stops::new(),
            is_replaying: Cell::new(false),
            is_reversing: Cell::new(false),
            is_rewinding: Cell::new(false),
            laps: Cell::new(None),
            last_instant: Cell::new(None),
            lifetimes: Lifetimes::new(),
            fade_links: FadeLinks::new(),
            first_laps: RefCell::new(FxHashMap::with_hasher(FxBuildHasher)),
            jump_goals: RefCell::new(FxHashMap::with_hasher(FxBuildHasher)),
            started_effects: StartedEffects::new(),
            group_calls: SharedStack::new(),
            hints: Hints::new(),
        }
    }

    /// Lets every misuse and every correction be logged again, for a new listener.
    pub fn forget_logged(&self) {
        self.reports.forget();
        self.applied.logged.set(Corrections::NONE);
    }

    /// Gives back the stacks that a very large tree has left behind.
    pub fn shrink(&self) {
        self.group_calls.shrink();
        self.lifetimes.shrink();
    }
}

/// A host on which actions can run.
pub trait Host: Nodes + Fields + Actions + ForeignActions + Members + Grids {
    fn runtime(&self) -> &Runtime<Self::Action, Self::Node>;
    fn log(self, message: &str);
    /// A Repeat or a RepeatForever has finished a lap. No game code may run.
    fn lap_ended(self, repeat: Self::Action);

    #[inline]
    fn profile(self) -> Profile {
        self.runtime().profile.get()
    }

    #[inline]
    fn arithmetic(self) -> Arithmetic {
        self.profile().arithmetic()
    }

    #[inline]
    fn corrects(self, correction: Corrections) -> bool {
        self.runtime().corrections.get().contains(correction)
    }

    /// Whether a correction is on. Ask where it would change a call or a value, since a yes is noted as such.
    #[inline]
    fn applies(self, correction: Corrections, node: Option<Self::Node>, engine_would_have: &str) -> bool {
        let is_on = self.corrects(correction);
        if is_on {
            self.note_applied(correction, node, engine_would_have);
        }
        is_on
    }

    /// Records that a correction has changed a call or a value, and logs its first time. The log may run game code.
    #[cold]
    #[inline(never)]
    fn note_applied(self, correction: Corrections, node: Option<Self::Node>, engine_would_have: &str) {
        if self.runtime().applied.add(correction) {
            self.log_applied(correction, node, engine_would_have);
        }
    }

    #[cold]
    fn log_applied(self, correction: Corrections, node: Option<Self::Node>, engine_would_have: &str) {
        let name = correction.names().next().unwrap_or_default();
        let node = node.filter(|&node| self.node_refs(node) > 0);
        let place = node.map(|node| [", on ", &self.node_label(node)].concat()).unwrap_or_default();
        self.log(&["cocos-rs: correction ", name, &place, ": the engine would have ", engine_would_have].concat());
    }

    /// Logs a misuse, once for each subject and cause.
    #[cold]
    fn report(self, subject: &'static str, misuse: Misuse) {
        if self.runtime().reports.is_first(subject, misuse) {
            self.log(&["cocos-rs: ", subject, ": ", misuse.cause()].concat());
        }
    }

    /// Logs a misuse of an action class.
    #[cold]
    fn report_of(self, kind: Kind, misuse: Misuse) {
        self.report(kind.name(), misuse);
    }
}
