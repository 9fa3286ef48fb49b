//! Where the engine's fields lie, which varies with its macros and its compiler.

#[rustfmt::skip]
mod generated;

use std::cell::Cell;
use std::ptr::NonNull;

pub use self::generated::FieldRun;
use self::generated::RUNS;
use super::Cpp;

/// Each run's offset. Zero for one that the engine lacks or keeps to itself.
pub struct Layout([Cell<u32>; RUNS]);

impl Layout {
    pub const fn new() -> Self {
        Self([const { Cell::new(0) }; RUNS])
    }

    pub fn place(&self, run: FieldRun, offset: u32) {
        self.0[run as usize].set(offset);
    }
}

#[inline]
pub fn offset(run: FieldRun) -> usize {
    Cpp.state().layout.0[run as usize].get() as usize
}

/// # Safety
/// The object has the run, and lives while the result is used. `T` is made of cells that accept any bits.
#[inline]
pub unsafe fn field<'a, T>(object: NonNull<u8>, run: FieldRun) -> &'a T {
    // SAFETY: the adapter gave the run's offset, and the caller vouches for the rest.
    unsafe { at(object, offset(run) as u32) }
}

/// # Safety
/// The object has a `T` at this offset, and lives while the result is used.
#[inline]
pub unsafe fn at<'a, T>(object: NonNull<u8>, offset: u32) -> &'a T {
    // SAFETY: the caller vouches for it.
    unsafe { object.add(offset as usize).cast().as_ref() }
}

/// # Safety
/// The object is a live node or action.
#[inline]
pub(super) unsafe fn vtable(object: NonNull<u8>) -> usize {
    // SAFETY: in every C++ ABI a polymorphic object with no virtual base begins with its vtable pointer.
    unsafe { *at(object, 0) }
}
