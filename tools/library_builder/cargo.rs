//! Runs cargo for one target.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::seal::Format;
use super::{Result, Settings, run};

/// The beginnings of the variables that cargo, rustup and git need.
const NEEDED: [&str; 10] =
    ["HOME", "USER", "TMPDIR", "DEVELOPER_DIR", "CARGO", "RUST", "SCCACHE_", "GIT_", "SSH_", "SSL_"];

/// Set while cargo runs this program as a linker.
pub(super) const AS_LINKER: &str = "COCOS_RS_AS_LINKER";

/// The feature under which a crate that also runs on a stage keeps what needs the engine.
const ATTACHED: &str = "attached";

const DEBUG_LEVEL: &str = "CARGO_PROFILE_RELEASE_DEBUG";

/// Gives the library's path, and cargo's messages. Rust links no crate that the code does not name, unless it is `forced` to.
pub(super) fn build(settings: &Settings, target: &str, forced: bool) -> Result<(PathBuf, String)> {
    let (package, target_dir) = (settings.get("package")?, Path::new(settings.get("target-dir")?));
    let mut cargo = settings.command("cargo")?;
    set_environment(&mut cargo, settings, target);
    cargo.current_dir(settings.optional("working-dir").unwrap_or(package));
    cargo.args(["rustc", "--quiet", "--release", "--lib", "--crate-type", "staticlib"]);
    cargo
        .args(["--message-format=json-render-diagnostics", "--manifest-path"])
        .arg(Path::new(package).join("Cargo.toml"));
    cargo.args(["--target", target, "--target-dir"]).arg(target_dir);
    cargo.args(settings.all("features").iter().flat_map(|features| ["--features", features]));

    let games_crate = settings.optional("crate");
    if games_crate.is_none() {
        cargo.args(["--locked", "--no-default-features"]);
        if Format::of(target) == Format::Elf {
            // Merged with std, the library would no longer call the two handlers that sealing replaces.
            cargo.args(["--config", "profile.release.lto=false"]);
        }
    } else if settings.optional("compiler").is_some() {
        skip_links(&mut cargo, settings, target)?;
    }
    // The game compiles cxx's own C++, so cargo needs no compiler for it. A DLL of cocos-rs would not link without it.
    if settings.optional("sources").is_some() && !target.contains("-windows-") {
        for native in ["cxxbridge1", "cplusplus"] {
            cargo.arg("--config").arg(format!("target.{target}.{native}.rustc-cfg = []"));
        }
    }
    if games_crate.is_some() && has_feature(settings, ATTACHED)? {
        cargo.args(["--features", ATTACHED]);
    }
    let name = games_crate.unwrap_or("cocos_rs");
    let has_wasm_threads = settings.optional("wasm-threads").is_some();
    if has_wasm_threads {
        cargo.arg("--config").arg(format!("target.{target}.rustflags = ['-Ctarget-feature=+atomics,+bulk-memory']"));
    }
    if has_wasm_threads || target.contains("-win7-") {
        // Rust ships no std for these, and only builds one as an unstable option.
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std");
    } else if forced && env::var_os("RUSTC_BOOTSTRAP").is_none() {
        cargo.env("RUSTC_BOOTSTRAP", name);
    }
    let sets = |key| games_crate.is_some() && workspace_sets(settings, key);
    if settings.optional("debug-info").is_some() && env::var_os(DEBUG_LEVEL).is_none() && !sets("debug") {
        cargo.env(DEBUG_LEVEL, "limited");
    }
    cargo.arg("--");
    // An overflow then ends a piece of game code as it does under `cargo run` and `cargo test`, and does not wrap.
    if games_crate.is_some() && !sets("overflow-checks") {
        cargo.arg("-Coverflow-checks=on");
    }
    let mut advice = String::new();
    if forced {
        let dependency = settings.get("dependency")?;
        cargo.args(["-Zunstable-options", "--extern", &format!("force:{dependency}")]);
        advice = format!(". It does not use cocos-rs yet: add `use {dependency} as _;` to it");
    }

    let output = cargo.stderr(Stdio::inherit()).output().map_err(|error| format!("cannot run cargo: {error}"))?;
    if !output.status.success() {
        return Err(format!("cargo could not build {package} for {target}{advice}").into());
    }
    let file = if target.ends_with("-msvc") { format!("{name}.lib") } else { format!("lib{name}.a") };
    Ok((target_dir.join(target).join("release").join(file), String::from_utf8_lossy(&output.stdout).into()))
}

