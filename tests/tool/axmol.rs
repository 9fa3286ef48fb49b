//! An engine with axmol's folder, file names and version.

use std::fs;

use crate::catalog::FILES;
use crate::toy::{Toy, put};

/// The toy engine as axmol would keep it, in `axmol/`, recorded as the release `fork`.
fn fork(minor: u32) -> Toy {
    let toy = Toy::new();
    let files = FILES.iter().filter(|file| !file.is_optional);
    for name in files.flat_map(|file| ["h", "cpp"].map(|it| format!("{}.{it}", file.path))).chain(["toy.h".into()]) {
        let text = fs::read_to_string(toy.source(&name)).unwrap().replace("/CC", "/").replace("\"CCAction", "\"Action");
        put(&toy.path("axmol/core").join(name.replace("/CC", "/")), text);
    }
    let version = format!("#define AX_VERSION_MAJOR 2\n#define AX_VERSION_MINOR {minor}\n#define AX_VERSION_PATCH 0\n");
    put(&toy.path("axmol/core/axmolver.h.in"), version);
    put(&toy.path("fork"), &toy.run(&["record", "axmol", "fork"]).says(0, "unit MoveBy").stdout);
    toy
}

#[test]
fn the_copies_and_the_adapter_have_its_names() {
    let toy = fork(11);
    toy.run(&["write", "axmol", "out", "--strict", "--release", "fork"]).says(0, "axmol fork in");
    assert!(toy.written("sources.cmake").contains(" 2d/ActionManager.cpp "));
    assert!(toy.written("ActionManager.cpp").ends_with("#include \"CCActionManager.inl\"\n"));
    let shared = toy.written("ccrs_adapter.h");
    assert!(shared.contains("#include \"base/Object.h\"") && shared.contains("ax::Object*"), "{shared}");
    assert!(!shared.contains("cocos2d::"));
    assert!(toy.written("engine_profile.h").contains("#if defined(AX_ENABLE_PHYSICS)"));
}

#[test]
fn a_later_version_moves_only_what_matches_and_an_earlier_one_is_refused() {
    fork(11).run(&["check", "axmol"]).says(1, "axmol 2.11 in").says(1, ": 0 of ").says(1, "2d/ActionInterval.cpp:");
    fork(1).run(&["check", "axmol"]).says(2, "this is axmol 2.1, which is too old");
}
