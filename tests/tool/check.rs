//! `cocos-rs check`: its exit status, its errors, and files as people save them.

use std::fs;

use crate::toy::{INTERVAL, INTERVAL_H, Toy, put};

#[test]
fn an_unchanged_engine_moves_whole_from_any_of_its_folders() {
    let toy = Toy::new();
    for folder in [".", "cocos2d", "cocos2d/cocos"] {
        let run = toy.run(&["check", folder, "--release", "toy"]);
        assert!(!run.says(0, "Move to Rust: Action ").stdout.contains("C++"));
    }
}

#[test]
fn formatting_comments_line_ends_and_encodings_make_no_difference() {
    let toy = Toy::new();
    toy.edit(INTERVAL, "reverse() const { return", "\n  reverse ( void )\tconst /* } */\n{\n  return");
    toy.edit(INTERVAL, "a brace in", "a brace\"\n \" in").edit(INTERVAL, "#if TOY", "  #  if /* on */ TOY");
    toy.edit("2d/CCActionEase.cpp", "soft)", "soft);");
    toy.edit("2d/CCAction.h", "#ifndef TOY_ACTION_H\n#define TOY_ACTION_H", "#pragma once");
    toy.edit("2d/CCAction.h", "#endif", "");
    // The second GBK character ends in a backslash's byte, which does no harm before an empty line.
    let gbk_comment = b" // \xB6\xAF\xD5\x5C\r\n\r\n";
    for file in [INTERVAL, INTERVAL_H] {
        let text = fs::read_to_string(toy.source(file)).unwrap();
        let lines: Vec<_> = text.lines().map(str::as_bytes).collect();
        toy.put(file, [b"\xEF\xBB\xBF".to_vec(), lines.join(&gbk_comment[..])].concat());
    }
    assert!(toy.staying(&[]).is_empty());
}

#[test]
fn a_kept_unit_takes_along_those_that_would_bypass_it() {
    let toy = Toy::new();
    toy.check(&["--keep", "MoveBy"]).says(1, "as asked Stay in C++, because Rust would bypass MoveBy: MoveTo");
    toy.check(&["--keep", "Moveby"]).says(2, "no unit `Moveby` to keep. The units are: Action ");
}

#[test]
fn a_file_that_cannot_be_judged_is_named_with_the_cause() {
    let toy = Toy::new();
    let cases: [(&[u8], &str); 4] = [
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n", "it is a Git LFS pointer"),
        (b"\xFF\xFEi\0n\0t\0", "it is UTF-16"),
        (b"", "it holds no code"),
        (b"void f() {}\nvoid g() {", "its braces do not pair up from line 2"),
    ];
    for (bytes, cause) in cases {
        toy.put(INTERVAL, bytes);
        toy.check(&[]).says(2, &format!("CCActionInterval.cpp: {cause}"));
    }
    fs::remove_file(toy.source(INTERVAL)).unwrap();
    toy.check(&[]).says(2, "cannot read");
}

#[test]
fn a_folder_that_holds_no_known_engine() {
    let toy = Toy::new();
    put(&toy.path("old/cocos2dx/include/cocos2d.h"), "int unused;");
    toy.run(&["check", "old"]).says(2, "cocos2d.h defines no COCOS2D_VERSION");
    toy.run(&["check", "cocos2d/cocos/2d"]).says(2, "is not a cocos2d-x engine");
    toy.run(&["check", "nowhere"]).says(2, "cannot read the folder nowhere");
    let run = toy.edit("cocos2d.h", "0x00090100", "0x00040100").check(&["--json"]);
    run.says(
        2,
        "cocos2d-x 4.1 is not a version that cocos-rs knows. cocos-rs supports cocos2d-x 2.2.3 to 2.2.6 and 3.9",
    );
    assert!(serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap()["error"].is_string());
}

#[test]
fn an_engine_that_is_too_old_is_told_its_version_and_what_is_supported() {
    let toy = Toy::new();
    let (old, between) = ("is too old", "lies between the supported releases");
    let engines = [
        ("cocos2dx/include", "20105", "2.1.5", old),
        ("cocos/2d", "30000", "3.0", between),
        ("cocos", "30800", "3.8", between),
    ];
    for (folder, number, name, fault) in engines {
        put(&toy.path(&format!("{name}/{folder}/cocos2d.h")), format!("#define COCOS2D_VERSION 0x000{number}\n"));
        let refusal =
            format!("cocos2d-x {name}, which {fault}. cocos-rs supports cocos2d-x 2.2.3 to 2.2.6 and 3.9 to 4.0");
        toy.run(&["check", name]).says(2, &refusal);
    }
}

#[test]
fn a_release_is_named_rightly_where_its_macro_is_wrong_or_it_has_no_record() {
    let toy = Toy::new();
    toy.put("cocos2d.cpp", "const char* cocos2dVersion() { return \"cocos2d-x-3.9\"; }");
    toy.edit("cocos2d.h", "0x00090100", "0x00030800").check(&[]).says(0, "cocos2d-x 3.9 in");
    toy.edit("cocos2d.h", "0x00030800", "0x00031300").check(&[]).says(0, "cocos2d-x 3.13 in");
}

#[test]
fn a_known_version_number_alone_moves_nothing() {
    let toy = Toy::new();
    toy.edit("cocos2d.h", "0x00090100", "0x00040000").run(&["check", "."]).says(1, ": 0 of ");
}

#[test]
fn a_release_that_is_only_named_moves_what_matches_another() {
    let toy = Toy::new();
    put(&toy.path("next"), "release 0x00090200 9.2\n");
    toy.edit("cocos2d.h", "0x00090100", "0x00090200").edit(INTERVAL, "* progress", "/ progress");
    let changed = toy.staying(&["--release", "next"]).into_iter().filter(|unit| unit["reason"] == "changed");
    assert_eq!(changed.map(|unit| unit["name"].clone()).collect::<Vec<_>>(), ["MoveBy"]);
}

#[test]
fn the_command_line() {
    let toy = Toy::new();
    toy.run(&["check", "--help"]).says(0, "Exit status");
    toy.run(&["--version"]).says(0, env!("CARGO_PKG_VERSION"));
    toy.run(&[]).says(2, "must be `check`, `write`, `check-game`, `record`, `play` or `compare`");
    toy.run(&["check"]).says(2, "`check` takes ENGINE_DIR");
    toy.check(&["--strict"]).says(2, "invalid option '--strict'");
    toy.check(&["--release", "cocos2d/cocos/cocos2d.h"]).says(2, "`cocos-rs record` did not write it");
}
