//! The committed headers are what cbindgen makes of the sources. `UPDATE_HEADERS=1 cargo test --test header` rewrites
//! them.

use std::path::{Path, PathBuf};

use cbindgen::{Builder, Config, DocumentationStyle, ItemType, Language, RenameRule, Style};

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn assert_current(header: &str, config: Config, sources: &[&str]) {
    let config = Config { line_length: 120, tab_width: 4, usize_is_size_t: true, no_includes: true, ..config };
    let builder = sources.iter().fold(Builder::new().with_config(config), |all, source| all.with_src(in_crate(source)));
    let mut generated = Vec::new();
    builder.generate().expect("cbindgen reads the sources").write(&mut generated);
    // cbindgen puts no underscore before a digit.
    let mut generated = String::from_utf8_lossy(&generated).replace("ION3D", "ION_3D");
    if header.starts_with("adapter/") {
        generated += &catching_lua_errors(&generated);
    }
    if std::env::var_os("UPDATE_HEADERS").is_some() {
        std::fs::write(in_crate(header), &generated).expect("the header can be written");
    }
    let committed = std::fs::read_to_string(in_crate(header)).expect("the header is committed");
    assert!(
        committed.lines().eq(generated.lines()),
        "{header} is stale: run `UPDATE_HEADERS=1 cargo test --test header`"
    );
}

/// Macros that send each call of a header's functions through `adapter/lua_errors.h`.
fn catching_lua_errors(header: &str) -> String {
    let heads = header.lines().filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
    let functions = heads.filter(|name| name.starts_with("ccrs_"));
    let macros: String = functions
        .map(|name| {
            format!("#define {name}(...) catchingLuaErrors([&] {{ return ccrs_adapter::{name}(__VA_ARGS__); }})\n")
        })
        .collect();
    format!("\n#include \"lua_errors.h\"\n#if CCRS_CATCHES_LUA_ERRORS\n{macros}#endif\n")
}

fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

/// The C names of the public types.
const PUBLIC_NAMES: &str = "
    Code=result StageHandle=stage NodeHandle=node ActionHandle=action RunHandle=run PathHandle=path SpringHandle=spring
    Vec2=vec2 Vec3=vec3 Rgb=rgb AnimationFrame=frame TransitionPlan=transition Curve=curve Style=style Lifecycle=lifecycle
    PropertyName=property NodeCallbacks=node_callbacks ActionCallbacks=action_callbacks FreeUser=free_user
    LogCallback=log_callback NodeCallback=node_callback ValueCallback=value_callback EaseCallback=ease_callback
    StageCallback=stage_callback SwitchCallback=switch_callback DrawCallback=draw_callback LapCallback=lap_callback
    ContentKind=content Drawn=draw_item DrawnList=draw_list";

fn public_names() -> impl Iterator<Item = (String, String)> {
    let pairs = PUBLIC_NAMES.split_whitespace().filter_map(|pair| pair.split_once('='));
    pairs.map(|(rust, c)| (rust.to_owned(), format!("ccrs_{c}")))
}

const VECTORS: &str = "
typedef struct ccrs_vec2 {
    float x, y;
} ccrs_vec2;

typedef struct ccrs_vec3 {
    float x, y, z;
} ccrs_vec3;";

#[test]
fn the_public_header_is_current() {
    let mut config = Config {
        language: Language::C,
        cpp_compat: true,
        style: Style::Type,
        documentation_style: DocumentationStyle::C99,
        header: Some(include_str!("../src/ffi/api/conventions.h").trim_end().to_owned()),
        include_guard: Some("COCOS_RS_H".to_owned()),
        sys_includes: names(&["stdbool.h", "stddef.h", "stdint.h"]),
        after_includes: Some(VECTORS.to_owned()),
        ..Config::default()
    };
    config.export.include = names(&["Curve", "Style"]);
    config.export.exclude = names(&["Corrections", "NAMES", "DEFAULT_PERIOD", "Lists"]);
    config.export.rename.extend(public_names());
    config.enumeration.rename_variants = RenameRule::QualifiedScreamingSnakeCase;
    let handle_api = "results handles/mod user stage nodes properties own_nodes intervals instants composites motion own_actions tweens runs timers drawing director";
    let handle_api: Vec<_> = handle_api.split(' ').map(|name| format!("src/ffi/api/{name}.rs")).collect();
    let types = ["corrections", "curves", "transitions", "nodes", "scenes"].map(|name| format!("src/model/{name}.rs"));
    let settings = ["src/ffi/settings.rs", "src/engine/mod.rs", "src/core/plan/property.rs"];
    let sources = settings.into_iter().chain(handle_api.iter().chain(&types).map(String::as_str));
    assert_current("include/cocos_rs.h", config, &sources.collect::<Vec<_>>());
}

