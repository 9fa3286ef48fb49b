//! The core's calls on the stage's actions.

use std::rc::Rc;

use glam::Vec2;

use super::StageHost;
use super::action_rows::Payload;
use super::arena::peek;
use crate::core::action::{Host, Runtime, This, fade_links, wrappers};
use crate::core::control::{ControlHost, Controls};
use crate::core::manager::{ManagerHost, Managers, Run};
use crate::core::plan::failure::cause_of_panic;
use crate::core::plan::{Custom, PlanHost, Property};
use crate::model::{
    ActionId, Actions, AnimationInfo, Class, Fields, ForeignActions, Grids, Kind, Members, NodeId, Recipe,
};

impl Host for StageHost<'_> {
    #[inline]
    fn runtime(&self) -> &Runtime<ActionId, NodeId> {
        &self.0.runtime
    }

    fn log(self, message: &str) {
        match peek(&self.logger) {
            Some(logger) => {
                if let Err(panic) = self.catch(|| logger(message)) {
                    self.logger.set(None);
                    self.log(message);
                    self.report_end("the listener of on_log", None, &cause_of_panic(&panic, None));
                }
            }
            None => eprintln!("{message}"),
        }
    }

    #[inline]
    fn lap_ended(self, repeat: ActionId) {
        if let Some(listener) = self.managers().hooks.listener() {
            listener.lap_ended(repeat);
        }
    }
}

impl ManagerHost for StageHost<'_> {
    #[inline]
    fn managers(&self) -> &Managers<ActionId, NodeId> {
        &self.0.managers
    }

    fn for_each_run(self, visit: &mut dyn FnMut(Run<ActionId>)) {
        self.manager.for_each_running(|running| visit(running.run));
    }

    fn runs_on(self, node: NodeId) -> Vec<Run<ActionId>> {
        self.manager.runs_on(node)
    }
}

impl ControlHost for StageHost<'_> {
    fn controls(&self) -> &Controls<ActionId, NodeId> {
        &self.0.controls
    }
}

impl Actions for StageHost<'_> {
    #[inline]
    fn class(self, action: ActionId) -> Class {
        self.current_row(action).class.get()
    }

    fn create(self, recipe: &Recipe<Self>) -> Option<ActionId> {
        let source = || self.payload(recipe.parts[0]?);
        match recipe.class.kind {
            Kind::ReverseTime => {
                let inner = wrappers::reverse_time_inner(self, recipe.parts[0]);
                self.create_with(&Recipe::new(Kind::ReverseTime).around(inner), None)
            }
            Kind::Animate => match &*source()? {
                Payload::Frames { animation, .. } => self.create_animate(animation),
                _ => None,
            },
            Kind::ActionFloat | Kind::ActionTween => self.create_with(recipe, source()),
            _ => self.create_with(recipe, None),
        }
    }

    fn create_spline(self, recipe: &Recipe<Self>, points: &[Vec2]) -> Option<ActionId> {
        self.create_with(recipe, Some(Rc::new(Payload::Points(points.to_vec()))))
    }

    #[inline]
    fn action_refs(self, action: ActionId) -> u32 {
        self.actions.common.get(action.index()).map_or(0, |row| row.count.refs_of(action.generation()))
    }

    #[inline]
    fn retain_action(self, action: ActionId) {
        self.action_row(action).count.retain(action.generation());
    }

    #[inline]
    fn release_action(self, action: ActionId) {
        // The manager may be letting go of an action that the batch steps.
        if self.current_row(action).count.release(action.generation()) {
            self.destroy_action(action);
        }
    }
}

impl ForeignActions for StageHost<'_> {
    fn foreign_name(self, action: ActionId) -> Option<String> {
        self.with_custom(action, |custom, _| custom.name().into())
    }

    fn foreign_wait(self, action: ActionId) -> Option<String> {
        self.with_custom(action, |custom, _| custom.waits_for(self))?
    }

    fn foreign_inner(self, action: ActionId) -> Option<ActionId> {
        self.with_custom(action, |custom, _| custom.inner())?
    }

    fn foreign_start(self, action: ActionId, target: Option<NodeId>) {
        self.with_custom(action, |custom, this| custom.start(this, target));
    }

    fn foreign_stop(self, action: ActionId) {
        self.with_custom(action, Custom::stop);
    }

    fn foreign_step(self, action: ActionId, dt: f32) {
        self.with_custom(action, |custom, this| custom.step(this, dt));
    }

    #[inline]
    fn foreign_update(self, action: ActionId, t: f32) {
        self.with_custom(action, |custom, this| custom.update(this, t));
    }

    fn foreign_is_done(self, action: ActionId) -> bool {
        self.with_custom(action, Custom::is_done).unwrap_or(true)
    }

    fn foreign_clone(self, action: ActionId) -> Option<ActionId> {
        match self.class(action).kind {
            Kind::CallFunc => {
                let copy = self.create_with(&Recipe::new(Kind::CallFunc), self.payload(action))?;
                self.callback(copy).set(peek(self.callback(action)));
                Some(copy)
            }
            _ => self.with_custom(action, Custom::copy)?,
        }
    }

    fn foreign_reverse(self, action: ActionId) -> Option<ActionId> {
        self.with_custom(action, Custom::reverse)?
    }

    fn foreign_update_position(self, _: ActionId, _: Vec2) {
        // No class on the stage derives from a spline.
    }
}

