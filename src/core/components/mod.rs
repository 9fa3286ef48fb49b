//! A node's components: adding and removing them, and passing a call to each.
//!
//! They stay in the engine's hash map, whose order is the order of the calls. Any call may edit that map.

mod walk;

use self::walk::ComponentWalk;
pub use self::walk::{ComponentWalks, MapCursor};
use super::action::Host;
use crate::model::{Corrections, Handles, Misuse, Nodes};

const SUBJECT: &str = "a node's component";

/// One statement on one component.
#[repr(u8)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ComponentCall {
    #[expect(dead_code, reason = "only the adapter names it")]
    Update,
    Enter,
    #[expect(dead_code, reason = "only the adapter names it")]
    Exit,
    Add,
    Remove,
    SetOwner,
    ClearOwner,
    /// Clears the owner with no virtual call.
    ForgetOwner,
    Retain,
    Release,
}

/// One node's map. The caller of each function here holds a reference to that node, unless it is being destroyed.
pub trait Components: Copy + PartialEq {
    type Host: Host;
    type Component: Copy + PartialEq;

    fn host(self) -> Self::Host;
    fn owner(self) -> <Self::Host as Handles>::Node;
    fn walks(&self) -> &ComponentWalks<Self>;

    // These run no game code.
    fn refs(self, component: Self::Component) -> u32;
    fn has_owner(self, component: Self::Component) -> bool;
    fn for_each(self, visit: impl FnMut(Self::Component));
    /// Lists it under its name, and gives the component that now follows it. None if that name is taken.
    fn insert(self, component: Self::Component) -> Option<Option<Self::Component>>;
    /// Takes it out of the map, whose reference passes to the caller.
    fn erase(self, component: Self::Component);

    fn call(self, component: Self::Component, call: ComponentCall, dt: f32);
    fn unschedule_owner(self);
}

pub fn is_given(host: impl Host, is_alive: bool) -> bool {
    if !is_alive {
        host.report(SUBJECT, Misuse::NoComponent);
    }
    is_alive
}

pub fn add<L: Components>(list: L, component: L::Component) -> bool {
    let host = list.host();
    let refuse = |misuse| {
        host.report(SUBJECT, misuse);
        false
    };
    if !is_given(host, list.refs(component) > 0) {
        return false;
    }
    let walk = ComponentWalk::on_one(list, component, ComponentCall::Add);
    if walk.has_had_too_many_added() {
        return refuse(Misuse::TooManyComponents);
    }
    let Some(next) = list.insert(component) else { return refuse(Misuse::NameIsTaken) };
    list.call(component, ComponentCall::Retain, 0.0);
    walk.note_added(component, next);
    if list.has_owner(component) {
        host.report(SUBJECT, Misuse::HasOwner);
    }
    for call in [ComponentCall::SetOwner, ComponentCall::Add] {
        if !walk.has_lost_current() {
            list.call(component, call, 0.0);
        }
    }
    // Such a node goes on to use the component and itself, so neither may be about to be freed.
    let is_freed = || walk.has_lost_current() && list.refs(component) == 1 || host.node_refs(list.owner()) == 1;
    !(host.profile().added_components_enter && is_freed())
}

/// `erase` takes the component out of the map. False if it is being removed already.
pub fn remove<L: Components>(list: L, component: L::Component, erase: impl FnOnce()) -> bool {
    let walk = ComponentWalk::on_one(list, component, ComponentCall::ClearOwner);
    if walk.is_leaving(component) {
        return false;
    }
    erase();
    let erased = walk.note_erased(component);
    say_farewell(list, component);
    erased.release();
    true
}

fn say_farewell<L: Components>(list: L, component: L::Component) {
    list.call(component, ComponentCall::Remove, 0.0);
    list.call(component, ComponentCall::ClearOwner, 0.0);
}

pub fn remove_all<L: Components>(list: L) {
    let walk = ComponentWalk::over_all(list, ComponentCall::Remove);
    while let Some((component, is_missed)) = walk.advance() {
        let engine_would_have = "leaked a component that was added while all were being removed";
        let is_due = !is_missed || list.host().applies(Corrections::LIFECYCLE, Some(list.owner()), engine_would_have);
        // It can still be found by its name during its last calls.
        if is_due {
            say_farewell(list, component);
        }
        if walk.has_lost_current() {
            continue;
        }
        list.erase(component);
        let erased = walk.note_erased(component);
        if is_due { erased.release() } else { erased.leak() }
    }
    drop(walk);
    list.unschedule_owner();
}

/// Begins to pass `Update`, `Enter` or `Exit` to each component. The caller makes those calls, each noted in the cursor,
/// for as long as the cursor is valid. It then makes the cursor invalid, or if that has happened calls `pass_to_rest`.
#[inline]
pub fn begin_pass<L: Components>(list: &L, call: ComponentCall) -> &MapCursor<L::Component> {
    list.walks().follow(*list, call)
}

/// Ends a pass that an exception has left.
pub fn abandon_pass<L: Components>(list: L) {
    drop(ComponentWalk::resume(list));
}

pub fn pass_to_rest<L: Components>(list: L, call: ComponentCall, dt: f32) {
    let walk = ComponentWalk::resume(list);
    while let Some((component, is_missed)) = walk.advance() {
        let engine_would_have = "never entered a component that was added in another's onEnter";
        let is_due = !is_missed
            || call == ComponentCall::Enter
                && list.host().applies(Corrections::LIFECYCLE, Some(list.owner()), engine_would_have);
        if is_due && !walk.has_lost_current() {
            list.call(component, call, dt);
        }
    }
}
