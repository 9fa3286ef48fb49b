//! Whether a sprite may be on the screen.

use std::iter::successors;

use glam::{Mat4, Vec2, Vec4};

use super::transforms::recompute;
use super::{NodeClass, VisitHost};
use crate::model::{Flag, MatrixCell};

/// What the camera that culls sees.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct View {
    pub window: Vec2,
    pub visible_origin: Vec2,
    pub visible_size: Vec2,
    /// The camera says that it has moved, so a sprite that has not is tested too.
    pub is_updated: bool,
}

pub struct CameraMatrices<'a> {
    pub view_projection: &'a MatrixCell,
    pub view_projection_is_dirty: &'a Flag,
    /// The camera's transform to the window, as `view_projection` was made from it.
    pub to_window: &'a MatrixCell,
}

/// Brings the camera's `view_projection` up to date. False if that takes foreign code.
#[inline]
pub(super) fn refresh_camera<H: VisitHost>(host: H, camera: H::Node) -> bool {
    let (mut to_window, mut has_moved) = (Mat4::IDENTITY, false);
    for node in successors(Some(camera), |&node| host.fields(node).parent.get()) {
        let fields = host.fields(node);
        if !host.class(node).contains(NodeClass::TRANSFORMS) {
            return false;
        }
        has_moved |= fields.is_dirty.get();
        if !has_moved && fields.additional.get().is_some() && fields.is_updated.get() {
            recompute(host, node);
        }
        to_window =
            if node == camera { fields.to_parent.get() } else { host.product(fields.to_parent.get(), to_window) };
    }
    let fields = host.camera_fields(camera);
    if has_moved || fields.view_projection_is_dirty.get() || fields.to_window.get() != to_window {
        host.refresh_view_projection(camera);
    }
    true
}

impl View {
    /// Tests the projected centre against the visible rectangle, which grows by the sprite's reach.
    #[inline(always)]
    pub(super) fn may_show<H: VisitHost>(&self, host: H, camera: H::Node, model_view: Mat4, size: Vec2) -> bool {
        let half = size / 2.0;
        let center = host.transform_point(model_view, half.extend(0.0)).with_w(1.0);
        let clip = host.transform_vector(host.camera_fields(camera).view_projection.get(), center);
        // Only the first two elements of each vector count.
        let widen = |pair: Vec2| pair.extend(0.0).extend(0.0);
        let on_screen = (clip / clip.w + 1.0) * 0.5 * widen(self.window);

        let (arithmetic, up) = (host.arithmetic(), model_view.y_axis * half.y);
        let sum = arithmetic.mul_add_each(model_view.x_axis, half.x, up).abs();
        let difference = arithmetic.mul_add_each(model_view.x_axis, half.x, -up).abs();
        // As `std::max`, which gives its first argument if either is NaN.
        let reach = Vec4::select(sum.cmplt(difference), difference, sum);
        let low = widen(self.visible_origin) - reach;
        let high = low + (widen(self.visible_size) + reach * 2.0);
        (on_screen.cmpge(low) & on_screen.cmple(high)).bitmask() & 0b11 == 0b11
    }
}
