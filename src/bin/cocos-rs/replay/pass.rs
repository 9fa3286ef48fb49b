//! One replay of a session on two programs, side by side. No frame is kept but those that the report shows.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::nodes::{self, NodeDifference};
use super::picture::Picture;
use super::program::{Classes, Ending, Frame, GameProgram};
use super::ranges::Ranges;
use super::samples::Samples;
use super::session::Session;
use crate::args::{Settings, Tolerance};
use crate::corrections::Choice;
use crate::outcome::Result;

/// A program, and the change that a replay makes to its corrections.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub path: &'a Path,
    pub choice: Choice,
}

impl Side<'_> {
    pub fn without(self, corrections: u32) -> Self {
        Self { choice: self.choice.without(corrections), ..self }
    }
}

/// A frame that differs. Frames count from 1.
pub struct Mismatch {
    pub frame: usize,
    pub nodes: Vec<NodeDifference>,
    pub pixels: Option<String>,
    pub pictures: [Picture; 2],
}

#[derive(Default)]
pub struct Findings {
    /// The first frame that differs, and if its pixels do not, the first whose pixels do.
    pub mismatches: Vec<Mismatch>,
    pub differing: Ranges,
    /// For each of those ranges, the first difference among the nodes of its first frame.
    pub openings: Vec<Option<NodeDifference>>,
    /// Frames whose picture is not the one before, and is of more than one colour.
    pub lively_frames: usize,
    /// The first frame in which the first program's nodes are not the recorded ones.
    pub leaves_recording: Option<usize>,
    pub samples: Samples,
}

/// How one program got through the session.
pub struct Playthrough {
    pub frames: usize,
    pub ending: Ending,
    /// The end of what it printed.
    pub output: String,
    /// The lines that cocos-rs logged.
    pub log: Vec<String>,
    /// The corrections that were on in any frame.
    pub enabled: u32,
    /// The frames in which each correction was applied, by its bit.
    pub applied: BTreeMap<u32, Ranges>,
}

pub struct Pass {
    pub findings: Findings,
    pub runs: [Playthrough; 2],
    pub classes: Classes,
}

impl Pass {
    pub fn run(title: &str, session: &Session, sides: [Side; 2], settings: &Settings) -> Result<Self> {
        let start = |side: Side| GameProgram::replay(side.path, side.choice, &session.script, settings);
        let mut programs = [start(sides[0])?, start(sides[1])?];
        let (mut findings, mut frames, mut previous) = (Findings::default(), [0; 2], None);
        let total = session.digests.len();
        for number in 1.. {
            let next = [0, 1].map(|side| (frames[side] + 1 == number).then(|| programs[side].frame(number)).flatten());
            frames = [0, 1].map(|side| frames[side] + usize::from(next[side].is_some()));
            match next {
                _ if number > total => break,
                [Some(a), Some(b)] => {
                    findings.add(number, session, [&a, &b], &settings.tolerance);
                    if previous.as_ref() != Some(&a.picture) && !a.picture.is_one_colour() {
                        findings.lively_frames += 1;
                        findings.samples.offer(number, total, &a.picture);
                    }
                    previous = Some(a.picture);
                }
                [None, None] => break,
                _ => {}
            }
            show_progress(title, number, total);
        }
        if io::stderr().is_terminal() {
            eprintln!();
        }
        let runs = [0, 1].map(|side| {
            let program = &mut programs[side];
            Playthrough {
                frames: frames[side].min(total),
                ending: if frames[side] > total { Ending::Overrun } else { program.ending() },
                output: program.output(),
                log: program.log(),
                enabled: program.enabled,
                applied: std::mem::take(&mut program.applied),
            }
        });
        let mut classes = Classes::new();
        for (family, names) in programs.iter().flat_map(|program| &program.classes) {
            classes.entry(family.clone()).or_default().extend(names.iter().cloned());
        }
        Ok(Self { findings, runs, classes })
    }

    /// How many frames both programs drew.
    pub fn compared(&self) -> usize {
        self.runs[0].frames.min(self.runs[1].frames)
    }

    /// Those that differ, and those that only one program drew.
    pub fn unequal_frames(&self) -> Ranges {
        let mut frames = self.findings.differing.clone();
        for frame in self.compared() + 1..=self.runs[0].frames.max(self.runs[1].frames) {
            frames.add(frame);
        }
        frames
    }

    pub fn ends_alike(&self) -> bool {
        let [a, b] = &self.runs;
        a.frames == b.frames && a.ending == b.ending
    }

    pub fn is_equal(&self) -> bool {
        self.findings.differing.is_empty() && self.ends_alike()
    }
}

impl Findings {
    fn add(&mut self, frame: usize, session: &Session, [a, b]: [&Frame; 2], tolerance: &Tolerance) {
        if session.digests[frame - 1] != a.digest {
            self.leaves_recording.get_or_insert(frame);
        }
        let nodes = nodes::differences(&a.nodes, &b.nodes, tolerance);
        let pixels = a.picture.difference(&b.picture, tolerance);
        if nodes.is_empty() && pixels.is_none() {
            return;
        }
        self.differing.add(frame);
        if self.openings.len() < self.differing.0.len() {
            self.openings.push(nodes.first().cloned());
        }
        if self.mismatches.last().is_none_or(|last| last.pixels.is_none() && pixels.is_some()) {
            self.mismatches.push(Mismatch { frame, nodes, pixels, pictures: [a.picture.clone(), b.picture.clone()] });
        }
    }
}

fn show_progress(title: &str, frame: usize, total: usize) {
    let ends_a_quarter = frame * 4 / total != (frame - 1) * 4 / total;
    if io::stderr().is_terminal() {
        eprint!("\r{title}: frame {frame} of {total}");
    } else if ends_a_quarter {
        eprintln!("{title}: frame {frame} of {total}");
    }
}
