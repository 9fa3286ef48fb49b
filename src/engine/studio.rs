//! The game's ActionTimelines. cocostudio may be in a library of its own, so its table comes with each call.

use std::cell::Cell;
use std::ops::Range;

use libc::c_void;

use super::layout::at;
use super::{ActionPtr, Cpp};
use crate::core::studio::{EventKey, Playhead, StudioTimeline, TimelineCall, TimelineListener, TrackPasses};

/// Each function is the one of the same name in `StudioTimeline`.
#[repr(C)]
pub struct TimelineCalls {
    pub has: extern "C-unwind" fn(ActionPtr, TimelineListener) -> bool,
    pub first_frame_end: extern "C-unwind" fn(ActionPtr, first: i32, last: i32, found: &mut i32) -> bool,
    pub list_events: extern "C-unwind" fn(ActionPtr, extern "C-unwind" fn(*mut c_void, &EventKey), *mut c_void),
    /// One for each `TimelineCall`.
    pub call: [extern "C-unwind" fn(ActionPtr, i32); 4],
    /// The second seeks.
    pub move_tracks: [extern "C-unwind" fn(ActionPtr, usize, usize, i32, halts: *const bool) -> usize; 2],
    pub emit: extern "C-unwind" fn(ActionPtr, track: usize, place: usize),
    /// Calls the listener of frame events.
    pub listen: extern "C-unwind" fn(ActionPtr, key_frame: *mut c_void),
    /// The offsets of the fields of `Playhead`.
    pub time: u32,
    pub speed: u32,
    pub interval: u32,
    pub playing: u32,
    pub current: u32,
    pub start: u32,
    pub end: u32,
    pub loops: u32,
}

#[repr(C)]
pub struct TimelineView {
    pub action: ActionPtr,
    pub calls: &'static TimelineCalls,
    pub track_count: usize,
    pub is_plain: bool,
}

thread_local! {
    static PASSES: TrackPasses<ActionPtr> = const { TrackPasses::new() };
}

impl StudioTimeline for &TimelineView {
    type Host = Cpp;

    fn host(self) -> Cpp {
        Cpp
    }

    #[inline]
    fn action(self) -> ActionPtr {
        self.action
    }

    #[inline]
    fn playhead(&self) -> Playhead<'_> {
        let (object, offsets) = (self.action.0, self.calls);
        // SAFETY: the adapter holds the timeline, and each offset is that of a field of this type.
        unsafe {
            Playhead {
                time: at(object, offsets.time),
                speed: at(object, offsets.speed),
                interval: at(object, offsets.interval),
                playing: at(object, offsets.playing),
                current: at(object, offsets.current),
                start: at(object, offsets.start),
                end: at(object, offsets.end),
                loops: at(object, offsets.loops),
            }
        }
    }

    #[inline]
    fn passes(&self) -> &TrackPasses<ActionPtr> {
        // SAFETY: it has no destructor and so lasts as long as the thread, which a reference to cells cannot leave.
        unsafe { &*PASSES.with(|passes| &raw const *passes) }
    }

    #[inline]
    fn is_plain(self) -> bool {
        self.is_plain
    }

    #[inline]
    fn track_count(self) -> usize {
        self.track_count
    }

    fn has(self, listener: TimelineListener) -> bool {
        (self.calls.has)(self.action, listener)
    }

    fn first_frame_end(self, first: i32, last: i32) -> Option<i32> {
        let mut found = 0;
        (self.calls.first_frame_end)(self.action, first, last, &mut found).then_some(found)
    }

    fn list_events(self, into: &mut Vec<EventKey>) {
        extern "C-unwind" fn push(into: *mut c_void, key: &EventKey) {
            // SAFETY: the adapter passes back the pointer below, during that call.
            unsafe { &mut *into.cast::<Vec<EventKey>>() }.push(*key);
        }
        (self.calls.list_events)(self.action, push, std::ptr::from_mut(into).cast());
    }

    fn is_run_paused(self) -> Option<bool> {
        let (node, all) = (self.target()?, Cpp.state().all_managers.borrow());
        all.iter().find_map(|state| state.manager.pause_of(node, self.action))
    }

    #[inline]
    fn call(self, call: TimelineCall, frame: i32) {
        self.calls.call[call as usize](self.action, frame);
    }

    #[inline]
    fn move_tracks(self, tracks: Range<usize>, frame: i32, seeks: bool, halts: &Cell<bool>) -> usize {
        self.calls.move_tracks[usize::from(seeks)](self.action, tracks.start, tracks.end, frame, halts.as_ptr())
    }

    fn emit(self, key: EventKey) {
        (self.calls.emit)(self.action, key.track, key.place);
    }
}
