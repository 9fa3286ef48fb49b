//! The game's actions.

use std::cell::Cell;

use glam::{Vec2, Vec3};

use super::calls::forward;
use super::layout::{FieldRun, field, offset};
use super::{ActionPtr, Cpp, MaybeAction, MaybeNode, NodePtr, extras};
use crate::core::action::{Host, Runtime};
use crate::core::manager::ManagerHost;
use crate::model::{Actions, AnimationInfo, Blend, Class, ForeignActions, Kind, Members, Patched, Recipe};

/// The engine's `kScriptTypeJavascript`.
const JAVASCRIPT: i32 = 2;

#[inline]
fn refs<'a>(action: ActionPtr) -> &'a Cell<u32> {
    // SAFETY: an action is a Ref, and is alive or in its destructor.
    unsafe { field(action.0, FieldRun::Refs) }
}

impl Host for Cpp {
    #[inline]
    fn runtime(&self) -> &Runtime<ActionPtr, NodePtr> {
        &self.state().runtime
    }

    fn log(self, message: &str) {
        self.write_log(message);
    }

    #[inline]
    fn lap_ended(self, repeat: ActionPtr) {
        if let Some(listener) = self.managers().hooks.listener() {
            listener.lap_ended(repeat);
        }
    }
}

impl Actions for Cpp {
    #[inline(always)]
    fn class(self, action: ActionPtr) -> Class {
        super::classes::ACTION_CLASSES.of(action)
    }

    fn create(self, recipe: &Recipe<Self>) -> MaybeAction {
        (self.calls().action.create)(&recipe.into())
    }

    fn create_spline(self, recipe: &Recipe<Self>, points: &[Vec2]) -> MaybeAction {
        (self.calls().action.create_spline)(&recipe.into(), points.as_ptr(), points.len())
    }

    #[inline]
    fn action_refs(self, action: ActionPtr) -> u32 {
        refs(action).get()
    }

    #[inline]
    fn hold_action(self, action: ActionPtr) {
        refs(action).set(refs(action).get().wrapping_add(1));
    }

    #[inline]
    fn unhold_action(self, action: ActionPtr) {
        match refs(action).get() {
            1 => self.release_action(action),
            more => refs(action).set(more.wrapping_sub(1)),
        }
    }

    fn is_target_freed(self, action: ActionPtr, target: NodePtr) -> bool {
        self.state().freed_nodes.is_freed(action, target)
    }

    forward! { action;
        fn retain_action(action: ActionPtr) = retain;
        fn release_action(action: ActionPtr) = release;
    }
}

#[inline]
fn is_javascript(action: ActionPtr) -> bool {
    // SAFETY: every action has this field, if it has an offset. Offset 0 is that of the vtable's address, which is aligned.
    (cfg!(target_endian = "little") || offset(FieldRun::ScriptType) != 0)
        && unsafe { field::<Cell<i32>>(action.0, FieldRun::ScriptType) }.get() == JAVASCRIPT
}

#[cold]
fn offer_update(owner: ActionPtr, updated: ActionPtr, t: f32) -> bool {
    if Cpp.profile().patched_script_update && Cpp.class(owner).kind.is_interval() {
        return (Cpp.calls().action.patched_script_update)(owner, updated, t);
    }
    is_javascript(owner) && (Cpp.calls().action.script_updates)(updated, t)
}

impl ForeignActions for Cpp {
    #[inline]
    fn is_scripted(self, action: ActionPtr) -> bool {
        is_javascript(action) || self.profile().patched_script_update
    }

    #[inline]
    fn script_updates(self, owner: ActionPtr, updated: ActionPtr, t: f32) -> bool {
        self.is_scripted(owner) && offer_update(owner, updated, t)
    }

    #[cold]
    fn call_patched(self, function: Patched, action: ActionPtr, target: MaybeNode, seconds: f32) -> bool {
        (self.calls().action.call_patched)(function, action, target, seconds)
    }

    fn foreign_name(self, action: ActionPtr) -> Option<String> {
        extras::class_name(action)
    }

    fn foreign_wait(self, action: ActionPtr) -> Option<String> {
        extras::with_custom(action, |custom| custom.0.waits_for(self))?
    }

    fn foreign_inner(self, action: ActionPtr) -> MaybeAction {
        extras::inner_action(action)
    }

    forward! { action;
        fn foreign_start(action: ActionPtr, target: MaybeNode) = start;
        fn foreign_stop(action: ActionPtr) = stop;
        fn foreign_step(action: ActionPtr, dt: f32) = step;
        fn foreign_update(action: ActionPtr, t: f32) = update;
        fn foreign_is_done(action: ActionPtr) -> bool = is_done;
        fn foreign_clone(action: ActionPtr) -> MaybeAction = clone;
        fn foreign_reverse(action: ActionPtr) -> MaybeAction = reverse;
        fn foreign_update_position(spline: ActionPtr, position: Vec2) = update_position;
    }
}

impl Members for Cpp {
    // The engine's function reads the camera's own target.
    fn apply_camera(self, camera: ActionPtr, _: NodePtr) {
        (self.calls().action.apply_camera)(camera);
    }

    fn animation(self, animate: ActionPtr) -> Option<AnimationInfo> {
        let mut animation = AnimationInfo::default();
        (self.calls().action.animation)(animate, &mut animation).then_some(animation)
    }

    fn create_rearranged(self, animate: ActionPtr, frames: &[usize]) -> MaybeAction {
        (self.calls().action.create_rearranged)(animate, frames.as_ptr(), frames.len())
    }

    fn split_time(self, animate: ActionPtr, frame: usize) -> Option<f32> {
        let mut time = 0.0;
        (self.calls().action.split_time)(animate, frame, &mut time).then_some(time)
    }

    forward! { action;
        fn set_fade_source(fade: ActionPtr, kind: Kind, source: ActionPtr);
        fn execute(call: ActionPtr);
        fn send_float(action: ActionPtr, value: f32);
        fn send_tween(action: ActionPtr, node: NodePtr, value: f32) -> bool;
        fn camera_offset(node: NodePtr) -> Vec3;
        fn spline_len(spline: ActionPtr) -> usize;
        fn spline_point(spline: ActionPtr, index: usize) -> Vec2;
        fn frame_delay_units(animate: ActionPtr, frame: usize) -> f32;
        fn push_split_time(animate: ActionPtr, time: f32);
        fn save_frame(animate: ActionPtr, sprite: MaybeNode);
        fn restore_frame(animate: ActionPtr, sprite: NodePtr);
        fn show_frame(animate: ActionPtr, sprite: NodePtr, frame: usize);
        fn announce_frame(animate: ActionPtr, frame: usize);
        fn blend(sprite: NodePtr) -> Blend;
        fn set_blend(sprite: NodePtr, blend: Blend);
    }
}
