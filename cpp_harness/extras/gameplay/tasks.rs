//! Scripts as `async` code.

use cocos_rs::game::*;

use super::world::{Checked, Notes, World, checks};

checks!(awaits_in_order follows_its_node joins_and_races waits ends_with_its_node fails_alone);

fn awaits_in_order(world: &World) -> Checked {
    let (notes, script) = (Notes::default(), |node: Node, notes: Notes, name: &'static str| async move {
        move_by(1.0, (10.0, 0.0)).await;
        notes.add(format!("{name}{}", node.position().x));
        fade_out(0.5).await;
        notes.add(format!("{name}{}", node.opacity()));
    });
    let [first, between, last] = [(); 3].map(|()| world.stage.add_node().unwrap());
    let run = first.spawn(script(first, notes.clone(), "a"))?;
    let called = notes.clone();
    between.run(delay(1.0).then(call(move |_| called.add("call"))))?;
    let own = notes.clone();
    last.run(task(move |node| script(node, own.clone(), "b")))?;
    world.play(3, 0.5);
    assert_eq!(notes.take(), "a10 call b10");
    assert_eq!(world.stage.inspect().running[0].waits_for.as_deref(), Some("the action FadeOut"));
    world.play(1, 0.5);
    assert_eq!((notes.take(), run.is_running(), world.stage.action_count()), ("a0 b0".into(), false, 0));
    Ok(())
}

fn follows_its_node(world: &World) -> Checked {
    let parent = world.stage.add_node()?;
    let node = parent.add_node()?;
    let run = node.spawn(move_by(100.0, (100.0, 0.0)))?;
    let after = |change: &dyn Fn()| {
        change();
        world.play(1, 1.0);
        node.position().x.round()
    };
    assert_eq!([after(&|| ()), after(&|| ()), after(&|| _ = parent.pause_tree())], [0.0, 1.0, 1.0]);
    assert_eq!(after(&|| parent.resume_tree().set_tree_time_scale(3.0).unwrap()), 4.0);
    assert_eq!([after(&|| run.set_speed(2.0).unwrap()), after(&|| run.pause().unwrap())], [10.0, 10.0]);
    Ok(())
}

fn joins_and_races(world: &World) -> Checked {
    let (notes, node) = (Notes::default(), world.stage.add_node()?);
    let own = notes.clone();
    node.spawn(async move {
        join(move_by(1.0, (8.0, 0.0)), rotate_by(2.0, 90.0)).await;
        own.add(format!("{} {}", node.position().x, node.rotation()));
        own.add(format!("{:?}", race(move_by(8.0, (0.0, 8.0)), delay(2.0)).await));
    })?;
    world.play(3, 1.0);
    assert_eq!(notes.take(), "8 90");
    world.play(6, 1.0);
    assert_eq!((notes.take(), node.position().y), ("Second(())".into(), 2.0));
    Ok(())
}

fn waits(world: &World) -> Checked {
    let (notes, node, other) = (Notes::default(), world.stage.add_node()?, world.stage.add_node()?);
    let own = notes.clone();
    node.spawn(async move {
        own.add(next_frame().await);
        until(|| other.rotation() > 0.0).await;
        own.add(format!("{:?}", event("open").await.data::<char>()));
        other.run(delay(1.0))?.await;
        own.add("over");
        Ok(())
    })?;
    world.play(3, 0.25);
    world.stage.emit_with("open", 'x');
    other.set_rotation(1.0);
    world.play(2, 0.5);
    assert_eq!(notes.take(), "0.25");
    ['y', 'z'].into_iter().for_each(|key| world.stage.emit_with("open", key));
    world.play(3, 0.5);
    assert_eq!(notes.take(), "Some('y')");
    world.play(1, 0.5);
    assert_eq!(notes.take(), "over");
    Ok(())
}

fn ends_with_its_node(world: &World) -> Checked {
    let notes = Notes::default();
    let [removed, removing, leaving] = [(); 3].map(|()| world.stage.add_node().unwrap());
    for node in [removed, removing, leaving] {
        let (own, dropped) = (notes.clone(), notes.on_drop("dropped"));
        node.spawn(async move {
            let _dropped = dropped;
            delay(1.0).await;
            (node == removing).then(|| node.remove());
            (if node == leaving { remove_self() } else { show() }).await;
            show().await;
            own.add("went on");
        })?;
    }
    world.play(1, 1.0);
    removed.remove();
    world.play(3, 1.0);
    assert_eq!(notes.take(), "dropped dropped dropped");
    assert!([removed, removing, leaving].iter().all(|node| !node.is_alive()));
    Ok(())
}

fn fails_alone(world: &World) -> Checked {
    let node = world.stage.add_node()?.set_name("hero");
    node.spawn(async { assert!(next_frame().await < 0.0, "lost the way") })?;
    node.spawn(async { (delay(-1.0).await, hide().await).0 })?;
    node.spawn(move_by(2.0, (6.0, 0.0)))?;
    world.play(3, 1.0);
    assert_eq!((node.position().x, node.is_visible(), node.action_count()), (6.0, true, 0));
    assert!(
        world.has_logged("a task on hero has ended: it panicked: lost the way")
            && world.has_logged("has ended: delay: a time")
    );
    Ok(())
}
