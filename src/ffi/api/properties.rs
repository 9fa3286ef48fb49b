//! A node's properties, each as up to three numbers.

use glam::Vec3;

use super::arguments::property_numbered;
use super::handles::NodeHandle;
use super::results::{Code, attempt, give};

/// Reads a ccrs_property, through the node's `get` callback if it has one. A property's value is a ccrs_vec3 whose
/// unused numbers are zero. A flag is 0 or 1, and a frame or a z-order is exact up to 16,777,216.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_node_get(node: NodeHandle, property: u32, out: *mut Vec3) -> Code {
    give(out, || {
        let which = property_numbered(property)?;
        node.with_either_host(|node| Ok(node.get(which).numbers()))
    })
}

/// Sets a ccrs_property, through the node's `set` callback if it has one.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ccrs_node_set(node: NodeHandle, property: u32, value: Vec3) -> Code {
    attempt(|| {
        let value = property_numbered(property)?.with(value);
        node.with_either_host(|node| Ok(_ = node.set(value)))
    })
}

/// Sets a ccrs_property on the stage, past the node's `set` callback.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_node_store(node: NodeHandle, property: u32, value: Vec3) -> Code {
    attempt(|| {
        let value = property_numbered(property)?.with(value);
        node.with(|node| Ok(_ = node.store(value)))
    })
}
