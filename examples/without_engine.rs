//! The hero of `rust_action/game.cpp`, with no C++ engine: `cargo run --example without_engine`.

#[path = "rust_action/src/lib.rs"]
mod game;

use cocos_rs::game::*;

fn main() -> Result<(), Error> {
    let stage = Stage::new();
    let hero = stage.add_node()?;
    hero.run(move_by(0.2, (100.0, 0.0)).then(game::hurt(12.0)).then(fade_out(0.2)))?;

    for _ in 0..10 {
        stage.tick(0.1)?;
        println!("hero at {:5.1}, green {:3}, opacity {:3}", hero.position().x, hero.color().g, hero.opacity());
    }
    Ok(())
}
