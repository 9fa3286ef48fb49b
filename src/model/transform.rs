//! A node's matrices, with the engine's order of operations. glam's own products round differently.

use glam::{Mat4, Vec2, Vec3, Vec4};

const RADIANS_PER_DEGREE: f32 = 0.017_453_292;
/// A shorter vector is left as it is by the engine's `normalize`.
const MIN_LENGTH: f32 = 2e-37;

/// The terms are added in pairs, as the engine's SSE code does.
#[inline(always)]
pub fn product(left: Mat4, right: Mat4) -> Mat4 {
    let column = |by: Vec4| (left.x_axis * by.x + left.y_axis * by.y) + (left.z_axis * by.z + left.w_axis * by.w);
    Mat4::from_cols(column(right.x_axis), column(right.y_axis), column(right.z_axis), column(right.w_axis))
}

/// `tilt` is the degrees about x and y, and `spin` the two rotational skews about z.
#[inline(always)]
pub fn rotation(tilt: Vec2, spin: Vec2) -> Mat4 {
    if tilt == Vec2::ZERO && spin == Vec2::ZERO { Mat4::IDENTITY } else { turned(tilt, spin) }
}

fn turned(tilt: Vec2, spin: Vec2) -> Mat4 {
    let is_rigid = spin.x == spin.y;
    let half = |degrees: f32| degrees / 2.0 * RADIANS_PER_DEGREE;
    let [(sx, cx), (sy, cy), (sz, cz)] =
        [half(tilt.x), half(tilt.y), if is_rigid { -half(spin.x) } else { 0.0 }].map(f32::sin_cos);
    // By way of a quaternion.
    let (x, y) = (sx * cy * cz - cx * sy * sz, cx * sy * cz + sx * cy * sz);
    let (z, w) = (cx * cy * sz - sx * sy * cz, cx * cy * cz + sx * sy * sz);
    let twice = |a: f32, b: f32| a * (b + b);
    let mut axes = [
        Vec3::new(1.0 - twice(y, y) - twice(z, z), twice(x, y) + twice(w, z), twice(x, z) - twice(w, y)),
        Vec3::new(twice(x, y) - twice(w, z), 1.0 - twice(x, x) - twice(z, z), twice(y, z) + twice(w, x)),
        Vec3::new(twice(x, z) + twice(w, y), twice(y, z) - twice(w, x), 1.0 - twice(x, x) - twice(y, y)),
    ];
    if !is_rigid {
        let [(sx, cx), (sy, cy)] = spin.to_array().map(|degrees| (-(degrees * RADIANS_PER_DEGREE)).sin_cos());
        axes = axes.map(|axis| Vec3::new(cy * axis.x - sx * axis.y, sy * axis.x + cx * axis.y, axis.z));
    }
    let [x_axis, y_axis, z_axis] = axes.map(|axis| axis.extend(0.0));
    Mat4::from_cols(x_axis, y_axis, z_axis, Vec4::W)
}

#[inline(always)]
pub fn node_to_parent(origin: Vec3, rotation: Mat4, scale: Vec3, skew: Vec2, anchor: Vec2) -> Mat4 {
    let mut matrix = product(Mat4::from_translation(origin), rotation);
    let scaled = |axis: Vec4, factor: f32| axis * Vec3::splat(factor).extend(1.0);
    (matrix.x_axis, matrix.y_axis) = (scaled(matrix.x_axis, scale.x), scaled(matrix.y_axis, scale.y));
    matrix.z_axis = scaled(matrix.z_axis, scale.z);
    if skew != Vec2::ZERO {
        let mut shear = Mat4::IDENTITY;
        [shear.y_axis.x, shear.x_axis.y] = skew.to_array().map(|degrees| (degrees * RADIANS_PER_DEGREE).tan());
        matrix = product(matrix, shear);
    }
    if anchor != Vec2::ZERO {
        let shift = matrix.x_axis * -anchor.x + matrix.y_axis * -anchor.y;
        matrix.w_axis = (matrix.w_axis + shift).with_w(matrix.w_axis.w);
    }
    matrix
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