const ENGINE_TYPES: &str = "
namespace cocos2d {
#if !CCRS_IS_2X
class Action;
class ActionManager;
class Director;
class Node;
#endif
class Component;
class Event;
class EventDispatcher;
class EventListener;
class EventTouch;
class Touch;
}

namespace ccrs_adapter {
using ActionPtr = cocos2d::Action*;
using MaybeAction = cocos2d::Action*;
using NodePtr = cocos2d::Node*;
using MaybeNode = cocos2d::Node*;
using ComponentPtr = cocos2d::Component*;
using MaybeComponent = cocos2d::Component*;
using DirectorPtr = cocos2d::Director*;
using ManagerPtr = cocos2d::ActionManager*;
using MaybeManager = cocos2d::ActionManager*;
using MaybeTarget = void*;
using DispatcherPtr = cocos2d::EventDispatcher*;
using ListenerPtr = cocos2d::EventListener*;
using MaybeListener = cocos2d::EventListener*;
using EventPtr = cocos2d::Event*;
using TouchEventPtr = cocos2d::EventTouch*;
using MaybeTouch = cocos2d::Touch*;
template <class T> using MaybeUninit = T;
struct Pair { float x, y; };
struct Triple { float x, y, z; };
struct MatrixCell;
}";

fn adapter_config(title: &str) -> Config {
    let mut config = Config {
        language: Language::Cxx,
        documentation: false,
        header: Some(format!("// {title} Private, and generated by cbindgen.")),
        pragma_once: true,
        namespace: Some("ccrs_adapter".to_owned()),
        ..Config::default()
    };
    config.export.item_types =
        vec![ItemType::Enums, ItemType::Structs, ItemType::Typedefs, ItemType::OpaqueItems, ItemType::Functions];
    config.export.exclude = names(&[
        "ComponentPtr",
        "MatrixCell",
        "NodeClass",
        "MaybeAction",
        "MaybeComponent",
        "MaybeListener",
        "MaybeManager",
        "MaybeNode",
        "MaybeTarget",
        "MaybeTouch",
        "MaybeUninit",
        "Option",
    ]);
    config.export.rename.extend([("Vec2", "Pair"), ("Vec3", "Triple")].map(|(old, new)| (old.into(), new.into())));
    config.structure.rename_fields = RenameRule::CamelCase;
    // Otherwise MSVC's /EHsc assumes that no exception of the game's comes back through a C function.
    config.function.postfix = Some("noexcept(false)".to_owned());
    config
}

#[test]
fn the_adapters_header_is_current() {
    let mut config = adapter_config("What the adapter and the library call in each other.");
    config.sys_includes = names(&["stddef.h", "stdint.h"]);
    config.after_includes = Some(ENGINE_TYPES.to_owned());
    // These only index the tables of calls.
    config.export.include = names(&["TreeEdit", "NodeHook", "TimelineCall"]);
    let sources = [
        "src/ffi/engine/mod.rs",
        "src/engine/mod.rs",
        "src/model/mod.rs",
        "src/core/tree/mod.rs",
        "src/core/visit/mod.rs",
        "src/core/components/mod.rs",
        "src/core/studio/mod.rs",
        "src/core/scheduler/timer.rs",
    ];
    assert_current("adapter/ccrs_engine.h", config, &sources);
}

#[test]
fn the_extras_header_is_current() {
    let mut config = adapter_config("What the extras and the library call in each other.");
    config.includes = names(&["ccrs_engine.h", "cocos_rs.h"]);
    config.export.rename.extend(public_names().filter(|(name, _)| !["Rgb", "Style", "Vec2"].contains(&&**name)));
    assert_current(
        "adapter/ccrs_extras_entries.h",
        config,
        &[
            "src/ffi/extras/mod.rs",
            "src/engine/extras.rs",
            "src/engine/building.rs",
            "src/engine/game/calls.rs",
            "src/engine/game/listeners.rs",
            "src/core/game/host.rs",
        ],
    );
}
