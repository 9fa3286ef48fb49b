//! The objects that have a handle, by serial number. They are their thread's, or in an attached game the game's.

use std::any::Any;
use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::engine::Cpp;
use crate::engine::game::GameMutex;
use crate::model::StageId;

#[derive(Default)]
struct HandleTable {
    objects: FxHashMap<u64, Rc<dyn Any>>,
    /// For callbacks, which are given a stage and not its handle.
    stages: FxHashMap<StageId, u64>,
}

#[derive(Default)]
pub struct Thread {
    table: RefCell<HandleTable>,
    pub error: RefCell<String>,
    pub text: RefCell<String>,
    pub lists: super::drawing::Lists,
}

/// Gives back the memory of a thread that ends, and leaves its table usable.
struct Tidy;

impl Drop for Tidy {
    fn drop(&mut self) {
        with_thread(|thread| {
            let HandleTable { objects, stages } = &mut *thread.table.borrow_mut();
            objects.shrink_to_fit();
            stages.shrink_to_fit();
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

/// An attached game may go on with its handles on another thread. `call` must run no code of the user's.
fn with_games_table<T>(call: impl FnOnce(&mut HandleTable) -> T) -> T {
    static GAME: GameMutex<HandleTable> = GameMutex::new(HandleTable {
        objects: FxHashMap::with_hasher(FxBuildHasher),
        stages: FxHashMap::with_hasher(FxBuildHasher),
    });
    GAME.with(call)
}

fn insert(call: impl FnOnce(&mut HandleTable)) {
    if Cpp.is_attached() { with_games_table(call) } else { with_thread(|thread| call(&mut thread.table.borrow_mut())) }
}

/// A game's static constructors may make handles before the engine is attached.
fn search<T>(call: impl Fn(&mut HandleTable) -> Option<T>) -> Option<T> {
    with_thread(|thread| call(&mut thread.table.borrow_mut())).or_else(|| with_games_table(call))
}

pub fn keep(object: Rc<dyn Any>) -> u64 {
    static SERIALS: AtomicU64 = AtomicU64::new(1);
    let serial = SERIALS.fetch_add(1, Ordering::Relaxed);
    insert(|table| _ = table.objects.insert(serial, object));
    serial
}

pub fn look_up<T: 'static>(serial: u64) -> Option<Rc<T>> {
    search(|table| table.objects.get(&serial).cloned())?.downcast().ok()
}

/// The table is not borrowed when the object is dropped, which may run the user's code.
pub fn forget(serial: u64) {
    drop(search(|table| table.objects.remove(&serial)));
}

/// Zero for a stage that has no handle, or no longer has one.
pub fn serial_of_stage(stage: StageId) -> u64 {
    search(|table| table.stages.get(&stage).copied()).unwrap_or(0)
}

pub fn note_stage(stage: StageId, serial: u64) {
    insert(|table| _ = table.stages.insert(stage, serial));
}

pub fn forget_stage(stage: StageId) {
    search(|table| table.stages.remove(&stage));
}
