//! The components of the game's nodes.

use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::ptr::NonNull;

use libc::c_void;

use super::layout::{FieldRun, field};
use super::{Cpp, NodePtr, threads};
use crate::core::components::{ComponentCall, ComponentWalks, Components};

/// A `cocos2d::Component*`.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq)]
pub struct ComponentPtr(NonNull<u8>);

pub type MaybeComponent = Option<ComponentPtr>;

/// Each function is the one of the same name in `Components`.
#[repr(C)]
pub struct ComponentCalls {
    pub has_owner: extern "C-unwind" fn(ComponentPtr) -> bool,
    pub for_each: extern "C-unwind" fn(map: *mut c_void, extern "C-unwind" fn(*mut c_void, ComponentPtr), *mut c_void),
    pub insert: extern "C-unwind" fn(map: *mut c_void, ComponentPtr, next: &mut MaybeComponent) -> bool,
    pub erase: extern "C-unwind" fn(map: *mut c_void, ComponentPtr),
    pub call: extern "C-unwind" fn(map: *mut c_void, NodePtr, ComponentPtr, ComponentCall, f32),
    pub unschedule_owner: extern "C-unwind" fn(NodePtr),
}

/// The fields of a ComponentContainer, which are private, and so come with each call.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ComponentList {
    pub map: *mut c_void,
    pub owner: NodePtr,
    pub calls: &'static ComponentCalls,
}

impl PartialEq for ComponentList {
    fn eq(&self, other: &Self) -> bool {
        self.map == other.map
    }
}

thread_local! {
    /// As the tree's calls, it is the thread's own and has no destructor.
    static WALKS: ManuallyDrop<ComponentWalks<ComponentList>> = const { ManuallyDrop::new(ComponentWalks::new()) };
}

impl ComponentList {
    /// Runs an edit. Only the Director's thread keeps the memory for the next.
    #[inline]
    pub fn on_this_thread<T>(self, edit: impl FnOnce() -> T) -> T {
        let result = edit();
        if !threads::has_driven() {
            self.walks().free_if_idle();
        }
        result
    }
}

impl Components for ComponentList {
    type Host = Cpp;
    type Component = ComponentPtr;

    fn host(self) -> Cpp {
        Cpp
    }

    fn owner(self) -> NodePtr {
        self.owner
    }

    #[inline]
    fn walks(&self) -> &ComponentWalks<Self> {
        // SAFETY: it lasts as long as the thread, which a reference to cells cannot leave.
        unsafe { &*WALKS.with(|walks| &raw const **walks) }
    }

    fn refs(self, component: ComponentPtr) -> u32 {
        // SAFETY: a component is a Ref, and is alive or in its destructor.
        unsafe { field::<Cell<u32>>(component.0, FieldRun::Refs) }.get()
    }

    fn has_owner(self, component: ComponentPtr) -> bool {
        (self.calls.has_owner)(component)
    }

    fn for_each(self, mut visit: impl FnMut(ComponentPtr)) {
        extern "C-unwind" fn relay(visit: *mut c_void, component: ComponentPtr) {
            // SAFETY: the adapter passes back the pointer below, during that call.
            unsafe { (*visit.cast::<&mut dyn FnMut(ComponentPtr)>())(component) }
        }
        let mut visit: &mut dyn FnMut(ComponentPtr) = &mut visit;
        (self.calls.for_each)(self.map, relay, (&raw mut visit).cast());
    }

    fn insert(self, component: ComponentPtr) -> Option<MaybeComponent> {
        let mut next = None;
        (self.calls.insert)(self.map, component, &mut next).then_some(next)
    }

    fn erase(self, component: ComponentPtr) {
        (self.calls.erase)(self.map, component);
    }

    #[inline]
    fn call(self, component: ComponentPtr, call: ComponentCall, dt: f32) {
        (self.calls.call)(self.map, self.owner, component, call, dt);
    }

    fn unschedule_owner(self) {
        (self.calls.unschedule_owner)(self.owner);
    }
}
