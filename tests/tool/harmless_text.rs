//! Text that changes nothing that a compiler makes of a unit, and so keeps none in C++.

use crate::patches::{expect, expect_added};
use crate::toy::{INTERVAL, INTERVAL_H, Toy};

const REVERSE: &str = "MoveBy* MoveBy::reverse() const { return create(-_distance); }";

#[test]
fn an_include_guard_however_it_is_written() {
    for guard in
        ["#ifndef G\n#define G 1", "#if !defined(G)\n#define G", "#pragma once\n#if ! defined G\n#define G (1)"]
    {
        expect("2d/CCAction.h", "#ifndef TOY_ACTION_H\n#define TOY_ACTION_H", guard, &[]);
    }
    let default = "#ifndef TOY_STACKS\n#define TOY_STACKS\n#endif";
    expect_added(INTERVAL, "NS_CC_BEGIN", default, &["MoveBy: added-in-use macro TOY_STACKS"]);
}

#[test]
fn anything_under_if_0() {
    let dead = "#if 0\nint _old; it's { \" # endif\n#define shift slide\n#if A\n}}\n#else\n#endif\n#include \"gone.h\"\n#endif";
    for (file, before) in [(INTERVAL, "NS_CC_BEGIN"), (INTERVAL, "    _target->shift"), (INTERVAL_H, "    float _from")]
    {
        expect_added(file, before, dead, &[]);
    }
    for (start, end) in
        [("#if 1", "#else\nold {"), ("#if (false)\nold {\n#else", ""), ("#if 0 && A\n#elif 1", "#elif B\n}")]
    {
        expect(INTERVAL, REVERSE, &format!("{start}\n{REVERSE}\n{end}\n#endif"), &[]);
    }
    expect_added(INTERVAL, "    _target->shift", "#pragma mark - moving", &[]);

    expect(INTERVAL, REVERSE, &format!("#if 0\n{REVERSE}\n#endif"), &["MoveBy: missing function MoveBy::reverse"]);
    for live in ["#if 0\n#elif MINE", "#if 0 || MINE", "#if MINE\n#elif 0\n#else", "#if 1"] {
        let edited = ["MoveBy: edited function MoveBy::update"];
        expect_added(INTERVAL, "    _target->shift", &format!("{live}\nreturn;\n#endif"), &edited);
    }
}

#[test]
fn a_copy_keeps_the_fences_of_dead_text_paired() {
    let toy = Toy::new();
    let head = "void MoveBy::update(float progress)";
    toy.edit(INTERVAL, head, &format!("#if 0\nvoid MoveBy::old()\n#else\n{head}\n#endif"))
        .write(&["--strict"])
        .says(0, "");
    let copy = toy.written("CCActionInterval.cpp");
    assert!(copy.contains("#if 0\nvoid MoveBy::old()\n#else\n\n#endif\n") && !copy.contains("shift"), "{copy}");
}

#[test]
fn a_brace_that_opens_in_one_if_and_closes_in_another() {
    let bodies = [
        "#if A\nif (a) {\n#endif\nf();\n#if A\n}\n#endif",
        "#if A\nif (a) {\n#else\ng();\n#endif\nf();\n#if A\n}\n#endif",
        "#if A\nif (a) {\n#else\n#endif\nf();\n#if A\n}\n#else\n#endif",
        "#ifndef A\ntry {\n#endif\nf();\n#if defined(A)\n#else\n} catch (...) {}\n#endif",
        "#if A\nif (a) {\n#endif\n#if !A\nif (b) {\n#endif\n}",
        "#if A\nif (a) {\n#endif\n#if B\nif (b) {\n#endif\n}",
    ];
    expect(INTERVAL, "NS_CC_END", "}", &[]);
    for body in bodies {
        expect_added(INTERVAL, REVERSE, &format!("void mine() {{\n{body}\nfor (;;) h(); }}"), &[]);
    }
}

#[test]
fn a_version_however_it_is_written() {
    for version in ["(0x00090100)", "( 0X090100u ) // 9.1", "590080L"] {
        expect("cocos2d.h", "0x00090100", version, &[]);
    }
    expect_added("cocos2d.h", "#define", "#if 0\n#define COCOS2D_VERSION 0x00030000\n#endif", &[]);
}
