//! The engine's products of matrices and vectors.
//!
//! It has versions for SSE, for NEON and in plain C++, which round differently. Rust has the version that is usual on
//! each target, and calls the engine's wherever a trial at start-up gives other bits.

use glam::{Mat4, Vec3, Vec4};

use crate::model::MatrixCell;
use crate::model::transform::{product_by, sum_in_pairs};

/// Each writes its last argument.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MatrixCalls {
    pub multiply: extern "C" fn(&MatrixCell, &MatrixCell, &MatrixCell),
    /// The vector has four elements.
    pub transform_vector: extern "C" fn(&MatrixCell, *mut f32),
    pub transform_point: extern "C" fn(&MatrixCell, &mut Vec3),
}

#[inline(always)]
fn sum_in_order(matrix: Mat4, by: Vec4) -> Vec4 {
    let add = |axis: Vec4, factor, sum| {
        if cfg!(target_arch = "aarch64") { axis.mul_add(Vec4::splat(factor), sum) } else { axis * factor + sum }
    };
    add(matrix.w_axis, by.w, add(matrix.z_axis, by.z, add(matrix.y_axis, by.y, matrix.x_axis * by.x)))
}

#[inline(always)]
pub fn own_vector(matrix: Mat4, by: Vec4) -> Vec4 {
    // MSVC does not define the macro by which the engine chooses SSE.
    let has_sse = cfg!(all(target_feature = "sse", not(target_env = "msvc")));
    if has_sse { sum_in_pairs(matrix, by) } else { sum_in_order(matrix, by) }
}

/// The result's `w` has no meaning.
#[inline(always)]
pub fn own_point(matrix: Mat4, point: Vec3) -> Vec4 {
    sum_in_order(matrix, point.extend(1.0))
}

impl MatrixCalls {
    pub fn match_own(&self) -> bool {
        // Square roots fill every bit, so that any other order of rounding shows in a few of the sums.
        let sample =
            |seed: usize| Mat4::from_cols_array(&std::array::from_fn(|at| ((seed * 16 + at * at + 2) as f32).sqrt()));
        (0..32).all(|seed| {
            let (left, right) = (sample(seed), sample(seed + 32));
            let (product, point) = (product_by(left, right, own_vector), right.x_axis.truncate());
            product == self.product(left, right)
                && product.x_axis == self.vector(left, right.x_axis)
                && own_point(left, point).truncate() == self.point(left, point)
        })
    }

    #[cold]
    #[inline(never)]
    pub fn product(&self, left: Mat4, right: Mat4) -> Mat4 {
        let result = MatrixCell::new(Mat4::ZERO);
        (self.multiply)(&MatrixCell::new(left), &MatrixCell::new(right), &result);
        result.get()
    }

    #[cold]
    #[inline(never)]
    pub fn vector(&self, matrix: Mat4, vector: Vec4) -> Vec4 {
        let mut elements = vector.to_array();
        (self.transform_vector)(&MatrixCell::new(matrix), elements.as_mut_ptr());
        Vec4::from_array(elements)
    }

    #[cold]
    #[inline(never)]
    pub fn point(&self, matrix: Mat4, mut point: Vec3) -> Vec3 {
        (self.transform_point)(&MatrixCell::new(matrix), &mut point);
        point
    }
}
