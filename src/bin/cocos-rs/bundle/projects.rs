//! The files through which ndk-build, Visual Studio and Xcode take in the folder.

use std::path::{Path, PathBuf};

use super::{Bundle, file_name};

const TARGETS: &str = include_str!("project_files/cocos_rs.targets");
const XCCONFIG: &str = include_str!("project_files/cocos_rs.xcconfig");

pub const NDK_BUILD: [(&str, &str); 2] =
    [("Android.mk", include_str!("project_files/Android.mk")), ("attach.mk", include_str!("project_files/attach.mk"))];

pub fn visual_studio(bundle: &Bundle, exports: &[String]) -> [(&'static str, String); 2] {
    let optional: Vec<_> = bundle.optional.iter().map(|path| file_name(path)).collect();
    let replaced: Vec<_> = replaced_names(bundle).into_iter().filter(|name| !optional.contains(name)).collect();
    let compiled: Vec<_> = bundle.compiled.iter().map(String::as_str).filter(|name| name.ends_with(".cpp")).collect();
    let [replaced, optional, compiled] = [replaced, optional, compiled].map(|names| names.join(";"));
    let exports = exports.join(" /EXPORT:");
    let sources = format!(
        r#"<!-- Written by cocos-rs, for cocos_rs.targets. -->
<Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <PropertyGroup>
    <CocosRsReplaced>;{replaced};</CocosRsReplaced>
    <CocosRsOptional>;{optional};</CocosRsOptional>
    <CocosRsCompiled>{compiled}</CocosRsCompiled>
    <CocosRsExports>/EXPORT:{exports}</CocosRsExports>
  </PropertyGroup>
</Project>
"#
    );
    [("cocos_rs.targets", TARGETS.to_owned()), ("sources.props", sources)]
}

/// A configuration file can leave sources out but add none, so one file includes them all. Its name does not end in
/// `.cpp`, because a build may compile all of those.
pub fn xcode(bundle: &Bundle, cocos: &Path, folder: &Path) -> [(&'static str, String); 2] {
    let path = relative(&cocos.join("../build"), folder);
    // Xcode has no way to escape these.
    let path = if path.contains(['"', '\\', '$', '\n', '\r']) {
        "/Write-cocos-rs-to-a-folder-with-no-quote-backslash-or-dollar-sign-in-its-path".to_owned()
    } else {
        format!("$(SRCROOT)/{path}.")
    };
    let config = XCCONFIG.replace("@REPLACED@", &replaced_names(bundle).join(" ")).replace("@FOLDER@", &path);
    let includes: String = bundle.compiled.iter().map(|name| format!("#include \"{name}\"\n")).collect();
    let source = format!(
        "// Written by cocos-rs: all that Xcode compiles in place of the files that cocos_rs.xcconfig leaves out.\n\
         #ifndef CCRS_XCCONFIG\n\
         #error \"cocos-rs: choose cocos_rs.xcconfig as this target's configuration, and keep $(inherited) in its macros\"\n\
         #endif\n\n{includes}"
    );
    [("cocos_rs.xcconfig", config), ("cocos_rs_xcode.cc", source)]
}

fn replaced_names(bundle: &Bundle) -> Vec<&str> {
    bundle.replaced.iter().map(|path| file_name(path)).collect()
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
    let found = path.ancestors().find_map(|it| Some(it.canonicalize().ok()?.join(path.strip_prefix(it).ok()?)));
    found.unwrap_or(path)
}
