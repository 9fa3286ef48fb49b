//! Runs the C++ programs of `cpp_harness/` on the stand-in engine, with the shipping adapter and this build of the
//! library. The tests that are ignored by default use the optimised library under AddressSanitizer.

mod checks;
mod extras;
mod gameplay;
mod parity;
mod program;
mod releases;
