//! Builds cocos-rs, or a game's crate that holds it, as a static library that links cleanly into a game.
//!
//! CMake and `cpp_harness/run` both compile this program with a bare `rustc`, so the tests run the library that ships.
//! Each argument is `name=value`:
//!
//! | Name | Value |
//! |---|---|
//! | `cargo`, `package`, `target-dir` | The cargo to run, and its two folders |
//! | `rustc`, `working-dir` | Optional: the compiler for cargo, and a folder to run cargo in other than the package |
//! | `debug-info` | Optional: anything, if the library is to have files and lines |
//! | `target` | A Rust target. Several make a universal Apple library |
//! | `archive` | The file to make |
//! | `features` | Optional: those of the package |
//! | `interface` | Optional: the symbol that the adapter needs |
//! | `crate`, `dependency` | For a game's crate: its name, and its name for cocos-rs |
//! | `sources` | For a game's crate: the folder for the C++ that the game must compile with it |
//! | `compiler` | Each word of the C compiler's command |
//! | `ar`, `objcopy`, `ld`, `lipo` | The tools that the target needs |
//! | `wasm-threads` | For Emscripten: anything, if the game is built with `-pthread` |
//! | `lowest-system`, `path` | For Apple: the deployment target, and the `PATH` from outside Xcode |

mod archive;
mod cargo;
mod seal;
mod sources;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use self::archive::Symbols;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What `src/ffi/fatal.rs` defines in place of the interface's symbol.
const ABORTS: &str = "ccrs_built_with_panic_abort";

struct Settings(Vec<String>);

impl Settings {
    fn all(&self, name: &str) -> Vec<&str> {
        let values = self.0.iter().filter_map(|argument| argument.strip_prefix(name)?.strip_prefix('='));
        values.filter(|value| !value.is_empty()).collect()
    }

    fn optional(&self, name: &str) -> Option<&str> {
        self.all(name).pop()
    }

    fn get(&self, name: &str) -> Result<&str> {
        Ok(self.optional(name).ok_or_else(|| format!("the argument {name}= is missing"))?)
    }

    fn command(&self, name: &str) -> Result<Command> {
        self.get(name)?;
        let words = self.all(name);
        let mut command = Command::new(words[0]);
        command.args(&words[1..]);
        Ok(command)
    }
}

/// Gives what the command printed.
fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.output().map_err(|error| format!("cannot run {program}: {error}"))?;
    if !output.status.success() {
        return Err(
            format!("{program} failed ({}):\n{}", output.status, String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The library for one target, as cargo builds it.
struct Built<'a> {
    target: &'a str,
    file: PathBuf,
    /// What cargo has said of the build, in JSON.
    messages: String,
    symbols: Symbols,
}

fn build<'a>(settings: &Settings, target: &'a str) -> Result<Built<'a>> {
    let read = |(file, messages): (PathBuf, _)| -> Result<_> {
        Ok(Built { target, symbols: Symbols::of(&file, target)?, file, messages })
    };
    let mut built = read(cargo::build(settings, target, false)?)?;
    if !built.symbols.has("ccrs_version") {
        built = read(cargo::build(settings, target, true)?)?;
    }

    let package = settings.get("package")?;
    if built.symbols.has(ABORTS) {
        return Err(format!(
            "{package} is built with `panic = \"abort\"`, so a C++ exception from a callback would abort the game. \
             Remove that setting from its release profile, from cargo's configuration or from RUSTFLAGS"
        )
        .into());
    }
    if settings.optional("interface").is_some_and(|symbol| !built.symbols.has(symbol)) {
        return Err(format!(
            "the cocos-rs that {package} builds is from another commit than the adapter, and would crash the game. \
             Take the CMake files, the tool and the crate from one checkout: \
             cocos-rs = {{ path = \"CHECKOUT\", default-features = false }}"
        )
        .into());
    }
    Ok(built)
}

fn make(settings: &Settings) -> Result<()> {
    let targets = settings.all("target");
    let libraries = targets.iter().map(|target| build(settings, target)).collect::<Result<Vec<_>>>()?;

    // An archive that keeps its date is not linked again.
    let archive = Path::new(settings.get("archive")?);
    let dates = libraries.iter().map(|built| built.file.metadata()?.modified()).collect::<std::io::Result<Vec<_>>>()?;
    let (stamp, stamp_file) = (format!("{:?} {dates:?}", settings.0), archive.with_extension("stamp"));
    let folder = settings.optional("sources").map(Path::new);
    // CMake puts empty sources there, but no header.
    let has_sources = folder.is_none_or(|it| it.join("rust/cxx.h").exists() && it.join("calls.cpp").exists());
    if archive.exists() && has_sources && fs::read_to_string(&stamp_file).is_ok_and(|old| old == stamp) {
        return Ok(());
    }
    if let (Some(folder), Some(built)) = (folder, libraries.first()) {
        sources::write(folder, Path::new(settings.get("package")?), built)?;
    }

    let work = archive.with_extension("work");
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    fs::create_dir_all(&work)?;
    fs::rename(seal::seal(settings, &libraries, &work)?, archive)?;
    fs::remove_dir_all(&work)?;
    Ok(fs::write(stamp_file, stamp)?)
}

fn main() -> ExitCode {
    let is_linker = env::var_os(cargo::AS_LINKER).is_some();
    let outcome = if is_linker { cargo::act_as_linker() } else { make(&Settings(env::args().collect())) };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // Xcode and Visual Studio list the lines that say "error:".
    eprintln!("cocos-rs: error: {error}");
    ExitCode::FAILURE
}
