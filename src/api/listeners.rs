//! Listeners, and the events and input that reach them.

use std::any::Any;
use std::rc::Rc;

use super::containment::{CodeOrigin, Contained};
use super::hosting::{on_host, on_node};
use super::{Node, Outcome, Stage, Subscription};
use crate::core::game::{Event, GameHost, Heard, Input, Key, ListenerClosure, Mouse, Topic, Touch, events};
use crate::core::plan::Error;

/// Listeners, as the engine's with scene graph priority: the node in front hears first, and one that is paused or not
/// in the running scene hears nothing. A closure for input says whether it takes that, so that no node behind hears it.
impl Node {
    /// Adds listeners with one of the engine's fixed priorities in place of the node's own. A negative priority hears before
    /// every node, a positive one after them, and the lowest first. They hear wherever the node is and whether or not it is
    /// paused, until it is freed. A priority of 0 is the node's own.
    pub fn with_priority(self, priority: i32) -> Priority {
        Priority { node: self, priority }
    }

    /// Hears each touch that begins, anywhere in the window. If it takes one, it hears the rest of that touch.
    #[track_caller]
    pub fn on_touch(self, hear: impl Fn(Node, Touch) -> Result<bool, Error> + 'static) -> Result<Subscription, Error> {
        self.with_priority(0).on_touch(hear)
    }

    /// Hears the whole of each touch that no node in front takes, and takes none.
    #[track_caller]
    pub fn watch_touches<R: Outcome>(self, hear: impl Fn(Node, Touch) -> R + 'static) -> Result<Subscription, Error> {
        self.with_priority(0).watch_touches(hear)
    }

    /// Hears all the touches of an event at once, as a pinch needs. It comes after every `on_touch`, and gets the touches that
    /// none of those has taken.
    #[track_caller]
    pub fn on_touches<R: Outcome>(self, hear: impl Fn(Node, &[Touch]) -> R + 'static) -> Result<Subscription, Error> {
        self.with_priority(0).on_touches(hear)
    }

    /// Hears the mouse.
    #[track_caller]
    pub fn on_mouse(self, hear: impl Fn(Node, Mouse) -> Result<bool, Error> + 'static) -> Result<Subscription, Error> {
        self.with_priority(0).on_mouse(hear)
    }

    /// Hears each key, and whether it has gone down.
    #[track_caller]
    pub fn on_key(
        self,
        hear: impl Fn(Node, Key, bool) -> Result<bool, Error> + 'static,
    ) -> Result<Subscription, Error> {
        self.with_priority(0).on_key(hear)
    }

    /// Hears the custom events of this name, from Rust and from C++.
    #[track_caller]
    pub fn on_event<R: Outcome>(
        self,
        name: &str,
        hear: impl Fn(Node, &Event) -> R + 'static,
    ) -> Result<Subscription, Error> {
        self.with_priority(0).on_event(name, hear)
    }
}

/// A node with the priority for a listener. [`Node::with_priority`] makes it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Priority {
    node: Node,
    priority: i32,
}

impl Priority {
    #[track_caller]
    fn listen(
        self,
        topic: Topic,
        hear: impl Fn(Node, Heard) -> Result<bool, Error> + 'static,
    ) -> Result<Subscription, Error> {
        let (listener, priority) = (self.node.subscription(), self.priority);
        let code = Contained::new(listener.node, CodeOrigin::here("a listener"), hear);
        let hear: ListenerClosure = Rc::new(move |heard| {
            // `resume` turns on the listeners of a node that is in no scene too.
            if priority == 0 && !code.owner.is_running() {
                return false;
            }
            let is_taken = code.run(|hear| hear(code.owner, heard));
            if is_taken.is_none() {
                listener.cancel();
            }
            is_taken == Some(true)
        });
        on_node!(self.node, |host, node| host.listen(node, listener.key, topic, priority, hear))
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
        self.listen(topic, move |node, heard| match heard {
            Heard::Input(input) => pick(input).map_or(Ok(false), |input| hear(node, input)),
            _ => Ok(false),
        })
    }

    /// As [`Node::on_touch`].
    #[track_caller]
    pub fn on_touch(self, hear: impl Fn(Node, Touch) -> Result<bool, Error> + 'static) -> Result<Subscription, Error> {
        self.listen_to_input(Topic::Touches { swallows: true }, Input::as_touch, hear)
    }

    /// As [`Node::watch_touches`].
    #[track_caller]
    pub fn watch_touches<R: Outcome>(self, hear: impl Fn(Node, Touch) -> R + 'static) -> Result<Subscription, Error> {
        let hear = move |node, touch| hear(node, touch).into_result().map(|()| true);
        self.listen_to_input(Topic::Touches { swallows: false }, Input::as_touch, hear)
    }

    /// As [`Node::on_touches`].
    #[track_caller]
    pub fn on_touches<R: Outcome>(self, hear: impl Fn(Node, &[Touch]) -> R + 'static) -> Result<Subscription, Error> {
        self.listen(Topic::AllTouches, move |node, heard| match heard {
            Heard::Touches(touches) => hear(node, touches).into_result().map(|()| false),
            _ => Ok(false),
        })
    }

    /// As [`Node::on_mouse`].
    #[track_caller]
    pub fn on_mouse(self, hear: impl Fn(Node, Mouse) -> Result<bool, Error> + 'static) -> Result<Subscription, Error> {
        let pick = |input| if let Input::Mouse(mouse) = input { Some(mouse) } else { None };
        self.listen_to_input(Topic::Mouse, pick, hear)
    }

    /// As [`Node::on_key`].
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

    /// As [`Node::on_event`].
    #[track_caller]
    pub fn on_event<R: Outcome>(
        self,
        name: &str,
        hear: impl Fn(Node, &Event) -> R + 'static,
    ) -> Result<Subscription, Error> {
        Error::unless(
            !events::is_reserved(name),
            "on_event",
            "a name that begins with __cc_ or __ax_ is the engine's own",
        )?;
        self.listen(Topic::Named(name.into()), move |node, heard| match heard {
            Heard::Event(event) => hear(node, event).into_result().map(|()| false),
            _ => Ok(false),
        })
    }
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

    /// As [`feed`](Self::feed), for fingers that come down, move or lift together. Each run of one phase is one event.
    pub fn feed_touches(&self, touches: &[Touch]) -> Result<(), Error> {
        self.id.headless(|host| host.feed_touches(touches))
    }
}
