//! The code and the names that the guides give are those of files that CI compiles.

use std::fs;
use std::path::Path;

const GUIDES: [&str; 6] = [
    "docs/gameplay.md",
    "docs/hello.md",
    "docs/migration.md",
    "docs/features.md",
    "docs/rust-api.md",
    "docs/window.md",
];

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn unindented(code: &str) -> String {
    code.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

fn c_names(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| word.starts_with("ccrs_") || word.starts_with("CCRS_"))
}

#[test]
fn each_block_of_code_is_quoted_from_an_example() {
    let examples = [
        "game.cpp",
        "features.cpp",
        "plain.c",
        "tour.rs",
        "without_engine.rs",
        "rust_action/game.cpp",
        "rust_action/src/lib.rs",
        "starfall/cpp/play.cpp",
        "starfall/cpp/play_in_rust.cpp",
        "starfall/rust/build.rs",
        "starfall/rust/src/bridge.rs",
        "starfall/rust/src/lib.rs",
        "starfall/rust/src/menus.rs",
        "starfall/rust/src/play.rs",
        "starfall/window/src/main.rs",
        "../cpp_harness/extras/real_engine/src/bridge.rs",
        "../cpp_harness/extras/real_engine/src/physics.rs",
    ];
    let examples = examples.map(|name| unindented(&read(&format!("examples/{name}"))));
    for guide in GUIDES {
        let text = read(guide);
        let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        let blocks: Vec<_> = blocks.filter(|(language, _)| ["c", "cpp", "rust"].contains(&language.trim())).collect();
        assert!(!blocks.is_empty(), "{guide} has no code");
        for (_, code) in blocks {
            assert!(examples.iter().any(|example| example.contains(&unindented(code))), "{guide}:\n{code}");
        }
    }
}

#[test]
fn the_tables_have_the_headers_names_and_all_its_actions() {
    let (header, guides) = (read("include/cocos_rs.h"), GUIDES.map(read).concat());
    let headers = header.clone() + &read("include/cocos_rs_extras.h") + &read("adapter/debug_inspector.h");
    for name in c_names(&guides) {
        assert!(c_names(&headers).any(|known| known == name), "the header has no {name}");
    }
    for name in c_names(&header).filter(|name| name.ends_with("_create")) {
        assert!(c_names(&guides).any(|given| given == name), "no guide names {name}");
    }
}
