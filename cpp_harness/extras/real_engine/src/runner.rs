//! Runs every check, each in a scene of its own.

use std::panic::{AssertUnwindSafe, catch_unwind};

use cocos_rs::game::*;

use crate::world::World;
use crate::{bridge, calls, drawing, menus, physics, widgets};

#[cxx::bridge]
mod cpp {
    unsafe extern "C++" {
        include!("real_engine.h");

        #[cxx_name = "playFrame"]
        fn play_frame(dt: f32);
        #[cxx_name = "sendTouch"]
        fn send_touch(phase: i32, x: f32, y: f32);
        #[cxx_name = "wholeLog"]
        fn whole_log() -> &'static CxxString;
    }
}

cocos_rs::on_load!(run);

fn run(stage: &'static Stage) {
    let feed = |input| {
        if let Input::Touch(touch) = input {
            cpp::send_touch(touch.phase as i32, touch.position.x, touch.position.y);
        }
    };
    let lists = [calls::CHECKS, menus::CHECKS, physics::CHECKS, widgets::CHECKS, drawing::CHECKS, bridge::CHECKS];
    let mut failed = Vec::new();
    for (name, check) in lists.into_iter().flatten() {
        println!("{name}");
        let earlier = cpp::whole_log().len();
        let log = Box::new(move || cpp::whole_log().to_string()[earlier..].into());
        let world = World { stage, frame: Box::new(cpp::play_frame), feed: Box::new(feed), log };
        stage.director().replace(stage.create_scene().unwrap()).unwrap();
        world.play(1, 0.0);
        if catch_unwind(AssertUnwindSafe(|| check(&world).unwrap())).is_err() {
            failed.push(name);
        }
    }
    assert!(failed.is_empty(), "{failed:?}");
}
