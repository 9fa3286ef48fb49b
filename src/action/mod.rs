//! Every action class. Arithmetic keeps the engine's order of operations, since its results are matched bit for bit.

mod animate;
mod appearance;
pub mod camera;
pub mod curves;
mod dispatch;
pub mod ease;
pub mod fade_links;
mod follow;
mod footprint;
mod foreign;
pub mod group;
mod instants;
mod kind;
pub mod lifetime;
mod movement;
mod recipe;
mod repeat;
pub mod rotation;
pub mod spline;
pub mod state;
mod this;
mod timing;
mod transform;
mod value;
pub mod wrappers;

use glam::{Vec2, Vec3};

pub use self::curves::Curve;
pub use self::footprint::{Footprint, Touch};
pub use self::kind::{Class, Kind};
pub use self::recipe::Recipe;
pub use self::this::This;
pub use self::timing::unit_interval;
use self::timing::{Action, Instant, Interval};
use crate::host::{Host, Link};
use crate::profile::Corrections;
use crate::runtime::Misuse;

/// One class of action. Whatever it does not define is its base's, as in the engine.
trait Behaviour {
    type Base: Behaviour;
    const NAME: &'static str;

    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        Self::Base::init(this, recipe)
    }

    #[inline]
    fn start<H: Host>(this: This<H>, target: Option<H::Node>) {
        Self::Base::start(this, target);
    }

    #[inline]
    fn stop<H: Host>(this: This<H>) {
        Self::Base::stop(this);
    }

    /// Advances by `dt` seconds.
    #[inline]
    fn step<H: Host>(this: This<H>, dt: f32) {
        Self::Base::step(this, dt);
    }

    /// Shows the action at `t`, from 0 to 1 unless an ease overshoots.
    #[inline]
    fn update<H: Host>(this: This<H>, t: f32) {
        Self::Base::update(this, t);
    }

    #[inline]
    fn is_done<H: Host>(this: This<H>) -> bool {
        Self::Base::is_done(this)
    }

    /// The engine's `clone`.
    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::Base::copy(this)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        let back = crate::control::way_back(this);
        if back.is_none() {
            this.host.report(Self::NAME, Misuse::NoReverse);
        }
        back
    }
}

/// Declares a class: `class!(MoveTo: MoveBy { ... })`.
macro_rules! class {
    ($name:ident: $base:ty { $($function:item)* }) => {
        pub(super) struct $name;

        impl Behaviour for $name {
            type Base = $base;
            const NAME: &'static str = stringify!($name);
            $($function)*
        }
    };
}
use class;
