//! Scripts as `async` code. A task is an action on its node, which polls a future in each of its steps.

use std::cell::{Cell, RefCell};
use std::future::{Future, IntoFuture};
use std::mem::ManuallyDrop;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use smallvec::SmallVec;

use super::awaited::Awaited;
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
}

/// What the futures in one run of a task share.
pub(super) struct TaskState {
    step: Cell<TaskStep>,
    failure: Cell<Option<Error>>,
    pub inboxes: RefCell<Inboxes>,
    /// The futures that were not ready in the latest step.
    pub waits_for: RefCell<SmallVec<[Awaited; 1]>>,
}

thread_local! {
    // It needs no destructor, since it is empty between steps.
    static STEPPED: ManuallyDrop<Cell<Option<Rc<TaskState>>>> = const { ManuallyDrop::new(Cell::new(None)) };
}

impl TaskState {
    /// That of the task that is being stepped.
    pub fn current() -> Option<Rc<Self>> {
        STEPPED.with(|stepped| {
            let current = stepped.take();
            stepped.set(current.clone());
            current
        })
    }

    fn is_over(&self) -> bool {
        let TaskStep { node, level, .. } = self.step.get();
        // A RemoveSelf takes the task off its node, and yet lets its step go on.
        let is_stopped =
            on_node!(node, |host, node| host.runtime().stops.is_stopped(level) || host.has_lost_stepped_action(node));
        is_stopped != Some(false) || self.failure.get().is_some()
    }

    /// Polls one of this crate's futures, whose `step` gives its result or else what it waits for. It makes no progress once
    /// its task has been stopped or has failed.
    pub fn poll<T>(step: impl FnOnce(&Self, TaskStep) -> Result<Result<T, Awaited>, Error>) -> Poll<T> {
        let task = Self::current().expect("this future can be awaited only in a task: see Node::spawn");
        match (!task.is_over()).then(|| step(&task, task.step.get())) {
            Some(Ok(Ok(result))) if !task.is_over() => return Poll::Ready(result),
            Some(Ok(Err(awaited))) => task.waits_for.borrow_mut().push(awaited),
            Some(Err(error)) => task.failure.set(task.failure.get().or(Some(error))),
            _ => {}
        }
        Poll::Pending
    }
}

/// Puts back the task that this one runs inside, also when a panic or an exception passes.
struct Outer(Option<Rc<TaskState>>);

impl Drop for Outer {
    fn drop(&mut self) {
        STEPPED.with(|stepped| stepped.set(self.0.take()));
    }
}

struct Task {
    begin: Rc<dyn Fn(Node) -> Option<TaskFuture>>,
    origin: CodeOrigin<'static>,
    /// Both are taken out while the task runs, and so dropped by whatever unwinds out of it.
    state: Option<Rc<TaskState>>,
    /// None before the first step.
    script: Option<Contained<RefCell<TaskFuture>>>,
    steps: u64,
}

impl Clone for Task {
    fn clone(&self) -> Self {
        Self::new(self.origin, self.begin.clone())
    }
}

impl Task {
    fn new(origin: CodeOrigin<'static>, begin: Rc<dyn Fn(Node) -> Option<TaskFuture>>) -> Self {
        Self { begin, origin, state: None, script: None, steps: 0 }
    }

    /// None if the script has failed.
    fn poll(&mut self, node: Node, dt: f32) -> Option<()> {
        let (mut script, state) = (self.script.take(), self.state.take());
        let Some(state) = state else { return Some(()) };
        state.inboxes.borrow_mut().begin_step();
        if self.steps == 1 {
            let begun = self.origin.contain(node, || Ok((self.begin)(node)))?;
            script = begun.map(|script| Contained::new(node, self.origin, RefCell::new(script)));
        }
        let Some(running) = &script else { return Some(()) };
        let level = on_host!(node.stage, |host| host.runtime().stops.current())?;
        state.step.set(TaskStep { node, dt, number: self.steps, level });
        state.waits_for.borrow_mut().clear();
        let _outer = Outer(STEPPED.with(|stepped| stepped.replace(Some(state.clone()))));
        let goes_on =
            running.run(|script| match script.borrow_mut().as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(result) => result.map(|()| false),
                Poll::Pending => state.failure.get().map_or(Ok(true), Err),
            })?;
        if goes_on {
            state.inboxes.borrow_mut().end_step();
            (self.script, self.state) = (script, Some(state));
        }
        Some(())
    }
}

impl OpenEndedAction for Task {
    fn start(&mut self, node: Node) {
        *self = self.clone();
        let backlog = on_host!(node.stage, |host| Backlog::open(host.events()));
        self.state = Some(Rc::new(TaskState {
            step: Cell::new(TaskStep { node, dt: 0.0, number: 0, level: StepLevel::NONE }),
            failure: Cell::new(None),
            inboxes: RefCell::new(Inboxes::new(backlog)),
            waits_for: RefCell::default(),
        }));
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
        let texts = |state: &Rc<TaskState>| state.waits_for.borrow().iter().filter_map(Awaited::text).collect();
        let all: Vec<_> = self.state.as_ref().map(texts).unwrap_or_default();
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
