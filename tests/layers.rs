//! Imports point one way: down the layers, down the parts of the core, and in no circle among the tool's files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom. Modules that share a rank do not import each other.
const RANKS: [&[&str]; 11] = [
    &["sys"],
    &["model"],
    &["core::action", "core::scheduler", "core::tree"],
    &["core::manager", "core::components", "core::dispatcher", "core::studio", "core::visit"],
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
fn the_tools_files_import_in_no_circle() {
    let mut imports = BTreeMap::new();
    for (module, code) in sources().into_iter().filter(|(module, _)| module[0] == "bin") {
        let module = &module[2..];
        // A path that ends at `{` stands for each name in the braces.
        let groups = code.split("use crate::{").skip(1).flat_map(|rest| rest.split(['}']).next().unwrap().split(','));
        let paths = paths_in(module, &code).into_iter().chain(groups.map(|name| name.trim().to_owned()));
        let children =
            code.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
        let name = if module == ["main"] { String::new() } else { format!("{}::", module.join("::")) };
        let paths: Vec<_> = paths.chain(children.map(|child| format!("{name}{child}"))).collect();
        imports.insert(name, paths.into_iter().filter(|path| !path.is_empty()).collect::<Vec<_>>());
    }
    // Generated tables belong to the file that declares their types.
    imports.remove("catalog::generated::");
    let files: Vec<_> = imports.keys().cloned().collect();
    assert!(files.len() > 30 && imports["plan::"].contains(&"survey::Survey".to_owned()));
    let file_of = |path: &String| files.iter().rfind(|file| format!("{path}::").starts_with(*file)).unwrap();
    let imports_none_left = |name: &String, left: &BTreeMap<String, Vec<String>>| {
        left[name].iter().map(file_of).all(|other| other == name || !left.contains_key(other))
    };
    while let Some(name) = imports.keys().find(|name| imports_none_left(name, &imports)).cloned() {
        imports.remove(&name);
    }
    assert!(imports.is_empty(), "these lie on a circle, or import one: {:?}", imports.keys());
}

/// The item after each attribute that names the lint, whatever its form: inner, `expect`, `cfg_attr` or one of a list.
fn exempt_from_unsafe_code(code: &str) -> Vec<&str> {
    let items = code.split("unsafe_code").skip(1).map(|after| after.split_once(']').map_or(after, |(_, item)| item));
    items.map(|item| item.split([';', '{']).next().unwrap().trim()).collect()
}

#[test]
fn only_the_boundary_is_unsafe() {
    assert_eq!(exempt_from_unsafe_code("#![allow(unsafe_code)]\nuse a;"), ["use a"]);
    assert_eq!(exempt_from_unsafe_code("#[expect(unused, unsafe_code)] fn f() {}"), ["fn f()"]);
    let exempt = sources().into_iter().flat_map(|(module, code)| {
        let items = exempt_from_unsafe_code(&code).into_iter().map(|item| format!("{}: {item}", module.join("::")));
        items.collect::<Vec<_>>()
    });
    assert_eq!(exempt.collect::<Vec<_>>(), ["lib: mod ffi", "lib: mod engine", "lib: mod sys"]);
}

#[test]
fn no_two_types_share_a_name() {
    let mut modules_of = BTreeMap::<_, Vec<_>>::new();
    for (module, code) in sources() {
        for line in code.lines().filter(|line| !line.starts_with(' ')) {
            let mut words =
                line.split([' ', '<', '(', ':', ';']).skip_while(|word| !["struct", "enum", "trait"].contains(word));
            if let Some(name) = words.nth(1) {
                modules_of.entry(name.to_owned()).or_default().push(module.join("::"));
            }
        }
    }
    assert!(modules_of.contains_key("Stage"));
    modules_of.retain(|_, modules| modules.len() > 1);
    assert_eq!(modules_of, BTreeMap::new());
}
