//! The command line.
#![cfg_attr(not(unix), allow(dead_code, reason = "nothing is replayed there"))]

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use lexopt::prelude::*;

use crate::corrections::Choice;
use crate::outcome::cannot;

pub enum Command {
    Help,
    Version,
    Check { engine: PathBuf },
    CheckGame { folder: PathBuf, paths: Vec<PathBuf> },
    Write { engine: PathBuf, folder: PathBuf },
    Record { engine: PathBuf, name: String },
    Play { session: PathBuf, program: PathBuf },
    Compare { session: PathBuf, a: PathBuf, b: Option<PathBuf> },
}

#[derive(Default)]
pub struct Options {
    pub json: bool,
    pub strict: bool,
    pub brief: bool,
    pub lacks_cocostudio: bool,
    pub keep: Vec<String>,
    pub corrections: Choice,
    pub releases: Vec<PathBuf>,
    pub includes: Vec<PathBuf>,
    pub definitions: Vec<String>,
    pub replay: Settings,
}

/// Of `play` and `compare`.
#[derive(Default)]
pub struct Settings {
    /// The game's own arguments.
    pub arguments: Vec<OsString>,
    pub saves: Option<PathBuf>,
    pub report: Option<PathBuf>,
    pub timeout: Option<Duration>,
    pub tolerance: Tolerance,
}

#[derive(Default)]
pub struct Tolerance {
    /// Absolute up to 1, and relative above. Zero asks for the same bits.
    pub numbers: f64,
    pub pixel_percent: f64,
    /// Names of properties.
    pub ignored: Vec<String>,
}

fn number(parser: &mut lexopt::Parser, option: &str, range: RangeInclusive<f64>) -> Result<f64, lexopt::Error> {
    let text = parser.value()?.string()?;
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("{option} takes a number from {} to {}, not `{text}`", range.start(), range.end()).into()
    })
}

pub fn parse() -> Result<(Command, Options), lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let (mut verb, mut operands, mut options) = (String::new(), Vec::new(), Options::default());
    let (mut is_exact, mut added, mut left_out) = (false, Vec::new(), Vec::new());
    let mut listed = None;
    loop {
        // What follows `--` is the game's.
        if let ("play" | "compare", Some(mut rest)) = (verb.as_str(), parser.try_raw_args()) {
            if rest.next_if(|argument| argument == "--").is_some() {
                options.replay.arguments = rest.collect();
            }
        }
        let Some(argument) = parser.next()? else { break };
        match (verb.as_str(), argument) {
            (_, Short('h') | Long("help")) => return Ok((Command::Help, options)),
            (_, Short('V') | Long("version")) => return Ok((Command::Version, options)),
            ("", Value(word)) => verb = word.string()?,
            (_, Value(operand)) if operand.is_empty() => return Err(format!("`{verb}` takes no empty argument").into()),
            (_, Value(operand)) => operands.push(operand),
            ("" | "check", Long("json")) => options.json = true,
            ("check" | "write", Long("keep")) => options.keep.push(parser.value()?.string()?),
            ("check" | "write", Long("no-cocostudio")) => options.lacks_cocostudio = true,
            ("check" | "write", Long("release")) => options.releases.push(parser.value()?.into()),
            ("check" | "write" | "record", Long("include")) => options.includes.push(parser.value()?.into()),
            ("check" | "write" | "record", Long("define")) => options.definitions.push(parser.value()?.string()?),
            ("write" | "compare", Long("exact")) => is_exact = true,
            ("write" | "compare", Long("correct")) => added.push(parser.value()?.string()?),
            ("write" | "compare", Long("without")) => left_out.push(parser.value()?.string()?),
            ("check-game", Long("list")) => {
                let list = PathBuf::from(parser.value()?);
                let text = std::fs::read_to_string(&list).map_err(cannot("read", &list))?;
                listed = Some(text.lines().filter(|line| !line.is_empty()).map(PathBuf::from).collect::<Vec<_>>());
            }
            ("write", Long("strict")) => options.strict = true,
            ("write", Long("brief")) => options.brief = true,
            ("play" | "compare", Long("saves")) => options.replay.saves = Some(parser.value()?.into()),
            ("compare", Long("report")) => options.replay.report = Some(parser.value()?.into()),
            ("compare", Long("ignore")) => options.replay.tolerance.ignored.push(parser.value()?.string()?),
            ("compare", Long("tolerance")) => {
                options.replay.tolerance.numbers = number(&mut parser, "--tolerance", 0.0..=1.0)?;
            }
            ("compare", Long("pixel-tolerance")) => {
                options.replay.tolerance.pixel_percent = number(&mut parser, "--pixel-tolerance", 0.0..=100.0)?;
            }
            ("play" | "compare", Long("timeout")) => {
                options.replay.timeout =
                    Some(Duration::from_secs_f64(number(&mut parser, "--timeout", 0.1..=86400.0)?));
            }
            (_, other) => return Err(other.unexpected()),
        }
    }
    options.corrections = Choice::new(is_exact, &added, &left_out)?;
    let command = match (verb.as_str(), operands.as_slice()) {
        ("help", _) => Command::Help,
        ("check", [engine]) => Command::Check { engine: engine.into() },
        ("check-game", [folder, paths @ ..]) if !paths.is_empty() || listed.is_some() => {
            let paths = paths.iter().map(PathBuf::from).chain(listed.into_iter().flatten()).collect();
            Command::CheckGame { folder: folder.into(), paths }
        }
        ("write", [engine, folder]) => Command::Write { engine: engine.into(), folder: folder.into() },
        ("record", [engine, name]) => {
            let name = name.clone().string()?;
            if name.trim().is_empty() || name.contains(char::is_control) {
                return Err("a release's NAME must be one line of text".into());
            }
            Command::Record { engine: engine.into(), name }
        }
        ("play", [session, program]) => Command::Play { session: session.into(), program: program.into() },
        ("compare", [session, a, b]) => Command::Compare { session: session.into(), a: a.into(), b: Some(b.into()) },
        ("compare", [session, a]) => Command::Compare { session: session.into(), a: a.into(), b: None },
        ("play", _) => return Err("`play` takes SESSION and PROGRAM".into()),
        ("compare", _) => {
            return Err("`compare` takes SESSION, PROGRAM_A and PROGRAM_B, or SESSION and one attached PROGRAM".into());
        }
        ("check", _) => return Err("`check` takes ENGINE_DIR".into()),
        ("check-game", _) => return Err("`check-game` takes OUT_DIR, and the game's sources or their folders".into()),
        ("write", _) => return Err("`write` takes ENGINE_DIR and OUT_DIR".into()),
        ("record", _) => return Err("`record` takes ENGINE_DIR and NAME".into()),
        _ => {
            return Err(
                "the first argument must be `check`, `write`, `check-game`, `record`, `play` or `compare`".into()
            );
        }
    };
    Ok((command, options))
}
