//! What gameplay in Rust needs from a host: nodes with content, timers, input and a Director.

mod content;
pub mod events;
mod host;
mod input;
mod values;

pub use self::content::{ClipStep, Content, Label, ShapeVertex, Shapes};
pub use self::events::Events;
pub use self::host::{BehaviourList, ClockCall, GameHost, ListenerClosure, Tick, Ticks};
pub use self::input::{Event, Heard, Input, Key, Mouse, MouseAction, MouseButton, Topic, Touch};
pub use self::values::{Align, Blending, Rect, Sound};
