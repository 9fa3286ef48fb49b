//! Moves a node by its fields, if its class has Node's or Sprite's setters and the tool has found those to be unpatched.

use std::cell::Cell;

use glam::{Vec2, Vec3};

use super::classes::VtableCache;
use super::layout::at;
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

/// Whose getter and setters of a position a node's class has.
#[repr(u8)]
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "the adapter makes these")]
pub enum PlainClass {
    Node,
    Sprite,
    Other,
}

static CLASSES: VtableCache<PlainClass> = VtableCache::new();

#[inline]
fn fields() -> &'static PositionFields {
    // SAFETY: these are asked for only to use on a node.
    &unsafe { Cpp.attached_calls() }.node.position_fields
}

#[inline]
fn position<'a>(node: NodePtr) -> (&'a Cell<Vec2>, &'a Cell<f32>) {
    // SAFETY: the adapter has given the offsets of these fields of Node.
    unsafe { (at(node.0, fields().position), at(node.0, fields().depth)) }
}

/// The first call makes and frees a Node and a Sprite, so it must not come in the middle of a quiet step.
#[inline(always)]
pub fn plain_class(node: NodePtr) -> PlainClass {
    // SAFETY: the node is alive.
    unsafe { CLASSES.get(node.0, move || (Cpp.calls().node.plain_class)(node)) }
}

impl PlainNodes for Cpp {
    #[inline(always)]
    fn is_plain(self, node: NodePtr) -> bool {
        match plain_class(node) {
            // SAFETY: the offset is that of a Sprite's `bool`, and only a Sprite has a Sprite's setters.
            PlainClass::Sprite => unsafe { at::<Flag>(node.0, fields().sprite_is_dirty) }.get(),
            PlainClass::Node => true,
            PlainClass::Other => false,
        }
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
