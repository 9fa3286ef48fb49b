//! What the library for C programs does on a panic, or when memory runs out.
//!
//! `cmake/CocosRsBuild.cmake` links these two in place of std's handlers, whose backtrace printer would be half of
//! the library. No other build calls them, so a Rust program keeps its own panic hook.

use core::panic::PanicInfo;
use std::fmt::Arguments;
use std::io::Write;

#[unsafe(no_mangle)]
fn ccrs_private_panic(info: &PanicInfo) -> ! {
    die(format_args!("{info}"))
}

#[unsafe(no_mangle)]
fn ccrs_private_out_of_memory() -> ! {
    die(format_args!("out of memory"))
}

fn die(cause: Arguments) -> ! {
    _ = writeln!(std::io::stderr(), "cocos-rs: {cause}");
    std::process::abort()
}
