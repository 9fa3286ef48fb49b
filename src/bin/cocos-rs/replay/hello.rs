//! What a probe says of its build as the program starts.

use std::path::PathBuf;

use crate::catalog::UNITS;

const PROTOCOL: &str = "cocos-rs probe 2\n";

#[derive(Clone, Default)]
pub struct Build {
    /// When the program was started.
    pub date: String,
    /// What `cocos2dVersion()` gives.
    engine: String,
    /// The version of cocos-rs, or nothing.
    library: String,
    moved_units: Vec<String>,
    pub executable: PathBuf,
}

impl Build {
    /// `None` if the probe is of another protocol.
    pub fn from_message(hello: &[u8]) -> Option<Self> {
        let hello = String::from_utf8_lossy(hello);
        let mut lines = hello.strip_prefix(PROTOCOL)?.splitn(5, '\n');
        Some(Self {
            date: lines.next()?.into(),
            engine: lines.next()?.into(),
            library: lines.next()?.into(),
            moved_units: lines.next()?.split_whitespace().map(String::from).collect(),
            executable: lines.next()?.into(),
        })
    }

    pub fn is_attached(&self) -> bool {
        !self.library.is_empty()
    }

    pub fn summary(&self) -> String {
        let engine = &self.engine;
        if !self.is_attached() {
            return format!("{engine}, not attached");
        }
        let (moved, all) = (self.moved_units.len(), UNITS.len());
        format!("{engine}, attached to cocos-rs {}, with {moved} of {all} units in Rust", self.library)
    }

    pub fn moved_units(&self) -> &[String] {
        &self.moved_units
    }

    pub fn staying_units(&self) -> Vec<&str> {
        UNITS.iter().map(|unit| unit.name).filter(|name| !self.moved_units.iter().any(|it| it == name)).collect()
    }
}
