//! Writes `ccrs_config.h`, which tells the adapter what moves and how the engine's release behaves.

use std::path::Path;

use crate::catalog::UNITS;
use crate::corrections::Choice;
use crate::outcome::{Result, cannot};
use crate::plan::Plan;

pub fn header(plan: &Plan, corrections: Choice) -> String {
    let define = |name: String, value: bool| format!("#define CCRS_{name} {}\n", u8::from(value));
    let moves: String =
        UNITS.iter().map(|unit| define(format!("MOVES_{}", unit.name), plan.moves(unit.name))).collect();
    let quirks: String = plan.quirks.iter().map(|&(name, holds)| define(name.to_uppercase(), holds)).collect();
    let moved: Vec<_> = UNITS.iter().map(|unit| unit.name).filter(|name| plan.moves(name)).collect();
    format!(
        "// Written by cocos-rs.\n#pragma once\n\n{moves}\n#define CCRS_MOVED_UNITS \"{}\"\n\n{quirks}\n\
         #ifndef CCRS_DEFAULT_CORRECTIONS\n#define CCRS_DEFAULT_CORRECTIONS {}\n#endif\n",
        moved.join(" "),
        corrections.expression()
    )
}

/// The units that move, by the header that was written into a folder.
pub fn moved_units(folder: &Path) -> Result<Vec<String>> {
    let path = folder.join("ccrs_config.h");
    let header = std::fs::read_to_string(&path).map_err(cannot("read", &path))?;
    Ok(header
        .lines()
        .filter_map(|line| line.strip_prefix("#define CCRS_MOVES_")?.strip_suffix(" 1"))
        .map(str::to_owned)
        .collect())
}
