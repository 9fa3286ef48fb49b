//! The one way in which the engine's compiler changes a formula's result: by fusing a multiplication with an addition.
//!
//! Clang fuses the two only where they stand in one expression, so the places follow from the engine's source, and
//! `clang++ -S -emit-llvm` shows each as an `llvm.fmuladd`. A formula calls `mul_add` at those places and nowhere else.
//! It need not where the product is exact, as one by 2, 0.5 or -1 is. The operators of the engine's `Vec2`, `Vec3` and
//! `Size` are functions, so nothing is fused across them.

use glam::{Vec2, Vec4};

use super::Profile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arithmetic {
    /// A product is rounded before it is added.
    Unfused,
    Fused,
}

impl Profile {
    #[inline]
    pub fn arithmetic(self) -> Arithmetic {
        if self.fuses_multiply_add { Arithmetic::Fused } else { Arithmetic::Unfused }
    }
}

impl Arithmetic {
    /// `a * b + c`.
    #[inline]
    pub fn mul_add(self, a: f32, b: f32, c: f32) -> f32 {
        match self {
            Self::Unfused => a * b + c,
            Self::Fused => fused(a, b, c),
        }
    }

    /// The `mul_add` of each element.
    #[inline]
    pub fn mul_add_each(self, a: Vec4, b: f32, c: Vec4) -> Vec4 {
        match self {
            Self::Unfused => a * b + c,
            Self::Fused => Vec4::from_array(std::array::from_fn(|at| fused(a[at], b, c[at]))),
        }
    }

    /// The sum of four products, from the left. Of the first two, clang fuses the first and rounds the second.
    #[inline]
    pub fn weighted_sum(self, values: [f32; 4], weights: [f32; 4]) -> f32 {
        let add = |index: usize, sum| self.mul_add(values[index], weights[index], sum);
        add(3, add(2, add(0, values[1] * weights[1])))
    }

    /// The `weighted_sum` of each coordinate.
    #[inline]
    pub fn weighted_point(self, points: [Vec2; 4], weights: [f32; 4]) -> Vec2 {
        Vec2::new(self.weighted_sum(points.map(|it| it.x), weights), self.weighted_sum(points.map(|it| it.y), weights))
    }
}

/// Without the instruction this calls libm, which an optimiser must not do ahead of the test for it.
#[cfg_attr(any(target_arch = "aarch64", target_feature = "fma"), inline)]
#[cfg_attr(not(any(target_arch = "aarch64", target_feature = "fma")), cold, inline(never))]
fn fused(a: f32, b: f32, c: f32) -> f32 {
    a.mul_add(b, c)
}
