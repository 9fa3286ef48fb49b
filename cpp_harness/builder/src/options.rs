//! The options of `cpp_harness/run`, which `usage.txt` describes.

use std::fs;
use std::path::PathBuf;

use crate::{Result, in_repo};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Instrumentation {
    #[default]
    Plain,
    Sanitize,
    Fuzz,
}

#[derive(Default)]
pub struct Options {
    /// Each begins with `-D`.
    pub(crate) macros: Vec<String>,
    /// Each begins with `-l`.
    pub(crate) libraries: Vec<String>,
    /// Each begins with `-I`, and is for a crate's bridge.
    pub(crate) includes: Vec<String>,
    /// The corrections to start with, as C names them, unless they are the default ones.
    pub(crate) corrections: Option<&'static str>,
    pub(crate) no_shortcuts: bool,
    pub(crate) is_fused: bool,
    pub(crate) instrumentation: Instrumentation,
    pub(crate) games_crate: Option<PathBuf>,
    pub(crate) as_test: bool,
}

impl Options {
    pub fn parse(words: &[&str]) -> Result<Self> {
        let (mut options, mut words) = (Self::default(), words.iter().map(|&word| word.to_owned()));
        while let Some(option) = words.next() {
            options.set(&option, &mut words)?;
        }
        Ok(options)
    }

    /// Takes the option's value from `rest`, if it needs one.
    pub fn set(&mut self, option: &str, rest: &mut impl Iterator<Item = String>) -> Result<()> {
        let mut value = || rest.next().ok_or(format!("{option} needs a value"));
        match option {
            "--engine" => self.imitate(&value()?)?,
            "--exact" => self.corrections = Some("0"),
            "--corrected" => self.corrections = Some("CCRS_CORRECT_ALL"),
            "--no-shortcuts" => self.no_shortcuts = true,
            "--fused" => self.is_fused = true,
            "--sanitize" => self.instrumentation = Instrumentation::Sanitize,
            "--fuzz" => self.instrumentation = Instrumentation::Fuzz,
            "--as-test" => self.as_test = true,
            "--crate" => {
                let folder = value()?;
                let found = fs::canonicalize(&folder).ok().filter(|path| path.join("Cargo.toml").is_file());
                self.games_crate = Some(found.ok_or(format!("no crate in {folder}"))?);
            }
            _ => match option.split_at_checked(2) {
                Some(("-D", name)) if !name.is_empty() => self.macros.push(option.to_owned()),
                Some(("-I", folder)) if !folder.is_empty() => {
                    self.includes.push(format!("-I{}", std::path::absolute(folder)?.display()))
                }
                Some(("-l", name)) if !name.is_empty() => self.libraries.push(option.to_owned()),
                _ => {
                    let release = option.strip_prefix("--engine=");
                    self.imitate(release.ok_or(format!("unknown option {option} (try --help)"))?)?;
                }
            },
        }
        Ok(())
    }

    fn imitate(&mut self, release: &str) -> Result<()> {
        let name = format!("STANDIN_{}", release.to_uppercase().replace(['.', '-'], "_"));
        // Only a release's macro has a version for its value.
        if !fs::read_to_string(in_repo("cpp_harness/host/base/release.h"))?.contains(&format!("#define {name} (0x")) {
            return Err(format!("unknown engine '{release}': choose a release of description/dialects").into());
        }
        self.macros.retain(|it| !it.starts_with("-DSTANDIN_RELEASE="));
        if release != "4.0" {
            self.macros.push(format!("-DSTANDIN_RELEASE={name}"));
        }
        Ok(())
    }
}
