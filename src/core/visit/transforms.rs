//! A node's transform to its parent, and the flags that say when it is out of date. Any thread may call these.

use std::cell::Cell;

use glam::{Mat4, Vec2, Vec3, Vec4};

use super::{NodeFields, VisitHost};
use crate::model::Corrections;
use crate::model::transform::{Placement, is_close};

pub(super) const LOST_ADDITIONAL: &str = "left out the node's additional transform";

impl<N> NodeFields<'_, N> {
    pub(super) fn mark_moved(&self) {
        for flag in [self.is_updated, self.is_dirty, self.inverse_is_dirty] {
            flag.set(true);
        }
    }

    #[inline(always)]
    fn placement(&self) -> Placement {
        Placement {
            position: self.position.get().extend(self.depth.get()),
            ignores_anchor: self.ignores_anchor.get(),
            anchor: self.anchor_in_points.get(),
            quaternion: Vec4::from_array(self.quaternion.get()),
            spin: Vec2::from_array(self.spin.map(Cell::get)),
            scale: Vec3::from_array(self.scale.map(Cell::get)),
            skew: Vec2::from_array(self.skew.map(Cell::get)),
        }
    }

    /// Whether `to_parent` can be read as it is.
    #[inline]
    pub(super) fn is_fresh(&self) -> bool {
        !self.is_dirty.get() && self.additional.get().is_none() && !self.additional_is_dirty.get()
    }
}

/// Brings `to_parent` up to date. True if the caller must note `LOST_ADDITIONAL`.
#[inline(never)]
pub(super) fn recompute<H: VisitHost>(host: H, node: H::Node) -> bool {
    let fields = host.fields(node);
    let (is_dirty, mut is_corrected) = (fields.is_dirty.get(), false);
    if is_dirty {
        fields.to_parent.set(fields.placement().to_parent(host.arithmetic(), |left, right| host.product(left, right)));
    }
    if let Some([additional, without]) = fields.additional.get() {
        if is_dirty {
            without.set(fields.to_parent.get());
        }
        // A Label with a shadow raises only the one flag.
        is_corrected = is_dirty && !fields.is_updated.get() && host.corrects(Corrections::TRANSFORMS);
        if fields.is_updated.get() || is_corrected {
            fields.to_parent.set(host.product(without.get(), additional.get()));
        }
    }
    fields.is_dirty.set(false);
    fields.additional_is_dirty.set(false);
    is_corrected
}

pub fn refresh<H: VisitHost>(host: H, node: H::Node) {
    if recompute(host, node) {
        host.note_applied(Corrections::TRANSFORMS, node, LOST_ADDITIONAL);
    }
}

/// To the window, if `ancestor` is none of the node's.
pub fn to_ancestor<H: VisitHost>(host: H, node: H::Node, ancestor: Option<H::Node>) -> Mat4 {
    let mut matrix = host.to_parent(node).get();
    let mut above = host.fields(node).parent.get();
    while let Some(parent) = above.filter(|_| above != ancestor) {
        matrix = host.product(host.to_parent(parent).get(), matrix);
        above = host.parent(parent);
    }
    matrix
}

pub fn set_to_parent<H: VisitHost>(host: H, node: H::Node, matrix: Mat4) {
    let fields = host.fields(node);
    let is_inverse_stale = !fields.inverse_is_dirty.get() && fields.to_parent.get() != matrix;
    fields.to_parent.set(matrix);
    fields.is_dirty.set(false);
    fields.is_updated.set(true);
    if let Some([_, without]) = fields.additional.get() {
        without.set(matrix);
    }
    if is_inverse_stale && host.corrects(Corrections::TRANSFORMS) {
        fields.inverse_is_dirty.set(true);
        host.note_applied(Corrections::TRANSFORMS, node, "kept the inverse of the node's last transform");
    }
}

pub fn set_normalized<H: VisitHost>(host: H, node: H::Node, fractions: Vec2) {
    let fields = host.fields(node);
    let is_ignored = is_close(fields.normalized.get(), fractions);
    // The origin is the same in both modes.
    let is_there = fields.is_normalized.get() || fractions == Vec2::ZERO && fields.position.get() == Vec2::ZERO;
    if is_ignored && (is_there || !host.corrects(Corrections::TRANSFORMS)) {
        return;
    }
    fields.normalized.set(fractions);
    fields.is_normalized.set(true);
    fields.normalized_is_dirty.set(true);
    fields.mark_moved();
    if is_ignored {
        host.note_applied(Corrections::TRANSFORMS, node, "ignored a normalized position that equals the last one");
    }
}
