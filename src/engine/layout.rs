//! Where the engine's fields lie, which varies with its macros and its compiler.

use std::cell::Cell;
use std::ptr::NonNull;

use super::{ActionPtr, Cpp, NodePtr};
use crate::model::{Fields, action_fields};

macro_rules! runs {
    ($($name:ident: $state:ty,)*) => {
        runs!(@list refs script_type running_scene next_scene sends_cleanup transition $($name)*);

        impl Fields for Cpp {$(
            #[inline(always)]
            fn $name(&self, action: ActionPtr) -> &$state {
                // SAFETY: `Fields` is asked only for runs that the live action has.
                unsafe { field(action.0, FieldRun::$name) }
            }
        )*}
    };
    (@list $($name:ident)*) => {
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy)]
        pub enum FieldRun { $($name,)* }

        const NAMES: &str = concat!($(stringify!($name), " ",)*);
        const RUNS: usize = [$(FieldRun::$name,)*].len();
    };
}
action_fields!(runs, ActionPtr, NodePtr);

/// Each run's offset. Zero for one that the engine lacks or keeps to itself.
pub struct Layout([Cell<u32>; RUNS]);

impl Layout {
    pub const fn new() -> Self {
        Self([const { Cell::new(0) }; RUNS])
    }

    pub fn place(&self, name: &[u8], offset: usize) {
        let run = NAMES.as_bytes().split(|&byte| byte == b' ').position(|known| known == name);
        self.0[run.expect("the adapter and the library are of one release")].set(offset as u32);
    }
}

#[inline(always)]
pub fn offset(run: FieldRun) -> usize {
    Cpp.state().layout.0[run as usize].get() as usize
}

/// # Safety
/// The object has the run, and lives while the result is used. `T` is made of cells that accept any bits.
#[inline(always)]
pub unsafe fn field<'a, T>(object: NonNull<u8>, run: FieldRun) -> &'a T {
    // SAFETY: the adapter gave the run's offset, and the caller vouches for the rest.
    unsafe { object.add(offset(run)).cast().as_ref() }
}
