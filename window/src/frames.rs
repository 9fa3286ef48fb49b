//! The frame loop: input, a tick, and a picture.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use cocos_rs::{DrawList, Error, Input, Stage, Touch, Vec2};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::input::Player;
use crate::mesh::Mesh;
use crate::painter::Painter;
use crate::resources::Resources;
use crate::system::{self, Speaker};
use crate::view::{Policy, View};
use crate::{RESIZED, Window};

/// A game does not catch up on more seconds than this, after a hidden tab or a sleeping machine.
const LONGEST_FRAME: f64 = 0.25;
/// The seconds between two writes of the saves, for a game that saves in every frame.
const SAVE_INTERVAL: f64 = 1.0;

/// Keeps frames to a rate, on a display of any other.
pub struct Pacer {
    interval: f64,
    due: f64,
    latest: Option<f64>,
}

impl Pacer {
    pub fn new(rate: f32) -> Self {
        Self { interval: 1.0 / f64::from(rate), due: 0.0, latest: None }
    }

    /// The seconds since the last frame, if another is due. A display's own frames come a little early or late.
    pub fn frame(&mut self, now: f64) -> Option<f32> {
        if now < self.due - self.interval / 4.0 {
            return None;
        }
        self.due = self.interval + if now - self.due > self.interval { now } else { self.due };
        Some((now - self.latest.replace(now).unwrap_or(now)).min(LONGEST_FRAME.max(2.0 * self.interval)) as f32)
    }
}

pub struct FrameLoop {
    stage: Stage,
    resources: Rc<Resources>,
    design: (Vec2, Policy),
    view: View,
    player: Player,
    pacer: Pacer,
    list: DrawList,
    mesh: Mesh,
    painter: Option<Painter>,
    next_save: f64,
    failure: Rc<Cell<Option<Error>>>,
    is_over: bool,
}

fn screen_size() -> Vec2 {
    Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE)
}

impl FrameLoop {
    pub fn begin(
        window: Window,
        start: impl FnOnce(&Stage) -> Result<(), Error>,
        failure: Rc<Cell<Option<Error>>>,
    ) -> Self {
        let (stage, design, pacer) = (Stage::new(), window.design(), Pacer::new(window.frame_rate));
        stage.on_log(system::log);
        let resources = Resources::new(window, Some(Speaker::default())).equip(&stage);
        let (view, (player, list, mesh)) = (View::new(screen_size(), design), Default::default());
        let mut frames = Self {
            stage,
            resources,
            design,
            view,
            player,
            pacer,
            list,
            mesh,
            painter: None,
            next_save: 0.0,
            failure,
            is_over: false,
        };
        let outcome = Painter::new().and_then(|painter| {
            frames.painter = Some(painter);
            frames.tell_view()?;
            start(&frames.stage)
        });
        if let Err(error) = outcome {
            frames.fail(error);
        }
        frames
    }

    fn tell_view(&self) -> Result<(), Error> {
        self.stage.set_window_size(self.view.size)?;
        self.stage.set_visible_rect(self.view.visible)
    }

    fn feed(&mut self) -> Result<(), Error> {
        // Fingers that have done the same in one frame make one event, as a pinch needs.
        let mut together: Vec<Touch> = Vec::new();
        for input in self.player.inputs.drain(..) {
            let joins = matches!(input, Input::Touch(touch) if together.iter().all(|other| other.id != touch.id));
            if !joins {
                self.stage.feed_touches(&std::mem::take(&mut together))?;
            }
            match input {
                Input::Touch(touch) => together.push(touch),
                _ => self.stage.feed(input)?,
            }
        }
        self.stage.feed_touches(&together)
    }

    fn play(&mut self, dt: f32) -> Result<(), Error> {
        // A minimized window may have no size.
        if self.view.screen != screen_size() && screen_size() != Vec2::ONE {
            self.view = View::new(screen_size(), self.design);
            self.tell_view()?;
            self.stage.emit(RESIZED);
        }
        self.feed()?;
        // The stage has reported an action's panic and completed the frame. The game goes on, as it does in the engine.
        catch_unwind(AssertUnwindSafe(|| self.stage.tick(dt))).unwrap_or(Ok(()))?;
        self.stage.fill(&mut self.list);
        self.mesh.fill(&self.list, &self.resources, &self.view);
        Ok(())
    }

    fn fail(&mut self, error: Error) {
        system::show_failure(&error);
        self.failure.set(Some(error));
        self.end();
    }

    fn end(&mut self) {
        self.is_over = true;
        self.resources.close();
        miniquad::window::order_quit();
    }
}

impl EventHandler for FrameLoop {
    fn update(&mut self) {
        system::wait_until(self.pacer.due);
        let now = system::now();
        let Some(dt) = self.pacer.frame(now).filter(|_| !self.is_over) else { return };
        if let Err(error) = self.play(dt) {
            self.fail(error);
        } else if self.stage.director().has_ended() {
            self.end();
        } else if now >= self.next_save && self.resources.write_saves() {
            self.next_save = now + SAVE_INTERVAL;
        }
    }

    fn draw(&mut self) {
        if let Some(painter) = &mut self.painter {
            painter.draw(&self.mesh, self.list.projection(), &self.view);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.player.point(self.view.to_stage(x, y));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.player.scroll(x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.player.click(button, true, self.view.to_stage(x, y));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.player.click(button, false, self.view.to_stage(x, y));
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.player.press(code, true);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.player.press(code, false);
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.player.touch(phase, finger, self.view.to_stage(x, y));
    }

    /// miniquad also calls this when the window loses the focus, and when its page is hidden or closed.
    fn window_minimized_event(&mut self) {
        self.player.let_go();
        self.resources.write_saves();
    }

    fn quit_requested_event(&mut self) {
        // Ending the Director tells the scenes that they exit, where many games save.
        if !self.is_over {
            self.stage.director().end();
            self.play(0.0).unwrap_or_else(|error| self.fail(error));
        }
        self.end();
    }
}
