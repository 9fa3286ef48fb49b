//! Names the interface between the adapter and the library.
//! Builds nothing, so a dependent crate needs no C++ compiler.

use std::fs;

/// The files that hold every function, struct and field that the adapter and the library share.
const INTERFACE: [&str; 6] = [
    "adapter/ccrs_engine.h",
    "adapter/ccrs_extras_entries.h",
    "adapter/ccrs_layout.cpp",
    "include/cocos_rs_calls.h",
    "include/cocos_rs_calls.inl",
    "src/model/generated/state.rs",
];

fn main() {
    // FNV-1a, since std's hash may differ between the compilers of the tool and of the library. Git may change line ends.
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for path in INTERFACE {
        println!("cargo::rerun-if-changed={path}");
        let bytes = fs::read(path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"));
        for byte in bytes.into_iter().filter(|&byte| byte != b'\r') {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    println!("cargo::rustc-env=COCOS_RS_INTERFACE=ccrs_library_of_the_adapters_commit_{hash:016x}");
}
