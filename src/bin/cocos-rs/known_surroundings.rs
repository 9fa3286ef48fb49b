//! Finds what is around a unit in the user's engine, and in no known release.

use std::collections::HashSet;

use crate::catalog::Unit;
use crate::difference::{Change, Difference};
use crate::item::{Item, Role};
use crate::release::Release;
use crate::surroundings::{self, SECTION};
use crate::survey::Survey;
use crate::version::Version;

/// What any known release has around its units.
pub struct KnownSurroundings<'r> {
    hashes: HashSet<u64>,
    free_names: HashSet<&'r str>,
    member_names: HashSet<&'r str>,
}

impl<'r> KnownSurroundings<'r> {
    pub fn new(releases: &'r [Release], version: Version) -> Self {
        // On Linux the oldest releases define `sqrtf` as `sqrt` and the like, which in a later one is a patch.
        let is_related = |release: &&Release| {
            release.version.is_2x() == version.is_2x()
                && (release.version >= Version::V3_12 || version < Version::V3_12)
        };
        let prints = || releases.iter().filter(is_related).flat_map(|release| &release.prints);
        let around = || prints().filter(|print| print.unit == SECTION);
        Self {
            hashes: around().flat_map(|print| [print.hash, print.loose]).collect(),
            free_names: around().map(|print| print.full_name.as_str()).collect(),
            member_names: prints().filter_map(|print| Some(print.full_name.split_once("::")?.1)).collect(),
        }
    }

    /// What surrounds the `known` items of a unit that matches `release`, and is in no release.
    pub fn differences<'a>(
        &self,
        survey: &Survey<'a>,
        unit: &Unit,
        known: &[Item<'a>],
        release: &Release,
    ) -> Vec<Difference> {
        let has_known_name = |item: &Item| item.name != "operator" && self.free_names.contains(item.name);
        let change = |item: &Item| match item.role {
            // Rust calls an inherited function as the engine does, so only a new one can mislead it.
            _ if !item.class.is_empty() => (!self.member_names.contains(item.name)).then_some(Change::AddedInUse),
            _ if self.hashes.contains(&item.fingerprint()) || self.hashes.contains(&item.loose_fingerprint()) => None,
            // Format 1 vouches for an engine without saying what was around it, so only a new name shows a patch.
            _ if release.is_format_1() && (has_known_name(item) || item.file.starts_with("platform")) => None,
            Role::Expansion => Some(Change::Unread),
            _ if has_known_name(item) => Some(Change::Edited),
            _ => Some(Change::AddedInUse),
        };
        surroundings::of(survey, unit, known)
            .iter()
            .filter_map(|item| Some(Difference::at(item, change(item)?)))
            .collect()
    }
}
