//! Faults that leave no way on: a library that does not fit its adapter, a panic, and a lack of memory.

use core::panic::PanicInfo;
use std::fmt::Arguments;
use std::io::Write;

/// The adapter calls this as it starts, by a name that changes with their interface. So it links with no library of
/// another commit, nor with one that would abort on a C++ exception.
#[cfg_attr(panic = "unwind", unsafe(export_name = env!("COCOS_RS_INTERFACE")))]
#[cfg_attr(not(panic = "unwind"), unsafe(export_name = "ccrs_built_with_panic_abort"))]
extern "C" fn meet_adapter() {
    // A game's own crate keeps std's handler, which would only write to standard error.
    #[cfg(target_os = "android")]
    std::panic::set_hook(Box::new(|info| report(format_args!("{info}"))));
}

// `tools/library_builder` links these two in place of std's handlers, whose backtrace printer would be half of the library.
// No other build calls them, so a Rust program keeps its own panic hook.

#[unsafe(no_mangle)]
fn ccrs_private_panic(info: &PanicInfo) -> ! {
    report(format_args!("{info}"));
    std::process::abort()
}

#[unsafe(no_mangle)]
fn ccrs_private_out_of_memory() -> ! {
    report(format_args!("out of memory"));
    std::process::abort()
}

fn report(cause: Arguments) {
    _ = writeln!(std::io::stderr(), "cocos-rs: {cause}");
    #[cfg(target_os = "android")]
    write_to_logcat(cause);
}

/// An app's standard error goes nowhere.
#[cfg(target_os = "android")]
fn write_to_logcat(cause: Arguments) {
    use libc::{c_char, c_int};

    const ANDROID_LOG_FATAL: c_int = 7;
    #[link(name = "log")]
    unsafe extern "C" {
        fn __android_log_write(priority: c_int, tag: *const c_char, text: *const c_char) -> c_int;
    }

    // The heap may be exhausted. A longer message is cut.
    let mut text = [0u8; 1024];
    _ = (&mut text[..1023]).write_fmt(cause);
    // SAFETY: both strings end in a zero.
    unsafe { __android_log_write(ANDROID_LOG_FATAL, c"cocos-rs".as_ptr(), text.as_ptr().cast()) };
}
