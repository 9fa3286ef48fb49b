//! The handle API from C, the stage against the drop-in, and the examples that the docs quote.

use std::fs;
use std::path::Path;

use crate::checks::assert_all_pass;
use crate::program::{Mode, Program, V3, V4, in_repo};

const WORLDS: &str = "cpp_harness/extras/worlds.cpp";
/// Each suite of `WORLDS`, with enough cases to take every action, ease and transition several times.
const SUITES: [(&str, usize); 7] = [
    ("leaves", 188),
    ("eases", 74),
    ("cameras", 20),
    ("trees", 200),
    ("reentrancy", 100),
    ("transitions", 72),
    ("switching", 100),
];

fn output(program: &Program, arguments: &[&str]) -> String {
    let run = program.run(arguments);
    assert!(run.succeeded, "{} {}\n{}{}", program.by_hand, arguments.join(" "), run.output, run.errors);
    run.output
}

fn first_difference<'a>(one: &'a str, other: &'a str) -> Option<(usize, (&'a str, &'a str))> {
    one.lines().chain([""]).zip(other.lines().chain([""])).enumerate().find(|(_, (one, other))| one != other)
}

fn assert_worlds_agree(program: &Program) {
    for (suite, cases) in SUITES {
        let digests = |world| {
            let printed = output(program, &[world, suite, "0", &cases.to_string()]);
            printed.lines().filter(|line| line.starts_with(suite)).collect::<Vec<_>>().join("\n")
        };
        let expected = digests("engine");
        assert_eq!(expected.lines().count(), cases);
        for world in ["stage", "adopted"] {
            let Some((case, _)) = first_difference(&expected, &digests(world)) else { continue };
            let [theirs, ours] =
                ["engine", world].map(|world| output(program, &[world, suite, &case.to_string(), "1", "--trace"]));
            panic!("{} {world} {suite} {case} 1 --trace: {:?}", program.by_hand, first_difference(&theirs, &ours));
        }
    }
}

#[test]
fn the_stage_gives_the_traces_of_the_drop_in() {
    assert_worlds_agree(&Program::build(WORLDS, V4, Mode::Exact));
}

#[test]
fn the_stage_gives_them_with_corrections() {
    assert_worlds_agree(&Program::build(WORLDS, V4, Mode::Default));
    assert_worlds_agree(&Program::build(WORLDS, V4, Mode::Corrected));
}

#[test]
#[ignore = "compiles the stand-in again"]
fn the_stage_gives_them_for_3_17() {
    assert_worlds_agree(&Program::build(WORLDS, V3, Mode::Exact));
}

const HANDLES: &str = "cpp_harness/extras/handles.c";

#[test]
#[ignore = "compiles the stand-in again"]
fn a_paused_tree_holds_later_timers_in_a_scheduler_that_has_stayed() {
    let program = Program::build("cpp_harness/extras/rules.cpp", &["-DCCRS_MOVES_Scheduler=0"], Mode::Default);
    output(&program, &["pausedTreeHoldsTimersWhateverHappens"]);
}

#[test]
fn the_handle_api_works_from_c() {
    assert_all_pass(&Program::plain_c(HANDLES));
}

#[test]
#[ignore = "builds the library again, with AddressSanitizer"]
fn the_handle_api_works_sanitized() {
    assert_all_pass(&Program::sanitized(HANDLES, V4, Mode::Default));
}

/// An argument for a parameter of the C API: all zeros, or else one that gets past the function's checks.
fn argument(parameter: &str, is_zero: bool) -> String {
    let (kind, _name) = parameter.split_at(parameter.rfind([' ', '*']).unwrap() + 1);
    match kind.trim_end() {
        _ if parameter.ends_with(']') => (if is_zero { "0" } else { "room()" }).into(),
        kind if is_zero => format!("({kind}){{0}}"),
        "ccrs_stage" | "ccrs_node" | "ccrs_action" | "ccrs_run" | "ccrs_path" | "ccrs_spring" => {
            format!("new_{kind}()")
        }
        "const char *" => "\"a\"".into(),
        "uint32_t" if parameter.ends_with("corrections") => "CCRS_CORRECT_ALL".into(),
        kind if kind.ends_with('*') => "room()".into(),
        "float" | "bool" | "size_t" | "uint32_t" | "int32_t" => "1".into(),
        kind => format!("({kind}){{0}}"),
    }
}

#[test]
fn every_c_function_returns_with_no_engine_attached() {
    let header = fs::read_to_string(in_repo("include/cocos_rs.h")).unwrap();
    let code = header.lines().filter(|line| !line.trim_start().starts_with(['/', '#'])).collect::<Vec<_>>().join(" ");
    let mut calls = Vec::new();
    for declaration in code.split(';').filter(|it| !it.contains("(*") && !it.contains("typedef")) {
        let Some((head, parameters)) = declaration.split_once('(') else { continue };
        let name = head.rsplit([' ', '*']).next().unwrap();
        let parameters = parameters.trim_end_matches(')').split(',').map(str::trim).filter(|&it| it != "void");
        for is_zero in [true, false] {
            let arguments: Vec<_> = parameters.clone().map(|parameter| argument(parameter, is_zero)).collect();
            calls.push(format!("TRY({name}({}));", arguments.join(", ")));
        }
    }
    assert!(calls.len() > 300, "{calls:?}");
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("every_function.c");
    let support = in_repo("cpp_harness/extras/every_function.h");
    fs::write(&source, format!("#include {support:?}\nint main(void) {{\n{}\n}}\n", calls.join("\n"))).unwrap();
    let printed = output(&Program::plain_c(source.to_str().unwrap()), &[]);
    assert_eq!(printed.lines().count(), calls.len());
}

fn assert_prints(printed: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| printed.contains(part)), "{printed}");
}

#[test]
fn the_c_example_runs() {
    let printed = output(&Program::plain_c("examples/plain.c"), &[]);
    assert_prints(
        &printed,
        &["ball at 150.0, 37.5", "On to the next level", "error 2, ccrs_node_stop_all: the handle is stale"],
    );
}

#[test]
#[ignore = "builds another crate"]
fn the_example_with_an_action_in_rust_runs() {
    let printed = output(&Program::with_crate("examples/rust_action/game.cpp", "examples/rust_action/src/lib.rs"), &[]);
    // Halfway through the shake, sin(20) times half of each strength. The bystander's began 0.2 s earlier.
    assert_prints(
        &printed,
        &["> Shake 0.40s", "hero at 105.5", "bystander at  1.8", "hero at 100.0, green 255, opacity   0"],
    );
}

#[test]
fn the_example_of_the_features_runs_and_records_json() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let printed = output(&Program::build("examples/features.cpp", V4, Mode::Default), &[file.path().to_str().unwrap()]);
    assert_prints(
        &printed,
        &[
            "49% x0.5",
            "3.00s 83% [paused]\n  - MoveTo 2.00s\n  > FadeOut 1.00s\n",
            "back at 0\n",
            "rests at 0, 50",
            "on the stack: 1",
        ],
    );

    let trace: serde_json::Value = serde_json::from_reader(file).unwrap();
    let events = trace["traceEvents"].as_array().unwrap();
    let count = |phase| events.iter().filter(|event| event["ph"] == phase).count();
    assert!(count("b") >= 8 && count("b") == count("e") && count("i") > 0, "{trace}");
}
