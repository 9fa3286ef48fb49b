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
    /// Three flags that a change raises, or in 2.2 two.
    pub stale: [u32; 3],
    pub is_normalized: u32,
    /// A Sprite's setter does more unless this is raised, as it stays outside a SpriteBatchNode.
    pub sprite_is_dirty: u32,
    /// Of a Sprite of 2.2: its batch node, whether it has children, and the flag that has the batch node update it.
    pub batch_node: u32,
    pub has_children: u32,
    pub quad_is_dirty: u32,
}

/// Whose getter and setters of a position a node's class has.
#[repr(u8)]
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "the adapter makes these")]
pub enum PlainClass {
    Node,
    Sprite,
    /// The same two in 2.2.
    FlatNode,
    FlatSprite,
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
            _ => false,
        }
    }

    #[inline]
    fn moving_flat(&self, node: NodePtr) -> Option<&Cell<Vec2>> {
        let &PositionFields { stale, sprite_is_dirty, batch_node, has_children, quad_is_dirty, .. } = fields();
        // SAFETY: each offset is that of a `bool`, and those of a Sprite are used only on one.
        let flag = |offset| unsafe { at::<Flag>(node.0, offset) };
        // SAFETY: the offset is that of a Sprite's pointer.
        let is_batched = || unsafe { at::<Cell<usize>>(node.0, batch_node) }.get() != 0;
        match plain_class(node) {
            PlainClass::FlatSprite if is_batched() && !flag(sprite_is_dirty).get() => {
                // The setter would go on to its children, through their virtual functions.
                if flag(has_children).get() {
                    return None;
                }
                flag(sprite_is_dirty).set(true);
                flag(quad_is_dirty).set(true);
            }
            PlainClass::FlatNode | PlainClass::FlatSprite => {}
            _ => return None,
        }
        flag(stale[0]).set(true);
        flag(stale[1]).set(true);
        Some(position(node).0)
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
