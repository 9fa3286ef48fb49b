//! A game that reads the lists of the ActionManager or the Scheduler fails to build, unless it keeps that unit.

use std::process::Command;

use crate::cmake::configure;
use crate::toy::{Run, Toy, put};

const SUBCLASS: &str = "class Manager final : public cocos2d::ActionManager { int count() const; };";
const READER: &str = "#include \"manager.h\"\n\nint Manager::count() const { return _targets != nullptr; }";

fn check(toy: &Toy, code: impl AsRef<[u8]>) -> Run {
    put(&toy.path("game/code.cpp"), code);
    toy.run(&["check-game", "out", "game/code.cpp"])
}

fn written_toy() -> Toy {
    let toy = Toy::new();
    toy.write(&[]).says(0, "");
    put(&toy.path("game/manager.h"), SUBCLASS);
    toy
}

#[test]
fn each_way_to_reach_the_lists_is_refused() {
    let toy = written_toy();
    check(&toy, READER).says(2, "code.cpp:3 uses ActionManager::_targets").says(2, "KEEP ActionManager");
    for code in [
        "#include \"manager.h\"\nstruct Second : Manager { void* first() { return _targets; } };",
        "#import <manager.h>\nstruct Second : Manager { void* first() { return _targets; } };",
        "#include\"..\\game\\manager.h\"\nstruct Second : Manager { void* first() { return _targets; } };",
        "void f() { struct Open : Scheduler { using Scheduler::_hashForTimers; }; }",
        "template struct Thief<&cocos2d::Scheduler::_updates0List>;",
        "#define protected public\nvoid* f() { return director->getScheduler()->_hashForUpdates; }",
    ] {
        check(&toy, code).says(2, "stays empty");
    }
    let utf_16: Vec<_> = format!("\u{feff}{READER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    check(&toy, utf_16).says(2, "code.cpp:3 uses");
}

#[test]
fn a_games_own_names_are_left_alone() {
    let toy = written_toy();
    for code in [
        "struct Level : Layer { Vector<Node*> _targets; void f() { getActionManager(); _targets.clear(); } };",
        "struct Own : ActionManager { std::vector<Node*> _targets; void f(); };\nvoid Own::f() { _targets.clear(); }",
        "#include \"manager.h\"\nvoid Level::f() { if (Manager::isOn()) { _targets.clear(); } }",
        "struct Slow : Scheduler { void f() { _timeScale = 0; /* _hashForTimers */ } };",
        "struct Old : Scheduler {\n#if 0\nvoid* f() { return _hashForTimers; }\n#endif\n};",
    ] {
        check(&toy, code).says(0, "");
    }
}

#[test]
fn writing_checks_the_games_usual_folder() {
    let toy = Toy::new();
    put(&toy.path("Classes/base/manager.h"), SUBCLASS);
    put(&toy.path("Classes/base/manager.cpp"), READER);
    toy.write(&[]).says(2, "manager.cpp:3 uses ActionManager::_targets");
    toy.write(&["--keep", "ActionManager"]).says(0, "");
}

#[test]
fn a_cmake_build_checks_each_edit_of_the_game() {
    let toy = Toy::new();
    let game =
        "add_library(rules manager.cpp)\nadd_executable(game main.cpp)\ntarget_link_libraries(game rules cocos2d)";
    for (name, code) in [("manager.h", SUBCLASS), ("manager.cpp", ""), ("main.cpp", "")] {
        put(&toy.path(name), code);
    }
    let build = || {
        Run::of(Command::new("cmake").args(["--build", "build", "-t", "cocos_rs_check_game"]).current_dir(toy.path("")))
    };
    configure(&toy, "cocos2d", &format!("cocos_rs_attach(cocos2d RELEASES toy)\n{game}"), &[]).says(0, "");
    build().says(0, "");
    put(&toy.path("manager.cpp"), READER);
    build().says(2, "manager.cpp:3 uses ActionManager::_targets");
    configure(&toy, "cocos2d", &format!("cocos_rs_attach(cocos2d RELEASES toy KEEP ActionManager)\n{game}"), &[])
        .says(0, "");
    build().says(0, "");
}
