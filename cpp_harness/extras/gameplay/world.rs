//! What the checks of gameplay share. Each runs on a stage and in the engine, with Starfall's pictures.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use cocos_rs::game::*;

pub type Checked = Result<(), Error>;

pub struct World {
    pub stage: &'static Stage,
    pub frame: Box<dyn Fn(f32)>,
    pub feed: Box<dyn Fn(Input)>,
    pub log: Box<dyn Fn() -> String>,
}

impl World {
    /// Makes the world of a new stage, which has an empty scene running.
    pub fn of(owner: &Stage) -> Self {
        let (first, log) = (owner.add_node().unwrap(), Rc::new(RefCell::new(String::new())));
        let (stage, written) = (first.stage(), log.clone());
        first.remove();
        stage.tick(0.0).unwrap();
        stage.on_log(move |line| written.borrow_mut().push_str(line));
        stage.set_measure(|content| match content {
            Content::Sprite { frame, .. } => match &*picture_name(*frame)? {
                "basket.png" => Some(vec2(72.0, 28.0)),
                name => (name != "missing.png").then_some(vec2(28.0, 28.0)),
            },
            Content::Label(label) if label.font.contains("missing") => None,
            _ => Some(Vec2::ZERO),
        });
        // A stage passes the panic of an action on, once the frame is complete.
        let frame = Box::new(|dt| match catch_unwind(AssertUnwindSafe(|| stage.tick(dt).unwrap())) {
            Err(panic) if panic.downcast_ref() != Some(&"on purpose") => resume_unwind(panic),
            _ => {}
        });
        // The engine's view drops a touch that is not in the state for its phase.
        let is_down = Cell::new(false);
        let feed = Box::new(move |input| {
            if let Input::Touch(Touch { phase, .. }) = input {
                if is_down.get() == (phase == Phase::Began) {
                    return;
                }
                is_down.set(matches!(phase, Phase::Began | Phase::Moved));
            }
            stage.feed(input).unwrap();
        });
        Self { stage, frame, feed, log: Box::new(move || log.borrow().clone()) }
    }

    pub fn play(&self, frames: usize, dt: f32) {
        (0..frames).for_each(|_| (self.frame)(dt));
    }

    pub fn touch(&self, phase: Phase, x: f32, y: f32) {
        (self.feed)(Input::Touch(Touch { id: 1, phase, position: vec2(x, y) }));
    }

    pub fn times_logged(&self, part: &str) -> usize {
        (self.log)().matches(part).count()
    }

    pub fn has_logged(&self, part: &str) -> bool {
        (self.log)().contains(part)
    }
}

/// What has happened, in words.
#[derive(Clone, Default)]
pub struct Notes(Rc<RefCell<Vec<String>>>);

impl Notes {
    pub fn add(&self, note: impl ToString) {
        self.0.borrow_mut().push(note.to_string());
    }

    /// A closure that makes a note, whatever it is given.
    pub fn noting<T>(&self, note: &'static str) -> impl Fn(T) + use<T> {
        let notes = self.clone();
        move |_| notes.add(note)
    }

    pub fn take(&self) -> String {
        self.0.take().join(" ")
    }

    /// Notes `note` as it is dropped.
    pub fn on_drop(&self, note: &'static str) -> impl Sized + use<> {
        struct Dropped(Notes, &'static str);

        impl Drop for Dropped {
            fn drop(&mut self) {
                self.0.add(self.1);
            }
        }
        Dropped(self.clone(), note)
    }
}

/// Declares `CHECKS`: the functions of these names.
macro_rules! checks {
    ($($name:ident)*) => {
        pub const CHECKS: &[(&str, fn(&World) -> Checked)] = &[$((stringify!($name), $name)),*];
    };
}
pub(crate) use checks;
