//! A build may lack cocostudio, leave it out, or compile it into a target of its own.

use std::fs;
use std::process::Command;

use crate::catalog::OPTIONAL_FILES;
use crate::cmake::{command_for, configure};
use crate::toy::{Run, Toy, put, unit_count};

const STEP: &str = "void ActionTimeline::step(float dt) { _time += dt; }\n";

fn source() -> String {
    format!("{}.cpp", OPTIONAL_FILES[0])
}

fn with_cocostudio() -> Toy {
    let toy = Toy::new();
    toy.put(&format!("{}.h", OPTIONAL_FILES[0]), "class ActionTimeline { void step(float dt); };\n");
    toy.put(&source(), format!("#include \"CCActionTimeline.h\"\n{STEP}void ActionTimeline::pause() {{}}\n"));
    toy.record("toy");
    toy
}

fn assert_left_alone(toy: &Toy, options: &[&str]) {
    let run = toy.write(&[&["--strict"], options].concat());
    run.says(0, &format!("{0} of {0} units move", unit_count()));
    assert!(!run.stdout.contains("stay") && !toy.path("out/CCActionTimeline.cc").exists(), "{}", run.stdout);
    assert!(toy.written("ccrs_config.h").contains("CCRS_MOVES_ActionTimeline 0"));
    assert!(toy.written("ccrs_config.h").contains("CCRS_LACKS_ActionTimeline 1"));
    assert!(!toy.written("cocos_rs_xcode.cc").contains("CCActionTimeline"));
}

#[test]
fn a_build_without_it_hears_nothing_of_it() {
    let toy = with_cocostudio();
    toy.edit(&source(), "+= dt", "-= dt");
    toy.write(&["--strict"]).says(1, "ActionTimeline stays in C++").says(1, "timelines: ActionTimeline");
    assert_left_alone(&toy, &["--no-cocostudio"]);
    fs::remove_dir_all(toy.source("editor-support")).unwrap();
    assert_left_alone(&toy, &[]);
}

#[test]
fn only_the_stepping_leaves_the_copy() {
    let toy = with_cocostudio();
    toy.edit(&source(), "pause() {}", "pause() { patched(); }");
    toy.write(&["--strict"]).says(0, "In the project that builds cocostudio, if any, stop compiling");
    let copy = toy.written("CCActionTimeline.cc");
    assert!(copy.contains("patched();") && !copy.contains(STEP.trim_end()));
    assert!(copy.contains(&format!("#include \"{}.h\"", OPTIONAL_FILES[0])));
    assert!(toy.written("cocos_rs_xcode.cc").ends_with("#include \"CCActionTimeline.cc\"\n"));
    assert!(toy.written("sources.props").contains("<CocosRsStudioReplaced>CCActionTimeline.cpp<"));

    put(&toy.path("cocos2d/build/cocos2d_libs.xcodeproj/project.pbxproj"), "CCAction.cpp in Sources");
    toy.write(&[]).says(0, "units move");
    assert!(!(toy.written("cocos_rs_xcode.cc") + &toy.written("cocos_rs.xcconfig")).contains("CCActionTimeline"));
}

#[test]
fn cmake_swaps_it_in_whichever_target_compiles_it() {
    let toy = with_cocostudio();
    let attach = "cocos_rs_attach(cocos2d STRICT RELEASES toy)";
    let leave_out = "get_target_property(all cocos2d SOURCES)
         list(FILTER all EXCLUDE REGEX editor-support)
         set_property(TARGET cocos2d PROPERTY SOURCES ${all})";
    let own_target = format!("add_library(studio cocos2d/cocos/{})", source());
    for (before, target) in [(String::new(), "cocos2d.dir"), (format!("{leave_out}\n{own_target}"), "studio.dir")] {
        configure(&toy, "cocos2d", &format!("{before}\n{attach}"), &[]).says(0, "units move");
        assert_eq!(command_for(&toy, "CCActionTimeline.cpp"), None);
        assert!(command_for(&toy, "CCActionTimeline.cc").unwrap().contains(target));
    }
    toy.edit(&source(), "+= dt", "-= dt");
    configure(&toy, "cocos2d", &format!("{leave_out}\n{attach}"), &[]).says(0, "units move");
    assert_eq!(command_for(&toy, "CCActionTimeline.cc"), None);
}

#[test]
fn ndk_build_swaps_it_in_its_own_module() {
    // ndk-build allows no space in a path, and the toy's folder has one.
    let project = tempfile::tempdir().unwrap();
    let out = project.path().join("out");
    with_cocostudio().run(&["write", ".", out.to_str().unwrap(), "--release", "toy"]).says(0, "units move");
    put(&out.join("x86/lib/libcocos_rs.a"), "");
    let make = |module: &str| {
        let makefile =
            format!("my-dir = out\nLOCAL_PATH := .\ninclude out/sources.mk\n{module}\ninclude out/Android.mk\nall: ;");
        fs::write(project.path().join("Makefile"), makefile).unwrap();
        Run::of(Command::new("make").arg("TARGET_ARCH_ABI=x86").current_dir(&project))
    };
    let studio = "modules-get-list = ccs\nLOCAL_SRC_FILES := CCBone.cpp ActionTimeline/CCActionTimeline.cpp\n";
    make(studio).says(0, "cocostudio does not include out/cocostudio.mk");
    let attached = make(&format!("{studio}include out/cocostudio.mk\n$(info <$(notdir $(LOCAL_SRC_FILES))>)"));
    assert_eq!(attached.says(0, "<CCBone.cpp CCActionTimeline.cc>").stderr, "");
    assert_eq!(make("").stderr, "");
    make("include out/cocostudio.mk").says(2, "does not compile CCActionTimeline.cpp");
}
