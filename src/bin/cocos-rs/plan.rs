//! Decides which units move to Rust.

use crate::catalog::{Conditions, QUIRKS, Quirk, UNITS};
use crate::compare::{Comparison, compare};
use crate::decision::{Decision, Verdict};
use crate::difference::Difference;
use crate::includes::Included;
use crate::item::{Item, Role};
use crate::known_surroundings::KnownSurroundings;
use crate::outcome::Result;
use crate::quirks;
use crate::release::Release;
use crate::survey::Survey;
use crate::version::Version;

pub struct Plan<'a> {
    /// The engine's release, by the name of the nearest record of its version if there is one.
    pub name: String,
    /// One for each unit that the engine has.
    pub decisions: Vec<Decision<'a>>,
    pub quirks: Vec<(&'static str, bool)>,
    /// The files that were read besides the units' own.
    pub included: &'a Included,
    /// A unit moves by a release that the user has recorded, and so has built.
    pub is_vouched_for: bool,
}

/// Every release, since a unit may have the form of any. Those of the engine's version come first, then the nearest.
pub fn candidates(releases: &[Release], version: Version) -> Result<Vec<&Release>> {
    if !version.is_supported() && !releases.iter().any(|release| release.version == version) {
        return Err(version.refusal());
    }
    let mut all: Vec<_> = releases.iter().filter(|it| it.version.is_related_to(version)).collect();
    all.sort_by_key(|release| release.version.0.abs_diff(version.0));
    Ok(all)
}

impl<'a> Plan<'a> {
    /// Each candidate comes with the engine as read in that release's format.
    pub fn new(
        version: Version,
        candidates: &[(&'a Release, &Survey<'a>)],
        releases: &[Release],
        keep: &[String],
    ) -> Result<Self> {
        let (own_release, own_survey) = candidates[0];
        let surroundings = KnownSurroundings::new(releases, version);
        let units = own_survey.units();
        if let Some(unknown) = keep.iter().find(|name| !units.iter().any(|unit| unit.name == *name)) {
            let names = units.iter().map(|unit| unit.name).collect::<Vec<_>>().join(" ");
            return Err(format!("there is no unit `{unknown}` to keep. The units are: {names}"));
        }
        let mut distances: Vec<_> = candidates.iter().map(|_| 0).collect();
        let (mut decisions, mut is_vouched_for) = (Vec::new(), false);
        for unit in units.iter().filter(|unit| own_survey.has_file_of(unit)) {
            let mut comparisons: Vec<(Comparison, _, _)> = Vec::new();
            for (&(release, survey), distance) in candidates.iter().zip(&mut distances) {
                if release.version != own_release.version && comparisons.iter().any(|it| it.0.is_exact()) {
                    break;
                }
                let comparison = compare(survey, unit, release, &[]);
                if release.records(unit) {
                    *distance += comparison.differences.len() + comparison.patched.len();
                }
                comparisons.push((comparison, release, survey));
            }
            let nearest = comparisons.into_iter().min_by_key(|(it, ..)| it.distance());
            let (mut nearest, release, survey) = nearest.expect("there is a candidate");
            if !nearest.is_exact() {
                let others: Vec<_> = candidates.iter().map(|it| it.0).filter(|it| !it.is_format_1()).collect();
                nearest = compare(survey, unit, release, &others);
            }
            if nearest.differences.is_empty() {
                nearest.differences = surroundings.differences(survey, unit, &nearest.known, release);
            }
            let verdict = if keep.iter().any(|name| name == unit.name) {
                Verdict::Kept
            } else if nearest.differences.is_empty() && !nearest.known.is_empty() {
                is_vouched_for |= !release.is_built_in;
                Verdict::Moves
            } else {
                Verdict::Changed(nearest.differences)
            };
            decisions.push(Decision { unit, verdict, known: nearest.known, patched: nearest.patched });
        }
        let of_version = candidates.iter().zip(distances).filter(|(it, _)| it.0.version == own_release.version);
        let (&(release, _), _) = of_version.min_by_key(|&(_, distance)| distance).expect("there is a candidate");
        let name = if release.version == version { release.name.clone() } else { version.to_string() };
        // A release may be older than a class.
        decisions.retain(|it| !it.known.is_empty() || release.records(it.unit) || !release.records_file_of(it.unit));
        let mut plan = Self { name, decisions, quirks: Vec::new(), included: own_survey.included, is_vouched_for };
        plan.settle_quirks(own_survey);
        plan.forget_empty_units();
        plan.keep_what_would_bypass();
        Ok(plan)
    }

