//! Timers and listeners.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use super::containment::{CodeOrigin, Contained};
use super::hosting::{on_host, on_node};
use super::{Node, Outcome, Stage};
use crate::core::game::{Event, GameHost, Input, Key, Mouse, Ticks, Topic, Touch, events};
use crate::core::plan::Error;
use crate::core::plan::failure::Panic;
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
}

impl<R: Outcome, F: Fn(Node, f32) -> R> Ticks for TimerCode<F> {
    fn tick(&self, dt: f32) {
        let node = self.code.owner;
        if let Err(error) = self.code.get()(node, dt).into_result() {
            self.code.origin.report_error(node, error);
            Subscription { node, key: self.key }.cancel();
        }
    }

    fn panicked(&self, panic: Panic) {
        self.code.origin.report_panic(self.code.owner, panic);
        Subscription { node: self.code.owner, key: self.key }.cancel();
    }
}

/// Timers, with the timing of the engine's `schedule`. One starts to count in the frame after it is made, and waits
/// while its node is paused. The closure gets the node, and the seconds since its last call.
impl Node {
    fn subscription(self) -> Subscription {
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
        Error::check_time("schedule", interval).and(Error::check_time("schedule", delay))?;
        let timing = Timing { interval, repeat: repeats.map_or(REPEAT_FOREVER, |it| it.min(REPEAT_FOREVER)), delay };
        let timer = self.subscription();
        let tick =
            Rc::new(TimerCode { code: Contained::new(timer.node, CodeOrigin::here("a timer"), tick), key: timer.key });
        on_node!(self, |host, node| host.schedule(node, timer.key, timing, tick))
            .ok_or(Error::StaleNode)?
            .map(|()| timer)
    }
}

/// Listeners, as the engine's with scene graph priority: the node in front hears first, and one that is paused or not
/// in the running scene hears nothing. A closure for input says whether it takes that, so that no node behind hears it.
impl Node {
    #[track_caller]
    fn listen(
        self,
        topic: Topic,
        hear: impl Fn(Node, (Option<Input>, Event)) -> Result<bool, Error> + 'static,
    ) -> Result<Subscription, Error> {
        let listener = self.subscription();
        let code = Contained::new(listener.node, CodeOrigin::here("a listener"), hear);
        let hear = Rc::new(move |input, event: &Event| {
            // `resume` turns on the listeners of a node that is in no scene too.
            if !code.owner.is_running() {
                return false;
            }
            let is_taken = code.run(|hear| hear(code.owner, (input, event.clone())));
            if is_taken.is_none() {
                listener.cancel();
            }
            is_taken == Some(true)
        });
        on_node!(self, |host, node| host.listen(node, listener.key, topic, hear))
            .map(|()| listener)
            .ok_or(Error::StaleNode)
    }

    #[track_caller]
    fn listen_to_input<T: 'static>(
        self,
        topic: Topic,
        pick: fn(Input) -> Option<T>,
        hear: impl Fn(Node, T) -> Result<bool, Error> + 'static,
    ) -> Result<Subscription, Error> {
        self.listen(topic, move |node, (input, _)| input.and_then(pick).map_or(Ok(false), |input| hear(node, input)))
    }

    /// Hears each touch that begins, anywhere in the window. If it takes one, it hears the rest of that touch.
    #[track_caller]
    pub fn on_touch(self, hear: impl Fn(Node, Touch) -> Result<bool, Error> + 'static) -> Result<Subscription, Error> {
        self.listen_to_input(Topic::Touches { swallows: true }, as_touch, hear)
    }

    /// Hears the whole of each touch that no node in front takes, and takes none.
    #[track_caller]
    pub fn watch_touches<R: Outcome>(self, hear: impl Fn(Node, Touch) -> R + 'static) -> Result<Subscription, Error> {
        let hear = move |node, touch| hear(node, touch).into_result().map(|()| true);
        self.listen_to_input(Topic::Touches { swallows: false }, as_touch, hear)
    }

    /// Hears the mouse.
    #[track_caller]
    pub fn on_mouse(self, hear: impl Fn(Node, Mouse) -> Result<bool, Error> + 'static) -> Result<Subscription, Error> {
        self.listen_to_input(
            Topic::Mouse,
            |input| if let Input::Mouse(mouse) = input { Some(mouse) } else { None },
            hear,
        )
    }

    /// Hears each key, and whether it has gone down.
    #[track_caller]
    pub fn on_key(
        self,
        hear: impl Fn(Node, Key, bool) -> Result<bool, Error> + 'static,
    ) -> Result<Subscription, Error> {
        let pick = |input| match input {
            Input::KeyDown(key) => Some((key, true)),
            Input::KeyUp(key) => Some((key, false)),
            _ => None,
        };
        self.listen_to_input(Topic::Keys, pick, move |node, (key, is_down)| hear(node, key, is_down))
    }

    /// Hears the custom events of this name, from Rust and from C++.
    #[track_caller]
    pub fn on_event<R: Outcome>(
        self,
        name: &str,
        hear: impl Fn(Node, &Event) -> R + 'static,
    ) -> Result<Subscription, Error> {
        Error::unless(!events::is_reserved(name), "on_event", "a name that begins with __cc_ is the engine's own")?;
        self.listen(Topic::Named(name.into()), move |node, (_, event)| hear(node, &event).into_result().map(|()| false))
    }
}

fn as_touch(input: Input) -> Option<Touch> {
    if let Input::Touch(touch) = input { Some(touch) } else { None }
}

/// Events. As in the engine, a transition drops input.
impl Stage {
    /// Sends a custom event, whose listeners are called at once. During a transition they are called as it ends.
    pub fn emit(&self, name: &str) {
        on_host!(self.id, |host| events::send(host, name, None));
    }

    /// As [`emit`](Self::emit), with data. As the event's user data, C++ listeners get any text as a `const char*`, and
    /// the address of other data, which they can read if it is a number or a `repr(C)` type.
    pub fn emit_with(&self, name: &str, data: impl Any) {
        on_host!(self.id, |host| events::send(host, name, Some(Rc::new(data))));
    }

    /// Hands what the player has done to the listeners of a headless stage, at once.
    pub fn feed(&self, input: Input) -> Result<(), Error> {
        self.id.headless(|host| host.feed(input))
    }
}
