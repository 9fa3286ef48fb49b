//! What joins gameplay in Rust to an attached game: names, listeners, pictures and custom transitions.

use std::ffi::CStr;
use std::rc::Rc;

use libc::{c_char, c_void};

use super::building::logged;
use crate::api::{Node, Stage};
use crate::core::action::Host;
use crate::core::director::TransitionScene;
use crate::core::game::GameHost;
use crate::core::plan::pictures::picture_name;
use crate::core::plan::{Error, PlanHost};
use crate::engine::extras::Write;
use crate::engine::game::calls::{Chars, EngineEvent, TransitionCode};
use crate::engine::game::described::{self, OfferedCall};
use crate::engine::game::listeners::GameListener;
use crate::engine::{Cpp, MaybeAction, MaybeNode, NodePtr};
use crate::ffi::api::results::Failure;
use crate::ffi::boundary;
use crate::model::{NodeId, StageId};

/// A C++ function that makes a scene, which Rust owns.
#[repr(C)]
pub struct SceneFactory {
    object: *mut c_void,
    call: extern "C-unwind" fn(*mut c_void) -> MaybeNode,
    free: extern "C-unwind" fn(*mut c_void),
}

impl SceneFactory {
    fn make(&self) -> Result<Node, Error> {
        let scene = (self.call)(self.object).ok_or(Error::Failed)?;
        Cpp.float(scene);
        Node::of_game(scene).ok_or(Error::Failed)
    }
}

impl Drop for SceneFactory {
    fn drop(&mut self) {
        (self.free)(self.object);
    }
}

fn stage() -> &'static Stage {
    StageId::GAME.reference()
}

fn text(chars: Chars) -> String {
    // SAFETY: the adapter passes the whole of a `std::string`.
    String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(chars.first.cast(), chars.length) }).into()
}

fn attempt<T>(subject: &str, call: impl FnOnce() -> Result<T, Error>) -> Option<T> {
    boundary(|| call().inspect_err(|error| Cpp.log(&format!("cocos-rs: {subject}: {error}"))).ok())
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_load_crate(on_load: *const c_void) -> bool {
    // SAFETY: the macro `on_load!` has made it from such a function, in this same library.
    let register = unsafe { std::mem::transmute::<*const c_void, fn(&'static Stage)>(on_load) };
    boundary(|| Cpp.guard("the function of on_load!", None, || register(stage()))).is_some()
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_register_scene(name: Chars, factory: SceneFactory) {
    boundary(|| stage().register_maker(&text(name), Rc::new(move || factory.make())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_create_scene(name: Chars) -> MaybeNode {
    attempt("ccrs::createScene", || {
        let scene = Cpp.node_of(stage().create_named_scene(&text(name))?.id()).ok_or(Error::StaleNode)?;
        Cpp.sink(scene);
        Ok(scene)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_attach_behaviour(node: MaybeNode, name: Chars) -> bool {
    let attach = || node.and_then(Node::of_game).ok_or(Error::StaleNode)?.attach_named(&text(name));
    attempt("ccrs::attachBehaviour", attach).is_some()
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_create_action(name: Chars) -> MaybeAction {
    boundary(|| {
        // One with a duration can then be a part of a Sequence.
        let action = stage().named_action(&text(name)).map(|action| action.clone().with_duration().unwrap_or(action));
        logged("ccrs::createAction", action.and_then(|action| action.instantiate(Cpp)).map_err(Failure::from))
    })
}

/// Runs as the game's statics are made, before `ccrs_extras_install`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_extras_offer_call(name: *const c_char, function: *const c_void) {
    // SAFETY: `cocos_rs_calls.h` passes a string literal, and a function of this type.
    let (name, function) =
        unsafe { (CStr::from_ptr(name), std::mem::transmute::<*const c_void, OfferedCall>(function)) };
    described::offer(name.to_str().unwrap_or_default(), function);
}

/// The id in a `Node` of the attached game. It is stale for a null node.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_id_of_node(node: MaybeNode) -> u64 {
    boundary(|| node.and_then(Node::of_game).map_or(u64::MAX, |node| node.id().to_bits()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_node_with_id(id: u64) -> MaybeNode {
    boundary(|| Cpp.node_of(NodeId::from_bits(id)?))
}

/// False if the number is not that of a name.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_picture_name(frame: u32, write: Write, sink: *mut c_void) -> bool {
    picture_name(frame).map(|name| write(sink, name.as_ptr().cast(), name.len())).is_some()
}

/// True if the listener takes the event.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_hear_events(
    listener: *const GameListener,
    events: *const EngineEvent,
    count: usize,
) -> bool {
    // SAFETY: the engine's listener owns it, and the adapter gives at least one event.
    let (call, events) = unsafe { ((*listener).to_call(), std::slice::from_raw_parts(events, count)) };
    boundary(|| call(events))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_free_listener(listener: *mut GameListener) {
    // SAFETY: it was boxed for the engine's listener, which is being destroyed.
    boundary(|| drop(unsafe { Box::from_raw(listener) }));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_play_transition(code: &TransitionCode, id: NodePtr, has_entered: bool) {
    let transition = TransitionScene { host: Cpp, id };
    boundary(|| if has_entered { code.0.perform(transition) } else { code.0.restore_outgoing(transition) });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_extras_free_transition(code: *mut TransitionCode) {
    // SAFETY: it was boxed for its transition, which is being destroyed.
    let code = unsafe { Box::from_raw(code) };
    boundary(|| Cpp.guard("a transition", None, || drop(code)));
}
