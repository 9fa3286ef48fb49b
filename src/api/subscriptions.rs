//! Timers, and the handle of a timer or a listener.

use std::cell::Cell;
use std::rc::Rc;

use super::containment::{CodeOrigin, Contained};
use super::hosting::on_node;
use super::{Node, Outcome};
use crate::core::game::{GameHost, Ticks};
use crate::core::plan::Error;
use crate::core::plan::failure::{Panic, Place};
use crate::core::scheduler::{REPEAT_FOREVER, Timing};

/// A timer or a listener. It ends when its node is freed, and a timer also when its node is removed, so this need not
/// be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subscription {
    pub(crate) node: Node,
    pub(crate) key: u64,
}

impl Subscription {
    /// Ends it. Does nothing if it is over.
    pub fn cancel(self) {
        on_node!(self.node, |host, node| host.unsubscribe(node, self.key));
    }

    /// Whether it may be called again.
    pub fn is_active(self) -> bool {
        on_node!(self.node, |host, node| host.is_subscribed(node, self.key)) == Some(true)
    }
}

struct TimerCode<F> {
    code: Contained<F>,
    key: u64,
    is_from_rust: bool,
}

impl<R: Outcome, F: Fn(Node, f32) -> R> Ticks for TimerCode<F> {
    fn tick(&self, dt: f32) {
        let node = self.code.owner;
        if let Err(error) = self.code.get()(node, dt).into_result() {
            self.code.origin.report_error(node, error);
            Subscription { node, key: self.key }.cancel();
        }
    }

    fn place(&self) -> Option<Place> {
        self.is_from_rust.then_some(self.code.origin.given_at)
    }

    fn panicked(&self, panic: Panic) {
        self.code.origin.report_panic(self.code.owner, panic);
        Subscription { node: self.code.owner, key: self.key }.cancel();
    }
}

/// Timers, with the timing of the engine's `schedule`. One starts to count in the frame after it is made, and waits
/// while its node is paused. The closure gets the node, and the seconds since its last call.
impl Node {
    pub(super) fn subscription(self) -> Subscription {
        Subscription { node: self, key: self.stage.new_key() }
    }

    /// Calls `tick` every `interval` seconds, or with 0 in every frame.
    #[track_caller]
    pub fn schedule<R: Outcome>(
        self,
        interval: f32,
        tick: impl Fn(Node, f32) -> R + 'static,
    ) -> Result<Subscription, Error> {
        self.schedule_with(interval, None, 0.0, tick)
    }

    /// Calls `call` once, after `delay` seconds.
    #[track_caller]
    pub fn schedule_once<R: Outcome>(
        self,
        delay: f32,
        call: impl FnOnce(Node) -> R + 'static,
    ) -> Result<Subscription, Error> {
        let call = Cell::new(Some(call));
        self.schedule_with(0.0, Some(0), delay, move |node, _| {
            call.take().map_or(Ok(()), |call| call(node).into_result())
        })
    }

    /// Calls `tick` after `delay` seconds, or with 0 after `interval`, and then `repeats` times more, or without end.
    #[track_caller]
    pub fn schedule_with<R: Outcome>(
        self,
        interval: f32,
        repeats: Option<u32>,
        delay: f32,
        tick: impl Fn(Node, f32) -> R + 'static,
    ) -> Result<Subscription, Error> {
        self.schedule_from(true, interval, repeats, delay, tick)
    }

    /// A C program's timer has no place in Rust code.
    #[track_caller]
    pub(crate) fn schedule_from<R: Outcome>(
        self,
        is_from_rust: bool,
        interval: f32,
        repeats: Option<u32>,
        delay: f32,
        tick: impl Fn(Node, f32) -> R + 'static,
    ) -> Result<Subscription, Error> {
        Error::check_time("schedule", interval).and(Error::check_time("schedule", delay))?;
        let timing = Timing { interval, repeat: repeats.map_or(REPEAT_FOREVER, |it| it.min(REPEAT_FOREVER)), delay };
        let timer = self.subscription();
        let code = Contained::new(timer.node, CodeOrigin::here("a timer"), tick);
        let tick = Rc::new(TimerCode { code, key: timer.key, is_from_rust });
        on_node!(self, |host, node| host.schedule(node, timer.key, timing, tick))
            .ok_or(Error::StaleNode)?
            .map(|()| timer)
    }
}
