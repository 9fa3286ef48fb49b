//! The cells that an action's fields are made of, and a node's.

use std::cell::Cell;

use glam::Mat4;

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

/// The engine's `Mat4`, which only some builds align as glam does.
#[repr(transparent)]
pub struct MatrixCell(Cell<[f32; 16]>);

impl MatrixCell {
    pub fn new(matrix: Mat4) -> Self {
        Self(Cell::new(matrix.to_cols_array()))
    }

    #[inline]
    pub fn get(&self) -> Mat4 {
        Mat4::from_cols_array(&self.0.get())
    }

    #[inline]
    pub fn set(&self, matrix: Mat4) {
        self.0.set(matrix.to_cols_array());
    }
}

/// A pointer to a node or an action.
pub type Link<T> = Cell<Option<T>>;
