//! A number for each name of a picture, so that it can be a node's frame on any host.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

/// The numbers below are the user's own.
pub const FIRST_NAMED: u32 = 1 << 23;

/// The names of all threads, since an attached game may move to another.
static ALL_NAMES: Mutex<Vec<Box<str>>> = Mutex::new(Vec::new());

/// A thread's copy of the first of them, which it reads without a lock.
#[derive(Default)]
struct Pictures {
    names: Vec<Rc<str>>,
    numbers: FxHashMap<Rc<str>, u32>,
}

thread_local! {
    static PICTURES: RefCell<Pictures> = RefCell::default();
}

impl Pictures {
    /// Brings the copy up to date, with `wanted` among the names.
    #[cold]
    fn refresh(&mut self, wanted: Option<&str>) {
        let mut all = ALL_NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(name) = wanted.filter(|&name| all[self.names.len()..].iter().all(|other| **other != *name)) {
            all.push(name.into());
        }
        for name in &all[self.names.len()..] {
            let name = Rc::<str>::from(&**name);
            self.numbers.insert(name.clone(), FIRST_NAMED + self.names.len() as u32);
            self.names.push(name);
        }
    }
}

/// The [frame](crate::Property::Frame) that shows a picture. In an attached game the name is that of a frame in the
/// SpriteFrameCache, or else of a file. A name has the same number on every thread, from 8,388,608 up.
pub fn picture(name: &str) -> u32 {
    PICTURES.with_borrow_mut(|pictures| {
        pictures.numbers.get(name).copied().unwrap_or_else(|| {
            pictures.refresh(Some(name));
            pictures.numbers[name]
        })
    })
}

/// Undoes [`picture`].
pub fn picture_name(frame: u32) -> Option<Rc<str>> {
    let index = frame.checked_sub(FIRST_NAMED)? as usize;
    PICTURES.with_borrow_mut(|pictures| {
        if index >= pictures.names.len() {
            pictures.refresh(None);
        }
        pictures.names.get(index).cloned()
    })
}
