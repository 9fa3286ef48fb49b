//! The checks of gameplay that also run in the engine, on a stage.

#[path = "../../cpp_harness/extras/gameplay/mod.rs"]
mod checks;

use std::cell::RefCell;
use std::rc::Rc;

use cocos_rs::game::*;

#[test]
fn gameplay_works_on_a_stage() {
    for (name, check) in checks::all() {
        println!("{name}");
        let (owner, log) = (Stage::new(), Rc::new(RefCell::new(String::new())));
        let first = owner.add_node().unwrap();
        let (stage, written) = (first.stage(), log.clone());
        first.remove();
        stage.tick(0.0).unwrap();
        stage.on_log(move |line| written.borrow_mut().push_str(line));
        stage.set_measure(|content| match content {
            Content::Sprite { frame, .. } => match &*picture_name(*frame)? {
                "basket.png" => Some(vec2(72.0, 28.0)),
                name => (name != "missing.png").then_some(vec2(28.0, 28.0)),
            },
            _ => Some(Vec2::ZERO),
        });
        let (frame, feed) = (Box::new(|dt| stage.tick(dt).unwrap()), Box::new(|input| stage.feed(input).unwrap()));
        let checked: checks::Checked =
            check(&checks::World { stage, frame, feed, log: Box::new(move || log.borrow().clone()) });
        checked.unwrap();
    }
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
