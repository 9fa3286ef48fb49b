//! The C ABI: every `extern "C"` entry point.

mod api;
#[cfg(feature = "cxx")]
pub mod bridge;
mod engine;
mod extras;
mod fatal;
#[cfg(all(target_os = "android", target_pointer_width = "32"))]
mod old_android;
mod settings;

pub use self::api::handles::ActionHandle;

/// Runs the body of an exported function. A C++ exception passes through, but a panic ends the process: the frames
/// above are not Rust's.
#[inline]
pub(crate) fn boundary<T>(body: impl FnOnce() -> T) -> T {
    struct AbortOnPanic;

    impl Drop for AbortOnPanic {
        #[inline(never)]
        fn drop(&mut self) {
            if std::thread::panicking() {
                std::process::abort();
            }
        }
    }

    let guard = AbortOnPanic;
    let result = body();
    std::mem::forget(guard);
    result
}
