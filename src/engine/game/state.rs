//! State that belongs to the attached game, and not to a thread: Android gives a recreated Activity a new GL thread,
//! which goes on with the same Director.

use std::cell::OnceCell;
use std::sync::{Mutex, PoisonError};

/// A static that is made on its first use. It is never dropped, since the destructors of C++ statics still free nodes.
pub struct GameStatic<T>(OnceCell<T>);

// SAFETY: only calls from the game reach one, and one thread at a time drives the game.
unsafe impl<T> Sync for GameStatic<T> {}

impl<T> GameStatic<T> {
    pub const fn new() -> Self {
        Self(OnceCell::new())
    }

    #[inline]
    pub fn get_or_init(&self, make: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(make)
    }
}

/// A table of the objects that C has made in an attached game, whose handles are good on any thread.
pub struct GameMutex<T>(Mutex<T>);

// SAFETY: the table itself is locked, and the header has one thread at a time use a handle and what is made from it.
unsafe impl<T> Sync for GameMutex<T> {}

impl<T> GameMutex<T> {
    pub const fn new(table: T) -> Self {
        Self(Mutex::new(table))
    }

    /// `call` must run no code of the user's.
    pub fn with<R>(&self, call: impl FnOnce(&mut T) -> R) -> R {
        call(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
