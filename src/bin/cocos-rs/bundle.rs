//! Everything that a game's build takes in, for one flat folder. Its files find each other with no include path.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

use crate::config;
use crate::copy::copy;
use crate::engine::{Engine, Source};
use crate::lexer::tokenize;
use crate::plan::Plan;

static ADAPTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/adapter");
static HEADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/include");
static ANDROID: Dir = include_dir!("$CARGO_MANIFEST_DIR/android");

pub struct Bundle {
    /// Contents by file name.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The engine's files that have a copy, as paths under `cocos/`.
    pub replaced: Vec<String>,
    /// The names of the files to compile in their place.
    pub compiled: Vec<String>,
}

impl Bundle {
    pub fn new(engine: &Engine, sources: &[Source], plan: &Plan, corrections: &[String]) -> Self {
        let mut files: BTreeMap<_, _> = [&ADAPTER, &HEADERS, &ANDROID]
            .into_iter()
            .flat_map(Dir::files)
            .map(|file| (file.path().to_string_lossy().into_owned(), file.contents().to_vec()))
            .filter(|(name, _)| name != "units.toml")
            .collect();
        files.insert("ccrs_config.h".into(), config::header(plan, corrections).into());
        files.insert("cocos_rs.def".into(), exports(&files["cocos_rs.h"]).into());
        let mut replaced = Vec::new();
        for source in sources.iter().filter(|source| source.name.ends_with(".cpp")) {
            let name = source.name.rsplit('/').next().unwrap_or(&source.name);
            files.insert(name.to_owned(), copy(&engine.cocos, source, plan));
            replaced.push(source.name.clone());
        }
        let compiled: Vec<_> = files.keys().filter(|name| name.ends_with(".cpp")).cloned().collect();

        let (old, new, falls_back) = (replaced.join(" "), compiled.join(" "), u8::from(plan.falls_back()));
        let cmake = format!("set(ccrs_replaced {old})\nset(ccrs_compiled {new})\nset(ccrs_falls_back {falls_back})\n");
        files.insert("sources.cmake".into(), cmake.into());
        files.insert("sources.mk".into(), format!("CCRS_REPLACED := {old}\nCCRS_COMPILED := {new}\n").into());
        Self { files, replaced, compiled }
    }
}

/// The list with which an engine that is a DLL passes the header's functions on to the game.
fn exports(header: &[u8]) -> String {
    let tokens = tokenize(header);
    // In `ccrs_result (*callback)(void)`, the name before the parenthesis is a type's.
    let functions = tokens.windows(3).filter(|it| it[0].text.starts_with("ccrs_") && it[1].is("(") && !it[2].is("*"));
    format!("EXPORTS\n{}", functions.map(|it| format!("{}\n", it[0].text)).collect::<String>())
}
