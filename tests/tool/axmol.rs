//! An engine with axmol's folder, file names and version.

use std::fs;

use crate::catalog::FILES;
use crate::toy::{Toy, put};

fn put_version(toy: &Toy, core: &str, major: u32, minor: u32) {
    let parts = [("MAJOR", major), ("MINOR", minor), ("PATCH", 0)];
    let text = parts.map(|(name, number)| format!("#define AX_VERSION_{name} {number}\n")).concat();
    put(&toy.path(core).join("axmolver.h.in"), text);
}

/// The toy engine as axmol would keep it, in `axmol/`, recorded as the release `fork`.
fn fork() -> Toy {
    let toy = Toy::new();
    for name in FILES.iter().flat_map(|file| ["h", "cpp"].map(|it| format!("{file}.{it}"))).chain(["toy.h".into()]) {
        let text = fs::read_to_string(toy.source(&name)).unwrap().replace("/CC", "/").replace("\"CCAction", "\"Action");
        put(&toy.path("axmol/core").join(name.replace("/CC", "/")), text);
    }
    put_version(&toy, "axmol/core", 2, 11);
    put(&toy.path("fork"), &toy.run(&["record", "axmol", "fork"]).says(0, "unit MoveBy").stdout);
    toy
}

#[test]
fn the_copies_and_the_adapter_have_its_names() {
    let toy = fork();
    toy.run(&["write", "axmol", "out", "--strict", "--release", "fork"]).says(0, "axmol fork in");
    assert!(toy.written("sources.cmake").contains(" 2d/ActionManager.cpp "));
    assert!(toy.written("ActionManager.cpp").ends_with("#include \"CCActionManager.inl\"\n"));
    let shared = toy.written("ccrs_adapter.h");
    assert!(shared.contains("#include \"base/Object.h\"") && shared.contains("ax::Object*"), "{shared}");
    assert!(!shared.contains("cocos2d::"));
    assert!(toy.written("ccrs_config.h").contains("#define CCRS_AXMOL\n"));
    assert!(toy.written("engine_profile.h").contains("#if defined(AX_ENABLE_PHYSICS)"));
}

#[test]
fn the_adapter_has_the_name_of_a_curve_that_is_not_deprecated() {
    let toy = fork();
    let arguments = || {
        toy.run(&["write", "axmol", "out", "--release", "fork"]).says(0, "");
        toy.written("arguments.h")
    };
    assert!(arguments().contains("ax::ccBezierConfig&"));
    let header = toy.path("axmol/core/2d/ActionInterval.h");
    put(&header, fs::read_to_string(&header).unwrap() + "struct BezierConfig {};\n");
    assert!(arguments().contains("ax::BezierConfig&"));
}

#[test]
fn a_later_version_moves_only_what_matches() {
    let run = fork().run(&["check", "axmol"]);
    run.says(1, "axmol 2.11 in").says(1, ": 0 of ").says(1, "2d/ActionInterval.cpp:");
}

#[test]
fn versions_before_2_2_and_from_3_are_refused() {
    let toy = Toy::new();
    put_version(&toy, "old/core", 2, 1);
    toy.run(&["check", "old"]).says(2, "this is axmol 2.1, which is too old");
    put_version(&toy, "new/axmol", 3, 0);
    toy.run(&["check", "new"]).says(2, "this is axmol 3.0, which is too new");
}
