//! Calling the listeners of a list: those of a negative priority, those of nodes from the front, and then the rest.

use std::cell::Cell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::list::{CallOrder, Callee, List};
use super::{Dispatcher, DispatcherHost, ListenerHandles};
use crate::model::{Corrections, HeldNode, Scoped};

/// How an event reaches the listeners of nodes.
#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Direct,
    /// Through each camera that shows the node, from the front.
    Cameras,
    /// The same for the end of a touch, which a listener still gets if an earlier listener has paused it.
    TouchEnd,
}

/// The events by which the engine keeps itself working. A disabled dispatcher drops them with the game's own.
fn is_from_the_system(name: &[u8]) -> bool {
    const NAMES: [&str; 5] = [
        "event_come_to_foreground",
        "event_come_to_background",
        "event_renderer_recreated",
        "director_projection_changed",
        "director_reset",
    ];
    NAMES.iter().any(|it| it.as_bytes() == name) || name.starts_with(b"glview_window_") || name.ends_with(b"_FONTATLAS")
}

/// Counts one event. It does not restore a saved value, because games also send events from other threads.
pub(super) struct InEvent<'a>(&'a Cell<u32>);

impl Drop for InEvent<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.set(self.0.get() - 1);
    }
}

impl<'a, K: ListenerHandles, H: DispatcherHost<K>> Dispatcher<'a, H, K> {
    #[inline]
    pub(super) fn begin(self) -> InEvent<'a> {
        self.state.depth.set(self.state.depth.get() + 1);
        InEvent(&self.state.depth)
    }

    /// Sends any event but a touch. `call` calls one listener, and returns true to keep the event from the rest.
    #[inline]
    pub fn dispatch(self, name: &[u8], route: Route, is_enabled: bool, mut call: impl FnMut(&K::Listener) -> bool) {
        if !is_enabled && !self.must_arrive(name) {
            return;
        }
        if self.state.fingers.has_missed() && name == b"director_before_update" {
            self.cancel_missed();
        }
        let _event = self.begin();
        let list = self.state.list(name);
        if let Some(list) = &list {
            self.prepare([Some(list)]);
            self.call_list(list, route, |_| true, |entry| call(&entry.listener));
        }
        self.finish(&[list.as_deref()]);
    }

    #[inline(never)]
    fn must_arrive(self, name: &[u8]) -> bool {
        let is_heard = || self.state.list(name).is_some_and(|list| self.is_heard(&list));
        let dropped = "dropped one of its own system events while the dispatcher was disabled";
        is_from_the_system(name) && is_heard() && self.host.applies(Corrections::EVENTS, None, dropped)
    }

    /// `is_due` leaves out entries for which `call` would do nothing.
    #[inline]
    pub(super) fn call_list(
        self,
        list: &List<K>,
        route: Route,
        is_due: impl Fn(&Callee<K>) -> bool,
        mut call: impl FnMut(&Callee<K>) -> bool,
    ) {
        let (mut order, mut version) = (list.order(), list.version.get());
        let (mut part, mut next_fixed, mut next_on_node) = (0, 0, 0);
        while part < 3 {
            part += usize::from(part == 0 && order.early == 0);
            part += usize::from(part == 1 && order.on_nodes.is_empty());
            let (entries, next) = match part {
                0 => (&order.fixed[..order.early.min(order.fixed.len())], &mut next_fixed),
                1 => (&order.on_nodes[..], &mut next_on_node),
                _ => (&order.fixed[..], &mut next_fixed),
            };
            let mut rest = entries.get(*next..).unwrap_or_default().iter();
            if part == 1 && route != Route::Direct {
                let mut due = SmallVec::<[_; 32]>::with_capacity(rest.len());
                due.extend(rest.by_ref().filter(|entry| is_due(entry) && self.can_hear(&entry.listener)));
                if !entries.is_empty() && self.call_through_cameras(&due, route, &mut call) {
                    return;
                }
            }
            for entry in &mut rest {
                if is_due(entry) && self.can_hear(&entry.listener) {
                    if call(entry) {
                        return;
                    } else if list.version.get() != version {
                        break;
                    }
                }
            }
            *next = (*next).max(entries.len() - rest.len());
            if list.version.get() == version {
                part += 1;
            } else {
                (version, order) = (list.version.get(), self.order_to_go_on_with(list, order));
            }
        }
    }

    /// An event of the same name from inside a listener has sorted the list. The engine goes on at the same index.
    #[cold]
    fn order_to_go_on_with(self, list: &List<K>, old: Rc<CallOrder<K>>) -> Rc<CallOrder<K>> {
        let new = list.order();
        let shuffled = "skipped or repeated listeners, because an event inside their own had sorted them";
        if !new.is_same(&old) && self.host.applies(Corrections::EVENTS, None, shuffled) { old } else { new }
    }

    /// True if a listener has kept the event from the rest.
    fn call_through_cameras(self, due: &[&Callee<K>], route: Route, call: &mut impl FnMut(&Callee<K>) -> bool) -> bool {
        let host = self.host;
        let Some(scene) = host.running_scene() else { return false };
        let (visiting, lost_camera) =
            (host.visiting_camera(), "left listeners with no camera in the middle of a touch");
        let cameras = if due.is_empty() { SmallVec::new() } else { host.cameras(scene) };
        // A listener may remove a camera.
        let _held: SmallVec<[_; 4]> = cameras.iter().map(|&camera| HeldNode::new(host, camera)).collect();
        if visiting.get().is_some() && !host.applies(Corrections::TOUCHES, None, lost_camera) {
            visiting.set(None);
        }
        let _visiting = Scoped::new(visiting, None);
        for &camera in cameras.iter().rev() {
            let Some(flag) = host.camera_flag(camera) else { continue };
            visiting.set(Some(camera));
            for &entry in due {
                let fields = host.listener_fields(&entry.listener);
                if fields.node.get().is_none_or(|node| host.camera_mask(node) & flag == 0) {
                    continue;
                }
                let is_silenced = (fields.is_paused.get() || !fields.is_enabled.get()) && route != Route::TouchEnd;
                let too_late = "called a listener that an earlier one had paused or disabled";
                if is_silenced && self.applies(Corrections::EVENTS, entry, too_late) {
                    continue;
                }
                if visiting.get() != Some(camera) && self.applies(Corrections::TOUCHES, entry, lost_camera) {
                    visiting.set(Some(camera));
                }
                if call(entry) {
                    return true;
                }
            }
        }
        false
    }
}
