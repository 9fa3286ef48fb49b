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

/// The fields of a `MapCursor`, which last as long as the thread.
#[repr(C)]
pub struct CursorFields {
    pub current: *mut MaybeComponent,
    pub is_valid: *mut bool,
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_component_begin_pass(
    list: &ComponentList,
    call: ComponentCall,
) -> CursorFields {
    let cursor = boundary(|| components::begin_pass(list, call));
    CursorFields { current: cursor.current.as_ptr(), is_valid: cursor.is_valid.as_ptr() }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_component_pass_to_rest(list: &ComponentList, call: ComponentCall, dt: f32) {
    boundary(|| components::pass_to_rest(*list, call, dt));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ccrs_engine_component_abandon_pass(list: &ComponentList) {
    boundary(|| components::abandon_pass(*list));
}
