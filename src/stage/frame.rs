//! The frame loop: the engine's `Director::mainLoop` and `Scheduler::update`, without drawing or timers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{Stage, StageHost};
use crate::core::director::TransitionScene;
use crate::core::plan::Error;
use crate::model::{NodeId, Nodes, Switch};

type SwitchListener = Rc<dyn Fn(&Stage, Switch)>;

pub struct FrameLoop {
    pub time_scale: Cell<f32>,
    pub is_paused: Cell<bool>,
    pub is_ending: Cell<bool>,
    pub has_ended: Cell<bool>,
    pub blocks_input: Cell<bool>,
    /// The next frame takes no time, since the clock was not running before it.
    pub skips_time: Cell<bool>,
    pub switch_listener: Cell<Option<SwitchListener>>,
    /// Finished transitions, each with whether its first frame, which only starts its timer, has passed.
    handovers: RefCell<Vec<(NodeId, bool)>>,
}

impl Default for FrameLoop {
    fn default() -> Self {
        Self {
            time_scale: Cell::new(1.0),
            is_paused: Cell::default(),
            is_ending: Cell::default(),
            has_ended: Cell::default(),
            blocks_input: Cell::default(),
            skips_time: Cell::default(),
            switch_listener: Cell::default(),
            handovers: RefCell::default(),
        }
    }
}

impl FrameLoop {
    pub(super) fn start(&self) {
        self.has_ended.set(false);
        self.skips_time.set(true);
    }

    pub(super) fn schedule_handover(&self, transition: NodeId, scheduled: bool) {
        let mut handovers = self.handovers.borrow_mut();
        handovers.retain(|&(waiting, _)| waiting != transition);
        handovers.extend(scheduled.then_some((transition, false)));
    }
}

impl StageHost<'_> {
    /// The engine's `mainLoop`.
    pub fn play_frame(self, dt: f32) -> Result<(), Error> {
        // That would step the action that made the call, and drain a pool that is in use.
        if self.is_in_user_code.get() {
            return Err(Error::InsideCallback);
        }
        let (frames, director) = (&self.frames, self.switcher());
        if frames.is_ending.take() {
            director.leave_running_scene();
            frames.handovers.borrow_mut().clear();
            director.drop_stack();
            frames.blocks_input.set(false);
            frames.has_ended.set(true);
        } else if !frames.has_ended.get() {
            let dt = if frames.skips_time.take() { 0.0 } else { dt };
            if !frames.is_paused.get() {
                self.advance(dt);
            }
            if director.next().is_some() {
                director.switch();
            }
        }
        self.drain_pool(0);
        Ok(())
    }

    fn advance(self, dt: f32) {
        self.manager.update(self, dt * self.frames.time_scale.get(), &|action| self.manager.remove(self, action));
        if let Some(transition) = self.switcher().running().and_then(|scene| TransitionScene::of(self, scene)) {
            transition.watch(dt * self.frames.time_scale.get());
        }

        let waiting = self.frames.handovers.borrow().clone();
        for (id, _) in waiting.into_iter().filter(|&(id, _)| self.is_running(id)) {
            let mut handovers = self.frames.handovers.borrow_mut();
            let is_due = handovers.iter_mut().any(|timer| timer.0 == id && std::mem::replace(&mut timer.1, true));
            drop(handovers);
            if is_due {
                TransitionScene { host: self, id }.hand_over();
            }
        }
    }
}
