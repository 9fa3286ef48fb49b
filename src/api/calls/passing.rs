//! How each type crosses to the engine and back. `cocos_rs_calls.h` has the other half.

use std::rc::Rc;

use glam::Vec2;

use super::EngineCall;
use crate::api::Node;
use crate::core::dispatcher::Phase;
use crate::core::game::{Align, Blending, Rect, Sound};
use crate::core::plan::Error;
use crate::engine::game::described::{AtomReader, AtomWriter};
use crate::engine::game::known_nodes;
use crate::model::{NodeRef, Rgb, StageId};

pub(super) trait Argument {
    /// Only for an argument that has passed its check.
    fn put<'a>(&'a self, out: &mut AtomWriter<'a>);
    /// What both hosts ask of any value of the type.
    fn check(&self, _: &EngineCall) -> Result<(), Error> {
        Ok(())
    }
}

pub(super) trait Answer {
    fn take(atoms: &mut AtomReader) -> Self;
}

pub(super) type Hearer<A> = Rc<dyn Fn(A) -> bool>;

pub(super) fn put_all<'a>(arguments: &[&'a dyn Argument], out: &mut AtomWriter<'a>) {
    arguments.iter().for_each(|argument| argument.put(out));
}

/// Passes a value as a list of numbers.
macro_rules! as_numbers {
    ($kind:ty, |$it:ident| $numbers:expr) => {
        impl $crate::api::calls::passing::Argument for $kind {
            fn put(&self, out: &mut $crate::engine::game::described::AtomWriter) {
                let $it = *self;
                $numbers.into_iter().for_each(|number| out.number(number.into()));
            }

            fn check(&self, call: &$crate::api::calls::EngineCall) -> Result<(), Error> {
                let $it = *self;
                Error::unless(!$numbers.into_iter().map(f64::from).any(f64::is_nan), call.name, "no number may be NaN")
            }
        }
    };
}

macro_rules! answers {
    (|$atoms:ident| $($kind:ty => $value:expr,)+) => {$(
        impl Answer for $kind {
            fn take($atoms: &mut AtomReader) -> Self {
                $value
            }
        }
    )+};
}

/// A node that is known to be of one of the engine's classes.
macro_rules! view {
    ($(#[$doc:meta])* $name:ident: $base:ident) => {
        $(#[$doc])*
        ///
        #[doc = concat!("It is a weak handle, and has the methods of [`", stringify!($base), "`] too.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name($base);

        impl $name {
            /// The same node as this type, or an error if it is no such node.
            #[inline]
            pub fn of(node: impl Into<Node>) -> Result<Self, Error> {
                let view = Self::unchecked(node.into());
                view.check().map(|()| view)
            }

            pub(super) fn unchecked(node: Node) -> Self {
                Self($base::unchecked(node))
            }

            /// The same node as a plain [`Node`].
            pub fn node(self) -> Node {
                self.0.into()
            }
        }

        impl std::ops::Deref for $name {
            type Target = $base;

            fn deref(&self) -> &$base {
                &self.0
            }
        }

        impl From<$name> for Node {
            fn from(view: $name) -> Self {
                view.node()
            }
        }

        impl From<$name> for $crate::model::NodeId {
            fn from(view: $name) -> Self {
                view.id
            }
        }

        impl Outcome for $name {
            fn into_result(self) -> Result<(), Error> {
                Ok(())
            }
        }

        impl super::passing::Argument for $name {
            fn put<'a>(&'a self, out: &mut $crate::engine::game::described::AtomWriter<'a>) {
                super::passing::Argument::put(&self.0, out);
            }

            fn check(&self, call: &EngineCall) -> Result<(), Error> {
                super::passing::Argument::check(&self.0, call)
            }
        }

        impl super::passing::Answer for $name {
            fn take(atoms: &mut $crate::engine::game::described::AtomReader) -> Self {
                Self(super::passing::Answer::take(atoms))
            }
        }
    };
}

/// An enum of the engine's, which crosses as its index.
#[cfg(feature = "engine")]
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident: $first:ident $($value:ident)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "the values have the engine's names")]
        pub enum $name {
            #[default]
            $first,
            $($value),*
        }

        as_numbers!($name, |it| [it as u8]);

        impl Answer for $name {
            fn take(atoms: &mut AtomReader) -> Self {
                [Self::$first, $(Self::$value),*].get(atoms.number() as usize).copied().unwrap_or_default()
            }
        }
    };
}

