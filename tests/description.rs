//! The committed tables are what the generator makes of `description/`.

#[path = "../description/generator/src/generate/mod.rs"]
mod generate;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn no_generated_file_is_stale_or_left_over() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = generate::files(root).unwrap();
    let is_current =
        |name: &str, text: &str| fs::read_to_string(root.join(name)).is_ok_and(|it| it.lines().eq(text.lines()));
    let stale: Vec<_> = files.iter().filter(|(name, text)| !is_current(name, text)).map(|(name, _)| name).collect();
    assert!(stale.is_empty(), "run scripts/generate, since these are stale: {stale:?}");

    let mut left_over =
        ["src", "adapter", "include", "cpp_harness/host"].map(|folder| files_in(&root.join(folder))).concat();
    left_over.retain(|path| fs::read(path).unwrap().starts_with(generate::MARK.as_bytes()));
    left_over.retain(|path| !files.iter().any(|(name, _)| root.join(name) == *path));
    assert!(left_over.is_empty(), "the description no longer makes these: {left_over:?}");
}

#[test]
fn a_mistake_in_the_description_is_named() {
    let mistakes = [
        ("files/tween.toml", "zeroed", "zeroes", "ActionTween: unknown field `zeroes`"),
        ("files/tween.toml", "float _to", "double _to", "ActionTween: Rust has no type for to"),
        ("files/camera.toml", "update clone", "update copy", "OrbitCamera: there is no snippet copy"),
        ("files/ease.toml", "[\"tweenfunc\"]", "[\"tween\"]", "there is no unit tween"),
        ("dialects/builds.toml", "::create", "::make", "there is no ActionFloat::make"),
        ("calls/sound.toml", "volume: f32", "volume: f16", "sound.toml: there is no type f16"),
        ("calls/files.toml", "[\"name\"]", "[\"path\"]", "has no parameter path"),
        ("calls/shapes.toml", "clear_drawing()", "clear_drawing", "clear_drawing is no signature"),
    ];
    let (own, copy) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("description"), tempfile::tempdir().unwrap());
    for (file, old, new, message) in mistakes {
        for path in ["files", "dialects", "calls"]
            .iter()
            .flat_map(|folder| files_in(&own.join(folder)))
            .chain(["engine.toml", "2.x.toml"].map(|name| own.join(name)))
        {
            let (text, name) = (fs::read_to_string(&path).unwrap(), path.strip_prefix(&own).unwrap());
            let to = copy.path().join("description").join(name);
            fs::create_dir_all(to.parent().unwrap()).unwrap();
            fs::write(to, if name == Path::new(file) { text.replace(old, new) } else { text }).unwrap();
        }
        let error = generate::files(copy.path()).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_adapter_does_not_compile_against_a_field_that_has_moved_or_grown() {
    let (root, patched) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let header = fs::read_to_string(root.join("cpp_harness/host/2d/CCActionInterval.h")).unwrap();
    let header = header
        .replacen("Vec3 _previousPosition;", "char _added; Vec3 _previousPosition;", 1)
        .replacen("uint8_t _fromOpacity;", "int _fromOpacity;", 1)
        .replacen("FadeTo* _reverseAction = nullptr;", "char _reverseAction;", 1);
    fs::create_dir(patched.path().join("2d")).unwrap();
    fs::write(patched.path().join("2d/CCActionInterval.h"), header).unwrap();

    let mut compiler = Command::new("c++");
    compiler
        .current_dir(root)
        .args(["-std=c++11", "-fsyntax-only", "adapter/ccrs_layout.cpp", "-I"])
        .arg(patched.path());
    let errors = compiler.args(["-Icpp_harness/host", "-Iinclude"]).output().unwrap().stderr;
    let errors = String::from_utf8_lossy(&errors);
    for field in ["MoveBy::_previousPosition", "FadeTo::_fromOpacity", "FadeIn::_reverseAction"] {
        assert!(errors.contains(&format!("{field} has another place or size")), "{field}: {errors}");
    }
}
