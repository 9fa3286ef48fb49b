//! The command line.

use std::path::PathBuf;

use lexopt::prelude::*;

use crate::config::correction;

pub enum Command {
    Help,
    Version,
    Check { engine: PathBuf },
    Write { engine: PathBuf, folder: PathBuf },
    Record { engine: PathBuf, name: String },
}

#[derive(Default)]
pub struct Options {
    pub json: bool,
    pub strict: bool,
    pub brief: bool,
    pub keep: Vec<String>,
    /// `CCRS_CORRECT_*` constants.
    pub corrections: Vec<String>,
    pub releases: Vec<PathBuf>,
    pub includes: Vec<PathBuf>,
}

pub fn parse() -> Result<(Command, Options), lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let (mut verb, mut operands, mut options) = (String::new(), Vec::new(), Options::default());
    while let Some(argument) = parser.next()? {
        match (verb.as_str(), argument) {
            (_, Short('h') | Long("help")) => return Ok((Command::Help, options)),
            (_, Short('V') | Long("version")) => return Ok((Command::Version, options)),
            ("", Value(word)) => verb = word.string()?,
            (_, Value(operand)) if operand.is_empty() => return Err(format!("`{verb}` takes no empty argument").into()),
            (_, Value(operand)) => operands.push(operand),
            ("" | "check", Long("json")) => options.json = true,
            ("check" | "write", Long("keep")) => options.keep.push(parser.value()?.string()?),
            ("check" | "write", Long("release")) => options.releases.push(parser.value()?.into()),
            ("check" | "write" | "record", Long("include")) => options.includes.push(parser.value()?.into()),
            ("write", Long("correct")) => options.corrections.push(correction(&parser.value()?.string()?)?),
            ("write", Long("strict")) => options.strict = true,
            ("write", Long("brief")) => options.brief = true,
            (_, other) => return Err(other.unexpected()),
        }
    }
    let command = match (verb.as_str(), operands.as_slice()) {
        ("help", _) => Command::Help,
        ("check", [engine]) => Command::Check { engine: engine.into() },
        ("write", [engine, folder]) => Command::Write { engine: engine.into(), folder: folder.into() },
        ("record", [engine, name]) => {
            let name = name.clone().string()?;
            if name.trim().is_empty() || name.contains(char::is_control) {
                return Err("a release's NAME must be one line of text".into());
            }
            Command::Record { engine: engine.into(), name }
        }
        ("check", _) => return Err("`check` takes ENGINE_DIR".into()),
        ("write", _) => return Err("`write` takes ENGINE_DIR and OUT_DIR".into()),
        ("record", _) => return Err("`record` takes ENGINE_DIR and NAME".into()),
        _ => return Err("the first argument must be `check`, `write` or `record`".into()),
    };
    Ok((command, options))
}
