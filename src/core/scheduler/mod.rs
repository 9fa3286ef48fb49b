//! The Scheduler. One update calls the per-frame updates by priority, then the timers target by target, then the
//! script entries, and last the functions that were posted to it.
//!
//! A callback may call any function here, and so may the freeing of one. No borrow is held across either.

mod fast;
mod host;
mod posted;
mod scripts;
mod timer;
mod timers;
mod update_list;
mod updates;

use std::cell::Cell;

pub use self::host::{Callback, Name, Rules, SchedulerHost};
use self::posted::Posted;
use self::scripts::Scripts;
pub use self::timer::{REPEAT_FOREVER, Timing};
use self::timers::Timers;
use self::updates::Updates;
use crate::model::{Misuse, NestingDepth};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pause {
    Running,
    /// By `pause_all`, when it was running.
    WithAll,
    Alone,
}

impl Pause {
    fn new(paused: bool) -> Self {
        if paused { Self::Alone } else { Self::Running }
    }

    fn set(&mut self, paused: bool) {
        // Games pause each of what `pause_all` gave them again, and later ask it for the same targets to resume.
        if paused != (*self != Self::Running) {
            *self = Self::new(paused);
        }
    }

    /// Pauses for `pause_all`. False if something else has paused the target.
    fn join_all(&mut self) -> bool {
        if *self == Self::Running {
            *self = Self::WithAll;
        }
        *self == Self::WithAll
    }
}

/// An update, a timer or a script entry, for the inspector.
pub struct Listed<T, C: Callback> {
    pub target: Option<T>,
    pub call: C::Call,
    /// A timer's.
    pub name: Option<C::Name>,
    /// None for an update.
    pub timing: Option<Timing>,
    pub is_paused: bool,
    /// The Scheduler's time when it was made.
    pub born: f32,
}

/// A target is only an address, of a node or of anything else, and None is the null one.
pub struct Scheduler<T, C: Callback> {
    pub updates: Updates<T, C>,
    pub timers: Timers<T, C>,
    pub scripts: Scripts<C>,
    posted: Posted<C>,
    nesting: NestingDepth,
    /// The seconds that it has been given.
    now: Cell<f64>,
}

impl<T: Copy + Eq + std::hash::Hash, C: Callback> Scheduler<T, C> {
    pub fn new() -> Self {
        Self {
            updates: Updates::new(),
            timers: Timers::new(),
            scripts: Scripts::new(),
            posted: Posted::new(),
            nesting: NestingDepth::new(),
            now: Cell::new(0.0),
        }
    }

    /// Games run extra updates from a per-frame update, to fast-forward. From a timer that crashes the engine.
    pub fn update(&self, host: impl SchedulerHost<T, C>, dt: f32, time_scale: f32) {
        if self.timers.is_running() {
            return host.report_misuse(Misuse::UpdateInsideUpdate);
        }
        let Some(_level) = self.nesting.enter() else { return host.report_misuse(Misuse::TooDeep) };
        self.begin_update(host, dt);
        let dt = if time_scale == 1.0 { dt } else { dt * time_scale };
        {
            let _frame = self.updates.begin_frame(host.rules());
            self.updates.run(host, dt);
            self.timers.run(host, dt);
        }
        self.scripts.run(host, dt);
        self.posted.run(host);
    }

    #[inline(always)]
    pub fn begin_update(&self, host: impl SchedulerHost<T, C>, dt: f32) {
        self.now.set(self.now.get() + f64::from(dt));
        host.update_began(dt);
    }

    pub fn now(&self) -> f32 {
        self.now.get() as f32
    }

    /// All that it calls, in that order. The names last until game code runs.
    pub fn list(&self) -> Vec<Listed<T, C>> {
        [self.updates.list(), self.timers.list(), self.scripts.list()].into_iter().flatten().collect()
    }

    #[inline(always)]
    pub fn unschedule_target(&self, host: impl SchedulerHost<T, C>, target: T) {
        self.timers.remove_all(host.rules(), target);
        self.updates.remove(host.rules(), target, true);
    }

    /// Whatever its priority, the update of a target that has timers goes too.
    pub fn unschedule_all(&self, host: impl SchedulerHost<T, C>, min_priority: i32) {
        for target in self.timers.targets() {
            self.unschedule_target(host, target);
        }
        for target in self.updates.targets(host.rules(), min_priority) {
            self.updates.remove(host.rules(), target, false);
        }
        self.scripts.clear();
    }

    #[inline(always)]
    pub fn set_paused(&self, target: Option<T>, paused: bool) {
        self.timers.set_paused(target, paused);
        self.updates.set_paused(target, paused);
    }

    pub fn has_target(&self, target: Option<T>) -> bool {
        self.timers.pause_of(target).or_else(|| self.updates.pause_of(target)).is_some()
    }

    pub fn is_paused(&self, target: Option<T>) -> bool {
        self.timers.pause_of(target).or_else(|| self.updates.pause_of(target)).is_some_and(|it| it != Pause::Running)
    }

    /// Pauses every timer, and the updates from `min_priority` on. Gives the targets to resume, some of them twice.
    pub fn pause_all(&self, host: impl SchedulerHost<T, C>, min_priority: i32) -> Vec<Option<T>> {
        let mut targets = Vec::new();
        self.timers.pause_all(&mut targets);
        self.updates.pause_all(host, min_priority, &mut targets);
        if let Some(&(target, _)) = targets.iter().find(|(_, has_joined)| !has_joined) {
            if host.applies(target, "listed a target that was paused already, for resumeTargets to wake") {
                targets.retain(|&(_, has_joined)| has_joined);
            }
        }
        targets.into_iter().map(|(target, _)| target).collect()
    }
}
