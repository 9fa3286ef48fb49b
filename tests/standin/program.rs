//! Compiles a program of the harness with the cc crate.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::{env, fs};

pub const V4: &[&str] = &[];
pub const V4_PLAIN: &[&str] = &["-DCC_ENABLE_STACKABLE_ACTIONS=0", "-DCC_USE_PHYSICS=0"];
pub const V4_GC: &[&str] = &["-DCC_ENABLE_GC_FOR_NATIVE_OBJECTS=1"];
pub const V3: &[&str] = &["-DSTANDIN_V3=1"];
/// May stand among the macros, though it only chooses the library.
pub const NO_SHORTCUTS: &str = "--no-shortcuts";

/// The corrections that a program starts with.
#[derive(Clone, Copy)]
pub enum Mode {
    Exact,
    Default,
    Corrected,
}

impl Mode {
    /// Its option of `cpp_harness/run`, and its macro.
    fn choice(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Exact => Some(("--exact", "-DCCRS_DEFAULT_CORRECTIONS=0")),
            Self::Default => None,
            Self::Corrected => Some(("--corrected", "-DCCRS_DEFAULT_CORRECTIONS=CCRS_CORRECT_ALL")),
        }
    }
}

pub fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries.into_iter().flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Where objects are kept for as long as no C++ file changes.
static OBJECTS: LazyLock<PathBuf> = LazyLock::new(|| {
    let folders = ["adapter", "include", "examples", "cpp_harness"];
    let files = folders.iter().flat_map(|folder| files_in(&in_repo(folder)));
    let contents: Vec<_> = files.map(|file| (fs::read(&file).unwrap(), file)).collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("standin").join(digest((contents, env::var_os("CXX"))));
    fs::create_dir_all(&folder).unwrap();
    folder
});

fn compiler() -> cc::Build {
    let mut build = cc::Build::new();
    build
        .target(env!("COCOS_RS_TARGET"))
        .host(env!("COCOS_RS_HOST"))
        .cargo_metadata(false)
        .emit_rerun_if_env_changed(false);
    build.cpp(true).std("c++11").opt_level(0).debug(false).warnings_into_errors(true);
    build.flag("-ffp-contract=off").flag("-pthread");
    build.includes(["cpp_harness/host", "adapter", "include"].map(in_repo));
    build
}

/// Compiles a file, unless another test has done so or is doing so.
fn object(source: &Path, macros: &[&str]) -> PathBuf {
    static BUILDS: LazyLock<Mutex<HashMap<PathBuf, Arc<OnceLock<()>>>>> = LazyLock::new(Mutex::default);
    let object = OBJECTS.join(digest((source, macros))).with_extension("o");
    let build = Arc::clone(BUILDS.lock().unwrap().entry(object.clone()).or_default());
    build.get_or_init(|| {
        if !object.exists() {
            let scratch = tempfile::tempdir_in(&*OBJECTS).unwrap();
            let made = compiler().flags(macros).file(source).out_dir(scratch.path()).try_compile_intermediates();
            fs::rename(&made.unwrap_or_else(|error| panic!("{error}"))[0], &object).unwrap();
        }
    });
    object
}

pub struct Program {
    command: Vec<PathBuf>,
    /// How a reader runs the same program.
    pub by_hand: String,
    _executable: Option<tempfile::TempDir>,
}

fn run_arguments<'a>(source: &'a str, macros: &[&'a str], mode: Mode) -> Vec<&'a str> {
    macros.iter().copied().chain(mode.choice().map(|(option, _)| option)).chain([source]).collect()
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A file that cargo has built beside this test.
fn built(name: &str) -> PathBuf {
    env::current_exe().unwrap().with_file_name(name)
}

/// The library as a game links it. `QUICK_LIBRARY=1` takes cargo's debug build, which is there already.
fn library(options: &[&str]) -> PathBuf {
    let no_shortcuts = options.contains(&NO_SHORTCUTS).then_some(NO_SHORTCUTS);
    if env::var_os("QUICK_LIBRARY").is_some() && no_shortcuts.is_none() {
        return built("libcocos_rs.a");
    }
    output_of(Command::new(in_repo("cpp_harness/run")).args(no_shortcuts).arg("--library")).trim_end().into()
}

impl Program {
    pub fn build(source: &str, macros: &[&str], mode: Mode) -> Self {
        Self::on_engine(source, macros, mode, &library(macros))
    }

    /// A program whose library is a game's own crate, which holds cocos-rs.
    pub fn with_crate(source: &str, crate_root: &str) -> Self {
        let folder = tempfile::tempdir_in(&*OBJECTS).unwrap();
        let library = folder.path().join("libgame.a");
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--crate-type=staticlib", "--extern"]);
        rustc.arg(format!("cocos_rs={}", built("libcocos_rs.rlib").display())).arg("-L").arg(built(""));
        output_of(rustc.arg(in_repo(crate_root)).arg("-o").arg(&library));
        Self::on_engine(source, V4, Mode::Default, &library)
    }

    /// A C99 program, which has no engine.
    pub fn plain_c(source: &str) -> Self {
        let mut build = compiler();
        build.cpp(false).std("c99").flag("-pedantic");
        Self::link(&build, [in_repo(source), library(&[])], source.to_owned())
    }

    fn link(compiler: &cc::Build, inputs: impl IntoIterator<Item = PathBuf>, by_hand: String) -> Self {
        let folder = tempfile::tempdir_in(&*OBJECTS).unwrap();
        let executable = folder.path().join("program");
        let mut link = compiler.get_compiler().to_command();
        output_of(link.args(inputs).args(["-ldl", "-lm", "-Wl,-S,--gc-sections", "-o"]).arg(&executable));
        Self { command: vec![executable], by_hand, _executable: Some(folder) }
    }

    fn on_engine(source: &str, macros: &[&str], mode: Mode, library: &Path) -> Self {
        let adapter =
            files_in(&in_repo("adapter")).into_iter().filter(|file| file.extension().is_some_and(|it| it == "cpp"));
        let host = ["attached", "engine", "main"].map(|name| in_repo(&format!("cpp_harness/host/{name}.cpp")));
        let objects = [in_repo(source)].into_iter().chain(host).chain(adapter).map(|file| {
            // Only one file reads the corrections, so the others serve every mode.
            let choice =
                mode.choice().filter(|_| fs::read_to_string(&file).unwrap().contains("CCRS_DEFAULT_CORRECTIONS"));
            // Likewise, only the adapter and the files that end in it know which units move.
            let is_attached = file.starts_with(in_repo("adapter")) || file.ends_with("attached.cpp");
            let is_read = |&it: &&str| it != NO_SHORTCUTS && (is_attached || !it.starts_with("-DCCRS_MOVES"));
            let macros = macros.iter().copied().filter(is_read);
            object(&file, &macros.chain(choice.map(|(_, define)| define)).collect::<Vec<_>>())
        });
        let by_hand = format!("cpp_harness/run {}", run_arguments(source, macros, mode).join(" "));
        Self::link(&compiler(), objects.chain([library.into()]), by_hand)
    }

    pub fn sanitized(source: &str, macros: &[&str], mode: Mode) -> Self {
        let words = [vec!["cpp_harness/run", "--sanitize"], run_arguments(source, macros, mode)].concat();
        let mut command: Vec<_> = words.iter().map(PathBuf::from).collect();
        command[0] = in_repo(words[0]);
        Self { command, by_hand: words.join(" "), _executable: None }
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(arguments).current_dir(in_repo(""));
        let Output { status, stdout, stderr } = command.output().unwrap();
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
