//! The EventDispatcher's calls on the stage. A stage has one camera, which is there once the scene has entered.

use smallvec::SmallVec;

use super::listeners::{StageListener, StageTouch};
use super::{Ids, StageHost};
use crate::core::dispatcher::{DispatcherHost, ListenerFields, ListenerHandles, Phase, Sought};
use crate::core::tree::{ChildList, Children};
use crate::model::{Link, NodeId, Nodes};

impl ListenerHandles for Ids {
    type Listener = StageListener;
    type Touch = StageTouch;
    type Owner = ();
}

impl DispatcherHost<Ids> for StageHost<'_> {
    #[inline]
    fn listener_fields(self, listener: &StageListener) -> ListenerFields<'_, NodeId> {
        listener.fields()
    }

    fn retain_listener(self, (): (), _: &StageListener) {}

    fn release_listener(self, (): (), listener: StageListener) {
        self.free_listener(&listener);
    }

    fn swallows(self, listener: &StageListener) -> bool {
        listener.swallows()
    }

    fn cancel_touch(self, listener: &StageListener, touch: StageTouch) {
        listener.cancel(touch);
    }

    fn is_down(self, touch: StageTouch) -> bool {
        matches!(touch.0.phase, Phase::Began | Phase::Moved)
    }

    fn running_scene(self) -> Option<NodeId> {
        self.switcher().running()
    }

    fn cameras(self, scene: NodeId) -> SmallVec<[NodeId; 4]> {
        self.is_running(scene).then_some(scene).into_iter().collect()
    }

    fn visiting_camera(&self) -> &Link<NodeId> {
        &self.0.listeners.visiting_camera
    }

    fn parent_of(self, node: NodeId) -> Option<NodeId> {
        self.parent(node)
    }

    fn append_children(self, children: Children<NodeId>, into: &mut Vec<NodeId>) {
        if children.list != ChildList::Protected {
            into.extend(self.children(children.parent));
        }
    }

    fn find_children(self, children: Children<NodeId>, sought: &mut [Sought<NodeId>]) {
        if children.list != ChildList::Protected {
            let mut in_order: Vec<_> = sought.iter_mut().map(|it| (self.rank(it.child), it)).collect();
            in_order.sort_by_key(|(rank, _)| *rank);
            for (place, ((z_order, _), it)) in in_order.into_iter().enumerate() {
                (it.place, it.is_behind) = (place, Some(z_order < 0));
            }
        }
    }

    fn sort_list(self, children: Children<NodeId>) {
        self.sort_if_needed(children.parent);
    }

    fn unsorted_nodes(self) -> Vec<NodeId> {
        self.running_unsorted()
    }
}
