//! `STRICT` holds for every file, also for the Scheduler, the tree and the grid actions.

use crate::cmake::configure;
use crate::toy::Toy;

const SCHEDULER: &str = "base/CCScheduler.cpp";

#[test]
fn a_patch_in_any_of_them_is_refused_until_its_unit_is_kept() {
    let units = [
        (SCHEDULER, "Scheduler::update", "Scheduler"),
        ("2d/CCNode.cpp", "Node::onEnter", "NodeTree"),
        ("2d/CCProtectedNode.cpp", "ProtectedNode::onEnter", "ProtectedChildren"),
        ("2d/CCActionGrid.cpp", "StopGrid::startWithTarget", "StopGrid"),
    ];
    for (file, function, unit) in units {
        let toy = Toy::new();
        toy.put(file, format!("void {function}() {{ work(1); }}"));
        toy.record("toy");
        toy.edit(file, "work(1)", "work(2)").write(&["--strict"]).says(1, &format!("{function} differs"));
        assert!(!toy.path("out").exists());
        toy.write(&["--strict", "--keep", unit]).says(0, &format!("{unit} stays in C++, as asked"));
        assert!(toy.written(file.rsplit('/').next().unwrap()).contains("work(2)"));
    }
}

#[test]
fn cmake_warns_of_a_patched_scheduler_and_stops_if_strict() {
    let toy = Toy::new();
    toy.put(SCHEDULER, "void Scheduler::update() { work(1); }");
    toy.record("toy");
    toy.edit(SCHEDULER, "work(1)", "work(2)");
    configure(&toy, "cocos2d", "cocos_rs_attach(cocos2d STRICT RELEASES toy)", &[])
        .says(1, "Scheduler::update differs");
    configure(&toy, "cocos2d", "cocos_rs_attach(cocos2d RELEASES toy)", &[]).says(0, "CMake Warning");
}

#[test]
fn a_scheduler_that_cannot_be_read_is_an_error() {
    let toy = Toy::new();
    toy.put(SCHEDULER, b"\xFF\xFEi\0n\0t\0");
    toy.write(&[]).says(2, "CCScheduler.cpp: it is UTF-16");
}

#[test]
fn a_target_that_does_not_compile_the_scheduler_is_an_error() {
    let attach = "get_target_property(all cocos2d SOURCES)
        list(FILTER all EXCLUDE REGEX Scheduler)
        set_property(TARGET cocos2d PROPERTY SOURCES ${all})
        cocos_rs_attach(cocos2d RELEASES toy)";
    configure(&Toy::new(), "cocos2d", attach, &[]).says(1, "CCScheduler.cpp. Add it to the target");
}

#[test]
fn a_patch_elsewhere_in_node_leaves_the_tree_free_to_move() {
    let (toy, header, source) = (Toy::new(), "2d/CCNode.h", "2d/CCNode.cpp");
    toy.put(header, "class Node { void onEnter(); void visit(); static void sortNodes() { by(z); } int _tag; };");
    toy.put(
        source,
        "void Node::onEnter() { enter(1); }\nvoid Node::visit() { walk(1); }\nvoid Node::fade() { draw(1); }",
    );
    toy.record("toy");
    toy.edit(source, "draw(1)", "draw(2)").edit(header, "int _tag;", "float _depth; int _tag;");
    toy.write(&[]).says(0, &format!("{0} of {0}", crate::toy::unit_count()));
    assert!(toy.written("CCNode.cpp").contains("draw(2)") && !toy.written("CCNode.cpp").contains("enter(1)"));

    toy.edit(header, "by(z)", "by(y)");
    assert_eq!(toy.differences(), ["NodeTree: edited function Node::sortNodes"]);
    toy.edit(header, "by(y)", "by(z)").edit(source, "walk(1)", "walk(2)");
    assert_eq!(toy.differences(), ["NodeVisit: edited function Node::visit"]);
}
