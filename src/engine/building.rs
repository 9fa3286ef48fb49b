//! Makes a game's own actions from a description, and gives a description's code to the C++ objects that call it.

use std::rc::Rc;
use std::sync::OnceLock;

use libc::c_char;

use super::game::calls::calls;
use super::game::{catching, known_nodes, properties};
use super::node_host::CountedNode;
use super::{ActionPtr, Cpp, MaybeAction, MaybeNode, NodePtr};
use crate::core::action::This;
use crate::core::game::GameHost;
use crate::core::plan::failure::Panic;
use crate::core::plan::{
    Action, Animation, CallClosure, Custom, Error, FloatClosure, PlanHost, Property, PropertyName,
};
use crate::model::{AnimationInfo, Misuse, NodeId, NodeRef, Recipe, Scenes, StageId};

/// The closure of a CallFunc or an ActionFloat.
pub struct SharedCode(pub FloatClosure);

/// The state of an action that the engine does not have.
pub struct CustomState(pub Custom<ActionPtr>);

#[repr(C)]
pub struct FrameList {
    numbers: *const u32,
    units: *const f32,
    seconds_per_unit: f32,
    info: AnimationInfo,
}

/// Each function that takes a pointer to code or state takes it over.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct BuildCalls {
    create_call: extern "C-unwind" fn(*mut SharedCode) -> MaybeAction,
    create_float: extern "C-unwind" fn(*mut SharedCode, f32, f32, f32) -> MaybeAction,
    create_tween: extern "C-unwind" fn(*const c_char, usize, f32, f32, f32) -> MaybeAction,
    create_animate: extern "C-unwind" fn(&FrameList) -> MaybeAction,
    /// The flag says whether it has a duration.
    create_custom: extern "C-unwind" fn(*mut CustomState, bool) -> ActionPtr,
}

static CALLS: OnceLock<BuildCalls> = OnceLock::new();

pub fn install(calls: &BuildCalls) {
    CALLS.get_or_init(|| *calls);
}

fn share(code: FloatClosure) -> *mut SharedCode {
    Box::into_raw(Box::new(SharedCode(code)))
}

impl PlanHost for Cpp {
    const REFUSAL: Error = Error::Unsupported;

    fn stage_id(self) -> StageId {
        StageId::GAME
    }

    fn create_call(self, callback: CallClosure) -> MaybeAction {
        (CALLS.get()?.create_call)(share(Rc::new(move |target, _| callback(target))))
    }

    fn create_float(self, recipe: &Recipe<Self>, callback: FloatClosure) -> MaybeAction {
        (CALLS.get()?.create_float)(share(callback), recipe.duration, recipe.numbers[0], recipe.numbers[1])
    }

    fn create_tween(self, recipe: &Recipe<Self>, key: &Rc<str>) -> MaybeAction {
        (CALLS.get()?.create_tween)(
            key.as_ptr().cast(),
            key.len(),
            recipe.duration,
            recipe.numbers[0],
            recipe.numbers[1],
        )
    }

    fn has_picture(self, frame: u32) -> bool {
        (calls().has_picture)(frame)
    }

    fn create_animate(self, animation: &Animation) -> MaybeAction {
        let (numbers, units): (Vec<_>, Vec<_>) = animation.frames().iter().copied().unzip();
        let (seconds_per_unit, info) = (animation.seconds_per_unit(), animation.info());
        (CALLS.get()?.create_animate)(&FrameList {
            numbers: numbers.as_ptr(),
            units: units.as_ptr(),
            seconds_per_unit,
            info,
        })
    }

    fn create_custom(self, custom: Custom<ActionPtr>) -> MaybeAction {
        let Some(calls) = CALLS.get() else {
            custom.destroy(self);
            return None;
        };
        let has_duration = custom.kind().is_interval();
        let state = Box::into_raw(Box::new(CustomState(custom)));
        let action = (calls.create_custom)(state, has_duration);
        // SAFETY: the action owns the state now, and lives until the end of the frame.
        unsafe { &*state }.0.init(This::new(self, action));
        Some(action)
    }

    fn node_of(self, node: NodeId) -> MaybeNode {
        known_nodes::find(node)
    }

    fn own_property(self, node: NodePtr, which: PropertyName) -> Option<Property> {
        properties::get(node, which)
    }

    #[inline(always)]
    fn set_property(self, node: NodePtr, value: Property) {
        properties::set(node, value);
    }

    fn check_target(self, node: NodePtr, action: &Action) -> Result<(), Error> {
        let fits =
            |aim: Option<NodeId>, frame| (calls().can_show)(aim.and_then(known_nodes::find).unwrap_or(node), frame);
        Error::unless(action.all_frames(None, &fits), "animate", Misuse::OutsideBatch.cause())
    }

    fn start(self, node: NodePtr, action: &Action) -> Result<ActionPtr, Error> {
        self.check_target(node, action)?;
        let made = action.instantiate(self)?;
        self.run_action(node, made);
        Ok(made)
    }

    #[inline]
    fn catch<T>(self, code: impl FnOnce() -> T) -> Result<T, Panic> {
        catching::catch(code)
    }

    fn end_failed_run(self, node: MaybeNode) {
        self.with_control(node, |control| control.end_failed_run());
    }

    // The node stays alive meanwhile.
    fn with_target<T>(self, node: NodePtr, code: impl FnOnce(NodeRef) -> T) -> Option<T> {
        let id = self.id_of(node)?;
        let _held = CountedNode::new(node);
        Some(code(NodeRef { stage: StageId::GAME, id }))
    }
}
