//! A number for each name of a picture, so that it can be a node's frame on any host.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

/// The numbers below are the user's own.
pub const FIRST_NAMED: u32 = 1 << 23;

#[derive(Default)]
struct Pictures {
    names: Vec<Rc<str>>,
    numbers: FxHashMap<Rc<str>, u32>,
}

thread_local! {
    static PICTURES: RefCell<Pictures> = RefCell::default();
}

/// The [frame](crate::Property::Frame) that shows a picture. In an attached game the name is that of a frame in the
/// SpriteFrameCache, or else of a file. A thread gives a name the same number every time, from 8,388,608 up.
pub fn picture(name: &str) -> u32 {
    PICTURES.with_borrow_mut(|Pictures { names, numbers }| {
        numbers.get(name).copied().unwrap_or_else(|| {
            let (name, number) = (Rc::<str>::from(name), FIRST_NAMED + names.len() as u32);
            names.push(name.clone());
            numbers.insert(name, number);
            number
        })
    })
}

/// Undoes [`picture`].
pub fn picture_name(frame: u32) -> Option<Rc<str>> {
    let index = frame.checked_sub(FIRST_NAMED)? as usize;
    PICTURES.with_borrow(|pictures| pictures.names.get(index).cloned())
}
