//! Writes `ccrs_config.h`, which tells the adapter what moves and how the engine's release behaves.

use crate::Result;
use crate::director;
use crate::plan::Plan;

/// The names of the `CCRS_CORRECT_*` constants.
pub const CORRECTIONS: [&str; 7] =
    ["ALL", "REPEAT_LAPS", "NESTED_FOREVER", "IMMEDIATE_STOP", "COLOR_RANGE", "EASE_ENDS", "SCENE_SWITCHING"];

/// Where releases disagree: a macro, and the units, member and word that show it.
const TRAITS: [(&str, &[&str], &str, &str); 4] = [
    ("CCRS_EPSILON_TIMING", &["ActionInterval"], "step", "MATH_EPSILON"),
    ("CCRS_PROGRESS_DRIVES_LOADING_BAR", &["ProgressTo", "ProgressFromTo"], "update", "LoadingBar"),
    ("CCRS_STACK_DROPS_TOP_FIRST", &[director::UNIT], director::DROP_SCENE_STACK, "popBack"),
    ("CCRS_FLOAT_CALLBACK_BY_REFERENCE", &["ActionFloat"], "initWithDuration", "&"),
];

/// The constant for a correction's name, in either case and with `-` or `_`.
pub fn correction(name: &str) -> Result<String> {
    let constant = name.to_uppercase().replace('-', "_");
    if !CORRECTIONS.contains(&constant.as_str()) {
        return Err(format!("there is no correction `{name}`. The corrections are: {}", CORRECTIONS.join(" ")));
    }
    Ok(format!("CCRS_CORRECT_{constant}"))
}

pub fn header(plan: &Plan, corrections: &[String]) -> String {
    let define = |name: &str, value: bool| format!("#define {name} {}\n", u8::from(value));
    let moves: String =
        plan.decisions.iter().map(|it| define(&format!("CCRS_MOVES_{}", it.unit.name), it.moves())).collect();
    let traits = TRAITS
        .map(|(name, units, member, word)| {
            define(name, units.iter().any(|it| plan.decision(it).replaces(member, word)))
        })
        .concat();
    let corrections = if corrections.is_empty() { "0".into() } else { format!("({})", corrections.join(" | ")) };
    format!(
        "// Written by cocos-rs.\n#pragma once\n\n{moves}\n{traits}\n\
         #ifndef CCRS_DEFAULT_CORRECTIONS\n#define CCRS_DEFAULT_CORRECTIONS {corrections}\n#endif\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_corrections_are_those_of_the_library() {
        let profile = include_str!("../../model/profile.rs");
        let constants =
            profile.lines().filter_map(|line| line.strip_prefix("pub const CCRS_CORRECT_")?.split_once(':'));
        let mut names: Vec<_> = constants.map(|(name, _)| name).collect();
        names.rotate_right(1);
        assert_eq!(names, CORRECTIONS);
    }
}
