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

/// Calls `code` inside the adapter's `try`, and gives what C++ has thrown.
#[inline]
fn attempt<F: FnMut()>(mut code: F, is_panic: &Cell<bool>) -> *mut c_void {
    extern "C-unwind" fn call<F: FnMut()>(code: *mut c_void) {
        // SAFETY: it is `code`, which nothing else uses meanwhile.
        (unsafe { &mut *code.cast::<F>() })();
    }
    (calls().attempt)(call::<F>, (&raw mut code).cast(), is_panic.as_ptr())
}

#[inline]
pub fn catch<T>(code: impl FnOnce() -> T) -> Result<T, Panic> {
    let (mut code, mut result, is_panic) = (Some(code), None, Cell::new(false));
    let noted = || {
        let note = NotePanic(&is_panic);
        result = code.take().map(|code| code());
        std::mem::forget(note);
    };
    let thrown = catch_unwind(AssertUnwindSafe(|| attempt(noted, &is_panic)))?;
    if !thrown.is_null() {
        (calls().rethrow)(thrown);
    }
    Ok(result.expect("the code has returned"))
}
