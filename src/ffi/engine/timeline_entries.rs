//! The bodies of the functions of cocostudio's ActionTimeline that step it.

use libc::c_void;

use crate::core::studio;
use crate::engine::studio::TimelineView;
use crate::ffi::boundary;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_timeline_step(timeline: &TimelineView, dt: f32) {
    boundary(|| studio::step(timeline, dt));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_timeline_move(timeline: &TimelineView, frame: i32, seeks: bool) {
    boundary(|| if seeks { studio::go_to_frame(timeline, frame) } else { studio::step_to_frame(timeline, frame) });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_timeline_emit(timeline: &TimelineView, key_frame: *mut c_void, frame: i32) {
    boundary(|| studio::emit_event(timeline, frame, || (timeline.calls.listen)(timeline.action, key_frame)));
}
