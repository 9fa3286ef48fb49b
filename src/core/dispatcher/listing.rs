//! What the inspector is shown of the listeners.

use std::rc::Rc;

use super::list::{Entry, EntryState};
use super::{Dispatcher, DispatcherHost, ListenerHandles};

pub struct SeenListener<N> {
    /// The event's name, or for input the engine's name for its listeners.
    pub name: Rc<[u8]>,
    pub node: Option<N>,
    pub priority: i32,
    pub is_enabled: bool,
    pub is_paused: bool,
    /// None of the running scene's visible cameras shows its node.
    pub has_no_camera: bool,
    /// It swallowed the last touch that began.
    pub has_swallowed: bool,
}

impl<K: ListenerHandles, H: DispatcherHost<K>> Dispatcher<'_, H, K> {
    /// Event by event, in the order of the last call and then as they were added. Sorting them could run game code.
    pub fn seen(self) -> Vec<SeenListener<K::Node>> {
        let host = self.host;
        let cameras = host.running_scene().map(|scene| host.cameras(scene)).unwrap_or_default();
        let shown = cameras.into_iter().filter_map(|camera| host.camera_flag(camera)).fold(0, |all, flag| all | flag);
        let mut seen = Vec::new();
        for list in self.state.all_lists() {
            let (order, waiting) = (list.order(), list.waiting.borrow());
            let (early, late) = order.fixed.split_at(order.early.min(order.fixed.len()));
            let is_live = |entry: &&Rc<Entry<K>>| entry.is(EntryState::Listed) || entry.is(EntryState::Waiting);
            for entry in [early, &order.on_nodes, late]
                .into_iter()
                .flatten()
                .map(|item| &**item)
                .chain(&*waiting)
                .filter(is_live)
            {
                let (fields, node) = (self.fields(entry), entry.node.get());
                seen.push(SeenListener {
                    name: list.name.clone(),
                    node,
                    priority: fields.priority.get(),
                    is_enabled: fields.is_enabled.get(),
                    is_paused: fields.is_paused.get(),
                    has_no_camera: node.is_some_and(|node| host.camera_mask(node) & shown == 0),
                    has_swallowed: self.state.fingers.last_swallower.borrow().as_ptr() == Rc::as_ptr(entry),
                });
            }
        }
        seen
    }
}