fn has_feature(settings: &Settings, name: &str) -> Result<bool> {
    let manifest = run(settings.command("cargo")?.arg("read-manifest").current_dir(settings.get("package")?))?;
    let features = manifest.split_once("\"features\":{").and_then(|(_, rest)| rest.split('}').next());
    Ok(features.is_some_and(|it| it.contains(&format!("\"{name}\":["))))
}

/// Whether the game has chosen a key of the release profile itself. Only the root of its workspace can.
fn workspace_sets(settings: &Settings, key: &str) -> bool {
    let read = || -> Result<String> {
        let mut cargo = settings.command("cargo")?;
        cargo.current_dir(settings.get("package")?).args(["locate-project", "--workspace", "--message-format=plain"]);
        Ok(fs::read_to_string(run(&mut cargo)?.trim_end())?)
    };
    // If cargo cannot read the workspace, the build will say why.
    let manifest = read().unwrap_or_default();
    let mut table = "";
    manifest.lines().map(str::trim).any(|line| {
        if let Some(header) = line.strip_prefix('[') {
            table = header.split(']').next().unwrap_or_default();
        }
        let name = line.split('=').next().unwrap_or_default().trim();
        format!("{table}.{name}").trim_start_matches('.') == format!("profile.release.{key}")
    })
}

fn set_environment(cargo: &mut Command, settings: &Settings, target: &str) {
    // Xcode exports the game's SDK, libraries and compilers, with which no build script links for the Mac itself.
    if let (Some(_), Some(path)) = (env::var_os("XCODE_VERSION_ACTUAL"), settings.optional("path")) {
        let is_needed = |name: &str| NEEDED.iter().any(|start| name.starts_with(start)) || name.ends_with("_PROXY");
        let needed = env::vars_os().filter(|(name, _)| is_needed(&name.to_string_lossy().to_uppercase()));
        cargo.env_clear().envs(needed).env("PATH", path);
    }
    if let Some(rustc) = settings.optional("rustc") {
        cargo.env("RUSTC", rustc);
    }
    // Make names a job server here that it does not pass on.
    cargo.env_remove("MAKEFLAGS");
    if let Some(version) = settings.optional("lowest-system") {
        cargo.env(
            if target.contains("-ios") { "IPHONEOS_DEPLOYMENT_TARGET" } else { "MACOSX_DEPLOYMENT_TARGET" },
            version,
        );
    }
}

/// Cargo also links each dependency that can be a shared library, as cocos-rs can. Nothing uses those files, and for
/// another machine the link may fail: an NDK before r23 lacks the `-lunwind` that Rust asks for. So cargo gets this
/// program as its linker.
fn skip_links(cargo: &mut Command, settings: &Settings, target: &str) -> Result<()> {
    // The linker for this machine also links the build scripts.
    if !run(settings.command("cargo")?.arg("-vV"))?.lines().any(|it| it.strip_prefix("host: ") == Some(target)) {
        let variable = format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_"));
        cargo.env(variable, env::current_exe()?).env(AS_LINKER, "1");
    }
    Ok(())
}

/// Leaves an empty file, without which cargo would compile the dependency again in every build.
pub(super) fn act_as_linker() -> Result<()> {
    if let Some(output) = env::args_os().skip_while(|it| it != "-o").nth(1) {
        fs::write(output, "")?;
    }
    Ok(())
}
