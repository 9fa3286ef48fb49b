//! How CMake runs cargo and rustc, as seen by a cargo that only takes notes.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

use crate::toy::{ROOT, Run, put};

/// A project that asks for the tool twice, and prints what each configuration gets for debug information.
fn project() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let cargo = folder.path().join("cargo");
    let script = r#"#!/bin/sh
        [ "$1" = -vV ] && printf 'release: 1.85.0\nhost: this\n'
        [ "$1" != build ] || echo "RUSTC=$RUSTC SDKROOT=$SDKROOT CARGO_X=$CARGO_X PATH=$PATH" >>"$0.log""#;
    put(&cargo, script);
    fs::set_permissions(&cargo, fs::Permissions::from_mode(0o755)).unwrap();
    let lists = format!(
        "cmake_minimum_required(VERSION 3.10)
         project(game NONE)
         include([[{ROOT}/cmake/CocosRs.cmake]])
         _cocos_rs_tool(first)
         _cocos_rs_tool(second)
         _cocos_rs_debug_info(\"\" wanted)
         file(GENERATE OUTPUT debug-info CONTENT \"${{wanted}}\")"
    );
    put(&folder.path().join("CMakeLists.txt"), lists);
    folder
}

fn cmake(project: &TempDir) -> Command {
    let mut cmake = Command::new("cmake");
    cmake.current_dir(project).args(["-S.", "-Bbuild", "-DCOCOS_RS_RUSTC=/chosen/rustc"]);
    cmake.arg(format!("-DCOCOS_RS_CARGO={}/cargo", project.path().display()));
    cmake
}

fn builds(project: &TempDir) -> Vec<String> {
    fs::read_to_string(project.path().join("cargo.log")).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn the_tool_is_built_once_and_with_the_chosen_rustc() {
    let project = project();
    Run::of(&mut cmake(&project)).says(0, "building the tool");
    assert!(matches!(&builds(&project)[..], [build] if build.starts_with("RUSTC=/chosen/rustc ")));
}

#[test]
fn configuring_again_inside_xcode_leaves_its_environment_out() {
    let project = project();
    Run::of(cmake(&project).env("CARGO_X", "kept").env_remove("SDKROOT")).says(0, "");
    let path = format!("/xcode/bin:{}", std::env::var("PATH").unwrap());
    let xcode = [("XCODE_VERSION_ACTUAL", "1600"), ("SDKROOT", "iPhoneOS.sdk"), ("PATH", &path), ("CARGO_X", "kept")];
    Run::of(cmake(&project).envs(xcode)).says(0, "");
    let builds = builds(&project);
    assert!(builds[1].contains("SDKROOT= CARGO_X=kept") && builds[1] == builds[0], "{builds:?}");
}

#[test]
fn the_library_has_debug_information_where_the_game_has() {
    let cases = [
        ("BUILD_TYPE=Release", ""),
        ("BUILD_TYPE=", ""),
        ("BUILD_TYPE=Debug", "yes"),
        ("BUILD_TYPE=RelWithDebInfo", "yes"),
        ("BUILD_TYPE=Release CXX_FLAGS=-g", "yes"),
        ("BUILD_TYPE= CXX_FLAGS=-g", "yes"),
        ("BUILD_TYPE=Release CXX_FLAGS=-g0", ""),
        ("BUILD_TYPE=Store CXX_FLAGS_STORE=/Zi", "yes"),
        ("BUILD_TYPE=Release CXX_FLAGS_STORE=/Zi", ""),
    ];
    for (variables, wanted) in cases {
        let project = project();
        Run::of(cmake(&project).args(variables.split(' ').map(|it| format!("-DCMAKE_{it}")))).says(0, "");
        assert_eq!(fs::read_to_string(project.path().join("build/debug-info")).unwrap(), wanted, "{variables}");
    }
}
