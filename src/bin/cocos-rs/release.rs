//! The fingerprints of a known release: a name and a hash for each item of each unit, and none of its code.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use include_dir::{Dir, include_dir};

use crate::catalog::{QUIRKS, UNITS, Unit};
use crate::item::Item;
use crate::outcome::Result;
use crate::surroundings;
use crate::survey::Survey;
use crate::version::Version;

static RECORDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/bin/cocos-rs/releases");

/// Format 1 has no `format` line and no surroundings, and was read literally. Format 2 has no last line.
const FORMAT: u32 = 3;
const END: &str = "end";

pub struct Print {
    pub unit: String,
    pub hash: u64,
    /// The loose fingerprint. It is written only if it differs, and formats 1 and 2 have none.
    pub loose: u64,
    /// The noun of the item's role.
    pub role: String,
    pub full_name: String,
    pub arity: Option<usize>,
}

impl Print {
    fn new(unit: &str, item: &Item) -> Self {
        let (role, full_name) = (item.role.noun().to_owned(), item.full_name());
        Self {
            unit: unit.to_owned(),
            hash: item.fingerprint(),
            loose: item.loose_fingerprint(),
            role,
            full_name,
            arity: item.arity,
        }
    }

    pub fn names(&self, item: &Item) -> bool {
        item.role.noun() == self.role && item.is_named(&self.full_name)
    }

    pub fn matches(&self, item: &Item) -> bool {
        self.names(item) && (item.fingerprint() == self.hash || item.loose_fingerprint() == self.loose)
    }

    fn parse(unit: &str, line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let mut hashes = words.next()?.split('/').map(|hash| u64::from_str_radix(hash, 16).ok());
        let hash = hashes.next()??;
        Some(Self {
            unit: unit.to_owned(),
            hash,
            loose: hashes.next().unwrap_or(Some(hash))?,
            role: words.next()?.to_owned(),
            full_name: words.next()?.to_owned(),
            arity: words.next().map(str::parse).transpose().ok()?,
        })
    }
}

pub struct Release {
    pub name: String,
    pub version: Version,
    pub prints: Vec<Print>,
    /// False for one that the user has recorded.
    pub is_built_in: bool,
    format: u32,
}

impl Release {
    pub fn recorded() -> Vec<Self> {
        let texts = RECORDED.files().filter_map(|file| file.contents_utf8());
        let mut all: Vec<_> = texts
            .map(|text| Self { is_built_in: true, ..Self::parse(text).expect("`cocos-rs record` wrote it") })
            .collect();
        all.sort_by(|a, b| a.name.cmp(&b.name));
        all
    }

    pub fn record(name: String, version: Version, survey: &Survey) -> Self {
        let (mut prints, mut around) = (Vec::new(), BTreeMap::new());
        for unit in survey.units() {
            let parts = survey.parts(unit, |_| true);
            prints.extend(parts.iter().map(|item| Print::new(unit.name, item)));
            for item in surroundings::of(survey, unit, &parts) {
                around.insert((item.full_name(), item.fingerprint()), Print::new(surroundings::SECTION, &item));
            }
        }
        prints.extend(around.into_values());
        Self { name, version, prints, is_built_in: false, format: FORMAT }
    }

    pub fn unit_prints(&self) -> impl Iterator<Item = &Print> {
        self.prints.iter().filter(|print| print.unit != surroundings::SECTION)
    }

    pub fn prints_of(&self, unit: &Unit) -> impl Iterator<Item = &Print> {
        self.prints.iter().filter(|print| print.unit == unit.name)
    }

    /// Whether a function of this release's unit works in the same unit of another. Rust has a setting for each single
    /// behaviour, so it does unless the two differ in a quirk that comes with other members.
    pub fn can_lend_to(&self, other: &Release, unit: &Unit) -> bool {
        let signs = QUIRKS.iter().filter(|quirk| quirk.changes_members).flat_map(|quirk| quirk.shown_by);
        let names: Vec<_> = signs.filter_map(|sign| sign.split(' ').next()).collect();
        let [own, others] = [self, other].map(|release| {
            let showing = release.prints_of(unit).filter(|print| names.contains(&print.full_name.as_str()));
            showing.map(|print| print.loose).collect::<BTreeSet<_>>()
        });
        own == others
    }

