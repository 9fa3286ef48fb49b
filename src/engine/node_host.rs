//! The game's nodes.

use std::cell::Cell;

use glam::{Affine2, Vec2, Vec3};

use super::calls::forward;
use super::extras::read;
use super::layout::{FieldRun, field};
use super::{ActionPtr, Cpp, NodePtr};
use crate::core::manager::fast::{NodePart, Prefetches};
use crate::model::{Axis, Nodes, Rgb, Scalar};
use crate::sys::prefetch;

#[inline]
fn refs<'a>(node: NodePtr) -> &'a Cell<u32> {
    // SAFETY: a node is a Ref, and is alive or in its destructor.
    unsafe { field(node.0, FieldRun::Refs) }
}

/// A reference to a live node for the length of one call. Only the last reference takes a call into the engine.
pub(super) struct CountedNode(NodePtr);

impl CountedNode {
    #[inline]
    pub fn new(node: NodePtr) -> Self {
        refs(node).set(refs(node).get().wrapping_add(1));
        Self(node)
    }
}

impl Drop for CountedNode {
    #[inline]
    fn drop(&mut self) {
        match refs(self.0).get() {
            count @ 2.. => refs(self.0).set(count - 1),
            _ => Cpp.release_node(self.0),
        }
    }
}

impl Nodes for Cpp {
    #[inline]
    fn node_refs(self, node: NodePtr) -> u32 {
        refs(node).get()
    }

    #[inline]
    fn set_scalar(self, node: NodePtr, property: Scalar, value: f32) {
        self.calls().node.set_scalar[property as usize](node, value);
    }

    #[inline]
    fn set_position(self, node: NodePtr, position: Vec2) {
        (self.calls().node.set_position)(node, &position);
    }

    #[inline]
    fn set_position_3d(self, node: NodePtr, position: Vec3) {
        (self.calls().node.set_position_3d)(node, &position);
    }

    fn node_label(self, node: NodePtr) -> String {
        read(|write, sink| (self.calls().node.label)(node, write, sink))
    }

    fn placement(self, node: NodePtr) -> (Affine2, Option<NodePtr>) {
        let mut columns = [Vec2::ZERO; 3];
        let parent = (self.calls().node.placement)(node, columns.as_mut_ptr());
        (Affine2::from_cols(columns[0], columns[1], columns[2]), parent)
    }

    fn percentage(self, node: NodePtr) -> Option<f32> {
        let mut percentage = 0.0;
        (self.calls().node.percentage)(node, &mut percentage).then_some(percentage)
    }

    forward! { node;
        fn retain_node(node: NodePtr) = retain;
        fn release_node(node: NodePtr) = release;
        fn window_size() -> Vec2;
        fn animation_interval() -> f32;
        fn is_running(node: NodePtr) -> bool;
        fn remove_from_parent(node: NodePtr, cleanup: bool);
        fn position(node: NodePtr) -> Vec2;
        fn set_position_xy(node: NodePtr, x: f32, y: f32);
        fn position_3d(node: NodePtr) -> Vec3;
        fn rotation_3d(node: NodePtr) -> Vec3;
        fn set_rotation_3d(node: NodePtr, rotation: Vec3);
        fn scalar(node: NodePtr, property: Scalar) -> f32;
        fn content_size(node: NodePtr) -> Vec2;
        fn set_content_size(node: NodePtr, size: Vec2);
        fn is_visible(node: NodePtr) -> bool;
        fn set_visible(node: NodePtr, visible: bool);
        fn opacity(node: NodePtr) -> u8;
        fn set_opacity(node: NodePtr, opacity: u8);
        fn color(node: NodePtr) -> Rgb;
        fn set_color(node: NodePtr, color: Rgb);
        fn is_sprite(node: NodePtr) -> bool;
        fn set_flipped(sprite: NodePtr, axis: Axis, flipped: bool);
        fn set_percentage(node: NodePtr, percentage: f32) -> bool;
    }
}

impl Prefetches for Cpp {
    #[inline]
    fn prefetch_node(self, node: NodePtr, part: NodePart) {
        let fetch = |&offset: &u32| prefetch(node.0.addr().get() + offset as usize);
        // SAFETY: there is or was a node.
        let calls = unsafe { &self.attached_calls().node };
        match part {
            NodePart::Count => prefetch(node.0.addr().get() + size_of::<usize>()),
            NodePart::Pose => calls.pose_fields.iter().for_each(fetch),
            NodePart::Color => calls.color_fields.iter().for_each(fetch),
        }
    }

    #[inline]
    fn action_address(self, action: ActionPtr) -> usize {
        action.0.addr().get()
    }
}
