//! The bodies of ComponentContainer's functions.

use libc::c_void;

use crate::core::components;
use crate::core::components::ComponentCall;
use crate::engine::Cpp;
use crate::engine::components::{ComponentList, ComponentPtr, MaybeComponent};
use crate::ffi::boundary;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_component_is_given(component: MaybeComponent) -> bool {
    boundary(|| components::is_given(Cpp, component.is_some()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_component_add(list: &ComponentList, component: MaybeComponent) -> bool {
    boundary(|| match component {
        Some(component) => list.on_this_thread(|| components::add(*list, component)),
        None => components::is_given(Cpp, false),
    })
}

/// `erase` takes `entry`, which is the component's, out of the map.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_component_remove(
    list: &ComponentList,
    component: ComponentPtr,
    erase: extern "C-unwind" fn(map: *mut c_void, entry: *mut c_void),
    entry: *mut c_void,
) -> bool {
    boundary(|| list.on_this_thread(|| components::remove(*list, component, || erase(list.map, entry))))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_component_remove_all(list: &ComponentList) {
    boundary(|| list.on_this_thread(|| components::remove_all(*list)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_component_pass(list: &ComponentList, call: ComponentCall, dt: f32) {
    boundary(|| components::pass(*list, call, dt));
}
