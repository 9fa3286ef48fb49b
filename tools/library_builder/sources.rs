//! Writes the C++ that a game's crate needs beside it. The game compiles that, so it has the game's headers and flags.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Built, Result};

/// What each of the engine's calls leaves in a crate that makes it: this, its name, and a NUL.
const MARK: &[u8] = b"ccrs_call:";

pub(super) fn write(folder: &Path, package: &Path, built: &Built) -> Result<()> {
    let calls = calls_in(&fs::read(&built.file)?);
    let macros: String = calls.iter().map(|name| format!("#define CCRS_CALL_{}\n", name.replace("::", "_"))).collect();
    let calls = if calls.is_empty() { macros } else { macros + "#include \"cocos_rs_calls.inl\"\n" };

    let cxx = built.messages.lines().filter(|it| field(it, "name").as_deref() == Some("cxx"));
    let cxx = cxx.filter_map(|it| field(it, "manifest_path")).map(PathBuf::from).next();
    let of_cxx =
        |file| cxx.as_ref().map_or(Ok(String::new()), |manifest| fs::read_to_string(manifest.with_file_name(file)));
    let generated = bridge_folder(package, &built.messages);
    let of_bridge = |below, end| generated.as_ref().map_or(Ok(String::new()), |it| texts_in(&it.join(below), end));

    let files = [
        ("calls.cpp", calls),
        ("rust/cxx.h", of_cxx("include/cxx.h")?),
        ("cxx.cpp", of_cxx("src/cxx.cc")?.replace("../include/cxx.h", "rust/cxx.h")),
        ("cocos_rs_bridge.h", of_bridge("include", ".rs.h")?),
        ("bridge.cpp", of_bridge("sources", ".rs.cc")?),
    ];
    fs::create_dir_all(folder.join("rust"))?;
    for (name, text) in files {
        // A file that keeps its date is not compiled again.
        if fs::read_to_string(folder.join(name)).ok().as_ref() != Some(&text) {
            fs::write(folder.join(name), text)?;
        }
    }
    Ok(())
}

fn calls_in(archive: &[u8]) -> BTreeSet<String> {
    let after_marks =
        (0..archive.len()).filter(|&at| archive[at] == MARK[0]).filter_map(|at| archive[at..].strip_prefix(MARK));
    let name = |rest: &[u8]| {
        let length = rest.iter().position(|&it| !it.is_ascii_alphanumeric() && !b"_:".contains(&it))?;
        (length > 0 && rest[length] == 0).then(|| String::from_utf8_lossy(&rest[..length]).into_owned())
    };
    after_marks.filter_map(name).collect()
}

/// The first text under a key in one of cargo's messages. This program has no crates, and so no JSON parser.
fn field(message: &str, key: &str) -> Option<String> {
    Some(message.split_once(&format!("\"{key}\":\""))?.1.split_once('"')?.0.replace("\\\\", "\\"))
}

/// Where `cxx_build::bridge` has written, if the crate's build script calls that.
fn bridge_folder(package: &Path, messages: &str) -> Option<PathBuf> {
    let manifest = fs::canonicalize(package.join("Cargo.toml")).ok();
    let is_own = |it: &&str| field(it, "manifest_path").is_some_and(|path| fs::canonicalize(path).ok() == manifest);
    let id = field(messages.lines().find(is_own)?, "package_id");
    let out = messages.lines().filter(|it| field(it, "package_id") == id).find_map(|it| field(it, "out_dir"))?;
    Some(Path::new(&out).join("cxxbridge")).filter(|folder| folder.exists())
}

/// The files below a folder whose names have this end, one after another.
fn texts_in(folder: &Path, end: &str) -> std::io::Result<String> {
    let paths = fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<std::io::Result<BTreeSet<_>>>()?;
    let text = |path: PathBuf| match path.is_dir() {
        true => texts_in(&path, end),
        false if path.to_string_lossy().ends_with(end) => fs::read_to_string(path),
        false => Ok(String::new()),
    };
    paths.into_iter().map(text).collect()
}
