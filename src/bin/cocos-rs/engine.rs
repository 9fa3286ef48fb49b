//! Finds a user's engine, and reads its version and the files that hold the units.

use std::fs;
use std::path::{Path, PathBuf};

use crate::catalog::{FILES, FILES_OF_2X, OPTIONAL_FILES};
use crate::outcome::{Result, cannot};
use crate::reading::Reading;
use crate::source::Source;
use crate::version::{SUPPORTED, Version};
use crate::{axmol, old_engine};

/// Where projects keep the engine.
const ENGINE_ROOTS: [&str; 3] = ["", "cocos2d", "frameworks/cocos2d-x"];

pub struct Engine {
    /// The engine's `cocos/` folder, 2.x's `cocos2dx/`, or axmol's `core/`.
    pub cocos: PathBuf,
    pub version: Version,
    /// False if the build is known to compile none of it.
    pub builds_cocostudio: bool,
}

impl Engine {
    /// The folder may be the engine's root, its `cocos/` or a game's root.
    pub fn find(folder: &Path) -> Result<Self> {
        fs::read_dir(folder).map_err(cannot("read the folder", folder))?;
        let roots = ENGINE_ROOTS.map(|root| folder.join(root));
        let mut cores = axmol::CORES.iter().map(|core| folder.join(core)).chain([folder.to_owned()]);
        if let Some(core) = cores.find(|core| core.join(axmol::VERSION_FILE).is_file()) {
            return Ok(Self { version: axmol::version(&core)?, cocos: core, builds_cocostudio: true });
        }
        let mut old = roots.iter().map(|root| root.join("cocos2dx")).chain([folder.to_owned()]);
        if let Some(cocos) = old.find(|cocos| cocos.join("include/cocos2d.h").is_file()) {
            let version = old_engine::version(&cocos).map_or_else(|| read_version(&cocos.join("include")), Ok)?;
            return Ok(Self { version, cocos, builds_cocostudio: false });
        }
        let mut candidates = roots.iter().map(|root| root.join("cocos")).chain([folder.to_owned()]);
        let Some(cocos) = candidates.find(|cocos| cocos.join("cocos2d.h").is_file()) else {
            // 3.0 keeps the header in another place.
            let mut headers = roots.iter().map(|it| it.join("cocos/2d")).chain([folder.join("2d")]);
            return Err(match headers.find_map(|folder| read_version(&folder).ok()) {
                Some(version) => version.refusal(),
                None if folder.join("cocos2dx").is_dir() || folder.ends_with("cocos2dx") => {
                    format!("{} holds cocos2d-x 2.x, but no include/cocos2d.h. {SUPPORTED}", folder.display())
                }
                None => format!("{} is not a cocos2d-x engine: it has no cocos/cocos2d.h", folder.display()),
            });
        };
        if cocos.join("editor-support/creator").is_dir() {
            return Err(format!(
                "{} holds Cocos Creator's engine, which is not supported. {SUPPORTED}",
                folder.display()
            ));
        }
        Ok(Self { version: read_version(&cocos)?, cocos, builds_cocostudio: true })
    }

    /// What this engine calls a file that cocos2d-x has under this path.
    pub fn file(&self, name: &str) -> String {
        if self.version.is_2x() {
            return old_engine::file(name);
        }
        let is_in_catalog =
            name.rsplit_once('.').is_some_and(|(stem, _)| FILES.contains(&stem) || OPTIONAL_FILES.contains(&stem));
        if self.version.is_axmol() && is_in_catalog { axmol::file(name) } else { name.to_owned() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.cocos.join(self.file(name))
    }

    /// The header and the source file of each file of the catalog that the build has.
    pub fn read(&self, reading: Reading) -> Result<Vec<Source>> {
        let is_built = |path: &&&str| self.builds_cocostudio && self.path(&format!("{path}.cpp")).is_file();
        let is_there = |path: &&&str| !self.version.is_2x() || FILES_OF_2X.iter().any(|it| it.0 == **path);
        let names = FILES
            .iter()
            .filter(is_there)
            .chain(OPTIONAL_FILES.iter().filter(is_built))
            .flat_map(|path| [format!("{path}.h"), format!("{path}.cpp")]);
        names
            .map(|name| Source::read(&self.cocos, &self.file(&name), reading).map(|it| Source { name, ..it }))
            .collect()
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
