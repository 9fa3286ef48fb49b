//! A node's matrices, with the engine's order of operations. glam's own products round differently.

use glam::{Mat4, Vec2, Vec3, Vec4};

use super::{Arithmetic, SHORTCUTS};

const RADIANS_PER_DEGREE: f32 = 0.017_453_292;
/// A shorter vector is left as it is by the engine's `normalize`.
const MIN_LENGTH: f32 = 2e-37;

/// The terms are added in pairs, as the engine's SSE code does.
#[inline(always)]
pub fn sum_in_pairs(matrix: Mat4, by: Vec4) -> Vec4 {
    (matrix.x_axis * by.x + matrix.y_axis * by.y) + (matrix.z_axis * by.z + matrix.w_axis * by.w)
}

/// `column` multiplies a matrix by a vector.
#[inline(always)]
pub fn product_by(left: Mat4, right: Mat4, column: impl Fn(Mat4, Vec4) -> Vec4) -> Mat4 {
    let column = |by| column(left, by);
    Mat4::from_cols(column(right.x_axis), column(right.y_axis), column(right.z_axis), column(right.w_axis))
}

#[inline(always)]
pub fn product(left: Mat4, right: Mat4) -> Mat4 {
    product_by(left, right, sum_in_pairs)
}

/// `tilt` is the degrees about x and y. The two rotational skews in `spin` count only if they are equal.
#[inline(always)]
pub fn quaternion(tilt: Vec2, spin: Vec2) -> Vec4 {
    if tilt == Vec2::ZERO && spin == Vec2::ZERO { Vec4::W } else { turned(tilt, spin) }
}

fn turned(tilt: Vec2, spin: Vec2) -> Vec4 {
    let half = |degrees: f32| degrees / 2.0 * RADIANS_PER_DEGREE;
    let [(sx, cx), (sy, cy), (sz, cz)] =
        [half(tilt.x), half(tilt.y), if spin.x == spin.y { -half(spin.x) } else { 0.0 }].map(f32::sin_cos);
    let (x, y) = (sx * cy * cz - cx * sy * sz, cx * sy * cz + sx * cy * sz);
    Vec4::new(x, y, cx * cy * sz - sx * sy * cz, cx * cy * cz + sx * sy * sz)
}

fn rotation(quaternion: Vec4, spin: Vec2, arithmetic: Arithmetic) -> Mat4 {
    let [x, y, z, w] = quaternion.to_array();
    let twice = |a: f32, b: f32| a * (b + b);
    let mut axes = [
        Vec3::new(1.0 - twice(y, y) - twice(z, z), twice(x, y) + twice(w, z), twice(x, z) - twice(w, y)),
        Vec3::new(twice(x, y) - twice(w, z), 1.0 - twice(x, x) - twice(z, z), twice(y, z) + twice(w, x)),
        Vec3::new(twice(x, z) + twice(w, y), twice(y, z) - twice(w, x), 1.0 - twice(x, x) - twice(y, y)),
    ];
    if spin.x != spin.y {
        let [(sx, cx), (sy, cy)] = spin.to_array().map(|degrees| (-(degrees * RADIANS_PER_DEGREE)).sin_cos());
        for Vec3 { x, y, .. } in &mut axes {
            (*x, *y) = (arithmetic.mul_add(cy, *x, -(sx * *y)), arithmetic.mul_add(sy, *x, cx * *y));
        }
    }
    let [x_axis, y_axis, z_axis] = axes.map(|axis| axis.extend(0.0));
    Mat4::from_cols(x_axis, y_axis, z_axis, Vec4::W)
}

/// Where a node lies in its parent.
pub struct Placement {
    pub position: Vec3,
    /// The position is that of its corner, as for a scene or a layer, and not that of its anchor.
    pub ignores_anchor: bool,
    /// In points.
    pub anchor: Vec2,
    pub quaternion: Vec4,
    /// The two rotational skews, in degrees.
    pub spin: Vec2,
    pub scale: Vec3,
    pub skew: Vec2,
}

impl Placement {
    #[inline(always)]
    pub fn to_parent(&self, arithmetic: Arithmetic, product: impl Fn(Mat4, Mat4) -> Mat4) -> Mat4 {
        let &Self { position, anchor, quaternion, spin, scale, skew, .. } = self;
        let origin = if self.ignores_anchor { (position.truncate() + anchor).extend(position.z) } else { position };
        let mut matrix = if SHORTCUTS && quaternion == Vec4::W && spin.x == spin.y && origin.is_finite() {
            // The product only adds zeros, one of which is positive.
            Mat4::from_translation(origin + 0.0)
        } else {
            product(Mat4::from_translation(origin), rotation(quaternion, spin, arithmetic))
        };
        let scaled = |axis: Vec4, factor: f32| axis * Vec3::splat(factor).extend(1.0);
        (matrix.x_axis, matrix.y_axis) = (scaled(matrix.x_axis, scale.x), scaled(matrix.y_axis, scale.y));
        matrix.z_axis = scaled(matrix.z_axis, scale.z);
        if skew != Vec2::ZERO {
            let mut shear = Mat4::IDENTITY;
            [shear.y_axis.x, shear.x_axis.y] = skew.to_array().map(|degrees| (degrees * RADIANS_PER_DEGREE).tan());
            matrix = product(matrix, shear);
        }
        if anchor != Vec2::ZERO {
            let shift = arithmetic.mul_add_each(matrix.x_axis, -anchor.x, matrix.y_axis * -anchor.y);
            matrix.w_axis = (matrix.w_axis + shift).with_w(matrix.w_axis.w);
        }
        matrix
    }
}

/// The engine's `equals`.
pub fn is_close(a: Vec2, b: Vec2) -> bool {
    (a - b).abs().cmplt(Vec2::splat(f32::EPSILON)).all()
}

fn dot(a: Vec3, b: Vec3) -> f32 {
    a.x * b.x + a.y * b.y + a.z * b.z
}

fn normalized(vector: Vec3) -> Vec3 {
    let length = dot(vector, vector).sqrt();
    if length < MIN_LENGTH { vector } else { vector * (1.0 / length) }
}

/// How an eye sees a node, about its anchor.
pub fn camera_view(eye: Vec3, center: Vec3, up: Vec3, anchor: Vec2) -> Mat4 {
    let back = normalized(eye - center);
    let right = normalized(normalized(up).cross(back));
    let [x, y, z] = [right, normalized(back.cross(right)), back].map(|axis| axis.extend(-dot(axis, eye)));
    let view = Mat4::from_cols(x, y, z, Vec4::W).transpose();
    if anchor == Vec2::ZERO {
        return product(Mat4::IDENTITY, view);
    }
    let [there, back] = [anchor, -anchor].map(|shift| Mat4::from_translation(shift.extend(0.0)));
    [there, view, back].into_iter().fold(Mat4::IDENTITY, product)
}
