//! Moves a Node or a Sprite by its fields, where the tool has found their setters to be the engine's own.

use std::cell::Cell;

use glam::{Vec2, Vec3};

use super::layout::{at, vtable};
use super::{Cpp, NodePtr};
use crate::core::action::PlainNodes;
use crate::model::Flag;

/// The offsets of what those setters touch.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PositionFields {
    pub position: u32,
    pub depth: u32,
    /// Three flags that a change raises.
    pub stale: [u32; 3],
    pub is_normalized: u32,
    /// A Sprite's setter does more unless this is raised, as it stays outside a SpriteBatchNode.
    pub sprite_is_dirty: u32,
}

/// A node's exact class.
#[repr(u8)]
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "the adapter makes these")]
pub enum PlainClass {
    Node,
    Sprite,
    Other,
}

/// By `PlainClass`, the last vtable that was seen of it.
pub struct Vtables([Cell<usize>; 3]);

impl Vtables {
    pub const fn new() -> Self {
        Self([const { Cell::new(0) }; 3])
    }
}

#[inline]
fn fields() -> &'static PositionFields {
    &Cpp.calls().node.position_fields
}

#[inline]
fn position<'a>(node: NodePtr) -> (&'a Cell<Vec2>, &'a Cell<f32>) {
    // SAFETY: the adapter has given the offsets of these fields of Node.
    unsafe { (at(node.0, fields().position), at(node.0, fields().depth)) }
}

#[cold]
#[inline(never)]
fn learn_class(node: NodePtr, vtable: usize) {
    Cpp.state().node_vtables.0[(Cpp.calls().node.plain_class)(node) as usize].set(vtable);
}

impl PlainNodes for Cpp {
    #[inline]
    fn is_plain(self, node: NodePtr) -> bool {
        // SAFETY: the node is alive.
        let (vtable, Vtables(known)) = (unsafe { vtable(node.0) }, &self.state().node_vtables);
        if known.iter().all(|known| known.get() != vtable) {
            learn_class(node, vtable);
        }
        let is = |class: PlainClass| known[class as usize].get() == vtable;
        // SAFETY: the offset is that of a Sprite's `bool`, and is used only for a Sprite.
        is(PlainClass::Sprite) && unsafe { at::<Flag>(node.0, fields().sprite_is_dirty) }.get() || is(PlainClass::Node)
    }

    #[inline]
    fn plain_position(self, node: NodePtr) -> Vec3 {
        let (flat, depth) = position(node);
        flat.get().extend(depth.get())
    }

    // An equal value is left alone, so a zero keeps its sign.
    #[inline]
    fn set_plain_position(self, node: NodePtr, to: Vec3) {
        let (flat, depth) = position(node);
        let (moves, changes_depth) = (flat.get() != to.truncate(), depth.get() != to.z);
        if changes_depth {
            depth.set(to.z);
        }
        if moves {
            flat.set(to.truncate());
            // SAFETY: the offset is that of a Node's `bool`.
            unsafe { at::<Flag>(node.0, fields().is_normalized) }.set(false);
        }
        if moves || changes_depth {
            for offset in fields().stale {
                // SAFETY: each offset is that of a Node's `bool`.
                unsafe { at::<Flag>(node.0, offset) }.set(true);
            }
        }
    }
}
