//! What a [task](crate::Node::spawn) can await, besides any [`Action`] and [`Running`]. A task is polled in every
//! frame, so other futures work in it too.

use std::any::Any;
use std::future::{Future, IntoFuture, poll_fn};
use std::panic::Location;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::Poll;

use super::awaited::Awaited;
use super::hosting::{on_host, on_node};
use super::task::{TaskState, TaskStep};
use super::{Node, Running};
use crate::core::action::{This, lifetime};
use crate::core::game::{Event, GameHost};
use crate::core::plan::{Action, Error, PlanHost};
use crate::model::Actions;

type Waiting = Pin<Box<dyn Future<Output = ()>>>;

/// An action that a task steps itself, so that it ends with the task and the task goes on in the frame of its end.
struct AwaitedAction {
    node: Node,
    /// The host's handle, with a reference.
    action: Rc<dyn Any>,
    last_step: u64,
}

impl AwaitedAction {
    fn start(node: Node, action: &Action) -> Result<Self, Error> {
        let started = on_node!(node, |host, target| {
            host.check_target(target, action)?;
            let this = This::new(host, action.instantiate(host)?);
            host.retain_action(this.id);
            let awaited = Self { node, action: Rc::new(this.id), last_step: 0 };
            lifetime::start_unsupervised(this, this.kind(), Some(target));
            Ok(awaited)
        });
        started.ok_or(Error::StaleNode)?
    }

    /// True once it is done.
    fn step(&mut self, current: TaskStep) -> bool {
        if std::mem::replace(&mut self.last_step, current.number) == current.number {
            return false;
        }
        let is_done = on_host!(self.node.stage, |host| {
            let Some(&action) = self.action.downcast_ref() else { return false };
            let this = This::new(host, action);
            this.step(current.dt);
            let is_done = this.is_done();
            if is_done {
                this.stop();
            }
            is_done
        });
        is_done == Some(true)
    }
}

impl Drop for AwaitedAction {
    fn drop(&mut self) {
        on_host!(self.node.stage, |host| self.action.downcast_ref().map(|&action| lifetime::let_go(host, action)));
    }
}

/// Awaiting an action runs it on the task's node. Dropping the future, as a [`race`] does, stops it where it is. A
/// mistake in the action ends the task.
impl IntoFuture for Action {
    type Output = ();
    type IntoFuture = Waiting;

    fn into_future(self) -> Self::IntoFuture {
        let mut awaited = None;
        Box::pin(poll_fn(move |_| {
            TaskState::poll(|_, current| {
                let awaited = match &mut awaited {
                    Some(awaited) => awaited,
                    none => none.insert(AwaitedAction::start(current.node, &self)?),
                };
                let is_done = awaited.step(current);
                Ok(if is_done { Ok(()) } else { Err(Awaited::Action(awaited.node, Rc::downgrade(&awaited.action))) })
            })
        }))
    }
}

/// Awaiting a run waits until it has ended or been stopped.
impl IntoFuture for Running {
    type Output = ();
    type IntoFuture = Waiting;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(poll_fn(move |_| {
            TaskState::poll(|_, _| Ok(if self.is_running() { Err(Awaited::Run(self)) } else { Ok(()) }))
        }))
    }
}

/// Waits for the task's next step, and gives the seconds that it takes.
pub async fn next_frame() -> f32 {
    let mut first = None;
    poll_fn(|_| {
        TaskState::poll(|_, current| {
            let is_next = *first.get_or_insert(current.number) != current.number;
            Ok(if is_next { Ok(current.dt) } else { Err(Awaited::NextFrame) })
        })
    })
    .await
}

/// Waits until `holds`, which is asked now and then in each frame.
#[track_caller]
pub fn until(mut holds: impl FnMut() -> bool) -> impl Future<Output = ()> {
    let place = Location::caller();
    poll_fn(move |_| TaskState::poll(|_, _| Ok(if holds() { Ok(()) } else { Err(Awaited::Condition(place)) })))
}

/// Waits for the next custom event of this name that the task's node hears.
///
/// A loop that comes back to this call gets each event in turn, also those that came while it did something else, and so
/// does a wait that follows at once. Any other wait begins afresh. A wait in the task's first step also gets
/// the events that were sent since the task was started, except for the Director's own.
#[track_caller]
pub fn event(name: &str) -> impl Future<Output = Event> {
    let (place, mut inbox) = (Location::caller(), None);
    let mut step = move |task: &TaskState, current: TaskStep| {
        let inbox = match &mut inbox {
            Some(inbox) => inbox,
            none => none.insert(task.inboxes.borrow_mut().open(current.node, name, place)?),
        };
        Ok(inbox.take().ok_or_else(|| Awaited::Event(Rc::downgrade(inbox), place)))
    };
    // The inbox is let go as the wait ends, even if the future is kept.
    async move { poll_fn(move |_| TaskState::poll(&mut step)).await }
}

/// Waits for both, which go on at once.
pub async fn join<A: IntoFuture, B: IntoFuture>(first: A, second: B) -> (A::Output, B::Output) {
    let (mut first, mut second) = (pin!(first.into_future()), pin!(second.into_future()));
    match race(first.as_mut(), second.as_mut()).await {
        Winner::First(done) => (done, second.await),
        Winner::Second(done) => (first.await, done),
    }
}

/// Which of the two in a [`race`] has ended, with what it gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "a race has two sides")]
pub enum Winner<A, B> {
    /// The first, which also wins a tie.
    First(A),
    /// The second.
    Second(B),
}

/// Waits for whichever ends first, and drops the other.
pub async fn race<A: IntoFuture, B: IntoFuture>(first: A, second: B) -> Winner<A::Output, B::Output> {
    let (mut first, mut second) = (pin!(first.into_future()), pin!(second.into_future()));
    poll_fn(|context| {
        let before = TaskState::current().map(|task| (task.waits_for.borrow().len(), task.clone()));
        let winner = match first.as_mut().poll(context) {
            Poll::Ready(done) => Poll::Ready(Winner::First(done)),
            Poll::Pending => second.as_mut().poll(context).map(Winner::Second),
        };
        if let Some((count, task)) = before.filter(|_| winner.is_ready()) {
            task.waits_for.borrow_mut().truncate(count);
        }
        winner
    })
    .await
}
