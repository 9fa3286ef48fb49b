//! The stand-in as each further release, against that release's digests, crashes and corrections.

use crate::checks::{EVERY_MODE, assert_pass};
use crate::parity::assert_holds;
use crate::program::{Mode, Program};

const SCENARIOS: [&str; 4] = ["actions", "action_api", "scenes", "director"];

fn assert_behaves(release: &str, profile: &str) {
    // The copy that 3.16 was recorded from is built without physics.
    let physics = if release == "3.16" { "-DCC_USE_PHYSICS=0" } else { "-DCC_USE_PHYSICS=1" };
    let release = format!("--engine={release}");
    let source = |name| format!("cpp_harness/scenarios/{name}.cpp");
    for name in SCENARIOS {
        assert_holds(&[&release, physics], profile, name);
    }
    // One release of each older Scheduler.
    let of_frame: &[&str] = match profile {
        "3.10" | "3.15.1" => &["scheduler", "frame_api"],
        "axmol" => &["scheduler"],
        _ => &[],
    };
    for name in of_frame {
        assert_holds(&[&release, physics], profile, name);
    }
    assert_pass(Program::build, &source("crashes"), &[&[&release, physics]], EVERY_MODE);
    if !release.ends_with("patched") {
        assert_pass(Program::build, &source("corrections"), &[&[&release, physics]], &[Mode::Corrected]);
    }
}

macro_rules! releases {
    ($($(#[$attribute:meta])* $test:ident: $release:literal, $profile:literal;)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $test() {
            assert_behaves($release, $profile);
        }
    )*};
}

releases! {
    #[ignore = "compiles the stand-in again"] v3_10: "3.10", "3.10";
    #[ignore = "compiles the stand-in again"] v3_11: "3.11.1", "3.11.1";
    #[ignore = "compiles the stand-in again"] v3_12: "3.12", "3.12";
    #[ignore = "compiles the stand-in again"] v3_13: "3.13.1", "3.13.1";
    #[ignore = "compiles the stand-in again"] v3_14: "3.14.1", "3.14.1";
    #[ignore = "compiles the stand-in again"] v3_15_0: "3.15", "3.15";
    #[ignore = "compiles the stand-in again"] v3_15_1: "3.15.1", "3.15.1";
    #[ignore = "compiles the stand-in again"] v3_16: "3.16", "3.16";
    #[ignore = "compiles the stand-in again"] axmol: "axmol", "axmol";
    #[ignore = "compiles the stand-in again"] v4_with_patched_base_classes: "4.0-patched", "4.0";
}

/// The stand-in keeps the API of 3.x, so this holds Rust's part to the digests, and compiles nothing of `adapter/2.x/`.
#[test]
#[ignore = "compiles the stand-in again"]
fn v2_2() {
    let engine = ["--engine=2.2.6", "-DCC_USE_PHYSICS=0"];
    for name in ["actions", "scenes"] {
        assert_holds(&engine, "2.2.6", name);
    }
    assert_pass(Program::build, "cpp_harness/extras/adopted.cpp", &[&engine], &[Mode::Default]);
}

#[test]
#[ignore = "compiles the stand-in again"]
fn axmol_2_9_switches_and_ends_scenes_in_its_own_way() {
    assert_holds(&["--engine=axmol-2.9"], "axmol-2.9", "director");
}

#[test]
#[ignore = "compiles the stand-in again"]
fn the_extras_work_without_the_fields_that_old_releases_lack() {
    for name in ["controls", "seeking"] {
        let source = format!("cpp_harness/extras/{name}.cpp");
        assert_pass(Program::build, &source, &[&["--engine=3.10", "-DCC_USE_PHYSICS=1"]], EVERY_MODE);
    }
}
