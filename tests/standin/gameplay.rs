//! Gameplay in Rust inside the engine, and against a stage.

use std::fs;
use std::path::Path;

use crate::checks::assert_all_pass;
use crate::program::{Mode, Program, in_repo};

const SOURCE: &str = "cpp_harness/extras/gameplay.cpp";
const CRATE_ROOT: &str = "cpp_harness/extras/gameplay_crate.rs";

fn assert_works(program: &Program, modes: &[&str], random_programs: &str) {
    assert_all_pass(program);
    for mode in modes {
        let run = program.run(&[mode, "0", random_programs]);
        assert!(run.succeeded, "{mode}\n{}{}", run.output, run.errors);
    }
}

#[test]
fn gameplay_works_in_the_engine_as_on_a_stage() {
    assert_works(&Program::with_crate(SOURCE, CRATE_ROOT), &["default", "exact"], "100");
}

#[test]
#[ignore = "builds the library again, with AddressSanitizer"]
fn gameplay_works_sanitized() {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("gameplay");
    fs::create_dir_all(&package).unwrap();
    let manifest = format!(
        "[package]\nname = \"gameplay\"\nedition = \"2024\"\n[lib]\npath = {:?}\n[workspace]\n\
         [dependencies]\ncocos-rs = {{ path = {:?}, default-features = false }}\n",
        in_repo(CRATE_ROOT),
        in_repo("")
    );
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(in_repo("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    // With no corrections, the engine's own faults in switching scenes would trip its assertions.
    let options = ["-DCOCOS2D_DEBUG=1", "--crate", package.to_str().unwrap()];
    assert_works(&Program::sanitized(SOURCE, &options, Mode::Default), &["default"], "1000");
}
