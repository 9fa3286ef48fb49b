//! Drops the text that no compiler sees: the dead branches of `#if 0` and `#if 1`, and the marks that editors use.

use std::ops::Range;

use crate::lexer::Token;

/// Where the reading stands in one `#if` ... `#endif`.
#[derive(Default)]
struct Branches {
    is_dead: bool,
    /// A branch was certain, so the later ones are dead.
    is_settled: bool,
    /// A branch hangs on the build, so the group's lines are kept from there on.
    is_kept: bool,
}

/// The live tokens, and the spans of the preprocessor lines that were dropped around dead text.
pub fn drop_dead_text(tokens: Vec<Token>) -> (Vec<Token>, Vec<Range<usize>>) {
    let (mut live, mut fences, mut groups) = (Vec::new(), Vec::new(), Vec::<Branches>::new());
    for mut token in tokens {
        let (keyword, condition) = token.directive().unwrap_or_default();
        if matches!(keyword, "if" | "ifdef" | "ifndef") {
            groups.push(Branches::default());
        }
        let is_branch = matches!(keyword, "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif");
        let Some((group, outer)) = groups.split_last_mut().filter(|_| is_branch) else {
            let is_mark =
                keyword == "pragma" && ["mark", "region", "endregion"].iter().any(|it| condition.starts_with(it));
            if !is_mark && !groups.iter().any(|group| group.is_dead) {
                live.push(token);
            }
            continue;
        };
        let is_within_dead = outer.iter().any(|group| group.is_dead);
        let value = match keyword {
            _ if token.is_doubtful => None,
            "if" | "elif" => constant(condition),
            "else" => Some(true),
            _ => None,
        };
        let is_kept = if keyword == "endif" {
            groups.pop().is_some_and(|group| group.is_kept)
        } else if group.is_settled || value == Some(false) {
            group.is_dead = !token.is_doubtful;
            token.is_doubtful
        } else {
            if keyword == "elif" && !group.is_kept {
                token.text = format!("# if {condition}");
            }
            *group =
                Branches { is_dead: false, is_settled: value.is_some(), is_kept: group.is_kept || value.is_none() };
            group.is_kept
        };
        if !is_within_dead {
            if is_kept { live.push(token) } else { fences.push(token.span) }
        }
    }
    (live, fences)
}

/// The value of a condition that no macro can change.
fn constant(condition: &str) -> Option<bool> {
    let words: Vec<_> = condition.split(' ').filter(|word| !matches!(*word, "(" | ")")).collect();
    match words[..] {
        ["0" | "false"] | ["!", "1"] => Some(false),
        ["1" | "true"] | ["!", "0"] => Some(true),
        _ if words.contains(&"|") || words.contains(&"?") => None,
        _ => (condition.starts_with("0 & & ") || condition.ends_with(" & & 0")).then_some(false),
    }
}
