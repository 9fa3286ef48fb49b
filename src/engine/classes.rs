//! An object's class, remembered by its vtable pointer so that the adapter is asked once for each C++ class.

use std::cell::{Cell, RefCell};
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use rustc_hash::FxHashMap;

use super::layout::vtable;
use super::{ActionPtr, Cpp};
use crate::model::{Class, Kind, SHORTCUTS};

const SLOTS: usize = 512;

/// A new one is all zeros, so a static of its own takes no room in the game's file.
pub struct VtableCache<T> {
    /// The last vtable seen in each slot.
    recent: [Cell<(usize, MaybeUninit<T>)>; SLOTS],
    all: RefCell<Option<FxHashMap<usize, T>>>,
}

// SAFETY: only the Director's thread calls in.
unsafe impl<T> Sync for VtableCache<T> {}

impl<T: Copy> VtableCache<T> {
    pub const fn new() -> Self {
        Self { recent: [const { Cell::new((0, MaybeUninit::zeroed())) }; SLOTS], all: RefCell::new(None) }
    }

    /// # Safety
    /// The object is a live node or action.
    #[inline(always)]
    pub unsafe fn get(&self, object: NonNull<u8>, classify: impl FnOnce() -> T) -> T {
        // SAFETY: the caller vouches for it.
        let vtable = unsafe { vtable(object) };
        // Such a vtable has more than eight entries, so neighbours never share a slot.
        let slot = &self.recent[vtable / size_of::<[usize; 8]>() % SLOTS];
        if slot.get().0 != vtable {
            self.fill(slot, vtable, classify);
        }
        // SAFETY: a live object's vtable is not null, so the slot has been set.
        unsafe { slot.get().1.assume_init() }
    }

    #[cold]
    #[inline(never)]
    fn fill(&self, slot: &Cell<(usize, MaybeUninit<T>)>, vtable: usize, classify: impl FnOnce() -> T) {
        let known = self.all.borrow().as_ref().and_then(|all| all.get(&vtable).copied());
        let class = known.unwrap_or_else(|| {
            let class = classify();
            self.all.borrow_mut().get_or_insert_default().insert(vtable, class);
            class
        });
        slot.set((vtable, MaybeUninit::new(class)));
    }
}

pub static ACTION_CLASSES: VtableCache<Class> = VtableCache::new();

impl VtableCache<Class> {
    #[inline(always)]
    pub fn of(&self, action: ActionPtr) -> Class {
        let classify = move || {
            let mut class = (Cpp.calls().classify)(action);
            if !SHORTCUTS && class.kind == Kind::ForeignUpdate {
                class.kind = Kind::ForeignInterval;
            }
            class
        };
        // SAFETY: the adapter passes only live actions.
        unsafe { self.get(action.0, classify) }
    }
}
