//! One replay of a session on two programs, side by side. No frame is kept but those that the report shows.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::nodes::{self, Difference};
use super::picture::Picture;
use super::program::{Classes, Ending, Frame, Program};
use super::session::Session;
use super::{Settings, Tolerance};
use crate::Result;

/// How many of the equal frames the report shows, so that its reader sees what was played.
const SAMPLES: usize = 6;

/// A frame that differs. Frames count from 1.
pub struct Mismatch {
    pub frame: usize,
    pub nodes: Vec<Difference>,
    pub pixels: Option<String>,
    pub pictures: [Picture; 2],
}

#[derive(Default)]
pub struct Findings {
    /// The first frame that differs, and if its pixels do not, the first whose pixels do.
    pub mismatches: Vec<Mismatch>,
    pub differing_frames: usize,
    /// Frames whose picture is not the one before, and is of more than one colour.
    pub lively_frames: usize,
    /// The first frame in which the first program's nodes are not the recorded ones.
    pub leaves_recording: Option<usize>,
    pub samples: Vec<(usize, Picture)>,
}

pub struct Pass {
    pub findings: Findings,
    /// How many frames each program drew.
    pub frames: [usize; 2],
    pub endings: [Ending; 2],
    pub outputs: [String; 2],
    pub classes: Classes,
}

impl Pass {
    pub fn run(title: &str, session: &Session, paths: [&Path; 2], settings: &Settings) -> Result<Self> {
        let start = |path| Program::replay(path, &session.script, settings);
        let mut programs = [start(paths[0])?, start(paths[1])?];
        let (mut findings, mut frames, mut previous) = (Findings::default(), [0; 2], None);
        let total = session.digests.len();
        for number in 1.. {
            let next = [0, 1].map(|side| (frames[side] + 1 == number).then(|| programs[side].frame()).flatten());
            frames = [0, 1].map(|side| frames[side] + usize::from(next[side].is_some()));
            match next {
                _ if number > total => break,
                [Some(a), Some(b)] => {
                    findings.add(number, session, [&a, &b], &settings.tolerance);
                    let is_lively = previous.as_ref() != Some(&a.picture) && !a.picture.is_one_colour();
                    findings.lively_frames += usize::from(is_lively);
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
        let endings = [0, 1].map(|side| if frames[side] > total { Ending::Overrun } else { programs[side].ending() });
        let outputs = programs.each_ref().map(Program::output);
        let mut classes = Classes::new();
        for (family, names) in programs.iter().flat_map(|program| &program.classes) {
            classes.entry(family.clone()).or_default().extend(names.iter().cloned());
        }
        Ok(Self { findings, frames: frames.map(|count| count.min(total)), endings, outputs, classes })
    }

    pub fn ends_alike(&self) -> bool {
        self.frames[0] == self.frames[1] && self.endings[0] == self.endings[1]
    }

    pub fn is_equal(&self) -> bool {
        self.findings.mismatches.is_empty() && self.ends_alike()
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
            if ends_part(frame, session.digests.len(), SAMPLES) {
                self.samples.push((frame, a.picture.clone()));
            }
            return;
        }
        self.differing_frames += 1;
        if self.mismatches.last().is_none_or(|last| last.pixels.is_none() && pixels.is_some()) {
            self.mismatches.push(Mismatch { frame, nodes, pixels, pictures: [a.picture.clone(), b.picture.clone()] });
        }
    }
}

/// Whether `frame` ends one of `parts` equal parts of the session.
fn ends_part(frame: usize, total: usize, parts: usize) -> bool {
    frame * parts / total != (frame - 1) * parts / total
}

fn show_progress(title: &str, frame: usize, total: usize) {
    if io::stderr().is_terminal() {
        eprint!("\r{title}: frame {frame} of {total}");
    } else if ends_part(frame, total, 4) {
        eprintln!("{title}: frame {frame} of {total}");
    }
}
