//! A node's properties.

use glam::{Vec2, Vec3};

use super::Node;
use super::hosting::{on_node, on_node_apart};
use crate::core::action::PlainNodes;
use crate::core::game::GameHost;
use crate::core::plan::{PlanHost, Property, PropertyName};
use crate::model::Rgb;

/// Declares a getter and a setter for each property.
macro_rules! accessors {
    ($($name:ident: $getter:ident $setter:ident($argument:ty) -> $value:ty;)+) => {$(
        #[doc = concat!("Reads [`Property::", stringify!($name), "`].")]
        #[inline]
        pub fn $getter(self) -> $value {
            self.read(|| PropertyName::$name, |found| match found {
                Property::$name(value) => value,
                _ => Default::default(),
            })
        }

        #[doc = concat!("Sets [`Property::", stringify!($name), "`].")]
        #[inline]
        pub fn $setter(self, value: $argument) -> Self {
            let value = value.into();
            self.write(move || Property::$name(value))
        }
    )+};
}

/// Properties. Each setter returns the node, so that setters chain. In an attached game only a sprite has flips and a
/// frame, and only a progress bar has a progress.
impl Node {
    /// The present value of a property, through the node's [`CustomNode`](crate::CustomNode) or its virtual getter.
    #[inline]
    pub fn get(self, name: PropertyName) -> Property {
        self.read(move || name, |found| found)
    }

    // A closure gives each property code of its own, with no choice among the properties left in it.
    #[inline]
    fn read<T>(self, name: impl Fn() -> PropertyName + Copy, unwrap: impl Fn(Property) -> T + Copy) -> T {
        // Renderers read every node in every frame, and a plain node runs no code of the user's.
        let plain = self.stage.peek(|host| host.is_plain(self.id).then(|| unwrap(host.stored(self.id, name()))));
        let call_getter = move || on_node_apart!(self, |host, node| unwrap(host.property(node, name())));
        plain.or_else(|| self.checked(call_getter())).unwrap_or_else(|| unwrap(name().with(Vec3::ZERO)))
    }

    /// Sets a property, through the node's [`CustomNode`](crate::CustomNode) or its virtual setter.
    #[inline]
    pub fn set(self, value: Property) -> Self {
        self.write(move || value)
    }

    #[inline(always)]
    fn write(self, value: impl Fn() -> Property + Copy) -> Self {
        // Most calls set a position, which on a plain node runs no code of the user's.
        let is_stored = matches!(value(), Property::Position(_))
            && self.stage.peek(|host| host.is_plain(self.id).then(|| host.store(self.id, value()))).is_some();
        if is_stored { self } else { self.changed(on_node_apart!(self, |host, node| host.set_property(node, value()))) }
    }

    /// On a headless stage, sets a property without calling the node's [`CustomNode`](crate::CustomNode).
    pub fn store(self, value: Property) -> Self {
        self.change_headless("store", |host| host.store(self.id, value))
    }

    accessors! {
        Position: position set_position(impl Into<Vec2>) -> Vec2;
        Position3d: position_3d set_position_3d(impl Into<Vec3>) -> Vec3;
        Rotation: rotation set_rotation(f32) -> f32;
        Rotation3d: rotation_3d set_rotation_3d(impl Into<Vec3>) -> Vec3;
        Scale: scale set_scale(f32) -> f32;
        ScaleX: scale_x set_scale_x(f32) -> f32;
        ScaleY: scale_y set_scale_y(f32) -> f32;
        SkewX: skew_x set_skew_x(f32) -> f32;
        SkewY: skew_y set_skew_y(f32) -> f32;
        Size: size set_size(impl Into<Vec2>) -> Vec2;
        Anchor: anchor set_anchor(impl Into<Vec2>) -> Vec2;
        Visible: is_visible set_visible(bool) -> bool;
        Opacity: opacity set_opacity(u8) -> u8;
        Color: color set_color(impl Into<Rgb>) -> Rgb;
        FlippedX: is_flipped_x set_flipped_x(bool) -> bool;
        FlippedY: is_flipped_y set_flipped_y(bool) -> bool;
        Frame: frame set_frame(u32) -> u32;
        Progress: progress set_progress(f32) -> f32;
        ZOrder: z_order set_z_order(i32) -> i32;
        CascadesOpacity: cascades_opacity set_cascades_opacity(bool) -> bool;
        CascadesColor: cascades_color set_cascades_color(bool) -> bool;
    }

    /// Its tint, under those of the parents that [cascade](Self::set_cascades_color) theirs.
    pub fn displayed_color(self) -> Rgb {
        self.checked(on_node!(self, |host, node| host.displayed(node).0)).unwrap_or_default()
    }

    /// Its opacity, under those of the parents that [cascade](Self::set_cascades_opacity) theirs.
    pub fn displayed_opacity(self) -> u8 {
        self.checked(on_node!(self, |host, node| host.displayed(node).1)).unwrap_or_default()
    }
}
