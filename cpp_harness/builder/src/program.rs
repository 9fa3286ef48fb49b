//! Compiles and links a program, with the compiler that the cc crate finds.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use crate::options::{Instrumentation, Options};
use crate::{Result, cache, in_repo, library};

const STRICT: [&str; 3] = ["-Wall", "-Wextra", "-Werror"];

/// Gives the executable's path. `library` gives the Rust library's, and runs while the rest is compiled.
pub fn build(source: &Path, options: &Options, library: impl FnOnce() -> Result<PathBuf>) -> Result<PathBuf> {
    let source = fs::canonicalize(source).map_err(|_| format!("no such file: {}", source.display()))?;
    let is_c = source.extension().is_some_and(|extension| extension == "c");
    let compiler = compiler(options, is_c)?;

    let mut files = vec![(source.clone(), options.as_test)];
    if !is_c {
        let has_main = options.instrumentation != Instrumentation::Fuzz;
        let host = ["attached", "engine", "main"].into_iter().filter(|&name| has_main || name != "main");
        let host = host.map(|name| in_repo(&format!("cpp_harness/host/{name}.cpp")));
        files.extend(host.chain(cache::files_in(&in_repo("adapter"), "cpp")?).map(|file| (file, true)));
    }
    let mut inputs = thread::scope(|scope| -> Result<Vec<_>> {
        let compiler = &compiler;
        let jobs: Vec<_> = files
            .iter()
            .map(|(file, is_strict)| scope.spawn(move || compile(compiler.to_command(), file, *is_strict, options)))
            .collect();
        let library = library();
        jobs.into_iter().map(|job| job.join().expect("a job does not panic")).chain([library]).collect()
    })?;

    // The library's builder has only now written these.
    let of_crate = library::sources_of(inputs.last().expect("the library is there"));
    for file in cache::files_in(&of_crate, "cpp").unwrap_or_default() {
        if file.metadata()?.len() > 0 {
            let mut command = compiler.to_command();
            command.args(&options.includes);
            inputs.insert(0, compile(command, &file, file.ends_with("calls.cpp"), options)?);
        }
    }

    let mut link = compiler.to_command();
    link.args(&inputs).args(["-ldl", "-lm", "-Wl,--gc-sections"]).args(&options.libraries);
    if options.as_test {
        link.arg("-Wl,--strip-debug");
    }
    cache::make(&stem(&source), link, |_| Ok(inputs))
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn compiler(options: &Options, is_c: bool) -> Result<cc::Tool> {
    let mut build = cc::Build::new();
    build.target(library::host()?).host(library::host()?).cargo_metadata(false).emit_rerun_if_env_changed(false);
    build.cpp(!is_c).std(if is_c { "c99" } else { "c++11" }).debug(false).warnings(false).pic(false);
    build.flags([if options.is_fused { "-ffp-contract=on" } else { "-ffp-contract=off" }, "-pthread"]);
    if options.is_fused && cfg!(target_arch = "x86_64") {
        build.flag("-mfma");
    }
    if (options.is_fused || options.instrumentation == Instrumentation::Fuzz) && env::var_os("CXX").is_none() {
        let is_installed = |name: &&str| Command::new(name).arg("--version").output().is_ok();
        build.compiler(["clang++-19", "clang++"].into_iter().find(is_installed).ok_or("clang++ is not installed")?);
    }
    build.includes(["cpp_harness/host", "adapter", "include", "bindings/lua"].map(in_repo));
    if is_c {
        build.flag("-pedantic");
    }
    match options.instrumentation {
        Instrumentation::Plain => build.opt_level(if options.as_test { 0 } else { 2 }),
        Instrumentation::Sanitize => build.opt_level(1).flags(["-g1", "-fsanitize=address", "-fno-omit-frame-pointer"]),
        Instrumentation::Fuzz => {
            build.opt_level(1).flags(["-gline-tables-only", "-fsanitize=address,fuzzer", "-fno-omit-frame-pointer"]);
            build.flag("-fno-sanitize-coverage=trace-cmp")
        }
    };
    Ok(build.try_get_compiler()?)
}

fn compile(mut command: Command, file: &Path, is_strict: bool, options: &Options) -> Result<PathBuf> {
    if is_strict {
        command.args(STRICT);
    }
    // A file gets no macro that it cannot read, so that its object serves more programs.
    let knows_units = !file.ends_with("host/engine.cpp") && !file.ends_with("host/main.cpp");
    command.args(options.macros.iter().filter(|it| knows_units || !it.starts_with("-DCCRS_MOVES")));
    if file.ends_with("adapter/ccrs_install.cpp") {
        command.args(options.corrections.map(|set| format!("-DCCRS_DEFAULT_CORRECTIONS={set}")));
    }
    command.args(["-MMD", "-MT", "object", "-c"]).arg(file);
    cache::make(&stem(file), command, |object| Ok(prerequisites(&fs::read_to_string(object.with_extension("d"))?)))
}

/// The files that a compiler's rule for make lists.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    // A NUL stands for an escaped space, since no path has one.
    let rule = rule.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    rule.split_whitespace().skip(1).map(|path| path.replace('\0', " ").into()).collect()
}
