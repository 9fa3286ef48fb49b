//! Imports point one way: down the layers, and down the parts of the core.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom. Modules that share a rank do not import each other.
const RANKS: [&[&str]; 11] = [
    &["sys"],
    &["model"],
    &["core::action", "core::scheduler", "core::tree"],
    &["core::manager"],
    &["core::control"],
    &["core::director"],
    &["core::plan", "core::inspector"],
    &["core::game"],
    &["stage", "engine"],
    &["api"],
    &["ffi"],
];

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// Each file's module path, and its code without comments or tests.
fn sources() -> Vec<(Vec<String>, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = rust_files(&root).into_iter().filter(|path| !path.to_string_lossy().ends_with("tests.rs"));
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code: Vec<_> = lines.map(|line| line.split("//").next().unwrap()).collect();
        let module = path.strip_prefix(&root).unwrap().with_extension("");
        (
            module.iter().map(|name| name.to_string_lossy().into()).filter(|name| name != "mod").collect(),
            code.join("\n"),
        )
    };
    files.map(read).collect()
}

fn layer_of(path: &str) -> Option<(usize, &'static str)> {
    let layers = RANKS.iter().enumerate().flat_map(|(rank, names)| names.iter().map(move |&name| (rank, name)));
    layers.into_iter().find(|(_, name)| format!("{path}::").starts_with(&format!("{name}::")))
}

/// The paths in `code` that begin with `crate` or `super`, from the crate's root.
fn paths_in(module: &[String], code: &str) -> Vec<String> {
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    let resolve = |word: &str| {
        let ups = word.matches("super::").count();
        let above = (ups > 0).then(|| module[..module.len() - ups].iter().map(|name| format!("{name}::")));
        let relative = above.map(|above| above.collect::<String>() + &word.replace("super::", ""));
        relative.or(word.strip_prefix("crate::").map(str::to_owned))
    };
    words.filter_map(resolve).collect()
}

#[test]
fn imports_point_down() {
    let (mut wrong, mut checked) = (Vec::new(), 0);
    for (module, code) in sources().into_iter().filter(|(module, _)| !["bin", "lib"].contains(&&*module[0])) {
        let name = module.join("::");
        let Some((rank, layer)) = layer_of(&name) else {
            assert_eq!(name, "core", "every module lies in a layer");
            continue;
        };
        // `pub(in crate::...)` names an enclosing module, and imports nothing.
        for path in paths_in(&module, &code.replace("(in crate::", "(in ")) {
            checked += 1;
            if layer_of(&path).is_none_or(|(other_rank, other)| other != layer && other_rank >= rank) {
                wrong.push(format!("{name} uses {path}"));
            }
        }
    }
    assert!(checked > 300 && wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_file_imports_all_of_its_parent() {
    let globs = sources().into_iter().filter(|(_, code)| code.contains("use super::*"));
    assert_eq!(globs.map(|(module, _)| module.join("::")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn only_the_boundary_is_unsafe() {
    let allowing = sources().into_iter().filter(|(_, code)| code.contains("allow(unsafe_code"));
    let allowed: Vec<_> = allowing
        .flat_map(|(_, code)| {
            let modules = code
                .split("#[allow(unsafe_code)]")
                .skip(1)
                .map(|after| after.split(';').next().unwrap().trim().to_owned());
            modules.collect::<Vec<_>>()
        })
        .collect();
    assert_eq!(allowed, ["mod ffi", "mod engine", "mod sys"]);
}
