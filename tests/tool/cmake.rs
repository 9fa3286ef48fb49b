//! `cocos_rs_attach` as far as configuring goes. `scripts/check-install` builds and runs attached programs.

// Only CMake and `cpp_harness/run` build this program, so here it meets rustfmt and clippy.
#[allow(dead_code)]
#[path = "../../tools/library_builder/main.rs"]
mod library;

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::toy::{INTERVAL, ROOT, Run, TOOL, Toy, put};

/// Configures a game whose engine target is in a directory of its own, as the real one is.
pub fn configure(toy: &Toy, engine_target: &str, attach: &str, options: &[&str]) -> Run {
    toy.put(
        "CMakeLists.txt",
        format!(
            "file(GLOB_RECURSE sources RELATIVE ${{CMAKE_CURRENT_SOURCE_DIR}} *.cpp)
         add_library({engine_target} ${{sources}})
         target_link_libraries({engine_target} m)
         set_source_files_properties(2d/CCAction.cpp PROPERTIES COMPILE_DEFINITIONS ONLY_HERE)"
        ),
    );
    toy.put("2d/CCLayer.cpp", "");
    put(
        &toy.path("CMakeLists.txt"),
        format!(
            "cmake_minimum_required(VERSION 3.6)
         project(game CXX)
         add_subdirectory(cocos2d/cocos)
         include([[{ROOT}/cmake/CocosRs.cmake]])
         {attach}"
        ),
    );
    let mut cmake = Command::new("cmake");
    cmake.args(["-S.", "-Bbuild", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_CXX_COMPILER_FORCED=ON"]);
    cmake.env("COCOS_RS_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/cmake"));
    Run::of(cmake.arg(format!("-DCOCOS_RS_TOOL={TOOL}")).args(options).current_dir(toy.path("")))
}

fn run_script(script: &Path, variables: &str) -> Run {
    Run::of(Command::new("cmake").args(variables.split(' ').map(|it| format!("-D{it}"))).arg("-P").arg(script))
}

pub fn command_for(toy: &Toy, file: &str) -> Option<String> {
    let all: Vec<serde_json::Value> =
        serde_json::from_slice(&fs::read(toy.path("build/compile_commands.json")).unwrap()).unwrap();
    Some(all.iter().find(|it| it["file"].as_str().unwrap().ends_with(file))?["command"].to_string())
}

#[test]
fn attaching_swaps_the_sources_and_changes_no_other_files_flags() {
    let toy = Toy::new();
    configure(&toy, "cocos2d", "", &[]).says(0, "");
    let before = command_for(&toy, "2d/CCLayer.cpp").unwrap();
    let run = configure(&toy, "cocos2d", "cocos_rs_attach(cocos2d CORRECTED KEEP Blink RELEASES toy)", &[]);
    assert!(!run.says(0, "Blink stays in C++, as asked").stderr.contains("Warning"), "{}", run.stderr);
    assert_eq!(command_for(&toy, "2d/CCLayer.cpp").unwrap(), before);
    assert_eq!(command_for(&toy, "/2d/CCAction.cpp"), None);
    assert!(command_for(&toy, "cocos-rs/cocos2d/CCAction.cpp").unwrap().contains("-DONLY_HERE"));
    let config = fs::read_to_string(toy.path("build/cocos-rs/cocos2d/ccrs_install_config.h")).unwrap();
    assert!(config.contains("CORRECTIONS CCRS_CORRECT_ALL\n"));
}

#[test]
fn the_options_choose_the_corrections() {
    let toy = Toy::new();
    for (options, set) in [
        ("", "CCRS_CORRECT_DEFAULT"),
        ("EXACT", "0"),
        ("CORRECTIONS loops EXACT", "(0 | CCRS_CORRECT_LOOPS)"),
        ("WITHOUT copies loops", "((CCRS_CORRECT_DEFAULT & ~CCRS_CORRECT_COPIES) & ~CCRS_CORRECT_LOOPS)"),
    ] {
        configure(&toy, "cocos2d", &format!("cocos_rs_attach(cocos2d {options} RELEASES toy)"), &[]).says(0, "");
        let config = fs::read_to_string(toy.path("build/cocos-rs/cocos2d/ccrs_install_config.h")).unwrap();
        assert!(config.contains(&format!("CORRECTIONS {set}\n")), "{options}: {config}");
    }
}

#[test]
fn a_patch_is_a_warning_or_with_strict_an_error() {
    let toy = Toy::new();
    toy.edit(INTERVAL, "* progress", "/ progress");
    let attach = |options| configure(&toy, "cocos2d", &format!("cocos_rs_attach(cocos2d RELEASES toy {options})"), &[]);
    attach("").says(0, "CMake Warning").says(0, "MoveBy::update differs");
    attach("STRICT").says(1, "MoveBy::update differs");
    attach("STRICT KEEP MoveBy").says(0, "as asked");
}

#[test]
fn a_patchs_header_is_found_in_a_folder_that_the_engine_inherits() {
    let toy = Toy::new();
    toy.put(INTERVAL, "#include \"studio.h\"\n".to_owned() + &fs::read_to_string(toy.source(INTERVAL)).unwrap());
    put(&toy.path("elsewhere/studio.h"), "");
    let attach = "cocos_rs_attach(cocos2d STRICT RELEASES toy)";
    configure(&toy, "cocos2d", attach, &[]).says(1, "#include cannot be found");
    let studio = "add_library(studio INTERFACE)
        target_include_directories(studio INTERFACE $<BUILD_INTERFACE:${CMAKE_SOURCE_DIR}/elsewhere>)
        set_property(TARGET cocos2d APPEND PROPERTY LINK_LIBRARIES studio)";
    configure(&toy, "cocos2d", &format!("{studio}\n{attach}"), &[]).says(0, "units move to Rust");
}

#[test]
fn the_target_of_3_16_is_found_behind_cocos2d() {
    let toy = Toy::new();
    let attach = "add_library(cocos2d cocos2d/cocos/2d/CCLayer.cpp)\ncocos_rs_attach(cocos2d RELEASES toy)";
    configure(&toy, "cocos2dInternal", attach, &[]).says(0, "units move to Rust");
    assert!(command_for(&toy, "cocos2dInternal/CCAction.cpp").is_some());
}

#[test]
fn mistakes_stop_the_configure_step_and_say_what_to_do() {
    let toy = Toy::new();
    let refuses = |attach, words| _ = configure(&toy, "cocos2d", attach, &[]).says(1, words);
    refuses("cocos_rs_attach(engine)", "there is no target `engine`");
    refuses("add_executable(game cocos2d/cocos/2d/CCLayer.cpp)\ncocos_rs_attach(game)", "Name the engine's target");
    refuses("cocos_rs_attach(cocos2d FAST)", "cannot use `FAST`");
    refuses("cocos_rs_attach(cocos2d)", "cocos2d-x 9.1 is not a version that cocos-rs knows");
    refuses("cocos_rs_attach(cocos2d CORRECTIONS LAPS)", "no correction `LAPS`");
    refuses("cocos_rs_attach(cocos2d EXACT CORRECTED)", "EXACT turns every correction off");
    refuses("cocos_rs_attach(cocos2d CORRECTIONS loops WITHOUT loops)", "both turned on and left out: loops");
    refuses("cocos_rs_attach(cocos2d WITHOUT)", "cannot use `WITHOUT`");
    refuses("cocos_rs_attach(cocos2d CRATE cocos2d)", "is not the folder of a library crate");
    refuses("cocos_rs_attach(cocos2d RELEASES toy)\ncocos_rs_attach(cocos2d)", "is attached already");
    configure(&toy, "cocos2d", "cocos_rs_attach(cocos2d)", &["-DCOCOS_RS_CARGO=missing"]).says(1, "Install Rust 1.85");
}

#[test]
fn the_toolchain_decides_the_rust_target() {
    let cases = [
        ("ANDROID=1 ANDROID_ABI=armeabi-v7a", "armv7-linux-androideabi"),
        ("ANDROID=1 CMAKE_ANDROID_ARCH_ABI=arm64-v8a", "aarch64-linux-android"),
        ("ANDROID=1 ANDROID_ABI=x86", "i686-linux-android"),
        ("ANDROID=1 ANDROID_ABI=x86_64", "x86_64-linux-android"),
        ("APPLE=1 IOS=1 CMAKE_OSX_SYSROOT=iphoneos", "aarch64-apple-ios"),
        (
            "APPLE=1 IOS=1 CMAKE_OSX_SYSROOT=iPhoneSimulator.sdk CMAKE_OSX_ARCHITECTURES=arm64;x86_64",
            "aarch64-apple-ios-sim;x86_64-apple-ios",
        ),
        ("APPLE=1 IOS=1 CMAKE_OSX_ARCHITECTURES=arm64;armv7", "aarch64-apple-ios"),
        ("APPLE=1 IOS=1 CMAKE_OSX_ARCHITECTURES=$(ARCHS_STANDARD)", "aarch64-apple-ios"),
        (
            "APPLE=1 CMAKE_SYSTEM_NAME=Darwin CMAKE_XCODE_ATTRIBUTE_ARCHS=$(ARCHS_STANDARD_64_BIT)",
            "aarch64-apple-darwin;x86_64-apple-darwin",
        ),
        ("EMSCRIPTEN=1 CMAKE_SYSTEM_NAME=Emscripten CMAKE_SYSTEM_PROCESSOR=x86", "wasm32-unknown-emscripten"),
        ("APPLE=1 CMAKE_SYSTEM_NAME=Darwin CMAKE_SYSTEM_PROCESSOR=arm64", "aarch64-apple-darwin"),
        (
            "MSVC=1 CMAKE_SYSTEM_NAME=Windows CMAKE_SYSTEM_PROCESSOR=AMD64 MSVC_CXX_ARCHITECTURE_ID=X86",
            "i686-pc-windows-msvc",
        ),
        ("MSVC=1 CMAKE_SYSTEM_NAME=Windows MSVC_CXX_ARCHITECTURE_ID=x64", "x86_64-pc-windows-msvc"),
        ("MINGW=1 CMAKE_SYSTEM_NAME=Windows CMAKE_SYSTEM_PROCESSOR=AMD64", "x86_64-pc-windows-gnu"),
        ("CMAKE_SYSTEM_NAME=Linux CMAKE_SYSTEM_PROCESSOR=x86_64 CMAKE_SIZEOF_VOID_P=4", "i686-unknown-linux-gnu"),
        ("CMAKE_SYSTEM_NAME=Linux COCOS_RS_RUST_TARGET=riscv64gc-unknown-linux-gnu", "riscv64gc-unknown-linux-gnu"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("script.cmake");
    put(
        &script,
        format!("include([[{ROOT}/cmake/CocosRs.cmake]])\n_cocos_rs_rust_targets(it)\nmessage(\"<${{it}}>\")"),
    );
    let run = |variables| run_script(&script, variables);
    for (variables, target) in cases {
        run(variables).says(0, &format!("<{target}>"));
    }
    run("APPLE=1 IOS=1 CMAKE_OSX_ARCHITECTURES=i386").says(1, "-DIOS_PLATFORM=SIMULATOR64");
    run("APPLE=1 IOS=1 CMAKE_SYSTEM_NAME=tvOS CMAKE_OSX_ARCHITECTURES=arm64").says(1, "does not support tvOS");
    run("ANDROID=1 ANDROID_ABI=armeabi").says(1, "Leave that architecture out");
}

#[test]
fn a_crate_is_refused_if_none_of_its_actions_could_run() {
    let toy = Toy::new();
    let attach =
        |unit| format!("cocos_rs_attach(cocos2d RELEASES toy CRATE [[{ROOT}/examples/rust_action]] KEEP {unit})");
    configure(&toy, "cocos2d", &attach("Blink"), &[]).says(0, "units move to Rust");
    configure(&toy, "cocos2d", &attach("ActionManager"), &[]).says(1, "which stay in C++: ActionManager.");
}

#[test]
fn a_rise_of_the_lowest_system_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("script.cmake");
    let calls = "_cocos_rs_rust_targets(triples)\n_cocos_rs_deployment_target(\"\" version)\n\
                 _cocos_rs_report_lowest_system(${triples} \"${version}\")";
    put(&script, format!("include([[{ROOT}/cmake/CocosRs.cmake]])\n{calls}"));
    let ios = "APPLE=1 IOS=1 CMAKE_OSX_DEPLOYMENT_TARGET=12.0";
    run_script(&script, &format!("{ios} CMAKE_XCODE_ATTRIBUTE_IPHONEOS_DEPLOYMENT_TARGET=8.0")).says(0, "for iOS 8.0");
    assert_eq!(run_script(&script, ios).says(0, "").stderr, "");
    let mac = "APPLE=1 CMAKE_SYSTEM_NAME=Darwin CMAKE_SYSTEM_PROCESSOR=x86_64 CMAKE_OSX_DEPLOYMENT_TARGET=10.7";
    run_script(&script, mac).says(0, "need macOS 10.9");
    let windows = "MSVC=1 CMAKE_SYSTEM_NAME=Windows MSVC_CXX_ARCHITECTURE_ID=X86";
    run_script(&script, windows).says(0, "needs Windows 10").says(0, "=i686-win7-windows-msvc");
}

#[test]
fn the_systems_own_headers_are_not_taken_for_patches() {
    let toy = Toy::new();
    toy.edit(INTERVAL, "NS_CC_BEGIN", "#include <system.h>\nNS_CC_BEGIN");
    put(&toy.path("system/system.h"), "#define blend other\n");
    let attach = "target_include_directories(cocos2d PUBLIC ${CMAKE_SOURCE_DIR}/system)\n\
                  cocos_rs_attach(cocos2d STRICT RELEASES toy)";
    configure(&toy, "cocos2d", attach, &[]).says(1, "macro blend was added");
    let implicit = "list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES ${CMAKE_SOURCE_DIR}/system)\n";
    configure(&toy, "cocos2d", &(implicit.to_owned() + attach), &[]).says(0, "units move to Rust");
}

#[test]
fn options_count_where_the_engine_has_replaced_the_parser_of_arguments() {
    let old_parser = "function(cmake_parse_arguments prefix flags single lists)
          set(${prefix}_CORRECTED TRUE PARENT_SCOPE)
          set(${prefix}_RELEASES toy PARENT_SCOPE)
        endfunction()";
    let toy = Toy::new();
    configure(&toy, "cocos2d", &format!("{old_parser}\ncocos_rs_attach(cocos2d CORRECTED RELEASES toy)"), &[])
        .says(0, "");
    let config = fs::read_to_string(toy.path("build/cocos-rs/cocos2d/ccrs_install_config.h")).unwrap();
    assert!(config.contains("CCRS_CORRECT_ALL"));
}

#[test]
fn the_lua_bindings_compile_their_stack_with_the_adapters_header() {
    let toy = Toy::new();
    put(&toy.path("lua-bindings/manual/CCLuaStack.cpp"), "");
    put(&toy.path("lua-bindings/CMakeLists.txt"), "add_library(luacocos2d manual/CCLuaStack.cpp)");
    configure(&toy, "cocos2d", "cocos_rs_attach(cocos2d RELEASES toy)\nadd_subdirectory(lua-bindings)", &[])
        .says(0, "");
    assert_eq!(command_for(&toy, "manual/CCLuaStack.cpp"), None);
    assert!(command_for(&toy, "cocos2d-lua/LuaStack.cpp").is_some());
    let wrapper = fs::read_to_string(toy.path("build/cocos-rs/cocos2d-lua/LuaStack.cpp")).unwrap();
    assert!(wrapper.contains("cocos2d/lua_stack.h\"\n#include") && wrapper.ends_with("manual/CCLuaStack.cpp\"\n"));
}
