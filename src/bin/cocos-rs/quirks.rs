//! Tells which quirks an engine has, from the function that shows each.

use crate::catalog::Quirk;
use crate::decision::Decision;
use crate::drawing;
use crate::item::{Item, Role};
use crate::pausing;
use crate::posting;
use crate::setters;
use crate::survey::Survey;

impl Quirk {
    pub fn depends_on_patches(&self) -> bool {
        self.shown_by.iter().any(|&sign| sign.ends_with(" is patched") || sign == setters::SIGN)
    }
}

/// What each unit that moves says, by its index among the decisions.
pub fn answers(quirk: &Quirk, decisions: &[Decision]) -> Vec<(usize, bool)> {
    let moving = || decisions.iter().enumerate().filter(|(_, decision)| decision.moves());
    let answers = |sign| moving().filter_map(move |(at, decision)| Some((at, answer(decision, sign)?)));
    quirk.shown_by.iter().copied().flat_map(answers).collect()
}

/// What the engine's text says, for when none of those units moves.
pub fn is_in(quirk: &Quirk, survey: &Survey) -> bool {
    quirk.shown_by.iter().any(|sign| match sign.split_once(" is ") {
        Some((name, "missing")) => !survey.all().any(|item| item.is_named(name)),
        Some((file, "deleted")) => !survey.included.engine_has(file),
        _ if *sign == setters::SIGN => setters::are_known(survey),
        _ if *sign == pausing::SIGN => pausing::is_known(survey),
        _ if *sign == posting::SIGN => posting::is_shared(survey.all()),
        _ => drawing::is_known(sign, &survey.included.drawing).or_else(|| shown(sign, survey.all())) == Some(true),
    })
}

fn answer(decision: &Decision, sign: &str) -> Option<bool> {
    match sign.strip_suffix(" is patched") {
        Some(name) => decision.patched.iter().any(|item| item.stands_for(name)).then_some(true),
        None => shown(sign, decision.known.iter()),
    }
}

/// None if the items do not define the function that the sign names.
fn shown<'i, 'a: 'i>(sign: &str, items: impl Iterator<Item = &'i Item<'a>>) -> Option<bool> {
    let [name, verb @ ("has" | "lacks"), tokens @ ..] = &sign.split(' ').collect::<Vec<_>>()[..] else { return None };
    let definitions = items.filter(|item| matches!(item.role, Role::Function | Role::Passage) && item.is_named(name));
    let has = definitions.map(|item| item.words().collect::<Vec<_>>().windows(tokens.len()).any(|run| run == tokens));
    Some(has.max()? == (*verb == "has"))
}
