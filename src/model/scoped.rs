//! A value that lasts for one call.

use std::cell::Cell;

/// Gives a cell a value until this is dropped, which an exception also does.
pub struct Scoped<'a, T: Copy>(&'a Cell<T>, T);

impl<'a, T: Copy> Scoped<'a, T> {
    #[inline]
    pub fn new(cell: &'a Cell<T>, value: T) -> Self {
        Self(cell, cell.replace(value))
    }
}

impl<T: Copy> Drop for Scoped<'_, T> {
    #[inline]
    fn drop(&mut self) {
        self.0.set(self.1);
    }
}
