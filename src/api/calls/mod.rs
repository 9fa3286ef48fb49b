//! The methods that `description/calls/` describes, and what they share.
//!
//! Each names its call in a text that begins with `ccrs_call:`. The library's builder finds those texts in a game's crate,
//! and has only their C++ compiled. So each method, and any that uses one, must be `#[inline]`: it is then in no crate
//! that does not call it.

#[macro_use]
mod passing;
#[rustfmt::skip]
pub mod generated;
mod helpers;
mod menus;
mod random;

use std::cell::{Cell, RefCell};
use std::iter::successors;

use self::passing::{Answer, Argument, Hearer, put_all};
use super::Node;
use super::containment::{CodeOrigin, Contained};
use super::hosting::on_host;
use crate::core::action::Host;
use crate::core::game::GameHost;
use crate::core::plan::{Error, PlanHost};
use crate::engine::Cpp;
use crate::engine::game::described::AtomWriter;
use crate::model::StageId;
use crate::stage::StageHost;

/// What the calls keep for a stage.
#[derive(Default)]
pub(super) struct CallState {
    /// The calls whose error is in the log.
    logged: RefCell<Vec<&'static str>>,
    random: random::Generator,
}

/// One call, on its way to either host.
struct EngineCall {
    name: &'static str,
    stage: StageId,
    refusal: Result<(), Error>,
    adopted: [Option<Node>; 2],
}

impl EngineCall {
    #[inline(never)]
    fn new(marked: &'static str, stage: StageId) -> Self {
        Self { name: &marked["ccrs_call:".len()..marked.len() - 1], stage, refusal: Ok(()), adopted: [None; 2] }
    }

    fn requiring(self, holds: bool, rule: &'static str) -> Self {
        Self { refusal: self.refusal.and(Error::unless(holds, self.name, rule)), ..self }
    }

    /// The call gives `child` an owner, which is `parent` or a new node.
    fn adopting(self, parent: Option<Node>, child: Node) -> Self {
        let refusal = if !child.is_alive() || parent.is_some_and(|it| !it.is_alive()) {
            Err(Error::StaleNode)
        } else if child.parent().is_some() {
            Err(Error::HasParent)
        } else if successors(parent, |it| it.parent()).any(|it| it == child) {
            Err(Error::OwnAncestor)
        } else {
            Ok(())
        };
        Self { refusal: self.refusal.and(refusal), adopted: [Some(child), self.adopted[0]], ..self }
    }

    #[inline]
    fn run<T: Answer>(
        &self,
        arguments: &[&dyn Argument],
        on_stage: impl FnOnce(StageHost<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        arguments.iter().try_for_each(|it| it.check(self)).and(self.refusal)?;
        if self.stage != StageId::GAME {
            return self.stage.headless(on_stage)?;
        }
        let (mut atoms, result) = (AtomWriter::default(), Cell::new(None));
        put_all(arguments, &mut atoms);
        atoms.send(self.name, &|atoms| result.set(Some(T::take(atoms))))?;
        self.adopted.iter().flatten().filter_map(|it| Cpp.node_of(it.id)).for_each(|node| _ = Cpp.sink(node));
        result.take().ok_or(Error::Failed)
    }

    /// As `run`, for a new node, which floats.
    #[inline]
    fn create<T: Answer + Copy + Into<Node>>(
        &self,
        arguments: &[&dyn Argument],
        on_stage: impl FnOnce(StageHost<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let made = self.run(arguments, on_stage)?;
        if self.stage == StageId::GAME {
            Cpp.float(Cpp.node_of(made.into().id).ok_or(Error::StaleNode)?);
        }
        Ok(made)
    }

    /// For a method that gives no error.
    #[inline]
    fn or_log<T: Default>(&self, result: Result<T, Error>) -> T {
        result.inspect_err(|&error| self.log(error)).unwrap_or_default()
    }

    #[cold]
    fn log(&self, error: Error) {
        let logged = &self.stage.api().calls.logged;
        if !logged.borrow().contains(&self.name) {
            logged.borrow_mut().push(self.name);
            let cause = if let Error::BadInput { rule, .. } = error { rule.into() } else { error.to_string() };
            on_host!(self.stage, |host| host.log(&format!("cocos-rs: {}: {cause}", self.name)));
        }
    }
}

/// Contains a closure of the user's. Once that has failed it is called no more, and the answer is true.
#[track_caller]
fn listener<A>(owner: impl Into<Node>, hear: impl Fn(A) -> Result<bool, Error> + 'static) -> Hearer<A> {
    let (code, has_failed) = (Contained::new(owner.into(), CodeOrigin::here("a listener"), hear), Cell::new(false));
    std::rc::Rc::new(move |heard| {
        let answer = if has_failed.get() { None } else { code.run(|hear| hear(heard)) };
        has_failed.set(has_failed.get() || answer.is_none());
        answer.unwrap_or(true)
    })
}
