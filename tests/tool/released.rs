//! Release files that users recorded with an earlier cocos-rs keep working.
//!
//! Commit 019bf51 recorded `format-1.txt` from the engine that `engine` makes, and with it moved every unit that
//! it knew.

use std::fs;

use crate::toy::{INTERVAL, INTERVAL_H, Toy};

/// The units of the files that it did not read.
const LATER_UNITS: &[&str] = &[
    "GridAction",
    "AccelDeccelAmplitude",
    "AccelAmplitude",
    "DeccelAmplitude",
    "StopGrid",
    "ReuseGrid",
    "Scheduler",
    "NodeTree",
    "ProtectedChildren",
    "ComponentContainer",
    "EventDispatcher",
    "NodeVisit",
    "ProtectedVisit",
    "TriangleFill",
];

/// Has text that format 1 read in another way.
fn engine() -> Toy {
    let toy = Toy::new();
    toy.edit("2d/CCAction.h", "#define TOY_ACTION_H", "#define TOY_ACTION_H 1");
    toy.edit(INTERVAL, "    _target->shift", "#if 0\n    old();\n#endif\n    _target->shift");
    toy.edit(INTERVAL, "NS_CC_BEGIN", "#include \"absent.h\"\nNS_CC_BEGIN");
    toy.edit(INTERVAL_H, "float _distance;", "float _distance; char _saved[sizeof(Vec3)];");
    toy.put("toy.h", "");
    fs::write(toy.path("toy"), include_str!("format-1.txt")).unwrap();
    toy
}

#[test]
fn a_release_of_format_1_gives_the_plan_that_it_gave() {
    let toy = engine();
    let keep: Vec<_> = LATER_UNITS.iter().flat_map(|unit| ["--keep", unit]).collect();
    toy.write(&[&["--strict"], &keep[..]].concat()).says(0, &format!("63 of {} units move", 63 + LATER_UNITS.len()));
    let staying = toy.edit(INTERVAL, "* progress", "/ progress").staying(&keep);
    let names: Vec<_> = staying.iter().filter(|unit| unit["reason"] != "kept").map(|unit| &unit["name"]).collect();
    assert_eq!(names, ["MoveBy", "MoveTo", "TransitionMoveIn", "TransitionSlideIn"]);
}

#[test]
fn a_release_of_format_1_still_sees_a_redefined_name() {
    let toy = engine();
    toy.put("toy.h", "#define shift slide");
    let mut differences = toy.differences();
    differences.retain(|line| !LATER_UNITS.iter().any(|unit| line.starts_with(&format!("{unit}:"))));
    assert_eq!(differences, ["MoveBy: added-in-use macro shift"]);
}

#[test]
fn a_release_file_does_not_vouch_for_a_file_that_it_lacks() {
    engine().write(&["--strict"]).says(1, "Scheduler stays in C++: it matches no known release");
}

/// What `cocos-rs record` writes, and what commit 4e0c9af did.
fn formats_3_and_2(toy: &Toy) -> [String; 2] {
    let recorded = fs::read_to_string(toy.path("toy")).unwrap();
    let earlier = recorded.replace("format 3", "format 2").strip_suffix("\nend\n").unwrap().to_owned();
    [recorded, earlier]
}

#[test]
fn a_release_is_read_with_any_line_ends() {
    let toy = Toy::new();
    for text in formats_3_and_2(&toy) {
        for text in [text.replace('\n', "\r"), text.replace('\n', "\r\n"), text.trim_end().to_owned(), text] {
            fs::write(toy.path("toy"), text).unwrap();
            toy.write(&["--strict"]).says(0, "units move");
        }
    }
}

#[test]
fn a_release_that_is_cut_short_is_refused() {
    let toy = Toy::new();
    let [recorded, earlier] = formats_3_and_2(&toy);
    for text in [recorded.strip_suffix("end\n").unwrap(), &earlier[..earlier.find("unit MoveTo").unwrap()]] {
        fs::write(toy.path("toy"), text).unwrap();
        toy.check(&[]).says(2, "it is cut short");
    }
}

#[test]
fn a_later_format_is_refused() {
    let toy = Toy::new();
    fs::write(toy.path("toy"), "release 0x00090100 toy\nformat 4\n").unwrap();
    toy.check(&[]).says(2, "it has format 4, which needs a newer cocos-rs");
}
