//! A panic or an error in game code ends only that piece of it, with a report.

use std::fmt::Display;

use super::Node;
use super::hosting::on_host;
use crate::core::action::Host;
use crate::core::game::{GameHost, Panic};
use crate::core::plan::Error;

/// What a closure or a task may give: nothing, a node, or a `Result`, so that it can use `?`. An error ends that timer,
/// listener or task, and is logged.
pub trait Outcome {
    /// The error, if it is one.
    fn into_result(self) -> Result<(), Error>;
}

impl Outcome for () {
    fn into_result(self) -> Result<(), Error> {
        Ok(())
    }
}

impl Outcome for Node<'_> {
    fn into_result(self) -> Result<(), Error> {
        Ok(())
    }
}

impl<T> Outcome for Result<T, Error> {
    fn into_result(self) -> Result<(), Error> {
        self.map(drop)
    }
}

impl Node<'_> {
    /// Runs the code of `what` on this node. None if that has failed and must end.
    pub(super) fn contain<'a, T>(
        self,
        what: impl Fn() -> &'a str,
        code: impl FnOnce() -> Result<T, Error>,
    ) -> Option<T> {
        // The cause stays inside, since copying it out would slow every call.
        let code = || code().inspect_err(|error| self.log_end(what(), error)).ok();
        on_host!(self.face, |host| host.catch(code))?.map_err(|panic| self.log_panic(what(), panic)).ok()?
    }

    #[cold]
    pub(super) fn log_panic(self, what: &str, panic: Panic) {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        self.log_end(what, &format_args!("it panicked: {}", text.unwrap_or("no message")));
    }

    #[cold]
    pub(super) fn log_end(self, what: &str, cause: &dyn Display) {
        on_host!(self.face, |host| host.log(&format!("cocos-rs: {what} on {self:?} has ended: {cause}")));
    }
}

/// Game code that a host holds. Dropping it runs more of that code.
pub(super) struct Contained<T> {
    pub node: Node<'static>,
    pub what: &'static str,
    code: Option<T>,
}

impl<T> Contained<T> {
    pub fn new(node: Node<'static>, what: &'static str, code: T) -> Self {
        Self { node, what, code: Some(code) }
    }

    pub fn get(&self) -> &T {
        self.code.as_ref().expect("only dropping takes it")
    }

    #[inline(always)]
    pub fn run<R>(&self, call: impl FnOnce(&T) -> Result<R, Error>) -> Option<R> {
        self.node.contain(|| self.what, || call(self.get()))
    }
}

impl<T> Drop for Contained<T> {
    fn drop(&mut self) {
        let code = self.code.take();
        self.node.contain(|| self.what, || Ok(drop(code)));
    }
}
