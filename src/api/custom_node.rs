//! The trait for the user's own nodes.

use super::Node;
use crate::core::plan::Property;
use crate::model::{Lifecycle, NodeId, StageId};
use crate::stage::NodeOverrides;

/// Takes over the getters and setters of a headless stage's node, to keep its properties in an object of your own.
/// Attach it with [`Node::set_custom`]; it is dropped when the node is freed. For gameplay, use a
/// [`Behaviour`](crate::Behaviour), which also works in an attached game.
///
/// The methods take `&self`, since each may use the stage and so be called again from inside itself.
///
/// ```
/// use cocos_rs::game::*;
///
/// struct PixelArt;
///
/// impl CustomNode for PixelArt {
///     fn set(&self, node: Node, value: Property) {
///         node.store(match value {
///             Property::Rotation(degrees) => Property::Rotation((degrees / 45.0).round() * 45.0),
///             other => other,
///         });
///     }
/// }
///
/// let stage = Stage::new();
/// let hero = stage.add_node()?.set_custom(PixelArt);
/// hero.run(rotate_by(1.0, 100.0))?;
/// stage.play(2.0)?;
/// assert_eq!(hero.rotation(), 90.0);
/// # Ok::<(), Error>(())
/// ```
pub trait CustomNode: 'static {
    /// Answers a read of a property, given what the stage has stored. To keep a property in your own object, return the
    /// same variant with your value.
    fn get(&self, stored: Property) -> Property {
        stored
    }

    /// Takes a write of a property, by an action or by other code. [`Node::store`] lets the stage keep it.
    fn set(&self, node: Node, value: Property) {
        node.store(value);
    }

    /// Takes a value from [`tween_key`](crate::actions::tween_key), and says whether it knows the key.
    fn tween(&self, _node: Node, _key: &str, _value: f32) -> bool {
        false
    }

    /// A lifecycle call has reached the node, and has not yet had its effect or reached the children.
    fn before(&self, _node: Node, _call: Lifecycle) {}

    /// A lifecycle call has had its effect on the node and all below it.
    fn after(&self, _node: Node, _call: Lifecycle) {}
}

/// A custom node, as the stage calls it.
pub struct Overrides<T>(pub T, pub StageId);

impl<T: CustomNode> NodeOverrides for Overrides<T> {
    fn get(&self, stored: Property) -> Property {
        self.0.get(stored)
    }

    fn set(&self, node: NodeId, value: Property) {
        self.0.set(self.1.node(node), value);
    }

    fn tween(&self, node: NodeId, key: &str, value: f32) -> bool {
        self.0.tween(self.1.node(node), key, value)
    }

    fn before(&self, node: NodeId, call: Lifecycle) {
        self.0.before(self.1.node(node), call);
    }

    fn after(&self, node: NodeId, call: Lifecycle) {
        self.0.after(self.1.node(node), call);
    }
}
