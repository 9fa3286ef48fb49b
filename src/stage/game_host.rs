//! Gameplay's calls on the stage.

use std::any::Any;
use std::iter::successors;
use std::rc::Rc;

use glam::Mat4;

use super::nodes::NodeRole;
use super::scheduler_host::ScheduledCall;
use super::{Ids, Pooled, StageHost};
use crate::core::control::Control;
use crate::core::director::SceneSwitcher;
use crate::core::game::{BehaviourList, ClockCall, Content, Event, Events, GameHost, ListenerClosure, Tick, Topic};
use crate::core::inspector::RegisteredName;
use crate::core::plan::{Error, Property, PropertyName, Transition};
use crate::core::scheduler::{SchedulerHost, Timing};
use crate::model::{ActionId, Actions, Fields, NodeId, Nodes, Rgb, Switch};

impl GameHost for StageHost<'_> {
    type Keys = Ids;

    #[inline]
    fn id_of(self, node: NodeId) -> Option<NodeId> {
        Some(node)
    }

    // The stage checks each use of an id, so the node needs no reference.
    #[inline]
    fn with_node<T>(self, id: NodeId, call: impl FnOnce(NodeId) -> T) -> Option<T> {
        self.is_alive(id).then(|| call(id))
    }

    fn make_node(self, content: Content) -> Result<NodeId, Error> {
        self.create_showing(content)
    }

    fn make_scene(self) -> Result<NodeId, Error> {
        self.create_floating_scene().ok_or(Error::Full)
    }

    fn float(self, node: NodeId) {
        if !self.node_row(node).is_floating.replace(true) {
            self.retain_node(node);
        }
    }

    fn sink(self, node: NodeId) -> bool {
        let was_floating = self.is_alive(node) && self.node_row(node).is_floating.take();
        if was_floating {
            self.pool.borrow_mut().push(Pooled::Node(node));
        }
        was_floating
    }

    fn keep_node(self, node: NodeId, keeps: bool) {
        let retains = &self.node_row(node).retains;
        if let Some(count) = retains.get().checked_add_signed(if keeps { 1 } else { -1 }) {
            retains.set(count);
            if keeps { self.retain_node(node) } else { self.release_node(node) }
        }
    }

    fn is_scene(self, node: NodeId) -> bool {
        self.node_row(node).role.get() != NodeRole::Node
    }

    fn adopt_child(self, parent: NodeId, child: NodeId) -> Result<(), Error> {
        self.add_child(parent, child);
        Ok(())
    }

    fn child_with_tag(self, node: NodeId, tag: i32) -> Option<NodeId> {
        self.find_tagged(node, tag)
    }

    fn child_with_name(self, node: NodeId, name: &str) -> Option<NodeId> {
        let names = self.names.borrow();
        self.children(node).find(|child| names.get(child).is_some_and(|own| **own == *name))
    }

    fn child_nodes(self, node: NodeId) -> Vec<NodeId> {
        self.children(node).collect()
    }

    #[inline]
    fn property(self, node: NodeId, which: PropertyName) -> Property {
        self.read(node, which, |found| found)
    }

    fn to_parent(self, node: NodeId) -> Mat4 {
        self.stored_transform(node)
    }

    fn displayed(self, node: NodeId) -> (Rgb, u8) {
        let lineage: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        let own = lineage.into_iter().rfold(None, |above, node| Some((node, self.tint(node, above))));
        let [r, g, b, opacity] = own.map(|(_, tint)| tint).unwrap_or_default();
        (Rgb { r, g, b }, opacity)
    }

    fn name(self, node: NodeId) -> Option<Rc<str>> {
        self.names.borrow().get(&node).cloned()
    }

    fn set_name(self, node: NodeId, name: &str) {
        // As in the engine, an empty name is none.
        let mut names = self.names.borrow_mut();
        if name.is_empty() {
            names.remove(&node);
        } else {
            names.insert(node, name.into());
        }
    }

    fn tag(self, node: NodeId) -> i32 {
        self.node_row(node).tag.get()
    }

    fn set_tag(self, node: NodeId, tag: i32) {
        self.forget_tag(node);
        self.node_row(node).tag.set(tag);
        self.note_tag(node);
    }

    fn text(self, label: NodeId) -> Option<String> {
        Some(self.contents.label(label)?.text.clone())
    }

    fn set_text(self, label: NodeId, text: &str) -> Result<(), Error> {
        self.change_text(label, text)
    }

    fn pause_node(self, node: NodeId, paused: bool) {
        self.scheduler.set_paused(Some(node), paused);
        self.unbatch_node(node);
        self.manager.set_paused(node, paused);
        if let Some(listener) = self.managers.hooks.listener().filter(|_| !paused) {
            listener.node_resumed(node);
        }
        self.dispatcher().set_paused(node, paused, false);
    }

    #[inline]
    fn with_control<T>(self, _: Option<NodeId>, call: impl FnOnce(Control<'_, Self, Ids>) -> T) -> T {
        call(self.control())
    }

    fn run_id(self, _: NodeId, action: ActionId) -> ActionId {
        action
    }

    fn find_action(self, id: ActionId) -> Option<(ActionId, Option<NodeId>)> {
        // One that has ended may linger until its step or the frame is over.
        let is_there = self.action_refs(id) > 0 && (self.action_row(id).is_kept.get() || self.control().is_running(id));
        is_there.then(|| (id, self.base(id).original_target.get().filter(|&node| self.is_alive(node))))
    }

    fn keep_action(self, _: ActionId, action: ActionId, keeps: bool) {
        match (self.action_row(action).is_kept.replace(keeps), keeps) {
            (false, true) => self.retain_action(action),
            (true, false) => self.release_action(action),
            _ => {}
        }
    }

    fn check_scheduler(self) -> Result<(), Error> {
        Ok(())
    }

    fn set_registered_name(self, scene: NodeId, name: Rc<RegisteredName>) {
        let mut names = self.registered_names.borrow_mut();
        // Freed scenes are dropped as the table fills, so that freeing a node need not look here.
        if names.len() == names.capacity() {
            names.retain(|&other, _| self.is_alive(other));
        }
        names.insert(scene, name);
    }

    fn behaviours(self, node: NodeId) -> Option<Rc<dyn BehaviourList>> {
        self.behaviours.borrow().get(&node).cloned()
    }

    fn set_behaviours(self, node: NodeId, behaviours: Rc<dyn BehaviourList>) -> Result<(), Error> {
        self.behaviours.borrow_mut().insert(node, behaviours);
        Ok(())
    }

    fn set_update(self, node: NodeId, update: Option<Tick>) {
        let Some(tick) = update else {
            self.scheduler.timers.unpin(node);
            return self.scheduler.updates.remove(self.rules(), node, false);
        };
        // In the engine it comes with a timer, and a node's first timer settles the pause and the order of later ones.
        if self.scheduler.timers.pin(self, node, !self.is_running(node)) {
            self.scheduler.updates.add(
                self,
                Some(node),
                0,
                self.scheduler.is_paused(Some(node)),
                ScheduledCall::Own(tick),
            );
        }
    }

    fn schedule(self, node: NodeId, key: u64, timing: Timing, tick: Tick) -> Result<(), Error> {
        self.add_timer(node, key, timing, ScheduledCall::Own(tick));
        Ok(())
    }

    fn listen(self, node: NodeId, key: u64, topic: Topic, priority: i32, listener: ListenerClosure) {
        self.add_listener(node, key, topic, priority, listener);
    }

    fn is_subscribed(self, node: NodeId, key: u64) -> bool {
        self.scheduler.timers.has(self, Some(node), key) || self.has_listener(key)
    }

    fn unsubscribe(self, node: NodeId, key: u64) {
        self.scheduler.timers.remove(Some(node), key);
        self.remove_listener(key);
    }

    fn events(&self) -> &Rc<Events> {
        &self.0.events
    }

    fn dispatch_event(self, name: &str, data: Option<Rc<dyn Any>>) {
        self.send_event(name, &Event { data, user_data: None });
    }

    fn scene_switcher(self) -> Result<SceneSwitcher<Self>, Error> {
        Ok(self.switcher())
    }

    fn create_transition(self, plan: &Transition, scene: NodeId) -> Option<NodeId> {
        self.make_transition(plan, scene)
    }

    fn set_switch_listener(self, listener: Rc<dyn Fn(Switch)>) {
        self.frames.switch_listener.set(Some(listener));
    }

    fn call_clock(self, call: ClockCall) {
        let frames = &self.frames;
        match call {
            ClockCall::Pause => frames.is_paused.set(true),
            ClockCall::Resume => frames.skips_time.set(frames.is_paused.take() || frames.skips_time.get()),
            ClockCall::End => frames.is_ending.set(true),
        }
    }

    fn is_clock_paused(self) -> bool {
        self.frames.is_paused.get()
    }

    fn set_clock_scale(self, scale: f32) {
        self.frames.time_scale.set(scale);
    }

    fn is_input_enabled(self) -> bool {
        !self.frames.drops_events.get()
    }
}
