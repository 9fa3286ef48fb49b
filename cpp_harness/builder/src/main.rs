//! What `cpp_harness/run` runs.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode};

use harness_builder::{Options, Result, library, program};

const USAGE: &str = include_str!("usage.txt");

fn run() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let (mut options, mut only_library, mut source) = (Options::default(), false, None);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "-h" | "--help" => {
                print!("{USAGE}");
                return Ok(());
            }
            "--library" => only_library = true,
            option if option.starts_with('-') => options.set(option, &mut arguments)?,
            _ => {
                source = Some(argument);
                break;
            }
        }
    }
    if only_library {
        println!("{}", library(&options)?.display());
        return Ok(());
    }
    let source = source.ok_or(format!("name a program\n\n{USAGE}"))?;
    let executable = program(Path::new(&source), &options, || library(&options))?;
    Err(Command::new(executable).args(arguments).exec().into())
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("cpp_harness/run: {error}");
    ExitCode::from(2)
}
