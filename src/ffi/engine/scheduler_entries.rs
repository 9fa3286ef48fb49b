//! The bodies of Scheduler's functions. The adapter keeps the Scheduler alive during each that runs game code.

use std::sync::atomic::Ordering;

use libc::c_void;

use crate::core::scheduler::{SchedulerHost, Timing};
use crate::engine::schedulers::{GameCallback, SchedulerState, TakePosted, TimerName};
use crate::engine::{Cpp, MaybeTarget, TargetPtr, threads};
use crate::ffi::boundary;
use crate::model::{Misuse, SHORTCUTS};

#[unsafe(no_mangle)]
pub extern "C" fn ccrs_engine_scheduler_new(owner: *mut c_void, take_posted: TakePosted) -> *const SchedulerState {
    threads::mark_driving();
    Cpp.add_scheduler(owner, take_posted)
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_free(state: *const SchedulerState) {
    boundary(|| Cpp.remove_scheduler(state));
}

/// False if nothing was done, and the update is still to come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_scheduler_pass_idle(state: &SchedulerState, dt: f32) -> bool {
    state.pass_idle(dt)
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_update(state: &SchedulerState, dt: f32, time_scale: f32) {
    boundary(threads::drive);
    boundary(|| state.scheduler.update(state, dt, time_scale));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_add_update(
    state: &SchedulerState,
    target: MaybeTarget,
    priority: i32,
    paused: bool,
    callback: GameCallback,
) {
    boundary(threads::drive);
    boundary(|| state.scheduler.updates.add(state, target, priority, paused, callback));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_remove_update(state: &SchedulerState, target: MaybeTarget) {
    boundary(|| target.map(|target| state.scheduler.updates.remove(state.rules(), target, false)));
}

/// `keep` copies the callback out of `source`, and points the name at the copy's.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_add_timer(
    state: &SchedulerState,
    target: MaybeTarget,
    name: &mut TimerName,
    timing: &Timing,
    paused: bool,
    keep: extern "C-unwind" fn(source: *const c_void, name: &mut TimerName) -> GameCallback,
    source: *const c_void,
) {
    boundary(threads::drive);
    boundary(|| state.scheduler.timers.add(state, (target, *name), (*timing, paused), || (keep(source, name), *name)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_remove_timer(
    state: &SchedulerState,
    target: MaybeTarget,
    name: TimerName,
) {
    boundary(|| state.scheduler.timers.remove(target, name));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_has_timer(
    state: &SchedulerState,
    target: MaybeTarget,
    name: TimerName,
) -> bool {
    boundary(|| state.scheduler.timers.has(state, target, name))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_scheduler_add_script(
    state: &SchedulerState,
    id: u32,
    interval: f32,
    paused: bool,
    callback: GameCallback,
) {
    state.scheduler.scripts.add(id, interval, paused, callback, state.now());
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_scheduler_remove_script(state: &SchedulerState, id: u32) {
    state.scheduler.scripts.remove(id);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_remove_target(state: &SchedulerState, target: MaybeTarget) {
    #[inline(never)]
    fn remove(state: &SchedulerState, target: TargetPtr) {
        boundary(|| state.scheduler.unschedule_target(state, target));
    }
    // Most nodes that are freed have nothing left.
    if let Some(target) = target.filter(|&target| !(SHORTCUTS && state.scheduler.knows_nothing_of(target))) {
        remove(state, target);
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_remove_all(state: &SchedulerState, min_priority: i32) {
    boundary(|| state.scheduler.unschedule_all(state, min_priority));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_scheduler_set_paused(state: &SchedulerState, target: MaybeTarget, paused: bool) {
    state.scheduler.set_paused(target, paused);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_scheduler_is_paused(state: &SchedulerState, target: MaybeTarget) -> bool {
    state.scheduler.is_paused(target)
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_pause_all(
    state: &SchedulerState,
    min_priority: i32,
    collect: extern "C-unwind" fn(set: *mut c_void, target: MaybeTarget),
    set: *mut c_void,
) {
    boundary(|| state.scheduler.pause_all(state, min_priority).into_iter().for_each(|target| collect(set, target)));
}

/// May come from any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_scheduler_posted_removed(state: &SchedulerState) {
    state.posted_removals.fetch_add(1, Ordering::Relaxed);
}

/// Any thread may call this too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_scheduler_note_posted(state: &SchedulerState) {
    state.may_have_posted.store(true, Ordering::Relaxed);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_scheduler_report_empty(state: &SchedulerState) {
    boundary(|| state.report_misuse(Misuse::NoFunction));
}
