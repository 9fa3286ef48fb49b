//! Tells the tests which target to compile C++ for. Builds nothing, so a dependent crate needs no C++ compiler.

fn main() {
    for name in ["TARGET", "HOST"] {
        let value = std::env::var(name).expect("cargo sets TARGET and HOST");
        println!("cargo::rustc-env=COCOS_RS_{name}={value}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
