//! What `play` and `compare` refuse. scripts/check-compare runs them on a game.
#![cfg(unix)]

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::toy::{Run, TOOL};

const SESSION: &str = "cocos-rs session 1\npoll\nframe 0123456789abcdef\nend\n";

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("session"), SESSION).unwrap();
    folder
}

fn run(folder: &TempDir, arguments: &str) -> Run {
    Run::of(Command::new(TOOL).args(arguments.split(' ')).current_dir(folder))
}

#[test]
fn bad_arguments_are_named() {
    let folder = folder();
    for (arguments, words) in [
        ("compare session", "takes SESSION, PROGRAM_A and PROGRAM_B"),
        ("play session", "takes SESSION and PROGRAM"),
        ("compare session a b --tolerance NaN", "--tolerance takes a number from 0 to 1, not `NaN`"),
        ("compare session a b --pixel-tolerance -1", "--pixel-tolerance takes a number from 0 to 100"),
        ("compare session a b --timeout soon", "--timeout takes a number"),
        ("compare session a b --without laps", "no correction `laps`"),
        ("compare session a b --correct loops --without loops", "both turned on and left out: loops"),
        ("compare session /bin/true /bin/../bin/true", "A and B are the same program"),
        ("compare lost a b", "cannot read lost"),
        ("compare . a b", "cannot use ."),
        ("compare /dev/zero a b", "does not start with the line `cocos-rs session 1`"),
        ("compare session a b --report lost/report.html", "cannot write lost/report.html"),
        ("compare session a b", "cannot run b"),
    ] {
        run(&folder, arguments).says(2, words);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_session_is_never_overwritten() {
    let folder = folder();
    run(&folder, "play session /bin/true").says(2, "cannot create session");
    run(&folder, "compare session /bin/true /bin/true --report session").says(2, "session is no report");
    assert_eq!(fs::read_to_string(folder.path().join("session")).unwrap(), SESSION);
}

#[test]
fn a_program_without_the_probe_is_refused() {
    let folder = folder();
    run(&folder, "compare session /bin/true /bin/echo -- --from the game").says(2, "Its last output: --from the game");
    run(&folder, "play new /bin/sleep --timeout 0.2 -- 60").says(2, "no probe answered in /bin/sleep");
    assert!(!folder.path().join("new").exists());
}
