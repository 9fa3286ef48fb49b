//! A stage's scene stack and clock.

use libc::c_void;

use super::arguments::{present, style_numbered};
use super::handles::{NodeHandle, StageHandle};
use super::results::{CallResult, Code, attempt, fill, give};
use super::user::{FreeUser, User};
use crate::api::Stage;
use crate::core::plan::{Error, Transition};
use crate::ffi::ActionHandle;
use crate::model::{Rgb, Style, Switch};

/// How one scene gives way to the next. Leave the fields that do not apply at zero.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TransitionPlan {
    /// A ccrs_style.
    style: u32,
    seconds: f32,
    /// What a fade goes through.
    color: Rgb,
    /// A flip turns to the left, or downwards.
    turns_back: bool,
    /// In place of the above, an action for each scene, with the incoming one in front. Both are taken over.
    outgoing: ActionHandle,
    incoming: ActionHandle,
}

/// Hears that the running scene is about to change, or has changed.
pub type SwitchCallback = Option<unsafe extern "C-unwind" fn(stage: StageHandle, is_over: bool, user: *mut c_void)>;

impl TransitionPlan {
    /// Calls `switch` with the transition, and takes over its actions if that succeeds.
    fn play(self, switch: impl FnOnce(&Transition) -> Result<(), Error>) -> CallResult {
        let transition = if self.outgoing.is_null() && self.incoming.is_null() {
            match style_numbered(self.style)? {
                Style::Fade => Transition::fade(self.seconds, self.color),
                style => Transition::new(style, self.seconds),
            }
        } else {
            Transition::custom(self.outgoing.action()?, self.incoming.action()?)
        };
        switch(&if self.turns_back { transition.turning_back() } else { transition })?;
        [self.outgoing, self.incoming].into_iter().for_each(ActionHandle::discard);
        Ok(())
    }
}

unsafe fn show(stage: StageHandle, scene: NodeHandle, transition: *const TransitionPlan, pushes: bool) -> CallResult {
    let stage = stage.get()?;
    let (director, scene) = (stage.director(), scene.id_on(stage.id)?);
    match (transition.as_ref().copied(), pushes) {
        (Some(plan), true) => plan.play(|through| director.push_with(scene, through)),
        (Some(plan), false) => plan.play(|through| director.replace_with(scene, through)),
        (None, true) => Ok(director.push(scene)?),
        (None, false) => Ok(director.replace(scene)?),
    }
}

/// Shows `scene` in place of the top scene, or as the first, at the end of the next frame. `transition` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_director_replace_scene(
    stage: StageHandle,
    scene: NodeHandle,
    transition: *const TransitionPlan,
) -> Code {
    attempt(|| show(stage, scene, transition, false))
}

/// Shows `scene`, and keeps the top scene below it with its actions paused. `transition` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_director_push_scene(
    stage: StageHandle,
    scene: NodeHandle,
    transition: *const TransitionPlan,
) -> Code {
    attempt(|| show(stage, scene, transition, true))
}

/// Goes back to the scene below. `transition` may be null, and then popping the last scene ends the Director.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_director_pop_scene(stage: StageHandle, transition: *const TransitionPlan) -> Code {
    attempt(|| {
        let stage = stage.get()?;
        match transition.as_ref().copied() {
            Some(plan) => plan.play(|through| stage.director().pop_with(through)),
            None => Ok(stage.director().pop()?),
        }
    })
}

/// Pops scenes until `depth` are left. 1 goes back to the first scene, and 0 ends the Director.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_director_pop_to(stage: StageHandle, depth: usize) -> Code {
    attempt(|| Ok(stage.get()?.director().pop_to(depth)?))
}

/// Makes the next frame leave the running scene and empty the stack. Showing another scene then starts afresh.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_director_end(stage: StageHandle) -> Code {
    attempt(|| stage.get().map(|stage| stage.director().end()))
}

/// Whether the Director has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_director_has_ended(stage: StageHandle, out: *mut bool) -> Code {
    give(out, || Ok(stage.get()?.director().has_ended()))
}

/// The scene that is showing, or a null handle. During a transition, that is a scene of the transition's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_director_running_scene(stage: StageHandle, out: *mut NodeHandle) -> Code {
    give(out, || Ok(stage.get()?.director().running_scene().map(NodeHandle::from).unwrap_or_default()))
}

/// Writes up to `capacity` of the stack to `scenes`, from the bottom, and gives its depth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_director_scenes(
    stage: StageHandle,
    scenes: *mut NodeHandle,
    capacity: usize,
    out: *mut usize,
) -> Code {
    give(out, || fill(scenes, capacity, stage.get()?.director().scenes()))
}

/// Whether a transition is playing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_director_is_in_transition(stage: StageHandle, out: *mut bool) -> Code {
    give(out, || Ok(stage.get()?.director().is_in_transition()))
}

/// False while a transition asks that input be ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_director_is_input_enabled(stage: StageHandle, out: *mut bool) -> Code {
    give(out, || Ok(stage.get()?.director().is_input_enabled()))
}

/// Calls `callback` before and after each change of the running scene, in place of any earlier one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_director_on_switch(
    stage: StageHandle,
    callback: SwitchCallback,
    user: *mut c_void,
    free_user: FreeUser,
) -> Code {
    let user = User::new(user, free_user);
    attempt(|| {
        let callback = present(callback, "callback")?;
        let listener =
            move |stage: &Stage, moment| callback(StageHandle::of(stage.id), moment == Switch::After, user.data());
        stage.get().map(|stage| stage.director().on_switch(listener))
    })
}

/// Holds every action. Frames still switch scenes.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_director_pause(stage: StageHandle) -> Code {
    attempt(|| stage.get().map(|stage| stage.director().pause()))
}

/// Undoes ccrs_director_pause. The next frame takes no time.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_director_resume(stage: StageHandle) -> Code {
    attempt(|| stage.get().map(|stage| stage.director().resume()))
}

/// Makes time pass `scale` times as fast for every action.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_director_set_time_scale(stage: StageHandle, scale: f32) -> Code {
    attempt(|| Ok(stage.get()?.director().set_time_scale(scale)?))
}
