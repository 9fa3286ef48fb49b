//! What a unit's code takes from outside its own files: macros, free functions and inherited ones.
//!
//! Rust has its own `fmodf`, `clampf` and `MATH_EPSILON`, so it would not follow a patch that redefines one.

use std::collections::HashSet;

use crate::axmol;
use crate::catalog::Unit;
use crate::item::{Item, Role};
use crate::outline::PRAGMA;
use crate::survey::Survey;

/// The heading of their fingerprints in a release file.
pub const SECTION: &str = "(surroundings)";

/// Beginnings of names that games change, and on which no result hangs that the adapter does not pass on: settings,
/// attributes, reports, and the containers that the manager's replacement does without.
const SETTINGS: &str = "CC_ENABLE_ CC_USE_ COCOS2D_ CC_TARGET_ CC_PLATFORM_ CC_DLL CC_CONSTRUCTOR_ACCESS CC_DISALLOW_ \
    CC_REQUIRES_ CC_DEPRECATED CC_UNUSED NS_CC_ CCASSERT CCAssert CC_ASSERT CCLOG CC_SAFE_DELETE CC_BREAK_IF \
    CC_CALLBACK_ CC_SCHEDULE_SELECTOR HASH_ ccArray";
/// Whole names of that kind, and keywords that a parenthesis may follow.
const PLAIN_WORDS: [&str; 12] =
    ["NULL", "log", "format", "ssize_t", "uint8_t", "operator", "void", "bool", "int", "float", "double", "sizeof"];

/// Beginnings of the names of the types that Rust has its own arithmetic for.
const VALUE_TYPES: [&str; 8] = ["Vec2", "Vec3", "Point", "Size", "Rect", "Color", "Mat4", "Quaternion"];

/// The definitions and the unread files outside the unit's `parts` that can change what those mean.
pub fn of<'a>(survey: &Survey<'a>, unit: &Unit, parts: &[Item<'a>]) -> Vec<Item<'a>> {
    let file = format!("{}.cpp", unit.file);
    let seen = survey.included.seen_from(&file);
    let classes: HashSet<_> = parts.iter().map(|item| item.class).filter(|class| !class.is_empty()).collect();
    let ancestors: HashSet<_> = classes.iter().flat_map(|class| survey.ancestors(class)).collect();
    let is_part = |item: &Item| parts.iter().any(|part| part.is(item));

    let mut found: Vec<Item> = survey.included.unread(&file).collect();
    found.extend(survey.named(PRAGMA).iter().filter(|item| unit.shares_file_with(item)));
    let operators = survey.named("operator").iter().filter(|item| seen.contains(item.file));
    found.extend(operators.filter(|operator| may_replace_arithmetic(operator, parts)));
    let (mut users, mut done) = (parts.to_vec(), HashSet::new());
    while let Some(user) = users.pop() {
        for (word, is_called) in uses(&user) {
            let is_setting =
                || SETTINGS.split(' ').any(|it| axmol::old_macro(word).starts_with(it)) || PLAIN_WORDS.contains(&word);
            if !done.insert((word, is_called)) || is_setting() {
                continue;
            }
            let namesakes = || survey.named(word).iter().filter(|item| seen.contains(item.file));
            let is_member = |item: &Item, of: &HashSet<_>| {
                of.contains(item.class) && item.name != item.class && !item.tokens[0].is("friend")
            };
            let is_own_member = namesakes().any(|item| is_member(item, &classes));
            let is_inherited = namesakes().any(|item| is_member(item, &ancestors));
            let is_meant = |item: &&Item| match item.role {
                Role::Macro => true,
                Role::Class | Role::Expansion => false,
                _ if is_own_member || !is_called => false,
                _ if is_inherited => is_member(item, &ancestors),
                _ => item.class.is_empty() && !survey.units().iter().any(|owner| owner.lists(item)),
            };
            for item in namesakes().filter(is_meant).filter(|item| !is_part(item)) {
                if !found.iter().any(|it| it.is(item)) {
                    // Which platform or setting a definition is for makes no difference to what it does.
                    found.push(Item { conditions: "", ..*item });
                    users.extend(found.last().filter(|item| item.class.is_empty()));
                }
            }
        }
    }
    found
}

/// Whether a free operator on the engine's vectors or colours could be chosen in place of their own.
fn may_replace_arithmetic(operator: &Item, parts: &[Item]) -> bool {
    let head: Vec<_> =
        operator.words().skip_while(|word| *word != "operator").skip(1).take_while(|word| *word != ")").collect();
    let Some(open) = head.iter().position(|word| *word == "(").filter(|&open| open > 0) else { return false };
    let names_a_value = |word: &str| VALUE_TYPES.iter().any(|it| word.trim_start_matches("CC").starts_with(it));
    let has_sign = |part: &Item| part.words().collect::<Vec<_>>().windows(open).any(|run| run == &head[..open]);
    operator.class.is_empty()
        && !operator.file.starts_with("math")
        && head.iter().any(|word| names_a_value(word))
        && parts.iter().flat_map(Item::words).any(names_a_value)
        && parts.iter().any(|part| part.role == Role::Function && has_sign(part))
}

/// Each word, and whether it is called by a lookup that can leave the function.
fn uses<'a>(item: &Item<'a>) -> Vec<(&'a str, bool)> {
    let words: Vec<_> = ["", ""].into_iter().chain(item.words()).chain([""]).collect();
    let is_name = |word: &str| word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
    let is_class = |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let is_called = |run: &[&str]| match *run {
        [owner, "." | "->", ..] if owner != "this" => false,
        [owner, "::", ..] if is_class(owner) => false,
        // Such as `Vec2 offset(x, y)`.
        [_, before, ..] if is_class(before) => false,
        _ => run[3] == "(",
    };
    words.windows(4).filter(|run| is_name(run[2])).map(|run| (run[2], is_called(run))).collect()
}
