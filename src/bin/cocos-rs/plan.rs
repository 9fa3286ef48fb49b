//! Decides which units move to Rust.

use std::path::PathBuf;

use crate::Result;
use crate::compare::{Difference, compare};
use crate::engine::Version;
use crate::item::{Item, Role};
use crate::release::Release;
use crate::surroundings::Familiar;
use crate::survey::Survey;
use crate::units::Unit;

pub enum Verdict {
    Moves,
    /// The user asked for it to stay.
    Kept,
    Changed(Vec<Difference>),
    /// Its Rust code would bypass this unit, which stays.
    Needs(String),
    /// It is from another release than this unit, and the library has one setting for both.
    Disagrees(String),
}

pub struct Decision<'a> {
    pub unit: &'a Unit,
    pub verdict: Verdict,
    known: Vec<Item<'a>>,
}

impl<'a> Decision<'a> {
    pub fn moves(&self) -> bool {
        matches!(self.verdict, Verdict::Moves)
    }

    /// What the adapter takes over from the unit's source file.
    pub fn replaced(&self) -> impl Iterator<Item = &Item<'a>> {
        self.known.iter().filter(|item| {
            let is_definition = item.role != Role::Declaration && item.file.ends_with(".cpp");
            self.moves() && is_definition && (item.role == Role::Passage || self.unit.lists(item))
        })
    }

    /// Whether the unit moves, and its member of this name has the word in it.
    pub fn replaces(&self, member: &str, word: &str) -> bool {
        self.replaced().any(|item| item.name == member && item.mentions(word))
    }
}

pub struct Plan<'a> {
    /// The known release that the engine is nearest to.
    pub release: &'a Release,
    pub decisions: Vec<Decision<'a>>,
    /// The files that were read besides the units' own.
    pub included: &'a [PathBuf],
}

/// The releases whose forms an engine may have, with those of its own version first.
pub fn candidates(releases: &[Release], version: Version) -> Result<Vec<&Release>> {
    if !releases.iter().any(|release| release.version == version) {
        let known = releases.iter().map(|release| release.name.as_str()).collect::<Vec<_>>().join(", ");
        return Err(format!(
            "cocos2d-x {version} is not a version that cocos-rs knows ({known}). \
             Use one of those, or see \"Another engine version\" in docs/attaching.md"
        ));
    }
    // Games take fixes from later releases, so a unit may have any form of its major version.
    let mut related: Vec<_> = releases.iter().filter(|release| release.version.major() == version.major()).collect();
    related.sort_by_key(|release| release.version != version);
    Ok(related)
}

impl<'a> Plan<'a> {
    /// Each candidate comes with the engine as read in that release's format.
    pub fn new(candidates: &[(&'a Release, &Survey<'a>)], releases: &[Release], keep: &[String]) -> Result<Self> {
        let (own_release, own_survey) = candidates[0];
        let (units, familiar) = (&own_survey.catalog.units, Familiar::new(releases));
        if let Some(unknown) = keep.iter().find(|name| !units.iter().any(|unit| unit.name == **name)) {
            let names = units.iter().map(|unit| unit.name.as_str()).collect::<Vec<_>>().join(" ");
            return Err(format!("there is no unit `{unknown}` to keep. The units are: {names}"));
        }
        let mut distances: Vec<_> = candidates.iter().map(|&(release, survey)| (release, survey, 0)).collect();
        let mut decisions = Vec::new();
        for unit in units {
            let comparisons = distances.iter_mut().map(|(release, survey, distance)| {
                let comparison = compare(survey, unit, release);
                *distance += comparison.differences.len();
                (comparison, *release, *survey)
            });
            let nearest = comparisons.min_by_key(|(it, ..)| (it.known.is_empty(), it.differences.len()));
            let (mut nearest, release, survey) = nearest.expect("there is a candidate");
            if nearest.differences.is_empty() {
                nearest.differences = familiar.strangers(survey, unit, &nearest.known, release);
            }
            let verdict = if keep.contains(&unit.name) {
                Verdict::Kept
            } else if nearest.differences.is_empty() && !nearest.known.is_empty() {
                Verdict::Moves
            } else {
                Verdict::Changed(nearest.differences)
            };
            decisions.push(Decision { unit, verdict, known: nearest.known });
        }
        distances.retain(|(release, ..)| release.version == own_release.version);
        let (release, ..) = distances.into_iter().min_by_key(|&(.., distance)| distance).expect("there is a candidate");
        let mut plan = Self { release, decisions, included: &own_survey.included.paths };
        plan.keep_what_disagrees();
        plan.keep_what_would_bypass();
        Ok(plan)
    }

    pub fn decision(&self, unit: &str) -> &Decision<'a> {
        self.decisions.iter().find(|decision| decision.unit.name == unit).expect("units.toml has the unit")
    }

    /// Whether a unit stays in C++ that the user did not ask to keep.
    pub fn falls_back(&self) -> bool {
        self.decisions.iter().any(|it| matches!(it.verdict, Verdict::Changed(_) | Verdict::Disagrees(_)))
    }

    fn keep_what_disagrees(&mut self) {
        let (first, second) = (self.decision("ProgressTo"), self.decision("ProgressFromTo"));
        let drives_bar = |decision: &Decision| decision.replaces("update", "LoadingBar");
        if first.moves() && second.moves() && drives_bar(first) != drives_bar(second) {
            for decision in self.decisions.iter_mut().filter(|it| it.unit.name == "ProgressFromTo") {
                decision.verdict = Verdict::Disagrees("ProgressTo".into());
            }
        }
    }

    fn keep_what_would_bypass(&mut self) {
        while let Some((at, need)) = self.decisions.iter().enumerate().find_map(|(at, decision)| {
            let need = decision.unit.needs.iter().find(|need| decision.moves() && !self.decision(need).moves())?;
            Some((at, need.clone()))
        }) {
            // Name the unit at the root of the chain, which is the one that the user can do something about.
            let root = if let Verdict::Needs(root) = &self.decision(&need).verdict { root.clone() } else { need };
            self.decisions[at].verdict = Verdict::Needs(root);
        }
    }
}
