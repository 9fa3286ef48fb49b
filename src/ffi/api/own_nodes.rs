//! The caller's own nodes, behind a table of callbacks.

use glam::Vec3;
use libc::{c_char, c_void};

use super::arguments::table;
use super::handles::NodeHandle;
use super::results::{Code, attempt};
use super::user::{FreeUser, User};
use crate::api::{CustomNode, Node};
use crate::core::plan::{Property, PropertyName};
use crate::model::Lifecycle;

/// What makes a node your own, as a subclass of the engine's Node would. Any callback may be null.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct NodeCallbacks {
    /// The sizeof this struct.
    size: usize,
    /// Answers a read. `value` holds what the stage has stored: overwrite it if you keep the property yourself.
    get: Option<unsafe extern "C-unwind" fn(property: PropertyName, value: *mut Vec3, user: *mut c_void)>,
    /// Takes a write. Call ccrs_node_store for a property that the stage should keep.
    set: Option<unsafe extern "C-unwind" fn(node: NodeHandle, property: PropertyName, value: Vec3, user: *mut c_void)>,
    /// Takes a value from ccrs_tween_key_create's action, and says whether it knows the key.
    tween: Option<
        unsafe extern "C-unwind" fn(node: NodeHandle, key: *const c_char, value: f32, user: *mut c_void) -> bool,
    >,
    /// A lifecycle call has reached the node, and has not yet had its effect or reached the children.
    before: Option<unsafe extern "C-unwind" fn(node: NodeHandle, call: Lifecycle, user: *mut c_void)>,
    /// A lifecycle call has had its effect on the node and all below it.
    after: Option<unsafe extern "C-unwind" fn(node: NodeHandle, call: Lifecycle, user: *mut c_void)>,
}

struct OwnNode(NodeCallbacks, User);

impl CustomNode for OwnNode {
    fn get(&self, stored: Property) -> Property {
        let Some(get) = self.0.get else { return stored };
        let (name, mut value) = (stored.name(), stored.numbers());
        // SAFETY: the caller gave the callback for this data, which is still alive.
        unsafe { get(name, &raw mut value, self.1.data()) };
        name.with(value)
    }

    fn set(&self, node: Node, value: Property) {
        let Some(set) = self.0.set else {
            node.store(value);
            return;
        };
        // SAFETY: as for `get`.
        unsafe { set(node.into(), value.name(), value.numbers(), self.1.data()) }
    }

    fn tween(&self, node: Node, key: &str, value: f32) -> bool {
        let key = [key, "\0"].concat();
        // SAFETY: as for `get`.
        self.0.tween.is_some_and(|tween| unsafe { tween(node.into(), key.as_ptr().cast(), value, self.1.data()) })
    }

    fn before(&self, node: Node, call: Lifecycle) {
        if let Some(before) = self.0.before {
            // SAFETY: as for `get`.
            unsafe { before(node.into(), call, self.1.data()) };
        }
    }

    fn after(&self, node: Node, call: Lifecycle) {
        if let Some(after) = self.0.after {
            // SAFETY: as for `get`.
            unsafe { after(node.into(), call, self.1.data()) };
        }
    }
}

/// Hands a node's properties and lifecycle to callbacks, in place of any earlier ones. `user` is freed with the node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_node_set_callbacks(
    node: NodeHandle,
    callbacks: *const NodeCallbacks,
    user: *mut c_void,
    free_user: FreeUser,
) -> Code {
    let user = User::new(user, free_user);
    attempt(|| {
        let own = OwnNode(table(callbacks)?, user);
        node.with(|node| Ok(_ = node.set_custom(own)))
    })
}