    pub fn records(&self, unit: &Unit) -> bool {
        self.prints_of(unit).next().is_some()
    }

    /// False for a release file from a cocos-rs that did not read the unit's file.
    pub fn records_file_of(&self, unit: &Unit) -> bool {
        UNITS.iter().any(|other| other.file == unit.file && self.records(other))
    }

    pub fn is_format_1(&self) -> bool {
        self.format == 1 && !self.prints.is_empty()
    }

    pub fn parse(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut lines = text.split(['\r', '\n']).map(str::trim).zip(1..);
        let (version, name) = lines
            .next()
            .and_then(|(line, _)| line.strip_prefix("release ")?.split_once(' '))
            .and_then(|(version, name)| Some((Version::parse(version)?, name.to_owned())))
            .ok_or("`cocos-rs record` did not write it")?;
        let (mut unit, mut prints, mut format) = ("", Vec::new(), 1);
        for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
            match line.split_once(' ') {
                None if line == END => unit = END,
                Some(("unit", name)) => unit = name,
                Some(("format", number)) => {
                    let known = number.parse().ok().filter(|number| (1..=FORMAT).contains(number));
                    format = known.ok_or(format!("it has format {number}, which needs a newer cocos-rs"))?;
                }
                _ => prints.push(Print::parse(unit, line).ok_or(format!("line {number} is not a fingerprint"))?),
            }
        }
        if format > 2 && unit != END || format == 2 && unit != surroundings::SECTION {
            return Err("it is cut short. Record it again".into());
        }
        Ok(Self { name, version, prints, is_built_in: false, format })
    }
}

impl fmt::Display for Release {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "release {:#010x} {}\nformat {}", self.version.0, self.name, self.format)?;
        for prints in self.prints.chunk_by(|a, b| a.unit == b.unit) {
            writeln!(out, "\nunit {}", prints[0].unit)?;
            for Print { hash, loose, role, full_name, arity, .. } in prints {
                let arity = arity.map(|count| format!(" {count}")).unwrap_or_default();
                let loose = if loose == hash { String::new() } else { format!("/{loose:016x}") };
                writeln!(out, "{hash:016x}{loose} {role} {full_name}{arity}")?;
            }
        }
        writeln!(out, "\n{END}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_release_records_every_class_of_every_unit_and_the_passages() {
        let releases = Release::recorded();
        assert!(!releases.is_empty());
        for release in releases {
            let units = if release.version.is_2x() { crate::catalog::UNITS_OF_2X } else { UNITS };
            let has_resizing = release.version >= Version(0x0003_1400);
            // No copy of 3.15 is at hand to record the later units from, so those are matched with its neighbours'.
            // The copy of axmol 2.4 has no cocostudio, which is the same as in 2.11.2.
            let may_lack = |unit: &Unit| release.name == "3.15" || release.name.ends_with("2.4") && unit.is_optional();
            let has_file = |unit: &&Unit| !may_lack(unit) || release.records(unit);
            for unit in units.iter().filter(has_file).filter(|unit| has_resizing || !unit.name.starts_with("Resize")) {
                let prints: Vec<_> = release.prints.iter().filter(|print| print.unit == unit.name).collect();
                assert!(!prints.is_empty(), "{} lacks {}: record it again", release.name, unit.name);
                // A macro's call stands for all that it defines.
                for class in unit
                    .classes
                    .iter()
                    .chain(unit.reads.iter().filter(|name| !name.contains("::")))
                    .filter(|class| !prints.iter().any(|it| it.full_name == **class && it.role == "expansion"))
                {
                    let is_recorded = prints.iter().any(|print| print.full_name.starts_with(&format!("{class}::")));
                    assert!(is_recorded, "{} lacks {class}: record it again", release.name);
                }
            }
            let tells_no_script = release.version.is_axmol() || release.name.contains("Lua-Community");
            let passages = release.prints.iter().filter(|print| print.role == "passage").count();
            assert_eq!(passages, if tells_no_script { 2 } else { 3 });
        }
    }
}
