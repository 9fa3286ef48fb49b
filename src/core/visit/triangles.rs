//! Copies a command's triangles into the Renderer's buffers.

use glam::Vec3;

use super::VisitHost;
use crate::model::MatrixCell;

/// The floats in the engine's own vertex: a position, a colour and a point of the texture.
pub const USUAL_STRIDE: usize = 6;
const QUAD_FLOATS: usize = 4 * USUAL_STRIDE;
const QUAD_INDICES: usize = 6;

/// Each vertex is `stride` floats long, and begins with its position, which is transformed.
#[inline(always)]
pub fn place_vertices<H: VisitHost>(
    host: H,
    model_view: &MatrixCell,
    stride: usize,
    source: &[f32],
    target: &mut [f32],
) {
    // Constant lengths leave no loop and no call.
    if stride == USUAL_STRIDE && source.len() == QUAD_FLOATS {
        place_each(host, model_view, USUAL_STRIDE, &source[..QUAD_FLOATS], &mut target[..QUAD_FLOATS]);
    } else {
        place_many(host, model_view, stride, source, target);
    }
}

#[inline(never)]
fn place_many<H: VisitHost>(host: H, model_view: &MatrixCell, stride: usize, source: &[f32], target: &mut [f32]) {
    if stride == USUAL_STRIDE {
        place_each(host, model_view, USUAL_STRIDE, source, target);
    } else {
        place_each(host, model_view, stride, source, target);
    }
}

#[inline(always)]
fn place_each<H: VisitHost>(host: H, model_view: &MatrixCell, stride: usize, source: &[f32], target: &mut [f32]) {
    let model_view = model_view.get();
    for at in 0..source.len() / stride {
        let (from, to) = (&source[at * stride..][..stride], &mut target[at * stride..][..stride]);
        // The fourth element is written over, which is quicker than leaving it out.
        host.transform_point(model_view, Vec3::from_slice(from)).write_to_slice(to);
        to[3..].copy_from_slice(&from[3..]);
    }
}

#[inline(always)]
pub fn place_indices(first: u16, source: &[u16], target: &mut [u16]) {
    match (<&[u16; QUAD_INDICES]>::try_from(source), target.first_chunk_mut()) {
        (Ok(quad), Some(target)) => *target = quad.map(|index| first.wrapping_add(index)),
        _ => source.iter().zip(target).for_each(|(from, to)| *to = first.wrapping_add(*from)),
    }
}