impl Grids for StageHost<'_> {}

impl Members for StageHost<'_> {
    fn set_fade_source(self, fade: ActionId, kind: Kind, source: ActionId) {
        fade_links::set_source(self, fade, kind, Some(source));
    }

    fn execute(self, call: ActionId) {
        if let Some(callback) = peek(self.callback(call)) {
            self.call_back(This::new(self, call).target(), &*callback);
        } else if let Some(Payload::Cue(cue)) = self.payload(call).as_deref() {
            cue.fire(self);
        }
    }

    fn send_float(self, action: ActionId, value: f32) {
        let (payload, target) = (self.payload(action), This::new(self, action).target());
        if let Some(Payload::Float(callback)) = payload.as_deref() {
            self.call_back(target, |target| callback(target, value));
        }
    }

    fn send_tween(self, action: ActionId, node: NodeId, value: f32) -> bool {
        let (payload, custom) = (self.payload(action), self.custom_node(node));
        let (Some(Payload::Key(key)), Some(custom)) = (payload.as_deref(), custom) else { return false };
        self.guard_custom(node, move || custom.tween(node, key, value)).unwrap_or(true)
    }

    fn apply_camera(self, camera: ActionId, node: NodeId) {
        let camera = self.camera(camera);
        self.look_at(node, camera.eye.get(), camera.center.get(), camera.up.get());
    }

    fn spline_len(self, spline: ActionId) -> usize {
        if let Some(Payload::Points(points)) = self.payload(spline).as_deref() { points.len() } else { 0 }
    }

    fn spline_point(self, spline: ActionId, index: usize) -> Vec2 {
        if let Some(Payload::Points(points)) = self.payload(spline).as_deref() { points[index] } else { Vec2::ZERO }
    }

    fn animation(self, animate: ActionId) -> Option<AnimationInfo> {
        let Payload::Frames { animation, .. } = &*self.payload(animate)? else { return None };
        Some(animation.info())
    }

    fn create_rearranged(self, animate: ActionId, frames: &[usize]) -> Option<ActionId> {
        let Payload::Frames { animation, .. } = &*self.payload(animate)? else { return None };
        self.create_animate(&animation.rearranged(frames))
    }

    fn frame_delay_units(self, animate: ActionId, frame: usize) -> f32 {
        match self.payload(animate).as_deref() {
            Some(Payload::Frames { animation, .. }) => animation.frames()[frame].1,
            _ => 0.0,
        }
    }

    fn push_split_time(self, animate: ActionId, time: f32) {
        if let Some(Payload::Frames { split_times, .. }) = self.payload(animate).as_deref() {
            split_times.borrow_mut().push(time);
        }
    }

    fn split_time(self, animate: ActionId, frame: usize) -> Option<f32> {
        let Payload::Frames { split_times, .. } = &*self.payload(animate)? else { return None };
        split_times.borrow().get(frame).copied()
    }

    fn save_frame(self, animate: ActionId, sprite: Option<NodeId>) {
        if let Some(Payload::Frames { saved, .. }) = self.payload(animate).as_deref() {
            saved.set(sprite.map(|sprite| self.frame_of(sprite)));
        }
    }

    fn restore_frame(self, animate: ActionId, sprite: NodeId) {
        if let Some(Payload::Frames { saved, .. }) = self.payload(animate).as_deref() {
            if let Some(frame) = saved.get() {
                self.set(sprite, Property::Frame(frame));
            }
        }
    }

    fn show_frame(self, animate: ActionId, sprite: NodeId, frame: usize) {
        if let Some(Payload::Frames { animation, .. }) = self.payload(animate).as_deref() {
            self.set(sprite, Property::Frame(animation.frames()[frame].0));
        }
    }
}
