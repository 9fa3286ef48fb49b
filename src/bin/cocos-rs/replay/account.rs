//! Puts into words the ranges of frames that differ, and the evidence for their causes.

use super::explanation::{Cause, Explanation, Suspect};
use super::nodes::NodeDifference;
use super::pass::{Mismatch, Pass};
use super::ranges::Range;
use crate::corrections;

/// One range of frames that differ.
pub struct Row {
    pub frames: Range,
    pub cause: String,
    /// The corrections that either side applied in these frames.
    pub applied: String,
    pub opening: String,
}

/// There is no explanation if the game is not repeatable.
pub fn rows(pass: &Pass, explanation: Option<&Explanation>, sides: [&str; 2]) -> Vec<Row> {
    let row = |(&frames, opening): (&Range, &Option<NodeDifference>)| Row {
        frames,
        cause: explanation.map_or("not repeatable".into(), |explanation| cause(explanation, frames)),
        applied: applied(pass, frames, sides),
        opening: opening.as_ref().map_or("Only the pixels differ".into(), |it| difference(it, sides)),
    };
    pass.findings.differing.0.iter().zip(&pass.findings.openings).map(row).collect()
}

fn cause(explanation: &Explanation, range: Range) -> String {
    let words = |suspect: &&Suspect| match suspect.applied.latest(range.last) {
        Some(frame) if frame < range.first => format!("{} (last applied in frame {frame})", suspect.name),
        _ => suspect.name.clone(),
    };
    match explanation.cause(range) {
        Cause::Corrections(suspects) if suspects.is_empty() => {
            let earlier = explanation.suspects.iter().filter(|it| it.applied.latest(range.last).is_some());
            let names: Vec<_> = earlier.map(|it| words(&it)).collect();
            format!("explained, though no one of these is needed: {}", names.join(", "))
        }
        Cause::Corrections(suspects) => {
            format!("explained by {}", suspects.iter().map(words).collect::<Vec<_>>().join(", "))
        }
        Cause::SameCorrections => "not explained, since A and B have the same corrections".into(),
        Cause::Other(frames) => {
            format!("not explained, since A and B also differ with {}, in {frames}", explanation.control_words())
        }
        Cause::NoneApplied => "not explained, since no correction had been applied when they began".into(),
        Cause::Unreported => "not explained, since the corrections that were applied do not give them".into(),
    }
}

fn applied(pass: &Pass, range: Range, sides: [&str; 2]) -> String {
    let mut names = Vec::new();
    for (run, side) in pass.runs.iter().zip(sides) {
        for (&bit, frames) in &run.applied {
            let frames = frames.within(range);
            if !frames.is_empty() {
                names.push(format!("{} in {side}, {frames}", corrections::names(bit)));
            }
        }
    }
    if names.is_empty() { "none".into() } else { names.join("; ") }
}

/// What the further replays showed, in sentences.
pub fn evidence(explanation: &Explanation, sides: [&str; 2]) -> Vec<String> {
    let Some(control) = &explanation.control else { return Vec::new() };
    let with = explanation.control_words();
    let mut sentences = vec![match control.findings.mismatches.first() {
        Some(first) => {
            let frames = &control.findings.differing;
            format!("With {with}, A and B differ in {frames}.\n{}", mismatch(first, sides).join("\n"))
        }
        None if control.ends_alike() => format!("With {with}, A and B are equal in {} frames.", control.compared()),
        None => format!("With {with}, A and B end in different ways."),
    }];
    for Suspect { name, changes, .. } in &explanation.suspects {
        let frames = if changes.is_empty() { "no frame".into() } else { changes.to_string() };
        sentences.push(format!("Leaving out {name} alone changes {frames}."));
    }
    if !explanation.unreported.is_empty() || (control.is_equal() && explanation.suspects.is_empty()) {
        sentences.push(
            "The game depends on a correction that was on and was never reported as applied. Either it reads \
             ccrs_get_corrections(), or it is not repeatable with corrections, or this is a bug in cocos-rs."
                .into(),
        );
    }
    sentences
}

pub fn mismatch(mismatch: &Mismatch, sides: [&str; 2]) -> Vec<String> {
    let frame = mismatch.frame;
    let node = mismatch.nodes.first().map(|first| format!("Frame {frame}, {}.", difference(first, sides)));
    node.into_iter().chain(mismatch.pixels.iter().map(|pixels| format!("Frame {frame}: {pixels}."))).collect()
}

fn difference(difference: &NodeDifference, [a, b]: [&str; 2]) -> String {
    let NodeDifference { node, property, values: [ours, theirs] } = difference;
    format!("{node}: {property} is {ours} in {a} and {theirs} in {b}")
}
