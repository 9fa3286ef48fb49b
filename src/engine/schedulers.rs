//! The game's Schedulers.

use std::mem::MaybeUninit;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use libc::c_void;

use super::{Cpp, MaybeTarget, NodePtr, TargetPtr};
use crate::core::action::Host;
use crate::core::director::time_for_timers;
use crate::core::manager::ManagerHost;
use crate::core::scheduler::{Callback, Name, Rules, Scheduler, SchedulerHost};
use crate::model::{Corrections, Misuse};

#[repr(C)]
#[derive(Clone, Copy)]
pub struct GameCall {
    pub function: extern "C-unwind" fn(object: *mut c_void, dt: f32),
    pub object: *mut c_void,
}

/// Owns the object of its call.
#[repr(C)]
pub struct GameCallback {
    pub call: GameCall,
    pub free: extern "C-unwind" fn(object: *mut c_void),
}

impl Drop for GameCallback {
    fn drop(&mut self) {
        (self.free)(self.call.object);
    }
}

impl Callback for GameCallback {
    type Call = GameCall;
    type Name = TimerName;

    #[inline]
    fn call(&self) -> GameCall {
        self.call
    }
}

/// The bytes of a key, or of a selector. Only C++ can compare selectors, whose bytes may include padding.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TimerName {
    pub bytes: *const c_void,
    /// Zero for a null selector.
    pub length: usize,
    pub same_selector: Option<extern "C" fn(*const c_void, *const c_void) -> bool>,
}

impl TimerName {
    /// None for a selector.
    pub fn key(&self) -> Option<&[u8]> {
        // SAFETY: a name lasts as long as its timer, or as the call that gave it. An empty key's address is not used.
        let bytes = || unsafe { std::slice::from_raw_parts(self.bytes.cast::<u8>(), self.length) };
        self.same_selector.is_none().then(|| if self.length == 0 { &[] } else { bytes() })
    }
}

impl PartialEq for TimerName {
    fn eq(&self, other: &Self) -> bool {
        match (self.same_selector, other.same_selector) {
            (Some(is_same), Some(_)) => is_same(self.bytes, other.bytes),
            _ => self.key() == other.key(),
        }
    }
}

impl Name for TimerName {
    fn is_empty(self) -> bool {
        self.length == 0
    }
}

/// Gives the number of functions that were posted. Unless that is zero, it writes the callback that runs the next.
pub type TakePosted = extern "C-unwind" fn(owner: *mut c_void, next: *mut GameCallback) -> usize;

/// What the engine's Scheduler keeps in place of its lists. Other threads touch only the two atomic fields.
pub struct SchedulerState {
    pub scheduler: Scheduler<TargetPtr, GameCallback>,
    /// While this is false, a frame need not take the lock of the posted functions.
    pub may_have_posted: AtomicBool,
    pub posted_removals: AtomicU32,
    pub owner: *mut c_void,
    take_posted: TakePosted,
}

impl SchedulerState {
    /// An update in which only time passes, since all that it would call is a manager with nothing to do. False if nothing
    /// was done, and the update is still to come.
    #[inline(always)]
    pub fn pass_idle(&self, dt: f32) -> bool {
        let Some(call) = self.scheduler.sole_update() else { return false };
        // SAFETY: there is a Scheduler.
        let manager_update = unsafe { Cpp.attached_calls() }.action.manager_update;
        let managers = Cpp.state().all_managers.borrow();
        let Some(manager) = managers.first().filter(|it| it.owner.0.as_ptr() == call.object.cast()) else {
            return false;
        };
        let is_idle = std::ptr::fn_addr_eq(call.function, manager_update)
            && !self.may_have_posted.load(Ordering::Relaxed)
            && manager.pass_idle();
        drop(managers);
        if is_idle {
            self.scheduler.begin_update(self, dt);
        }
        is_idle
    }
}

impl Cpp {
    /// The state lives until `remove_scheduler`.
    pub fn add_scheduler(self, owner: *mut c_void, take_posted: TakePosted) -> *const SchedulerState {
        let state = Rc::new(SchedulerState {
            scheduler: Scheduler::new(),
            may_have_posted: AtomicBool::new(false),
            posted_removals: AtomicU32::new(0),
            owner,
            take_posted,
        });
        self.state().all_schedulers.borrow_mut().push(state.clone());
        Rc::as_ptr(&state)
    }

    /// Freeing its callbacks may run game code.
    pub fn remove_scheduler(self, state: *const SchedulerState) {
        let mut all = self.state().all_schedulers.borrow_mut();
        let removed = all.iter().rposition(|other| Rc::as_ptr(other) == state).map(|index| all.remove(index));
        drop(all);
        drop(removed);
    }

    pub fn all_schedulers(self) -> Vec<Rc<SchedulerState>> {
        self.state().all_schedulers.borrow().clone()
    }
}

impl SchedulerHost<TargetPtr, GameCallback> for &SchedulerState {
    #[inline]
    fn rules(self) -> Rules {
        Rules::new(Cpp.runtime().profile.get(), Cpp.runtime().corrections.get())
    }

    fn now(self) -> f32 {
        self.scheduler.now()
    }

    fn report_misuse(self, misuse: Misuse) {
        Cpp.report("Scheduler", misuse);
    }

    #[cold]
    fn applies(self, target: MaybeTarget, engine_would_have: &str) -> bool {
        let is_on = Cpp.corrects(Corrections::SCHEDULING);
        if is_on && Cpp.runtime().applied.add(Corrections::SCHEDULING) {
            let node = target.and_then(|target| (Cpp.calls().node.find)(target.0.as_ptr().cast()));
            Cpp.log_applied(Corrections::SCHEDULING, node, engine_would_have);
        }
        is_on
    }

    #[inline]
    fn call(self, call: &GameCall, dt: f32) {
        (call.function)(call.object, dt);
    }

    #[inline]
    fn take_posted(self) -> Option<(GameCallback, usize)> {
        if !self.may_have_posted.load(Ordering::Relaxed) {
            return None;
        }
        // A post raises it under the lock. So one that the call below misses raises it again.
        self.may_have_posted.store(false, Ordering::Relaxed);
        let mut next = MaybeUninit::uninit();
        let count = (self.take_posted)(self.owner, next.as_mut_ptr());
        // SAFETY: it has been written, since there are functions.
        (count > 0).then(|| (unsafe { next.assume_init() }, count))
    }

    fn posted_removals(self) -> u32 {
        self.posted_removals.load(Ordering::Relaxed)
    }

    #[inline]
    fn time_for(self, target: MaybeTarget, dt: f32) -> Option<f32> {
        time_for_timers(Cpp, target.map(|target| NodePtr(target.0)), dt)
    }

    #[inline]
    fn has_plain_time(self) -> bool {
        !Cpp.managers().hooks.changes_time()
    }

    #[inline]
    fn update_began(self, dt: f32) {
        Cpp.managers().hooks.frame_began(dt);
    }
}
