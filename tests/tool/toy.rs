//! A scratch copy of the toy engine, recorded as a release before any test edits it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::catalog::{FILES, UNITS};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const TOOL: &str = env!("CARGO_BIN_EXE_cocos-rs");
pub const INTERVAL_H: &str = "2d/CCActionInterval.h";
pub const INTERVAL: &str = "2d/CCActionInterval.cpp";
pub const DIRECTOR_H: &str = "base/CCDirector.h";
pub const DIRECTOR: &str = "base/CCDirector.cpp";

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code().unwrap(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// Asserts the exit status, and that either stream has the words, however they are wrapped.
    #[track_caller]
    pub fn says(&self, status: i32, words: &str) -> &Self {
        let all = format!("{} {}", self.stdout, self.stderr);
        assert!(all.split_whitespace().collect::<Vec<_>>().join(" ").contains(words), "no `{words}` in:\n{all}");
        assert_eq!(self.status, status, "{all}");
        self
    }
}

pub struct Toy(TempDir);

impl Toy {
    pub fn new() -> Self {
        let toy = Self(tempfile::Builder::new().prefix("toy game's ").tempdir().unwrap());
        let fixture = |name: &str| fs::read_to_string(format!("{ROOT}/tests/tool/engine/{name}")).unwrap_or_default();
        for name in ["cocos2d.h", "toy.h"] {
            toy.put(name, fixture(name));
        }
        for &path in FILES {
            // The units that the fixture leaves out get an empty class.
            let mut header = fixture(&format!("{path}.h"));
            for unit in UNITS.iter().filter(|unit| unit.file == path) {
                let class = unit.classes.first().unwrap_or(&unit.name);
                // A unit that is only a part of its class needs one of its functions.
                let member =
                    if unit.is_partial { "void onEnter(); void visit(); void fillVerticesAndIndices();" } else { "" };
                if !header.contains(&format!("class {class} ")) {
                    header += &format!("class {class} {{{member}}};\n");
                }
            }
            toy.put(&format!("{path}.h"), header);
            toy.put(&format!("{path}.cpp"), fixture(&format!("{path}.cpp")) + "using namespace toy;\n");
        }
        toy.record("toy");
        toy
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn source(&self, name: &str) -> PathBuf {
        self.path("cocos2d/cocos").join(name)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        put(&self.source(name), bytes);
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = fs::read_to_string(self.source(name)).unwrap();
        assert!(text.contains(old), "{name} has no `{old}`");
        self.put(name, text.replacen(old, new, 1));
        self
    }

    pub fn record(&self, name: &str) {
        fs::write(self.path(name), &self.run(&["record", "cocos2d", name]).says(0, "unit MoveBy").stdout).unwrap();
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(Command::new(TOOL).args(arguments).current_dir(&self.0))
    }

    pub fn check(&self, options: &[&str]) -> Run {
        self.run(&[&["check", "cocos2d", "--release", "toy"], options].concat())
    }

    pub fn write(&self, options: &[&str]) -> Run {
        self.run(&[&["write", "cocos2d", "out", "--release", "toy"], options].concat())
    }

    pub fn written(&self, name: &str) -> String {
        fs::read_to_string(self.path("out").join(name)).unwrap()
    }

    /// The JSON report's entries for the units that stay in C++.
    pub fn staying(&self, options: &[&str]) -> Vec<Value> {
        let run = self.check(&[&["--json"], options].concat());
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        let units = report["units"].as_array().unwrap_or_else(|| panic!("{report}"));
        let staying: Vec<_> = units.iter().filter(|unit| unit["moves"] == false).cloned().collect();
        assert_eq!(run.status, i32::from(!staying.is_empty()));
        staying
    }

    /// Each difference, as "unit: change kind name".
    pub fn differences(&self) -> Vec<String> {
        let mut all = Vec::new();
        for unit in self.staying(&[]) {
            for it in unit["differences"].as_array().unwrap() {
                all.push(format!("{}: {} {} {}", unit["name"], it["change"], it["kind"], it["name"]).replace('"', ""));
            }
        }
        all
    }
}

/// The toy has no cocostudio.
pub fn unit_count() -> usize {
    UNITS.iter().filter(|unit| FILES.contains(&unit.file)).count()
}

pub fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}
