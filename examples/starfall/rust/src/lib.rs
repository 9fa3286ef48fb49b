//! Starfall: catch the stars, and let the rocks fall. This crate runs inside the C++ game, and on a stage of its own.

#[cfg(feature = "attached")]
#[allow(unsafe_code, reason = "cxx writes it")]
mod bridge;
mod menus;
mod play;

use cocos_rs::game::*;

cocos_rs::on_load!(register);

/// Names the game's scenes. It begins with "menu".
pub fn register(stage: &Stage) {
    stage.register_scene("menu", menus::title);
    stage.register_scene("play", play::begin);
}
