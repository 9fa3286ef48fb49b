//! `processParentFlags`: brings a node's model-view transform up to date, and finds the flags for its children.

use glam::Vec2;

use super::{Above, Visit};
use crate::core::tree::{ChildList, Children};
use crate::core::visit::transforms::{LOST_ADDITIONAL, recompute};
use crate::core::visit::{CONTENT_SIZE_DIRTY, DIRTY_MASK, NodeClass, TRANSFORM_DIRTY, VisitHost};
use crate::model::{Corrections, MatrixCell};

/// In points. A Label's shadow leaves rounding errors in its position.
const MAX_DRIFT: f32 = 0.01;

impl<H: VisitHost> Visit<H> {
    pub fn process_parent_flags(
        &self,
        node: H::Node,
        above: Above<H>,
        parent_transform: &MatrixCell,
        flags: u32,
    ) -> u32 {
        let class = self.host.class(node);
        let has_children = self.host.child_count(Children::of(node)) > 0 || class.contains(NodeClass::IS_PROTECTED);
        if let Some(level) = above.filter(|_| has_children) {
            let place = self.host.own_loops().begin(node);
            level.first_loop.set(level.first_loop.get().or(Some(place)));
        }
        self.update(node, class, above, parent_transform, flags).0
    }

    /// Also gives whether the visiting camera draws the node.
    #[inline(always)]
    pub(super) fn update(
        &self,
        node: H::Node,
        class: NodeClass,
        above: Above<H>,
        parent_transform: &MatrixCell,
        mut flags: u32,
    ) -> (u32, bool) {
        if self.host.fields(node).is_normalized.get() {
            self.place_normalized(node, above, flags);
        }
        // Each use asks for the fields anew, since offsets that are kept take more time to save than to read again.
        let fields = || self.host.fields(node);
        if !self.is_on_camera(node) {
            if fields().is_updated.get() || flags & DIRTY_MASK != 0 {
                flags = self.follow_off_camera(node, class, above, parent_transform, flags);
            }
            return (flags, self.is_on_camera(node));
        }
        flags |= if fields().is_updated.get() { TRANSFORM_DIRTY } else { 0 };
        flags |= if fields().size_is_dirty.get() { CONTENT_SIZE_DIRTY } else { 0 };
        if flags & DIRTY_MASK == 0 {
            return (flags, true);
        }
        let is_plain = class.contains(NodeClass::TRANSFORMS) && fields().is_fresh();
        let to_parent = if is_plain { fields().to_parent } else { self.to_parent(node, class, above) };
        fields().model_view.set(self.host.product(parent_transform.get(), to_parent.get()));
        fields().is_updated.set(false);
        fields().size_is_dirty.set(false);
        (flags, is_plain || self.is_on_camera(node))
    }

    #[inline(never)]
    fn to_parent(&self, node: H::Node, class: NodeClass, above: Above<H>) -> &MatrixCell {
        if !class.contains(NodeClass::TRANSFORMS) {
            return self.call(above, node, || self.host.to_parent(node));
        }
        if recompute(self.host, node) {
            self.note(above, Corrections::TRANSFORMS, node, LOST_ADDITIONAL);
        }
        self.host.fields(node).to_parent
    }

    /// A node with no parent stays where it is.
    #[inline(never)]
    fn place_normalized(&self, node: H::Node, above: Above<H>, flags: u32) {
        let (host, fields) = (self.host, self.host.fields(node));
        let Some(parent) = fields.parent.get() else { return };
        let is_due = flags & CONTENT_SIZE_DIRTY != 0 || fields.normalized_is_dirty.get();
        // Games move a node into a container of no size, and expect it to stay where it was.
        let is_stale = |size: Vec2| {
            size != Vec2::ZERO
                && (fields.normalized.get() * size - fields.position.get()).abs().max_element() > MAX_DRIFT
        };
        if !(is_due || host.corrects(Corrections::TRANSFORMS) && is_stale(host.fields(parent).size.get())) {
            return;
        }
        let size = self.call(above, node, || host.content_size(parent));
        if is_due || is_stale(size) {
            fields.position.set(fields.normalized.get() * size);
            fields.mark_moved();
            fields.normalized_is_dirty.set(false);
            if !is_due {
                self.note(above, Corrections::TRANSFORMS, node, "placed a normalized position by a former size");
            }
        }
    }

    /// The engine leaves a node that is off the camera alone. But a parent's move is told only once, and the node's own
    /// transform counts for those of its descendants that are on the camera.
    #[inline(never)]
    fn follow_off_camera(
        &self,
        node: H::Node,
        class: NodeClass,
        above: Above<H>,
        parent_transform: &MatrixCell,
        flags: u32,
    ) -> u32 {
        let fields = self.host.fields(node);
        if !self.host.corrects(Corrections::TRANSFORMS)
            || fields.is_updated.get() && !self.has_descendant_on_camera(node)
        {
            return flags;
        }
        let to_parent = self.to_parent(node, class, above);
        let model_view = self.host.product(parent_transform.get(), to_parent.get());
        if class.contains(NodeClass::TRANSFORMS) && model_view == fields.model_view.get() {
            return flags;
        }
        fields.model_view.set(model_view);
        fields.is_updated.set(true);
        self.note(above, Corrections::TRANSFORMS, node, "lost a move between nodes on different cameras");
        flags | TRANSFORM_DIRTY
    }

    fn has_descendant_on_camera(&self, parent: H::Node) -> bool {
        let is_in = |list| {
            let children = (0..).map_while(|place| self.host.child_at(Children { parent, list }, place));
            let mut visible = children.filter(|&child| self.host.fields(child).is_visible.get());
            visible.any(|child| self.is_on_camera(child) || self.has_descendant_on_camera(child))
        };
        is_in(ChildList::Own)
            || self.host.class(parent).contains(NodeClass::IS_PROTECTED) && is_in(ChildList::Protected)
    }
}
