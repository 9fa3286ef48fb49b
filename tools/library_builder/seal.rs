//! Rust's archive carries its own `fmodf`, `cbrtf` and others, which would replace libm's for the whole game, and
//! runtime symbols that clash with any other Rust library. Sealed, it is one object in which only C functions are global.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Built, Result, Settings, run};

/// What Rust's standard library calls and the engine's lowest Android lacks, each with the function to call in its place.
const NEWER_THAN_API_16: [(&str, &str); 3] = [
    ("dl_iterate_phdr", "ccrs_private_dl_iterate_phdr"),
    ("posix_memalign", "ccrs_private_posix_memalign"),
    ("signal", "bsd_signal"),
];

#[derive(PartialEq)]
pub(super) enum Format {
    Elf,
    MachO,
    /// Windows and WebAssembly, whose tools cannot hide symbols.
    Unsealed,
}

impl Format {
    pub fn of(target: &str) -> Self {
        match target {
            _ if target.contains("-apple-") => Self::MachO,
            _ if target.contains("-windows-") || target.starts_with("wasm") => Self::Unsealed,
            _ => Self::Elf,
        }
    }
}

/// Gives the finished archive, in the empty folder `work`.
pub(super) fn seal(settings: &Settings, libraries: &[Built], work: &Path) -> Result<PathBuf> {
    let mut slices = Vec::new();
    for built in libraries {
        let (object, slice) = (work.join("cocos_rs.o"), work.join(format!("{}.a", built.target)));
        match Format::of(built.target) {
            Format::Elf => merge_elf(settings, built, work, &object)?,
            Format::MachO => merge_mach_o(settings, built, work, &object)?,
            Format::Unsealed => return Ok(fs::copy(&built.file, &slice).map(|_| slice)?),
        }
        run(settings.command("ar")?.arg("rcs").args([&slice, &object]))?;
        slices.push(slice);
    }
    if slices.len() == 1 {
        return Ok(slices.remove(0));
    }
    let universal = work.join("universal.a");
    run(settings.command("lipo")?.arg("-create").args(slices).arg("-output").arg(&universal))?;
    Ok(universal)
}

/// Writes a line for each export, and gives `option` followed by the file's path.
fn list(option: &str, file: PathBuf, prefix: &str, built: &Built) -> Result<OsString> {
    fs::write(&file, built.symbols.exports().map(|name| format!("{prefix}{name}\n")).collect::<String>())?;
    Ok(OsString::from_iter([option.into(), file.into_os_string()]))
}

fn merge_elf(settings: &Settings, built: &Built, work: &Path, object: &Path) -> Result<()> {
    let all = work.join("all.a");
    let objcopy = || settings.command("objcopy");
    // Embedded bitcode makes the tools look for an LLVM of their own, which may be too old to read it.
    let mut options = vec!["--remove-section=.llvmbc", "--remove-section=.llvmcmd"];
    let is_32_bit_android = built.target.ends_with("-androideabi") || built.target == "i686-linux-android";
    let mut renamed = if is_32_bit_android { NEWER_THAN_API_16.to_vec() } else { Vec::new() };

    // Sends panics to src/ffi/fatal.rs. Nothing then reaches std's backtrace printer, which takes 230 KiB.
    let handlers = ["rust_begin_unwind", "rust_alloc_error_handler"].map(|name| built.symbols.ending_in(name));
    if let (None, [Some(panic), Some(no_memory)]) = (settings.optional("crate"), handlers) {
        options.extend(["-L", panic, "-L", no_memory]);
        renamed.extend([(panic, "ccrs_private_panic"), (no_memory, "ccrs_private_out_of_memory")]);
        // Rust's standard library always comes with debug information.
        options.extend(settings.optional("debug-info").is_none().then_some("--strip-debug"));
    }
    run(objcopy()?.args(options).args([&built.file, &all]))?;
    if !renamed.is_empty() {
        run(objcopy()?.args(renamed.iter().map(|(old, new)| format!("--redefine-sym={old}={new}"))).arg(&all))?;
    }

    // Unused code is left for the game's link to drop. Asked to do so here, lld drops the unwind tables with it.
    let roots = list("@", work.join("roots"), "-u ", built)?;
    run(settings.command("compiler")?.args(["-r", "-nostdlib"]).arg(roots).arg(&all).arg("-o").arg(object))?;
    // Without its section groups, the linker cannot swap a part of it for another Rust library's.
    let keep = list("--keep-global-symbols=", work.join("exports"), "", built)?;
    run(objcopy()?.arg(keep).arg("--remove-section=.group").arg(object))?;
    Ok(())
}

fn merge_mach_o(settings: &Settings, built: &Built, work: &Path, object: &Path) -> Result<()> {
    // The linker finds an unwind table's personality routine by name, so that stays global, under a name of ours.
    const PERSONALITY: [&str; 2] = ["_rust_eh_personality\0", "_ccrs_eh_personality\0"];

    let architecture = if built.target.starts_with("aarch64") { "arm64" } else { "x86_64" };
    let (platform, rusts_lowest) = match built.target {
        "aarch64-apple-ios" => ("ios", "10.0"),
        target if target.contains("-ios") => ("ios-simulator", "10.0"),
        _ => ("macos", "10.12"),
    };
    let version = settings.optional("lowest-system").unwrap_or(rusts_lowest);
    let mut ld = settings.command("ld")?;
    ld.args(["-r", "-arch", architecture, "-platform_version", platform, version, version]);
    // With -force_load in place of roots, an object of assembly would turn the game's dead-stripping off.
    ld.args(built.symbols.exports().flat_map(|name| ["-u".to_owned(), format!("_{name}")]));
    ld.arg("-exported_symbols_list").arg(list("", work.join("exports"), "_", built)?);
    run(ld.args(["-exported_symbol", "_rust_eh_personality"]).arg(&built.file).arg("-o").arg(object))?;

    let mut bytes = fs::read(object)?;
    let [old, new] = PERSONALITY.map(str::as_bytes);
    for at in 0..bytes.len() {
        if bytes[at] == old[0] && bytes[at..].starts_with(old) {
            bytes[at..][..new.len()].copy_from_slice(new);
        }
    }
    Ok(fs::write(object, bytes)?)
}
