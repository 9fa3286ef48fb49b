//! Timers, input and custom events.

use cocos_rs::game::*;

use super::world::{Checked, Notes, World, checks};

checks!(timers touches keys_and_mouse custom_events order_follows_z_order_at_once fixed_priorities
    paused_node_is_told_of_a_lost_touch inspector_says_why_a_listener_is_deaf);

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
    world.touch(Phase::Ended, 5.0, 5.0);
    assert_eq!(notes.take(), "");
    Ok(())
}

fn fixed_priorities(world: &World) -> Checked {
    let (notes, shown, loose) = (Notes::default(), world.stage.add_node()?, world.stage.create_node()?);
    let listen = |node: Node, priority, name| {
        let notes = notes.clone();
        node.with_priority(priority).on_event("bell", move |_, _| notes.add(name))
    };
    let late = listen(loose, 2, "late")?;
    [(shown, 0, "node"), (shown, 1, "after"), (loose, -1, "early")]
        .into_iter()
        .try_for_each(|(node, priority, name)| listen(node, priority, name).map(drop))?;
    world.stage.emit("bell");
    assert_eq!(notes.take(), "early node after late");
    shown.pause();
    loose.remove();
    world.play(1, 0.1);
    world.stage.emit("bell");
    assert!(notes.take() == "after" && !late.is_active());
    shown.remove();
    Ok(())
}

fn paused_node_is_told_of_a_lost_touch(world: &World) -> Checked {
    let (notes, stick) = (Notes::default(), world.stage.add_node()?);
    let heard = notes.clone();
    stick.on_touches(move |_, all| heard.add(format!("{:?}", all[0].phase)))?;
    world.touch(Phase::Began, 5.0, 5.0);
    stick.pause();
    world.touch(Phase::Ended, 5.0, 5.0);
    world.play(2, 0.1);
    assert_eq!(notes.take(), "Began");
    stick.resume();
    world.play(2, 0.1);
    let is_corrected = world.stage.corrections().contains(cocos_rs::Corrections::TOUCHES);
    assert_eq!(notes.take(), if is_corrected { "Cancelled" } else { "" });
    stick.remove();
    Ok(())
}

fn inspector_says_why_a_listener_is_deaf(world: &World) -> Checked {
    let root = world.stage.add_node()?;
    for name in ["button", "asleep", "mask"] {
        let node = root.append(world.stage.create_node()?)?;
        node.set_name(name).on_touch(|_, _| Ok(true))?;
    }
    root.child_by_name("asleep").unwrap().pause();
    root.with_priority(-3).on_event("bell", |_, _| ())?;
    [Phase::Began, Phase::Ended].into_iter().for_each(|phase| world.touch(phase, 5.0, 5.0));
    let text = world.stage.inspect().to_string();
    let line = |start: &str| text.lines().find(|line| line.contains(start)).unwrap_or_else(|| panic!("{text}"));
    assert!(line("/mask: ").ends_with("/mask: touches") && line("priority -3").ends_with(": event bell"));
    assert!(line("/asleep: ").contains("does not hear: its node was paused"));
    assert!(line("/button: ").contains("the last touch was swallowed by") && line("/button: ").ends_with("/mask"));
    root.remove();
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
