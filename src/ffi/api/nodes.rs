//! Nodes, their tree, and the actions on them.

use libc::c_char;

use super::arguments::text;
use super::handles::{NodeHandle, RunHandle, StageHandle};
use super::results::{CallResult, Code, attempt, fill, give};
use crate::api::Node;
use crate::ffi::ActionHandle;
use crate::model::StageId;

/// The body of an entry point whose Rust method cannot fail on a live node.
fn change(node: NodeHandle, method: impl FnOnce(Node) -> Node) -> CallResult {
    node.with(|node| {
        method(node);
        Ok(())
    })
}

/// A new node in no tree. Its actions wait until it is in the running scene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_create(stage: StageHandle, out: *mut NodeHandle) -> Code {
    give(out, || Ok(stage.get()?.create_node()?.into()))
}

/// A new scene of the window's size, for the Director.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_scene_create(stage: StageHandle, out: *mut NodeHandle) -> Code {
    give(out, || Ok(stage.get()?.create_scene()?.into()))
}

/// Names a node for the inspector and for recordings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_set_name(node: NodeHandle, name: *const c_char) -> Code {
    attempt(|| text(name, "name").and_then(|name| change(node, |node| node.set_name(&name))))
}

/// Keeps a node alive, wherever it is, until a matching release.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_retain(node: NodeHandle) -> Code {
    attempt(|| change(node, |node| node.retain()))
}

/// Undoes one retain, if there is one to undo.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_release(node: NodeHandle) -> Code {
    attempt(|| node.with(|node| Ok(node.release())))
}

/// Makes `child` a child of `parent`, in front of those of the same z-order. In the running scene, it enters at once.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_add_child(parent: NodeHandle, child: NodeHandle) -> Code {
    attempt(|| parent.with(|parent| Ok(child.id_on(parent.stage).and_then(|child| Ok(parent.add_child(child)?))))?)
}

/// Takes a node out of its parent and stops its actions. Unless it is retained, it is freed with all below it, by
/// the end of the next frame.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ccrs_node_remove(node: NodeHandle) -> Code {
    attempt(|| node.with_either_host(|node| Ok(node.remove())))
}

/// Takes a node out of its parent and keeps it, with its actions paused, to be added elsewhere.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_detach(node: NodeHandle) -> Code {
    attempt(|| change(node, |node| node.detach()))
}

/// Sets a node's place among its siblings. A higher one is drawn in front, and a negative one behind the parent.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ccrs_node_set_z_order(node: NodeHandle, z_order: i32) -> Code {
    attempt(|| node.with_either_host(|node| Ok(_ = node.set_z_order(z_order))))
}

/// A node's place among its siblings.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_node_z_order(node: NodeHandle, out: *mut i32) -> Code {
    give(out, || node.with_either_host(|node| Ok(node.z_order())))
}

/// A node's parent, or a null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_parent(node: NodeHandle, out: *mut NodeHandle) -> Code {
    give(out, || node.with(|node| Ok(node.parent().map(NodeHandle::from).unwrap_or_default())))
}

/// Writes up to `capacity` of a node's children to `children`, back to front, and gives how many it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_children(
    node: NodeHandle,
    children: *mut NodeHandle,
    capacity: usize,
    out: *mut usize,
) -> Code {
    give(out, || node.with(|node| Ok(fill(children, capacity, node.children())))?)
}

/// The stage that a node is on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_stage(node: NodeHandle, out: *mut StageHandle) -> Code {
    give(out, || node.with(|node| Ok(StageHandle::of(node.stage))))
}

/// Whether a node has entered the running scene, and not left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_is_running(node: NodeHandle, out: *mut bool) -> Code {
    give(out, || node.with(|node| Ok(node.is_running())))
}

/// Starts an action. As in the engine, its first frame shows it at its start, whatever time that frame takes.
/// `out` may be null. On an attached game's node it is given a null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_node_run(node: NodeHandle, action: ActionHandle, out: *mut RunHandle) -> Code {
    let mut unwanted = RunHandle::default();
    give(if out.is_null() { &raw mut unwanted } else { out }, || {
        let description = action.get()?;
        let run = node.with_either_host(|node| node.run(&*description))?;
        action.discard();
        Ok(if run.stage == StageId::GAME { RunHandle::default() } else { run.into() })
    })
}

/// The first of a node's actions that has this tag, or a null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_action_by_tag(node: NodeHandle, tag: i32, out: *mut RunHandle) -> Code {
    give(out, || node.with(|node| Ok(node.action_by_tag(tag).map(RunHandle::from).unwrap_or_default())))
}

/// How many actions run on a node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_action_count(node: NodeHandle, out: *mut usize) -> Code {
    give(out, || node.with(|node| Ok(node.action_count())))
}

/// Stops all of a node's actions where they are.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_stop_all(node: NodeHandle) -> Code {
    attempt(|| change(node, |node| node.stop_all()))
}

/// Stops the first of a node's actions that has this tag.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_stop_by_tag(node: NodeHandle, tag: i32) -> Code {
    attempt(|| change(node, |node| node.stop_by_tag(tag)))
}

/// Stops all of a node's actions that have this tag.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_stop_all_by_tag(node: NodeHandle, tag: i32) -> Code {
    attempt(|| change(node, |node| node.stop_all_by_tag(tag)))
}

/// Stops all of a node's actions that have any of these flags.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_stop_by_flags(node: NodeHandle, flags: u32) -> Code {
    attempt(|| change(node, |node| node.stop_by_flags(flags)))
}

/// Holds the actions and timers that a node has, until it is resumed or next enters a scene.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_pause(node: NodeHandle) -> Code {
    attempt(|| change(node, |node| node.pause()))
}

/// Undoes ccrs_node_pause.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_resume(node: NodeHandle) -> Code {
    attempt(|| change(node, |node| node.resume()))
}

/// Holds every action and timer on a node and below it, including those that come later.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_pause_tree(node: NodeHandle) -> Code {
    attempt(|| change(node, |node| node.pause_tree()))
}

/// Undoes ccrs_node_pause_tree. Whatever is paused in another way stays so.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_resume_tree(node: NodeHandle) -> Code {
    attempt(|| change(node, |node| node.resume_tree()))
}

/// Whether a node lies in a paused tree.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_is_tree_paused(node: NodeHandle, out: *mut bool) -> Code {
    give(out, || node.with(|node| Ok(node.is_tree_paused())))
}

/// Makes time pass `scale` times as fast for a node's own actions.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_set_time_scale(node: NodeHandle, scale: f32) -> Code {
    attempt(|| node.with(|node| node.set_time_scale(scale)))
}

/// Makes time pass `scale` times as fast for every action on a node and below it.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_set_tree_time_scale(node: NodeHandle, scale: f32) -> Code {
    attempt(|| node.with(|node| node.set_tree_time_scale(scale)))
}

/// The product of the time scales that reach a node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_time_scale(node: NodeHandle, out: *mut f32) -> Code {
    give(out, || node.with(|node| Ok(node.time_scale())))
}
