//! A vector among an action's fields. 2.2's have no z, and its rotations keep x and y apart.

use std::cell::Cell;

use glam::{Vec2, Vec3};

#[derive(Clone, Copy)]
pub(super) enum Axes<'a> {
    Space(&'a Cell<Vec3>),
    Plane(&'a Cell<Vec2>),
    Apart(&'a Cell<f32>, &'a Cell<f32>),
}

impl Axes<'_> {
    /// A missing z is 0.
    #[inline]
    pub fn get(self) -> Vec3 {
        match self {
            Self::Space(field) => field.get(),
            Self::Plane(field) => field.get().extend(0.0),
            Self::Apart(x, y) => Vec3::new(x.get(), y.get(), 0.0),
        }
    }

    #[inline]
    pub fn set(self, value: Vec3) {
        match self {
            Self::Space(field) => field.set(value),
            Self::Plane(field) => field.set(value.truncate()),
            Self::Apart(x, y) => _ = (x.replace(value.x), y.replace(value.y)),
        }
    }

    #[inline]
    pub fn has_z(self) -> bool {
        matches!(self, Self::Space(_))
    }
}
