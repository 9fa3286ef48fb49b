//! The checks of gameplay that also run in the engine, on a stage.

#[allow(dead_code, reason = "the library's own tests run the random programs")]
#[path = "../../cpp_harness/extras/gameplay/mod.rs"]
mod checks;

use std::cell::RefCell;
use std::rc::Rc;

use cocos_rs::game::*;

#[test]
fn gameplay_works_on_a_stage() {
    // Unoptimised, calls that are nested 500 deep need the stack of a main thread.
    std::thread::Builder::new().stack_size(8 << 20).spawn(run_checks).unwrap().join().unwrap();
}

fn run_checks() {
    for (name, check) in checks::all().chain(checks::menus::CHECKS.iter().copied()) {
        println!("{name}");
        for stage in [Stage::new(), Stage::exact()] {
            let checked: checks::Checked = check(&checks::World::of(&stage));
            checked.unwrap();
        }
    }
}

#[test]
fn fingers_that_come_down_together_are_heard_together() {
    let stage = Stage::new();
    let (map, button, heard) =
        (stage.add_node().unwrap(), stage.add_node().unwrap(), Rc::new(RefCell::new(Vec::new())));
    let own = heard.clone();
    map.on_touches(move |_, all| own.borrow_mut().push(all.iter().map(|it| it.id).collect::<Vec<_>>())).unwrap();
    button.on_touch(|_, touch| Ok(touch.id == 2)).unwrap();
    let touches = |phase| [1, 2, 3].map(|id| Touch { id, phase, position: Vec2::ZERO });
    stage.feed_touches(&[touches(Phase::Began), touches(Phase::Ended)].concat()).unwrap();
    assert_eq!(*heard.borrow(), [[1, 3], [1, 3]]);
}

#[test]
fn a_dropped_stage_steers_no_other() {
    let old = Stage::new();
    let (director, kept) = (old.director(), old.add_node().unwrap().stage());
    drop(old);
    let next = Stage::new();
    let node = next.add_node().unwrap();
    node.on_event("died", |node, _| node.remove()).unwrap();
    kept.emit("died");
    director.pause();
    assert!(node.is_running() && !next.director().is_paused() && kept.create_node().is_err());
}

#[test]
fn a_picture_has_one_number_on_every_thread() {
    let own = picture("own.png");
    let others = std::thread::spawn(|| (picture("other.png"), picture("own.png"))).join().unwrap();
    assert_eq!((picture_name(others.0).as_deref(), others.1), (Some("other.png"), own));
}

#[test]
fn a_custom_node_that_panics_is_taken_off() {
    struct Broken;

    impl CustomNode for Broken {
        fn set(&self, _: cocos_rs::Node, _: Property) {
            panic!("on purpose");
        }
    }

    let stage = Stage::new();
    let (world, node) = (checks::World::of(&stage), stage.add_node().unwrap().set_custom(Broken));
    assert_eq!((node.set_rotation(1.0).set_rotation(2.0).rotation(), world.times_logged("a CustomNode on")), (2.0, 1));
}

#[test]
fn a_handle_may_outlive_its_stage() {
    let (stage, token) = (Stage::new(), Rc::new(()));
    let (node, held) = (stage.add_node().unwrap(), token.clone());
    let run = node.spawn(async move { (until(|| false).await, drop(held)).0 }).unwrap();
    stage.play(0.1).unwrap();
    drop(stage);
    assert_eq!((Rc::strong_count(&token), node.is_alive(), run.is_running()), (1, false, false));
    let next = Stage::new();
    let other = next.add_node().unwrap();
    assert_eq!((node.set_rotation(5.0).is_alive(), other.rotation()), (false, 0.0));
}
