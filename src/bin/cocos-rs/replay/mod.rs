//! `cocos-rs play` and `cocos-rs compare`: they run builds of a game that hold the probe of `tools/replay_probe`.

mod account;
mod comparison;
mod explanation;
mod hello;
mod html;
mod nodes;
mod pass;
mod picture;
mod program;
mod ranges;
mod samples;
mod session;
mod verdict;

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::args::Settings;
use crate::corrections::Choice;
use crate::outcome::{CommandOutput, Result, cannot};
use comparison::GameComparison;
use explanation::Explanation;
use hello::Build;
use pass::{Pass, Playthrough, Side};
use program::{Ending, GameProgram};
use session::Session;
use verdict::GameVerdict;

pub fn play(path: &Path, program: &Path, settings: &Settings) -> Result<CommandOutput> {
    let mut file = File::create_new(path).map_err(cannot("create", path))?;
    let mut game = GameProgram::record(program, settings).inspect_err(|_| drop(fs::remove_file(path)))?;
    // Nothing is buffered, so the file is good whenever either program dies.
    writeln!(file, "{}", session::first_line()).map_err(cannot("write", path))?;
    io::copy(game.recording(), &mut file).map_err(cannot("write", path))?;
    let ending = game.ending();
    if matches!(ending, Ending::Exit(status) if status.code().is_some()) {
        writeln!(file, "{}", session::END).map_err(cannot("write", path))?;
    }
    let session = Session::open(path).map_err(|error| format!("{error}. The game {ending}"))?;
    let text = format!("Recorded {} frames in {}. The game {ending}.\n", session.digests.len(), path.display());
    Ok(CommandOutput { text, status: 0 })
}

/// With no `b`, the program `a` is compared with itself: A has no corrections, and B has them.
pub fn compare(path: &Path, a: &Path, b: Option<&Path>, choice: Choice, settings: &Settings) -> Result<CommandOutput> {
    let session = Session::open(path)?;
    // Whatever can be refused is refused before the long part.
    let report = settings.report.clone().unwrap_or_else(|| {
        let mut name = path.as_os_str().to_owned();
        name.push(".html");
        name.into()
    });
    html::require_free(&report)?;
    let (sides, builds) = choose_sides(a, b, choice, settings)?;

    let itself = Pass::run("A against itself", &session, [sides[0]; 2], settings)?;
    if itself.runs.iter().all(|run| run.frames == 0) {
        let Playthrough { ending, output, .. } = &itself.runs[0];
        return Err(format!("{} {ending} before its first frame{}", a.display(), program::quoted_output(output)));
    }
    let comparison = if itself.is_equal() {
        let pass = Pass::run("A against B", &session, sides, settings)?;
        let explanation =
            (!pass.is_equal()).then(|| Explanation::find(&session, sides, &pass, settings)).transpose()?;
        GameComparison { is_repeatable: true, sides, builds, pass, explanation }
    } else {
        let builds = [builds[0].clone(), builds[0].clone()];
        GameComparison { is_repeatable: false, sides: [sides[0]; 2], builds, pass: itself, explanation: None }
    };
    let verdict = GameVerdict::new(path, &session, &comparison, &settings.tolerance);
    let saved = fs::write(&report, html::page(&verdict, &comparison)).map_err(cannot("write", &report));
    saved.map_err(|error| format!("{error}. {}", verdict.headline.trim_end_matches('.')))?;
    let text = format!("{}Report: {}\n", verdict.text(&comparison.pass), report.display());
    Ok(CommandOutput { text, status: verdict.status })
}

/// Gives `choice` to the side that is attached, or to B if both are.
fn choose_sides<'a>(
    a: &'a Path,
    b: Option<&'a Path>,
    choice: Choice,
    settings: &Settings,
) -> Result<([Side<'a>; 2], [Build; 2])> {
    let Some(b) = b else {
        let build = GameProgram::ask(a, settings)?;
        if !build.is_attached() {
            return Err(format!("{} is not attached, so it has no corrections. Name a second program", a.display()));
        }
        if choice == Choice::EXACT {
            return Err(
                "one program is compared with its exact mode, so --exact alone leaves nothing to compare".into()
            );
        }
        return Ok(([Side { path: a, choice: Choice::EXACT }, Side { path: a, choice }], [build.clone(), build]));
    };
    let identity = |path| fs::metadata(path).ok().map(|about| (about.dev(), about.ino()));
    if identity(a).is_some() && identity(a) == identity(b) {
        return Err(format!(
            "A and B are the same program, {}. Name two builds, or name an attached one once to see what its \
             corrections change",
            b.display()
        ));
    }
    let second = GameProgram::ask(b, settings)?;
    let builds = [GameProgram::ask(a, settings)?, second];
    let mut sides = [a, b].map(|path| Side { path, choice: Choice::default() });
    match builds.iter().rposition(Build::is_attached) {
        Some(index) => sides[index].choice = choice,
        None if choice == Choice::default() => {}
        None => return Err("neither program is attached, so there are no corrections to choose".into()),
    }
    Ok((sides, builds))
}