as_numbers!(bool, |it| [it]);
as_numbers!(u8, |it| [it]);
as_numbers!(i32, |it| [it]);
as_numbers!(u32, |it| [it]);
as_numbers!(f32, |it| [it]);
as_numbers!(f64, |it| [it]);
as_numbers!([u8; 4], |it| it);
as_numbers!([f32; 4], |it| it);
as_numbers!(Vec2, |it| it.to_array());
as_numbers!(Rect, |it| [it.origin.x, it.origin.y, it.size.x, it.size.y]);
as_numbers!(Rgb, |it| [it.r, it.g, it.b]);
as_numbers!(Sound, |it| [it.0]);
as_numbers!(Align, |it| [it as u8]);
as_numbers!(Blending, |it| [it as u8]);

impl Argument for &str {
    fn put<'a>(&'a self, out: &mut AtomWriter<'a>) {
        out.bytes(self.as_bytes());
    }
}

impl Argument for &[u8] {
    fn put<'a>(&'a self, out: &mut AtomWriter<'a>) {
        out.bytes(self);
    }
}

impl Argument for &[Vec2] {
    fn put<'a>(&'a self, out: &mut AtomWriter<'a>) {
        out.number(self.len() as f64);
        self.iter().for_each(|point| point.put(out));
    }

    fn check(&self, call: &EngineCall) -> Result<(), Error> {
        self.iter().try_for_each(|point| point.check(call))
    }
}

impl Argument for Node {
    fn put(&self, out: &mut AtomWriter) {
        out.node(known_nodes::find(self.id).expect("it has just been checked"));
    }

    fn check(&self, call: &EngineCall) -> Result<(), Error> {
        if self.stage == call.stage && self.is_alive() { Ok(()) } else { Err(Error::StaleNode) }
    }
}

impl<A: Answer + 'static> Argument for Hearer<A> {
    fn put(&self, out: &mut AtomWriter) {
        let hear = self.clone();
        out.listener(move |atoms| hear(A::take(atoms)));
    }
}

answers! { |atoms|
    bool => atoms.number() != 0.0,
    i32 => atoms.number() as i32,
    u32 => atoms.number() as u32,
    f32 => atoms.number() as f32,
    f64 => atoms.number(),
    [u8; 4] => std::array::from_fn(|_| atoms.number() as u8),
    [f32; 4] => std::array::from_fn(|_| f32::take(atoms)),
    Vec2 => Vec2::new(f32::take(atoms), f32::take(atoms)),
    Rect => Rect::new(Vec2::take(atoms), Vec2::take(atoms)),
    Rgb => std::array::from_fn::<u8, 3, _>(|_| atoms.number() as u8).into(),
    Sound => Sound(i32::take(atoms)),
    Phase => [Phase::Began, Phase::Moved, Phase::Ended].get(atoms.number() as usize).copied().unwrap_or(Phase::Cancelled),
    String => atoms.text().into(),
    Vec<u8> => atoms.bytes().into(),
    Node => atoms.node().and_then(Node::of_game).unwrap_or(Node::of(NodeRef::stale(StageId::GAME))),
}

impl Answer for () {
    fn take(_: &mut AtomReader) {}
}

impl<A: Answer> Answer for (A,) {
    fn take(atoms: &mut AtomReader) -> Self {
        (A::take(atoms),)
    }
}

impl<A: Answer, B: Answer> Answer for (A, B) {
    fn take(atoms: &mut AtomReader) -> Self {
        (A::take(atoms), B::take(atoms))
    }
}

impl<T: Answer> Answer for Option<T> {
    fn take(atoms: &mut AtomReader) -> Self {
        atoms.is_at_value().then(|| T::take(atoms))
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn take(atoms: &mut AtomReader) -> Self {
        (0..u32::take(atoms)).map(|_| T::take(atoms)).collect()
    }
}

impl Node {
    /// The end of the chain of a view's bases.
    pub(super) fn unchecked(node: Node) -> Node {
        node
    }
}
