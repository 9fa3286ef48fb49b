//! In place of `examples/rust_action`, a game's crate whose action panics.

use cocos_rs::ActionHandle;
use cocos_rs::game::*;

#[unsafe(no_mangle)]
extern "C" fn game_hurt(_: f32) -> ActionHandle {
    delay(0.1).then(call(|_| panic!("in the game's crate"))).into()
}
