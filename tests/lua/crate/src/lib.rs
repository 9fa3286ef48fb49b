//! What module.lua finds by name.

use cocos_rs::game::*;

struct Drift;

impl Behaviour for Drift {
    fn update(&self, node: Node, dt: f32) -> Result<(), Error> {
        node.set_position(node.position() + vec2(8.0 * dt, 0.0));
        Ok(())
    }
}

cocos_rs::on_load!(register);

fn register(stage: &Stage) {
    stage.register_action("slide", move_y_to(1.0, 50.0));
    stage.register_behaviour("drift", || Drift);
    stage.register_action("overflow", call(|target| _ = target.set_opacity(target.opacity() + 1)));
    stage.register_scene("level", |scene| _ = scene.set_name("made in Rust"));
}
