//! Finds out which differences the corrections cause. That one was applied proves nothing, since another cause may
//! hide behind it. So each claim rests on a further replay with other corrections.

use super::pass::{Pass, Side};
use super::program::Ending;
use super::ranges::{Range, Ranges};
use super::session::Session;
use crate::args::Settings;
use crate::corrections::{self, ALL};
use crate::outcome::Result;

/// A correction that one side has applied, and that the other lacks.
pub struct Suspect {
    pub name: String,
    pub applied: Ranges,
    /// The frames that change when it alone is left out.
    pub changes: Ranges,
}

pub struct Explanation {
    /// The corrections that both sides have on, which therefore explain nothing.
    pub shared: u32,
    /// A against B with only those. `None` if neither has any other.
    pub control: Option<Pass>,
    /// A side against itself with the corrections left out that it has not reported, if that changes anything.
    pub unreported: Vec<Pass>,
    pub suspects: Vec<Suspect>,
}

/// Why some frames differ.
pub enum Cause<'a> {
    /// Each of these changes them. None does if several corrections have the same effect.
    Corrections(Vec<&'a Suspect>),
    SameCorrections,
    /// These frames also differ in the control.
    Other(Ranges),
    NoneApplied,
    Unreported,
}

impl Explanation {
    /// `pass` is that of `sides` against each other.
    pub fn find(session: &Session, sides: [Side; 2], pass: &Pass, settings: &Settings) -> Result<Self> {
        let enabled = pass.runs.each_ref().map(|run| run.enabled);
        let shared = enabled[0] & enabled[1];
        let mut found = Self { shared, control: None, unreported: Vec::new(), suspects: Vec::new() };
        if enabled[0] == enabled[1] {
            return Ok(found);
        }
        let run = |title: String, sides| Pass::run(&title, session, sides, settings);
        let title = format!("A against B with {}", found.control_words());
        found.control = Some(run(title, sides.map(|side| side.without(ALL & !shared)))?);

        for (index, name) in ["A", "B"].into_iter().enumerate() {
            let (side, applied) = (sides[index], &pass.runs[index].applied);
            let suspects = applied.keys().fold(0, |set, bit| set | bit) & !shared;
            if suspects == 0 {
                continue;
            }
            // This also shows that the side is repeatable, on which the replays below rely.
            let title = format!("{name} with only the corrections that it applied");
            let reduced = run(title, [side, side.without(ALL & !shared & !suspects)])?;
            found.unreported.extend(Some(reduced).filter(|it| !it.is_equal()));
            for (bit, _) in corrections::members(suspects) {
                let correction = corrections::names(bit);
                let changes = run(format!("{name} without {correction}"), [side, side.without(bit)])?.unequal_frames();
                found.suspects.push(Suspect { name: correction, applied: applied[&bit].clone(), changes });
            }
        }
        Ok(found)
    }

    /// The corrections of the control, to follow the word "with".
    pub fn control_words(&self) -> &'static str {
        if self.shared == 0 { "no corrections" } else { "only the corrections that both have" }
    }

    pub fn cause(&self, range: Range) -> Cause<'_> {
        let Some(control) = &self.control else { return Cause::SameCorrections };
        let other = control.unequal_frames().within(range);
        if !other.is_empty() {
            return Cause::Other(other);
        }
        // An effect can come long after its correction, and can last, but it cannot come first.
        if self.suspects.iter().all(|it| it.applied.latest(range.first).is_none()) {
            return Cause::NoneApplied;
        }
        if self.unreported.iter().any(|pass| !pass.unequal_frames().within(range).is_empty()) {
            return Cause::Unreported;
        }
        Cause::Corrections(self.suspects.iter().filter(|it| !it.changes.within(range).is_empty()).collect())
    }

    /// Whether the corrections account for all in which the sides of `pass` differ.
    pub fn is_complete(&self, pass: &Pass) -> bool {
        // A game that has gone another way may quit at another time. A crash or a hang is never excused.
        let is_orderly =
            |ending| matches!(ending, Ending::Overrun) || matches!(ending, Ending::Exit(it) if it.success());
        self.control.as_ref().is_some_and(|control| control.is_equal() && control.compared() >= pass.compared())
            && self.unreported.is_empty()
            && !self.suspects.is_empty()
            && pass.findings.differing.0.iter().all(|&range| matches!(self.cause(range), Cause::Corrections(_)))
            && (pass.ends_alike() || pass.runs.iter().all(|run| is_orderly(run.ending)))
    }
}
