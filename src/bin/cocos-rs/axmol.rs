//! axmol's names for the files, the namespace and the macros of cocos2d-x. The tool and the adapter are written with
//! the old ones, and translated here.

use std::fs;
use std::path::Path;

use crate::outcome::Result;
use crate::reading::Reading;
use crate::source::Source;
use crate::version::Version;

/// Holds the version, and marks the engine's `core/` folder.
pub const VERSION_FILE: &str = "axmolver.h.in";

/// Where that folder lies in the engine or in a game. axmol 3 calls it `axmol/`.
pub const CORES: [&str; 4] = ["core", "axmol/core", "axmol", "axmol/axmol"];

/// The folder that cocostudio's includes start from, as seen from `core/`.
pub const COCOSTUDIO: &str = "../extensions/cocostudio/src";

/// Files that did not merely lose their prefix.
const FILES: [(&str, &str); 1] = [("base/CCRef.h", "base/Object.h")];

/// Names that did not merely change `CC_` to `AX_`.
const NAMES: [(&str, &str); 6] = [
    ("cocos2d", "ax"),
    ("Ref", "Object"),
    ("RefFields", "ObjectFields"),
    ("log", "print"),
    ("COCOS2D_DEBUG", "_AX_DEBUG"),
    ("CC_USE_PHYSICS", "defined(AX_ENABLE_PHYSICS)"),
];

const OUTSIDE: &str =
    "fmt/ rapidjson/ mio/ tsl/ yasio/ glad/ GLFW/ glfw3 xxhash concurrentqueue/ axmolver.h renderer/RenderConsts.h";

pub fn version(core: &Path) -> Result<Version> {
    let header = Source::read(core, VERSION_FILE, Reading::Lenient)?;
    let part = |name: &str| {
        let definition = format!("# define AX_VERSION_{name} ");
        u32::from_str_radix(header.tokens.iter().find_map(|token| token.text.strip_prefix(&definition))?, 16).ok()
    };
    match ["MAJOR", "MINOR", "PATCH"].map(part) {
        [Some(major @ ..256), Some(minor @ ..256), Some(patch @ ..256)] => {
            Ok(Version(Version::AXMOL.0 | major << 16 | minor << 8 | patch))
        }
        _ => Err(format!("{} defines no version", core.join(VERSION_FILE).display())),
    }
}

/// `2d/Action.h` for `2d/CCAction.h`.
pub fn file(path: &str) -> String {
    match FILES.iter().find(|it| it.0 == path) {
        Some(&(_, name)) => name.to_owned(),
        None => path.replace("/CC", "/").replace("/cc", "/").replace("editor-support", COCOSTUDIO),
    }
}

/// Whether an `#include` names a library that axmol carries, or a header that its build writes.
pub fn is_outside(included: &str) -> bool {
    OUTSIDE.split(' ').any(|start| included.starts_with(start))
}

/// The `CC` form of one of axmol's macros.
pub fn old_macro(name: &str) -> String {
    name.strip_prefix("AX").map_or(name.to_owned(), |rest| format!("CC{rest}"))
}

/// Gives what translates one of the adapter's files for the engine in `core`.
pub fn translator(core: &Path) -> impl Fn(&str) -> String + use<> {
    let actions = fs::read(core.join("2d/ActionInterval.h")).unwrap_or_default();
    let is_renamed = String::from_utf8_lossy(&actions).contains("struct BezierConfig");
    // The old name is then deprecated, and the compiler would warn of each use.
    let names: Vec<_> = NAMES.into_iter().chain(is_renamed.then_some(("ccBezierConfig", "BezierConfig"))).collect();
    let line = move |line: &str| match line.strip_prefix("#include \"").and_then(|rest| rest.split_once('"')) {
        Some((path, rest)) => format!("#include \"{}\"{rest}", file(path)),
        None => line.split_inclusive(|letter| !is_in_name(letter)).map(|piece| word(piece, &names)).collect(),
    };
    move |text| text.split_inclusive('\n').map(&line).collect()
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// A name, and the sign that ends it.
fn word(piece: &str, names: &[(&str, &str)]) -> String {
    let (name, end) = piece.split_at(piece.trim_end_matches(|letter| !is_in_name(letter)).len());
    match (names.iter().find(|it| it.0 == name), name.strip_prefix("CC_")) {
        (Some((_, new)), _) => format!("{new}{end}"),
        (None, Some(rest)) => format!("AX_{rest}{end}"),
        (None, None) => piece.to_owned(),
    }
}
