//! Time that runs backwards through an action with parts, for `backward-time`.
//!
//! The engine starts a part again when time comes back to it, from wherever the node then is. Here the part goes on from
//! where it was stopped.

use super::group::sequence::last_side;
use super::{Host, This};
use crate::model::{Kind, MAX_PER_FRAME};

type PartOn<H, N> = (This<H>, Option<N>);

/// The parts that were running as `root` was stopped, each with its node. None if one takes time and is not built in,
/// since its `stop` may have let go of what it needs.
fn stopped_parts<H: Host>(root: This<H>, node: Option<H::Node>) -> Option<Vec<PartOn<H, H::Node>>> {
    let (host, mut parts, mut done) = (root.host, vec![(root, node)], 0);
    while let Some(&(this, node)) = parts.get(done) {
        if this.kind().is_foreign() && this.duration() != 0.0 || parts.len() > 16 * MAX_PER_FRAME as usize {
            return None;
        }
        let links = this.children(this.kind());
        let (running, node) = match this.kind() {
            Kind::Sequence => (last_side(this).map_or(&[][..], |side| std::slice::from_ref(&links[side])), node),
            // It has ended its last lap, and starts another by itself if it must.
            Kind::Repeat => (&[][..], node),
            Kind::TargetedAction => (links, host.forced_target(this.id).get()),
            _ => (links, node),
        };
        parts.extend(running.iter().filter_map(|link| Some((This::new(host, link.get()?), node))));
        done += 1;
    }
    Some(parts)
}

pub(super) fn can_resume<H: Host>(part: This<H>) -> bool {
    stopped_parts(part, None).is_some()
}

/// Undoes the `stop` of a part. False if it must be started again instead.
#[cold]
pub(super) fn resume<H: Host>(part: This<H>, node: Option<H::Node>) -> bool {
    let parts = stopped_parts(part, node);
    for &(this, node) in parts.iter().flatten() {
        // A shared part may have been started on another node since.
        let base = this.host.base(this.id);
        base.target.set(node.filter(|_| base.original_target.get() == node));
    }
    parts.is_some()
}
