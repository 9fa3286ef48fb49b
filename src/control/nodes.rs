//! Pausing a tree of nodes, and scaling its time.

use super::state::NodeControl;
use super::*;

/// The nodes that a time scale applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Node,
    /// The node and whatever is below it, now or later.
    Tree,
}

const UNCONTROLLED: NodeControl =
    NodeControl { tree_paused: false, timers_held: false, own_scale: 1.0, tree_scale: 1.0 };

fn edit_node<H: Host>(host: H, node: H::Node, edit: impl FnOnce(&mut NodeControl)) -> Result<(), ControlError> {
    // The death of a node that is being destroyed has been heard of already.
    if host.node_refs(node) == 0 {
        return Err(ControlError::NoNode);
    }
    let mut nodes = state(&host).nodes.borrow_mut();
    let mut control = nodes.remove(&node).unwrap_or(UNCONTROLLED);
    edit(&mut control);
    if control != UNCONTROLLED {
        nodes.insert(node, control);
    }
    drop(nodes);
    refresh(host);
    // It may reach any action that a batch steps.
    host.places_moved();
    Ok(())
}

/// Holds or lets go the actions of a node and of all below it. This is apart from the pause that the manager keeps
/// for each node, which entering a scene lifts.
pub fn set_tree_paused<H: Host>(host: H, root: H::Node, paused: bool) -> Result<(), ControlError> {
    edit_node(host, root, |control| control.tree_paused = paused)
}

/// Notes for a host with timers whether the pause of a tree holds a node's. Says whether that is a change.
pub fn mark_timers_held<H: Host>(host: H, node: H::Node, held: bool) -> bool {
    let mut was_held = held;
    edit_node(host, node, |control| was_held = std::mem::replace(&mut control.timers_held, held)).is_ok()
        && was_held != held
}

/// Whether the node or one above it is the root of a paused tree.
pub fn is_tree_paused<H: Host>(host: H, node: H::Node) -> bool {
    state(&host).inherited(&host, node).0
}

pub fn set_time_scale<H: Host>(host: H, node: H::Node, reach: Reach, scale: f32) -> Result<(), ControlError> {
    let scale = checked_time(scale)?;
    edit_node(host, node, |control| match reach {
        Reach::Node => control.own_scale = scale,
        Reach::Tree => control.tree_scale = scale,
    })
}

/// The product of the time scales that reach a node.
pub fn time_scale<H: Host>(host: H, node: H::Node) -> f32 {
    state(&host).inherited(&host, node).1
}
