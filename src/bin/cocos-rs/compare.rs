//! Compares one unit of a user's engine with a known release.

use crate::additions::Additions;
use crate::catalog::Unit;
use crate::difference::{Change, Difference};
use crate::item::{Item, Role};
use crate::patches;
use crate::release::{Print, Release};
use crate::survey::Survey;

fn missing(unit: &Unit, print: &Print) -> Difference {
    let extension = if matches!(print.role.as_str(), "declaration" | "field" | "class") { "h" } else { "cpp" };
    let (role, full_name, file) = (print.role.clone(), print.full_name.clone(), format!("{}.{extension}", unit.file));
    Difference { change: Change::Missing, role, full_name, file, line: None }
}

pub struct Comparison<'a> {
    /// The items that are as the release has them.
    pub known: Vec<Item<'a>>,
    /// Edited functions that can stay in C++ alone.
    pub patched: Vec<Item<'a>>,
    /// Empty if the unit can move. Harmless additions are not listed.
    pub differences: Vec<Difference>,
}

impl Comparison<'_> {
    /// Less for a better match.
    pub fn distance(&self) -> (bool, usize, usize) {
        (self.known.is_empty(), self.differences.len(), self.patched.len())
    }

    pub fn is_exact(&self) -> bool {
        self.distance() == (false, 0, 0)
    }
}

/// A function may also be as one of the `others` has it.
pub fn compare<'a>(survey: &Survey<'a>, unit: &Unit, release: &Release, others: &[&Release]) -> Comparison<'a> {
    let mut prints: Vec<_> = release.prints_of(unit).collect();
    let lenders = others.iter().filter(|other| other.can_lend_to(release, unit));
    let lent: Vec<_> =
        lenders.flat_map(|other| other.prints_of(unit)).filter(|it| it.role == Role::Function.noun()).collect();
    let mut rest = survey.parts(unit, |item| prints.iter().chain(&lent).any(|print| print.matches(item)));
    prints.retain(|print| !patches::is_removed_javascript(print, &rest));
    let field_order: Vec<_> =
        prints.iter().filter(|it| it.role == Role::Field.noun()).map(|it| &it.full_name).collect();

    let mut known = pair_off(&mut rest, &mut prints, |item, print| print.matches(item));
    let fields: Vec<_> = known.iter().filter(|item| item.role == Role::Field).copied().collect();
    if release.is_format_1() {
        // That format has some fields as functions.
        known.extend(pair_off(&mut rest, &mut prints, |it, print| {
            it.role == Role::Field && it.fingerprint() == print.hash
        }));
    }
    let edited = pair_off(&mut rest, &mut prints, |item, print| print.names(item) && item.arity == print.arity);
    let (borrowed, edited): (Vec<_>, Vec<_>) =
        edited.into_iter().partition(|item| lent.iter().any(|it| it.matches(item)));
    known.extend(&borrowed);
    let (patched, mut edited): (Vec<_>, Vec<_>) = edited.into_iter().partition(patches::can_stay_alone);
    rest.retain(|item| !patches::is_appended_field(item, unit, &known, release));
    edited.extend(pair_off(&mut rest, &mut prints, |item, print| print.names(item)));
    rest.extend(survey.members_elsewhere(unit));

    let mut differences: Vec<_> = edited.iter().map(|item| Difference::at(item, Change::Edited)).collect();
    let additions = Additions { survey, unit, release, known: &known };
    differences.extend(rest.iter().filter_map(|item| Some(Difference::at(item, additions.harm(item)?))));
    differences.extend(additions.intruders(&edited).iter().map(|item| Difference::at(item, Change::AddedIntruder)));
    // A helper that only edited code uses was not looked for, so it cannot be called missing.
    let is_own = |print: &Print| unit.has_class(print.full_name.split("::").next().unwrap_or_default());
    prints.retain(|print| (edited.is_empty() && patched.is_empty() && borrowed.is_empty()) || is_own(print));
    differences.extend(prints.iter().map(|print| missing(unit, print)));
    if differences.is_empty() {
        let misplaced = fields.iter().zip(field_order).find(|(item, name)| item.full_name() != **name);
        differences.extend(misplaced.map(|(item, _)| Difference::at(item, Change::Reordered)));
    }
    Comparison { known, patched, differences }
}

/// Takes out each item, with a print for which `fits` holds.
fn pair_off<'a>(
    items: &mut Vec<Item<'a>>,
    prints: &mut Vec<&Print>,
    fits: impl Fn(&Item, &Print) -> bool,
) -> Vec<Item<'a>> {
    let paired;
    (paired, *items) = items.iter().partition(|item| {
        let found = prints.iter().position(|print| fits(item, print));
        found.map(|at| prints.remove(at)).is_some()
    });
    paired
}
