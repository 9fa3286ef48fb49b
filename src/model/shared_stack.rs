//! One stack for all the calls in progress, so that a frame allocates nothing once it has grown.

use std::cell::{Cell, RefCell};

use super::shrink_if_sparse;

pub struct SharedStack<T>(RefCell<Vec<T>>);

impl<T> SharedStack<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    pub fn shrink(&self) {
        shrink_if_sparse!(*self.0.borrow_mut());
    }

    /// The part of the stack that one call uses.
    #[inline]
    pub fn section(&self) -> Section<'_, T> {
        Section { stack: self, len: Cell::new(0) }
    }
}

pub struct Section<'a, T> {
    stack: &'a SharedStack<T>,
    len: Cell<usize>,
}

impl<T> Section<'_, T> {
    #[inline]
    pub fn push(&self, item: T) {
        self.stack.0.borrow_mut().push(item);
        self.len.set(self.len.get() + 1);
    }

    #[inline]
    pub fn pop(&self) -> Option<T> {
        self.len.set(self.len.get().checked_sub(1)?);
        self.stack.0.borrow_mut().pop()
    }
}

impl<T> Drop for Section<'_, T> {
    #[inline]
    fn drop(&mut self) {
        // Items are left only when game code has thrown.
        while self.pop().is_some() {}
    }
}
