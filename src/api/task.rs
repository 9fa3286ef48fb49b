//! Scripts as `async` code. A task is an action on its node, which polls a future in each of its steps.

use std::cell::{Cell, RefCell};
use std::future::{Future, IntoFuture};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use smallvec::SmallVec;

use super::awaited::{Awaited, NotesSince};
use super::containment::{CodeOrigin, Contained};
use super::hosting::{on_host, on_node};
use super::inbox::Inboxes;
use super::{Node, OpenEndedAction, Outcome, Running, actions};
use crate::core::action::{Host, StepLevel};
use crate::core::game::GameHost;
use crate::core::game::events::Backlog;
use crate::core::plan::{Action, Error, PlanHost};

type TaskFuture = Pin<Box<dyn Future<Output = Result<(), Error>>>>;

/// One step of a task, as the futures in it see it.
#[derive(Clone, Copy)]
pub(super) struct TaskStep {
    pub node: Node,
    pub dt: f32,
    /// Counts the task's steps.
    pub number: u64,
    level: StepLevel,
    failure: Option<Error>,
}

thread_local! {
    static STEP: Cell<Option<TaskStep>> = const { Cell::new(None) };
    static INBOXES: Cell<Option<Rc<RefCell<Inboxes>>>> = const { Cell::new(None) };
}

/// Those of the task that is being stepped.
pub(super) fn with_inboxes<T>(call: impl FnOnce(&mut Inboxes) -> T) -> T {
    let inboxes = INBOXES.take().unwrap_or_default();
    INBOXES.set(Some(inboxes.clone()));
    call(&mut inboxes.borrow_mut())
}

impl TaskStep {
    /// Polls one of this crate's futures. It makes no progress once its task has been stopped or has failed.
    pub fn poll<T>(step: impl FnOnce(Self) -> Result<Option<T>, Error>) -> Poll<T> {
        let current = STEP.get().expect("this future can be awaited only in a task: see Node::spawn");
        let is_over = || {
            // A RemoveSelf takes the task off its node, and yet lets its step go on.
            let is_stopped = on_node!(current.node, |host, node| {
                host.runtime().stops.is_stopped(current.level)
                    || host.with_control(Some(node), |it| it.manager.has_lost_stepped_action())
            });
            is_stopped != Some(false) || STEP.get().is_some_and(|current| current.failure.is_some())
        };
        let stepped = if is_over() { Ok(None) } else { step(current) };
        let failure = stepped.as_ref().err().copied();
        stepped.ok().flatten().filter(|_| !is_over()).map(Poll::Ready).unwrap_or_else(|| {
            let note = |now: Self| Self { failure: now.failure.or(failure), ..now };
            STEP.set(STEP.get().map(note));
            Poll::Pending
        })
    }
}

/// Puts back the step of the task that this one runs inside, also when a panic or an exception passes.
struct Outer(Option<TaskStep>, Option<Rc<RefCell<Inboxes>>>, NotesSince);

impl Drop for Outer {
    fn drop(&mut self) {
        STEP.set(self.0);
        INBOXES.set(self.1.take());
        self.2.forget();
    }
}

struct Task {
    begin: Rc<dyn Fn(Node) -> Option<TaskFuture>>,
    origin: CodeOrigin<'static>,
    /// None before the first step. It is taken out while it runs, and so dropped by whatever unwinds out of it.
    script: Option<Contained<RefCell<TaskFuture>>>,
    /// Most tasks wait for no event, and have none after their first step.
    inboxes: Option<Rc<RefCell<Inboxes>>>,
    steps: u64,
    waits_for: SmallVec<[Awaited; 1]>,
}

impl Clone for Task {
    fn clone(&self) -> Self {
        Self::new(self.origin, self.begin.clone())
    }
}

impl Task {
    fn new(origin: CodeOrigin<'static>, begin: Rc<dyn Fn(Node) -> Option<TaskFuture>>) -> Self {
        Self { begin, origin, script: None, inboxes: None, steps: 0, waits_for: SmallVec::new() }
    }