    pub fn moves(&self, unit: &str) -> bool {
        self.decisions.iter().any(|decision| decision.unit.name == unit && decision.moves())
    }

    /// Whether it is a unit of cocostudio, and the build does without it.
    pub fn lacks(&self, unit: &str) -> bool {
        UNITS.iter().any(|it| it.name == unit && it.is_optional())
            && !self.decisions.iter().any(|it| it.unit.name == unit)
    }

    /// Keeps a unit that would move. False if it does not.
    pub fn keep(&mut self, unit: &str, cause: Difference) -> bool {
        let Some(decision) = self.decisions.iter_mut().find(|it| it.unit.name == unit && it.moves()) else {
            return false;
        };
        decision.verdict = Verdict::Changed(vec![cause]);
        self.keep_what_would_bypass();
        true
    }

    /// The quirks that the engine has.
    pub fn shown(&self) -> impl Iterator<Item = &'static Quirk> {
        QUIRKS.iter().filter(|it| self.quirks.contains(&(it.name, true)))
    }

    /// What the adapter takes over from the units' source files.
    pub fn replaced(&self) -> impl Iterator<Item = &Item<'a>> {
        let hold = |when: Conditions| when.iter().all(|condition| self.quirks.contains(condition));
        self.decisions.iter().filter(|decision| decision.moves()).flat_map(move |Decision { unit, known, .. }| {
            let definitions = known.iter().filter(|item| item.role != Role::Declaration && item.file.ends_with(".cpp"));
            definitions.filter(move |item| item.role == Role::Passage || unit.lists_if(item, hold))
        })
    }

    /// Whether a unit stays in C++ that the user did not ask to keep.
    pub fn falls_back(&self) -> bool {
        self.decisions.iter().any(|it| matches!(it.verdict, Verdict::Changed(_) | Verdict::Disagrees(_)))
    }

    /// Gives each quirk the value that the first unit to show it has.
    fn settle_quirks(&mut self, survey: &Survey) {
        for quirk in QUIRKS {
            if survey.included.is_2x && !quirk.depends_on_patches() {
                self.quirks.push((quirk.name, quirk.is_in_2x));
                continue;
            }
            let answers = quirks::answers(quirk, &self.decisions);
            let holds = answers.first().map_or_else(|| quirks::is_in(quirk, survey), |first| first.1);
            for &(at, _) in answers.iter().filter(|answer| answer.1 != holds) {
                self.decisions[at].verdict = Verdict::Disagrees(self.decisions[answers[0].0].unit.name);
            }
            self.quirks.push((quirk.name, holds));
        }
    }

    /// A release may have a unit's functions in a form for which Rust has no version.
    fn forget_empty_units(&mut self) {
        let hold = |when: Conditions| when.iter().all(|condition| self.quirks.contains(condition));
        self.decisions.retain(|it| it.unit.moves.is_empty() || it.unit.moves.iter().any(|(_, when)| hold(when)));
    }

    fn keep_what_would_bypass(&mut self) {
        while let Some((at, need)) = self.decisions.iter().enumerate().find_map(|(at, decision)| {
            Some((at, *decision.unit.needs.iter().find(|need| decision.moves() && !self.moves(need))?))
        }) {
            // Name the unit at the root of the chain, which is the one that the user can do something about.
            let root = match self.decisions.iter().find(|decision| decision.unit.name == need) {
                Some(&Decision { verdict: Verdict::Needs(root), .. }) => root,
                _ => need,
            };
            self.decisions[at].verdict = Verdict::Needs(root);
        }
    }
}
