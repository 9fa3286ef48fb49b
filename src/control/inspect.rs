//! A snapshot of every running action tree.

use std::fmt::{self, Write};

use super::json::{Number, Text};
use super::*;
use crate::action::state::NO_TAG;
use crate::host::Link;

/// How deep, and how many parts of one tree, a snapshot goes.
const MOST_LEVELS: usize = 64;
const MOST_PARTS: usize = 100_000;

/// Every running action, in the order in which they are stepped. `Display` gives it as text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inspection {
    /// One report for each action that was run on a node.
    pub running: Vec<RunningReport>,
}

/// An action that was run on a node.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RunningReport {
    /// The node's name, or what else tells it from the others.
    pub node: String,
    /// The seconds that have run. For RepeatForever, those of the lap.
    pub elapsed: Option<f32>,
    /// The fraction that has run. None for an action with no end.
    pub progress: Option<f32>,
    /// The product of the time scales that reach the node.
    pub time_scale: f32,
    /// The action itself is paused.
    pub paused: bool,
    /// Its node is paused, or not in the running scene.
    pub node_paused: bool,
    /// Its node lies in a paused tree.
    pub tree_paused: bool,
    /// The action and its parts.
    pub action: ActionReport,
}

/// An action or a part of one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActionReport {
    /// The engine's name for its class.
    pub name: String,
    /// None if it has no tag.
    pub tag: Option<i32>,
    /// In seconds. None if it has no end.
    pub duration: Option<f32>,
    /// It has started and not stopped.
    pub active: bool,
    /// The actions that it holds. A list's are given side by side.
    pub parts: Vec<ActionReport>,
    /// It has more parts than are given: a tree is cut off at 64 levels or 100,000 parts.
    pub truncated: bool,
}

fn name_of<H: Host>(this: This<H>) -> String {
    match this.host.describe(this.id) {
        (Some(foreign), ..) => foreign,
        (None, Kind::Ease, _) => format!("Ease{:?}", this.host.class(this.id).curve),
        (None, kind, _) => kind.name().into(),
    }
}

fn duration_of<H: Host>(this: This<H>) -> Option<f32> {
    let kind = this.kind();
    let has_one = kind.is_instant() || kind.is_interval() && kind != Kind::RepeatForever;
    has_one.then(|| this.duration()).filter(|seconds| seconds.is_finite())
}

/// The parts of a container from the last to the first. A list is a chain of pairs that leans to the left.
fn parts_backwards<H: Host>(this: This<H>) -> impl Iterator<Item = This<H>> {
    let mut rest = Some(this);
    std::iter::from_fn(move || {
        let pair = rest.take()?;
        let is_link =
            pair.kind() == this.kind() && this.kind().is_group() && this.host.base(pair.id).tag.get() == NO_TAG;
        if pair.id != this.id && !is_link {
            return Some(pair);
        }
        let mut parts = pair.children(pair.kind()).iter().filter_map(Link::get).map(|id| This::new(this.host, id));
        let foreign_inner = || pair.kind().is_foreign().then(|| this.host.foreign_inner(pair.id))?;
        let last = parts.next_back().or_else(|| Some(This::new(this.host, foreign_inner()?)));
        rest = parts.next();
        last
    })
    .filter(|part| part.kind() != Kind::Padding)
}

fn report<H: Host>(this: This<H>, level: usize, budget: &mut usize) -> ActionReport {
    let (mut parts, mut truncated) = (Vec::new(), false);
    for part in parts_backwards(this) {
        truncated = level == MOST_LEVELS || *budget == 0;
        if truncated {
            break;
        }
        *budget -= 1;
        parts.push(report(part, level + 1, budget));
    }
    parts.reverse();
    let base = this.host.base(this.id);
    let (tag, active) = (Some(base.tag.get()).filter(|&tag| tag != NO_TAG), base.target.get().is_some());
    ActionReport { name: name_of(this), tag, duration: duration_of(this), active, parts, truncated }
}

impl<H: HostOf<K>, K: Handles> Control<'_, H, K> {
    pub fn inspect(self) -> Inspection {
        let (host, state) = (self.host, state(&self.host));
        let running = self.manager.running().into_iter().map(|running| {
            let this = This::new(host, running.action);
            let (tree_paused, time_scale) = state.inherited(&host, running.node);
            RunningReport {
                node: host.node_label(running.node),
                elapsed: timeline::times(this).map(|(elapsed, _)| elapsed),
                progress: timeline::progress(this),
                time_scale,
                paused: state.is_paused(this.id),
                node_paused: running.paused,
                tree_paused,
                action: report(this, 0, &mut { MOST_PARTS }),
            }
        });
        Inspection { running: running.collect() }
    }
}

impl ActionReport {
    fn write_heading(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name)?;
        self.tag.map_or(Ok(()), |tag| write!(out, " tag {tag}"))?;
        self.duration.filter(|&seconds| seconds != 0.0).map_or(Ok(()), |seconds| write!(out, " {seconds:.2}s"))
    }

    fn write_parts(&self, out: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        if self.truncated {
            writeln!(out, "{:indent$}  ...", "")?;
        }
        self.parts.iter().try_for_each(|part| {
            write!(out, "{:indent$}{} ", "", if part.active { '>' } else { '-' })?;
            part.write_heading(out)?;
            out.write_char('\n')?;
            part.write_parts(out, indent + 2)
        })
    }

    fn to_json(&self) -> String {
        let Self { active, truncated, .. } = self;
        let (name, duration) = (Text(&self.name), Number(self.duration));
        let tag = self.tag.map_or("null".into(), |tag| tag.to_string());
        let parts = self.parts.iter().map(Self::to_json).collect::<Vec<_>>().join(",");
        let own = format!(r#""name":{name},"tag":{tag},"duration":{duration},"active":{active}"#);
        format!(r#"{{{own},"truncated":{truncated},"parts":[{parts}]}}"#)
    }
}

impl fmt::Display for RunningReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: ", self.node.escape_debug())?;
        self.action.write_heading(out)?;
        self.progress.map_or(Ok(()), |progress| write!(out, " {:.0}%", progress * 100.0))?;
        if self.time_scale != 1.0 {
            write!(out, " x{}", self.time_scale)?;
        }
        let pauses = [(self.paused, "paused"), (self.node_paused, "node paused"), (self.tree_paused, "tree paused")];
        pauses.iter().filter(|(holds, _)| *holds).try_for_each(|(_, pause)| write!(out, " [{pause}]"))?;
        out.write_char('\n')?;
        self.action.write_parts(out, 2)
    }
}

impl fmt::Display for Inspection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.running.iter().try_for_each(|running| running.fmt(out))
    }
}

impl Inspection {
    /// A JSON object with the same fields as this has, in which None is null.
    pub fn to_json(&self) -> String {
        let running = self.running.iter().map(|running| {
            let RunningReport { paused, node_paused, tree_paused, .. } = running;
            let (node, action) = (Text(&running.node), running.action.to_json());
            let [elapsed, progress, scale] = [running.elapsed, running.progress, Some(running.time_scale)].map(Number);
            let times = format!(r#""elapsed":{elapsed},"progress":{progress},"time_scale":{scale}"#);
            let pauses = format!(r#""paused":{paused},"node_paused":{node_paused},"tree_paused":{tree_paused}"#);
            format!(r#"{{"node":{node},{times},{pauses},"action":{action}}}"#)
        });
        format!(r#"{{"running":[{}]}}"#, running.collect::<Vec<_>>().join(","))
    }
}
