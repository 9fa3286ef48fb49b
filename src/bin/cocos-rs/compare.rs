//! Compares one unit of a user's engine with a known release.

use std::collections::HashSet;

use crate::item::{Item, Role};
use crate::release::{Print, Release};
use crate::survey::Survey;
use crate::units::Unit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Edited,
    Missing,
    Reordered,
    /// A field, or a macro call that may hold one.
    AddedData,
    AddedOverride,
    /// A macro, function or overload that the unit's code would now use.
    AddedInUse,
    /// Added code that uses fields in which Rust keeps its own data.
    AddedIntruder,
}

pub struct Difference {
    pub change: Change,
    pub role: String,
    pub full_name: String,
    /// The path under `cocos/`.
    pub file: String,
    pub line: Option<usize>,
}

impl Difference {
    fn at(item: &Item, change: Change) -> Self {
        let (role, file) = (item.role.noun().to_owned(), item.file.to_owned());
        Self { change, role, full_name: item.full_name(), file, line: Some(item.line()) }
    }

    fn missing(unit: &Unit, print: &Print) -> Self {
        let extension = if matches!(print.role.as_str(), "declaration" | "field" | "class") { "h" } else { "cpp" };
        let (role, full_name, file) =
            (print.role.clone(), print.full_name.clone(), format!("{}.{extension}", unit.file));
        Self { change: Change::Missing, role, full_name, file, line: None }
    }
}

pub struct Comparison<'a> {
    /// The items that are as the release has them.
    pub known: Vec<Item<'a>>,
    /// Empty if the unit can move. Harmless additions are not listed.
    pub differences: Vec<Difference>,
}

pub fn compare<'a>(survey: &Survey<'a>, unit: &Unit, release: &Release) -> Comparison<'a> {
    let mut prints: Vec<_> = release.prints.iter().filter(|print| print.unit == unit.name).collect();
    let field_order: Vec<_> =
        prints.iter().filter(|it| it.role == Role::Field.noun()).map(|it| &it.full_name).collect();
    let hashes: HashSet<_> = prints.iter().map(|print| print.hash).collect();
    let mut rest = survey.parts(unit, |item| hashes.contains(&item.fingerprint()));

    let known = pair_off(&mut rest, &mut prints, |item, print| item.fingerprint() == print.hash);
    let mut edited = pair_off(&mut rest, &mut prints, |item, print| item.arity == print.arity);
    edited.extend(pair_off(&mut rest, &mut prints, |_, _| true));

    let mut differences: Vec<_> = edited.iter().map(|item| Difference::at(item, Change::Edited)).collect();
    let additions = Additions { survey, unit, release, known: &known };
    differences.extend(rest.iter().filter_map(|item| Some(Difference::at(item, additions.harm(item)?))));
    differences.extend(additions.intruders(&rest).map(|item| Difference::at(item, Change::AddedIntruder)));
    // A helper that only edited code uses was not looked for, so it cannot be called missing.
    let is_own = |print: &Print| unit.has_class(print.full_name.split("::").next().unwrap_or_default());
    prints.retain(|print| edited.is_empty() || is_own(print));
    differences.extend(prints.iter().map(|print| Difference::missing(unit, print)));
    if differences.is_empty() {
        let mut fields = known.iter().filter(|item| item.role == Role::Field).zip(field_order);
        let misplaced = fields.find(|(item, name)| item.full_name() != **name);
        differences.extend(misplaced.map(|(item, _)| Difference::at(item, Change::Reordered)));
    }
    Comparison { known, differences }
}

/// Takes out each item, with a print of its name and role, for which `fits` holds.
fn pair_off<'a>(
    items: &mut Vec<Item<'a>>,
    prints: &mut Vec<&Print>,
    fits: impl Fn(&Item, &Print) -> bool,
) -> Vec<Item<'a>> {
    let paired;
    (paired, *items) = items.iter().partition(|item| {
        let name = item.full_name();
        let found = prints.iter().position(|it| it.full_name == name && it.role == item.role.noun() && fits(item, it));
        found.map(|at| prints.remove(at)).is_some()
    });
    paired
}

/// Judges what a user has added to a unit.
struct Additions<'s, 'a> {
    survey: &'s Survey<'a>,
    unit: &'s Unit,
    release: &'s Release,
    known: &'s [Item<'a>],
}

impl<'a> Additions<'_, 'a> {
    fn harm(&self, item: &Item<'a>) -> Option<Change> {
        let is_member = !item.class.is_empty();
        let mut namesakes = self.known.iter().filter(|it| it.class == item.class && it.name == item.name).peekable();
        match item.role {
            Role::Field => Some(Change::AddedData),
            Role::Expansion if is_member => Some(Change::AddedData),
            Role::Macro => Some(Change::AddedInUse),
            _ if item.tokens[0].is("friend") => None,
            // An overload can take over a call only if it has as many parameters.
            _ if namesakes.peek().is_some() => {
                let is_called = self.known.iter().any(|it| self.unit.lists(it) && it.mentions(item.name));
                (is_called && namesakes.any(|it| it.arity == item.arity)).then_some(Change::AddedInUse)
            }
            _ if is_member && self.is_inherited(item) => Some(Change::AddedOverride),
            _ => self.known.iter().any(|it| it.looks_up(item.name)).then_some(Change::AddedInUse),
        }
    }

    fn is_inherited(&self, item: &Item<'a>) -> bool {
        let bases = self.survey.ancestors(item.class);
        let names: Vec<_> = bases.iter().map(|base| format!("{base}::{}", item.name)).collect();
        self.release.prints.iter().any(|print| names.contains(&print.full_name))
    }

    fn intruders<'i>(&self, added: &'i [Item<'a>]) -> impl Iterator<Item = &'i Item<'a>> {
        let fields = || self.known.iter().filter(|item| item.role == Role::Field && self.unit.moves_whole());
        added.iter().filter(move |item| fields().any(|field| item.mentions(field.name)))
    }
}
