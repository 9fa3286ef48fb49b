//! The report of one dispatcher's listeners.

use super::{Inspector, InspectorHost, ListenerReport, Stall};
use crate::core::dispatcher::SeenListener;

/// A dispatcher's listeners, and whether it is enabled.
pub type SeenDispatcher<N> = (Vec<SeenListener<N>>, bool);

const ONE_BY_ONE: &str = "touches";
const ALL_AT_ONCE: &str = "touches at once";

/// What the engine's own name for a kind of input stands for.
fn input_of(name: &[u8]) -> Option<&'static str> {
    Some(match name.strip_prefix(b"__cc_").or(name.strip_prefix(b"__ax_"))? {
        b"touch_one_by_one" => ONE_BY_ONE,
        b"touch_all_at_once" => ALL_AT_ONCE,
        b"mouse" => "the mouse",
        b"keyboard" => "keys",
        _ => return None,
    })
}

impl<H: InspectorHost> Inspector<H> {
    pub(super) fn listeners(&self, (all, is_enabled): &SeenDispatcher<H::Node>) -> Vec<ListenerReport> {
        let is_in_transition = self.shown.first().is_some_and(|&scene| self.host.is_transition(scene));
        let held =
            (!is_enabled).then_some(if is_in_transition { Stall::InTransition } else { Stall::DispatcherDisabled });
        let swallower = all.iter().enumerate().find(|(_, it)| it.has_swallowed);
        let report = |(place, it): (usize, &SeenListener<H::Node>)| {
            let input = input_of(&it.name);
            let is_behind = |&(front, _): &_| input == Some(ALL_AT_ONCE) || input == Some(ONE_BY_ONE) && place > front;
            let swallowed = swallower.filter(is_behind).map(|(_, front)| {
                let at_priority = || format!("the listener of priority {}", front.priority);
                Stall::Swallowed(front.node.map_or_else(at_priority, |node| self.path(node)))
            });
            let stall = (!it.is_enabled)
                .then_some(Stall::ListenerDisabled)
                .or_else(|| it.node.filter(|_| it.is_paused).map(|node| self.why_paused(node)))
                .or(held.clone())
                .or((it.has_no_camera && input.is_some_and(|input| input != "keys")).then_some(Stall::NoCamera))
                .or(swallowed);
            let event = input.map_or_else(|| format!("event {}", String::from_utf8_lossy(&it.name)), String::from);
            ListenerReport { event, path: it.node.map(|node| self.path(node)), priority: it.priority, stall }
        };
        all.iter().enumerate().map(report).collect()
    }
}
