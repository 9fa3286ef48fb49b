//! Each thread's objects that have a handle, by serial number.

use std::any::Any;
use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use crate::api::Stage;

#[derive(Default)]
pub struct Thread {
    objects: RefCell<FxHashMap<u64, Rc<dyn Any>>>,
    /// For callbacks, which are given a stage and not its handle.
    stages: RefCell<FxHashMap<*const Stage, u64>>,
    pub error: RefCell<String>,
    pub text: RefCell<String>,
    pub lists: super::drawing::Lists,
}

/// Gives back the memory of a thread that ends, and leaves its table usable.
struct Tidy;

impl Drop for Tidy {
    fn drop(&mut self) {
        with_thread(|thread| {
            thread.objects.borrow_mut().shrink_to_fit();
            thread.stages.borrow_mut().shrink_to_fit();
            drop((thread.error.take(), thread.text.take(), thread.lists.take()));
        });
    }
}

pub fn with_thread<T>(call: impl FnOnce(&Thread) -> T) -> T {
    thread_local! {
        static TIDY: Tidy = const { Tidy };
        // Never dropped, since a C++ static's destructor frees its handles after the thread's own have run.
        static THREAD: ManuallyDrop<Thread> = TIDY.with(|_| ManuallyDrop::default());
    }
    THREAD.with(|thread| call(thread))
}

pub fn keep(object: Rc<dyn Any>) -> u64 {
    static SERIALS: AtomicU64 = AtomicU64::new(1);
    let serial = SERIALS.fetch_add(1, Ordering::Relaxed);
    with_thread(|thread| thread.objects.borrow_mut().insert(serial, object));
    serial
}

pub fn look_up<T: 'static>(serial: u64) -> Option<Rc<T>> {
    with_thread(|thread| thread.objects.borrow().get(&serial).cloned())?.downcast().ok()
}

/// The table is not borrowed when the object is dropped, which may run the user's code.
pub fn forget(serial: u64) {
    drop(with_thread(|thread| thread.objects.borrow_mut().remove(&serial)));
}

/// Zero for a stage that has no handle, or no longer has one.
pub fn serial_of_stage(stage: &Stage) -> u64 {
    with_thread(|thread| thread.stages.borrow().get(&stage.address()).copied().unwrap_or(0))
}

pub fn note_stage(stage: *const Stage, serial: u64) {
    with_thread(|thread| thread.stages.borrow_mut().insert(stage, serial));
}

pub fn forget_stage(stage: *const Stage) {
    with_thread(|thread| thread.stages.borrow_mut().remove(&stage));
}
