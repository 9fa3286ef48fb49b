//! A panic or an error in game code ends only that piece of it, with a report.

use std::panic::Location;

use super::Node;
use super::hosting::on_host;
use crate::core::plan::failure::{FailureText, Panic, Place, cause_of_error, cause_of_panic};
use crate::core::plan::{Error, PlanHost};
use crate::model::StageId;

/// What a closure or a task may give: nothing, a node, or a `Result`, so that it can use `?`. An error ends that action,
/// timer, listener or task, and is logged.
pub trait Outcome {
    /// The error, if it is one.
    fn into_result(self) -> Result<(), Error>;
}

impl Outcome for () {
    fn into_result(self) -> Result<(), Error> {
        Ok(())
    }
}

impl Outcome for Node {
    fn into_result(self) -> Result<(), Error> {
        Ok(())
    }
}

impl<T> Outcome for Result<T, Error> {
    fn into_result(self) -> Result<(), Error> {
        self.map(drop)
    }
}

/// Names the type `!`, which is that of a closure that only panics.
pub trait Returns {
    type Output;
}

impl<T> Returns for fn() -> T {
    type Output = T;
}

#[doc(hidden)]
impl Outcome for <fn() -> ! as Returns>::Output {
    fn into_result(self) -> Result<(), Error> {
        self
    }
}

/// For the closure of an action, which its host contains.
#[inline]
pub(super) fn cause_of(outcome: impl Outcome, given_at: Place) -> Result<(), FailureText> {
    outcome.into_result().map_err(|error| cause_of_error(error, given_at))
}

/// What a report calls a piece of game code, and where the game has handed that over.
#[derive(Clone, Copy)]
pub(super) struct CodeOrigin<'a> {
    pub what: &'a str,
    pub given_at: Place,
}

impl<'a> CodeOrigin<'a> {
    #[track_caller]
    pub fn here(what: &'a str) -> Self {
        Self { what, given_at: Location::caller() }
    }

    /// Runs the code. None if that has failed and must end.
    #[inline]
    pub fn contain<T>(&self, owner: impl Owner, code: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        // The error stays inside, since copying it out would slow every call.
        let code = || code().map_err(|error| self.report_error(owner, error)).ok();
        on_host!(owner.stage_id(), |host| host.catch(code))?.map_err(|panic| self.report_panic(owner, panic)).ok()?
    }

    #[cold]
    pub fn report_error(&self, owner: impl Owner, error: Error) {
        self.report(owner, &cause_of_error(error, self.given_at));
    }

    #[cold]
    pub fn report_panic(&self, owner: impl Owner, panic: Panic) {
        self.report(owner, &cause_of_panic(&panic, Some(self.given_at)));
    }

    fn report(&self, owner: impl Owner, cause: &str) {
        let node = owner.node();
        on_host!(owner.stage_id(), |host| host.report_end(
            self.what,
            node.and_then(|node| host.node_of(node.id)),
            cause
        ));
    }
}

/// The node that game code belongs to, or else its stage.
pub(super) trait Owner: Copy {
    fn stage_id(self) -> StageId;
    fn node(self) -> Option<Node>;
}

impl Owner for Node {
    fn stage_id(self) -> StageId {
        self.stage
    }

    fn node(self) -> Option<Node> {
        Some(self)
    }
}

impl Owner for StageId {
    fn stage_id(self) -> StageId {
        self
    }

    fn node(self) -> Option<Node> {
        None
    }
}

/// Game code that a host holds. Dropping it runs more of that code.
pub(super) struct Contained<T, O: Owner = Node> {
    pub owner: O,
    pub origin: CodeOrigin<'static>,
    code: Option<T>,
}

impl<T, O: Owner> Contained<T, O> {
    pub fn new(owner: O, origin: CodeOrigin<'static>, code: T) -> Self {
        Self { owner, origin, code: Some(code) }
    }

    pub fn get(&self) -> &T {
        self.code.as_ref().expect("only dropping takes it")
    }

    #[inline]
    pub fn run<R>(&self, call: impl FnOnce(&T) -> Result<R, Error>) -> Option<R> {
        self.origin.contain(self.owner, || call(self.get()))
    }

    /// A listener that calls the code until that fails.
    pub fn until_failure<A>(self, call: impl Fn(&T, A) -> Result<(), Error>) -> impl Fn(A) {
        let has_failed = std::cell::Cell::new(false);
        move |argument| {
            if !has_failed.get() && self.run(|code| call(code, argument)).is_none() {
                has_failed.set(true);
            }
        }
    }
}

impl<T, O: Owner> Drop for Contained<T, O> {
    fn drop(&mut self) {
        if std::mem::needs_drop::<T>() {
            let code = self.code.take();
            self.origin.contain(self.owner, || Ok(drop(code)));
        }
    }
}
