//! Another Rust static library in the same program. Its panics must unwind as if it were alone.

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_catches_a_panic() -> bool {
    std::panic::set_hook(Box::new(|_| {}));
    std::panic::catch_unwind(|| panic!("caught")).is_err()
}
