//! `cocos-rs play` and `cocos-rs compare`: they run builds of a game that hold the probe of `cmake/probe`.

mod html;
mod nodes;
mod pass;
mod picture;
mod program;
mod session;
mod verdict;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::args::{Settings, Tolerance};
use crate::{Outcome, Result, cannot};
use pass::Pass;
use program::{Ending, Program};
use session::Session;
use verdict::Verdict;

pub fn play(path: &Path, program: &Path, settings: &Settings) -> Result<Outcome> {
    let mut file = File::create_new(path).map_err(cannot("create", path))?;
    let mut game = Program::record(program, settings).inspect_err(|_| drop(fs::remove_file(path)))?;
    // Nothing is buffered, so the file is good whenever either program dies.
    writeln!(file, "{}", session::first_line()).map_err(cannot("write", path))?;
    io::copy(game.recording(), &mut file).map_err(cannot("write", path))?;
    let ending = game.ending();
    if matches!(ending, Ending::Exit(status) if status.code().is_some()) {
        writeln!(file, "{}", session::END).map_err(cannot("write", path))?;
    }
    let session = Session::open(path).map_err(|error| format!("{error}. The game {ending}"))?;
    let text = format!("Recorded {} frames in {}. The game {ending}.\n", session.digests.len(), path.display());
    Ok(Outcome { text, status: 0 })
}

pub fn compare(path: &Path, [a, b]: &[PathBuf; 2], settings: &Settings) -> Result<Outcome> {
    let session = Session::open(path)?;
    // Whatever can be refused is refused before the long part.
    let report = settings.report.clone().unwrap_or_else(|| {
        let mut name = path.as_os_str().to_owned();
        name.push(".html");
        name.into()
    });
    html::require_free(&report)?;
    Program::require_probe(b, settings)?;

    let itself = Pass::run("A against itself", &session, [a, a], settings)?;
    if itself.frames == [0, 0] {
        return Err(format!(
            "{} {} before its first frame{}",
            a.display(),
            itself.endings[0],
            program::quoted_output(&itself.outputs[0])
        ));
    }
    let is_repeatable = itself.is_equal();
    let pass = if is_repeatable { Pass::run("A against B", &session, [a, b], settings)? } else { itself };
    let verdict = Verdict::new(&session, &pass, is_repeatable, &settings.tolerance);
    let page = html::page(&verdict, &pass, path, [a, if is_repeatable { b } else { a }]);
    let saved = fs::write(&report, page).map_err(cannot("write", &report));
    saved.map_err(|error| format!("{error}. {}", verdict.headline.trim_end_matches('.')))?;
    Ok(Outcome { text: format!("{}Report: {}\n", verdict.text(&pass), report.display()), status: verdict.status })
}
