//! The caller's own data, which its callbacks are given.

use libc::c_void;

/// Frees a `user` pointer.
pub type FreeUser = Option<unsafe extern "C" fn(user: *mut c_void)>;

pub(super) struct User {
    data: *mut c_void,
    free: FreeUser,
}

impl User {
    /// Make this before anything can fail, so that the data is freed then too.
    pub unsafe fn new(data: *mut c_void, free: FreeUser) -> Self {
        Self { data, free }
    }

    /// A method, so that a closure that calls it captures the whole and not the pointer alone.
    pub fn data(&self) -> *mut c_void {
        self.data
    }

    /// Other data that is freed in the same way.
    pub unsafe fn sibling(&self, data: *mut c_void) -> Self {
        Self::new(data, self.free)
    }
}

impl Drop for User {
    fn drop(&mut self) {
        if let Some(free) = self.free {
            // SAFETY: the caller gave the two together, and this is the only call.
            unsafe { free(self.data) }
        }
    }
}
