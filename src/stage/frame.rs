//! The frame loop: the engine's `Director::mainLoop`, without drawing.

use std::cell::Cell;
use std::rc::Rc;

use super::StageHost;
use super::scheduler_host::SYSTEM_PRIORITY;
use crate::core::game::events;
use crate::core::plan::Error;
use crate::model::Switch;

type SwitchListener = Rc<dyn Fn(Switch)>;

pub struct FrameLoop {
    pub time_scale: Cell<f32>,
    pub is_paused: Cell<bool>,
    pub is_ending: Cell<bool>,
    pub has_ended: Cell<bool>,
    /// The engine's dispatcher is off, which also drops custom events.
    pub drops_events: Cell<bool>,
    /// The next frame takes no time, since the clock was not running before it.
    pub skips_time: Cell<bool>,
    pub switch_listener: Cell<Option<SwitchListener>>,
}

impl Default for FrameLoop {
    fn default() -> Self {
        Self {
            time_scale: Cell::new(1.0),
            is_paused: Cell::default(),
            is_ending: Cell::default(),
            has_ended: Cell::default(),
            drops_events: Cell::default(),
            skips_time: Cell::default(),
            switch_listener: Cell::default(),
        }
    }
}

impl FrameLoop {
    pub(super) fn start(&self) {
        self.has_ended.set(false);
        self.skips_time.set(true);
    }
}

impl StageHost<'_> {
    /// The engine's `mainLoop`.
    pub fn play_frame(self, dt: f32) -> Result<(), Error> {
        // That would step the action that made the call, and drain a pool that is in use.
        if self.is_in_user_code.get() {
            return Err(Error::InsideCallback);
        }
        // That of a seek between two frames has had its report.
        drop(self.panic.take());
        let (frames, director) = (&self.frames, self.switcher());
        if frames.is_ending.take() {
            director.leave_running_scene();
            self.scheduler.unschedule_all(self, SYSTEM_PRIORITY + 1);
            director.drop_stack();
            frames.drops_events.set(false);
            frames.has_ended.set(true);
            events::send_held(self);
        } else if !frames.has_ended.get() {
            let dt = if frames.skips_time.take() { 0.0 } else { dt };
            if !frames.is_paused.get() {
                if !frames.drops_events.get() {
                    self.dispatcher().cancel_missed();
                }
                self.scheduler.update(self, dt, frames.time_scale.get());
            }
            if director.next().is_some() {
                director.switch();
                events::send_held(self);
            }
            self.sort_drawn();
        }
        self.drain_pool(0);
        self.panic.take().map_or(Ok(()), |panic| std::panic::resume_unwind(panic))
    }
}
