//! A child that is removed while the tree is being visited.

use std::iter::successors;

use super::{NodeClass, VisitHost, VisitLevel};
use crate::core::tree::{ChildList, Children};
use crate::model::Corrections;

/// `child` has just left `place`, and is about to be released. `innermost` is the level that has called foreign code.
#[cold]
pub fn note_removal<H: VisitHost>(
    host: H,
    innermost: &VisitLevel<H::Node>,
    children: Children<H::Node>,
    child: H::Node,
    place: usize,
) {
    // A command that is queued lies inside its node.
    if is_in_use(host, innermost, child) || !is_ahead(host, innermost, children, place) && host.has_queued_commands() {
        host.keep_for_frame(child);
    }
    for level in innermost.upwards().filter(|level| level.node == children.parent) {
        let cursor = level.cursor(children.list);
        let (next, end, is_in_front) =
            (cursor.next.get(), cursor.end.get(), level.is_in_front[children.list as usize].get());
        if place < next && (is_in_front || host.corrects(Corrections::LIFECYCLE)) {
            cursor.next.set(next - 1);
            level.is_corrected.set(level.is_corrected.get() || !is_in_front && next <= host.child_count(children));
        }
        if place < end && (is_in_front || cursor.next.get() < next) {
            cursor.end.set(end - 1);
        }
    }
}

fn lineage<H: VisitHost>(host: H, node: H::Node) -> impl Iterator<Item = H::Node> {
    successors(Some(node), move |&node| host.fields(node).parent.get())
}

/// Whether a call is in progress on the node or on one of its descendants.
fn is_in_use<H: VisitHost>(host: H, innermost: &VisitLevel<H::Node>, node: H::Node) -> bool {
    innermost.upwards().any(|level| {
        let above = level.above.map(|above| above.node);
        level.callee.get() == Some(node)
            || lineage(host, level.node).take_while(|&it| Some(it) != above).any(|it| it == node)
    })
}

/// Whether the visit has yet to come to a place. False if that is not known.
fn is_ahead<H: VisitHost>(host: H, innermost: &VisitLevel<H::Node>, children: Children<H::Node>, place: usize) -> bool {
    let level_of = |node| innermost.upwards().find(|level| level.node == node);
    if let Some(level) = level_of(children.parent) {
        return place >= level.cursor(children.list).next.get();
    }
    let mut below_a_level =
        lineage(host, children.parent).filter_map(|it| Some((it, level_of(host.fields(it).parent.get()?)?)));
    below_a_level.next().is_some_and(|(ancestor, level)| {
        [ChildList::Own, ChildList::Protected].into_iter().any(|list| {
            let has_list = list == ChildList::Own || host.class(level.node).contains(NodeClass::IS_PROTECTED);
            let mut coming = (level.cursor(list).next.get()..)
                .map_while(|at| host.child_at(Children { parent: level.node, list }, at));
            has_list && coming.any(|it| it == ancestor)
        })
    })
}
