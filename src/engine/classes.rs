//! An object's class, remembered by its vtable pointer so that the adapter is asked once for each C++ class.

use std::cell::{Cell, RefCell};
use std::ptr::NonNull;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::layout::vtable;
use super::{ActionPtr, Cpp};
use crate::model::{Class, Curve, Kind, SHORTCUTS};

const SLOTS: usize = 512;

pub struct VtableCache<T> {
    /// The last vtable seen in each slot.
    recent: [Cell<(usize, T)>; SLOTS],
    all: RefCell<FxHashMap<usize, T>>,
}

/// What fills a slot that has had no vtable.
pub trait Unseen: Copy {
    const UNSEEN: Self;
}

impl<T: Unseen> VtableCache<T> {
    pub const fn new() -> Self {
        let all = RefCell::new(FxHashMap::with_hasher(FxBuildHasher));
        Self { recent: [const { Cell::new((0, T::UNSEEN)) }; SLOTS], all }
    }

    /// # Safety
    /// The object is a live node or action.
    #[inline]
    pub unsafe fn get(&self, object: NonNull<u8>, classify: impl FnOnce() -> T) -> T {
        // SAFETY: the caller vouches for it.
        let vtable = unsafe { vtable(object) };
        // Such a vtable has more than eight entries, so neighbours never share a slot.
        let slot = &self.recent[vtable / size_of::<[usize; 8]>() % SLOTS];
        if slot.get().0 != vtable {
            slot.set((vtable, self.look_up(vtable, classify)));
        }
        slot.get().1
    }

    #[cold]
    fn look_up(&self, vtable: usize, classify: impl FnOnce() -> T) -> T {
        let known = self.all.borrow().get(&vtable).copied();
        known.unwrap_or_else(|| {
            let class = classify();
            self.all.borrow_mut().insert(vtable, class);
            class
        })
    }
}

pub type ClassCache = VtableCache<Class>;

impl Unseen for Class {
    const UNSEEN: Self = Class { kind: Kind::Foreign, curve: Curve::Linear };
}

impl ClassCache {
    #[inline]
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
