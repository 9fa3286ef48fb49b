//! Taking a timeline's tracks to a frame, while their events replay or stop it.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::host::ClipPlace;
use super::{EventKey, StudioTimeline, TimelineCall, TimelineListener};
use crate::core::action::Host;
use crate::model::{MAX_NESTING, MAX_PER_FRAME, Misuse, Scoped};

/// One move of all tracks.
#[derive(Clone, Copy)]
struct TrackPass<A> {
    /// None during an event's callback, whose own calls are no part of the pass.
    timeline: Option<A>,
    from: i32,
    /// Events on later frames are dropped.
    last_heard: i32,
    /// The frame of the event that has replayed or stopped the timeline, with `timelines`.
    cut_at: Option<i32>,
    /// How many more events it may send. One that replays the timeline can make a track's search pass it again.
    events_left: u32,
}

impl<A> TrackPass<A> {
    const fn new(timeline: Option<A>, from: i32) -> Self {
        Self { timeline, from, last_heard: i32::MAX, cut_at: None, events_left: MAX_PER_FRAME }
    }
}

/// The innermost pass.
pub struct TrackPasses<A> {
    current: Cell<TrackPass<A>>,
    /// Its remaining tracks must not be moved.
    halts: Cell<bool>,
}

impl<A: Copy> TrackPasses<A> {
    pub const fn new() -> Self {
        Self { current: Cell::new(TrackPass::new(None, 0)), halts: Cell::new(false) }
    }

    #[inline]
    fn begin(&self, timeline: Option<A>, from: i32) -> impl Sized {
        (Scoped::new(&self.current, TrackPass::new(timeline, from)), Scoped::new(&self.halts, false))
    }

    fn hear_up_to(&self, last_heard: i32) {
        self.current.set(TrackPass { last_heard, ..self.current.get() });
    }
}

/// The tracks' part of a step. Gives the frame of an event that has replayed or stopped the timeline.
#[inline]
pub fn step<T: StudioTimeline>(timeline: T, from: i32, frame: i32) -> Option<i32> {
    let _pass = timeline.passes().begin(Some(timeline.action()), from);
    // A track gets to an earlier key frame by going forwards through all the others.
    let goes_back = frame < from && timeline.corrects() && timeline.has(TimelineListener::Events);
    if goes_back {
        timeline.passes().hear_up_to(i32::MIN);
    }
    if timeline.is_plain() {
        move_all(timeline, frame, false)
    } else {
        timeline.call(TimelineCall::StepTracks, frame)
    }
    if goes_back {
        emit_backwards(timeline, from, frame);
    }
    timeline.passes().current.get().cut_at
}

#[cold]
fn emit_backwards<T: StudioTimeline>(timeline: T, from: i32, frame: i32) {
    let clip = ClipPlace::of(timeline);
    let is_passed = |key: &EventKey| (frame.max(clip.start)..from).contains(&key.frame) && key.frame <= clip.end;
    let mut keys = timeline.events_where(is_passed);
    while let Some(latest) = keys.as_slice().iter().map(|key| key.frame).max() {
        timeline.applies("lost or repeated the events of a timeline that plays backwards");
        for &key in keys.as_slice().iter().filter(|key| key.frame == latest) {
            timeline.passes().hear_up_to(i32::MAX);
            timeline.emit(key);
        }
        if timeline.passes().current.get().cut_at.is_some() {
            return;
        }
        keys = timeline.events_where(|key| is_passed(key) && key.frame < latest);
    }
}

/// ActionTimeline's `stepToFrame`, which a subclass may call in or outside a step.
pub fn step_to_frame<T: StudioTimeline>(timeline: T, frame: i32) {
    let is_in_step = timeline.passes().current.get().timeline == Some(timeline.action());
    let _pass = (!is_in_step).then(|| timeline.passes().begin(Some(timeline.action()), frame.saturating_sub(1)));
    move_all(timeline, frame, false);
}

/// ActionTimeline's `gotoFrame`, for one that has a target.
pub fn go_to_frame<T: StudioTimeline>(timeline: T, frame: i32) {
    let _pass = timeline.passes().begin(Some(timeline.action()), frame.saturating_sub(1));
    move_all(timeline, frame, true);
}

#[inline]
fn move_all<T: StudioTimeline>(timeline: T, frame: i32, seeks: bool) {
    let clip = timeline.playhead().start.get()..=timeline.playhead().end.get();
    let next = timeline.move_tracks(0..timeline.track_count(), frame, seeks, &timeline.passes().halts);
    if next != 0 {
        leave_off(timeline, frame, next, clip);
    }
}

/// An event has sent all tracks elsewhere, and the engine would take those from `next` on back to the step's frame.
#[cold]
fn leave_off<T: StudioTimeline>(timeline: T, frame: i32, next: usize, clip: RangeInclusive<i32>) {
    let pass = timeline.passes().current.get();
    let (cut_at, current) = (pass.cut_at.unwrap_or(frame), timeline.playhead().current.get());
    if cut_at != frame || next < timeline.track_count() {
        timeline.applies("gone on with the old frame of a timeline that an event had replayed");
    }
    // The event's own track has gone on with its search.
    if cut_at != frame {
        timeline.move_tracks(next - 1..next, current, true, &timeline.passes().halts);
    }
    let _outside = timeline.passes().begin(None, 0);
    let was_due = |it: i32| pass.from < it && it <= cut_at && it != current && clip.contains(&it);
    timeline.events_where(|key| key.track >= next && was_due(key.frame)).for_each(|key| timeline.emit(key));
}

/// ActionTimeline's `emitFrameEvent`, for one that has a listener.
pub fn emit_event<T: StudioTimeline>(timeline: T, frame: i32, listen: impl FnOnce()) {
    let (host, passes) = (timeline.host(), timeline.passes());
    let pass = Some(passes.current.get()).filter(|pass| pass.timeline == Some(timeline.action()));
    if pass.is_some_and(|pass| frame > pass.last_heard) {
        timeline.applies("sent the event of a frame that a timeline had not reached");
        return;
    }
    let level = host.runtime().nesting.enter().filter(|_| pass.is_none_or(|pass| pass.events_left > 0));
    if level.is_none() {
        return host.report("ActionTimeline's frame event", Misuse::TooDeep);
    }
    let (place, was_run) = (ClipPlace::of(timeline), timeline.is_run_paused().is_some());
    let outside = passes.begin(None, 0);
    listen();
    drop(outside);

    let Some(mut pass) = pass else { return };
    let has_sought = ClipPlace::of(timeline) != place;
    pass.events_left = (pass.events_left - 1).min(if has_sought { MAX_NESTING } else { MAX_PER_FRAME });
    if timeline.corrects() && (has_sought || was_run && timeline.is_run_paused().is_none()) {
        // Going to a frame also enters the key frame before it.
        let cut_at = if pass.from < place.current { frame.max(pass.from + 1) } else { frame };
        (pass.cut_at, pass.last_heard) = (Some(cut_at), if has_sought { i32::MIN } else { cut_at });
        passes.halts.set(has_sought);
    }
    passes.current.set(pass);
}
