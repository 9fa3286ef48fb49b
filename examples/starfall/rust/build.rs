fn main() {
    #[cfg(feature = "attached")]
    drop(cxx_build::bridge("src/bridge.rs"));
}
