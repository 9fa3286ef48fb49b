//! An engine with the folders, the names and the version of cocos2d-x 2.2.

use std::fs;
use std::process::Command;

use crate::catalog::{FILES_OF_2X, UNITS_OF_2X};
use crate::toy::{Run, Toy, put};

const CODE: [(&str, &str); 3] = [
    ("actions/CCActionInterval", "void CCMoveBy::update(float t) { glide(t); }\n"),
    ("base_nodes/CCNode", "CCNode::~CCNode() { CC_SAFE_RELEASE(m_pActionManager); forget(); }\n"),
    (
        "CCDirector",
        "void CCDirector::purgeDirector() { if (m_pRunningScene) { dismiss(); } m_pNextScene = NULL;\n\
         m_pobScenesStack->removeAllObjects(); unload(); }\n",
    ),
];

fn put_version(toy: &Toy, name: &str) {
    put(&toy.path("old/cocos2dx/cocos2d.cpp"), format!("const char* cocos2dVersion() {{ return \"{name}\"; }}\n"));
}

/// In `old/`, recorded as the release `old`.
fn old_toy() -> Toy {
    let toy = Toy::new();
    let path = |name: &str| toy.path("old/cocos2dx").join(name);
    for (later, own) in FILES_OF_2X {
        let classes = UNITS_OF_2X.iter().filter(|unit| unit.file == *later).flat_map(|unit| unit.classes);
        let header = classes.map(|class| format!("class {class} {{}};\n")).collect::<String>();
        put(&path(&format!("{own}.h")), header + "extern int unused;\n");
        put(&path(&format!("{own}.cpp")), CODE.iter().find(|it| it.0 == *own).map_or("int unused;\n", |it| it.1));
    }
    put(&path("include/cocos2d.h"), "#define COCOS2D_VERSION 0x00020100\n");
    put_version(&toy, "cocos2d-x 2.2.4");
    put(&toy.path("release"), &toy.run(&["record", "old", "toy"]).says(0, "unit MoveBy").stdout);
    toy
}

fn write(toy: &Toy) -> Run {
    toy.run(&["write", "old", "out", "--release", "release"])
}

#[test]
fn its_version_is_the_one_that_it_prints() {
    let toy = old_toy();
    toy.run(&["check", "old"]).says(1, "cocos2d-x 2.2.4 in");
    put_version(&toy, "2.2.2");
    toy.run(&["check", "old"]).says(2, "this is cocos2d-x 2.2.2, which is too old. cocos-rs supports cocos2d-x 2.2.3");
}

#[test]
fn the_copies_call_the_hooks_and_the_adapter_has_its_names() {
    let toy = old_toy();
    write(&toy).says(0, "make out/cocos_rs.mk");
    let (node, director) = (toy.written("CCNode.cpp"), toy.written("CCDirector.cpp"));
    assert!(node.contains("leaveManager(this);") && node.contains("forget();"), "{node}");
    assert!(director.contains("dropSceneStack(this);") && !director.contains("dismiss"), "{director}");
    assert!(!toy.written("CCActionInterval.cpp").contains("glide"));
    assert!(toy.written("ccrs_scene_calls.cpp").contains("#include \"old_engine.h\""));
    assert!(toy.written("cocos_rs.targets").contains(" cocos2d.vcxproj"));
    assert!(!toy.path("out/tree_table.h").exists());
}

#[test]
fn a_patch_keeps_its_unit() {
    let toy = old_toy();
    put(&toy.path("old/cocos2dx/actions/CCActionInterval.cpp"), CODE[0].1.replace("(t)", "(t * t)"));
    write(&toy).says(0, "function CCMoveBy::update differs").says(0, "Rust would bypass MoveBy: MoveTo");
    assert!(toy.written("CCActionInterval.cpp").contains("glide"));
}

#[test]
fn a_game_that_reads_the_managers_list_is_refused() {
    let toy = old_toy();
    put(
        &toy.path("old/projects/game/Classes/spy.h"),
        "class Spy : CCActionManager { bool f() { return m_pTargets; } };",
    );
    write(&toy).says(2, "spy.h:1 uses CCActionManager::m_pTargets");
}

#[test]
fn xcode_gets_a_standard_only_if_the_project_has_none() {
    let toy = old_toy();
    let config = || (write(&toy), toy.written("cocos_rs.xcconfig")).1;
    assert!(config().contains("CCRS_DIR = $(SRCROOT)/../../../out/.\n") && config().contains("= gnu++11"));
    put(&toy.path("old/cocos2dx/proj.ios/cocos2dx.xcodeproj/project.pbxproj"), "CLANG_CXX_LANGUAGE_STANDARD = c++20;");
    assert!(!config().contains("gnu++11"));
}

#[test]
fn one_line_swaps_the_objects_of_a_makefile() {
    let toy = old_toy();
    write(&toy).says(0, "");
    let make = |objects: &str| {
        let makefile = format!(
            "include out/sources.mk\nOBJ_DIR = obj\nOBJECTS := {objects}\ninclude out/cocos_rs.mk\n\
             all: $(CCRS_LIBRARY) ; @echo $(OBJECTS)\n"
        );
        fs::write(toy.path("Makefile"), makefile).unwrap();
        Run::of(Command::new("make").arg("all").current_dir(toy.path("")))
    };
    let engines = "$(CCRS_REPLACED:%.cpp=obj/%.o) obj/CCCamera.o";
    make("obj/CCCamera.o").says(2, "this Makefile does not build obj/actions/CCAction.o");
    make(engines).says(2, "there is no out/lib/libcocos_rs.a");
    put(&toy.path("out/lib/libcocos_rs.a"), "");
    make(engines).says(0, "obj/CCCamera.o obj/cocos-rs/CCAction.o").says(0, ".o out/lib/libcocos_rs.a");
}
