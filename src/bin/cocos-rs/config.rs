//! The headers that configure the adapter.

use std::path::Path;

use crate::catalog::UNITS;
use crate::corrections::Choice;
use crate::outcome::{Result, cannot};
use crate::plan::Plan;

/// The symbol that only a library with this adapter's interface defines.
pub const INTERFACE: &str = env!("COCOS_RS_INTERFACE");

const START: &str = "// Written by cocos-rs.\n#pragma once\n\n";

/// `ccrs_config.h`, which says what moves and which quirks the engine has.
pub fn header(plan: &Plan) -> String {
    let define = |name: String, value: bool| format!("#define CCRS_{name} {}\n", u8::from(value));
    let moves: String =
        UNITS.iter().map(|unit| define(format!("MOVES_{}", unit.name), plan.moves(unit.name))).collect();
    let lacked = UNITS.iter().filter(|unit| plan.lacks(unit.name));
    let moves = lacked.fold(moves, |text, unit| text + &define(format!("LACKS_{}", unit.name), true));
    let quirks: String = plan.quirks.iter().map(|&(name, holds)| define(name.to_uppercase(), holds)).collect();
    let moved: Vec<_> = UNITS.iter().map(|unit| unit.name).filter(|name| plan.moves(name)).collect();
    format!("{START}{moves}\n#define CCRS_MOVED_UNITS \"{}\"\n\n{quirks}", moved.join(" "))
}

/// `ccrs_install_config.h`. Only one file includes it, so that a change here compiles no other again.
pub fn install_header(corrections: Choice) -> String {
    format!(
        "{START}#define CCRS_INTERFACE {INTERFACE}\n\n\
         #ifndef CCRS_DEFAULT_CORRECTIONS\n#define CCRS_DEFAULT_CORRECTIONS {}\n#endif\n",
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
