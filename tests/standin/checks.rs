//! Programs of named checks, each of which runs in a process of its own.

use cocos_rs::Corrections;

use crate::program::Mode::{self, Corrected, Default, Exact};
use crate::program::{Program, V3, V4};

type Build = fn(&str, &[&str], Mode) -> Program;

/// The name of each check, with what it printed if it failed.
fn outcomes(program: &Program) -> Vec<(String, Option<String>)> {
    let list = program.run(&[]);
    let names: Vec<_> = list.output.lines().filter_map(|line| line.strip_prefix("check ")).collect();
    assert!(!names.is_empty(), "{} lists no checks: {}", program.by_hand, list.errors);
    let outcome = |name: &str| {
        let run = program.run(&[name]);
        let passed = run.succeeded && run.output.contains(&format!("{name} ok"));
        (name.to_owned(), (!passed).then(|| format!("{} {name}\n{}{}", program.by_hand, run.output, run.errors)))
    };
    names.into_iter().map(outcome).collect()
}

pub fn assert_all_pass(program: &Program) {
    let failures: Vec<_> = outcomes(program).into_iter().filter_map(|(_, failure)| failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

pub fn assert_pass(build: Build, source: &str, engines: &[&[&str]], modes: &[Mode]) {
    let programs = engines.iter().flat_map(|engine| modes.iter().map(move |&mode| (engine, mode)));
    let all = programs.flat_map(|(engine, mode)| outcomes(&build(source, engine, mode)));
    let failures: Vec<_> = all.filter_map(|(_, failure)| failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

macro_rules! checks {
    ($($folder:ident / $name:ident: $engines:expr, sanitized $sanitized:expr, $modes:expr;)*) => {$(
        mod $name {
            use super::*;

            const SOURCE: &str = concat!("cpp_harness/", stringify!($folder), "/", stringify!($name), ".cpp");

            #[test]
            fn pass() {
                assert_pass(Program::build, SOURCE, $engines, $modes);
            }

            #[test]
            #[ignore = "builds the library again, with AddressSanitizer"]
            fn pass_sanitized() {
                assert_pass(Program::sanitized, SOURCE, $sanitized, $modes);
            }
        }
    )*};
}

const DEBUG: &[&str] = &["-DCOCOS2D_DEBUG=1"];
pub const EVERY_MODE: &[Mode] = &[Exact, Default, Corrected];
/// The program chooses its corrections as it runs.
const OWN_MODES: &[Mode] = &[Default];

checks! {
    scenarios/crashes: &[V4, V3], sanitized &[V4, V3], EVERY_MODE;
    scenarios/grid_crashes: &[V4], sanitized &[V4], EVERY_MODE;
    scenarios/corrections: &[V4, V3], sanitized &[V4, V3], &[Corrected];
    scenarios/frame_faults: &[V4], sanitized &[V4], &[Default];
    scenarios/drawing_faults: &[V4], sanitized &[V4], &[Default];
    scenarios/drawing_shortcuts: &[V4, V3], sanitized &[V4], &[Exact];
    scenarios/idioms: &[V4, V3], sanitized &[V4], &[Exact, Default];
    scenarios/applied: &[V4], sanitized &[V4], &[Default];
    scenarios/frame_misuse: &[V4], sanitized &[V4], EVERY_MODE;
    scenarios/misuse: &[V4, V3], sanitized &[V4], EVERY_MODE;
    scenarios/lifetimes: &[V4], sanitized &[V4], EVERY_MODE;
    scenarios/edits: &[V4], sanitized &[V4], &[Exact, Default];
    scenarios/limits: &[V4], sanitized &[V4], EVERY_MODE;
    scenarios/corrected_actions: &[V4, V3], sanitized &[V4], OWN_MODES;
    scenarios/corrected_scenes: &[V4], sanitized &[V4], OWN_MODES;
    scenarios/corrected_results: &[V4, V3], sanitized &[V4], OWN_MODES;
    scenarios/corrected_transitions: &[V4], sanitized &[V4], OWN_MODES;
    extras/controls: &[V4], sanitized &[V4], EVERY_MODE;
    extras/rules: &[V4], sanitized &[V4], EVERY_MODE;
    extras/seeking: &[V4], sanitized &[V4], EVERY_MODE;
    extras/adopted: &[V4], sanitized &[V4], EVERY_MODE;
    extras/tweens: &[V4], sanitized &[V4], EVERY_MODE;
    extras/inspector: &[DEBUG], sanitized &[V4], EVERY_MODE;
    fuzz/intrusions: &[V4], sanitized &[V4], EVERY_MODE;
}

#[test]
fn misuse_goes_to_the_engines_log_once() {
    let run = Program::build("cpp_harness/scenarios/misuse.cpp", V4, Default).run(&["default-log"]);
    assert_eq!(run.output, "cocos-rs: MoveTo: it has no reverse\ndefault-log ok\n");
}

#[test]
#[ignore = "compiles the stand-in again"]
fn a_debug_build_reports_a_call_from_another_thread() {
    let run = Program::build("cpp_harness/scenarios/misuse.cpp", DEBUG, Default).run(&["another-thread"]);
    assert!(run.succeeded, "{}{}", run.output, run.errors);
}

#[test]
fn the_wrong_results_stay_in_the_exact_mode() {
    for (name, failure) in outcomes(&Program::build("cpp_harness/scenarios/corrections.cpp", V4, Exact)) {
        assert!(failure.is_some_and(|printed| printed.contains(&format!("{name} FAILED"))), "{name}");
    }
}

#[test]
fn only_the_results_that_games_depend_on_stay_by_default() {
    let outcomes = outcomes(&Program::build("cpp_harness/scenarios/corrections.cpp", V4, Default));
    let wrong: Vec<_> = outcomes.into_iter().filter_map(|(name, failure)| failure.and(Some(name))).collect();
    assert_eq!(wrong, ["forever-inside-sequence", "stop-takes-effect-at-once"]);
}

#[test]
fn the_faults_of_a_frame_crash_nothing_in_the_exact_mode() {
    let programs = ["frame_faults", "drawing_faults"].map(|name| format!("cpp_harness/scenarios/{name}.cpp"));
    for (name, failure) in programs.iter().flat_map(|source| outcomes(&Program::build(source, V4, Exact))) {
        assert!(failure.is_none_or(|printed| printed.contains(&format!("{name} FAILED"))), "{name}");
    }
}

#[test]
fn memory_stays_steady() {
    assert_pass(Program::build, "cpp_harness/scenarios/memory.cpp", &[V4], &[Default]);
}

#[test]
#[ignore = "compiles the stand-in again"]
fn a_mixed_engine_has_the_corrections_that_it_reports() {
    let without_groups = "repeat-laps nested-forever immediate-stop backward-time copies";
    let engines: [(&[&str], &str); 6] = [
        (V4, ""),
        (&["-DCCRS_MOVES_ActionManager=0"], "immediate-stop scene-switching"),
        (&["-DCCRS_MOVES_Scheduler=0"], "scheduling"),
        (&["-DCCRS_MOVES_Sequence=0"], without_groups),
        (&["-DCCRS_MOVES_Spawn=0"], without_groups),
        (&["-DCCRS_MOVES_TargetedAction=0"], "nested-forever"),
    ];
    for (macros, expected_off) in engines {
        let program = Program::build("cpp_harness/scenarios/mixed.cpp", macros, Exact);
        assert_all_pass(&program);
        let is_off = |name: &&str| {
            let printed = program.run(&[name]).output;
            assert!(printed.contains("in force: "), "mixed.cpp has no check for the correction {name}");
            printed.contains("in force: 0")
        };
        assert_eq!(Corrections::ALL.names().filter(is_off).collect::<Vec<_>>().join(" "), expected_off, "{macros:?}");
    }
}

#[test]
#[ignore = "compiles five more programs"]
fn the_benchmarks_build_and_list_their_workloads() {
    for name in ["bench", "frame_bench", "event_bench", "studio_bench"] {
        let run = Program::build(&format!("cpp_harness/scenarios/{name}.cpp"), V4, Exact).run(&[]);
        assert!(run.output.contains("workload "), "{name}: {}{}", run.output, run.errors);
    }
    Program::build("benches/scale.cpp", V4, Exact);
}
