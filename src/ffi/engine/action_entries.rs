//! The bodies of the action classes' functions. `of` is the class whose function it is, which the object may derive from.

use glam::{Vec2, Vec3};
use libc::c_void;

use crate::core::action::ease::EaseAlong;
use crate::core::action::{Host, This, camera, fade_links, group, lifetime, spline, wrappers};
use crate::engine::calls::Arguments;
use crate::engine::{ActionPtr, Cpp, MaybeAction, MaybeNode};
use crate::ffi::boundary;
use crate::model::{Actions, Class, HeldAction, Kind, Misuse, Recipe};

/// Gives the next action of a list, or null at its end.
pub type NextAction = extern "C-unwind" fn(list: *mut c_void) -> MaybeAction;

/// Runs `call` on an action that game code may release meanwhile, or that may hold itself.
#[inline]
fn enter<T: Default>(action: ActionPtr, of: Class, call: impl FnOnce(This<Cpp>) -> T) -> T {
    boundary(|| {
        // A list has no limit on its length, also where its links are calls from C++.
        let is_link = of.kind.is_group() && Cpp.runtime().profile.get().has_foreign_lists;
        let level = (!is_link).then(|| Cpp.runtime().nesting.enter());
        if matches!(level, Some(None)) {
            Cpp.report_of(of.kind, Misuse::TooDeep);
            return T::default();
        }
        let _held = (Cpp.action_refs(action) > 0).then(|| HeldAction::new(Cpp, action));
        call(This::new(Cpp, action))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_init(action: ActionPtr, arguments: &Arguments) -> bool {
    boundary(|| This::new(Cpp, action).init_as(&arguments.into()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_start(action: ActionPtr, of: Class, target: MaybeNode) {
    enter(action, of, |this| lifetime::start_unsupervised(this, of.kind, target));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_stop(action: ActionPtr, of: Class) {
    enter(action, of, |this| this.stop_as(of.kind));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_step(action: ActionPtr, of: Class, dt: f32) {
    enter(action, of, |this| this.step_as(of.kind, dt));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_update(action: ActionPtr, of: Class, t: f32) {
    enter(action, of, |this| {
        if of.kind == Kind::Ease { EaseAlong(this, of.curve).update(t) } else { this.update_as(of.kind, t) }
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_is_done(action: ActionPtr, of: Class) -> bool {
    enter(action, of, |this| this.is_done_as(of.kind))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_clone(action: ActionPtr, of: Class) -> MaybeAction {
    enter(
        action,
        of,
        |this| if of.kind == Kind::Ease { EaseAlong(this, of.curve).copy() } else { this.copy_as(of.kind) },
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_reverse(action: ActionPtr, of: Class) -> MaybeAction {
    enter(action, of, |this| {
        if of.kind == Kind::Ease { EaseAlong(this, of.curve).reverse() } else { this.reverse_as(of.kind) }
    })
}

/// The destructor of a class that holds other actions.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_destroy(action: ActionPtr, of: Class) {
    boundary(|| This::of_kind(Cpp, action, of.kind).destroy(of.kind));
}

/// Action's own destructor.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_action_died(action: ActionPtr) {
    boundary(|| lifetime::action_died(Cpp, action));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_group_create(
    kind: Kind,
    next: NextAction,
    list: *mut c_void,
) -> MaybeAction {
    boundary(|| group::create_list(Cpp, kind, std::iter::from_fn(|| next(list)).fuse()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_group_init(
    group: ActionPtr,
    kind: Kind,
    next: NextAction,
    list: *mut c_void,
) -> bool {
    boundary(|| {
        let parts = group::split_list(Cpp, kind, std::iter::from_fn(|| next(list)).fuse());
        This::new(Cpp, group).init_as(&Recipe { parts, ..Recipe::new(kind) })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_set_speed_inner(speed: ActionPtr, inner: MaybeAction) {
    boundary(|| wrappers::set_speed_inner(This::new(Cpp, speed), inner));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_reverse_time_inner(given: MaybeAction) -> MaybeAction {
    boundary(|| wrappers::reverse_time_inner(Cpp, given))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_set_fade_source(fade: ActionPtr, kind: Kind, source: MaybeAction) {
    boundary(|| fade_links::set_source(Cpp, fade, kind, source));
}

/// A spline's `updatePosition`.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_spline_place(action: ActionPtr, of: Class, position: Vec2) {
    enter(action, of, |this| spline::place_as(this, of.kind, position));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_camera_look(action: ActionPtr) {
    enter(action, Kind::ActionCamera.into(), camera::look);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_camera_spherical(action: ActionPtr) -> Vec3 {
    enter(action, Kind::OrbitCamera.into(), camera::spherical)
}
