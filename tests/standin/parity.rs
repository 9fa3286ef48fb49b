//! Each seeded case gives the digest that was recorded from the original engine: always in the exact mode, and with
//! corrections unless it reports one.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use crate::program::{Mode, NO_SHORTCUTS, Program, V3, V4, V4_FUSED, V4_GC, V4_PLAIN, in_repo};

/// The original's trace of a case, if it is among the samples.
fn sample(profile: &str, suite: &str, case: usize) -> Option<Vec<String>> {
    let samples = in_repo(&format!("cpp_harness/expected/{profile}/samples.txt.gz"));
    let text = String::from_utf8(Command::new("gzip").arg("-dc").arg(samples).output().ok()?.stdout).ok()?;
    let lines: Vec<_> = text.lines().collect();
    let mut cases = lines.split_inclusive(|line| !line.starts_with(' '));
    let trace = cases.find(|trace| trace[trace.len() - 1].starts_with(&format!("{suite} {case} ")))?;
    Some(trace.iter().map(|&line| line.to_owned()).collect())
}

fn explain(program: &Program, profile: &str, suite: &str, case: usize) -> String {
    let command = format!("{} {suite} {case} 1 --trace", program.by_hand);
    let ours = program.run(&[suite, &case.to_string(), "1", "--trace"]).output;
    let theirs = sample(profile, suite, case).unwrap_or_default();
    match theirs.iter().zip(ours.lines()).enumerate().find(|(_, (theirs, ours))| theirs != ours) {
        Some((index, (theirs, ours))) => {
            format!("line {} of `{command}`\n  original:{theirs}\n  here:    {ours}", index + 1)
        }
        None => format!("print its trace with `{command}`"),
    }
}

/// How many cases report a correction, and how many of those have the original's digest all the same.
#[derive(Debug, Default)]
struct Reported {
    cases: usize,
    unchanged: usize,
}

