//! Writes files into a folder, touching only those that change and never one that is the user's.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::item::hash;
use crate::outcome::{Result, cannot};

/// Lists the hash and name of each file as the tool wrote it.
const MANIFEST: &str = "cocos-rs.manifest";

pub fn write(folder: &Path, files: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    let old_manifest = read(&folder.join(MANIFEST))?.unwrap_or_default();
    let old_manifest = String::from_utf8_lossy(&old_manifest);
    let is_ours = |name: &str, bytes: &[u8]| old_manifest.lines().any(|line| line == entry(name, bytes));

    // Look at every file before changing any, so that a refusal leaves the folder as it was.
    let mut changed = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        match read(&path)? {
            Some(old) if entry(name, &old) == entry(name, bytes) => {}
            Some(old) if !is_ours(name, &old) => {
                return Err(format!(
                    "{} was edited, or cocos-rs did not write it, so nothing was written. \
                     Move it away or choose another folder. Patches belong in the engine's own files",
                    path.display()
                ));
            }
            _ => changed.push((path, bytes)),
        }
    }

    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    for (path, bytes) in changed {
        fs::write(&path, bytes).map_err(cannot("write", &path))?;
    }
    for found in fs::read_dir(folder).map_err(cannot("read", folder))?.flatten() {
        let (path, name) = (found.path(), found.file_name().to_string_lossy().into_owned());
        let was_listed = old_manifest.lines().any(|line| line.ends_with(&format!(" {name}")));
        if was_listed && !files.contains_key(&name) && read(&path)?.is_some_and(|old| is_ours(&name, &old)) {
            fs::remove_file(&path).map_err(cannot("remove", &path))?;
        }
    }
    let manifest: String = files.iter().map(|(name, bytes)| entry(name, bytes) + "\n").collect();
    if manifest != old_manifest {
        let path = folder.join(MANIFEST);
        fs::write(&path, manifest).map_err(cannot("write", &path))?;
    }
    Ok(())
}

/// Git may convert the line ends of a committed folder, which is no edit.
fn entry(name: &str, bytes: &[u8]) -> String {
    let text: Vec<_> = bytes.iter().copied().filter(|&byte| byte != b'\r').collect();
    format!("{:016x} {name}", hash(&text))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some).map_err(cannot("read", path)),
    }
}
