//! What the checks of gameplay share. Each runs on a stage and in the engine, with Starfall's pictures.

use std::cell::RefCell;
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
    pub fn play(&self, frames: usize, dt: f32) {
        (0..frames).for_each(|_| (self.frame)(dt));
    }

    pub fn touch(&self, phase: Phase, x: f32, y: f32) {
        (self.feed)(Input::Touch(Touch { id: 1, phase, position: vec2(x, y) }));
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
