//! An action's class, remembered by its vtable pointer so that the adapter is asked once for each C++ class.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::layout::vtable;
use super::{ActionPtr, Cpp};
use crate::model::{Class, Curve, Kind, SHORTCUTS};

const SLOTS: usize = 512;

pub struct ClassCache {
    /// The last vtable seen in each slot.
    recent: [Cell<(usize, Class)>; SLOTS],
    all: RefCell<FxHashMap<usize, Class>>,
}

impl ClassCache {
    pub const fn new() -> Self {
        const NONE: (usize, Class) = (0, Class { kind: Kind::Foreign, curve: Curve::Linear });
        Self { recent: [const { Cell::new(NONE) }; SLOTS], all: RefCell::new(FxHashMap::with_hasher(FxBuildHasher)) }
    }

    #[inline]
    pub fn of(&self, action: ActionPtr) -> Class {
        // SAFETY: the adapter passes only live actions.
        let vtable = unsafe { vtable(action.0) };
        // An action's vtable has more than eight entries, so neighbours never share a slot.
        let slot = &self.recent[vtable / size_of::<[usize; 8]>() % SLOTS];
        if slot.get().0 != vtable {
            slot.set((vtable, self.look_up(vtable, action)));
        }
        slot.get().1
    }

    #[cold]
    fn look_up(&self, vtable: usize, action: ActionPtr) -> Class {
        let known = self.all.borrow().get(&vtable).copied();
        known.unwrap_or_else(|| {
            let mut class = (Cpp.calls().classify)(action);
            if !SHORTCUTS && class.kind == Kind::ForeignUpdate {
                class.kind = Kind::ForeignInterval;
            }
            self.all.borrow_mut().insert(vtable, class);
            class
        })
    }
}
