//! Sets of corrections, and the options that choose one. A set is the library's mask of `CCRS_CORRECT_*` bits.

use cocos_rs::Corrections;

use crate::catalog::CORRECTIONS;
use crate::outcome::Result;

pub const ALL: u32 = Corrections::ALL.bits();
pub const DEFAULT: u32 = Corrections::DEFAULT.bits();

/// The bit of each correction in a set, with the end of its constant's name.
pub fn members(set: u32) -> impl Iterator<Item = (u32, &'static str)> {
    let all = CORRECTIONS.iter().enumerate().map(|(index, correction)| (1 << index, correction.0));
    all.filter(move |(bit, _)| set & bit != 0)
}

/// Such as `color-range, loops`, or `none`.
pub fn names(set: u32) -> String {
    let names: Vec<_> = Corrections::from_bits_truncate(set).names().collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

fn named(name: &str) -> Result<u32> {
    if name == "all" {
        return Ok(ALL);
    }
    let found = members(ALL).map(|(bit, _)| bit).find(|&bit| names(bit) == name);
    found.ok_or_else(|| format!("there is no correction `{name}`. The names are: all, {}", names(ALL)))
}

/// A change to a set: to the default one when sources are written, and to the game's own in a replay.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Choice {
    pub off: u32,
    /// These win over `off`.
    pub on: u32,
}

impl Choice {
    #[cfg(unix)]
    pub const EXACT: Self = Self { off: ALL, on: 0 };

    /// From `--exact`, `--correct` and `--without`, or the CMake options that stand for them.
    pub fn new(is_exact: bool, added: &[String], left_out: &[String]) -> Result<Self> {
        let (mut on, mut off, mut wants_all) = (0, 0, false);
        for name in added {
            match named(name)? {
                ALL => wants_all = true,
                bit => on |= bit,
            }
        }
        for name in left_out {
            match named(name)? {
                ALL => return Err("to leave out all corrections, use --exact, or EXACT in CMake".into()),
                bit => off |= bit,
            }
        }
        if is_exact && wants_all {
            return Err("the exact mode has no corrections, so it cannot have them all. Choose one of the two".into());
        }
        if on & off != 0 {
            return Err(format!("a correction cannot be both turned on and left out: {}", names(on & off)));
        }
        Ok(Self { off: if is_exact { ALL } else { off }, on: if wants_all { ALL & !off } else { on } })
    }

    pub fn of(self, set: u32) -> u32 {
        set & !self.off | self.on
    }

    #[cfg(unix)]
    pub fn without(self, set: u32) -> Self {
        Self { off: self.off | set, on: self.on & !set }
    }

    /// The choice as a constant expression of C.
    pub fn expression(self) -> String {
        let constants = |set| members(set).map(|(_, constant)| format!("CCRS_CORRECT_{constant}"));
        let (base, set) = match self.off {
            ALL => ("0", 0),
            _ if self.on | self.off == ALL => ("CCRS_CORRECT_ALL", ALL),
            _ => ("CCRS_CORRECT_DEFAULT", DEFAULT),
        };
        let added = constants(self.of(set) & !set).fold(base.to_owned(), |text, name| format!("({text} | {name})"));
        constants(set & !self.of(set)).fold(added, |text, name| format!("({text} & ~{name})"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_and_bits_are_those_of_the_library() {
        let header = include_str!("../../../include/cocos_rs.h");
        let defined = header.lines().filter_map(|line| line.strip_prefix("#define CCRS_CORRECT_")?.split_once(' '));
        let single = defined.filter(|(name, _)| !["ALL", "DEFAULT"].contains(name));
        assert!(single.map(|(name, value)| (value.parse().unwrap(), name)).eq(members(ALL)));
    }
}
