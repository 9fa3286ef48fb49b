//! The `cocos-rs` tool: compares an engine with known releases, writes the sources that attach the library to it, and
//! replays a session of a game on two builds.

mod adapter_needs;
mod additions;
mod args;
mod axmol;
mod bundle;
mod catalog;
mod compare;
mod conditions;
mod config;
mod copy;
mod corrections;
mod decision;
mod difference;
mod director;
mod drawing;
mod engine;
mod equivalence;
mod folder;
mod game_code;
mod includes;
mod item;
mod known_surroundings;
mod lexer;
mod macros;
mod nesting;
mod old_engine;
mod outcome;
mod outline;
mod patches;
mod pausing;
mod plan;
mod posting;
mod quirks;
mod reading;
mod release;
#[cfg(unix)]
mod replay;
mod report;
mod setters;
mod source;
mod surroundings;
mod survey;
mod unit;
mod version;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use args::{Command, Options};
use bundle::Bundle;
use engine::Engine;
use includes::Included;
use outcome::{CommandOutput, Result, cannot};
use plan::Plan;
use reading::Reading;
use release::Release;
use source::Source;
use survey::Survey;

fn main() -> ExitCode {
    let (command, options) = match args::parse() {
        Ok(parsed) => parsed,
        Err(error) => return fail(&format!("{error}. See `cocos-rs --help`")),
    };
    match run(command, &options) {
        Ok(CommandOutput { text, status }) => match io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(&format!("cannot print: {error}")),
            _ => ExitCode::from(status),
        },
        Err(error) => {
            if options.json {
                println!("{:#}", serde_json::json!({"error": error}));
            }
            fail(&error)
        }
    }
}

fn fail(error: &str) -> ExitCode {
    eprintln!("cocos-rs: {error}.");
    ExitCode::from(2)
}

fn run(command: Command, options: &Options) -> Result<CommandOutput> {
    let text = match command {
        Command::Help => include_str!("help.txt").to_owned(),
        Command::Version => format!("cocos-rs {}\n", env!("CARGO_PKG_VERSION")),
        Command::Record { engine, name } => {
            let engine = Engine::find(&engine)?;
            let sources = engine.read(Reading::Live)?;
            let included = Included::follow(&engine, &sources, &options.includes, &options.definitions);
            Release::record(name, engine.version, &Survey::new(&sources, &included)).to_string()
        }
        #[cfg(unix)]
        Command::Play { session, program } => return replay::play(&session, &program, &options.replay),
        #[cfg(unix)]
        Command::Compare { session, a, b } => {
            return replay::compare(&session, &a, b.as_deref(), options.corrections, &options.replay);
        }
        #[cfg(not(unix))]
        Command::Play { .. } | Command::Compare { .. } => return Err("games are replayed on Linux only".into()),
        Command::Check { engine } => {
            return with_plan(&engine, options, |engine, _, plan| Ok(check(engine, plan, options)));
        }
        Command::CheckGame { folder, paths } => {
            let moved = config::moved_units(&folder)?;
            game_code::check(&paths, |unit| moved.iter().any(|it| it == unit))?;
            String::new()
        }
        Command::Write { engine, folder } => {
            return with_plan(&engine, options, |engine, sources, plan| write(engine, sources, plan, &folder, options));
        }
    };
    Ok(CommandOutput { text, status: 0 })
}

fn with_plan(
    folder: &Path,
    options: &Options,
    then: impl FnOnce(&Engine, &[Source], &Plan) -> Result<CommandOutput>,
) -> Result<CommandOutput> {
    let mut releases = Release::recorded();
    for path in &options.releases {
        let text = std::fs::read_to_string(path).map_err(cannot("read", path))?;
        releases.push(Release::parse(&text).map_err(cannot("use", path))?);
    }
    let engine = Engine { builds_cocostudio: !options.lacks_cocostudio, ..Engine::find(folder)? };
    let candidates = plan::candidates(&releases, engine.version)?;
    let sources = engine.read(Reading::Live)?;
    let included = Included::follow(&engine, &sources, &options.includes, &options.definitions);
    let survey = Survey::new(&sources, &included);
    let needs_literal = candidates.iter().any(|release| release.is_format_1());
    let literal_sources = needs_literal.then(|| engine.read(Reading::Literal).ok()).flatten();
    let literal = literal_sources.as_ref().map(|sources| Survey::new(sources, &included));
    let survey_for = |release: &Release| literal.as_ref().filter(|_| release.is_format_1()).unwrap_or(&survey);
    let candidates: Vec<_> = candidates.into_iter().map(|release| (release, survey_for(release))).collect();
    let mut plan = Plan::new(engine.version, &candidates, &releases, &options.keep)?;
    // The adapter names the classes of 2.x through aliases, which that search does not follow.
    if !plan.is_vouched_for && !engine.version.is_2x() && plan.decisions.iter().any(|it| it.moves()) {
        adapter_needs::settle(&mut plan, &engine, &options.includes, &options.definitions)?;
    }
    then(&engine, &sources, &plan)
}

fn check(engine: &Engine, plan: &Plan, options: &Options) -> CommandOutput {
    let text = if options.json {
        format!("{:#}\n", report::json(engine, plan))
    } else {
        report::summary(engine, plan)
            + &report::moving(plan)
            + &report::staying(engine, plan)
            + &report::corrections_off(plan, corrections::ALL)
    };
    CommandOutput { text, status: u8::from(!plan.decisions.iter().all(|decision| decision.moves())) }
}

fn write(engine: &Engine, sources: &[Source], plan: &Plan, folder: &Path, options: &Options) -> Result<CommandOutput> {
    let mut text = report::summary(engine, plan) + &report::staying(engine, plan);
    text += &report::corrections_off(plan, options.corrections.of(corrections::DEFAULT));
    if options.strict && plan.falls_back() {
        text += "\nNothing was written, because strict mode allows no fallback. Undo the change, or keep the unit.\n";
        return Ok(CommandOutput { text, status: 1 });
    }
    game_code::check(&game_code::usual_folders(&engine.cocos), |unit| plan.moves(unit))?;
    let bundle = Bundle::new(engine, sources, plan, options.corrections, folder);
    folder::write(folder, &bundle.files)?;
    if !options.brief {
        text += &report::swaps(engine, &bundle, folder);
    }
    Ok(CommandOutput { text, status: 0 })
}
