//! cocos2d-x 2.x: its version, its files, and its edition of the adapter.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::Dir;

use crate::catalog::FILES_OF_2X;
use crate::reading::Reading;
use crate::source::Source;
use crate::version::Version;

/// From `cocos2dx/`.
pub const INCLUDE_PATH: [&str; 5] = ["", "include", "cocoa", "kazmath/include", "platform"];
const PLATFORMS: [&str; 5] = ["android", "ios", "linux", "mac", "win32"];

/// The files that it shares with 3.x, and that no other includes.
const SHARED: &[&str] = &[
    "ccrs_action_calls.cpp",
    "ccrs_classify.cpp",
    "ccrs_extras_actions.cpp",
    "ccrs_extras_calls.cpp",
    "lua_stack.h",
    "ccrs_install.cpp",
    "ccrs_lua_errors.cpp",
    "ccrs_scene_calls.cpp",
];

/// Its words for the members that those name. `adapter/2.x/old_engine.h` has aliases for the types.
const MEMBERS: &[(&str, &str)] = &[
    (
        "Director::getInstance()->getTextureCache()->addImage(name)",
        "CCTextureCache::sharedTextureCache()->addImage(name.c_str())",
    ),
    ("Director::getInstance", "Director::sharedDirector"),
    ("ScriptEngineManager::getInstance", "ScriptEngineManager::sharedManager"),
    ("SpriteFrameCache::getInstance", "SpriteFrameCache::sharedSpriteFrameCache"),
    ("getSpriteFrameByName(name)", "spriteFrameByName(name.c_str())"),
    ("(frame, name)", "(frame, name.c_str())"),
    ("std::string(key, length)", "std::string(key, length).c_str()"),
    ("CallFuncN::create([", "NodeCall::create(["),
    ("isDone() const override", "isDone() override"),
    ("->isFlipped", "->isFlip"),
    ("cocos2d::log", "cocos2d::CCLog"),
    ("(sprite)->getSpriteFrame", "(sprite)->displayFrame"),
    ("->setSpriteFrame", "->setDisplayFrame"),
    ("_referenceCount)", "m_uReference)"),
    ("_splitTimes)", "m_pSplitTimes)"),
    ("_origFrame)", "m_pOrigFrame)"),
    ("_key))", "m_strKey).c_str())"),
    ("_color)", "m_tColor)"),
    ("#include \"engine_classes.h\"", "#include \"old_engine.h\""),
];

/// Its names for the projects, in the instructions at the top of the files that attach to those.
const PROJECTS: &[(&str, &str)] = &[
    ("cocos/Android.mk", "cocos2dx/Android.mk"),
    ("libcocos2d.vcxproj", "cocos2d.vcxproj"),
    ("build/cocos2d_libs.xcodeproj", "cocos2dx/proj.ios/cocos2dx.xcodeproj"),
    ("libcocos2d target", "cocos2dx target"),
];

pub fn with_its_projects(text: String) -> String {
    replaced(text, PROJECTS)
}

fn replaced(text: String, words: &[(&str, &str)]) -> String {
    words.iter().fold(text, |text, (later, own)| text.replace(later, own))
}

/// Up to 2.2.3 the header's macro says 2.1, and only `cocos2dVersion()` is right.
pub fn version(cocos: &Path) -> Option<Version> {
    let source = Source::read(cocos, "cocos2d.cpp", Reading::Live).ok()?;
    let patch =
        source.tokens.iter().find_map(|token| token.text.strip_prefix('"')?.split_once("2.2.")?.1.chars().next());
    Some(Version(0x0002_0200 + patch?.to_digit(10)?))
}

/// `actions/CCAction.h` for `2d/CCAction.h`.
pub fn file(path: &str) -> String {
    let (stem, extension) = path.rsplit_once('.').unwrap_or_default();
    FILES_OF_2X.iter().find(|it| it.0 == stem).map_or(path.to_owned(), |it| format!("{}.{extension}", it.1))
}

/// Each platform's folder is on that platform's include path, and has its own version of some headers.
pub fn platform_headers(cocos: &Path, name: &str) -> Vec<PathBuf> {
    PLATFORMS.iter().map(|it| cocos.join("platform").join(it).join(name)).filter(|path| path.is_file()).collect()
}

/// The files of `adapter/2.x/`, and those of `adapter/` that it needs and does not replace.
pub fn adapter(all: &Dir) -> Vec<(String, Vec<u8>)> {
    let own =
        all.get_dir("2.x").expect("the tool carries it").files().filter_map(|file| file.path().file_name()?.to_str());
    let (mut waiting, mut files) =
        (Vec::from_iter(own.chain(SHARED.iter().copied()).map(str::to_owned)), BTreeMap::new());
    while let Some(name) = waiting.pop() {
        let file = all.get_file(format!("2.x/{name}")).or(all.get_file(&name)).filter(|_| !files.contains_key(&name));
        let Some(text) = file.and_then(|file| file.contents_utf8()) else { continue };
        let text = if name == "old_engine.h" { text.to_owned() } else { translated(text) };
        waiting.extend(compiled_includes(&text).map(str::to_owned));
        files.insert(name, text.into());
    }
    files.into_iter().collect()
}

/// The names that a file includes, but for those under `#if !CCRS_IS_2X`.
fn compiled_includes(text: &str) -> impl Iterator<Item = &str> {
    let mut is_left_out = false;
    text.lines().filter_map(move |line| {
        is_left_out = line == "#if !CCRS_IS_2X" || is_left_out && included(line).is_some();
        included(line).filter(|_| !is_left_out)
    })
}

fn included(line: &str) -> Option<&str> {
    line.strip_prefix("#include \"")?.split('"').next()
}

/// One header takes the place of all the engine's.
fn translated(text: &str) -> String {
    let is_engines = |line| included(line).is_some_and(|name| name.contains('/'));
    let lines =
        text.split_inclusive('\n').map(|line| if is_engines(line) { "#include \"old_engine.h\"\n" } else { line });
    replaced(lines.collect(), MEMBERS)
}