/// Fails if a case differs from the original and reports no correction.
fn assert_no_silent_difference(program: &Program, profile: &str, name: &str) -> Reported {
    let recorded = fs::read_to_string(in_repo(&format!("cpp_harness/expected/{profile}/{name}.txt"))).unwrap();
    let mut suites: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for row in recorded.lines() {
        suites.entry(row.split(' ').next().unwrap()).or_default().push(row);
    }
    assert!(!suites.is_empty());

    let (mut failures, mut reported) = (Vec::new(), Reported::default());
    for (suite, expected) in suites {
        let run = program.run(&[suite, "0", &expected.len().to_string(), "--applied"]);
        let found: Vec<_> = run.output.lines().filter(|line| line.split(' ').next() == Some(suite)).collect();
        let mut wrong = Vec::new();
        for (case, &original) in expected.iter().enumerate() {
            match found.get(case).and_then(|line| line.rsplit_once(' ')) {
                // Where the original is undefined, a case only has to reach its end.
                Some(_) if original.ends_with("undefined") => {}
                Some((row, applied)) if applied != "0" => {
                    reported.cases += 1;
                    reported.unchanged += usize::from(row == original);
                }
                Some((row, _)) if row == original => {}
                _ => wrong.push(case),
            }
        }
        if let Some(&first) = wrong.first() {
            let how = explain(program, profile, suite, first);
            failures.push(format!("{suite}: {} cases differ or were not reached, first {first}: {how}", wrong.len()));
        }
        if !run.succeeded {
            failures.push(format!("{suite}: {}", run.errors));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    reported
}

fn assert_matches(program: &Program, profile: &str, name: &str) {
    assert_eq!(assert_no_silent_difference(program, profile, name).cases, 0, "{}", program.by_hand);
}

/// Checks the exact mode, and that the default one reports every difference and little else.
pub fn assert_holds(macros: &[&str], profile: &str, name: &str) {
    let build = |mode| Program::build(&format!("cpp_harness/scenarios/{name}.cpp"), macros, mode);
    assert_matches(&build(Mode::Exact), profile, name);
    let reported = assert_no_silent_difference(&build(Mode::Default), profile, name);
    assert!(reported.unchanged * 4 <= reported.cases, "{name} as {profile}: {reported:?}");
}

macro_rules! parity {
    ($($(#[$slow:meta])? $test:ident: $profile:literal, $macros:ident, $name:literal $(, $sanitized:ident)?;)*) => {$(
        mod $test {
            use super::*;

            const SOURCE: &str = concat!("cpp_harness/scenarios/", $name, ".cpp");

            #[test]
            $(#[$slow])?
            fn matches() {
                assert_holds($macros, $profile, $name);
            }

            #[test]
            #[ignore = "builds the library again, without its shortcuts"]
            fn matches_without_shortcuts() {
                let macros = [$macros, &[NO_SHORTCUTS]].concat();
                assert_matches(&Program::build(SOURCE, &macros, Mode::Exact), $profile, $name);
                assert_no_silent_difference(&Program::build(SOURCE, &macros, Mode::Corrected), $profile, $name);
            }

            $(#[test]
            #[ignore = "builds the library again, with AddressSanitizer"]
            fn $sanitized() {
                assert_matches(&Program::sanitized(SOURCE, $macros, Mode::Exact), $profile, $name);
                assert_no_silent_difference(&Program::sanitized(SOURCE, $macros, Mode::Default), $profile, $name);
            })?
        }
    )*};
}

parity! {
    v4_actions: "4.0", V4, "actions", sanitized;
    v4_action_api: "4.0", V4, "action_api";
    v4_shortcuts: "4.0", V4, "shortcuts", sanitized;
    v4_scenes: "4.0", V4, "scenes", sanitized;
    v4_director: "4.0", V4, "director";
    v4_grids: "4.0", V4, "grids";
    v4_scheduler: "4.0", V4, "scheduler", sanitized;
    v4_tree: "4.0", V4, "tree";
    v4_components: "4.0", V4, "components";
    v4_events: "4.0", V4, "events", sanitized;
    v4_timelines: "4.0", V4, "timelines", sanitized;
    v4_drawing: "4.0", V4, "drawing", sanitized;
    v4_frame_api: "4.0", V4, "frame_api";
    #[ignore = "compiles the program again"] v4_plain_actions: "4.0-plain", V4_PLAIN, "actions";
    #[ignore = "compiles the program again"] v4_collected_director: "4.0-gc", V4_GC, "director";
    #[ignore = "needs clang"] v4_fused_actions: "4.0-fused", V4_FUSED, "actions";
    #[ignore = "needs clang"] v4_fused_action_api: "4.0-fused", V4_FUSED, "action_api";
    #[ignore = "needs clang"] v4_fused_shortcuts: "4.0-fused", V4_FUSED, "shortcuts";
    #[ignore = "needs clang"] v4_fused_drawing: "4.0-fused", V4_FUSED, "drawing";
    #[ignore = "compiles the stand-in again"] v3_actions: "3.17.2", V3, "actions";
    #[ignore = "compiles the program again"] v3_action_api: "3.17.2", V3, "action_api";
    #[ignore = "compiles the program again"] v3_scenes: "3.17.2", V3, "scenes";
    #[ignore = "compiles the program again"] v3_grids: "3.17.2", V3, "grids";
    #[ignore = "compiles the program again"] v3_scheduler: "3.17.2", V3, "scheduler";
    #[ignore = "compiles the program again"] v3_drawing: "3.17.2", V3, "drawing";
    #[ignore = "compiles the program again"] v3_tree: "3.17.2", V3, "tree";
    #[ignore = "compiles the program again"] v3_events: "3.17.2", V3, "events";
    #[ignore = "compiles the program again"] v3_components: "3.17.2", V3, "components";
    #[ignore = "compiles the program again"] v3_timelines: "3.17.2", V3, "timelines";
    #[ignore = "compiles the program again"] v3_director: "3.17.2", V3, "director";
}

#[test]
fn the_example_game_prints_what_it_does_on_the_original() {
    let run = Program::build("examples/game.cpp", V4, Mode::Exact).run(&[]);
    assert!(run.succeeded, "{}", run.errors);
    assert_eq!(run.output, fs::read_to_string(in_repo("cpp_harness/expected/4.0/game.txt")).unwrap());
}
