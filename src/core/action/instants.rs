//! Actions that take no time.

use super::timing::Instant;
use super::{ActionClass, Host, This, class};
use crate::model::{Axis, Flag, Kind, Misuse, Recipe};

/// Marks an instant as done, and gives the node to act on.
fn fire<H: Host>(this: This<H>, kind: Kind) -> Option<H::Node> {
    Instant::update(this, 1.0);
    this.required_target(kind)
}

macro_rules! visibility {
    ($name:ident, opposite $opposite:ident, $visible:expr) => {
        class!($name: Instant {
            fn update<H: Host>(this: This<H>, _: f32) {
                let visible: fn(H, H::Node) -> bool = $visible;
                let visible = fire(this, Kind::$name).map(|node| visible(this.host, node));
                if let (Some(visible), Some(node)) = (visible, this.target()) {
                    this.host.set_visible(node, visible);
                }
            }

            fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
                Recipe::new(Kind::$name).create(this.host)
            }

            fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
                Recipe::new(Kind::$opposite).create(this.host)
            }
        });
    };
}
visibility!(Show, opposite Hide, |_, _| true);
visibility!(Hide, opposite Show, |_, _| false);
visibility!(ToggleVisibility, opposite ToggleVisibility, |host, node| !host.is_visible(node));

class!(RemoveSelf: Instant {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.remove_cleans_up(this.id).set(recipe.count != 0);
        true
    }

    fn update<H: Host>(this: This<H>, _: f32) {
        if let Some(node) = fire(this, Kind::RemoveSelf) {
            let level = this.level();
            this.host.remove_from_parent(node, this.host.remove_cleans_up(this.id).get());
            // The node's cleanup has stopped this action, but games rely on the steps that follow in this frame.
            this.host.runtime().stops.clear(level);
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Recipe::new(Kind::RemoveSelf).counting(this.host.remove_cleans_up(this.id).get()).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::copy(this)
    }
});

fn flip<H: Host>(this: This<H>, kind: Kind, axis: Axis, flipped: &Flag) {
    match fire(this, kind) {
        Some(node) if this.host.is_sprite(node) => this.host.set_flipped(node, axis, flipped.get()),
        Some(_) => this.host.report_of(kind, Misuse::NotASprite),
        None => {}
    }
}

macro_rules! flip {
    ($name:ident, $axis:expr, $field:ident) => {
        class!($name: Instant {
            fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
                this.host.$field(this.id).set(recipe.count != 0);
                true
            }

            fn update<H: Host>(this: This<H>, _: f32) {
                flip(this, Kind::$name, $axis, this.host.$field(this.id));
            }

            fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
                Recipe::new(Kind::$name).counting(this.host.$field(this.id).get()).create(this.host)
            }

            fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
                Recipe::new(Kind::$name).counting(!this.host.$field(this.id).get()).create(this.host)
            }
        });
    };
}
flip!(FlipX, Axis::X, flip_x);
flip!(FlipY, Axis::Y, flip_y);

class!(Place: Instant {
    fn init<H: Host>(this: This<H>, recipe: &Recipe<H>) -> bool {
        this.host.place(this.id).set(recipe.pair(0));
        true
    }

    fn update<H: Host>(this: This<H>, _: f32) {
        if let Some(node) = fire(this, Kind::Place) {
            this.host.set_position(node, this.host.place(this.id).get());
        }
    }

    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        Recipe::new(Kind::Place).with(this.host.place(this.id).get().to_array()).create(this.host)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        this.copy()
    }
});

class!(CallFunc: Instant {
    fn update<H: Host>(this: This<H>, t: f32) {
        Instant::update(this, t);
        if !this.host.runtime().is_replaying.get() {
            this.check_target();
            this.host.execute(this.id);
        }
    }

    // Only the host can copy its function.
    fn copy<H: Host>(this: This<H>) -> Option<H::Action> {
        this.host.foreign_clone(this.id)
    }

    fn reverse<H: Host>(this: This<H>) -> Option<H::Action> {
        Self::copy(this)
    }
});
