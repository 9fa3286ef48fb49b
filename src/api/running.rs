//! One run of an action, in hand.

use std::fmt;

use super::Node;
use crate::core::action::reverse_to_start;
use crate::core::plan::Error;
use crate::model::{ActionId, Actions, ControlError, Fields, HeldNode, Kind, Scenes};
use crate::stage::{Stage, StageHost};

/// One run of an [`Action`](crate::Action) on a node. To keep it in a closure or a struct, keep its [`id`](Self::id).
///
/// It is freed when it ends or is stopped, unless it is [retained](Self::retain). Its methods then give
/// [`Error::StaleAction`].
#[derive(Clone, Copy)]
pub struct Running<'a> {
    pub(crate) stage: &'a Stage,
    pub(crate) id: ActionId,
}

impl<'a> Running<'a> {
    /// The name that outlasts this handle.
    pub fn id(self) -> ActionId {
        self.id
    }

    pub(super) fn call<T>(self, call: impl FnOnce(StageHost<'a>) -> T) -> Result<T, Error> {
        (self.stage.host().action_refs(self.id) > 0).then(|| self.stage.call(call)).ok_or(Error::StaleAction)
    }

    fn try_call<T, E: Into<Error>>(self, call: impl FnOnce(StageHost<'a>) -> Result<T, E>) -> Result<T, Error> {
        self.call(call)?.map_err(Into::into)
    }

    /// The node that runs it, or ran it.
    pub fn node(self) -> Result<Node<'a>, Error> {
        self.try_call(|host| self.stage.node(host.base(self.id).original_target.get().ok_or(Error::StaleNode)?))
    }

    /// False once it has ended or been stopped. One that is paused is still running.
    pub fn is_running(self) -> bool {
        self.call(|host| host.control().is_running(self.id)) == Ok(true)
    }

    /// The fraction that has run. For an action that repeats forever, that of the lap.
    pub fn progress(self) -> Result<f32, Error> {
        self.try_call(|host| host.control().progress(self.id))
    }

    /// Stops it where it is. Does nothing if it is over.
    pub fn stop(self) {
        self.call(|host| host.manager().remove(host, self.id)).ok();
    }

    /// Holds it, and leaves the node's other actions be.
    pub fn pause(self) -> Result<(), Error> {
        self.try_call(|host| host.control().pause(self.id))
    }

    /// Undoes [`pause`](Self::pause).
    pub fn resume(self) -> Result<(), Error> {
        self.try_call(|host| host.control().resume(self.id))
    }

    /// Whether [`pause`](Self::pause) holds it.
    pub fn is_paused(self) -> bool {
        self.stage.host().control().is_paused(self.id)
    }

    /// Shows it as it is `seconds` after its start. Going forward makes the calls on the way, and going back makes
    /// none. At its end it finishes, unless it is paused.
    pub fn seek(self, seconds: f32) -> Result<(), Error> {
        self.try_call(|host| host.control().seek(self.id, seconds))
    }

    /// Runs all that is left of it at once, with its calls. One that repeats forever ends with its lap.
    pub fn finish(self) -> Result<(), Error> {
        self.try_call(|host| host.control().finish(self.id))
    }

    /// Calls `callback` if the action is stopped before its end, which the removal of its node also does.
    pub fn on_cancel(self, callback: impl FnOnce(&Stage) + 'static) -> Result<(), Error> {
        self.try_call(|host| host.control().on_cancel(self.id, host.cancel_callback(Box::new(callback))))
    }

    /// Changes the factor of an action that was made with [`Action::speed`](crate::Action::speed).
    pub fn set_speed(self, factor: f32) -> Result<(), Error> {
        self.try_call(|host| {
            Error::check_time("set_speed", factor)?;
            let has_speed = host.class(self.id).kind == Kind::Speed;
            Error::unless(has_speed, "set_speed", "the action must end in `.speed(..)`")?;
            host.speed(self.id).set(factor);
            Ok::<_, Error>(())
        })
    }

    /// Stops it, and runs its reverse on the same node for the same duration. A "to" action leads from where the node is
    /// back to where it started, and a "by" action goes its whole way in the other direction.
    pub fn reverse(self) -> Result<Running<'a>, Error> {
        let node = self.node()?.id;
        self.try_call(|host| {
            let (back, _held) = (reverse_to_start(host, self.id)?, HeldNode::new(host, node));
            host.manager().remove(host, self.id);
            host.run_action(node, back);
            Ok::<_, ControlError>(Self { id: back, ..self })
        })
    }

    /// Keeps it past its end, so that it can still be [reversed](Self::reverse), until [`release`](Self::release).
    pub fn retain(self) -> Result<Self, Error> {
        self.call(|host| host.keep_action(self.id, true)).map(|()| self)
    }

    /// Undoes [`retain`](Self::retain), however often that was called.
    pub fn release(self) {
        self.call(|host| host.keep_action(self.id, false)).ok();
    }
}

impl From<Running<'_>> for ActionId {
    fn from(running: Running<'_>) -> Self {
        running.id
    }
}

impl fmt::Debug for Running<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(out)
    }
}
