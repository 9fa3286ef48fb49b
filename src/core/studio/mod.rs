//! The stepping of cocostudio's ActionTimeline. Its tracks, which the engine calls Timelines, find their own key frames.
//!
//! The engine looks only at the frame on which a step lands. With `timelines`, each callback of a frame that has been
//! passed is called once, until a callback pauses, stops or replays the timeline.

mod host;
mod tracks;

use self::host::Standing;
pub use self::host::{EventKey, Playhead, StudioTimeline, TimelineCall, TimelineListener};
pub use self::tracks::{TrackPasses, emit_event, go_to_frame, step_to_frame};
use crate::model::MAX_PER_FRAME;

/// For a timeline that is playing, and has tracks and a duration.
#[inline]
pub fn step<T: StudioTimeline>(timeline: T, dt: f32) {
    let head = timeline.playhead();
    head.time.set(head.time.get() + f64::from(dt * head.speed.get()));
    let (time, interval, from, end) = (head.time.get(), head.interval.get(), head.current.get(), head.end.get());
    let since = |frame| (time - head.time_of(frame)) as f32;
    if since(from).abs() < interval {
        return;
    }
    if since(end) < interval {
        let (mut frame, mut is_last) = ((time / f64::from(interval)) as i32, since(end) >= 0.0);
        if (frame > end || is_last != (frame == end)) && mends_rounding(timeline, frame) {
            (frame, is_last) = (end, true);
        }
        if frame.abs_diff(from) <= 1 || catch_up(timeline, frame) {
            arrive(timeline, frame, is_last);
        }
    } else if head.loops.get() {
        next_lap(timeline);
    } else if from >= end || catch_up(timeline, end) {
        head.playing.set(false);
        head.time.set(head.time_of(end));
        if head.current.get() != end {
            arrive(timeline, end, true);
        }
    }
}

/// The engine works out the frame, and whether it is the last, in two ways that can disagree.
#[cold]
fn mends_rounding<T: StudioTimeline>(timeline: T, frame: i32) -> bool {
    let (from, end) = (timeline.playhead().current.get(), timeline.playhead().end.get());
    if frame > end {
        return timeline.applies("shown a frame past a timeline's end");
    }
    from < end && timeline.has(TimelineListener::LastFrame) && timeline.applies("lost or doubled a last-frame callback")
}

/// Stops at each frame before `to` that has a frame-end callback. False if one of them has taken the timeline over.
#[inline(never)]
fn catch_up<T: StudioTimeline>(timeline: T, to: i32) -> bool {
    let head = timeline.playhead();
    let time = head.time.get();
    for _ in 0..MAX_PER_FRAME {
        let from = head.current.get();
        let way = to.cmp(&from) as i32;
        let stop = (to.abs_diff(from) > 1).then(|| timeline.first_frame_end(from + way, to - way)).flatten();
        let Some(stop) = stop.filter(|_| timeline.applies("skipped a timeline's frame-end callback")) else { break };
        if !stop_at(timeline, stop, false) {
            return false;
        }
    }
    head.time.set(time);
    true
}

/// Plays a frame that the engine would have passed over. False if a callback has taken the timeline over.
fn stop_at<T: StudioTimeline>(timeline: T, frame: i32, is_last: bool) -> bool {
    timeline.playhead().time.set(timeline.playhead().time_of(frame));
    let mut expected = Standing::of(timeline);
    expected.place.current = frame;
    arrive(timeline, frame, is_last);
    Standing::of(timeline) == expected
}

#[inline]
fn arrive<T: StudioTimeline>(timeline: T, frame: i32, is_last: bool) {
    let from = timeline.playhead().current.replace(frame);
    match tracks::step(timeline, from, frame) {
        None => {
            let current = timeline.playhead().current.get();
            if frame != from || !is_repeated(timeline, frame) {
                timeline.call(TimelineCall::FrameEnd, current);
            }
            if is_last {
                timeline.call(TimelineCall::LastFrame, current);
            }
        }
        Some(event_frame) => arrive_after_cut(timeline, frame, is_last, event_frame == frame),
    }
}

/// Rounding can land a step on the frame that it started from.
#[cold]
fn is_repeated<T: StudioTimeline>(timeline: T, frame: i32) -> bool {
    timeline.has_frame_end(frame) && timeline.applies("repeated a timeline's frame-end callback")
}

/// An event has replayed or stopped the timeline. The frame's own callbacks are due only if the event lay on that frame.
#[cold]
fn arrive_after_cut<T: StudioTimeline>(timeline: T, frame: i32, is_last: bool, is_reached: bool) {
    let (engines, own) = (Some(timeline.playhead().current.get()), is_reached.then_some(frame));
    let drops_last = is_last && !is_reached && timeline.has(TimelineListener::LastFrame);
    let is_heard = |frame| !timeline.is_plain() || timeline.has_frame_end(frame);
    if drops_last || engines != own && engines.into_iter().chain(own).any(is_heard) {
        timeline.applies("called the callbacks of a frame that a timeline had not reached");
    }
    if is_reached {
        timeline.call(TimelineCall::FrameEnd, frame);
        if is_last {
            timeline.call(TimelineCall::LastFrame, frame);
        }
    }
}

#[inline(never)]
fn next_lap<T: StudioTimeline>(timeline: T) {
    let head = timeline.playhead();
    if !timeline.corrects() {
        return timeline.call(TimelineCall::Restart, 0);
    }
    let (from, end) = (head.current.get(), head.end.get());
    let is_heard = || {
        timeline.has(TimelineListener::LastFrame)
            || timeline.first_frame_end(from + 1, end).is_some()
            || timeline.events_where(|key| from < key.frame && key.frame <= end).next().is_some()
    };
    let is_cut_short = from < end && is_heard() && timeline.applies("skipped the end of a timeline's lap");
    if is_cut_short && !(catch_up(timeline, end) && stop_at(timeline, end, true)) {
        return;
    }
    // A track enters the key frame that it is on again only if that is its last.
    let stuck = timeline.events_where(|key| key.frame == head.start.get() && key.is_current && !key.is_last);
    timeline.call(TimelineCall::Restart, 0);
    for key in stuck.filter(|_| timeline.applies("lost the event on the first frame of a timeline's lap")) {
        timeline.emit(key);
    }
}
