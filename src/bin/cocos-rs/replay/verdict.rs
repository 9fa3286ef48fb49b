//! What a comparison comes to, in the words that the terminal and the report share.

use std::path::Path;

use super::account::{self, Row};
use super::comparison::GameComparison;
use super::pass::{Pass, Playthrough};
use super::program::quoted_output;
use super::session::Session;
use crate::args::Tolerance;
use crate::corrections;

pub struct GameVerdict {
    pub status: u8,
    pub headline: String,
    /// Sentences, of which the first few name the first difference.
    pub details: Vec<String>,
    pub rows: Vec<Row>,
    /// What was compared, as titles and their texts.
    pub facts: Vec<(String, String)>,
    /// What the two runs are called.
    pub sides: [&'static str; 2],
}

impl GameVerdict {
    pub fn new(path: &Path, session: &Session, comparison: &GameComparison, tolerance: &Tolerance) -> Self {
        let GameComparison { is_repeatable, pass, explanation, .. } = comparison;
        let (findings, total, compared) = (&pass.findings, session.digests.len(), pass.compared());
        let sides = if *is_repeatable { ["A", "B"] } else { ["A", "A again"] };
        let (status, headline) = judge(comparison, total);

        let mut details: Vec<_> = findings.mismatches.iter().flat_map(|it| account::mismatch(it, sides)).collect();
        if !findings.differing.is_empty() {
            details.push(format!("{} of the {compared} frames compared differ.", findings.differing.count()));
        }
        for (run, name) in pass.runs.iter().zip(sides) {
            if compared < total || !pass.ends_alike() {
                details.push(format!(
                    "{name} {} after {} frames{}.",
                    run.ending,
                    run.frames,
                    quoted_output(&run.output)
                ));
            }
        }
        details.extend(explanation.iter().flat_map(|it| account::evidence(it, sides)));
        details.push(if *is_repeatable {
            "A equals itself, so the game is repeatable.".into()
        } else {
            "B was not compared. Look for what no session holds: threads, the network, files that the game writes \
             outside its writable path, local variables that are not initialised, and containers ordered by address."
                .into()
        });
        if let Some(frame) = findings.leaves_recording {
            details.push(format!(
                "From frame {frame} A's nodes are not those that were recorded, so the input may miss its aim. That is \
                 expected if the session comes from another build, or had other saved files or arguments."
            ));
        }
        details.push(format!(
            "The session has {} inputs, and the picture changes in {} frames.",
            session.inputs, findings.lively_frames
        ));
        if findings.lively_frames == 0 {
            details.push("Every picture is of one colour, so the pixels show nothing.".into());
        }
        if session.is_cut_short {
            details.push("The session was cut short, and is replayed up to its last whole frame.".into());
        }
        details.extend(allowances(tolerance));
        let rows = account::rows(pass, explanation.as_ref(), sides);
        Self { status, headline, details, rows, facts: facts(path, comparison, sides), sides }
    }

    pub fn text(&self, pass: &Pass) -> String {
        let mut text = format!("{}\n", self.headline);
        for detail in &self.details {
            text += &format!("  {}\n", detail.replace('\n', "\n    "));
        }
        for Row { frames, cause, applied, opening } in &self.rows {
            let noun = if frames.first == frames.last { "Frame" } else { "Frames" };
            text += &format!("{noun} {frames}: {cause}.\n  {opening}.\n  Corrections applied there: {applied}.\n");
        }
        for (title, fact) in &self.facts {
            text += &format!("{title}: {}\n", fact.replace('\n', "\n  "));
        }
        for (family, names) in &pass.classes {
            text += &format!("{family} ({}): {}\n", names.len(), Vec::from_iter(names.iter().cloned()).join(", "));
        }
        text
    }
}

/// The exit status and the headline.
fn judge(comparison: &GameComparison, total: usize) -> (u8, String) {
    let (pass, compared) = (&comparison.pass, comparison.pass.compared());
    let place = match pass.findings.mismatches.first() {
        Some(first) => format!("first in frame {} of {total}", first.frame),
        None => format!("in how they end, after frame {compared} of {total}"),
    };
    let both_stop = pass.runs.iter().all(|run| run.frames < total);
    let stopped = "Neither A nor B replays the whole session.";
    match comparison.explanation.as_ref().map(|it| it.is_complete(pass)) {
        _ if !comparison.is_repeatable => (3, format!("The game is not repeatable: two replays on A differ, {place}.")),
        Some(false) => (1, format!("A and B differ, {place}. Not every difference is explained by a correction.")),
        Some(true) if both_stop => {
            (2, format!("{stopped} Corrections explain what differs in {compared} of {total} frames."))
        }
        Some(true) => (4, format!("A and B differ, {place}. Every difference is explained by a correction.")),
        None if both_stop => (2, format!("{stopped} They are equal in {compared} of {total} frames.")),
        None => (0, format!("A and B are equal in all {total} frames.")),
    }
}

fn facts(session: &Path, comparison: &GameComparison, sides: [&str; 2]) -> Vec<(String, String)> {
    let mut facts = vec![("Session".into(), session.display().to_string())];
    for (index, name) in sides.into_iter().enumerate() {
        let (side, build) = (comparison.sides[index], &comparison.builds[index]);
        let mut lines = vec![side.path.display().to_string(), build.summary()];
        if build.is_attached() {
            let staying = build.staying_units();
            lines.extend((!staying.is_empty()).then(|| format!("Units in C++: {}", staying.join(", "))));
            lines.extend(correction_lines(&comparison.pass.runs[index], side.choice.on));
        }
        facts.push((name.into(), lines.join("\n")));
    }
    let date = &comparison.builds[0].date;
    facts.push(("Compared".into(), format!("{date}, by cocos-rs {}", env!("CARGO_PKG_VERSION"))));
    facts
}

fn correction_lines(run: &Playthrough, requested: u32) -> Vec<String> {
    let mut lines = vec![format!("Corrections on: {}", corrections::names(run.enabled))];
    let impossible = requested & !run.enabled;
    if impossible != 0 && run.frames > 0 {
        lines.push(format!("Asked for, but off for want of a unit: {}", corrections::names(impossible)));
    }
    lines.extend(run.applied.iter().map(|(&bit, frames)| format!("Applied {} in {frames}", corrections::names(bit))));
    if run.enabled != 0 && run.applied.is_empty() {
        lines.push("No correction was applied".into());
    }
    lines.extend(run.log.iter().map(|line| format!("Logged: {line}")));
    lines
}

fn allowances(tolerance: &Tolerance) -> impl Iterator<Item = String> {
    let Tolerance { numbers, pixel_percent, ignored } = tolerance;
    [
        (*numbers > 0.0).then(|| format!("Numbers may differ by {numbers}, and colours by rounding.")),
        (*pixel_percent > 0.0).then(|| format!("{pixel_percent}% of a frame's pixels may differ.")),
        (!ignored.is_empty()).then(|| format!("Not compared: {}.", ignored.join(", "))),
    ]
    .into_iter()
    .flatten()
}
