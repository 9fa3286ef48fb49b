//! The core's calls on the stage's tree.

use std::convert::Infallible;

use super::StageHost;
use crate::core::action::Host;
use crate::core::game::GameHost;
use crate::core::tree::{Children, NodeHook, QuietCalls, TreeCalls, TreeHost};
use crate::model::{Corrections, Lifecycle, Misuse, NodeId, Nodes};

impl QuietCalls for StageHost<'_> {
    type Quiet = Infallible;
}

impl TreeHost for StageHost<'_> {
    fn tree_calls(&self) -> &TreeCalls<NodeId> {
        &self.0.tree_calls
    }

    fn corrects_lifecycle(self) -> bool {
        self.corrects(Corrections::LIFECYCLE)
    }

    fn note_corrected(self, node: NodeId, engine_would_have: &str) {
        self.note_applied(Corrections::LIFECYCLE, Some(node), engine_would_have);
    }

    fn report_edit(self, misuse: Misuse) {
        self.report("a node's child", misuse);
    }

    fn parent(self, node: NodeId) -> Option<NodeId> {
        StageHost::parent(self, node).filter(|_| self.is_alive(node))
    }

    fn has_children(self, node: NodeId) -> bool {
        self.children(node).next().is_some()
    }

    fn copy_children(self, children: Children<NodeId>, into: &mut Vec<NodeId>) {
        into.extend(self.children(children.parent));
    }

    fn has_exactly(self, children: Children<NodeId>, nodes: &[NodeId]) -> bool {
        self.children(children.parent).eq(nodes.iter().copied())
    }

    fn place_of(self, children: Children<NodeId>, child: NodeId, likely: usize) -> Option<usize> {
        (TreeHost::parent(self, child) == Some(children.parent)).then_some(likely)
    }

    fn take_children(self, _: Children<NodeId>, _: usize, taken: &[NodeId]) {
        for &child in taken {
            self.unlink(child);
        }
    }

    fn has_entered(self, node: NodeId) -> bool {
        self.is_running(node)
    }

    fn set_entered(self, node: NodeId, entered: bool) {
        self.node_row(node).is_running.set(entered);
    }

    fn has_arrived(self, node: NodeId) -> bool {
        self.node_row(node).has_arrived.get()
    }

    fn set_arrived(self, node: NodeId, arrived: bool) {
        self.node_row(node).has_arrived.set(arrived);
    }

    fn call(self, node: NodeId, call: Lifecycle) {
        self.pass_down(node, call);
    }

    #[inline]
    fn hook(self, node: NodeId, _: Lifecycle, hook: NodeHook) {
        match hook {
            NodeHook::Pause => self.pause_node(node, true),
            NodeHook::Resume => self.pause_node(node, false),
            NodeHook::StopActions => self.manager.remove_all_from(self, node),
            NodeHook::Unschedule => self.scheduler.unschedule_target(self, node),
            _ => {}
        }
    }

    fn tell_rust(self, node: NodeId, call: Lifecycle) {
        if let Some(custom) = self.custom_node(node) {
            self.guard_custom(node, move || custom.before(node, call));
        }
        if let Some(behaviours) = self.behaviours(node) {
            behaviours.lifecycle(call);
        }
        if matches!(call, Lifecycle::ExitStarted | Lifecycle::Exit) {
            self.tell_stencil(node, call);
        }
    }
}
