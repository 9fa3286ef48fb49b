//! Decides which units move to Rust.

use crate::Result;
use crate::catalog::{BEHAVIOURS, Behaviour, Conditions, UNITS, Unit};
use crate::compare::{Comparison, Difference, compare};
use crate::engine::Version;
use crate::includes::Included;
use crate::item::{Item, Role};
use crate::release::Release;
use crate::surroundings::Familiar;
use crate::survey::Survey;

pub enum Verdict {
    Moves,
    /// The user asked for it to stay.
    Kept,
    Changed(Vec<Difference>),
    /// Its Rust code would bypass this unit, which stays.
    Needs(&'static str),
    /// It is from another release than this unit, and the library has one setting for both.
    Disagrees(&'static str),
}

pub struct Decision<'a> {
    pub unit: &'a Unit,
    pub verdict: Verdict,
    /// The items that are as a release has them.
    pub known: Vec<Item<'a>>,
    /// The functions that stay in C++ even if the unit moves.
    pub patched: Vec<Item<'a>>,
}

impl Decision<'_> {
    pub fn moves(&self) -> bool {
        matches!(self.verdict, Verdict::Moves)
    }
}

pub struct Plan<'a> {
    /// The engine's release, by the name of the nearest record of its version if there is one.
    pub name: String,
    /// One for each unit that the engine has.
    pub decisions: Vec<Decision<'a>>,
    pub behaviours: Vec<(&'static str, bool)>,
    /// The files that were read besides the units' own.
    pub included: &'a Included,
}

/// Every release, since a unit may have the form of any. Those of the engine's version come first, then the nearest.
pub fn candidates(releases: &[Release], version: Version) -> Result<Vec<&Release>> {
    if !version.is_supported() && !releases.iter().any(|release| release.version == version) {
        return Err(version.refusal());
    }
    let mut all: Vec<_> = releases.iter().filter(|it| it.version.is_axmol() == version.is_axmol()).collect();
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
        let familiar = Familiar::new(releases, version);
        if let Some(unknown) = keep.iter().find(|name| !UNITS.iter().any(|unit| unit.name == *name)) {
            let names = UNITS.iter().map(|unit| unit.name).collect::<Vec<_>>().join(" ");
            return Err(format!("there is no unit `{unknown}` to keep. The units are: {names}"));
        }
        let mut distances: Vec<_> = candidates.iter().map(|_| 0).collect();
        let mut decisions = Vec::new();
        for &unit in &own_survey.units {
            let mut comparisons: Vec<(Comparison, _, _)> = Vec::new();
            for (&(release, survey), distance) in candidates.iter().zip(&mut distances) {
                if release.version != own_release.version && comparisons.iter().any(|it| it.0.is_exact()) {
                    break;
                }
                let comparison = compare(survey, unit, release);
                *distance += if unit.is_optional { 0 } else { comparison.differences.len() + comparison.patched.len() };
                comparisons.push((comparison, release, survey));
            }
            let nearest = comparisons.into_iter().min_by_key(|(it, ..)| it.distance());
            let (mut nearest, release, survey) = nearest.expect("there is a candidate");
            if nearest.differences.is_empty() {
                nearest.differences = familiar.strangers(survey, unit, &nearest.known, release);
            }
            let verdict = if keep.iter().any(|name| name == unit.name) {
                Verdict::Kept
            } else if nearest.differences.is_empty() && !nearest.known.is_empty() {
                Verdict::Moves
            } else {
                Verdict::Changed(nearest.differences)
            };
            decisions.push(Decision { unit, verdict, known: nearest.known, patched: nearest.patched });
        }
        let of_version = candidates.iter().zip(distances).filter(|(it, _)| it.0.version == own_release.version);
        let (&(release, _), _) = of_version.min_by_key(|&(_, distance)| distance).expect("there is a candidate");
        let name = if release.version == version { release.name.clone() } else { version.to_string() };
        // A release may be older than a class, and a release file older than a unit.
        let is_unknown =
            |unit: &Unit| !release.prints.is_empty() && !release.prints.iter().any(|it| it.unit == unit.name);
        let is_absent = |it: &Decision| is_unknown(it.unit) && (it.unit.is_optional || it.known.is_empty());
        decisions.retain(|decision| decision.moves() || !is_absent(decision));
        let mut plan = Self { name, decisions, behaviours: Vec::new(), included: own_survey.included };
        plan.settle_behaviours(own_survey);
        plan.keep_what_would_bypass();
        Ok(plan)
    }

    pub fn moves(&self, unit: &str) -> bool {
        self.decisions.iter().any(|decision| decision.unit.name == unit && decision.moves())
    }

    /// The behaviours that the engine has.
    pub fn shown(&self) -> impl Iterator<Item = &'static Behaviour> {
        BEHAVIOURS.iter().filter(|it| self.behaviours.contains(&(it.name, true)))
    }

    /// What the adapter takes over from the units' source files.
    pub fn replaced(&self) -> impl Iterator<Item = &Item<'a>> {
        let hold = |when: Conditions| when.iter().all(|condition| self.behaviours.contains(condition));
        self.decisions.iter().filter(|decision| decision.moves()).flat_map(move |Decision { unit, known, .. }| {
            let definitions = known.iter().filter(|item| item.role != Role::Declaration && item.file.ends_with(".cpp"));
            definitions.filter(move |item| item.role == Role::Passage || unit.lists_if(item, hold))
        })
    }

    /// Whether a unit stays in C++ that the user did not ask to keep, and that a build may count on.
    pub fn falls_back(&self) -> bool {
        let mut required = self.decisions.iter().filter(|it| !it.unit.is_optional);
        required.any(|it| matches!(it.verdict, Verdict::Changed(_) | Verdict::Disagrees(_)))
    }

    /// Gives each behaviour the value that the first unit to show it has.
    fn settle_behaviours(&mut self, survey: &Survey) {
        for behaviour in BEHAVIOURS {
            let answers = behaviour.answers(&self.decisions);
            let holds = answers.first().map_or_else(|| behaviour.is_in(survey), |first| first.1);
            for &(at, _) in answers.iter().filter(|answer| answer.1 != holds) {
                self.decisions[at].verdict = Verdict::Disagrees(self.decisions[answers[0].0].unit.name);
            }
            self.behaviours.push((behaviour.name, holds));
        }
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
