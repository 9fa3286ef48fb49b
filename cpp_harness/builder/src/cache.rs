//! Keeps what has been built in `target/harness`, which any number of tests and shells may use at once.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, io};

use rustix::fs::{FlockOperation, flock};

use crate::{Result, in_repo};

pub fn folder() -> Result<PathBuf> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or(in_repo("target"), PathBuf::from);
    let folder = std::path::absolute(target)?.join("harness");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Waits for the lock of a product, which is held until the result is dropped.
pub fn lock(product: &Path) -> Result<File> {
    let file = File::create(product.with_extension("lock"))?;
    flock(&file, FlockOperation::LockExclusive)?;
    Ok(file)
}

/// Gives what the command printed, to standard output and to standard error.
pub fn run(command: &mut Command) -> Result<(String, String)> {
    let output = command.output().map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;
    let [printed, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if !output.status.success() {
        return Err(format!("the build failed\n{errors}").into());
    }
    Ok((printed, errors))
}

fn modified(path: &Path) -> io::Result<SystemTime> {
    fs::metadata(path)?.modified()
}

/// Runs a compiler or a linker, unless the same command has run before and none of its inputs has changed since.
///
/// The command gets `-o` here. `inputs` lists the files that it has read, given the path that it wrote to.
pub fn make(name: &str, mut command: Command, inputs: impl FnOnce(&Path) -> Result<Vec<PathBuf>>) -> Result<PathBuf> {
    let product = folder()?.join(format!("{}-{}", name.replace('.', "_"), digest(format!("{command:?}"))));
    let _lock = lock(&product)?;
    let (record, scratch) = (product.with_extension("inputs"), product.with_extension("new"));
    let line_for = |path: &Path| format!("{:?}\t{}\n", modified(path).ok(), path.display());
    let is_current =
        |line: &str| line.split_once('\t').is_some_and(|(_, path)| line_for(path.trim_end().as_ref()) == line);
    let recorded = fs::read_to_string(&record).unwrap_or_default();
    if product.exists() && !recorded.is_empty() && recorded.split_inclusive('\n').all(is_current) {
        return Ok(product);
    }

    fs::write(&record, "")?;
    let began = modified(&record)?;
    let (_, warnings) = run(command.arg("-o").arg(&scratch))?;
    eprint!("{warnings}");
    let inputs = inputs(&scratch)?;
    fs::rename(scratch, &product)?;
    // A file that was saved meanwhile may not be in the product.
    if inputs.iter().all(|path| modified(path).is_ok_and(|time| time <= began)) {
        fs::write(record, inputs.iter().map(|path| line_for(path)).collect::<String>())?;
    }
    Ok(product)
}

/// The files of a folder that have an extension, in order.
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|path| path.extension().is_some_and(|it| it == extension));
    files.sort();
    Ok(files)
}
