//! Reads a static library's index. The toolchain's `nm` may be missing, or too old for Rust's objects.

use std::collections::BTreeMap;
use std::path::Path;

use super::Result;

const MAGIC: usize = 8;
const HEADER: usize = 60;

/// Names that only Rust's runtime and sealing use, and those that the compiler's own C code defines.
const PRIVATE: [&str; 5] = ["rust_", "ccrs_private_", "atomic_flag_", "atomic_signal_fence", "atomic_thread_fence"];

/// The global symbols as C names them, each with whether it is one of Rust's copies of the C library's functions.
pub(super) struct Symbols(BTreeMap<String, bool>);

impl Symbols {
    pub fn of(file: &Path, target: &str) -> Result<Self> {
        let bytes = std::fs::read(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
        let is_apple = target.contains("-apple-");
        let index = if is_apple { bsd_index(&bytes) } else { gnu_index(&bytes) };
        let index = index.ok_or_else(|| format!("cannot read the index of {}", file.display()))?;

        let prefix = if is_apple || (target.starts_with("i686-") && target.contains("-windows-")) { "_" } else { "" };
        let symbols = index.into_iter().filter_map(|(symbol, member)| {
            Some((symbol.strip_prefix(prefix)?.to_owned(), member.starts_with("compiler_builtins")))
        });
        Ok(Self(symbols.collect()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Newer compilers mangle the names of std's handlers.
    pub fn ending_in(&self, end: &str) -> Option<&str> {
        self.0.keys().map(String::as_str).find(|name| name.ends_with(end))
    }

    /// The C API, the adapter's entry points, and a game's own `no_mangle` items and cxx bridge.
    pub fn exports(&self) -> impl Iterator<Item = &str> {
        let own = self.0.iter().filter(|(_, is_builtin)| !**is_builtin).map(|(name, _)| name.as_str());
        own.filter(|name| {
            name.starts_with(char::is_alphabetic) && (!name.contains(['.', '$']) || name.contains("cxxbridge1$"))
        })
        .filter(|name| !PRIVATE.iter().any(|start| name.starts_with(start)))
    }
}

/// The name field and the contents of the member at an offset.
fn member(archive: &[u8], at: usize) -> Option<(&str, &[u8])> {
    let header = std::str::from_utf8(archive.get(at..at + HEADER)?).ok()?;
    let size: usize = header.get(48..58)?.trim_end().parse().ok()?;
    Some((header.get(..16)?.trim_end(), archive.get(at + HEADER..)?.get(..size)?))
}

fn word(bytes: &[u8], index: usize, decode: fn([u8; 4]) -> u32) -> Option<usize> {
    Some(decode(*bytes.get(4 * index..)?.first_chunk()?) as usize)
}

fn text(bytes: &[u8]) -> Option<&str> {
    std::str::from_utf8(bytes.split(|byte| matches!(byte, 0 | b'\n')).next()?).ok()
}

/// Each symbol with its member's name, in the format of ELF, Windows and WebAssembly.
fn gnu_index(archive: &[u8]) -> Option<Vec<(&str, &str)>> {
    let (mut at, mut long_names) = (MAGIC, &[][..]);
    while let Some((name @ ("/" | "//"), contents)) = member(archive, at) {
        long_names = if name == "//" { contents } else { long_names };
        at += HEADER + contents.len().next_multiple_of(2);
    }
    let (_, index) = member(archive, MAGIC).filter(|(name, _)| *name == "/")?;
    let count = word(index, 0, u32::from_be_bytes)?;
    let entry = |(symbol, place)| {
        let (name, _) = member(archive, word(index, place, u32::from_be_bytes)?)?;
        let long_name = name.strip_prefix('/').and_then(|offset| text(long_names.get(offset.parse().ok()?..)?));
        Some((text(symbol)?, long_name.unwrap_or(name)))
    };
    index.get(4 + 4 * count..)?.split(|&byte| byte == 0).zip(1..=count).map(entry).collect()
}

/// The same in Apple's format, where a member's contents begin with its name.
fn bsd_index(archive: &[u8]) -> Option<Vec<(&str, &str)>> {
    let named = |at| {
        let (field, contents) = member(archive, at)?;
        let (name, rest) = contents.split_at_checked(field.strip_prefix("#1/")?.parse().ok()?)?;
        Some((text(name)?, rest))
    };
    let (_, index) = named(MAGIC).filter(|(name, _)| *name == "__.SYMDEF")?;
    let word = |place| word(index, place, u32::from_le_bytes);
    let strings = index.get(word(0)? + 8..)?;
    let entry = |entry| Some((text(strings.get(word(1 + 2 * entry)?..)?)?, named(word(2 + 2 * entry)?)?.0));
    (0..word(0)? / 8).map(entry).collect()
}
