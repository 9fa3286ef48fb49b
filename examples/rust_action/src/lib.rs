//! A game's own crate. `cocos_rs_attach(cocos2d CRATE <this folder>)` links it, with the one copy of cocos-rs.

use cocos_rs::ActionHandle;
use cocos_rs::game::*;

#[derive(Clone)]
struct Shake {
    strength: f32,
    home: Vec2,
}

impl CustomAction for Shake {
    fn duration(&self) -> f32 {
        0.4
    }

    fn start(&mut self, target: Node) {
        self.home = target.position();
    }

    fn update(&mut self, target: Node, t: f32) {
        let swing = (t * 40.0).sin() * self.strength * (1.0 - t);
        target.set_position(self.home + Vec2::X * swing);
    }
}

/// Shakes a node, and flashes it red meanwhile.
pub fn hurt(strength: f32) -> Action {
    let flash = tint_to(0.2, [255, 0, 0]).there_and_back();
    custom(Shake { strength, home: Vec2::ZERO }).with(flash)
}

#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn game_hurt(strength: f32) -> ActionHandle {
    hurt(strength).into()
}
