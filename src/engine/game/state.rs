//! State that belongs to the attached game, and not to a thread: Android gives a recreated Activity a new GL thread,
//! which goes on with the same Director.

use std::cell::OnceCell;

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