    /// None if the script has failed.
    fn poll(&mut self, node: Node, dt: f32) -> Option<()> {
        if let Some(inboxes) = &self.inboxes {
            inboxes.borrow_mut().begin_step();
        }
        let (script, inboxes) = (self.script.take(), self.inboxes.take());
        let begin = || self.origin.contain(node, || Ok((self.begin)(node)));
        let begun = if self.steps == 1 { begin()? } else { None };
        let script = script.or(begun.map(|script| Contained::new(node, self.origin, RefCell::new(script))));
        let Some(script) = script else { return Some(()) };
        let level = on_host!(node.stage, |host| host.runtime().stops.current())?;
        let current = TaskStep { node, dt, number: self.steps, level, failure: None };
        let outer = Outer(STEP.replace(Some(current)), INBOXES.replace(inboxes), NotesSince::now());
        let goes_on =
            script.run(|script| match script.borrow_mut().as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(result) => result.map(|()| false),
                Poll::Pending => STEP.get().and_then(|current| current.failure).map_or(Ok(true), Err),
            })?;
        if goes_on {
            self.waits_for.clear();
            outer.2.move_to(&mut self.waits_for);
            self.script = Some(script);
            self.inboxes = INBOXES.take().filter(|inboxes| inboxes.borrow_mut().end_step());
        }
        Some(())
    }
}

impl OpenEndedAction for Task {
    fn start(&mut self, node: Node) {
        *self = self.clone();
        let backlog = on_host!(node.stage, |host| Backlog::open(host.events()));
        self.inboxes = Some(Rc::new(RefCell::new(Inboxes::new(backlog))));
    }

    fn step(&mut self, node: Node, dt: f32) {
        self.steps += 1;
        if self.poll(node, dt).is_none() {
            on_host!(node.stage, |host| host.end_failed_run(host.node_of(node.id)));
        }
    }

    fn is_done(&self) -> bool {
        self.steps > 0 && self.script.is_none()
    }

    fn waits_for(&self) -> Option<String> {
        let all: Vec<_> = self.waits_for.iter().filter_map(Awaited::text).collect();
        let unnamed = if self.steps == 0 { "its first step" } else { "a future" };
        Some(if all.is_empty() { unnamed.into() } else { all.join(", ") })
    }
}

fn boxed(script: impl IntoFuture<Output: Outcome> + 'static) -> TaskFuture {
    Box::pin(async { script.await.into_result() })
}

/// An action that runs `async` code, for any number of nodes: see [`Node::spawn`]. It cannot be a part of another.
#[track_caller]
pub fn task<F: IntoFuture<Output: Outcome> + 'static>(script: impl Fn(Node) -> F + 'static) -> Action {
    actions::open_ended(Task::new(CodeOrigin::here("a task"), Rc::new(move |node| Some(boxed(script(node))))))
}

impl Node {
    /// Runs `async` code as one of its actions. The code can await any [`Action`], and the futures of [`wait`](crate::wait).
    ///
    /// The task begins in the node's next step. It resumes in the order in which actions are stepped, follows the node's
    /// pauses and time scales, and ends when it is stopped as any action is. An error or a panic ends it, and is logged.
    ///
    /// ```
    /// use cocos_rs::game::*;
    ///
    /// let stage = Stage::corrected();
    /// let (ghost, hero) = (stage.add_node()?, stage.add_node()?.set_position((90.0, 0.0)));
    /// ghost.spawn(async move {
    ///     move_to(1.0, hero.position()).await;
    ///     blink(0.5, 3).on(hero).await;
    ///     fade_out(0.5).await;
    /// })?;
    /// stage.play(3.0)?;
    /// assert_eq!((ghost.position(), ghost.opacity()), (hero.position(), 0));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn spawn(self, script: impl IntoFuture<Output: Outcome> + 'static) -> Result<Running, Error> {
        let origin = CodeOrigin::here("a task");
        let script = Contained::new(self, origin, Cell::new(Some(boxed(script))));
        self.run(actions::open_ended(Task::new(origin, Rc::new(move |_| script.get().take()))))
    }
}
