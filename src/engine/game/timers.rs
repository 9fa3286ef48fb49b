//! Rust's timers and updates in a node's own Scheduler.

use std::cell::Cell;

use libc::c_void;

use super::calls::calls;
use crate::core::game::{GameHost, Tick};
use crate::core::plan::failure::Place;
use crate::core::scheduler::{REPEAT_FOREVER, SchedulerHost, Timing};
use crate::engine::schedulers::{GameCall, GameCallback, SchedulerState, TimerName};
use crate::engine::{Cpp, NodePtr, TargetPtr};

/// The key of the timer that ties an update to its node. No timer of the user's has it.
const TIE: u64 = 0;
/// That timer's name.
pub const UPDATE: &str = "Rust update";

/// A timer's name: `Rust timer` and its key.
#[derive(Clone, Copy)]
struct TimerLabel {
    bytes: [u8; 31],
    length: u8,
}

impl TimerLabel {
    fn new(key: u64) -> Self {
        let words = if key == TIE { UPDATE } else { "Rust timer " };
        let (mut bytes, length) = ([0; 31], words.len() + key.checked_ilog10().map_or(0, |log| log as usize + 1));
        bytes[..words.len()].copy_from_slice(words.as_bytes());
        // `write!` would take as long as the rest of scheduling a timer.
        let mut rest = key;
        for digit in bytes[words.len()..length].iter_mut().rev() {
            (*digit, rest) = (b'0' + (rest % 10) as u8, rest / 10);
        }
        Self { bytes, length: length as u8 }
    }

    fn lend(&self) -> TimerName {
        TimerName { bytes: self.bytes.as_ptr().cast(), length: self.length.into(), same_selector: None }
    }
}

/// A behaviour's update.
struct NodeUpdate {
    scheduled: Scheduled,
    /// Where the Scheduler last had the node's timers.
    place: Cell<usize>,
    tick: Tick,
}

extern "C-unwind" fn call_update(object: *mut c_void, dt: f32) {
    // SAFETY: `boxed` has made it, and the Scheduler frees no update until its frame is over.
    let NodeUpdate { scheduled: Scheduled { state, node }, place, tick } =
        &unsafe { &*object.cast::<(TimerLabel, NodeUpdate)>() }.1;
    if !state.scheduler.timers.is_paused_at(Some(*node), place) {
        if let Some(dt) = state.time_for(Some(*node), dt) {
            Cpp.run_tick(tick, dt);
        }
    }
}

extern "C-unwind" fn call_nothing(_: *mut c_void, _: f32) {}

/// The function of the game's timers, by which the inspector also tells them from others.
extern "C-unwind" fn call_tick(object: *mut c_void, dt: f32) {
    // SAFETY: `boxed` has made it. The code may free its own callback, so it is not used through the pointer.
    Cpp.run_tick(&unsafe { &*object.cast::<(TimerLabel, Tick)>() }.1.clone(), dt);
}

/// Where Rust code has scheduled a timer that its Scheduler still has.
pub fn place_of(call: GameCall) -> Option<Place> {
    let is_tick = std::ptr::fn_addr_eq(call.function, call_tick as extern "C-unwind" fn(_, _));
    // SAFETY: `add_tick` alone uses that function, and with this object.
    is_tick.then(|| unsafe { &*call.object.cast::<(TimerLabel, Tick)>() }.1.place())?
}

fn boxed<F>(name: TimerLabel, code: F, function: extern "C-unwind" fn(*mut c_void, f32)) -> (GameCallback, TimerName) {
    extern "C-unwind" fn free<F>(object: *mut c_void) {
        // SAFETY: it is the box below, whose callback is being dropped.
        drop(unsafe { Box::from_raw(object.cast::<(TimerLabel, F)>()) });
    }
    let object = Box::into_raw(Box::new((name, code)));
    // SAFETY: it has just been made.
    let name = unsafe { &*object }.0.lend();
    (GameCallback { call: GameCall { function, object: object.cast() }, free: free::<F> }, name)
}

/// A live node's place in its Scheduler.
#[derive(Clone, Copy)]
pub(super) struct Scheduled {
    state: &'static SchedulerState,
    node: TargetPtr,
}

/// Removes a node's update when its timer goes.
struct Tie(Scheduled);

impl Drop for Tie {
    fn drop(&mut self) {
        self.0.state.scheduler.updates.remove(self.0.state.rules(), self.0.update_target(), true);
    }
}

impl Scheduled {
    /// None if the Scheduler has stayed in C++.
    pub fn of(node: NodePtr) -> Option<Self> {
        // SAFETY: a node holds its Scheduler, and unschedules all that it has before it lets that go.
        unsafe { (calls().scheduler)(node).as_ref() }.map(|state| Self { state, node: TargetPtr(node.0) })
    }

    /// An address inside the node, which nothing else schedules.
    fn update_target(self) -> TargetPtr {
        TargetPtr(self.node.0.map_addr(|address| address | 1))
    }

    pub fn add_tick(self, key: u64, timing: Timing, is_paused: bool, tick: Tick) {
        self.add(key, timing, is_paused, |name| boxed(name, tick, call_tick));
    }

    fn add(
        self,
        key: u64,
        timing: Timing,
        is_paused: bool,
        make: impl FnOnce(TimerLabel) -> (GameCallback, TimerName),
    ) {
        let (name, timers) = (TimerLabel::new(key), &self.state.scheduler.timers);
        timers.add(self.state, (Some(self.node), name.lend()), (timing, is_paused), || make(name));
    }

    pub fn has(self, key: u64) -> bool {
        self.state.scheduler.timers.has(self.state, Some(self.node), TimerLabel::new(key).lend())
    }

    pub fn remove(self, key: u64) {
        self.state.scheduler.timers.remove(Some(self.node), TimerLabel::new(key).lend());
    }

    /// A target has one update, which the node's class may use. So Rust's has a target of its own, and a timer that is
    /// never due ties it to the node's pause and cleanup.
    pub fn set_update(self, is_paused: bool, update: Option<Tick>) {
        let Some(update) = update else { return self.remove(TIE) };
        if self.has(TIE) {
            return;
        }
        let never = Timing { interval: f32::MAX, repeat: REPEAT_FOREVER, delay: 0.0 };
        self.add(TIE, never, is_paused, |name| boxed(name, Tie(self), call_nothing));
        let update = NodeUpdate { scheduled: self, place: Cell::new(0), tick: update };
        let (callback, _) = boxed(TimerLabel::new(TIE), update, call_update);
        self.state.scheduler.updates.add(self.state, Some(self.update_target()), 0, false, callback);
    }
}
