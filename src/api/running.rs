//! The handle of one run of an action.

use std::fmt;
use std::rc::Rc;

use super::containment::{CodeOrigin, Contained};
use super::hosting::on_host;
use super::{Node, Outcome, Stage};
use crate::core::action::reverse_to_start;
use crate::core::control::RunEnd;
use crate::core::game::GameHost;
use crate::core::plan::Error;
use crate::model::{ActionId, HeldNode, Scenes, StageId};

/// One run of an [`Action`](crate::Action) on a node. It is a weak handle, as a [`Node`] is.
///
/// The run is freed when it ends or is stopped, unless it is [retained](Self::retain). Its methods then give
/// [`Error::StaleAction`].
#[derive(Clone, Copy)]
pub struct Running {
    pub(crate) stage: StageId,
    id: ActionId,
}

impl StageId {
    pub(super) fn running(self, id: ActionId) -> Running {
        Running { stage: self, id }
    }
}

/// Evaluates `$body`, a `Result`, with the controls of a run's manager and its action.
macro_rules! controlled {
    ($run:expr, |$control:ident, $action:ident| $body:expr) => {
        on_host!($run.stage, |host| {
            let ($action, node) = host.find_action($run.id)?;
            Some(host.with_control(node, |$control| $body.map_err(Error::from)))
        })
        .flatten()
        .unwrap_or(Err(Error::StaleAction))
    };
}

impl Running {
    /// A number for it, which [`Stage::action`] turns back.
    pub fn id(self) -> ActionId {
        self.id
    }

    /// The node that runs it, or ran it.
    pub fn node(self) -> Result<Node, Error> {
        let found =
            on_host!(self.stage, |host| host.find_action(self.id).map(|(_, node)| self.stage.node_of(host, node?)));
        found.flatten().ok_or(Error::StaleAction)?.ok_or(Error::StaleNode)
    }

    /// False once it has ended or been stopped. One that is paused is still running.
    pub fn is_running(self) -> bool {
        controlled!(self, |control, action| Ok::<_, Error>(control.is_running(action))) == Ok(true)
    }

    /// The fraction that has run. For an action that repeats forever, that of the lap.
    pub fn progress(self) -> Result<f32, Error> {
        controlled!(self, |control, action| control.progress(action))
    }

    /// Stops it where it is. Does nothing if it is over.
    pub fn stop(self) {
        controlled!(self, |control, action| Ok::<_, Error>(control.manager.remove(control.host, action))).ok();
    }

    /// Holds it, and leaves the node's other actions be.
    pub fn pause(self) -> Result<(), Error> {
        controlled!(self, |control, action| control.pause(action))
    }

    /// Undoes [`pause`](Self::pause).
    pub fn resume(self) -> Result<(), Error> {
        controlled!(self, |control, action| control.resume(action))
    }

    /// Whether [`pause`](Self::pause) holds it.
    pub fn is_paused(self) -> bool {
        controlled!(self, |control, action| Ok::<_, Error>(control.is_paused(action))) == Ok(true)
    }

    /// Shows the action as it is `seconds` after its start. Going forward makes the calls on the way. Going back makes
    /// no call and undoes none. An action that reaches its end finishes, unless it is paused.
    pub fn seek(self, seconds: f32) -> Result<(), Error> {
        Error::check_time("seek", seconds)?;
        controlled!(self, |control, action| control.seek(action, seconds))
    }

    /// Runs all that is left of it at once, with its calls. One that repeats forever ends with its lap. A task
    /// is refused.
    pub fn finish(self) -> Result<(), Error> {
        controlled!(self, |control, action| control.finish(action))
    }

    fn on_end<R: Outcome>(
        self,
        (ending, origin): (RunEnd, CodeOrigin<'static>),
        callback: impl FnOnce(Node) -> R + 'static,
    ) -> Result<(), Error> {
        let callback = Contained::new(self.node()?, origin, std::cell::Cell::new(Some(callback)));
        let call = move || _ = callback.run(|own| own.take().map_or(Ok(()), |own| own(callback.owner).into_result()));
        controlled!(self, |control, action| control.on_end(action, ending, Box::new(call)))
    }

    /// Calls `callback` if the action is stopped before its end, which the removal of its node and the failure of its
    /// code also do.
    #[track_caller]
    pub fn on_cancel<R: Outcome>(self, callback: impl FnOnce(&Stage) -> R + 'static) -> Result<(), Error> {
        self.on_end((RunEnd::Cancelled, CodeOrigin::here("on_cancel")), |node| callback(&node.stage.borrowed()))
    }

    /// Calls `callback` with the node once the action has run to its end.
    #[track_caller]
    pub fn on_complete<R: Outcome>(self, callback: impl FnOnce(Node) -> R + 'static) -> Result<(), Error> {
        self.on_end((RunEnd::Completed, CodeOrigin::here("on_complete")), callback)
    }

    /// For an action that repeats, calls `callback` with the node for each lap that ends from now on, with its number
    /// from 1. The calls come when all actions have had their step.
    #[track_caller]
    pub fn on_lap<R: Outcome>(self, callback: impl Fn(Node, u32) -> R + 'static) -> Result<(), Error> {
        let node = self.node()?;
        let callback = Contained::new(node, CodeOrigin::here("on_lap"), callback);
        let call = Rc::new(callback.until_failure(move |own, lap| own(node, lap).into_result()));
        controlled!(self, |control, action| control.on_lap(action, call))
    }

    /// Makes it run `factor` times as fast, in place of any earlier factor or that of [`Action::speed`](crate::Action::speed).
    pub fn set_speed(self, factor: f32) -> Result<(), Error> {
        Error::check_time("set_speed", factor)?;
        controlled!(self, |control, action| control.set_speed(action, factor))
    }

    /// Has it ignore the time scales of its node, its trees and the Director, as a menu does over slow motion. Pauses
    /// still hold it.
    pub fn set_unscaled(self, is_unscaled: bool) -> Result<(), Error> {
        controlled!(self, |control, action| {
            control.host.check_scheduler().and_then(|()| Ok(control.set_unscaled(action, is_unscaled)?))
        })
    }

    /// Stops it, and runs its reverse on the same node for the same duration. A "to" action leads from where the node is
    /// back to where it started, and a "by" action goes its whole way in the other direction.
    pub fn reverse(self) -> Result<Running, Error> {
        let node = self.node()?.id;
        let back = controlled!(self, |control, action| {
            let host = control.host;
            let turn = |node| {
                let (back, _held) = (reverse_to_start(host, action)?, HeldNode::new(host, node));
                control.manager.remove(host, action);
                host.run_action(node, back);
                Ok(host.run_id(node, back))
            };
            host.with_node(node, turn).unwrap_or(Err(Error::StaleNode))
        });
        back.map(|id| self.stage.running(id))
    }

    fn set_kept(self, keeps: bool) -> Result<(), Error> {
        controlled!(self, |control, action| Ok::<_, Error>(control.host.keep_action(self.id, action, keeps)))
    }

    /// Keeps it past its end, so that it can still be [reversed](Self::reverse), until [`release`](Self::release).
    pub fn retain(self) -> Result<Self, Error> {
        self.set_kept(true).map(|()| self)
    }

    /// Undoes [`retain`](Self::retain), however often that was called.
    pub fn release(self) {
        self.set_kept(false).ok();
    }
}

impl From<Running> for ActionId {
    fn from(running: Running) -> Self {
        running.id
    }
}

impl fmt::Debug for Running {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(out)
    }
}
