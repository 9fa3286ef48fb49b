//! The report of one tree of actions.

use super::{ActionReport, InspectorHost};
use crate::core::action::{Host, This, last_side};
use crate::core::manager::hooks::HostView;
use crate::model::{Kind, Link, NO_TAG};

/// How deep, and how many parts of one tree, a snapshot goes.
const MAX_LEVELS: usize = 64;
const MAX_PARTS: usize = 100_000;

/// The name of its class.
pub fn action_name<H: InspectorHost>(this: This<H>) -> String {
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
        let is_turn_of = |side| has_turn && (pair.kind() != Kind::Sequence || last_side(pair) == Some(side));
        let mut parts = pair.children(pair.kind()).iter().filter_map(Link::get).map(|id| This::new(this.host, id));
        let foreign_inner = || pair.kind().is_foreign().then(|| this.host.foreign_inner(pair.id))?;
        let last = parts.next_back().or_else(|| Some(This::new(this.host, foreign_inner()?)));
        rest = parts.next().map(|first| (first, is_turn_of(0)));
        last.map(|last| (last, is_turn_of(1)))
    })
    .filter(|(part, _)| part.kind() != Kind::Padding)
}

pub(super) fn report_tree<H: InspectorHost>(root: This<H>) -> ActionReport {
    report(root, true, 0, &mut { MAX_PARTS })
}

/// A lap leaves its last part with a target, so that alone does not say that a part is running.
fn report<H: InspectorHost>(this: This<H>, has_turn: bool, level: usize, budget: &mut usize) -> ActionReport {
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
    let source = this.host.source_of(this.id);
    ActionReport { source, name: action_name(this), tag, duration: duration_of(this), active, parts, truncated }
}
