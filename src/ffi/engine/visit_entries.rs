//! The bodies of the functions that visit a node, work out its transforms and copy its triangles.

use std::ptr::NonNull;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use glam::Vec2;
use libc::c_void;

use crate::core::visit::{Visit, place_indices, place_vertices, transforms};
use crate::engine::visit_host::{self, CppVisit, VisitCalls, begin_outermost, with_innermost};
use crate::engine::{MaybeNode, NodePtr, commands};
use crate::ffi::boundary;
use crate::model::MatrixCell;

/// Follows `ccrs_engine_attach`, if the unit NodeVisit has moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_attach_visit(calls: &VisitCalls) {
    // SAFETY: only the adapter calls this, once.
    unsafe { visit_host::attach(calls) };
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_visit(
    node: NodePtr,
    renderer: *mut c_void,
    parent_transform: &MatrixCell,
    flags: u32,
    as_protected: bool,
) {
    boundary(|| {
        with_innermost(|above| {
            if above.is_none() {
                begin_outermost();
            }
            Visit::new(CppVisit, renderer).run(node, as_protected, above, parent_transform, flags);
        });
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_visit_flags(
    node: NodePtr,
    parent_transform: &MatrixCell,
    flags: u32,
) -> u32 {
    boundary(|| {
        with_innermost(|above| {
            Visit::new(CppVisit, std::ptr::null_mut()).process_parent_flags(node, above, parent_transform, flags)
        })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_transform_refresh(node: NodePtr) {
    boundary(|| transforms::refresh(CppVisit, node));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_transform_to_ancestor(
    node: NodePtr,
    ancestor: MaybeNode,
    result: &MatrixCell,
) {
    boundary(|| result.set(transforms::to_ancestor(CppVisit, node, ancestor)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_transform_set(node: NodePtr, matrix: &MatrixCell) {
    boundary(|| transforms::set_to_parent(CppVisit, node, matrix.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_transform_set_normalized(node: NodePtr, x: f32, y: f32) {
    boundary(|| transforms::set_normalized(CppVisit, node, Vec2::new(x, y)));
}

/// A vertex is `stride` floats long, and begins with its position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_fill_vertices(
    model_view: &MatrixCell,
    source: *const f32,
    target: *mut f32,
    count: usize,
    stride: usize,
) {
    if count > 0 {
        // SAFETY: the command has so many vertices, and the Renderer has made room for them in a buffer of its own.
        let (source, target) =
            unsafe { (from_raw_parts(source, count * stride), from_raw_parts_mut(target, count * stride)) };
        place_vertices(CppVisit, model_view, stride, source, target);
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_fill_indices(first: u16, source: *const u16, target: *mut u16, count: usize) {
    if count > 0 {
        // SAFETY: as for the vertices.
        unsafe { place_indices(first, from_raw_parts(source, count), from_raw_parts_mut(target, count)) };
    }
}

/// Both of those for the first few of the Renderer's queued commands, if the tool knows the commands. Gives how many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_engine_fill_commands(
    queued: *const *mut c_void,
    count: usize,
    vertices: *mut f32,
    indices: *mut u16,
    first: u16,
) -> usize {
    // SAFETY: the list is not empty and has no null, and the Renderer queues no more than its buffers hold.
    unsafe {
        let queued = from_raw_parts(queued.cast::<NonNull<u8>>(), count);
        commands::fill(queued, vertices, indices, first)
    }
}
