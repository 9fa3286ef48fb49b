//! Pausing a tree of nodes, and scaling its time.

use super::state::ControlState;
use super::trees::{NodeControl, NodeTime, for_each_below};
use super::{ControlHost, state};
use crate::model::{ControlError, TimerPauses, checked_time};

/// The nodes that a time scale applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Node,
    /// The node and whatever is below it, now or later.
    Tree,
}

fn edit_node<H: ControlHost>(host: H, node: H::Node, edit: impl FnOnce(&mut NodeControl)) -> Result<(), ControlError> {
    // The death of a node that is being destroyed has been heard of already.
    if host.node_refs(node) == 0 {
        return Err(ControlError::NoNode);
    }
    let ControlState { trees, timed_nodes, .. } = state(&host);
    // While no control is in force, nothing hears of the nodes that die.
    if trees.is_empty() {
        timed_nodes.forget();
    }
    let reached_timers = trees.reaches_timers(node);
    trees.edit(node, edit);
    if !reached_timers && trees.reaches_timers(node) {
        timed_nodes.note_tree(&host, node);
    }
    host.watch_deletion(node);
    host.managers().hooks.refresh();
    host.time_changed(node);
    Ok(())
}

pub fn time_on<H: ControlHost>(host: H, node: H::Node) -> NodeTime {
    state(&host).trees.forget_stencils();
    state(&host).trees.time_on(&host, node)
}

/// Holds or lets go the actions and timers of a node and of all below it. This is apart from the pause that the
/// manager and the Scheduler keep for each node, which entering a scene lifts.
pub fn set_tree_paused<H: ControlHost>(host: H, root: H::Node, paused: bool) -> Result<(), ControlError> {
    edit_node(host, root, |control| control.tree_paused = paused)
}

/// For a Scheduler that has stayed in C++: pauses the timers that paused trees have now, and resumes those that no longer
/// lie in one. Unless it `holds`, it resumes all that it has paused.
pub fn hold_paused_timers<H: ControlHost + TimerPauses>(host: H, holds: bool) {
    let ControlState { trees, timers_held, .. } = state(&host);
    let mut let_go = timers_held.take();
    for_each_below(&host, if holds { trees.that_reach_timers() } else { Vec::new() }, |node, _| {
        if let_go.remove(&node) | host.pause_timers(node) {
            timers_held.borrow_mut().insert(node);
            host.watch_deletion(node);
        }
    });
    for node in let_go.into_iter().filter(|&node| host.is_running(node)) {
        host.resume_timers(node);
    }
    host.managers().hooks.refresh();
}

/// Whether the node or one above it is the root of a paused tree.
pub fn is_tree_paused<H: ControlHost>(host: H, node: H::Node) -> bool {
    time_on(host, node).is_paused
}

pub fn set_time_scale<H: ControlHost>(host: H, node: H::Node, reach: Reach, scale: f32) -> Result<(), ControlError> {
    let scale = checked_time(scale)?;
    edit_node(host, node, |control| match reach {
        Reach::Node => control.own_scale = scale,
        Reach::Tree => control.tree_scale = scale,
    })
}

/// Has the time scale of a tree reach its timers and updates, or no longer.
pub fn set_scales_timers<H: ControlHost>(host: H, root: H::Node, scales: bool) -> Result<(), ControlError> {
    edit_node(host, root, |control| control.scales_timers = scales)
}

/// The product of the time scales that reach a node.
pub fn time_scale<H: ControlHost>(host: H, node: H::Node) -> f32 {
    time_on(host, node).scale
}
