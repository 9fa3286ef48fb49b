//! A node's properties, kept as the engine's Node keeps them.

use std::cell::Cell;

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};

use crate::core::plan::{Property, PropertyName};
use crate::model::transform::{self, Placement, is_close};
use crate::model::{Arithmetic, Rgb};

/// The most animated come first.
#[derive(Default)]
#[repr(C)]
pub struct Pose {
    pub position: Cell<Vec3>,
    /// Degrees about z, as the two rotational skews.
    spin: Cell<Vec2>,
    scale: Cell<Vec3>,
    pub color: Cell<Rgb>,
    pub opacity: Cell<u8>,
    visible: Cell<bool>,
    pub flipped_x: Cell<bool>,
    pub flipped_y: Cell<bool>,
    pub frame: Cell<u32>,
    progress: Cell<f32>,
    /// Degrees about x and y.
    tilt: Cell<Vec2>,
    skew: Cell<Vec2>,
    pub size: Cell<Vec2>,
    anchor: Cell<Vec2>,
    pub z_order: Cell<i32>,
    pub cascades_opacity: Cell<bool>,
    pub cascades_color: Cell<bool>,
}

/// The engine leaves an equal value alone, so a zero keeps its sign.
#[inline]
fn change<T: Copy + PartialEq>(cell: &Cell<T>, edit: impl FnOnce(T) -> T) {
    let new = edit(cell.get());
    if cell.get() != new {
        cell.set(new);
    }
}

impl Pose {
    pub fn reset(&self) {
        self.position.set(Vec3::ZERO);
        for pair in [&self.tilt, &self.spin, &self.skew, &self.size, &self.anchor] {
            pair.set(Vec2::ZERO);
        }
        self.scale.set(Vec3::ONE);
        self.progress.set(0.0);
        self.frame.set(0);
        self.color.set(Rgb { r: u8::MAX, g: u8::MAX, b: u8::MAX });
        self.opacity.set(u8::MAX);
        self.visible.set(true);
        self.z_order.set(0);
        for flag in [&self.flipped_x, &self.flipped_y, &self.cascades_opacity, &self.cascades_color] {
            flag.set(false);
        }
    }

    /// The stored value of the property that `which` names.
    #[inline]
    pub fn get(&self, which: PropertyName) -> Property {
        use Property::*;
        match which {
            PropertyName::Position => Position(self.position.get().xy()),
            PropertyName::PositionXy => PositionXy(self.position.get().xy()),
            PropertyName::Position3d => Position3d(self.position.get()),
            PropertyName::Rotation => Rotation(self.spin.get().x),
            PropertyName::RotationSkewX => RotationSkewX(self.spin.get().x),
            PropertyName::RotationSkewY => RotationSkewY(self.spin.get().y),
            PropertyName::Rotation3d => Rotation3d(self.tilt.get().extend(self.spin.get().x)),
            PropertyName::Scale => Scale(self.scale.get().x),
            PropertyName::ScaleX => ScaleX(self.scale.get().x),
            PropertyName::ScaleY => ScaleY(self.scale.get().y),
            PropertyName::ScaleZ => ScaleZ(self.scale.get().z),
            PropertyName::SkewX => SkewX(self.skew.get().x),
            PropertyName::SkewY => SkewY(self.skew.get().y),
            PropertyName::Size => Size(self.size.get()),
            PropertyName::Anchor => Anchor(self.anchor.get()),
            PropertyName::Visible => Visible(self.visible.get()),
            PropertyName::Opacity => Opacity(self.opacity.get()),
            PropertyName::Color => Color(self.color.get()),
            PropertyName::FlippedX => FlippedX(self.flipped_x.get()),
            PropertyName::FlippedY => FlippedY(self.flipped_y.get()),
            PropertyName::Frame => Frame(self.frame.get()),
            PropertyName::Progress => Progress(self.progress.get()),
            PropertyName::ZOrder => ZOrder(self.z_order.get()),
            PropertyName::CascadesOpacity => CascadesOpacity(self.cascades_opacity.get()),
            PropertyName::CascadesColor => CascadesColor(self.cascades_color.get()),
        }
    }

    #[inline(always)]
    pub fn set(&self, value: Property) {
        use Property::*;
        match value {
            Position(to) | PositionXy(to) => change(&self.position, |at| to.extend(at.z)),
            Position3d(to) => {
                let at = self.position.get();
                if at.x != to.x || at.y != to.y {
                    self.position.set(to.with_z(at.z));
                }
                if at.z != to.z {
                    self.position.set(self.position.get().with_z(to.z));
                }
            }
            Rotation(degrees) => change(&self.spin, |spin| if spin.x == degrees { spin } else { Vec2::splat(degrees) }),
            RotationSkewX(degrees) => change(&self.spin, |spin| spin.with_x(degrees)),
            RotationSkewY(degrees) => change(&self.spin, |spin| spin.with_y(degrees)),
            Rotation3d(degrees) if self.get(PropertyName::Rotation3d) != value => {
                self.tilt.set(degrees.xy());
                self.spin.set(Vec2::splat(degrees.z));
            }
            Rotation3d(_) => {}
            Scale(factor) => change(&self.scale, |_| Vec3::splat(factor)),
            ScaleX(factor) => change(&self.scale, |scale| scale.with_x(factor)),
            ScaleY(factor) => change(&self.scale, |scale| scale.with_y(factor)),
            ScaleZ(factor) => change(&self.scale, |scale| scale.with_z(factor)),
            SkewX(degrees) => change(&self.skew, |skew| skew.with_x(degrees)),
            SkewY(degrees) => change(&self.skew, |skew| skew.with_y(degrees)),
            Size(size) if is_close(size, self.size.get()) => {}
            Size(size) => self.size.set(size),
            Anchor(anchor) if is_close(anchor, self.anchor.get()) => {}
            Anchor(anchor) => self.anchor.set(anchor),
            Visible(visible) => self.visible.set(visible),
            Opacity(opacity) => self.opacity.set(opacity),
            Color(color) => self.color.set(color),
            FlippedX(flipped) => self.flipped_x.set(flipped),
            FlippedY(flipped) => self.flipped_y.set(flipped),
            Frame(frame) => self.frame.set(frame),
            Progress(percent) if percent == self.progress.get() => {}
            Progress(percent) => self.progress.set(if percent.is_nan() { 100.0 } else { percent.clamp(0.0, 100.0) }),
            ZOrder(z) => self.z_order.set(z),
            CascadesOpacity(cascades) => self.cascades_opacity.set(cascades),
            CascadesColor(cascades) => self.cascades_color.set(cascades),
        }
    }

    pub fn anchor_in_points(&self) -> Vec2 {
        self.anchor.get() * self.size.get()
    }

    /// From the node's own space to its parent's. A scene or a layer is placed by its corner, and others by its anchor.
    #[inline(always)]
    pub fn to_parent(&self, position: Vec3, is_placed_by_corner: bool) -> Mat4 {
        let (anchor, spin, scale, skew) = (self.anchor_in_points(), self.spin.get(), self.scale.get(), self.skew.get());
        let quaternion = transform::quaternion(self.tilt.get(), spin);
        Placement { position, ignores_anchor: is_placed_by_corner, anchor, quaternion, spin, scale, skew }
            .to_parent(Arithmetic::Unfused, transform::product)
    }
}
