//! The files through which ndk-build, Visual Studio and Xcode take in the folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::Engine;

const TARGETS: &str = include_str!("project_files/cocos_rs.targets");
const XCCONFIG: &str = include_str!("project_files/cocos_rs.xcconfig");

/// A file of cocostudio, which a build may leave out or compile into another target.
pub struct Swap {
    /// Its path from `cocos/`.
    pub original: String,
    /// Its name does not end in `.cpp`, because a build may compile all of those.
    pub copy: String,
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The name and the text of each file.
type Files = Vec<(&'static str, String)>;

/// The file names of the original and of the copy, which are empty if there is nothing to swap.
fn names(swap: Option<&Swap>) -> (&str, &str) {
    swap.map(|it| (file_name(&it.original), it.copy.as_str())).unwrap_or_default()
}

pub fn ndk_build(replaced: &[String], compiled: &[String], cocostudio: Option<&Swap>) -> Files {
    let (original, copy) = names(cocostudio);
    let sources = format!(
        "CCRS_REPLACED := {}\nCCRS_COMPILED := {}\nCCRS_STUDIO_REPLACED := {original}\nCCRS_STUDIO_COMPILED := {copy}\n",
        replaced.join(" "),
        compiled.join(" ")
    );
    vec![
        ("Android.mk", include_str!("project_files/Android.mk").to_owned()),
        ("attach.mk", include_str!("project_files/attach.mk").to_owned()),
        ("cocostudio.mk", include_str!("project_files/cocostudio.mk").to_owned()),
        ("sources.mk", sources),
    ]
}

pub fn visual_studio(replaced: &[&str], compiled: &[String], cocostudio: Option<&Swap>, exports: &[String]) -> Files {
    let (original, copy) = names(cocostudio);
    let (replaced, compiled) = (replaced.join(";"), compiled.join(";"));
    let exports = exports.join(" /EXPORT:");
    let sources = format!(
        r#"<!-- Written by cocos-rs, for cocos_rs.targets. -->
<Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <PropertyGroup>
    <CocosRsReplaced>;{replaced};</CocosRsReplaced>
    <CocosRsCompiled>{compiled}</CocosRsCompiled>
    <CocosRsStudioReplaced>{original}</CocosRsStudioReplaced>
    <CocosRsStudioCompiled>{copy}</CocosRsStudioCompiled>
    <CocosRsExports>/EXPORT:{exports}</CocosRsExports>
  </PropertyGroup>
</Project>
"#
    );
    vec![("cocos_rs.targets", TARGETS.to_owned()), ("sources.props", sources)]
}

/// A configuration file can leave sources out but add none, so one file includes them all. Its name does not end in
/// `.cpp`, because a build may compile all of those.
pub fn xcode(
    replaced: &[&str],
    compiled: &[String],
    cocostudio: Option<&Swap>,
    engine: &Engine,
    folder: &Path,
) -> Files {
    let (cocos, is_2x) = (&engine.cocos, engine.version.is_2x());
    let (beside, name) = if is_2x { ("proj.ios", "cocos2dx") } else { ("../build", "cocos2d_libs") };
    let project = fs::read_to_string(cocos.join(format!("{beside}/{name}.xcodeproj/project.pbxproj"))).ok();
    let is_compiled = |it: &&Swap| project.as_ref().is_none_or(|text| text.contains(file_name(&it.original)));
    let cocostudio = cocostudio.filter(is_compiled);
    let replaced: Vec<_> = replaced.iter().copied().chain(cocostudio.map(|it| file_name(&it.original))).collect();
    let compiled = compiled.iter().chain(cocostudio.map(|it| &it.copy));
    let path = relative(&cocos.join(beside), folder);
    // Xcode has no way to escape these.
    let path = if path.contains(['"', '\\', '$', '\n', '\r']) {
        "/Write-cocos-rs-to-a-folder-with-no-quote-backslash-or-dollar-sign-in-its-path".to_owned()
    } else {
        format!("$(SRCROOT)/{path}.")
    };
    let mut config = XCCONFIG.replace("@REPLACED@", &replaced.join(" ")).replace("@FOLDER@", &path);
    if is_2x && !project.is_some_and(|text| text.contains("CLANG_CXX_LANGUAGE_STANDARD")) {
        config +=
            "\n// The project names no standard, and the adapter needs C++11.\nCLANG_CXX_LANGUAGE_STANDARD = gnu++11\n";
    }
    let includes: String = compiled.map(|name| format!("#include \"{name}\"\n")).collect();
    let source = format!(
        "// Written by cocos-rs: all that Xcode compiles in place of the files that cocos_rs.xcconfig leaves out.\n\
         #ifndef CCRS_XCCONFIG\n\
         #error \"cocos-rs: choose cocos_rs.xcconfig as this target's configuration, and keep $(inherited) in its macros\"\n\
         #endif\n\n{includes}"
    );
    vec![("cocos_rs.xcconfig", config), ("cocos_rs_xcode.cc", source)]
}

/// The way from one folder to another, with a slash after each step. It holds wherever the game is checked out.
fn relative(from: &Path, to: &Path) -> String {
    let (from, to) = (resolved(from), resolved(to));
    let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
    let down: String = to.iter().skip(shared).map(|name| format!("{}/", name.to_string_lossy())).collect();
    "../".repeat(from.iter().count() - shared) + &down
}

/// Follows the links in a path whose end may not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let found = path.ancestors().find_map(|it| Some(dunce::canonicalize(it).ok()?.join(path.strip_prefix(it).ok()?)));
    found.unwrap_or(path)
}
