//! A program of the harness, built as `cpp_harness/run` builds it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use harness_builder::Options;
pub use harness_builder::in_repo;

pub const V4: &[&str] = &[];
pub const V4_PLAIN: &[&str] = &["-DCC_ENABLE_STACKABLE_ACTIONS=0", "-DCC_USE_PHYSICS=0"];
pub const V4_GC: &[&str] = &["-DCC_ENABLE_GC_FOR_NATIVE_OBJECTS=1"];
pub const V3: &[&str] = &["--engine", "3.17.2"];
pub const V4_FUSED: &[&str] = &["--fused"];
pub const NO_SHORTCUTS: &str = "--no-shortcuts";

/// The corrections that a program starts with.
#[derive(Clone, Copy)]
pub enum Mode {
    Exact,
    Default,
    Corrected,
}

impl Mode {
    fn options(self) -> &'static [&'static str] {
        match self {
            Self::Exact => &["--exact"],
            Self::Default => &[],
            Self::Corrected => &["--corrected"],
        }
    }
}

/// A file that cargo has built beside this test.
fn built(name: &str) -> PathBuf {
    env::current_exe().unwrap().with_file_name(name)
}

pub struct Program {
    executable: PathBuf,
    /// How a reader runs the same program.
    pub by_hand: String,
}

impl Program {
    /// `QUICK_LIBRARY=1` links cargo's debug build, which is there already, and not the library as a game links it.
    pub fn build(source: &str, options: &[&str], mode: Mode) -> Self {
        let is_quick = env::var_os("QUICK_LIBRARY").is_some() && !options.contains(&NO_SHORTCUTS);
        Self::new(source, &[&["--as-test"], options, mode.options()].concat(), is_quick.then(|| built("libcocos_rs.a")))
    }

    pub fn sanitized(source: &str, options: &[&str], mode: Mode) -> Self {
        Self::new(source, &[&["--sanitize"], options, mode.options()].concat(), None)
    }

    /// A C99 program, which has no engine.
    pub fn plain_c(source: &str) -> Self {
        Self::build(source, V4, Mode::Default)
    }

    /// A program whose library is a game's own crate. It holds this test's build of cocos-rs, which saves a second one.
    pub fn with_crate(source: &str, crate_root: &str) -> Self {
        let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join(crate_root.replace('/', "-")).with_extension("a");
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--crate-type=staticlib", "--extern"]);
        rustc.arg(format!("cocos_rs={}", built("libcocos_rs.rlib").display())).arg("-L").arg(built(""));
        let output = rustc.arg(in_repo(crate_root)).arg("-o").arg(&library).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Self::new(source, &["--as-test"], Some(library))
    }

    fn new(source: &str, words: &[&str], library: Option<PathBuf>) -> Self {
        let options = Options::parse(words).unwrap();
        let library = || library.map_or_else(|| harness_builder::library(&options), Ok);
        let by_hand = format!("cpp_harness/run {} {source}", words.join(" "));
        match harness_builder::program(&in_repo(source), &options, library) {
            Ok(executable) => Self { executable, by_hand },
            Err(error) => panic!("{by_hand}: {error}"),
        }
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        let mut command = Command::new(&self.executable);
        let Output { status, stdout, stderr } = command.args(arguments).current_dir(in_repo("")).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Run { succeeded: status.success(), output: text(&stdout), errors: format!("{}{status}", text(&stderr)) }
    }
}

pub struct Run {
    pub succeeded: bool,
    pub output: String,
    /// Standard error, then the exit status.
    pub errors: String,
}
