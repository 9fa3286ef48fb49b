//! The actions on a node, and how time passes for it.

use super::hosting::on_node;
use super::{Node, Running};
use crate::core::control;
use crate::core::control::Reach;
use crate::core::game::GameHost;
use crate::core::plan::{Action, Error, PlanHost};

/// Evaluates `$body` with the manager of a node.
macro_rules! managed {
    ($handle:expr, |$host:ident, $node:ident, $manager:ident| $body:expr) => {
        on_node!($handle, |$host, $node| $host.with_control(Some($node), |control::Control { $manager, .. }| $body))
    };
}

/// Actions.
impl Node {
    /// Starts an action. As in the engine, its first frame shows it at its start, whatever time that frame takes.
    pub fn run(self, action: impl AsRef<Action>) -> Result<Running, Error> {
        self.start(action.as_ref())
    }

    fn start(self, action: &Action) -> Result<Running, Error> {
        let started = on_node!(self, |host, node| {
            let made = host.start(node, action)?;
            let id = host.run_id(node, made);
            if action.plan()?.overwrites {
                if let Some((made, _)) = host.find_action(id) {
                    host.with_control(Some(node), |control| control.save_start_values(made));
                }
            }
            Ok(id)
        });
        started.ok_or(Error::StaleNode)?.map(|id| self.stage.running(id))
    }

    /// The first of its actions that has this tag.
    pub fn action_by_tag(self, tag: i32) -> Option<Running> {
        let found =
            managed!(self, |host, node, manager| Some(host.run_id(node, manager.find_by_tag(host, node, tag)?)));
        self.checked(found)?.map(|id| self.stage.running(id))
    }

    /// How many actions run on it, tasks included.
    pub fn action_count(self) -> usize {
        managed!(self, |host, node, manager| manager.count_on(node)).unwrap_or_default()
    }

    /// Stops all its actions where they are.
    pub fn stop_all(self) -> Self {
        self.changed(managed!(self, |host, node, manager| manager.remove_all_from(host, node)))
    }

    /// Stops the first of its actions that has this tag.
    pub fn stop_by_tag(self, tag: i32) -> Self {
        self.changed(managed!(self, |host, node, manager| manager.remove_by_tag(host, node, tag, false)))
    }

    /// Stops all its actions that have this tag.
    pub fn stop_all_by_tag(self, tag: i32) -> Self {
        self.changed(managed!(self, |host, node, manager| manager.remove_by_tag(host, node, tag, true)))
    }

    /// Stops all its actions that have any of these flags.
    pub fn stop_by_flags(self, flags: u32) -> Self {
        self.changed(managed!(self, |host, node, manager| manager.remove_by_flags(host, node, flags)))
    }

    /// The engine's `pause`: holds the actions, timers and listeners that it has, until `resume` or until it next
    /// enters a scene.
    pub fn pause(self) -> Self {
        self.changed(on_node!(self, |host, node| host.pause_node(node, true)))
    }

    /// Undoes [`pause`](Self::pause).
    pub fn resume(self) -> Self {
        self.changed(on_node!(self, |host, node| host.pause_node(node, false)))
    }

    /// Holds every action, timer and update on it and below it, including those that come later, until `resume_tree`.
    /// In an attached game it holds physics bodies too. Listeners go on hearing.
    pub fn pause_tree(self) -> Self {
        self.changed(on_node!(self, |host, node| host.pause_tree(node, true)))
    }

    /// Undoes [`pause_tree`](Self::pause_tree). Whatever is paused in another way stays so.
    pub fn resume_tree(self) -> Self {
        self.changed(on_node!(self, |host, node| host.pause_tree(node, false)))
    }

    /// Whether it lies in a paused tree.
    pub fn is_tree_paused(self) -> bool {
        self.checked(on_node!(self, |host, node| control::is_tree_paused(host, node))).unwrap_or_default()
    }

    fn scale_time(self, call: &'static str, reach: Reach, scale: f32) -> Result<(), Error> {
        Error::check_time(call, scale)?;
        Ok(on_node!(self, |host, node| control::set_time_scale(host, node, reach, scale)).ok_or(Error::StaleNode)??)
    }

    /// Makes time pass `scale` times as fast for its own actions.
    pub fn set_time_scale(self, scale: f32) -> Result<(), Error> {
        self.scale_time("set_time_scale", Reach::Node, scale)
    }

    /// Makes time pass `scale` times as fast for every action on it and below it.
    pub fn set_tree_time_scale(self, scale: f32) -> Result<(), Error> {
        self.scale_time("set_tree_time_scale", Reach::Tree, scale)
    }

    /// Has the scale of [`set_tree_time_scale`](Self::set_tree_time_scale) reach the timers and updates of its tree too.
    pub fn set_tree_scales_timers(self, scales: bool) -> Result<(), Error> {
        on_node!(self, |host, node| host
            .check_scheduler()
            .and_then(|()| Ok(control::set_scales_timers(host, node, scales)?)))
        .ok_or(Error::StaleNode)?
    }

    /// The product of the time scales that reach it.
    pub fn time_scale(self) -> f32 {
        self.checked(on_node!(self, |host, node| control::time_scale(host, node))).unwrap_or_default()
    }
}
