//! Catching a panic of game code while a C++ exception goes on. `catch_unwind` alone would abort on the exception.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use libc::c_void;

use super::calls::calls;
use crate::core::plan::failure::Panic;

/// Tells C++ whether what unwinds is a panic.
struct NotePanic<'a>(&'a Cell<bool>);

impl Drop for NotePanic<'_> {
    fn drop(&mut self) {
        self.0.set(std::thread::panicking());
    }
}

fn attempt(code: &mut dyn FnMut()) -> Result<(), Panic> {
    extern "C-unwind" fn call(code: *mut c_void) {
        // SAFETY: it is `noted` below, which nothing else uses meanwhile.
        (unsafe { &mut *code.cast::<&mut dyn FnMut()>() })();
    }
    let is_panic = Cell::new(false);
    let mut noted: &mut dyn FnMut() = &mut || {
        let _note = NotePanic(&is_panic);
        code();
    };
    let thrown =
        catch_unwind(AssertUnwindSafe(|| (calls().attempt)(call, (&raw mut noted).cast(), is_panic.as_ptr())))?;
    if !thrown.is_null() {
        (calls().rethrow)(thrown);
    }
    Ok(())
}

pub fn catch<T>(code: impl FnOnce() -> T) -> Result<T, Panic> {
    let (mut code, mut result) = (Some(code), None);
    attempt(&mut || result = code.take().map(|code| code()))?;
    Ok(result.expect("the code has returned"))
}
