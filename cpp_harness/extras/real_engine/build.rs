fn main() {
    #[cfg(feature = "attached")]
    drop(cxx_build::bridges(["src/bridge.rs", "src/runner.rs"]));
}
