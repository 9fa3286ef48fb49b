//! Functions that Rust's standard library calls, and that the engine's lowest Android lacks. `tools/library_builder`
//! links these in their place.

use libc::{ENOMEM, RTLD_DEFAULT, c_int, c_void, dlsym, memalign};

type Iterate = unsafe extern "C" fn(callback: *const c_void, data: *mut c_void) -> c_int;

/// 32-bit ARM has this function from API 21. On an older system a backtrace has addresses and no names.
#[unsafe(no_mangle)]
unsafe extern "C" fn ccrs_private_dl_iterate_phdr(callback: *const c_void, data: *mut c_void) -> c_int {
    // SAFETY: the name ends in a zero. The result is null or the system's function, which takes these arguments.
    unsafe {
        let found = dlsym(RTLD_DEFAULT, c"dl_iterate_phdr".as_ptr());
        std::mem::transmute::<*mut c_void, Option<Iterate>>(found).map_or(0, |iterate| iterate(callback, data))
    }
}

/// Android has this function from API 17.
#[unsafe(no_mangle)]
extern "C" fn ccrs_private_posix_memalign(block: &mut *mut c_void, alignment: usize, size: usize) -> c_int {
    // SAFETY: it takes any numbers, and Android's `free` takes its result.
    *block = unsafe { memalign(alignment, size) };
    if block.is_null() { ENOMEM } else { 0 }
}
