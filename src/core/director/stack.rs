//! Edits of the scene stack, after each of which the next scene is alive or None.

use super::{SceneHost, SceneSwitcher};
use crate::model::{HeldNode, MAX_PER_FRAME};

/// Has the Director name another scene as the running one, until it is dropped.
pub(super) struct NamedRunning<H: SceneHost> {
    director: SceneSwitcher<H>,
    named: H::Node,
    running: H::Node,
}

impl<H: SceneHost> NamedRunning<H> {
    pub fn new(director: SceneSwitcher<H>, named: H::Node) -> Option<Self> {
        let running = director.running()?;
        director.host.retain_node(named);
        director.host.running_scene(director.id).set(Some(named));
        Some(Self { director, named, running })
    }
}

impl<H: SceneHost> Drop for NamedRunning<H> {
    fn drop(&mut self) {
        let SceneSwitcher { host, id } = self.director;
        // Ending the Director meanwhile has released the named scene in the running one's place.
        let is_in_place = self.director.running() == Some(self.named);
        if is_in_place {
            host.running_scene(id).set(Some(self.running));
        }
        host.release_node(if is_in_place { self.named } else { self.running });
    }
}

impl<H: SceneHost> SceneSwitcher<H> {
    pub fn running(self) -> Option<H::Node> {
        self.host.running_scene(self.id).get()
    }

    pub fn next(self) -> Option<H::Node> {
        self.host.next_scene(self.id).get()
    }

    pub fn depth(self) -> usize {
        self.host.stack_len(self.id)
    }

    pub fn top(self) -> Option<H::Node> {
        self.host.stack_at(self.id, self.depth().checked_sub(1)?)
    }

    /// The stack from the bottom.
    pub fn scenes(self) -> impl Iterator<Item = H::Node> {
        (0..).map_while(move |index| self.host.stack_at(self.id, index))
    }

    pub(super) fn set_next(self, scene: Option<H::Node>) {
        self.host.next_scene(self.id).set(scene);
        if let Some(orphan) = self.host.switching().orphan.take() {
            self.host.release_node(orphan);
        }
    }

    pub(super) fn return_to_top(self) {
        self.host.sends_cleanup(self.id).set(true);
        self.set_next(self.top());
    }

    pub(super) fn stack_pop(self) {
        self.host.switching().stacked.note_pop(self.depth().saturating_sub(1));
        self.host.stack_pop(self.id);
    }

    pub(super) fn put_on_top(self, scene: H::Node) {
        self.host.script_holds_scene(self.id, scene, true);
        self.host.stack_push(self.id, scene);
    }

    pub(super) fn drop_top(self) {
        if let Some(top) = self.top() {
            self.host.script_holds_scene(self.id, top, false);
        }
        let Some(top) = self.top() else { return };
        let mut earlier_orphan = None;
        if self.next() == Some(top) {
            // The engine goes on pointing at it, which is defined for as long as something else holds it.
            if self.host.node_refs(top) == 1 {
                self.host.next_scene(self.id).set(None);
            } else {
                self.host.retain_node(top);
                earlier_orphan = self.host.switching().orphan.replace(Some(top));
            }
        }
        self.stack_pop();
        drop(earlier_orphan.map(|orphan| HeldNode::adopt(self.host, orphan)));
    }

    /// Puts `scene` in the top scene's place, and gives the reference that the stack held to that one.
    pub(super) fn exchange_top(self, scene: H::Node) -> Option<HeldNode<H>> {
        self.host.script_holds_scene(self.id, scene, true);
        self.host.script_holds_scene(self.id, self.top()?, false);
        let replaced = HeldNode::new(self.host, self.top()?);
        self.stack_pop();
        self.host.stack_push(self.id, scene);
        replaced
    }

    /// Puts `scene` in the top scene's place, and makes it the next.
    pub(super) fn swap_top(self, scene: H::Node) {
        self.host.sends_cleanup(self.id).set(true);
        let _replaced = self.exchange_top(scene);
        self.set_next(self.top());
    }

    /// The field goes on pointing at the scene during its destructor, as the engine's does.
    pub(super) fn release_running(self) {
        if let Some(running) = self.running().filter(|&running| self.host.node_refs(running) > 0) {
            self.host.release_node(running);
        }
        self.host.running_scene(self.id).set(None);
    }

    pub(super) fn empty_stack(self) {
        self.scenes().for_each(|scene| self.host.script_holds_scene(self.id, scene, false));
        // A destructor may push another scene, and so may that one's.
        for _ in 0..MAX_PER_FRAME {
            let mut scenes: Vec<_> = self.scenes().filter_map(|scene| HeldNode::new(self.host, scene)).collect();
            self.set_next(None);
            if scenes.is_empty() {
                return;
            }
            (0..self.depth()).for_each(|_| self.stack_pop());
            if self.host.runtime().profile.get().stack_drops_top_first {
                scenes.reverse();
            }
        }
    }
}
