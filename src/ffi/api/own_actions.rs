//! The actions that call the caller's own code.

use std::rc::Rc;

use libc::{c_char, c_void};

use super::arguments::{present, table, text};
use super::handles::NodeHandle;
use super::results::{CallResult, Code, make};
use super::user::{FreeUser, User};
use crate::api::{CustomAction, Node, OpenEndedAction, actions};
use crate::ffi::ActionHandle;

/// Is called with the node that runs an action.
pub type NodeCallback = Option<unsafe extern "C-unwind" fn(node: NodeHandle, user: *mut c_void)>;
/// Is called with the node that runs an action, and a number.
pub type ValueCallback = Option<unsafe extern "C-unwind" fn(node: NodeHandle, value: f32, user: *mut c_void)>;
/// Maps the fraction of an action's time to the fraction of its way. It should give 0 for 0 and 1 for 1.
pub type EaseCallback = Option<unsafe extern "C-unwind" fn(t: f32, user: *mut c_void) -> f32>;

/// An action of your own. It needs `update` if it has a duration, and `step` if not. The others may be null.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ActionCallbacks {
    /// The sizeof this struct.
    size: usize,
    /// What the inspector calls it.
    name: *const c_char,
    /// A run or a lap begins.
    start: NodeCallback,
    /// Shows it at a fraction from 0 to 1. An ease may take that outside its range, and a seek backwards.
    update: ValueCallback,
    /// Advances it by `dt` seconds, and says whether it is done.
    step: Option<unsafe extern "C-unwind" fn(node: NodeHandle, dt: f32, user: *mut c_void) -> bool>,
    /// It has run to its end. As in the engine, this is not called on an action that is cut short.
    stop: NodeCallback,
    /// Gives a run its own copy of `user`, which is freed as `user` is. Without this, all runs share `user`.
    clone: Option<unsafe extern "C-unwind" fn(user: *mut c_void) -> *mut c_void>,
    /// Gives a new `user` for the action that undoes this one, or null if there is none.
    reverse: Option<unsafe extern "C-unwind" fn(user: *mut c_void) -> *mut c_void>,
}

struct OwnAction {
    callbacks: ActionCallbacks,
    name: Rc<str>,
    seconds: f32,
    user: Rc<User>,
    is_done: bool,
}

impl OwnAction {
    unsafe fn new(seconds: f32, callbacks: *const ActionCallbacks, user: User) -> CallResult<Self> {
        let callbacks = table(callbacks)?;
        let name = if callbacks.name.is_null() { "Custom".into() } else { text(callbacks.name, "name")?.into() };
        Ok(Self { callbacks, name, seconds, user: user.into(), is_done: false })
    }

    fn with_user(&self, user: Rc<User>) -> Self {
        Self { name: self.name.clone(), user, ..*self }
    }

    fn tell(&self, callback: NodeCallback, target: Node) {
        let Some(callback) = callback else { return };
        // SAFETY: the caller gave the callback for this data, which is still alive.
        NodeHandle::lend(target, |node| unsafe { callback(node, self.user.data()) });
    }
}

impl Clone for OwnAction {
    fn clone(&self) -> Self {
        // SAFETY: as for `tell`.
        let copy = self.callbacks.clone.map(|clone| unsafe { self.user.sibling(clone(self.user.data())) });
        self.with_user(copy.map_or_else(|| self.user.clone(), Rc::new))
    }
}

impl CustomAction for OwnAction {
    fn duration(&self) -> f32 {
        self.seconds
    }

    fn start(&mut self, target: Node) {
        self.tell(self.callbacks.start, target);
    }

    fn update(&mut self, target: Node, t: f32) {
        let Some(update) = self.callbacks.update else { return };
        // SAFETY: as for `tell`.
        NodeHandle::lend(target, |node| unsafe { update(node, t, self.user.data()) });
    }

    fn stop(&mut self, target: Node) {
        self.tell(self.callbacks.stop, target);
    }

    fn reverse(&self) -> Option<Self> {
        // SAFETY: as for `tell`.
        let back = unsafe { self.callbacks.reverse?(self.user.data()) };
        // SAFETY: the table says that it is freed in the same way.
        (!back.is_null()).then(|| self.with_user(unsafe { self.user.sibling(back) }.into()))
    }

    fn name(&self) -> &str {
        &self.name
    }
}

impl OpenEndedAction for OwnAction {
    fn start(&mut self, target: Node) {
        CustomAction::start(self, target);
    }

    fn step(&mut self, target: Node, dt: f32) {
        let Some(step) = self.callbacks.step else { return };
        // SAFETY: as for `tell`.
        self.is_done = NodeHandle::lend(target, |node| unsafe { step(node, dt, self.user.data()) });
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn stop(&mut self, target: Node) {
        CustomAction::stop(self, target);
    }

    fn name(&self) -> &str {
        &self.name
    }
}

/// Calls `callback`: the engine's CallFuncN. As there, an action that has been stopped passes a null node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_call_create(
    callback: NodeCallback,
    user: *mut c_void,
    free_user: FreeUser,
    out: *mut ActionHandle,
) -> Code {
    let user = User::new(user, free_user);
    make(out, &[], || {
        let callback = present(callback, "callback")?;
        Ok(actions::call(move |target| NodeHandle::lend(target, |node| callback(node, user.data()))))
    })
}

/// Hands `callback` a number that goes from `from` to `to`: the engine's ActionFloat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_tween_create(
    seconds: f32,
    from: f32,
    to: f32,
    callback: ValueCallback,
    user: *mut c_void,
    free_user: FreeUser,
    out: *mut ActionHandle,
) -> Code {
    let user = User::new(user, free_user);
    make(out, &[], || {
        let callback = present(callback, "callback")?;
        let apply = move |target: Node, value| NodeHandle::lend(target, |node| callback(node, value, user.data()));
        Ok(actions::tween(seconds, from, to, apply))
    })
}

/// Bends an action's time with a function of your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_ease_with_create(
    action: ActionHandle,
    callback: EaseCallback,
    user: *mut c_void,
    free_user: FreeUser,
    out: *mut ActionHandle,
) -> Code {
    let user = User::new(user, free_user);
    make(out, &[action], || {
        let callback = present(callback, "callback")?;
        Ok(action.action()?.ease_with(move |t| callback(t, user.data())))
    })
}

/// An action of your own with a fixed duration.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_custom_create(
    seconds: f32,
    callbacks: *const ActionCallbacks,
    user: *mut c_void,
    free_user: FreeUser,
    out: *mut ActionHandle,
) -> Code {
    let user = User::new(user, free_user);
    make(out, &[], || {
        let action = OwnAction::new(seconds, callbacks, user)?;
        present(action.callbacks.update, "update").map(|_| actions::custom(action))
    })
}

/// An action of your own that decides when it is done. It cannot be a part of another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_open_ended_create(
    callbacks: *const ActionCallbacks,
    user: *mut c_void,
    free_user: FreeUser,
    out: *mut ActionHandle,
) -> Code {
    let user = User::new(user, free_user);
    make(out, &[], || {
        let action = OwnAction::new(0.0, callbacks, user)?;
        present(action.callbacks.step, "step").map(|_| actions::open_ended(action))
    })
}
