//! Lets another thread clean up nodes of its own that are in no scene, while the Director's thread plays.
//!
//! The managers and the Schedulers belong to one thread at a time. So what such a cleanup asks of them waits until that
//! thread next adds or calls anything.

use std::cell::Cell;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Cpp, NodePtr, TargetPtr};

thread_local! {
    static HAS_DRIVEN: Cell<bool> = const { Cell::new(false) };
}

/// The addresses of the nodes, which may be dead by now.
static CLEANED: Mutex<FxHashSet<usize>> = Mutex::new(FxHashSet::with_hasher(FxBuildHasher));
static HAS_CLEANED: AtomicBool = AtomicBool::new(false);

/// Whether this is the Director's thread, or once was.
#[inline]
pub fn has_driven() -> bool {
    HAS_DRIVEN.get()
}

/// Marks a call that only the Director's thread makes.
#[inline]
pub fn mark_driving() {
    HAS_DRIVEN.set(true);
}

/// As `mark_driving`, before anything is added or called. It may run game code.
#[inline]
pub fn drive() {
    mark_driving();
    if HAS_CLEANED.load(Ordering::Relaxed) {
        finish_cleanups();
    }
}

/// Whether `drive` would do nothing.
#[inline]
pub fn is_up_to_date() -> bool {
    has_driven() && !HAS_CLEANED.load(Ordering::Relaxed)
}

#[cold]
pub fn put_off_cleanup(node: NodePtr) {
    let mut cleaned = CLEANED.lock().unwrap_or_else(PoisonError::into_inner);
    cleaned.insert(node.0.as_ptr().expose_provenance());
    HAS_CLEANED.store(true, Ordering::Relaxed);
}

#[cold]
fn finish_cleanups() {
    let mut cleaned = CLEANED.lock().unwrap_or_else(PoisonError::into_inner);
    HAS_CLEANED.store(false, Ordering::Relaxed);
    let addresses = std::mem::take(&mut *cleaned);
    drop(cleaned);
    for node in addresses.into_iter().filter_map(|address| NonNull::new(std::ptr::with_exposed_provenance_mut(address)))
    {
        // A manager holds each node that it has, so that one is alive.
        let holder = Cpp.all_managers().into_iter().find(|state| state.manager.count_on(NodePtr(node)) > 0);
        if let Some(state) = holder {
            (Cpp.calls().action.manager_remove_all_from)(state.owner, NodePtr(node));
        }
        let holder = Cpp.all_schedulers().into_iter().find(|state| state.scheduler.has_target(Some(TargetPtr(node))));
        if let Some(state) = holder {
            state.scheduler.unschedule_target(&*state, TargetPtr(node));
        }
    }
}
