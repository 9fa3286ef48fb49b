//! Finds a user's engine, and reads its version and the files that hold the units.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use crate::catalog::{FILES, File};
use crate::conditions::drop_dead_text;
use crate::lexer::{Token, tokenize};
use crate::nesting::{Nesting, nest};
use crate::{Result, axmol, cannot};

/// Where projects keep the engine.
const ENGINE_ROOTS: [&str; 3] = ["", "cocos2d", "frameworks/cocos2d-x"];

const SUPPORTED: &str = "cocos-rs supports cocos2d-x 3.9 to 4.0, and axmol 2.x from 2.2";

/// `COCOS2D_VERSION`, such as 0x00031702.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl Version {
    const V3_8: Self = Self(0x0003_0800);
    const V3_9: Self = Self(0x0003_0900);
    pub const V3_12: Self = Self(0x0003_1200);
    const V4_0: Self = Self(0x0004_0000);
    /// Added to the numbers of axmol's own versions.
    pub const AXMOL: Self = Self(0xA000_0000);
    const AXMOL_2_2: Self = Self(0xA002_0200);
    const AXMOL_2_5: Self = Self(0xA002_0500);
    /// It moves Node and every header to other folders.
    const AXMOL_3: Self = Self(0xA003_0000);

    pub fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text.strip_prefix("0x")?, 16).ok().map(Self)
    }

    /// The value of a macro, such as `( 0x00040000u )`.
    fn from_literal(text: &str) -> Option<Self> {
        let number = text.trim_matches(['(', ')', ' ']).to_lowercase();
        let number = number.trim_end_matches(['u', 'l']);
        Self::parse(number).or_else(|| number.parse().ok().map(Self))
    }

    pub fn is_supported(self) -> bool {
        (Self::V3_9..=Self::V4_0).contains(&self) || (Self::AXMOL_2_2..Self::AXMOL_3).contains(&self)
    }

    /// Whether all that is known of it was read from single files.
    pub fn has_not_been_run(self) -> bool {
        self >= Self::AXMOL_2_5
    }

    pub fn is_axmol(self) -> bool {
        self >= Self::AXMOL
    }

    pub fn engine_name(self) -> &'static str {
        if self.is_axmol() { "axmol" } else { "cocos2d-x" }
    }

    pub fn refusal(self) -> String {
        match self < Self::V3_9 || self.is_axmol() {
            true => {
                let age = if self < Self::AXMOL_3 { "old" } else { "new" };
                format!("this is {} {self}, which is too {age}. {SUPPORTED}", self.engine_name())
            }
            false => format!(
                "cocos2d-x {self} is not a version that cocos-rs knows. {SUPPORTED}; \
                 for others see \"Another engine version\" in docs/attaching.md"
            ),
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0.to_be_bytes() {
            [_, major, minor, 0] => write!(out, "{major:x}.{minor:x}"),
            [_, major, minor, patch] => write!(out, "{major:x}.{minor:x}.{patch:x}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// Without the text that no compiler sees.
    Live,
    /// As `Live`, for a file that is only searched, in which macros may stand for any of the braces.
    Lenient,
    /// As release files of format 1 were recorded: with `#if 0`, and with only a bare `#define` as an include guard.
    Literal,
}

pub struct Source {
    /// The path under `cocos/`.
    pub name: String,
    pub bytes: Vec<u8>,
    pub tokens: Vec<Token>,
    pub nesting: Vec<Nesting>,
    /// The preprocessor lines that fence dead text, and are not among the tokens.
    pub fences: Vec<Range<usize>>,
}

impl Source {
    pub fn new(name: &str, bytes: Vec<u8>, reading: Reading) -> Result<Self> {
        if bytes.strip_prefix(crate::lexer::BOM).unwrap_or(&bytes).starts_with(b"version https://git-lfs") {
            return Err("it is a Git LFS pointer, not the source. Run `git lfs pull`".into());
        }
        if bytes.contains(&0) {
            return Err("it is UTF-16 or not text. Save it as UTF-8".into());
        }
        let tokens = tokenize(&bytes);
        let (tokens, fences) = if reading != Reading::Literal { drop_dead_text(tokens) } else { (tokens, Vec::new()) };
        let nesting =
            nest(&tokens, reading).map_err(|line| format!("its braces do not pair up from line {line} on"))?;
        Ok(Self { name: name.to_owned(), bytes, tokens, nesting, fences })
    }

    pub fn read(cocos: &Path, name: &str, reading: Reading) -> Result<Self> {
        let path = cocos.join(name);
        let bytes = fs::read(&path).map_err(cannot("read", &path))?;
        let has_code =
            |source: Self| if source.tokens.is_empty() { Err("it holds no code".into()) } else { Ok(source) };
        Self::new(name, bytes, reading).and_then(has_code).map_err(cannot("use", &path))
    }
}

pub struct Engine {
    /// The engine's `cocos/` folder, or axmol's `core/`.
    pub cocos: PathBuf,
    pub version: Version,
}

impl Engine {
    /// The folder may be the engine's root, its `cocos/` or a game's root.
    pub fn find(folder: &Path) -> Result<Self> {
        fs::read_dir(folder).map_err(cannot("read the folder", folder))?;
        let roots = ENGINE_ROOTS.map(|root| folder.join(root));
        let mut cores = axmol::CORES.iter().map(|core| folder.join(core)).chain([folder.to_owned()]);
        if let Some(core) = cores.find(|core| core.join(axmol::VERSION_FILE).is_file()) {
            return Ok(Self { version: axmol::version(&core)?, cocos: core });
        }
        let mut candidates = roots.iter().map(|root| root.join("cocos")).chain([folder.to_owned()]);
        let Some(cocos) = candidates.find(|cocos| cocos.join("cocos2d.h").is_file()) else {
            // 2.x and 3.0 keep the header in other places.
            let headers = roots.iter().flat_map(|it| [it.join("cocos2dx/include"), it.join("cocos/2d")]);
            let mut headers = headers.chain([folder.join("include"), folder.join("2d")]);
            return Err(match headers.find_map(|folder| read_version(&folder).ok()) {
                Some(version) => version.refusal(),
                None if folder.join("cocos2dx").is_dir() || folder.ends_with("cocos2dx") => {
                    format!("{} holds cocos2d-x 2.x, which is too old. {SUPPORTED}", folder.display())
                }
                None => format!("{} is not a cocos2d-x engine: it has no cocos/cocos2d.h", folder.display()),
            });
        };
        Ok(Self { version: read_version(&cocos)?, cocos })
    }

    /// What this engine calls a file that cocos2d-x has under this path.
    pub fn file(&self, name: &str) -> String {
        let is_in_catalog = name.rsplit_once('.').is_some_and(|(stem, _)| FILES.iter().any(|file| file.path == stem));
        if self.version.is_axmol() && is_in_catalog { axmol::file(name) } else { name.to_owned() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.cocos.join(self.file(name))
    }

    /// The header and the source file of each file of the catalog, but for an optional one that cannot be used.
    pub fn read(&self, reading: Reading) -> Result<Vec<Source>> {
        let pairs = FILES.iter().map(|file| (file, self.read_pair(file, reading)));
        let pairs: Result<Vec<_>> =
            pairs.filter(|(file, pair)| pair.is_ok() || !file.is_optional).map(|it| it.1).collect();
        Ok(pairs?.into_iter().flatten().collect())
    }

    /// Why `read` leaves out the optional files that the engine has.
    pub fn unusable(&self) -> impl Iterator<Item = String> {
        let present = FILES.iter().filter(|file| file.is_optional && self.path(&format!("{}.cpp", file.path)).exists());
        present.filter_map(|file| self.read_pair(file, Reading::Live).err())
    }

    fn read_pair(&self, file: &File, reading: Reading) -> Result<[Source; 2]> {
        let read = |extension| {
            let name = format!("{}.{extension}", file.path);
            Source::read(&self.cocos, &self.file(&name), reading).map(|source| Source { name, ..source })
        };
        Ok([read("h")?, read("cpp")?])
    }
}

/// The version of the engine whose `cocos2d.h` is in this folder.
fn read_version(folder: &Path) -> Result<Version> {
    let header = Source::read(folder, "cocos2d.h", Reading::Live)?;
    let version = header.tokens.iter().find_map(|token| token.text.strip_prefix("# define COCOS2D_VERSION "));
    let version = version.and_then(Version::from_literal);
    let version =
        version.ok_or_else(|| format!("{} defines no COCOS2D_VERSION", folder.join("cocos2d.h").display()))?;
    // 3.9 has the macro of 3.8, and only `cocos2dVersion()` tells them apart.
    let says_3_9 = |source: Source| source.tokens.iter().any(|token| token.text.starts_with("\"cocos2d-x-3.9"));
    let is_3_9 = version == Version::V3_8 && Source::read(folder, "cocos2d.cpp", Reading::Live).is_ok_and(says_3_9);
    Ok(if is_3_9 { Version::V3_9 } else { version })
}
