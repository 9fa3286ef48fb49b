//! Timers, input and custom events.

use cocos_rs::game::*;

use super::world::{Checked, Notes, World, checks};

checks!(timers touches keys_and_mouse custom_events order_follows_z_order_at_once);

fn timers(world: &World) -> Checked {
    let (notes, node) = (Notes::default(), world.stage.add_node()?);
    let note = |name: &'static str| {
        let (notes, dropped) = (notes.clone(), notes.on_drop("dropped"));
        move |_: Node, dt: f32| (notes.add(format!("{name}{dt}")), &dropped).0
    };
    let (steady, twice) = (node.schedule(0.5, note("s"))?, node.schedule_with(0.25, Some(1), 0.75, note("t"))?);
    let once = notes.clone();
    node.schedule_once(0.25, move |_| once.add("once"))?;
    // The first frame only starts them, and a long one makes up for what it has missed.
    [9.0, 0.25, 1.25].into_iter().for_each(|dt| world.play(1, dt));
    assert_eq!(notes.take(), "once s0.5 s0.5 s0.5 t0.75 t0.25 dropped");
    assert!(steady.is_active() && !twice.is_active());
    node.pause();
    world.play(1, 1.0);
    node.resume().schedule(1.0, note("r"))?;
    steady.cancel();
    world.play(2, 1.0);
    node.remove();
    assert_eq!(notes.take(), "dropped r1 dropped");
    assert!(matches!(world.stage.add_node()?.schedule(-1.0, |_, _| ()), Err(Error::BadInput { .. })));
    Ok(())
}

fn touches(world: &World) -> Checked {
    let (notes, root) = (Notes::default(), world.stage.add_node()?);
    let tile = |name: &'static str, z, width| {
        let (tile, notes) = (root.append(world.stage.create_color_layer([9, 9, 9], (width, 50.0))?)?, notes.clone());
        tile.set_z_order(z).on_touch(move |tile, touch| {
            notes.add(format!("{name}{:?}", touch.phase));
            Ok(tile.contains(touch.position))
        })?;
        Ok::<_, Error>(tile)
    };
    let (front, _back, _middle) = (tile("front", 1, 10.0)?, tile("back", -1, 90.0)?, tile("middle", 0, 50.0)?);
    let watched = notes.clone();
    root.watch_touches(move |_, touch| watched.add(format!("root{}", touch.position.round())))?;
    world.play(1, 0.1);
    [(Phase::Began, 30.0), (Phase::Moved, 300.0), (Phase::Ended, 300.0), (Phase::Moved, 1.0)]
        .into_iter()
        .for_each(|(phase, x)| world.touch(phase, x, 5.0));
    assert_eq!(notes.take(), "frontBegan middleBegan middleMoved middleEnded");
    front.pause();
    [Phase::Began, Phase::Cancelled].into_iter().for_each(|phase| world.touch(phase, 70.0, 5.0));
    assert_eq!(notes.take(), "middleBegan root[70, 5] backBegan root[70, 5] backCancelled");
    root.remove();
    world.touch(Phase::Began, 5.0, 5.0);
    assert_eq!(notes.take(), "");
    Ok(())
}

fn keys_and_mouse(world: &World) -> Checked {
    let notes = Notes::default();
    for name in ["back", "front"] {
        let (node, keys, mouse) = (world.stage.add_node()?, notes.clone(), notes.clone());
        node.on_key(move |_, key, is_down| Ok((keys.add(format!("{name} {} {is_down}", key.0)), key == Key::ENTER).1))?;
        node.on_mouse(move |_, Mouse { action, position }| {
            Ok((mouse.add(format!("{name} {action:?} {position}")), true).1)
        })?;
    }
    world.play(1, 0.1);
    [Input::KeyDown(Key::of_char('B').unwrap()), Input::KeyUp(Key::ENTER)].into_iter().for_each(&world.feed);
    assert_eq!(notes.take(), "front 125 true back 125 true front 164 false");
    for action in [MouseAction::Down(MouseButton::RIGHT), MouseAction::Scroll(vec2(0.0, 2.0))] {
        (world.feed)(Input::Mouse(Mouse { action, position: vec2(3.0, 4.0) }));
    }
    assert_eq!(notes.take(), "front Down(MouseButton(1)) [3, 4] front Scroll(Vec2(0.0, 2.0)) [3, 4]");
    Ok(())
}

fn custom_events(world: &World) -> Checked {
    let (notes, node) = (Notes::default(), world.stage.add_node()?);
    let heard = notes.clone();
    let listener = node.on_event("scored", move |node, event| {
        heard.add(format!("{:?}", event.data::<u32>()));
        // This one hears only later events.
        let late = heard.clone();
        node.on_event("scored", move |_, _| late.add("late"))
    })?;
    world.stage.emit_with("scored", 7u32);
    world.stage.emit("other");
    world.stage.emit_with("scored", "no number");
    listener.cancel();
    world.stage.emit("scored");
    assert_eq!(notes.take(), "Some(7) None late late late");
    Ok(())
}

/// No frame is drawn between the changes and the events.
fn order_follows_z_order_at_once(world: &World) -> Checked {
    let (notes, root) = (Notes::default(), world.stage.add_node()?);
    let mut parents = Vec::new();
    for name in ["a", "b", "c"] {
        let (parent, note) = (root.add_node()?, notes.noting(name));
        parent.add_node()?.on_event("roll", move |node, _| note(node))?;
        parents.push(parent);
    }
    for (moved, z_order, expected) in [(0, 0, "c b a"), (0, 1, "a c b"), (2, -1, "a b c"), (1, 1, "b a c")] {
        parents[moved].set_z_order(z_order);
        world.stage.emit("roll");
        assert_eq!(notes.take(), expected);
    }
    Ok(())
}
