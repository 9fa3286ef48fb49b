//! How long ago each run began, from its serial alone, so that a run carries nothing for the inspector.

use std::cell::{Cell, RefCell};

const MAX_MARKS: usize = 256;
/// An age may be given too high by about this fraction.
const ERROR: f64 = 0.16;

/// The runs that no earlier mark has, up to a serial, began between these times.
#[derive(Clone, Copy)]
struct Mark {
    before: u64,
    earliest: f64,
    latest: f64,
}

pub struct Ages {
    /// The seconds that the manager has been given.
    now: Cell<f64>,
    marks: RefCell<Vec<Mark>>,
    /// The `before` of the last mark.
    marked: Cell<u64>,
}

impl Ages {
    pub const fn new() -> Self {
        Self { now: Cell::new(0.0), marks: RefCell::new(Vec::new()), marked: Cell::new(u64::MAX) }
    }

    #[inline]
    pub fn begin_frame(&self, next_serial: u64, dt: f32) {
        if self.marked.replace(next_serial) != next_serial {
            self.add_mark(next_serial);
        }
        if 0.0 < dt && dt < f32::INFINITY {
            self.now.set(self.now.get() + f64::from(dt));
        }
    }

    #[inline(never)]
    fn add_mark(&self, next_serial: u64) {
        let (now, marks) = (self.now.get(), &mut *self.marks.borrow_mut());
        if marks.len() == MAX_MARKS {
            marks.dedup_by(|newer, older| {
                let is_near = newer.latest - older.earliest <= ERROR * (now - older.earliest);
                *older = if is_near { Mark { earliest: older.earliest, ..*newer } } else { *older };
                is_near
            });
            marks.drain(..marks.len().saturating_sub(MAX_MARKS - 1));
        }
        marks.reserve_exact(MAX_MARKS - marks.len());
        marks.push(Mark { before: next_serial, earliest: now, latest: now });
    }

    pub fn of(&self, serial: u64) -> f32 {
        self.marks.borrow().iter().find(|it| it.before > serial).map_or(0.0, |it| (self.now.get() - it.earliest) as f32)
    }
}
