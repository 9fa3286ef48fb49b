//! A snapshot of every running action tree.

use std::fmt::{self, Write};

use super::json::{Number, Text};
use super::trees::Time;
use super::{Control, ControlHost, state};
use crate::core::action::{Host, This, timeline};
use crate::core::manager::hooks::HostView;
use crate::core::manager::{HostOf, RunningAction};
use crate::model::{Handles, Kind, Link, NO_TAG};

/// How deep, and how many parts of one tree, a snapshot goes.
const MAX_LEVELS: usize = 64;
const MAX_PARTS: usize = 100_000;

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

fn name_of<H: ControlHost>(this: This<H>) -> String {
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

/// The parts of a container from the last to the first, each with whether its turn has come and not gone. A list is a
/// chain of pairs that leans to the left.
fn parts_backwards<H: Host>(this: This<H>) -> impl Iterator<Item = (This<H>, bool)> {
    let mut rest = Some((this, true));
    std::iter::from_fn(move || {
        let (pair, has_turn) = rest.take()?;
        let is_link =
            pair.kind() == this.kind() && this.kind().is_group() && this.host.base(pair.id).tag.get() == NO_TAG;
        if pair.id != this.id && !is_link {
            return Some((pair, has_turn));
        }
        let is_turn_of =
            |side| has_turn && (pair.kind() != Kind::Sequence || crate::core::action::last_side(pair) == Some(side));
        let mut parts = pair.children(pair.kind()).iter().filter_map(Link::get).map(|id| This::new(this.host, id));
        let foreign_inner = || pair.kind().is_foreign().then(|| this.host.foreign_inner(pair.id))?;
        let last = parts.next_back().or_else(|| Some(This::new(this.host, foreign_inner()?)));
        rest = parts.next().map(|first| (first, is_turn_of(0)));
        last.map(|last| (last, is_turn_of(1)))
    })
    .filter(|(part, _)| part.kind() != Kind::Padding)
}

/// A lap leaves its last part with a target, so that alone does not say that a part is running.
fn report<H: ControlHost>(this: This<H>, has_turn: bool, level: usize, budget: &mut usize) -> ActionReport {
    let base = this.host.base(this.id);
    let (tag, active) = (Some(base.tag.get()).filter(|&tag| tag != NO_TAG), has_turn && base.target.get().is_some());
    let (mut parts, mut truncated) = (Vec::new(), false);
    for (part, is_its_turn) in parts_backwards(this) {
        truncated = level == MAX_LEVELS || *budget == 0;
        if truncated {
            break;
        }
        *budget -= 1;
        parts.push(report(part, has_turn && is_its_turn, level + 1, budget));
    }
    parts.reverse();
    ActionReport { name: name_of(this), tag, duration: duration_of(this), active, parts, truncated }
}

impl<H: HostOf<K> + ControlHost, K: Handles> Control<'_, H, K> {
    pub fn inspect(self) -> Inspection {
        let (host, state) = (self.host, state(&self.host));
        let mut running = Vec::new();
        state.trees.forget_stencils();
        self.manager.for_each_running(|RunningAction { node, run, paused }| {
            let (this, is_transitions) =
                (This::new(host, run.action), host.managers().choreography.includes(node, run.serial));
            let time = if is_transitions { Time::PLAIN } else { state.trees.time_on(&host, node) };
            running.push(RunningReport {
                node: host.node_label(node),
                elapsed: timeline::times(this).map(|(elapsed, _)| elapsed),
                progress: timeline::progress(this),
                time_scale: time.scale,
                paused: self.is_paused(this.id),
                node_paused: paused,
                tree_paused: time.is_paused,
                action: report(this, true, 0, &mut { MAX_PARTS }),
            });
        });
        Inspection { running }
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
