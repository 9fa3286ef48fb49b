//! The Rust library, or a game's crate that holds it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::cache::{self, run};
use crate::options::{Instrumentation, Options};
use crate::{Result, in_repo};

const SANITIZE: &str =
    "-Zsanitizer=address -Zexternal-clangrt -Cdebug-assertions -Cdebuginfo=line-tables-only -Cforce-frame-pointers";
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table";

/// The Rust target of this machine.
pub fn host() -> Result<&'static str> {
    static HOST: OnceLock<String> = OnceLock::new();
    if let Some(host) = HOST.get() {
        return Ok(host);
    }
    let (printed, _) = run(Command::new("rustc").args(["--print", "host-tuple"]))?;
    Ok(HOST.get_or_init(|| printed.trim().to_owned()))
}

/// Gives the static library's path. Cargo knows when there is nothing to do.
pub fn build(options: &Options) -> Result<PathBuf> {
    let package = options.games_crate.clone().unwrap_or(in_repo(""));
    let name = crate_name(&package)?;
    let features = if options.no_shortcuts { "no-shortcuts" } else { "" };
    let instrumentation = format!("{:?}", options.instrumentation).to_lowercase();
    // In one folder, each variant would overwrite the last one's files. Games' crates share their cocos-rs.
    let variant = [
        instrumentation.as_str(),
        if options.no_shortcuts { "-no-shortcuts" } else { "" },
        if options.games_crate.is_some() { "-crates" } else { "" },
    ];
    let folder = cache::folder()?.join(variant.concat());
    let _lock = cache::lock(&folder)?;

    let mut command;
    let archive;
    if options.instrumentation == Instrumentation::Plain {
        archive = folder.join(format!("{name}-{}.a", cache::digest(&package)));
        command = Command::new(library_builder()?);
        command.args(["cargo=cargo", "dependency=cocos_rs", "compiler=cc", "ar=ar", "objcopy=objcopy"]);
        command.args([format!("target={}", host()?), format!("features={features}")]);
        let paths = [("package", &package), ("target-dir", &folder), ("archive", &archive)];
        command.args(paths.map(|(key, path)| format!("{key}={}", path.display())));
        if options.games_crate.is_some() {
            command.args([format!("crate={name}"), format!("sources={}", sources_of(&archive).display())]);
        }
    } else {
        // It is not sealed, so that reports name Rust's lines. With a named target, build scripts are not instrumented.
        archive = folder.join(format!("{}/release/lib{name}.a", host()?));
        let coverage = if options.instrumentation == Instrumentation::Fuzz { COVERAGE } else { "" };
        command = Command::new("cargo");
        command.args(["rustc", "--quiet", "--release", "--lib", "--crate-type=staticlib", "--no-default-features"]);
        command.args(["--features", features, "--target", host()?, "--target-dir"]).arg(&folder).current_dir(&package);
        // Sanitizers are unstable in rustc.
        command.env("RUSTC_BOOTSTRAP", "1").env("RUSTFLAGS", format!("{SANITIZE} {coverage}"));
        command.env("CARGO_PROFILE_RELEASE_LTO", "off");
    }
    if options.games_crate.is_some() && package.starts_with(in_repo("")) {
        // The examples' crates get cargo's own release profile, as in a game, and not this workspace's.
        command.env("CARGO_PROFILE_RELEASE_LTO", "false").env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
    }
    run(&mut command)?;
    Ok(archive)
}

/// The folder of the C++ that goes with a game's crate.
pub fn sources_of(archive: &Path) -> PathBuf {
    archive.with_extension("sources")
}

fn crate_name(package: &Path) -> Result<String> {
    let manifest = fs::read_to_string(package.join("Cargo.toml"))?;
    let line = manifest.lines().find(|line| line.split('=').next().is_some_and(|key| key.trim() == "name"));
    let name = line.and_then(|line| line.split('"').nth(1));
    Ok(name.ok_or(format!("the crate in {} has no name", package.display()))?.replace('-', "_"))
}

/// The program that CMake runs for a game.
fn library_builder() -> Result<PathBuf> {
    let sources = in_repo("tools/library_builder");
    let mut rustc = Command::new("rustc");
    rustc.arg("--edition=2024").arg(sources.join("main.rs"));
    cache::make("library_builder", rustc, |_| cache::files_in(&sources, "rs"))
}
