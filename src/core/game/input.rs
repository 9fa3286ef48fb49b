//! Touches, the mouse, keys and custom events. Positions are in the window, from its bottom left.

use std::any::Any;
use std::ffi::c_void;
use std::ptr::NonNull;
use std::rc::Rc;

use glam::Vec2;

use crate::core::dispatcher::Phase;

/// One finger. On a desktop the engine makes one of the left mouse button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Tells the fingers that are down apart.
    pub id: i32,
    /// What it has done.
    pub phase: Phase,
    /// Where it is, in the window.
    pub position: Vec2,
}

/// A button of the mouse, by the engine's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MouseButton(pub u8);

impl MouseButton {
    /// The left button.
    pub const LEFT: Self = Self(0);
    /// The right button.
    pub const RIGHT: Self = Self(1);
    /// The wheel, pressed.
    pub const MIDDLE: Self = Self(2);
}

/// What the mouse has done.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum MouseAction {
    /// A button has gone down.
    Down(MouseButton),
    /// A button has come up.
    Up(MouseButton),
    /// It has moved.
    Move,
    /// The wheel has turned. As in the engine, y grows as a page would scroll down.
    Scroll(Vec2),
}

/// The mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mouse {
    /// What it has done.
    pub action: MouseAction,
    /// Where it points, in the window.
    pub position: Vec2,
}

/// A key, by its number in the engine's `EventKeyboard::KeyCode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub u32);

macro_rules! keys {
    ($($name:ident = $number:literal)*) => {$(
        #[doc = concat!("`KEY_", stringify!($name), "`.")]
        pub const $name: Self = Self($number);
    )*};
}

impl Key {
    keys! {
        ESCAPE = 6 BACKSPACE = 7 TAB = 8 LEFT_SHIFT = 12 RIGHT_SHIFT = 13 LEFT_CTRL = 14 RIGHT_CTRL = 15 LEFT_ALT = 16
        RIGHT_ALT = 17 MENU = 18 DELETE = 23 LEFT_ARROW = 26 RIGHT_ARROW = 27 UP_ARROW = 28 DOWN_ARROW = 29 SPACE = 59
        ENTER = 164
    }

    /// The key of an ASCII letter, in either case, or of a digit.
    pub const fn of_char(sign: char) -> Option<Self> {
        match sign.to_ascii_lowercase() {
            letter @ 'a'..='z' => Some(Self(124 + letter as u32 - 'a' as u32)),
            digit @ '0'..='9' => Some(Self(76 + digit as u32 - '0' as u32)),
            _ => None,
        }
    }
}

/// A custom event.
#[derive(Clone, Debug, Default)]
pub struct Event {
    pub(crate) data: Option<Rc<dyn Any>>,
    pub(crate) user_data: Option<NonNull<c_void>>,
}

impl Event {
    /// What Rust has sent with it, if that is a `T`.
    pub fn data<T: 'static>(&self) -> Option<&T> {
        self.data.as_ref()?.downcast_ref()
    }

    /// What C++ has sent with it, which may be gone once the listeners have been called.
    pub fn user_data(&self) -> Option<NonNull<c_void>> {
        self.user_data
    }
}

/// What a player does, for [`Stage::feed`](crate::Stage::feed).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A finger.
    Touch(Touch),
    /// The mouse.
    Mouse(Mouse),
    /// A key has gone down.
    KeyDown(Key),
    /// A key has come up.
    KeyUp(Key),
}

impl Input {
    pub(crate) fn as_touch(self) -> Option<Touch> {
        if let Self::Touch(touch) = self { Some(touch) } else { None }
    }
}

/// What a listener hears.
#[derive(Clone, PartialEq)]
pub enum Topic {
    /// Its answer to a touch that begins says whether it hears the rest, which then `swallows` it or not.
    Touches {
        swallows: bool,
    },
    /// All the touches of an event that no listener has swallowed.
    AllTouches,
    Mouse,
    Keys,
    Named(Rc<str>),
}

/// What a listener is called with.
#[derive(Clone, Copy)]
pub enum Heard<'a> {
    Input(Input),
    Touches(&'a [Touch]),
    Event(&'a Event),
}
