//! The bodies of the Director's scene functions and of the transitions' functions.

use crate::core::director::{SceneSwitcher, TransitionScene, choreography};
use crate::engine::{Cpp, DirectorPtr, MaybeAction, MaybeNode, NodePtr};
use crate::ffi::boundary;
use crate::model::{Cue, Scenes, Style};

/// A Director's function that takes a scene.
#[repr(u8)]
#[allow(dead_code, reason = "the adapter makes these")]
pub enum SceneRequest {
    RunWith,
    Push,
    Replace,
}

/// A Director's function that takes nothing.
#[repr(u8)]
#[allow(dead_code, reason = "the adapter makes these")]
pub enum DirectorStep {
    Pop,
    Switch,
    LeaveRunningScene,
    DropStack,
}

/// A TransitionScene's function that takes nothing.
#[repr(u8)]
#[allow(dead_code, reason = "the adapter makes these")]
pub enum TransitionStep {
    Construct,
    Destroy,
    Enter,
    Exit,
    ExitFade,
    OrderScenes,
    Cleanup,
    HideOutShowIn,
    Finish,
    HandOver,
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_request_scene(id: DirectorPtr, request: SceneRequest, scene: MaybeNode) {
    let director = SceneSwitcher { host: Cpp, id };
    boundary(|| match request {
        SceneRequest::RunWith => director.run_with(scene),
        SceneRequest::Push => director.push(scene),
        SceneRequest::Replace => director.replace(scene),
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_pop_to(id: DirectorPtr, level: i32) {
    boundary(|| SceneSwitcher { host: Cpp, id }.pop_to(level));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_director_step(id: DirectorPtr, step: DirectorStep) {
    let director = SceneSwitcher { host: Cpp, id };
    boundary(|| match step {
        DirectorStep::Pop => director.pop(),
        DirectorStep::Switch => director.switch(),
        DirectorStep::LeaveRunningScene => director.leave_running_scene(),
        DirectorStep::DropStack => director.drop_stack(),
    });
}

/// For `HideOutShowIn` and `Finish` the transition may be dead.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_transition_step(id: NodePtr, step: TransitionStep) {
    let transition = TransitionScene { host: Cpp, id };
    boundary(|| match step {
        TransitionStep::Construct => transition.construct(),
        TransitionStep::Destroy => transition.destroy(),
        TransitionStep::Enter => transition.enter(),
        TransitionStep::Exit => transition.exit(),
        TransitionStep::ExitFade => transition.exit_fade(),
        TransitionStep::OrderScenes => Cpp.transition(id).incoming_on_top.set(true),
        TransitionStep::Cleanup => transition.cleanup(),
        TransitionStep::HideOutShowIn => transition.hide_out_show_in(),
        TransitionStep::Finish => transition.finish(),
        TransitionStep::HandOver => transition.hand_over(),
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_transition_init(id: NodePtr, duration: f32, scene: MaybeNode) -> bool {
    boundary(|| TransitionScene { host: Cpp, id }.init(duration, scene))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_watch_transition(id: NodePtr, dt: f32) {
    boundary(|| TransitionScene { host: Cpp, id }.watch(dt));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_fire_cue(cue: &Cue<NodePtr>) {
    let cue = *cue;
    boundary(|| cue.fire(Cpp));
}

/// The `onEnter` of a transition that is made of actions.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_perform(id: NodePtr, style: Style, is_oriented: bool) {
    let transition = TransitionScene { host: Cpp, id };
    boundary(|| {
        transition.enter();
        choreography::perform(transition, style, if is_oriented { Cpp.orientation(id) } else { 0 });
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_order_scenes(id: NodePtr, style: Style) {
    Cpp.transition(id).incoming_on_top.set(style.has_incoming_on_top());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_place_scenes(id: NodePtr, style: Style) {
    boundary(|| choreography::place_scenes(Cpp, id, style));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_transition_move(id: NodePtr, style: Style) -> MaybeAction {
    boundary(|| choreography::movement(Cpp, id, style))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_transition_ease(action: MaybeAction) -> MaybeAction {
    boundary(|| choreography::eased(Cpp, action))
}
