//! What a comparison comes to, in the words that the terminal and the report share.

use super::Tolerance;
use super::pass::{Mismatch, Pass};
use super::program::quoted_output;
use super::session::Session;

pub struct Verdict {
    pub status: u8,
    pub headline: String,
    /// Sentences, of which the first few name the first difference.
    pub details: Vec<String>,
    /// What the two runs are called.
    pub sides: [&'static str; 2],
}

impl Verdict {
    /// `pass` is that of A against itself if the game is not repeatable.
    pub fn new(session: &Session, pass: &Pass, is_repeatable: bool, tolerance: &Tolerance) -> Self {
        let (findings, total) = (&pass.findings, session.digests.len());
        let compared = pass.frames[0].min(pass.frames[1]);
        let sides = if is_repeatable { ["A", "B"] } else { ["A", "A again"] };
        let place = match findings.mismatches.first() {
            Some(first) => format!("first in frame {} of {total}", first.frame),
            None => format!("in how they end, after frame {compared} of {total}"),
        };
        let (status, headline) = if !is_repeatable {
            (3, format!("The game is not repeatable: two replays on A differ, {place}."))
        } else if !pass.is_equal() {
            (1, format!("A and B differ, {place}."))
        } else if compared < total {
            (2, format!("Neither A nor B replays the whole session. They are equal in {compared} of {total} frames."))
        } else {
            (0, format!("A and B are equal in all {total} frames."))
        };

        let mut details: Vec<_> = findings.mismatches.iter().flat_map(|it| describe(it, sides)).collect();
        if findings.differing_frames > 0 {
            details.push(format!("{} of the {compared} frames compared differ.", findings.differing_frames));
        }
        for (side, name) in sides.iter().enumerate() {
            if compared < total || !pass.ends_alike() {
                let (ending, output) = (pass.endings[side], quoted_output(&pass.outputs[side]));
                details.push(format!("{name} {ending} after {} frames{output}.", pass.frames[side]));
            }
        }
        details.push(if is_repeatable {
            "A equals itself, so the game is repeatable.".into()
        } else {
            "B was not compared. Look for what no session holds: threads, the network, files that the game writes \
             outside its writable path, memory that is not initialised, and containers ordered by address."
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
        Self { status, headline, details, sides }
    }

    pub fn text(&self, pass: &Pass) -> String {
        let mut text = format!("{}\n", self.headline);
        for detail in &self.details {
            text += &format!("  {}\n", detail.replace('\n', "\n    "));
        }
        for (family, names) in &pass.classes {
            text += &format!("{family} ({}): {}\n", names.len(), Vec::from_iter(names.iter().cloned()).join(", "));
        }
        text
    }
}

fn describe(mismatch: &Mismatch, [a, b]: [&str; 2]) -> impl Iterator<Item = String> {
    let frame = mismatch.frame;
    let node = mismatch.nodes.first().map(|first| {
        let [ours, theirs] = &first.values;
        format!("Frame {frame}, {}: {} is {ours} in {a} and {theirs} in {b}.", first.node, first.property)
    });
    node.into_iter().chain(mismatch.pixels.iter().map(move |pixels| format!("Frame {frame}: {pixels}.")))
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
