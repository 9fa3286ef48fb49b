//! The cells that an action's fields are made of.

use std::cell::Cell;

/// The tag of an action that was given none.
pub const NO_TAG: i32 = -1;

/// A C++ `bool`, which may be uninitialised and so hold any value.
#[repr(transparent)]
#[derive(Default)]
pub struct Flag(Cell<u8>);

impl Flag {
    #[inline]
    pub fn get(&self) -> bool {
        self.0.get() != 0
    }

    #[inline]
    pub fn set(&self, value: bool) {
        self.0.set(value.into());
    }
}

/// A pointer to a node or an action.
pub type Link<T> = Cell<Option<T>>;
