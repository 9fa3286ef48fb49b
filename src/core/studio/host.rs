//! What the stepping needs from an ActionTimeline.

use std::cell::Cell;

use super::TrackPasses;
use crate::core::action::Host;
use crate::model::{Corrections, Fields, Flag, Handles};

type NodeOf<T> = <<T as StudioTimeline>::Host as Handles>::Node;
type ActionOf<T> = <<T as StudioTimeline>::Host as Handles>::Action;

/// A timeline's fields.
pub struct Playhead<'a> {
    pub time: &'a Cell<f64>,
    pub speed: &'a Cell<f32>,
    /// The seconds of one frame.
    pub interval: &'a Cell<f32>,
    pub playing: &'a Flag,
    pub current: &'a Cell<i32>,
    pub start: &'a Cell<i32>,
    pub end: &'a Cell<i32>,
    pub loops: &'a Flag,
}

impl Playhead<'_> {
    #[inline]
    pub fn time_of(&self, frame: i32) -> f64 {
        f64::from(frame as f32 * self.interval.get())
    }
}

/// One statement on a timeline, with a frame.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum TimelineCall {
    /// The virtual `stepToFrame`.
    StepTracks,
    FrameEnd,
    LastFrame,
    /// Plays its clip from the start.
    Restart,
}

#[repr(u8)]
#[derive(Clone, Copy)]
pub enum TimelineListener {
    LastFrame,
    Events,
}

/// An EventFrame, by its track and its place there.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct EventKey {
    pub track: usize,
    pub place: usize,
    pub frame: i32,
    /// Its track is on it.
    pub is_current: bool,
    pub is_last: bool,
}

/// The caller of each function of this module holds a reference to the timeline.
pub trait StudioTimeline: Copy {
    type Host: Host;

    fn host(self) -> Self::Host;
    fn action(self) -> ActionOf<Self>;
    fn playhead(&self) -> Playhead<'_>;
    fn passes(&self) -> &TrackPasses<ActionOf<Self>>;

    // These run no game code.
    /// Whether it is no subclass's object.
    fn is_plain(self) -> bool;
    /// How many it had when the game's call began.
    fn track_count(self) -> usize;
    fn has(self, listener: TimelineListener) -> bool;
    /// The first frame with a frame-end callback on the way from `first` to `last`, both included.
    fn first_frame_end(self, first: i32, last: i32) -> Option<i32>;
    fn list_events(self, into: &mut Vec<EventKey>);
    /// Whether its node is paused, if a manager runs it there.
    fn is_run_paused(self) -> Option<bool>;

    fn call(self, call: TimelineCall, frame: i32);
    /// Takes one track after another to a frame, until `halts` is set. Gives the next track then, and otherwise 0.
    fn move_tracks(self, tracks: std::ops::Range<usize>, frame: i32, seeks: bool, halts: &Cell<bool>) -> usize;
    /// The virtual `emitFrameEvent`, if the key frame is still there.
    fn emit(self, key: EventKey);

    fn target(self) -> Option<NodeOf<Self>> {
        self.host().base(self.action()).target.get()
    }

    fn corrects(self) -> bool {
        self.host().corrects(Corrections::TIMELINES)
    }

    fn applies(self, engine_would_have: &str) -> bool {
        self.host().applies(Corrections::TIMELINES, self.target(), engine_would_have)
    }

    fn has_frame_end(self, frame: i32) -> bool {
        self.first_frame_end(frame, frame).is_some()
    }

    /// Those that anything listens for, track by track.
    fn events_where(self, is_wanted: impl Fn(&EventKey) -> bool) -> std::vec::IntoIter<EventKey> {
        let mut keys = Vec::new();
        if self.has(TimelineListener::Events) {
            self.list_events(&mut keys);
        }
        keys.retain(is_wanted);
        keys.into_iter()
    }
}

/// What going to a frame changes.
#[derive(Clone, Copy, PartialEq)]
pub struct ClipPlace {
    time: u64,
    pub current: i32,
    pub start: i32,
    pub end: i32,
}

impl ClipPlace {
    pub fn of(timeline: impl StudioTimeline) -> Self {
        let head = timeline.playhead();
        Self {
            time: head.time.get().to_bits(),
            current: head.current.get(),
            start: head.start.get(),
            end: head.end.get(),
        }
    }
}

/// All that a callback changes if it takes a timeline over.
#[derive(PartialEq)]
pub struct Standing<N> {
    pub place: ClipPlace,
    is_playing: bool,
    is_run_paused: Option<bool>,
    target: Option<N>,
}

impl<N> Standing<N> {
    pub fn of<T: StudioTimeline<Host: Handles<Node = N>>>(timeline: T) -> Self {
        let (is_playing, is_run_paused) = (timeline.playhead().playing.get(), timeline.is_run_paused());
        Self { place: ClipPlace::of(timeline), is_playing, is_run_paused, target: timeline.target() }
    }
}
