//! Writes `ccrs_config.h`, which tells the adapter what moves and how the engine's release behaves.

use crate::Result;
use crate::catalog::{CORRECTIONS, UNITS};
use crate::plan::Plan;

/// The constant for a correction's name, in either case and with `-` or `_`.
pub fn correction(name: &str) -> Result<String> {
    let constant = name.to_uppercase().replace('-', "_");
    let names: Vec<_> = CORRECTIONS.iter().map(|correction| correction.0).collect();
    if constant != "ALL" && !names.contains(&constant.as_str()) {
        return Err(format!("there is no correction `{name}`. The corrections are: ALL {}", names.join(" ")));
    }
    Ok(format!("CCRS_CORRECT_{constant}"))
}

pub fn header(plan: &Plan, corrections: &[String]) -> String {
    let define = |name: String, value: bool| format!("#define CCRS_{name} {}\n", u8::from(value));
    let moves: String =
        UNITS.iter().map(|unit| define(format!("MOVES_{}", unit.name), plan.moves(unit.name))).collect();
    let behaviours: String = plan.behaviours.iter().map(|&(name, holds)| define(name.to_uppercase(), holds)).collect();
    let corrections = if corrections.is_empty() { "0".into() } else { format!("({})", corrections.join(" | ")) };
    format!(
        "// Written by cocos-rs.\n#pragma once\n\n{moves}\n{behaviours}\n\
         #ifndef CCRS_DEFAULT_CORRECTIONS\n#define CCRS_DEFAULT_CORRECTIONS {corrections}\n#endif\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_corrections_are_those_of_the_library() {
        let header = include_str!("../../../include/cocos_rs.h");
        let names = header.lines().filter_map(|line| line.strip_prefix("#define CCRS_CORRECT_")?.split(' ').next());
        assert!(names.filter(|name| *name != "ALL").eq(CORRECTIONS.iter().map(|correction| correction.0)));
    }
}
