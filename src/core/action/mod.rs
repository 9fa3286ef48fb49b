//! Every action class. Arithmetic keeps the engine's order of operations, since its results are matched bit for bit.

mod amplitude;
mod animate;
mod appearance;
mod axes;
pub mod camera;
mod dispatch;
pub mod ease;
pub mod fade_links;
pub mod fast;
mod first_lap;
mod follow;
mod foreign;
mod forever;
mod grid;
pub mod group;
mod instants;
mod jump_goals;
mod laps;
pub mod lifetime;
mod movement;
mod repeat;
mod reversal;
mod rewind;
pub mod rotation;
mod runtime;
pub mod spline;
mod stops;
mod this;
pub mod timeline;
mod timing;
mod transform;
mod value;
pub mod wrappers;
mod zones;

pub use self::fast::PlainNodes;
pub use self::group::sequence::last_side;
pub use self::movement::move_position;
pub use self::reversal::reverse_to_start;
pub use self::runtime::{Host, Runtime};
pub use self::stops::{StepLevel, Stops};
pub use self::this::This;
pub use self::timing::Clock;
use crate::model::{Misuse, Recipe};

/// One class of action. Whatever it does not define is its base's, as in the engine.
trait ActionClass {
    type Base: ActionClass;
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
        let back = reversal::way_back(this);
        if back.is_none() {
            this.host.report(Self::NAME, Misuse::NoReverse);
        }
        back
    }
}

/// Declares a class: `class!(MoveTo: MoveBy { ... })`.
macro_rules! class {
    ($name:ident: $base:ty { $($function:item)* }) => {
        pub(in crate::core::action) struct $name;

        impl ActionClass for $name {
            type Base = $base;
            const NAME: &'static str = stringify!($name);
            $($function)*
        }
    };
}
use class;
