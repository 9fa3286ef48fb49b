//! A file whose classes moved after the first release breaks no build that was set up without it.

use std::fs;

use crate::cmake::{command_for, configure};
use crate::toy::Toy;

const GRID: &str = "2d/CCActionGrid.cpp";

/// Its release "toy" is from before the file's units, and "later" has them.
fn with_grid() -> Toy {
    let toy = Toy::new();
    toy.put("2d/CCActionGrid.h", "class GridAction {};\nclass StopGrid {};");
    toy.put(GRID, "void GridAction::startWithTarget() { grid(1); }\nvoid StopGrid::startWithTarget() { grid(0); }");
    toy.record("later");
    toy
}

#[test]
fn its_copy_is_no_cpp_file_and_is_written_only_if_a_unit_moves() {
    let toy = with_grid();
    let cpp_files = || {
        fs::read_dir(toy.path("out")).unwrap().flatten().filter(|it| it.path().extension().unwrap() == "cpp").count()
    };
    toy.write(&["--strict"]).says(0, "63 of 63");
    let before = cpp_files();
    assert!(!toy.path("out/CCActionGrid.cc").exists() && toy.staying(&[]).is_empty());

    toy.write(&["--strict", "--release", "later"]).says(0, "65 of 65").says(0, "out/CCActionGrid.cc");
    assert!(!toy.written("CCActionGrid.cc").contains("grid("));
    assert_eq!(cpp_files(), before);
}

#[test]
fn strict_passes_whatever_it_holds() {
    let toy = with_grid();
    fs::rename(toy.path("later"), toy.path("toy")).unwrap();
    toy.edit(GRID, "grid(1)", "grid(2)").write(&["--strict"]).says(0, "GridAction::startWithTarget differs");
    assert!(toy.written("CCActionGrid.cc").contains("grid(2)") && !toy.written("CCActionGrid.cc").contains("grid(0)"));
    toy.edit("2d/CCActionGrid.h", "class", "#define shift slide\nclass").write(&["--strict"]).says(0, "64 of 65");
    toy.put(GRID, b"\xFF\xFEi\0n\0t\0");
    toy.write(&["--strict"]).says(0, "63 of 63").says(0, "CCActionGrid.cpp: it is UTF-16");
}

#[test]
fn cmake_swaps_it_only_if_the_target_compiles_it() {
    let toy = with_grid();
    let attach = "cocos_rs_attach(cocos2d STRICT RELEASES later)";
    configure(&toy, "cocos2d", attach, &[]).says(0, "65 of 65");
    assert!(command_for(&toy, "CCActionGrid.cc").is_some() && command_for(&toy, GRID).is_none());

    let without = "get_target_property(all cocos2d SOURCES)
        list(FILTER all EXCLUDE REGEX Grid)
        set_property(TARGET cocos2d PROPERTY SOURCES ${all})";
    configure(&toy, "cocos2d", &format!("{without}\n{attach}"), &[]).says(0, "");
    assert_eq!(command_for(&toy, "CCActionGrid.cc"), None);
}

#[test]
fn a_patch_elsewhere_in_node_leaves_the_tree_free_to_move() {
    let (toy, header, source) = (Toy::new(), "2d/CCNode.h", "2d/CCNode.cpp");
    toy.put(header, "class Node { void onEnter(); void visit(); static void sortNodes() { by(z); } int _tag; };");
    toy.put(source, "void Node::onEnter() { enter(1); }\nvoid Node::visit() { draw(1); }");
    toy.record("toy");
    toy.edit(source, "draw(1)", "draw(2)").edit(header, "int _tag;", "float _depth; int _tag;");
    toy.write(&[]).says(0, "64 of 64");
    assert!(toy.written("CCNode.cc").contains("draw(2)") && !toy.written("CCNode.cc").contains("enter(1)"));

    toy.edit(header, "by(z)", "by(y)");
    assert_eq!(toy.differences(), ["NodeTree: edited function Node::sortNodes"]);
}
